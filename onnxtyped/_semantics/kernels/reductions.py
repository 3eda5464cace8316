"""Operators that work along axes: reductions, scans, rankings and matrix products."""

import math
from collections.abc import Callable

import numpy as np

from onnxtyped._semantics.kernels.call import Array, Call, Kernel, axes_of, axis_of, require, scalar
from onnxtyped._semantics.kernels.numbers import (
    EXACT_IN_DOUBLE,
    is_float,
    narrowed,
    require_ordered,
    widened,
)

_MOST_PRODUCTS = 1 << 26
_MOST_OFFSET = 100
"""With a squared mean of more variances than this, runtimes' formulas cancel in different ways."""


def _summable(data: Array) -> Array:
    """`data` as floats, in which integers add up exactly."""
    wide = widened(data)
    require(is_float(data) or np.abs(wide).sum() < EXACT_IN_DOUBLE)
    return wide


def _reduced_axes(call: Call, data: Array) -> tuple[int, ...]:
    require(data.size)  # runtimes differ on what nothing reduces to
    axes = call.ints("axes")
    if not axes:
        return () if call["noop_with_empty_axes"] else tuple(range(data.ndim))
    return axes_of(axes, data.ndim)


def _reduction(
    combine: Callable[..., Array],
    before: Callable[[Array], Array] | None = None,
    after: Callable[[Array], Array] | None = None,
) -> Kernel:
    def compute(call: Call, data: Array) -> Array:
        axes = _reduced_axes(call, data)
        require(axes or not (before or after))  # runtimes differ on whether these still apply
        terms = before(_summable(data)) if before else _summable(data)
        result = combine(terms, axes, np.float64, keepdims=bool(call["keepdims"]))
        return narrowed(after(result) if after else result, data.dtype)

    return Kernel(compute)


def _extreme(choose: Callable[..., Array]) -> Kernel:
    def compute(call: Call, data: Array) -> Array:
        require_ordered(data)
        return choose(data, _reduced_axes(call, data), keepdims=bool(call["keepdims"]))

    return Kernel(compute)


def _position(choose: Callable[..., Array]) -> Kernel:
    def compute(call: Call, data: Array) -> Array:
        require_ordered(data)
        require(data.size)
        axis, keep = axis_of(call["axis"], data.ndim), bool(call["keepdims"])
        call.reserve([data.size // data.shape[axis]], np.int64)
        if not call["select_last_index"]:
            return np.asarray(choose(data, axis, keepdims=keep), np.int64)
        from_end = choose(np.flip(data, axis), axis, keepdims=keep)
        return np.asarray(data.shape[axis] - 1 - from_end, np.int64)

    return Kernel(compute)


def _top(call: Call, data: Array, *given: Array) -> list[Array]:
    require_ordered(data)
    axis, count = axis_of(call["axis"], data.ndim), int(scalar(given[0])) if given else call["k"]
    require(0 < count <= data.shape[axis] and call["sorted"] != 0)
    call.reserve([data.size // data.shape[axis], count], np.int64)
    if call["largest"] == 0:
        order = np.argsort(data, axis, kind="stable")
    else:  # of equal elements, the first still comes first
        from_end = np.argsort(np.flip(data, axis), axis, kind="stable")
        order = data.shape[axis] - 1 - np.flip(from_end, axis)
    indices = order.take(np.arange(count), axis).astype(np.int64)
    return [np.take_along_axis(data, indices, axis), indices]


def _cumulative_sum(call: Call, data: Array, along: Array) -> Array:
    terms = np.moveaxis(_summable(data), axis := axis_of(int(scalar(along)), data.ndim), 0)
    direction = -1 if call["reverse"] else 1
    sums = np.cumsum(terms[::direction], 0)
    if call["exclusive"]:
        sums = np.concatenate([np.zeros_like(sums[:1]), sums[:-1]])
    return narrowed(np.moveaxis(sums[::direction], 0, axis), data.dtype)


def _softmax(*, log: bool) -> Kernel:
    def compute(call: Call, data: Array) -> Array:
        wide, axis = widened(data), axis_of(call["axis"], data.ndim)
        require(data.size and np.isfinite(wide).all())
        axes = tuple(range(axis, data.ndim)) if call.since < 13 else (axis,)
        shifted = wide - wide.max(axes, keepdims=True)
        total = np.exp(shifted).sum(axes, keepdims=True)
        return narrowed(shifted - np.log(total) if log else np.exp(shifted) / total, data.dtype)

    return Kernel(compute)


def _product(call: Call, a: Array, b: Array) -> Array:
    require(a.ndim and b.ndim and a.size and b.size)
    batch = np.broadcast_shapes(a.shape[:-2], b.shape[:-2])
    call.reserve((*batch, *a.shape[-2:-1], *(b.shape[-1:] if b.ndim > 1 else ())), a.dtype)
    left, right = widened(a), widened(b)
    largest = math.prod(float(np.abs(each).max()) for each in (left, right)) * a.shape[-1]
    require(math.isfinite(largest) and (is_float(a) or largest < EXACT_IN_DOUBLE))
    return np.asarray(left @ right)


def _gemm(call: Call, a: Array, b: Array, *_: Array) -> Array:
    require(a.ndim == b.ndim == 2 and is_float(a))
    product = _product(call, a.T if call["transA"] else a, b.T if call["transB"] else b)
    result = call["alpha"] * product
    if call["C"] is not None:
        bias = np.broadcast_to(widened(call["C"]), result.shape)
        result += call["beta"] * bias if call["beta"] else 0
    return narrowed(result, a.dtype)


def _einsum(call: Call, *operands: Array) -> Array:
    """Without an ellipsis, and with no more work than a large matrix product takes."""
    terms, arrow, result = call["equation"].replace(" ", "").partition("->")
    require(arrow and "." not in terms and all(is_float(x) and x.size for x in operands))
    sizes: dict[str, int] = {}
    for term, operand in zip(terms.split(","), operands, strict=True):
        for label, size in zip(term, operand.shape, strict=True):
            require(sizes.setdefault(label, size) == size)
    require(set(result) <= sizes.keys() and math.prod(sizes.values()) <= _MOST_PRODUCTS)
    call.reserve([sizes[label] for label in result], operands[0].dtype)
    return narrowed(np.einsum(f"{terms}->{result}", *map(widened, operands)), operands[0].dtype)


def _layer_normalization(call: Call, x: Array, scale: Array) -> list[Array]:
    wide, axes = widened(x), tuple(range(axis_of(call["axis"], x.ndim), x.ndim))
    require(x.size and call["stash_type"] == 1)
    mean = wide.mean(axes, keepdims=True)
    variance = np.square(wide - mean).mean(axes, keepdims=True) + call["epsilon"]
    require((np.square(mean) < _MOST_OFFSET * variance).all())
    result = (wide - mean) / np.sqrt(variance) * np.broadcast_to(widened(scale), x.shape)
    if call["B"] is not None:
        result += widened(call["B"])
    statistics = (each.astype(np.float32) for each in (mean, 1 / np.sqrt(variance)))
    return [narrowed(result, x.dtype), *statistics][: call.outputs]


KERNELS = {
    "ArgMax": _position(np.argmax),
    "ArgMin": _position(np.argmin),
    "CumSum": Kernel(_cumulative_sum),
    "Einsum": Kernel(_einsum),
    "Gemm": Kernel(_gemm, 7),
    "LayerNormalization": Kernel(_layer_normalization, 17),
    "LogSoftmax": _softmax(log=True),
    "MatMul": Kernel(lambda call, a, b: narrowed(_product(call, a, b), a.dtype)),
    "ReduceL1": _reduction(np.sum, np.abs),
    "ReduceL2": _reduction(np.sum, np.square, np.sqrt),
    "ReduceLogSum": _reduction(np.sum, None, np.log),
    "ReduceMax": _extreme(np.max),
    "ReduceMean": _reduction(np.mean),
    "ReduceMin": _extreme(np.min),
    "ReduceProd": _reduction(np.prod),
    "ReduceSum": _reduction(np.sum),
    "ReduceSumSquare": _reduction(np.sum, np.square),
    "Softmax": _softmax(log=False),
    "TopK": Kernel(_top),
}
