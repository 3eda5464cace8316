"""The normalizations."""

import math
from functools import partial

from onnxtyped._expr.leaves import const
from onnxtyped._passes.set_opset.move import Move
from onnxtyped._passes.set_opset.registry import (
    as_it_is,
    down,
    extended,
    finish,
    substitute,
    up,
    written_as,
)
from onnxtyped._passes.set_opset.rules.shapes import folded
from onnxtyped._passes.written_out.basics import DOUBLE, cast_like, require, wide
from onnxtyped._passes.written_out.normalization import (
    group_normalization,
    mean_variance_normalization,
    moments,
)
from onnxtyped.proto import AttributeType
from onnxtyped_generated.expr import v21 as op

extended("LayerNormalization", 17)  # before that it is onnxruntime's own
up("MeanVarianceNormalization", 29)(as_it_is)
down("BatchNormalization", 9)(as_it_is)
down("GroupNormalization", 21)(written_as(group_normalization))


@finish("MeanVarianceNormalization")
def state_axes(move: Move) -> None:
    """From opset 13 on, onnx's checker needs them. onnxruntime skips those that the input lacks."""
    if not move.is_reference("axes") and not 9 <= move.site.target < 13:
        axes, rank = move.attribute("axes"), move.fact(0).rank
        kept = [axis for axis in axes if rank is None or -rank <= axis < rank]
        require(kept or not axes, "its input has none of its axes")
        move.set("axes", kept, AttributeType.INTS)


@down("MeanVarianceNormalization", 29)
def keep_epsilon(move: Move) -> None:
    is_usual = math.isclose(move.attribute("epsilon"), 1e-9, rel_tol=1e-7)
    if not (is_usual and move.attribute("axes")):
        move.write_out(mean_variance_normalization)
    move.drop("epsilon")


@substitute("MeanVarianceNormalization")
def early_mean_variance_normalization(move: Move) -> None:
    if "axes" in move.signature.attributes:
        state_axes(move)
        return move.write_out(mean_variance_normalization)
    x, axes = move[0], [0, 1, 2, 3] if move.attribute("across_channels") else [0, 2, 3]
    if move.attribute("normalize_variance", 1):
        return move.replace(op.MeanVarianceNormalization(x, axes=axes))
    move.replace(x - op.ReduceMean(x, axes))


@up("BatchNormalization", 9)
def flatten_if_not_spatial(move: Move) -> None:
    if move.pop("spatial"):
        return
    x, scale = move[0], move[1]
    move.give(0, op.Flatten(x), *(op.Reshape(move[each], [-1]) for each in range(1, 5)))
    for position in [position for position, name in enumerate(move.node.output) if name]:
        shape = op.Shape(scale if position else x)
        move.then(partial(op.Reshape, shape=shape, allowzero=1), position)


def _with_outputs(move: Move, count: int) -> None:
    move.node.output = [move.output(i) or move.fresh("unused") for i in range(count)]


@up("BatchNormalization", 14)
def state_training(move: Move) -> None:
    """The saved statistics are gone there. onnxruntime's `saved_var` is the inverse deviation."""
    if not any(move.node.output[1:]):
        return
    for position in filter(move.is_read, (3, 4)):
        axes = [0, *range(2, move.rank(0))]
        mean, _, variance = moments(wide(move[0]), axes)
        inverse = op.Reciprocal(op.Sqrt(variance + move.attribute("epsilon")))
        saved = op.Reshape(mean if position == 3 else inverse, [-1])
        move.define(position, cast_like(saved, move[0]))
    move.set("training_mode", 1)
    _with_outputs(move, 3)


@down("BatchNormalization", 14)
def train_by_outputs(move: Move) -> None:
    _with_outputs(move, 5 if move.pop("training_mode") else 1)


@up("GroupNormalization", 21)
def repeat_for_each_channel(move: Move) -> None:
    require((groups := move.get_int("num_groups")) > 0, "it has no groups")
    rows = folded(op.Concat(const([groups]), op.Shape(move[0], start=1, end=2) / groups, axis=0))
    columns = (op.Reshape(move[position], [-1, 1]) for position in (1, 2))
    move.give(1, *(op.Reshape(op.Expand(column, rows), [-1]) for column in columns))
    if move.has_type(DOUBLE):
        move.set("stash_type", DOUBLE)
