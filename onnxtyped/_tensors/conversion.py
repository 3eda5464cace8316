"""Run-time values to and from the plain Python values that runtimes take."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, Union, cast

from onnxtyped._tensors.containers import Data, MapData, OptionalData, SequenceData, view_of
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._types.value_types import (
    MapType,
    OptionalType,
    SequenceType,
    SparseTensorType,
    TensorType,
    ValueType,
)
from onnxtyped._wire.structure import shallow_copy
from onnxtyped.errors import TensorError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_D = TypeVar("_D", bound=Data)

PythonValue: TypeAlias = Union[
    "NDArray[np.generic]", list["PythonValue"], dict[int | str, "PythonValue"], None
]
"""A value as arrays, lists, dictionaries and None."""

DATA_CLASSES: dict[type, type[Data]] = {
    TensorType: Tensor,
    SparseTensorType: SparseTensor,
    SequenceType: SequenceData,
    MapType: MapData,
    OptionalType: OptionalData,
}


def to_python(data: Data) -> PythonValue:
    """`data` with tensors as arrays, sequences as lists, maps as dicts, and absence as None."""
    if isinstance(data, SequenceData):
        return [to_python(item) for item in data]
    if isinstance(data, MapData):
        return {key: to_python(item) for key, item in data.items()}
    if isinstance(data, OptionalData):
        return None if data.value is None else to_python(data.value)
    return data.numpy()


def inner_type(declared: ValueType | None) -> ValueType | None:
    if isinstance(declared, (SequenceType, OptionalType)):
        return declared.elem_type
    return declared.value_type if isinstance(declared, MapType) else None


def _array(value: Any, declared: ValueType | None) -> Any:
    """Python numbers take the declared element type. Arrays keep their own."""
    import numpy as np

    from onnxtyped._tensors.from_numpy import as_array
    from onnxtyped._tensors.to_numpy import numpy_dtype

    array = as_array(value)
    if not isinstance(declared, (TensorType, SparseTensorType)) or hasattr(value, "dtype"):
        return array
    element = ELEMENTS.get(declared.dtype)
    if element is None or not element.bits or array.dtype.kind not in "biufc":
        return array
    with np.errstate(all="ignore"):
        typed: Any = array.astype(numpy_dtype(element))
    if "float" in element.numpy_name or element.is_complex:
        fits = np.array_equal(np.isfinite(typed), np.isfinite(array))
    else:
        fits = np.array_equal(typed, array)
    if not fits:
        raise TensorError(f"a number does not fit the declared type {declared.dtype}")
    return typed


def from_python(value: object, declared: ValueType | None = None, *, name: str = "") -> Data:
    """The `Data` for arrays, numbers, strings, lists, dicts and None, nested freely.

    A list is a sequence, unless `declared` says that it is a tensor. `declared` also wraps
    optionals and gives Python numbers their element type. Raises `TensorError`.
    """
    inner = inner_type(declared)
    kind = DATA_CLASSES.get(type(inner), Tensor)
    wraps = isinstance(declared, OptionalType) and not isinstance(value, OptionalData)
    if wraps or (value is None and declared is None):
        content = None if value is None else from_python(value, inner)
        return OptionalData.from_value(content, name, kind=kind)
    expected = DATA_CLASSES.get(type(declared))
    if isinstance(value, Data) and expected in (None, type(value)):
        return renamed(value, name) if name else value
    if isinstance(value, Mapping) and expected in (None, MapData):
        items = {key: from_python(item, inner) for key, item in value.items()}
        key_type = declared.key_type if isinstance(declared, MapType) else None
        return MapData.from_mapping(items, name, key_type=key_type)
    if isinstance(value, (list, tuple)) and expected in (None, SequenceData):
        if inner is None and any(item is None for item in value):
            inner = OptionalType(None)
        return SequenceData.from_items([from_python(v, inner) for v in value], name, kind=kind)
    if expected is SparseTensor:
        return SparseTensor.from_numpy(_array(value, declared), name)
    if expected in (None, Tensor):
        return Tensor.from_numpy(_array(value, declared), name)
    raise TensorError(f"expected a value of type {declared}, found {type(value).__name__}")


def renamed(data: _D, name: str) -> _D:
    """The same value under another name, in a message of its own."""
    copy: Any = shallow_copy(data.proto)
    if isinstance(data, SparseTensor):
        copy.values = renamed(data.values, name).proto
    else:
        copy.name = name
    return cast(_D, view_of(copy))
