"""Operators that read or write by index."""

import math

import numpy as np

from onnxtyped._semantics.kernels.evaluation import (
    Array,
    Evaluation,
    axis_of,
    kernel,
    require,
    scalar,
)
from onnxtyped._semantics.kernels.numbers import require_ordered


def _positions(indices: Array, length: int) -> Array:
    """`indices`, with those that count from the end turned round."""
    indices = indices.astype(np.int64)
    require(((indices >= -length) & (indices < length)).all())
    return np.where(indices < 0, indices + length, indices)


@kernel("Gather")
def _gather(op: Evaluation, data: Array, indices: Array) -> Array:
    axis = axis_of(op["axis"], data.ndim)
    # Of each block of strings, onnxruntime copies only the first.
    require(data.dtype.kind != "O" or math.prod(data.shape[axis + 1 :]) == 1)
    op.reserve((*data.shape[:axis], *indices.shape, *data.shape[axis + 1 :]), data.dtype)
    return np.asarray(data.take(_positions(indices, data.shape[axis]), axis), data.dtype)


def _element_index(op: Evaluation, data: Array, indices: Array) -> tuple[Array, ...]:
    require(indices.ndim == data.ndim and indices.size)
    axis = axis_of(op["axis"], data.ndim)
    index: list[Array] = list(np.indices(indices.shape, sparse=True))
    index[axis] = _positions(indices, data.shape[axis])
    return tuple(index)


@kernel("GatherElements")
def _gather_elements(op: Evaluation, data: Array, indices: Array) -> Array:
    op.reserve(indices.shape, data.dtype)
    return np.asarray(data[_element_index(op, data, indices)])


def _slice_index(data: Array, indices: Array, skipped: int) -> tuple[Array, ...]:
    depth = indices.shape[-1]
    require(1 <= depth <= data.ndim - skipped)
    return tuple(_positions(indices[..., i], data.shape[skipped + i]) for i in range(depth))


@kernel("GatherND")
def _gather_slices(op: Evaluation, data: Array, indices: Array) -> Array:
    batch = op["batch_dims"] or 0
    require(0 <= batch < indices.ndim and data.shape[:batch] == indices.shape[:batch])
    index = _slice_index(data, indices, batch)
    op.reserve((*indices.shape[:-1], *data.shape[batch + len(index) :]), data.dtype)
    batches = np.indices(indices.shape[:-1], sparse=True)[:batch] if batch else ()
    return np.asarray(data[(*batches, *index)], data.dtype)


def _scatter(op: Evaluation, data: Array, index: tuple[Array, ...], updates: Array) -> Array:
    """Two updates of one place are undefined, and reductions depend on their order."""
    require(op["reduction"] in (None, "none"))
    places = np.ravel_multi_index(index, data.shape[: len(index)])
    require(np.unique(places).size == np.size(places))
    result = data.copy()
    result[index] = updates
    return result


@kernel("Scatter ScatterElements")
def _scatter_elements(op: Evaluation, data: Array, indices: Array, updates: Array) -> Array:
    require(updates.shape == indices.shape)
    return _scatter(op, data, _element_index(op, data, indices), updates)


@kernel("ScatterND")
def _scatter_slices(op: Evaluation, data: Array, indices: Array, updates: Array) -> Array:
    index = _slice_index(data, indices, 0)
    require(updates.shape == (*indices.shape[:-1], *data.shape[len(index) :]))
    return _scatter(op, data, index, updates)


@kernel("NonZero")
def _non_zero(op: Evaluation, data: Array) -> Array:
    require_ordered(data)
    require(data.ndim)  # for a scalar, onnxruntime gives one row and the specification none
    op.reserve((data.ndim, int(np.count_nonzero(data))), np.int64)
    return np.array(np.nonzero(data), np.int64)


@kernel("Compress")
def _compress(op: Evaluation, data: Array, condition: Array) -> Array:
    require(data.ndim and data.size)
    axis = None if op["axis"] is None else axis_of(op["axis"], data.ndim)
    return np.compress(condition, data, axis)


@kernel("OneHot")
def _one_hot(op: Evaluation, indices: Array, depth: Array, values: Array) -> Array:
    require(indices.dtype.kind == "i" and indices.ndim and values.shape == (2,))
    require_ordered(depth)
    count, axis = math.trunc(scalar(depth).item()), axis_of(op["axis"], indices.ndim + 1)
    op.reserve((*indices.shape, count), values.dtype)
    require(count and indices.size and (op.version >= 11 or (indices >= 0).all()))
    hot = _positions(indices, count)[..., None] == np.arange(count)
    return np.where(np.moveaxis(hot, -1, axis), values[1:], values[:1])


@kernel("Trilu")
def _triangle(op: Evaluation, data: Array) -> Array:
    require(data.ndim >= 2 and data.size and data.dtype.kind != "O")
    rows, columns = data.shape[-2:]
    diagonal = 0 if op["k"] is None else min(max(int(scalar(op["k"])), -rows), columns)
    return np.triu(data, diagonal) if op["upper"] else np.tril(data, diagonal)
