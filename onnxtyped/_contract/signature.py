"""Holds feeds to the declared inputs, as far as onnxruntime does."""

from collections.abc import Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from onnxtyped._contract.dimensions import Dimensions, is_fixed
from onnxtyped._support.text import quote, shape_text
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._types.value_types import OptionalType, TensorType
from onnxtyped.proto import DataType

Fault: TypeAlias = tuple[str, str]
"""What the model needs, and what was found."""


def _has_dtype(array: NDArray[Any], dtype: DataType) -> bool:
    if dtype == DataType.STRING:
        return array.dtype.kind in "OSUTV"
    element = ELEMENTS.get(dtype)
    return not (element and element.in_numpy) or array.dtype.name == element.numpy_name


def _has_shape(array: NDArray[Any], declared: TensorType) -> bool:
    """onnxruntime takes any shape for a scalar."""
    dims = declared.shape or array.shape
    pairs = zip(dims, array.shape, strict=False)
    return len(dims) == array.ndim and all(a == b or not is_fixed(a) for a, b in pairs)


def sorted_feeds(
    dimensions: Dimensions, feeds: Mapping[str, object]
) -> tuple[dict[str, NDArray[Any]], list[Fault]]:
    """The tensors that fit their declarations, and what is wrong with the rest."""
    if not isinstance(feeds, Mapping):
        raise TypeError(f"expected feeds as a mapping of names, found {type(feeds).__name__}")
    arrays, faults = {}, list[Fault]()
    for name in (name for name in feeds if name not in dimensions.declared):
        faults.append((f"no input {name}", f"{quote(str(name))} is fed"))
    for name, declared in dimensions.declared.items():
        value, needed = feeds.get(name), f"{name}: {declared or 'any type'}"
        if value is None:
            if name not in dimensions.defaulted and not isinstance(declared, OptionalType):
                faults.append((needed, f"the input {quote(name)} is missing"))
        elif isinstance(declared, TensorType):
            try:
                array = np.asarray(value)
            except ValueError:
                faults.append((needed, f"the input {quote(name)} is no array"))
                continue
            is_typed = not isinstance(value, (list, int, float))  # a runtime converts a list
            if not _has_shape(array, declared) or (
                is_typed and not _has_dtype(array, declared.dtype)
            ):
                found = f"{array.dtype}{shape_text(array.shape)}"
                faults.append((needed, f"the input {quote(name)} is {found}"))
            elif is_typed or array.dtype.kind in "biuf" or declared.dtype == DataType.STRING:
                arrays[name] = array
    return arrays, faults


def disagreement(dimensions: Dimensions, arrays: Mapping[str, NDArray[Any]]) -> Fault | None:
    """The first way in which the arrays are not as declared, though a runtime lets them in."""
    for name, array in arrays.items():
        if name in dimensions.types and len(dimensions.types[name].shape or ()) != array.ndim:
            found = f"the input {quote(name)} has the shape {shape_text(array.shape)}"
            return f"{name}: {dimensions.declared[name]}", found
    for dim, places in dimensions.axes.items():
        sizes = {arrays[name].shape[axis]: (name, axis) for name, axis in places if name in arrays}
        if len(sizes) > 1:
            texts = [f"{name}.shape[{axis}]" for name, axis in sizes.values()]
            found = " and ".join(
                f"{size} on axis {axis} of the input {quote(name)}"
                for size, (name, axis) in sizes.items()
            )
            return " == ".join(texts), f"{quote(dim)} is {found}"
    return None
