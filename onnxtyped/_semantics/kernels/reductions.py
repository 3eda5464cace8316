"""Operators that work along axes: reductions, running sums and rankings."""

from collections.abc import Callable

import numpy as np

from onnxtyped._semantics.kernels.evaluation import (
    Array,
    Compute,
    Evaluation,
    axes_of,
    axis_of,
    kernel,
    require,
    scalar,
)
from onnxtyped._semantics.kernels.numbers import EXACT_IN_DOUBLE, narrowed, require_ordered, widened


def _summable(terms: Array, dtype: np.dtype[np.generic]) -> Array:
    """Floats that add up in any order without overflow, and exactly if they stand for integers."""
    most = np.finfo(terms.dtype).max if dtype.kind == "f" else EXACT_IN_DOUBLE
    require(np.abs(terms).sum(where=np.isfinite(terms)) < most)
    return terms


def _reduced_axes(op: Evaluation, data: Array) -> tuple[int, ...]:
    require(data.size)  # runtimes differ on what nothing reduces to
    axes = op.listed("axes")
    if not axes:
        return () if op["noop_with_empty_axes"] else tuple(range(data.ndim))
    return axes_of(axes, data.ndim)


def _reduction(
    combine: Callable[..., Array],
    before: Callable[[Array], Array] | None = None,
    after: Callable[[Array], Array] | None = None,
) -> Compute:
    def compute(op: Evaluation, data: Array) -> Array:
        axes = _reduced_axes(op, data)
        require(axes or not (before or after))  # runtimes differ on whether these still apply
        terms = _summable(before(widened(data)) if before else widened(data), data.dtype)
        result = combine(terms, axes, np.float64, keepdims=bool(op["keepdims"]))
        return narrowed(after(result) if after else result, data.dtype)

    return compute


def _product(terms: Array, axes: tuple[int, ...], dtype: type[np.float64], keepdims: bool) -> Array:
    """Unless a part of it, taken in another order, would overflow or underflow."""
    limits, sizes = np.finfo(terms.dtype), np.abs(terms)
    require((sizes.prod(axes, dtype, where=sizes > 1) < limits.max).all())
    require((sizes.prod(axes, dtype, where=(sizes > 0) & (sizes < 1)) > limits.tiny).all())
    return np.asarray(terms.prod(axes, dtype, keepdims=keepdims))


kernel("ReduceL1")(_reduction(np.sum, np.abs))
kernel("ReduceL2")(_reduction(np.sum, np.square, np.sqrt))
kernel("ReduceLogSum")(_reduction(np.sum, None, np.log))
kernel("ReduceMean")(_reduction(np.mean))
kernel("ReduceProd")(_reduction(_product))
kernel("ReduceSum")(_reduction(np.sum))
kernel("ReduceSumSquare")(_reduction(np.sum, np.square))


@kernel("ReduceMax ReduceMin")
def _extreme(op: Evaluation, data: Array) -> Array:
    require_ordered(data)
    choose = data.max if op.op_type == "ReduceMax" else data.min
    return np.asarray(choose(_reduced_axes(op, data), keepdims=bool(op["keepdims"])))


@kernel("ArgMax ArgMin")
def _position(op: Evaluation, data: Array) -> Array:
    require_ordered(data)
    require(data.size and op["keepdims"] in (0, 1))
    axis, keep = axis_of(op["axis"], data.ndim), bool(op["keepdims"])
    op.reserve([data.size // data.shape[axis]], np.int64)
    choose = np.argmax if op.op_type == "ArgMax" else np.argmin
    if not op["select_last_index"]:
        return np.asarray(choose(data, axis, keepdims=keep), np.int64)
    from_end = choose(np.flip(data, axis), axis, keepdims=keep)
    return np.asarray(data.shape[axis] - 1 - from_end, np.int64)


@kernel("TopK")
def _top(op: Evaluation, data: Array, *given: Array) -> list[Array]:
    require_ordered(data)
    axis, count = axis_of(op["axis"], data.ndim), int(scalar(given[0])) if given else op["k"]
    require(0 < count <= data.shape[axis] and op["sorted"] != 0)
    op.reserve([data.size // data.shape[axis], count], np.int64)
    if op["largest"] == 0:
        order = np.argsort(data, axis, kind="stable")
    else:  # of equal elements, the first still comes first
        from_end = np.argsort(np.flip(data, axis), axis, kind="stable")
        order = data.shape[axis] - 1 - np.flip(from_end, axis)
    indices = order.take(np.arange(count), axis).astype(np.int64)
    return [np.take_along_axis(data, indices, axis), indices]


@kernel("CumSum")
def _cumulative_sum(op: Evaluation, data: Array, along: Array) -> Array:
    axis = axis_of(int(scalar(along)), data.ndim)
    terms = np.moveaxis(_summable(widened(data), data.dtype), axis, 0)
    direction = -1 if op["reverse"] else 1
    sums = np.cumsum(terms[::direction], 0)
    if op["exclusive"]:
        sums = np.concatenate([np.zeros_like(sums[:1]), sums[:-1]])
    return narrowed(np.moveaxis(sums[::direction], 0, axis), data.dtype)
