"""Arrays to stored tensors."""

import sys
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from onnxtyped._support.text import quote
from onnxtyped._tensors import bits
from onnxtyped._types.elements import BY_NUMPY_NAME, ELEMENTS
from onnxtyped._wire.payload import Payload
from onnxtyped._wire.structure import blank
from onnxtyped._wire.undecoded import Undecoded
from onnxtyped.errors import TensorError
from onnxtyped.proto import DataType, TensorProto


def data_type_of(dtype: np.dtype[Any]) -> DataType | None:
    return DataType.STRING if dtype.kind in "OSUT" else BY_NUMPY_NAME.get(dtype.name)


def _text_bytes(item: object) -> bytes:
    if isinstance(item, bytes):
        return bytes(item)
    if not isinstance(item, str):
        raise TensorError(f"an object array must hold str or bytes, not {type(item).__name__}")
    try:
        return item.encode("utf-8", "surrogateescape")
    except UnicodeEncodeError:
        raise TensorError("a string holds a lone surrogate, which UTF-8 cannot store") from None


def as_array(values: ArrayLike) -> NDArray[Any]:
    if hasattr(values, "mask") and np.ma.is_masked(values):
        raise TensorError("a tensor has no mask; call .filled() on the array first")
    try:
        array = np.asarray(values)
    except ValueError as error:
        raise TensorError(f"the values do not form an array: {error}") from None
    if array.dtype.kind in "SU" and not isinstance(values, np.ndarray):
        return np.asarray(values, object)  # fixed-width strings would drop trailing NULs
    return array


def raw_bytes(array: NDArray[Any], dtype: DataType) -> bytes:
    """The elements as `raw_data` holds them."""
    width = ELEMENTS[dtype].bits
    if dtype == DataType.BOOL:
        array = array.view(np.uint8) != 0
    if array.dtype.isnative == (sys.byteorder == "big"):
        array = array.byteswap()
    data = array.tobytes()
    return bits.pack(np.frombuffer(data, np.uint8), width).tobytes() if width < 8 else data


def raw_pieces(arrays: Iterable[NDArray[Any]]) -> Iterator[bytes]:
    """`raw_bytes` of the arrays joined. Elements that do not fill a byte wait for the next."""
    waiting, dtype = np.empty(0), DataType.FLOAT
    for array in arrays:
        dtype = BY_NUMPY_NAME[array.dtype.name]
        if ELEMENTS[dtype].bits < 8:
            array = np.append(waiting, array) if waiting.size else array.reshape(-1)
            array, waiting = np.split(array, [array.size - array.size % 8])
        yield raw_bytes(array, dtype)
    yield raw_bytes(waiting, dtype)


def _store_typed(tensor: TensorProto, dtype: DataType, data: bytes, count: int) -> None:
    element = ELEMENTS[dtype]
    kind = element.field.removesuffix("_data")
    if kind in ("float", "double"):
        setattr(tensor, f"_{element.field}", Undecoded(kind, Payload.of(data)) if data else None)
        return
    signed = element.in_numpy and element.numpy_name.startswith("int")
    entries = np.frombuffer(data, f"<{'i' if signed else 'u'}{max(element.bits // 8, 1)}")
    if element.bits == 6:
        entries = bits.unpack(entries, 6, count)
    setattr(tensor, element.field, entries.tolist())


def from_array(values: ArrayLike, name: str | None, raw: bool) -> TensorProto:
    try:
        array = as_array(values)
        dtype = data_type_of(array.dtype)
        if dtype is None:
            raise TensorError(f"ONNX has no element type for numpy's {array.dtype}")
        tensor = blank(TensorProto)
        tensor._name, tensor._dims, tensor._data_type = name or None, list(array.shape), dtype
        if dtype == DataType.STRING:
            tensor.string_data = [_text_bytes(item) for item in array.reshape(-1).tolist()]
        elif raw:
            tensor.raw_data = raw_bytes(array, dtype)
        else:
            _store_typed(tensor, dtype, raw_bytes(array, dtype), array.size)
    except TensorError as error:
        raise TensorError(f"tensor{' ' + quote(name) if name else ''}: {error}") from None
    return tensor
