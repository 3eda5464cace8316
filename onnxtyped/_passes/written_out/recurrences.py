"""Operators that carry a state along an axis, as Loops."""

import math
from collections.abc import Callable
from typing import Any

from onnxtyped._expr.leaves import const
from onnxtyped._passes.written_out.attention import default_scale
from onnxtyped._passes.written_out.basics import (
    INT64,
    V,
    cast,
    cast_like,
    dtype_of,
    from_front,
    join_last,
    known,
    rank_of,
    repeated,
    require,
    scalar,
    share,
    size_of,
    split_last,
    stands_for,
    swapped,
    wide,
    zeros,
)
from onnxtyped._passes.written_out.elementwise import log1p
from onnxtyped_generated.expr import v21 as op


def _stacked(steps: V, *shape: int | V) -> V:
    """A Loop's results along axis 1. After no step at all, runtimes give them any shape."""
    return swapped(op.Reshape(steps, [shape[1], shape[0], *shape[2:]], allowzero=1), 0, 1)


def _running(
    x: V, axis: V, start: float, join: Callable[[V, V], V], exclusive: int = 0, reverse: int = 0
) -> V:
    """`axis` is a list of one, counted from the front."""
    shape, one = op.Shape(x), const([1])
    before, after = (
        op.ReduceProd(op.Concat(one, part, axis=0)) for part in (shape[:axis], shape[axis + 1 :])
    )
    rows = op.Reshape(wide(x), [before, length := shape[axis], after], allowzero=1)
    rows = rows[:, ::-1] if reverse else rows

    def step(index: V, going: V, state: V) -> tuple[V, V, V]:
        joined = join(state, rows[:, index])
        return going, joined, state if exclusive else joined

    first = op.Expand(const(start, dtype_of(rows)), [before, after])
    y = _stacked(op.Loop(scalar(length), True, first, body=step)[1], before, length, after)
    return cast_like(op.Reshape(y[:, ::-1] if reverse else y, shape, allowzero=1), x)


@stands_for("CumProd")
def cumulative_product(x: V, axis: V, *, exclusive: int = 0, reverse: int = 0) -> V:
    place = op.Reshape(cast(axis, INT64), [1]) % rank_of(x)
    return _running(x, place, 1, op.Mul, exclusive, reverse)


@stands_for("LogCumSumExp")
def log_cumulative_sum(x: V, *, axis: int = 0) -> V:
    def join(a: V, b: V) -> V:
        gap = op.Where(a == b, 0, abs(a - b))  # of equal infinities too
        return op.Where(a < b, b, a) + log1p(op.Exp(-gap))

    return _running(x, const([from_front(axis, rank_of(x))]), -math.inf, join)


@stands_for("SequenceMap")
def sequence_map(*inputs: Any, body: Any = None) -> tuple[Any, ...]:
    def results(index: V) -> Any:
        is_tensor = [known(each._term.fact.kind, "an input's type") == "tensor" for each in inputs]
        pairs = zip(inputs, is_tensor, strict=True)
        return body(*(each if is_whole else op.SequenceAt(each, index) for each, is_whole in pairs))

    def step(index: V, sequences: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(map(op.SequenceInsert, sequences, results(index)))

    empty = tuple(op.SequenceEmpty(dtype=dtype_of(each)) for each in results(const(0)))
    return op.Loop(op.SequenceLength(inputs[0]), empty, step)


@stands_for("LinearAttention")
def linear_attention(
    query: V,
    key: V,
    value: V,
    past: V | None = None,
    decay: V | None = None,
    beta: V | None = None,
    *,
    q_num_heads: int = 0,
    kv_num_heads: int = 0,
    v_num_heads: int = 0,
    update_rule: str = "gated_delta",
    scale: float = 0.0,
    chunk_size: int = 64,
) -> tuple[V, V, V]:
    is_whole = ("gated" in update_rule, "delta" in update_rule)
    require(is_whole == (decay is not None, beta is not None), "its inputs do not fit its rule")
    heads = v_num_heads or kv_num_heads
    k = repeated(split_last(wide(key), kv_num_heads), share(heads, kv_num_heads), 2)[..., None]
    v = split_last(wide(value), heads)[:, :, :, None]
    q = repeated(split_last(wide(query), q_num_heads), max(heads // q_num_heads, 1), 2)
    readers, depth, width = max(q_num_heads // heads, 1), size_of(q, 3), size_of(v, 4)
    q = op.Reshape(q, [0, 0, heads, readers, depth])
    gates = None if decay is None else op.Exp(split_last(wide(decay), heads))[..., None]
    rates = None if beta is None else wide(beta)[..., None, None]

    def advanced(index: V, state: V) -> V:
        state = state if gates is None else state * gates[:, index]
        column, row = k[:, index], v[:, index]
        if rates is not None:
            row = rates[:, index] * (row - op.ReduceSum(state * column, [2]))
        return state + column * row

    batch, length = size_of(query, 0), size_of(query, 1)
    first = zeros(q, batch, heads, depth, width) if past is None else wide(past)

    def run(result: Callable[[V, V], V]) -> tuple[V, V]:
        def step(index: V, going: V, state: V) -> tuple[V, V, V]:
            return going, (state := advanced(index, state)), result(index, state)

        return op.Loop(scalar(length), True, first, body=step)

    last, rows = run(lambda index, state: q[:, index] @ state)
    y = join_last(_stacked(rows, batch, length, heads * readers, width))
    states = _stacked(run(lambda _, state: state)[1], batch, length, heads, depth, width)
    like = query if past is None else past
    y = y * (scale or default_scale(depth, y))
    return cast_like(y, query), cast_like(last, like), cast_like(states, like)
