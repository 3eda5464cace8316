"""Normalizations, reductions and losses."""

import math
from collections.abc import Callable, Sequence

from onnxtyped._expr.leaves import const
from onnxtyped._passes.written_out.basics import (
    DOUBLE,
    FLOAT,
    INT64,
    MS,
    V,
    arange,
    cast,
    cast_like,
    dtype_of,
    plus,
    rank_of,
    require,
    size_of,
    stands_for,
    swapped,
    wide,
    zeros,
)
from onnxtyped._types.elements import INTEGER_TYPES
from onnxtyped.proto import DataType
from onnxtyped_generated.expr import v21 as op


def moments(x: V, axes: Sequence[int] | None) -> tuple[V, V, V]:
    """The mean, `x` without it, and the variance."""
    centred = x - (mean := op.ReduceMean(x, axes))
    return mean, centred, op.ReduceMean(centred * centred, axes)


def _stashed(x: V, stash_type: int) -> V:
    """Squares leave a half type's range early, so none is used even where `stash_type` asks."""
    return cast(x, DOUBLE if DOUBLE in (stash_type, dtype_of(x)) else FLOAT)


def _axes_from(x: V, axis: int) -> list[int]:
    return list(range(axis, 0 if axis < 0 else rank_of(x)))


@stands_for("LayerNormalization")
def layer_normalization(
    x: V,
    scale: V,
    bias: V | None = None,
    *,
    axis: int = -1,
    epsilon: float = 1e-5,
    stash_type: int = FLOAT,
) -> tuple[V, V, V]:
    mean, centred, variance = moments(_stashed(x, stash_type), _axes_from(x, axis))
    deviation, stash = op.Sqrt(variance + epsilon), DataType(stash_type)
    y = plus(cast_like(centred / deviation, x) * scale, bias)
    return y, cast(mean, stash), cast(op.Reciprocal(deviation), stash)


@stands_for("RMSNormalization SimplifiedLayerNormalization")
def rms_normalization(
    x: V, scale: V, *, axis: int = -1, epsilon: float = 1e-5, stash_type: int = FLOAT
) -> tuple[V, V]:
    y = _stashed(x, stash_type)
    root = op.Sqrt(op.ReduceMean(y * y, _axes_from(x, axis)) + epsilon)
    return cast_like(y / root, scale) * scale, cast(op.Reciprocal(root), DataType(stash_type))


def _normalized(total: V, gamma: V, beta: V | None, epsilon: float) -> V:
    bias = None if beta is None else wide(beta)
    return cast_like(op.LayerNormalization(total, wide(gamma), bias, epsilon=epsilon)[0], gamma)


@stands_for("SkipLayerNormalization", MS)
def skip_layer_normalization(
    x: V, skip: V, gamma: V, beta: V | None = None, bias: V | None = None, *, epsilon: float = 0.0
) -> tuple[V, None, None, V]:
    total = plus(wide(x), skip, bias)
    return _normalized(total, gamma, beta, epsilon), None, None, cast_like(total, x)


@stands_for("SkipSimplifiedLayerNormalization", MS)
def skip_rms_normalization(
    x: V, skip: V, gamma: V, bias: V | None = None, *, epsilon: float = 0.0
) -> tuple[V, None, None, V]:
    total = plus(wide(x), skip, bias)
    y, _ = rms_normalization(total, wide(gamma), epsilon=epsilon)
    return cast_like(y, x), None, None, cast_like(total, x)


@stands_for("EmbedLayerNormalization", MS)
def embed_layer_normalization(
    ids: V,
    segment_ids: V | None,
    words: V,
    positions: V,
    segments: V | None,
    gamma: V,
    beta: V,
    mask: V | None = None,
    position_ids: V | None = None,
    *,
    epsilon: float = 0.0,
    mask_index_type: int = 1,
) -> tuple[V, V, V]:
    places = arange(size_of(ids, 1)) if position_ids is None else position_ids
    kinds = None if segments is None or segment_ids is None else segments[segment_ids]
    total = plus(wide(words[ids]), positions[places], kinds)
    lengths = zeros(ids, size_of(ids, 0))
    if mask is not None:
        lengths = op.ReduceSum(cast_like(mask == 1, mask), [1], keepdims=0)
    return _normalized(total, gamma, beta, epsilon), lengths, cast_like(total, words)


@stands_for("GroupNormalization")
def group_normalization(
    x: V, scale: V, bias: V, *, num_groups: int = 0, epsilon: float = 1e-5, stash_type: int = FLOAT
) -> V:
    """`scale` and `bias` may have an entry for each group, or for each channel."""
    require(num_groups > 0, "it has no groups")
    shape, area = op.Shape(x), op.Shape(op.Flatten(x, axis=2))[1:]
    grouped = op.Reshape(x, [shape[:1], num_groups, shape[1:2] / num_groups, area], allowzero=1)
    _, centred, variance = moments(_stashed(grouped, stash_type), [2, 3])
    y = cast_like(centred / op.Sqrt(variance + epsilon), x)
    y = y * op.Reshape(scale, [num_groups, -1, 1]) + op.Reshape(bias, [num_groups, -1, 1])
    return op.Reshape(y, shape, allowzero=1)


@stands_for("MeanVarianceNormalization")
def mean_variance_normalization(
    x: V, *, axes: Sequence[int] = (0, 2, 3), epsilon: float = 1e-9
) -> V:
    _, centred, variance = moments(_stashed(x, FLOAT), list(axes) or None)
    return cast_like(centred / (op.Sqrt(variance) + epsilon), x)


@stands_for("ImageScaler")
def image_scaler(x: V, *, scale: float = 1.0, bias: Sequence[float] = (0.0,)) -> V:
    return x * scale + op.Reshape(const(bias, dtype_of(x)), [-1, 1, 1])


def _exponentials(x: V, axis: int, version: int) -> tuple[V, V, V]:
    """`x` less its maximum, Exp of that, and the sum."""
    axes = [axis] if version >= 13 else _axes_from(x, axis)
    powers = op.Exp(shifted := wide(x) - wide(op.ReduceMax(x, axes)))
    return shifted, powers, op.ReduceSum(powers, axes)


@stands_for("Softmax")
def softmax(x: V, *, axis: int = -1, version: int = 13) -> V:
    _, powers, total = _exponentials(x, axis, version)
    return cast_like(powers / total, x)


@stands_for("LogSoftmax")
def log_softmax(x: V, *, axis: int = -1, version: int = 13) -> V:
    shifted, _, total = _exponentials(x, axis, version)
    return cast_like(shifted - op.Log(total), x)


def _reduction(formula: Callable[[V, Callable[..., V]], V], *, rounds: bool) -> Callable[..., V]:
    """`formula` gets the input, and a function that reduces, by default to the sum."""

    def written(
        x: V,
        given: V | None = None,
        *,
        axes: Sequence[int] | None = None,
        keepdims: int = 1,
        noop_with_empty_axes: int = 0,
    ) -> V:
        def over(y: V, how: Callable[..., V] = op.ReduceSum, keep: int = keepdims) -> V:
            chosen = axes or None if given is None else given
            return how(y, chosen, keepdims=keep, noop_with_empty_axes=noop_with_empty_axes)

        require(not (rounds and dtype_of(x) in INTEGER_TYPES), "runtimes round it differently")
        return cast_like(formula(wide(x), over), x)

    return written


def _log_sum_exp(x: V, over: Callable[..., V]) -> V:
    peaks = (over(x, op.ReduceMax, *keep) for keep in ((), (1,)))
    peak, kept = (op.Where(abs(each) < math.inf, each, 0) for each in peaks)
    return op.Log(over(op.Exp(x - kept))) + peak


stands_for("ReduceL1")(_reduction(lambda x, over: over(abs(x)), rounds=False))
stands_for("ReduceL2")(_reduction(lambda x, over: op.Sqrt(over(x * x)), rounds=True))
stands_for("ReduceLogSum")(_reduction(lambda x, over: op.Log(over(x)), rounds=True))
stands_for("ReduceLogSumExp")(_reduction(_log_sum_exp, rounds=True))
stands_for("ReduceSumSquare")(_reduction(lambda x, over: over(x * x), rounds=False))


@stands_for("NegativeLogLikelihoodLoss")
def likelihood_loss(
    x: V,
    target: V,
    weights: V | None = None,
    *,
    reduction: str = "mean",
    ignore_index: int | None = None,
) -> V:
    labels = cast(target, INT64)
    counts = labels == labels if ignore_index is None else labels != ignore_index
    labels = labels * cast(counts, INT64)
    picked = op.Squeeze(op.GatherElements(wide(x), labels[:, None], axis=1), [1])
    shares = cast_like(counts, picked) * (1 if weights is None else wide(weights)[labels])
    loss = op.Where(counts, -picked * shares, 0)
    if reduction != "none":
        loss = op.ReduceSum(loss, keepdims=0)
    return cast_like(loss / op.ReduceSum(shares, keepdims=0) if reduction == "mean" else loss, x)


@stands_for("SoftmaxCrossEntropyLoss")
def cross_entropy_loss(
    x: V,
    target: V,
    weights: V | None = None,
    *,
    reduction: str = "mean",
    ignore_index: int | None = None,
) -> tuple[V, V]:
    logs = swapped(op.LogSoftmax(swapped(wide(x), 1, -1), axis=-1), 1, -1)
    loss = likelihood_loss(logs, target, weights, reduction=reduction, ignore_index=ignore_index)
    return cast_like(loss, x), cast_like(logs, x)
