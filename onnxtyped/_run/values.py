"""Pairs the values of two models, has both run, and judges each pair."""

from contextlib import closing
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from onnxtyped._edit.targets import main_scope
from onnxtyped._graph.order import in_order
from onnxtyped._run.agreement import Measure, findings, is_float
from onnxtyped._run.comparison import ComparedValue, Comparison
from onnxtyped._run.inputs import Request, attempts, first_run
from onnxtyped._run.probe import Probe
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._support.extras import require
from onnxtyped._support.progress import Progress
from onnxtyped._tensors.conversion import PythonValue
from onnxtyped._tensors.from_numpy import data_type_of
from onnxtyped._tensors.numbers import Difference, difference, widened
from onnxtyped._types.value_types import TensorType
from onnxtyped._views.model import Model, require_model
from onnxtyped.errors import OnnxError
from onnxtyped.proto import DataType

_RTOL = 1e-4
_COARSE_RTOLS = {DataType.FLOAT16: 5e-2, DataType.BFLOAT16: 1e-1}
"""Over the layers of a real model, the worst element of a sound conversion strays by some 3%."""
_MASKED = 1e4
"""Elements as far below 0 as this are a mask's, and say nothing of the size of the others."""


def compare_runs(
    a: Model,
    b: Model,
    request: Request,
    rtol: float | None,
    atol: float | None,
    outputs_only: bool,
    progress: Progress,
) -> Comparison:
    require_model(a)
    require_model(b)
    if not all(each is None or each >= 0 for each in (rtol, atol)):
        raise ValueError("rtol and atol must not be negative")
    require("onnxruntime", "run", "compare")
    first, second = computed(a), computed(b)
    outputs = dict.fromkeys([*a.outputs.keys(), *b.outputs.keys()])
    shared = first.keys() & second.keys()
    names = [name for name in first if name in shared and (name in outputs or not outputs_only)]
    if not names:
        noun = "output" if outputs_only else "value"
        raise OnnxError(f"the models share no {noun}: they are paired by name")

    progress("running the first model")
    with closing(Probe(a, names, "the first model", shared)) as probe:
        feeds, expected = first_run(probe.run, attempts(a, b, request), a, request)
    progress("running the second model")
    with closing(Probe(b, names, "the second model", shared)) as probe:
        found = probe.run(feeds)

    progress("comparing values")
    rtol = max(map(_usual_rtol, (a, b))) if rtol is None else rtol
    measure = partial(tolerant_difference, rtol=rtol, atol=atol)
    rows = [
        _judge(name, first[name], name in outputs, found.pop(name), expected.pop(name), measure)
        for name in names
    ]
    for name in (name for name in outputs if name not in shared):
        op_type, label = (first[name], "first") if name in first else (second[name], "second")
        detail = f"only the {label} model has it"
        rows.append(ComparedValue(name, op_type, "", True, True, None, detail))
    return Comparison(rows, feeds, rtol)


def computed(model: Model) -> dict[str, str]:
    """The operator behind each value of the main graph, in running order. Outputs always count."""
    entries, _ = in_order(main_scope(model))
    made = {s.name: e.message.op_type or "" for e in entries for s in e.outputs if s}
    return {name: "" for name in model.outputs.keys() if name not in made} | made  # noqa: SIM118


def _usual_rtol(model: Model) -> float:
    frames = infer_model(model.proto).root.walk()
    dtypes = {fact.dtype for frame in frames for fact in frame.facts.values()}
    return max(_COARSE_RTOLS.get(dtype, _RTOL) for dtype in (*dtypes, DataType.FLOAT))


@np.errstate(all="ignore")
def usual_size(array: NDArray[Any]) -> float:
    numbers = widened(array)
    usual = np.abs(numbers[np.isfinite(numbers) & (numbers.real > -_MASKED)])
    return float(np.sqrt(np.square(usual, dtype=np.float64).mean())) if usual.size else 0.0


def tolerant_difference(
    found: NDArray[Any], expected: NDArray[Any], rtol: float, atol: float | None
) -> Difference:
    """A sum's rounding error follows the size of its terms, even where they cancel. So the usual
    absolute tolerance is in proportion to the whole tensor."""
    if atol is None and (is_float(expected.dtype) or expected.dtype.kind == "c"):
        atol = rtol * usual_size(expected)
    return difference(found, expected, rtol, atol or 0.0)


def _judge(
    name: str,
    op_type: str,
    is_output: bool,
    found: PythonValue,
    expected: PythonValue,
    measure: Measure,
) -> ComparedValue:
    parts = list(findings("it", found, expected, measure, any_float=True))
    largest = max((gap for gap, _ in parts if gap is not None), default=None)
    fault = next((text for _, text in parts if text), "").removeprefix("it: ")
    return ComparedValue(name, op_type, described(expected), is_output, bool(fault), largest, fault)


def described(value: PythonValue) -> str:
    """Such as `FLOAT[2, 3]`."""
    if isinstance(value, (list, dict)):
        return f"{'sequence' if isinstance(value, list) else 'map'} of {len(value):,}"
    if value is None:
        return "absent"
    return str(array_type(value))


def array_type(array: NDArray[Any]) -> TensorType:
    return TensorType(data_type_of(array.dtype) or DataType.STRING, array.shape)
