"""The fact of a stored tensor. Only small ones are read."""

import struct
from functools import lru_cache
from typing import cast

from onnxtyped._semantics.inference.facts import MOST_VALUES, Element, Fact, tensor
from onnxtyped._tensors.layout import element_count, is_external
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._types.elements import as_data_type
from onnxtyped.errors import OnnxError
from onnxtyped.proto import DataType, SparseTensorProto, TensorProto

INTEGER_CODES = {
    DataType.INT64: "q",
    DataType.INT32: "i",
    DataType.INT16: "h",
    DataType.INT8: "b",
    DataType.UINT64: "Q",
    DataType.UINT32: "I",
    DataType.UINT16: "H",
    DataType.UINT8: "B",
}
FLOAT_CODES = {DataType.FLOAT: "f", DataType.DOUBLE: "d", DataType.FLOAT16: "e"}
_CODES = {**INTEGER_CODES, **FLOAT_CODES, DataType.BOOL: "B"}
"""The element types whose contents are followed, with their letters in `struct`."""
_MOST_FLOATS = 16
"""Scales and limits are this short. Anything longer is a weight."""


def follows(dtype: DataType, count: int) -> bool:
    """Whether the elements of such a tensor are followed."""
    return dtype in _CODES and 0 <= count <= (_MOST_FLOATS if dtype in FLOAT_CODES else MOST_VALUES)


def has_floats(fact: Fact) -> bool:
    """Whether it has floating-point elements, among which `==` takes 0.0 for -0.0."""
    return fact.values is not None and fact.dtype in FLOAT_CODES


def fact_of_tensor(stored: TensorProto | SparseTensorProto) -> Fact:
    """The fact of an initializer or a constant. A sparse one stands for a dense tensor."""
    if isinstance(stored, SparseTensorProto):
        dtype = stored.values.data_type if stored.values else 0
        return _outline(dtype, *stored.dims)[0]
    fact, layout = _outline(stored._data_type, *stored._dims)
    return Fact("tensor", fact.dtype, fact.shape, _read(stored, layout)) if layout else fact


def integers_in(stored: TensorProto, most: int) -> tuple[int, ...] | None:
    """The elements of a tensor of integers that is too long to be followed, if it has so few."""
    code, count = INTEGER_CODES.get(as_data_type(stored.data_type)), element_count(stored.dims)
    found = _read(stored, f"<{count}{code}") if code and 0 <= count <= most else None
    return cast("tuple[int, ...] | None", found)


@lru_cache(1 << 10, typed=True)
def _outline(number: int | None, *dims: int) -> tuple[Fact, str]:
    """The fact without elements, and their format in `struct` if they are followed."""
    dtype, count = as_data_type(number), element_count(dims)
    shape = tuple([dim if dim >= 0 else None for dim in dims])
    is_read = follows(dtype, count) and None not in shape
    return tensor(dtype, shape), f"<{count}{_CODES[dtype]}" if is_read else ""


def _read(stored: TensorProto, layout: str) -> tuple[Element, ...] | None:
    try:
        raw = stored._raw_data if type(stored._raw_data) is bytes else stored.raw_data
        if raw is not None and not (stored.data_location and is_external(stored)):
            return struct.unpack(layout, raw)  # without importing numpy
        array = Tensor(stored).numpy().ravel()
        return tuple((array.astype("u1") if array.dtype == bool else array).tolist())
    except (OnnxError, OSError, struct.error):
        return None
