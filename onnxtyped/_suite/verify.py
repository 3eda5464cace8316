"""Runs a test case and compares the results."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeAlias

from onnxtyped._files.load import load
from onnxtyped._suite.cases import Case
from onnxtyped._support.extras import require
from onnxtyped._support.table import column
from onnxtyped._support.text import printable, quote, shape_text, shorten
from onnxtyped._tensors.conversion import PythonValue, to_python
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._types.value_types import TensorType
from onnxtyped.errors import MissingExtraError, OnnxError
from onnxtyped.proto import DataType

Runner: TypeAlias = Callable[[Path, Mapping[str, PythonValue]], Sequence[object]]
"""Takes a model's path and its inputs by name, and returns its outputs in order.

It raises `NotImplementedError` for a model that it does not support.
"""


@dataclass(frozen=True)
class Result:
    """How one case went."""

    name: str = column()
    status: Literal["pass", "fail", "unsupported"] = column()
    max_difference: float | None = column(default=None)
    """The largest absolute difference in any output that could be compared."""
    detail: str = column(fold=1, default="")


def _for_onnxruntime(value: Any) -> object:
    if isinstance(value, dict):  # it takes a map's values as plain numbers
        return {key: item.item() for key, item in value.items()}
    return [_for_onnxruntime(item) for item in value] if isinstance(value, list) else value


def run_onnxruntime(model_path: Path, inputs: Mapping[str, PythonValue]) -> Sequence[object]:
    """The `Runner` for onnxruntime on the CPU. It needs the `run` extra."""
    require("onnxruntime", "run", "running a model")
    import onnxruntime

    with load(model_path, lazy=True) as model:
        for value in (*model.inputs, *model.outputs):
            element = ELEMENTS.get(value.type.dtype) if isinstance(value.type, TensorType) else None
            if element and (element.is_complex or not element.in_numpy):
                raise NotImplementedError(f"onnxruntime cannot pass {element.numpy_name} arrays")
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    try:
        session = onnxruntime.InferenceSession(str(model_path), options, ["CPUExecutionProvider"])
    except Exception as error:  # its exceptions share no base class
        raise NotImplementedError(str(error)) from error
    try:
        return list(session.run(None, {name: _for_onnxruntime(v) for name, v in inputs.items()}))
    except Exception as error:
        if "NOT_IMPLEMENTED" in str(error):
            raise NotImplementedError(str(error)) from error
        raise


def _compare(
    where: str, found: Any, expected: PythonValue, rtol: float, atol: float
) -> Iterator[tuple[float | None, str]]:
    """For each part, the largest difference, and what is wrong with it, if anything."""
    import numpy as np

    from onnxtyped._tensors.numbers import difference

    if expected is None or found is None:
        yield (
            None,
            "" if found is expected else f"{where} is {'absent' if found is None else 'present'}",
        )
    elif isinstance(expected, list):
        if not isinstance(found, (list, tuple)) or len(found) != len(expected):
            yield None, f"{where} is not a sequence of {len(expected)}"
            return
        for position, item in enumerate(expected):
            yield from _compare(f"{where}[{position}]", found[position], item, rtol, atol)
    elif isinstance(expected, dict):
        if not isinstance(found, Mapping) or found.keys() != expected.keys():
            yield None, f"{where} is not a map with the expected keys"
            return
        for key, item in expected.items():
            yield from _compare(f"{where}[{key!r}]", found[key], item, rtol, atol)
    else:
        is_text = expected.dtype == object
        array = np.asarray(
            found, expected.dtype if is_text or not hasattr(found, "dtype") else None
        )
        if array.dtype != expected.dtype or array.shape != expected.shape:
            shown = (f"{each.dtype}{shape_text(each.shape)}" for each in (array, expected))
            yield None, f"{where} is {next(shown)}, not {next(shown)}"
            return
        is_exact = expected.dtype.kind in "biu"
        count, largest = difference(array, expected, *((0, 0) if is_exact else (rtol, atol)))
        yield largest, f"{where}: {count:,} of {array.size:,} values differ" if count else ""


def _ramps(path: Path) -> dict[str, PythonValue]:
    """The inputs that ONNX's light cases were recorded with: 0 to 1 in even steps."""
    import numpy as np

    inputs: dict[str, PythonValue] = {}
    with load(path, lazy=True) as model:
        for value in model.inputs:
            declared = value.type
            if not isinstance(declared, TensorType) or declared.dtype != DataType.FLOAT:
                raise OnnxError(f"there is no file for the input {quote(value.name)}")
            shape = [dim if isinstance(dim, int) and dim > 0 else 1 for dim in declared.shape or ()]
            size = math.prod(shape)
            if size > 1 << 26:
                raise OnnxError(f"there is no file for the large input {quote(value.name)}")
            inputs[value.name] = (np.arange(size).reshape(shape) / size).astype(np.float32)
    return inputs


def _brief(error: Exception) -> str:
    return printable(shorten(" ".join(str(error).split()), 300)) or type(error).__name__


def verify(
    case: Case, runner: Runner = run_onnxruntime, *, rtol: float = 1e-3, atol: float = 1e-7
) -> Result:
    """Runs each of the case's data sets, and compares the outputs with the stored ones.

    Floats pass where `abs(found - stored) <= atol + rtol * abs(stored)`; the rest must be equal. A
    bad file, or an exception from `runner`, is a failed result and is not raised.
    """
    findings: list[tuple[float | None, str]] = []
    try:
        if not any(data_set.outputs for data_set in case.data_sets):
            return Result(case.name, "unsupported", None, "the case has no expected outputs")
        with load(case.model_path, lazy=True) as model:
            positions = {value.name: position for position, value in enumerate(model.outputs)}
        for number, data_set in enumerate(case.data_sets):
            inputs = {name: to_python(data) for name, data in data_set.inputs.items()}
            outputs = runner(case.model_path, inputs or _ramps(case.model_path))
            for name, data in data_set.outputs.items():
                found = outputs[positions[name]] if positions[name] < len(outputs) else None
                findings += _compare(
                    f"set {number}, {quote(name)}", found, to_python(data), rtol, atol
                )
    except MissingExtraError:
        raise
    except NotImplementedError as error:
        return Result(case.name, "unsupported", None, _brief(error))
    except Exception as error:
        return Result(case.name, "fail", None, _brief(error))
    largest = max((gap for gap, _ in findings if gap is not None), default=None)
    fault = next((text for _, text in findings if text), "")
    return Result(case.name, "fail" if fault else "pass", largest, fault)
