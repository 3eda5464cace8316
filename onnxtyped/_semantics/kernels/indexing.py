"""Operators that read or write by index."""

import math

import numpy as np

from onnxtyped._semantics.kernels.call import Array, Call, Kernel, axis_of, require, scalar
from onnxtyped._semantics.kernels.numbers import require_ordered


def _positions(indices: Array, length: int) -> Array:
    """`indices`, with those that count from the end turned round."""
    indices = indices.astype(np.int64)
    require(((indices >= -length) & (indices < length)).all())
    return np.where(indices < 0, indices + length, indices)


def _gather(call: Call, data: Array, indices: Array) -> Array:
    axis = axis_of(call["axis"], data.ndim)
    call.reserve((*data.shape[:axis], *indices.shape, *data.shape[axis + 1 :]), data.dtype)
    return np.asarray(data.take(_positions(indices, data.shape[axis]), axis), data.dtype)


def _element_index(call: Call, data: Array, indices: Array) -> tuple[Array, ...]:
    require(indices.ndim == data.ndim and indices.size)
    axis = axis_of(call["axis"], data.ndim)
    index: list[Array] = list(np.indices(indices.shape, sparse=True))
    index[axis] = _positions(indices, data.shape[axis])
    return tuple(index)


def _gather_elements(call: Call, data: Array, indices: Array) -> Array:
    call.reserve(indices.shape, data.dtype)
    return np.asarray(data[_element_index(call, data, indices)])


def _slice_index(data: Array, indices: Array, skipped: int) -> tuple[Array, ...]:
    depth = indices.shape[-1]
    require(1 <= depth <= data.ndim - skipped)
    return tuple(_positions(indices[..., i], data.shape[skipped + i]) for i in range(depth))


def _gather_slices(call: Call, data: Array, indices: Array) -> Array:
    batch = call["batch_dims"] or 0
    require(0 <= batch < indices.ndim and data.shape[:batch] == indices.shape[:batch])
    index = _slice_index(data, indices, batch)
    call.reserve((*indices.shape[:-1], *data.shape[batch + len(index) :]), data.dtype)
    batches = np.indices(indices.shape[:-1], sparse=True)[:batch] if batch else ()
    return np.asarray(data[(*batches, *index)], data.dtype)


def _scatter(call: Call, data: Array, index: tuple[Array, ...], updates: Array) -> Array:
    """Two updates of one place are undefined, and reductions depend on their order."""
    require(call["reduction"] in (None, "none"))
    places = np.ravel_multi_index(index, data.shape[: len(index)])
    require(np.unique(places).size == np.size(places))
    result = data.copy()
    result[index] = updates
    return result


def _scatter_elements(call: Call, data: Array, indices: Array, updates: Array) -> Array:
    require(updates.shape == indices.shape)
    return _scatter(call, data, _element_index(call, data, indices), updates)


def _scatter_slices(call: Call, data: Array, indices: Array, updates: Array) -> Array:
    index = _slice_index(data, indices, 0)
    require(updates.shape == (*indices.shape[:-1], *data.shape[len(index) :]))
    return _scatter(call, data, index, updates)


def _non_zero(call: Call, data: Array) -> Array:
    require_ordered(data)
    require(data.ndim)  # for a scalar, onnxruntime gives one row and the specification none
    call.reserve((data.ndim, int(np.count_nonzero(data))), np.int64)
    return np.array(np.nonzero(data), np.int64)


def _compress(call: Call, data: Array, condition: Array) -> Array:
    require(data.ndim)
    axis = None if call["axis"] is None else axis_of(call["axis"], data.ndim)
    return np.compress(condition, data, axis)


def _one_hot(call: Call, indices: Array, depth: Array, values: Array) -> Array:
    require(indices.dtype.kind == "i" and indices.ndim and values.shape == (2,))
    require_ordered(depth)
    count, axis = math.trunc(scalar(depth).item()), axis_of(call["axis"], indices.ndim + 1)
    call.reserve((*indices.shape, count), values.dtype)
    require(count and indices.size and (call.since >= 11 or (indices >= 0).all()))
    hot = _positions(indices, count)[..., None] == np.arange(count)
    return np.where(np.moveaxis(hot, -1, axis), values[1:], values[:1])


KERNELS = {
    "Compress": Kernel(_compress),
    "Gather": Kernel(_gather),
    "GatherElements": Kernel(_gather_elements),
    "GatherND": Kernel(_gather_slices),
    "NonZero": Kernel(_non_zero),
    "OneHot": Kernel(_one_hot),
    "Scatter": Kernel(_scatter_elements),
    "ScatterElements": Kernel(_scatter_elements),
    "ScatterND": Kernel(_scatter_slices),
}
