"""Attention and rotary embeddings: ONNX's, and onnxruntime's as its CPU provider computes them."""

import math
from collections.abc import Callable, Sequence
from functools import reduce

import numpy as np

from onnxtyped._expr.leaves import const
from onnxtyped._passes.written_out.basics import (
    DOUBLE,
    FLOAT,
    INT64,
    MS,
    Refusal,
    Size,
    V,
    arange,
    cast,
    cast_like,
    dtype_of,
    join_last,
    plus,
    rank_of,
    repeated,
    require,
    share,
    size_of,
    split_last,
    stands_for,
    swapped,
    wide,
    zeros,
)
from onnxtyped._passes.written_out.shapes import pick_for_each
from onnxtyped.proto import DataType
from onnxtyped_generated.expr import v21 as op

_LOWEST = {FLOAT: float(np.finfo(np.float32).min), DataType.FLOAT16: -65504.0}


def default_scale(depth: Size, like: V) -> float | V:
    return max(depth, 1) ** -0.5 if isinstance(depth, int) else 1 / op.Sqrt(cast_like(depth, like))


def _by_head(x: V, heads: Size) -> V:
    """As `[batch, heads, sequence, depth]`."""
    return x if rank_of(x) == 4 else swapped(split_last(x, heads), 1, 2)


def _side_by_side(x: V) -> V:
    return join_last(swapped(x, 1, 2))


def _after(past: V | None, x: V) -> V:
    return x if past is None else op.Concat(past, x, axis=2)


def _for_each_head(x: V, query: V) -> V:
    return wide(repeated(x, share(size_of(query, 1), size_of(x, 1)), 1))


def _scores(query: V, key: V, scale: float | None) -> V:
    """The keys are scaled first, so that the product overflows no sooner than the result."""
    columns, depth = swapped(_for_each_head(key, query), 2, 3), size_of(query, 3)
    factor = scale or default_scale(depth, columns)
    if dtype_of(key) == DOUBLE:  # onnxruntime 1.20 fuses a scalar into what it has no kernel for
        factor = zeros(key, depth, 1) + factor
    return wide(query) @ (columns * factor)


def _capped(scores: V, cap: float) -> V:
    return op.Tanh(scores / cap) * cap if cap > 0 else scores


def _bias(is_seen: V, like: V, hidden: float = -math.inf) -> V:
    return op.Where(is_seen, const(0, dtype_of(like)), const(hidden, dtype_of(like)))


def _distances(query: V, key: V, offset: Size) -> V:
    """How far each key lies ahead of each query, the first of which stands at `offset`."""
    return arange(size_of(key, 2)) - (arange(size_of(query, 2))[:, None] + offset)


@stands_for("Attention")
def attention(
    query: V,
    key: V,
    value: V,
    mask: V | None = None,
    past_key: V | None = None,
    past_value: V | None = None,
    lengths: V | None = None,
    *,
    q_num_heads: int = 0,
    kv_num_heads: int = 0,
    scale: float | None = None,
    softcap: float = 0.0,
    is_causal: int = 0,
    left_window_size: int = -1,
    right_window_size: int = -1,
    qk_matmul_output_mode: int = 0,
    softmax_precision: int = 0,
    version: int = 23,
) -> tuple[V, V, V, V]:
    """Half types are computed in float32, whatever `softmax_precision` says."""
    q = _by_head(query, q_num_heads)
    k, v = _after(past_key, _by_head(key, kv_num_heads)), _by_head(value, kv_num_heads)
    v = _after(past_value, v)
    capped = _capped(raw := _scores(q, k, scale), softcap)
    offset, seen, bias = 0 if past_key is None else size_of(past_key, 2), list[V](), None
    if lengths is not None:
        seen.append(arange(size_of(k, 2)) < (ends := lengths[:, None, None, None]))
        offset = ends - size_of(q, 2) if past_key is None else offset
    ahead = _distances(q, k, offset)
    seen += [~(ahead > 0)] if is_causal else []
    seen += [~(ahead > right_window_size)] if right_window_size >= 0 else []
    seen += [~(ahead < -left_window_size)] if left_window_size >= 0 else []
    if mask is not None:
        bias = _bias(mask, raw) if dtype_of(mask) == DataType.BOOL else cast_like(mask, raw)
        missing = size_of(k, 2) - size_of(mask, -1) if version > 23 else 0
        if not isinstance(missing, int) or missing:
            bias = op.Pad(bias, [0, missing], -math.inf, [-1])
    if seen:
        bias = plus(_bias(reduce(op.And, seen), raw), bias)
    biased = plus(capped, bias)
    precise = cast(biased, DOUBLE) if softmax_precision == DOUBLE else biased
    weights = cast_like(op.Softmax(precise, axis=-1), raw)
    if bias is not None and not (mask is None and lengths is None and left_window_size < 0):
        # A query that sees no key gives zeros. In onnxruntime the lowest number hides a key too.
        lowest = _LOWEST.get(dtype_of(query), -math.inf)
        weights = op.Where(op.ReduceMax(bias, [-1]) > lowest, weights, 0)
    y = cast_like(weights @ cast_like(_for_each_head(v, q), weights), query)
    require(0 <= qk_matmul_output_mode < 4, "its 'qk_matmul_output_mode' is out of range")
    stage = (raw, capped, biased, weights)[qk_matmul_output_mode]
    return y if rank_of(query) == 4 else _side_by_side(y), k, v, cast_like(stage, query)


@stands_for("FlexAttention", "ai.onnx.preview")
def flex_attention(
    query: V,
    key: V,
    value: V,
    *,
    scale: float | None = None,
    score_mod: Callable[[V], list[V]] = lambda scores: [scores],
    prob_mod: Callable[[V], list[V]] = lambda weights: [weights],
    softmax_precision: int = 0,
) -> V:
    scores = _scores(query, key, scale)
    (changed,) = score_mod(cast(scores, DataType(softmax_precision or dtype_of(scores))))
    (weights,) = prob_mod(op.Softmax(changed, axis=-1))
    return cast_like(cast_like(weights, scores) @ _for_each_head(value, query), query)


def _rotated(x: V, cos: V, sin: V, interleaved: int, extent: Size | None) -> V:
    """Turns the first `extent` of the last axis, or all of it."""
    part = wide(x if extent is None else x[..., :extent])
    half = share(size_of(x, -1) if extent is None else extent, 2)
    a = part[..., ::2] if interleaved else part[..., :half]
    b = part[..., 1::2] if interleaved else part[..., half:]
    cos, sin = cast_like(cos, part), cast_like(sin, part)
    a, b = a * cos - b * sin, a * sin + b * cos
    pair = (a[..., None], b[..., None]) if interleaved else (a, b)
    y = cast_like(op.Concat(*pair, axis=-1), x)
    y = op.Reshape(y, [0, 0, 0, half * 2]) if interleaved else y
    return y if extent is None else op.Concat(y, x[..., extent:], axis=-1)


@stands_for("RotaryEmbedding")
def rotary_embedding(
    x: V,
    cos: V,
    sin: V,
    positions: V | None = None,
    *,
    interleaved: int = 0,
    num_heads: Size = 0,
    rotary_embedding_dim: Size = 0,
) -> V:
    cos, sin = (cos, sin) if positions is None else (cos[positions], sin[positions])
    is_whole = isinstance(rotary_embedding_dim, int) and not rotary_embedding_dim
    extent = None if is_whole else rotary_embedding_dim
    if rank_of(x) == 4:
        return _rotated(x, cos[:, None], sin[:, None], interleaved, extent)
    heads = split_last(x, num_heads)
    return join_last(_rotated(heads, cos[:, :, None], sin[:, :, None], interleaved, extent))


@stands_for("RotaryEmbedding", MS)
def fused_rotary_embedding(
    x: V,
    positions: V,
    cos: V,
    sin: V,
    *,
    interleaved: int = 0,
    num_heads: int = 0,
    rotary_embedding_dim: int = 0,
    scale: float = 1.0,
) -> V:
    """A single position is that of the first token."""
    require(scale == 1, "we have no other form for its attribute 'scale'")
    if rank_of(positions) < 2:
        positions = (arange(size_of(x, -2)) + positions)[None]
    heads = num_heads or share(size_of(x, -1), size_of(cos, 1) * 2)
    return rotary_embedding(
        x,
        cos,
        sin,
        positions,
        interleaved=interleaved,
        num_heads=heads,
        rotary_embedding_dim=rotary_embedding_dim,
    )


def _unpadded(mask: V, key: V) -> V:
    """Which keys count. A vector holds each row's end, and then perhaps each row's start."""
    require(rank_of(mask) < 4, "its mask has rank 4")
    if rank_of(mask) > 1:
        return (mask[:, None, None] if rank_of(mask) == 2 else mask[:, None]) > 0
    bounds, batch, places = cast(mask, INT64), size_of(key, 0), arange(size_of(key, 2))
    has_starts = cast(op.Shape(mask) == batch * 2, INT64)
    starts = op.Concat(bounds, bounds, axis=0)[batch : batch * 2] * has_starts
    return ((places < bounds[:batch, None]) & ~(places < starts[:, None]))[:, None, None]


@stands_for("MultiHeadAttention", MS)
def multi_head_attention(
    query: V,
    key: V | None = None,
    value: V | None = None,
    bias: V | None = None,
    mask: V | None = None,
    extra: V | None = None,
    past_key: V | None = None,
    past_value: V | None = None,
    *,
    num_heads: int = 0,
    scale: float | None = None,
    mask_filter_value: float = -10000.0,
    unidirectional: int = 0,
) -> tuple[V, V, V]:
    if key is None or value is None:
        raise Refusal("its keys or values are packed")
    if bias is not None:
        query = query + bias[: (width := size_of(query, 2))]
        if rank_of(key) == 3:  # or they are cached, with their bias
            key, value = key + bias[width : width * 2], value + bias[width * 2 :]
    q, k = _by_head(query, num_heads), _after(past_key, _by_head(key, num_heads))
    v = _after(past_value, _by_head(value, num_heads))
    scores = plus(_scores(q, k, scale), extra)
    if mask is not None:
        scores = scores + _bias(_unpadded(mask, k), scores, mask_filter_value or -10000.0)
    if unidirectional:
        ahead = _distances(q, k, 0 if past_key is None else size_of(past_key, 2))
        is_last = arange(count := size_of(q, 2))[:, None] == count - 1  # which sees every key
        scores = scores + _bias(~(ahead > 0) | is_last, scores)
    return _side_by_side(cast_like(op.Softmax(scores, axis=-1) @ wide(v), query)), k, v


@stands_for("Attention", MS)
def projected_attention(
    x: V,
    weights: V,
    bias: V | None = None,
    mask: V | None = None,
    past: V | None = None,
    extra: V | None = None,
    *,
    num_heads: int = 0,
    qkv_hidden_sizes: Sequence[int] = (),
    scale: float | None = None,
    mask_filter_value: float = -10000.0,
    unidirectional: int = 0,
) -> tuple[V, V | None]:
    joined = plus(x @ weights, bias)
    width = qkv_hidden_sizes[0] if qkv_hidden_sizes else share(size_of(weights, 1), 3)
    y, k, v = multi_head_attention(
        *(joined[:, :, :width], joined[:, :, width : width * 2], joined[:, :, width * 2 :]),
        *(None, mask, extra),
        *(() if past is None else (past[0], past[1])),
        num_heads=num_heads,
        scale=scale,
        mask_filter_value=mask_filter_value,
        unidirectional=unidirectional,
    )
    return y, op.Concat(k[None], v[None], axis=0) if len(set(qkv_hidden_sizes)) < 2 else None


@stands_for("GroupQueryAttention", MS)
def group_query_attention(
    query: V,
    key: V | None,
    value: V | None,
    past_key: V | None,
    past_value: V | None,
    last: V,
    total: V,
    cos: V | None = None,
    sin: V | None = None,
    *,
    num_heads: int = 0,
    kv_num_heads: int = 0,
    scale: float | None = None,
    softcap: float = 0.0,
    local_window_size: int = -1,
    do_rotary: int = 0,
    rotary_interleaved: int = 0,
    smooth_softmax: int = 0,
) -> tuple[V, V, V]:
    """The caches may be longer than their contents. `last` is each row's last place in them."""
    require(smooth_softmax < 1, "we have no other form for its attribute 'smooth_softmax'")
    if key is None or value is None:
        heads, middle = _by_head(query, num_heads + 2 * kv_num_heads), num_heads + kv_num_heads
        q, k, v = heads[:, :num_heads], heads[:, num_heads:middle], heads[:, middle:]
    else:
        q, k = _by_head(query, num_heads), _by_head(key, kv_num_heads)
        v = _by_head(value, kv_num_heads)
    count, total = size_of(q, 2), op.Reshape(cast(total, INT64), [1])
    ends = op.Reshape(cast(last, INT64), [-1, 1]) + 1
    offset = (ends - count) * cast(total != count, INT64)
    if do_rotary and cos is not None and sin is not None:
        at, extent = arange(count) + offset, size_of(cos, 1) * 2
        turns = cos[at][:, None], sin[at][:, None]
        q, k = (_rotated(each, *turns, rotary_interleaved, extent) for each in (q, k))
    stored = 0 if past_key is None else size_of(past_key, 2)
    steps = (places := arange(op.Max(total, stored))) - offset
    picks = op.Where(steps < 0, places, op.Min(steps, count) + stored)

    def cached(past: V | None, new: V) -> V:
        blank = zeros(new, size_of(new, 0), kv_num_heads, 1, size_of(new, 3))
        return pick_for_each(op.Concat(_after(past, new), blank, axis=2), picks, 2)

    k, v = cached(past_key, k), cached(past_value, v)
    ahead = _distances(q, k, offset[:, None, None])
    is_seen = ~(ahead > 0) & (places < ends[:, None, None])
    is_seen = is_seen & (ahead > -local_window_size) if local_window_size >= 0 else is_seen
    scores = op.Where(is_seen, _capped(_scores(q, k, scale), softcap), -math.inf)
    weights = op.Where(is_seen, op.Softmax(scores, axis=-1), 0)
    return _side_by_side(cast_like(weights @ _for_each_head(v, q), query)), k, v
