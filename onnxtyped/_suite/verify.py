"""Runs a test case and compares the results."""

import json
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeAlias

from onnxtyped._files.formats import format_at
from onnxtyped._files.load import load
from onnxtyped._files.save import save
from onnxtyped._suite.cases import Case
from onnxtyped._support.table import column
from onnxtyped._support.text import listing, printable, quote, shorten
from onnxtyped._tensors.conversion import PythonValue, to_python
from onnxtyped._types.value_types import TensorType
from onnxtyped.errors import MissingExtraError, OnnxError
from onnxtyped.proto import DataType, Version

if TYPE_CHECKING:
    from onnxtyped._run.agreement import Finding

Runner: TypeAlias = Callable[[Path, Mapping[str, PythonValue]], Sequence[object]]
"""Takes a model's path and its inputs by name, and returns its outputs in order.

It raises `NotImplementedError` for a model that it does not support.
"""


@dataclass(frozen=True)
class Result:
    """How one case went. It is true only for a pass."""

    name: str = column()
    status: Literal["pass", "fail", "unsupported"] = column()
    max_difference: float | None = column(default=None)
    """The largest absolute difference in any output that could be compared."""
    detail: str = column(fold=1, default="")

    def __bool__(self) -> bool:
        return self.status == "pass"


def run_onnxruntime(model_path: Path, inputs: Mapping[str, PythonValue]) -> Sequence[object]:
    """The `Runner` for onnxruntime on the CPU. It needs the `run` extra.

    Raises `NotImplementedError` for what onnxruntime does not support, and `OnnxError` for a model
    or an input that it finds wrong.
    """
    from onnxtyped._files.locking import temporary_model
    from onnxtyped._run.session import RuntimeSession

    if format_at(str(model_path)) == "protobuf":
        return RuntimeSession(model_path).run(inputs)
    with temporary_model() as binary, load(model_path, lazy=True) as model:
        save(model, binary)
        return RuntimeSession(binary).run(inputs)


def _ramps(path: Path) -> dict[str, PythonValue]:
    """The inputs that ONNX's light cases were recorded with: 0 to 1 in even steps."""
    import numpy as np

    inputs: dict[str, PythonValue] = {}
    room = 1 << 26
    with load(path, lazy=True) as model:
        for value in model.inputs:
            declared = value.type
            if not isinstance(declared, TensorType) or declared.dtype != DataType.FLOAT:
                raise OnnxError(f"there is no file for the input {quote(value.name)}")
            shape = [dim if isinstance(dim, int) and dim > 0 else 1 for dim in declared.shape or ()]
            size = math.prod(shape)
            if (room := room - size) < 0:
                raise OnnxError(f"there is no file for the large input {quote(value.name)}")
            inputs[value.name] = (np.arange(size).reshape(shape) / size).astype(np.float32)
    return inputs


def _brief(error: Exception) -> str:
    return printable(shorten(" ".join(str(error).split()), 300)) or type(error).__name__


def _stated_tolerances(case: Case) -> tuple[float, float]:
    """`rtol` and `atol` from the `data.json` beside the model, or else ONNX's defaults."""
    path = case.model_path.with_name("data.json")
    try:
        stated = json.loads(path.read_bytes()) if path.exists() else {}
    except (ValueError, RecursionError) as error:
        raise OnnxError(f"{path}: this is not JSON: {error}") from None
    if not isinstance(stated, dict):
        raise OnnxError(f'{path}: expected an object such as {{"rtol": 0.001}}')
    tolerances = stated.get("rtol", 1e-3), stated.get("atol", 1e-7)
    if not all(type(each) in (int, float) and each >= 0 for each in tolerances):
        raise OnnxError(f"{path}: rtol and atol must be numbers, and not negative")
    return tolerances


def _first_error(path: Path) -> str:
    """What makes the model invalid, if anything does. One from a newer ONNX cannot be judged."""
    from onnxtyped._check.check import check

    with load(path, lazy=True) as model:
        problems = check(model) if model.ir_version <= Version.IR_VERSION else ()
    return next((f"{p.where}: {p.message}" for p in problems if p.severity == "error"), "")


def _findings(case: Case, runner: Runner, rtol: float, atol: float) -> "Iterator[Finding]":
    from onnxtyped._run.agreement import findings
    from onnxtyped._tensors.numbers import difference

    measure = partial(difference, rtol=rtol, atol=atol)
    with load(case.model_path, lazy=True) as model:
        positions = {value.name: position for position, value in enumerate(model.outputs)}
    for number, data_set in enumerate(case.data_sets):
        if missing := [quote(name) for name in positions if name not in data_set.outputs]:
            raise OnnxError(f"set {number}: there is no file for the output {listing(missing)}")
    if not (positions and case.data_sets):
        raise NotImplementedError("the case has no expected outputs")
    for number, data_set in enumerate(case.data_sets):
        inputs = {name: to_python(data) for name, data in data_set.inputs.items()}
        expected = {name: to_python(data) for name, data in data_set.outputs.items()}
        outputs = runner(case.model_path, inputs or _ramps(case.model_path))
        for name, position in positions.items():
            where = f"set {number}, {quote(name)}"
            if position < len(outputs):
                yield from findings(where, outputs[position], expected[name], measure)
            else:
                yield None, f"{where} is absent"


def verify(
    case: Case,
    runner: Runner = run_onnxruntime,
    *,
    rtol: float | None = None,
    atol: float | None = None,
) -> Result:
    """Runs each of the case's data sets, and compares the outputs with the stored ones.

    Floats pass where `abs(found - stored) <= atol + rtol * abs(stored)`; the rest must be equal. A
    tolerance that is not given comes from the case's `data.json`, or else is `rtol=1e-3` and
    `atol=1e-7`. A bad or missing file, an invalid model that cannot be run, or an exception from
    `runner`, is a failed result and is not raised.
    """
    if not all(each is None or each >= 0 for each in (rtol, atol)):
        raise ValueError("rtol and atol must not be negative")
    findings: list[Finding] = []
    unsupported = ""
    try:
        stated = _stated_tolerances(case)
        rtol, atol = stated[0] if rtol is None else rtol, stated[1] if atol is None else atol
        try:
            for finding in _findings(case, runner, rtol, atol):
                findings.append(finding)
        except NotImplementedError as error:
            if invalid := _first_error(case.model_path):
                raise OnnxError(f"the model is invalid: {invalid}") from None
            unsupported = _brief(error)
    except MissingExtraError:
        raise
    except Exception as error:
        return Result(case.name, "fail", None, _brief(error))
    largest = max((gap for gap, _ in findings if gap is not None), default=None)
    if fault := next((text for _, text in findings if text), ""):
        return Result(case.name, "fail", largest, fault)
    return Result(case.name, "unsupported" if unsupported else "pass", largest, unsupported)
