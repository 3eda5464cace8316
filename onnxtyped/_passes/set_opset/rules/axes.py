"""Axes and indices: negative ones, those that became inputs, and Softmax's."""

from onnxtyped._expr.leaves import const
from onnxtyped._passes.set_opset.move import Move
from onnxtyped._passes.set_opset.registry import as_it_is, down, extended, substitute, up, widened
from onnxtyped._passes.written_out.basics import (
    FLOAT,
    INT64,
    cast,
    cast_like,
    from_front,
    require,
    swapped,
)
from onnxtyped._schema.traits import operators_with
from onnxtyped._semantics.inference.facts import tensor
from onnxtyped_generated.expr import v21 as op

_REDUCTIONS = " ".join(operators_with("reduction") - {"ReduceSum"})

up("Flatten Split", 11)(as_it_is)
extended("ArgMax ArgMin GatherND", 12)
extended("ScatterElements ScatterND", 16)
extended("ScatterElements ScatterND", 18)
extended("ScatterElements ScatterND", 29)


@down("ArgMax ArgMin Compress Concat Flatten Split Hardmax LogSoftmax Softmax", 11)
def count_axis_from_front(move: Move) -> None:
    if (axis := move.get_int("axis")) < 0:
        move.set("axis", from_front(axis, move.rank(0)))


@up("ArgMax ArgMin Compress Concat Hardmax LogSoftmax Softmax", 11)
def require_axis_in_range(move: Move) -> None:
    """The older versions were not checked, and ran on some scalars and empty tensors."""
    count = len(move.node.input) if move.op_type == "Concat" else 1
    ranks = {move.fact(position).rank for position in range(count)} - {None}
    require(len(ranks) < 2, "its inputs differ in rank")
    if ranks and not move.is_reference("axis"):
        from_front(move.get_int("axis"), ranks.pop() or 0)


@up(f"{_REDUCTIONS} ReduceSum Squeeze Unsqueeze", 11)
@up("ReduceMax ReduceMin", 12)
def check_axes(move: Move) -> None:
    """The older versions took an axis of a scalar, and gave negative axes another shape."""
    axes = () if move.is_reference("axes") else move.attribute("axes", ())
    move.site.shapes_may_change |= min(axes, default=0) < 0 and move.next_opset == 11
    if axes and move.has_trait("reduction") and move.fact(0).rank == 0:
        move.drop("axes")


@down(f"{_REDUCTIONS} ReduceSum Squeeze Unsqueeze", 11)
def count_axes_from_front(move: Move) -> None:
    axes = move.attribute("axes", ())
    if any(axis < 0 for axis in axes):
        rank = move.rank(0) + len(axes) * (move.op_type == "Unsqueeze")
        move.set("axes", sorted(from_front(axis, rank) for axis in axes))


@up(_REDUCTIONS, 18)
@up("ReduceSum Squeeze Unsqueeze", 13)
def axes_to_input(move: Move) -> None:
    if (axes := move.attributes.get("axes")) and not axes.ints and move.op_type != "Unsqueeze":
        move.drop("axes")
    move.give(1, move.pop_as_value("axes"))


@down(_REDUCTIONS, 18)
@down("ReduceSum Squeeze Unsqueeze", 13)
def axes_to_attribute(move: Move) -> None:
    axes = move.numbers(1) if (is_given := move.has(1)) else ()
    keeps_all = move.pop("noop_with_empty_axes")
    move.give(1, None)
    if axes:
        move.set("axes", axes)
    elif move.op_type == "Unsqueeze":
        move.replace(move[0])
    elif keeps_all:  # each element by itself, of which some reductions take a square or a logarithm
        move.give(0, op.Unsqueeze(move[0], [0]))
        move.set("axes", [0])
        move.set("keepdims", 1)
        move.then(lambda y: op.Squeeze(y, [0]))
    else:
        require(move.op_type != "Squeeze" or not is_given, "runtimes differ on empty axes")


@up("Hardmax LogSoftmax Softmax", 13)
def softmax_over_flattened(move: Move) -> None:
    if not move.difference(11, 13):
        return
    x, stated = move[0], list(move.node.attribute)
    axis = None if move.is_reference("axis") else move.get_int("axis")
    move.set("axis", -1)
    if not (x.shape and axis == len(x.shape) - 1):
        move.give(0, op.Flatten(x, axis=axis or 0))
        if axis is None:
            move.before[-1][0].attribute = stated
            move.site.made[move.name(0)] = tensor(x._term.fact.dtype, (None, None))
        move.then(lambda flat: op.Reshape(flat, op.Shape(x), allowzero=1))


@down("Hardmax LogSoftmax Softmax", 13)
def softmax_over_last_axis(move: Move) -> None:
    if not move.difference(13, 11):
        return
    axis = move.get_int("axis")
    move.set("axis", -1)
    if axis != -1 and from_front(axis, move.rank(0)) != move.rank(0) - 1:
        move.give(0, swapped(move[0], axis, -1))
        move.then(lambda y: swapped(y, axis, -1))


@up("DFT", 20)
def dft_axis_to_input(move: Move) -> None:
    move.give(2, move.pop_as_value("axis"))


@down("DFT", 20)
def dft_axis_to_attribute(move: Move) -> None:
    axis, rank = move.number(2) if move.has(2) else -2, move.fact(0).rank
    move.set("axis", from_front(axis, rank) if rank else axis)
    move.give(2, None)


def _may_be_negative(move: Move, position: int) -> bool:
    indices = move.fact(position).constant
    return indices is None or min(indices, default=0) < 0


@widened("Gather Scatter", 11)
def count_indices_from_front(move: Move) -> None:
    count_axis_from_front(move)
    if _may_be_negative(move, 1):
        indices = move[1]
        size = cast_like(op.Shape(move[0])[move.get_int("axis")], indices)
        is_negative = (indices if move.site.target > 8 else cast(indices, FLOAT)) < 0
        move.give(1, indices + cast_like(is_negative, indices) * size)


@substitute("Scatter")
def scatter_as_elements(move: Move) -> None:
    require(move.site.target >= 11, "Scatter exists from opset 9 on")
    move.become("ScatterElements", 11)


@widened("OneHot", 11)
def count_classes_from_front(move: Move) -> None:
    if (axis := move.get_int("axis")) < -1:
        move.set("axis", from_front(axis, move.rank(0) + 1))
    if _may_be_negative(move, 0):
        indices, depth = cast(move[0], INT64), op.Reshape(cast(move[1], INT64), const([], INT64))
        indices = op.Where(indices < 0, indices + depth, indices)
        move.give(0, cast_like(op.Where(indices < 0, depth, indices), move[0]))


@up("TopK", 10)
def k_to_input(move: Move) -> None:
    move.give(1, const([move.pop("k")], name="k"))


@down("TopK", 10)
def k_to_attribute(move: Move) -> None:
    move.set("k", move.number(1))
    move.give(1, None)


@widened("TopK", 11)
def always_sorted(move: Move) -> None:
    move.drop("sorted")
    if move.get_int("axis") < -1:
        count_axis_from_front(move)
