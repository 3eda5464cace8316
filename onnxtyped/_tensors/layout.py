"""Checks that a tensor's stored data fits its shape and type, without converting it."""

import math
from collections.abc import Sequence

from onnxtyped._support.text import quote, shape_text, shorten
from onnxtyped._types.elements import ELEMENTS, TYPED_FIELDS, ElementFormat, as_data_type
from onnxtyped._wire.payload import Payload
from onnxtyped._wire.source import FileSource
from onnxtyped._wire.undecoded import Undecoded
from onnxtyped.errors import TensorError
from onnxtyped.proto import DataLocation, DataType, TensorProto

MAX_RANK = 64
"""numpy's limit."""


def subject(tensor: TensorProto) -> str:
    """How an error about `tensor` begins."""
    return f"{tensor._origin.prefix}tensor{' ' + quote(tensor.name) if tensor.name else ''}"


def misfit(tensor: TensorProto, cause: str) -> TensorError:
    return TensorError(f"{subject(tensor)}: {cause}")


def element_count(dims: Sequence[int]) -> int:
    if len(dims) <= MAX_RANK:
        return math.prod(dims)
    count = 1
    for dim in dims:  # saturates, since a file can declare a million huge dimensions
        count = max(min(count * dim, 1 << 64), -1)
    return count


def is_external(tensor: TensorProto) -> bool:
    return tensor.data_location == DataLocation.EXTERNAL


def is_on_disk(tensor: TensorProto) -> bool:
    """Whether the elements are in a side file, or still in a lazy model's own."""
    slots = (
        [tensor._raw_data] if tensor._raw_data else [getattr(tensor, f"_{f}") for f in TYPED_FIELDS]
    )
    for slot in slots:
        data = slot.data if isinstance(slot, Undecoded) else slot
        if isinstance(data, Payload) and isinstance(data.source, FileSource):
            return True
    return is_external(tensor)


def description(tensor: TensorProto) -> str:
    return f"{as_data_type(tensor.data_type)} of shape {shorten(shape_text(tensor._dims), 80)}"


def element_of(tensor: TensorProto) -> ElementFormat:
    """The tensor's element type, after checking all that does not depend on the storage."""
    dtype = as_data_type(tensor.data_type)
    if dtype == DataType.UNDEFINED:
        raise misfit(tensor, "it has no element type (data_type is not set)")
    if dtype not in ELEMENTS:
        raise misfit(tensor, f"unknown element type {int(dtype)}; a newer ONNX may define it")
    if tensor.segment is not None:
        raise misfit(tensor, "it holds only a segment of a larger tensor")
    if any(dim < 0 for dim in tensor._dims):
        raise misfit(tensor, f"{description(tensor)} has a negative dimension")
    return ELEMENTS[dtype]


def check_layout(tensor: TensorProto, *, count_entries: bool = True) -> ElementFormat:
    """The element type. Raises `TensorError` unless the right field holds the right amount."""
    element = element_of(tensor)
    count = element_count(tensor._dims)
    if not element.bits:
        if tensor._raw_data or is_external(tensor):
            raise misfit(tensor, "STRING elements belong in string_data, never in raw bytes")
    elif is_external(tensor):
        return element
    elif tensor._raw_data is not None:
        check_amount(tensor, "bytes of raw_data", element.byte_count(count), len(tensor._raw_data))
        return element
    for field in TYPED_FIELDS:
        if field != element.field and getattr(tensor, f"_{field}"):
            dtype = as_data_type(tensor.data_type)
            raise misfit(tensor, f"{dtype} elements belong in {element.field}, not in {field}")
    if count_entries:
        check_entries(tensor, element, len(getattr(tensor, f"_{element.field}") or ()))
    return element


def check_entries(tensor: TensorProto, element: ElementFormat, found: int) -> None:
    needed = element.entry_count(element_count(tensor._dims))
    check_amount(tensor, f"entries in {element.field}", needed, found)


def check_amount(tensor: TensorProto, unit: str, needed: int, found: int) -> None:
    if needed != found:
        amount = f"{needed:,}" if needed < 1 << 64 else "over 2**64"
        raise misfit(tensor, f"{description(tensor)} needs {amount} {unit}, but has {found:,}")
