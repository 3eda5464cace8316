"""Sparse tensors to and from dense arrays."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from onnxtyped._support.text import byte_size
from onnxtyped._tensors.from_numpy import as_array, from_array
from onnxtyped._tensors.layout import description, element_count, misfit, subject
from onnxtyped._tensors.to_numpy import shaped, to_array
from onnxtyped._types.elements import INTEGER_TYPES
from onnxtyped.errors import LimitError
from onnxtyped.proto import DataType, SparseTensorProto, TensorProto


def positions(values: TensorProto, indices: TensorProto, dims: Sequence[int]) -> NDArray[np.int64]:
    """The flat position of each value. Raises `TensorError` unless they are valid."""
    size = element_count(dims)
    if any(dim < 0 for dim in dims) or size >= 1 << 63:
        raise misfit(values, "the sparse shape has a negative dimension, or is too large")
    if len(values.dims) != 1:
        raise misfit(values, f"sparse values must have one dimension, not {description(values)}")
    count = values.dims[0]
    if indices.data_type not in INTEGER_TYPES:
        raise misfit(values, f"sparse indices must be integers, not {description(indices)}")
    index = to_array(indices).astype(np.int64)
    if count == 0 and index.size == 0:
        return index.reshape(0)
    if index.shape not in ((count,), (count, len(dims))):
        raise misfit(
            values,
            f"the indices need the shape [{count}] or [{count}, {len(dims)}], "
            f"but are {description(indices)}",
        )
    if index.ndim == 2 and not dims and count > 1:
        raise misfit(values, "a sparse scalar has at most one value")
    bounds = np.array([size] if index.ndim == 1 else dims, np.int64)
    if (index < 0).any() or (index >= bounds).any():
        raise misfit(values, "a sparse index is out of range for the shape")
    flat = index
    if index.ndim == 2:
        flat = np.zeros(count, np.int64)
        for axis, dim in enumerate(dims):
            flat = flat * dim + index[:, axis]
    if (np.diff(flat) <= 0).any():
        raise misfit(values, "sparse indices must be in ascending order, without duplicates")
    return flat


def to_dense(values: TensorProto, indices: TensorProto, dims: Sequence[int]) -> NDArray[np.generic]:
    listed = to_array(values)
    size, limit = element_count(dims), values._origin.limits.dense_bytes
    if size * listed.itemsize > limit:
        raise LimitError(
            f"{subject(values)}: dense, it is {byte_size(size * listed.itemsize)}, "
            f"over the limit of {byte_size(limit)}; "
            "use .values and .indices, or load with Limits(dense_bytes=...)"
        )
    flat = positions(values, indices, dims)
    is_text = values.data_type == DataType.STRING
    dense = np.full(size, "", object) if is_text else np.zeros(size, listed.dtype)
    dense[flat] = listed
    return shaped(values, dense, dims)


def from_dense(values: ArrayLike, name: str, coordinates: bool) -> SparseTensorProto:
    array = as_array(values)
    flat = np.ascontiguousarray(array).reshape(-1)
    if array.dtype.kind in "OSUT":
        listed = np.array([item not in ("", b"") for item in flat.tolist()], bool)
    else:  # by bits, so that -0.0 is kept
        listed = flat.view(np.uint8).reshape(-1, flat.itemsize).max(axis=1, initial=0) != 0
    index = np.argwhere(listed.reshape(array.shape)) if coordinates else np.flatnonzero(listed)
    return SparseTensorProto(
        values=from_array(flat[listed], name, True),
        indices=from_array(index.astype(np.int64), None, True),
        dims=list(array.shape),
    )
