"""Holds the inputs that a caller gives to what the model declares."""

from collections.abc import Iterator, Mapping

import numpy as np

from onnxtyped._graph.constants import can_be_fed
from onnxtyped._run.inputs import Request, attempts, fitted
from onnxtyped._run.ranges import range_of
from onnxtyped._support.extras import require
from onnxtyped._support.text import listing, quote, shape_text, suggestion
from onnxtyped._tensors.conversion import PythonValue, from_python, inner_type, to_python
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._types.size_text import UNKNOWN_NAMES
from onnxtyped._types.value_types import OptionalType, SequenceType, TensorType, ValueType
from onnxtyped._views.model import Model, require_model
from onnxtyped.errors import OnnxError

_Sizes = dict[str, tuple[int, str]]
"""For a named dimension, its size and what gave it."""


def choices_of(model: Model, request: Request) -> Iterator[dict[str, PythonValue]]:
    """The given inputs with made-up ones for the rest. Each set is for the case that the model
    refused the one before. Raises `OnnxError` for an input that does not fit its declaration."""
    require_model(model)
    require("onnxruntime", "run", "running a model")
    given, _ = checked_feeds(model, request.feeds, request.dims)
    return attempts(model, model, request._replace(feeds=given))


def checked_feeds(
    model: Model, feeds: Mapping[str, object], dims: Mapping[str, int]
) -> tuple[dict[str, PythonValue], dict[str, int]]:
    """The inputs as a runtime takes them, and `dims` with the sizes that they give."""
    if not isinstance(feeds, Mapping):
        found = type(feeds).__name__
        raise TypeError(f"expected feeds as a mapping of names, found {found}")
    declared = {v.name: v.type for v in model.graph.inputs if can_be_fed(v._slot())}
    sizes = {name: (size, "the size that was asked for") for name, size in dims.items()}
    given = {}
    for name, value in feeds.items():
        if name not in declared:
            known = listing(f"{quote(v.name)} ({v.type})" for v in model.inputs) or "none"
            hint = suggestion(str(name), declared) or f"; it takes {known}"
            raise OnnxError(f"the model has no input named {quote(str(name))}{hint}")
        given[name] = _converted(name, value, declared[name])
        if fault := _fault(name, given[name], declared[name], sizes):
            raise OnnxError(f"the input {quote(name)} should be {declared[name]}, but {fault}")
    return given, {name: size for name, (size, _) in sizes.items()}


def _converted(name: str, value: object, declared: ValueType | None) -> PythonValue:
    try:
        is_array = isinstance(value, (np.ndarray, np.generic, Tensor))
        plain = np.asarray(value) if is_array else to_python(from_python(value, declared))
    except (OnnxError, TypeError, ValueError) as error:
        raise OnnxError(f"the input {quote(name)} should be {declared}: {error}") from None
    result = fitted(name, plain, declared)
    if result is not plain and range_of(result).non_finite > (found := range_of(plain)).non_finite:
        raise OnnxError(f"the input {quote(name)} should be {declared}, which cannot hold {found}")
    return result


def _fault(name: str, value: PythonValue, declared: ValueType | None, sizes: _Sizes) -> str:
    if isinstance(declared, OptionalType):
        return "" if value is None else _fault(name, value, declared.elem_type, sizes)
    if isinstance(declared, SequenceType):
        if not isinstance(value, list):
            return "it is not a list"
        faults = (_fault(name, item, inner_type(declared), {}) for item in value)
        return next((f"item {i} {fault[3:]}" for i, fault in enumerate(faults) if fault), "")
    if not isinstance(declared, TensorType) or declared.shape is None:
        return ""
    shape = np.shape(value)  # type: ignore[arg-type]  # `from_python` made it an array
    fault = f"it has the shape {shape_text(shape)}"
    if len(shape) != len(declared.shape):
        return fault
    for dim, size in zip(declared.shape, shape, strict=True):
        if isinstance(dim, int) and 0 <= dim != size:
            return fault
        if isinstance(dim, str) and dim not in UNKNOWN_NAMES:
            other, source = sizes.setdefault(dim, (size, f"as the input {quote(name)} has it"))
            if other != size:
                return f"{fault}, and {quote(dim)} is {other}, {source}"
    return ""
