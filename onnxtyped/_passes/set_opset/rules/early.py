"""Nodes of the opsets below 7."""

from onnxtyped._passes.set_opset.move import Move
from onnxtyped._passes.set_opset.site import OLDEST_OPSET
from onnxtyped._passes.written_out.basics import from_front, require
from onnxtyped_generated.expr import v21 as op


def modernize(move: Move) -> None:
    """Makes it a node of opset 7."""
    move.drop("consumed_inputs")
    axis = None
    if "is_test" in move.signature.attributes:
        require(move.pop("is_test") and not move.is_read(1), "it trains")
        move.node.output = move.node.output[:1]
    elif "broadcast" in move.signature.attributes:
        stated = move.pop("axis")
        axis = stated if move.pop("broadcast") else None
    elif move.op_type == "PRelu":
        axis = 1 if move.rank(1) == 1 < move.rank(0) else None
    else:
        require(move.op_type == "Reshape" and "shape" in move.attributes, "it has no newer form")
        move.give(1, move.pop_as_value("shape"))
    if axis is not None:  # at which the second input begins
        end = move.rank(0) - from_front(axis, move.rank(0))
        later = list(range(move.rank(1), end))
        move.give(1, op.Unsqueeze(move[1], later) if later else move[1])
    move.become(move.op_type, OLDEST_OPSET)
