"""Stored tensors to arrays. Each array is new, so it is aligned and safe to write to."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from onnxtyped._tensors import bits, external
from onnxtyped._tensors.layout import (
    MAX_RANK,
    check_entries,
    check_layout,
    element_count,
    is_external,
    misfit,
)
from onnxtyped._types.elements import ElementFormat, as_data_type
from onnxtyped._wire.bulk import decode_pieces
from onnxtyped._wire.payload import BLOCK, Payload
from onnxtyped._wire.scalars import FLOAT_WIDTHS
from onnxtyped._wire.undecoded import Undecoded
from onnxtyped._wire.writer import Invalid, as_floats
from onnxtyped.proto import DataType, TensorProto


def numpy_dtype(element: ElementFormat) -> np.dtype[np.generic]:
    if element.in_numpy:
        return np.dtype(element.numpy_name)
    import ml_dtypes  # slow to import, so only for the types that need it

    dtype: np.dtype[np.generic] = np.dtype(getattr(ml_dtypes, element.numpy_name))
    return dtype


def _from_bytes(
    tensor: TensorProto, element: ElementFormat, data: Payload, start: int, stop: int
) -> NDArray[Any]:
    skipped = start % 8 if element.bits < 8 else 0  # eight elements end on a byte
    count = stop - start + skipped
    data = data.part(element.byte_count(start - skipped), element.byte_count(count))
    raw = np.empty(data.length, np.uint8)
    data.read_into(raw.data)
    if element.bits < 8:
        raw = bits.unpack(raw, element.bits, count)[skipped:]
    elif tensor.data_type == DataType.BOOL:
        _check_range(tensor, raw, range(2))
    array = raw.view(numpy_dtype(element))
    return array.byteswap() if sys.byteorder == "big" else array


def _entry_type(dtype: DataType, element: ElementFormat) -> tuple[str, range]:
    """The integers that the typed field holds for this element type, and their range."""
    if dtype == DataType.BOOL:
        return "u1", range(2)
    if dtype == DataType.INT4:  # early writers stored the packed byte as a signed number
        return "u1", range(-128, 256)
    if element.bits < 8:
        return "u1", range(64 if element.bits == 6 else 256)
    if element.numpy_name.startswith("int"):
        return f"i{element.bits // 8}", range(-(1 << element.bits - 1), 1 << element.bits - 1)
    return f"u{element.bits // 8}", range(1 << element.bits)


def _check_range(tensor: TensorProto, values: NDArray[Any], allowed: range) -> None:
    for value in (int(values.min()), int(values.max())) if values.size else ():
        if value not in allowed:
            raise misfit(
                tensor,
                f"an entry of {value} is out of range for {as_data_type(tensor.data_type)} "
                f"({allowed.start} to {allowed.stop - 1})",
            )


def _from_integers(
    tensor: TensorProto, element: ElementFormat, stored: Sequence[int] | Undecoded
) -> NDArray[Any]:
    entry_type, allowed = _entry_type(as_data_type(tensor.data_type), element)
    needed = element.entry_count(element_count(tensor._dims))
    pieces: Iterable[NDArray[Any]]
    if isinstance(stored, Undecoded):
        pieces, most = decode_pieces(stored), stored.data.length
    elif all(isinstance(entry, (int, np.integer)) for entry in stored):
        pieces, most = [np.array([int(entry) for entry in stored], object)], len(stored)
    else:
        raise misfit(tensor, f"{element.field} holds something other than integers")
    entries, found = np.empty(min(needed, most), entry_type), 0
    for piece in pieces:
        if not piece.dtype == entries.dtype == np.int8:
            _check_range(tensor, piece, allowed)
        if found + len(piece) <= len(entries):
            wraps = piece.dtype == object and entry_type == "u1"
            entries[found : found + len(piece)] = piece.astype(np.int16) if wraps else piece
        found += len(piece)
    check_entries(tensor, element, found)
    if element.bits in (2, 4):
        entries = bits.unpack(entries, element.bits, element_count(tensor._dims))
    return entries.view(numpy_dtype(element))


def _from_strings(tensor: TensorProto, stored: Sequence[bytes] | Undecoded) -> NDArray[Any]:
    items = stored.strings() if isinstance(stored, Undecoded) else stored
    try:
        return np.array([str(item, "utf-8", "surrogateescape") for item in items], object)
    except TypeError:
        raise misfit(tensor, "string_data holds something other than bytes") from None


def _source(tensor: TensorProto, element: ElementFormat) -> Payload | NDArray[Any]:
    """The elements' bytes, or the elements if they are stored in another form."""
    if is_external(tensor):
        return external.locate(tensor)
    if element.bits and tensor._raw_data is not None:
        return Payload.of(tensor._raw_data)
    stored = getattr(tensor, f"_{element.field}") or ()
    kind = element.field.removesuffix("_data")
    if element.bits and kind not in FLOAT_WIDTHS:
        return _from_integers(tensor, element, stored)
    check_entries(tensor, element, len(stored))
    if not element.bits:
        return _from_strings(tensor, stored)
    try:
        data = stored.fixed() if isinstance(stored, Undecoded) else as_floats(stored, kind)
    except Invalid as cause:
        raise misfit(tensor, f"{element.field}: {cause}") from None
    return Payload.of(data)


def flat_reader(tensor: TensorProto) -> Callable[[int, int], NDArray[Any]]:
    """The function that gives the elements from one flat position up to another. It reads only
    those, unless the tensor holds strings, or integers in a typed field."""
    element = check_layout(tensor, count_entries=False)
    source, count = _source(tensor, element), element_count(tensor._dims)
    if isinstance(source, Payload):
        return lambda start, stop: _from_bytes(tensor, element, source, start, min(stop, count))
    return lambda start, stop: source[start:stop]


def slices(tensor: TensorProto) -> Iterator[NDArray[Any]]:
    """The elements in order, a few megabytes at a time, in at least one array."""
    read, step = flat_reader(tensor), BLOCK // 4
    return (read(at, at + step) for at in range(0, element_count(tensor._dims) or 1, step))


def shaped(
    tensor: TensorProto, flat: NDArray[np.generic], dims: Sequence[int]
) -> NDArray[np.generic]:
    try:
        return flat.reshape(dims)
    except ValueError:
        cause = f"over {MAX_RANK} dimensions" if len(dims) > MAX_RANK else "dimensions this large"
        raise misfit(tensor, f"numpy cannot represent a shape with {cause}") from None


def to_array(tensor: TensorProto) -> NDArray[np.generic]:
    return shaped(tensor, flat_reader(tensor)(0, element_count(tensor._dims)), tensor._dims)
