"""Writes a test case."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from onnxtyped._files.opening import StrPath
from onnxtyped._files.save import save
from onnxtyped._suite.cases import SET_FOLDER, Case, DataSet
from onnxtyped._support.text import listing, printable, quote
from onnxtyped._tensors.containers import Data
from onnxtyped._tensors.conversion import from_python
from onnxtyped._views.model import Model
from onnxtyped._views.value import Values
from onnxtyped.errors import OnnxError


def _files(role: str, declared: Values, given: Mapping[str, object]) -> dict[str, Data]:
    known = declared.keys()
    for name in given:
        if name not in known:
            raise OnnxError(
                f"the model has no {role} {quote(name)}; it has {listing(map(quote, known))}"
            )
    return {
        f"{role}_{number}.pb": from_python(given[value.name], value.declared, name=value.name)
        for number, value in enumerate(declared)
        if value.name in given
    }


def write(
    folder: StrPath,
    model: Model,
    data_sets: Iterable[DataSet | tuple[Mapping[str, object], Mapping[str, object]]],
) -> Case:
    """Writes `model.onnx` and a `test_data_set_N` for each data set, replacing any old ones.

    A data set is a `DataSet`, or a pair of inputs and outputs by name, with values as
    `from_python` takes them. Raises `OnnxError`, and then leaves the old case as it was.
    """
    from onnxtyped._files.locking import replacement_of

    root = Path(folder)
    sets = []
    for number, each in enumerate(data_sets):
        inputs, outputs = (each.inputs, each.outputs) if isinstance(each, DataSet) else each
        try:
            sets.append(
                _files("input", model.inputs, inputs) | _files("output", model.outputs, outputs)
            )
        except OnnxError as error:
            raise type(error)(f"{printable(str(root))}, data set {number}: {error}") from None
    root.mkdir(parents=True, exist_ok=True)
    with replacement_of(str(root / "data_sets")) as replacement:
        staging = Path(replacement.staging_folder())
        for number, files in enumerate(sets):
            (staging / str(number)).mkdir()
            for name, data in files.items():
                save(data, staging / str(number) / name, inline=True)
        save(model, root / "model.onnx")
        for old in [path for path in root.iterdir() if SET_FOLDER.fullmatch(path.name)]:
            old.rename(staging / old.name)
        for number in range(len(sets)):
            (staging / str(number)).rename(root / f"test_data_set_{number}")
    return Case(Path(os.path.abspath(root)).name, root / "model.onnx")
