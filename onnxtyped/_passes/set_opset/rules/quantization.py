"""QuantizeLinear and DequantizeLinear."""

from onnxtyped._expr.leaves import const
from onnxtyped._passes.set_opset.move import Move
from onnxtyped._passes.set_opset.registry import extended, up, widened
from onnxtyped._passes.written_out.basics import FLOAT, cast, dtype_of, require
from onnxtyped.proto import DataType
from onnxtyped_generated.expr import v21 as op

extended("DequantizeLinear", 21)


@widened("DequantizeLinear QuantizeLinear", 13)
def require_one_scale(move: Move) -> None:
    require(move[1].shape == (1,) * move.rank(1), "it has one scale for all axes there")
    move.drop("axis")


@up("QuantizeLinear", 19)
def integers_as_floats(move: Move) -> None:
    """Until opset 23, the input must now have the type of the scale."""
    if move.site.target < 23 and move.has_type(DataType.INT32):
        move.give(0, cast(move[0], FLOAT))


@widened("QuantizeLinear", 21)
def type_by_zero_point(move: Move) -> None:
    dtype = move.get_dtype("output_dtype", DataType.UINT8)
    move.drop("output_dtype")
    if dtype != DataType.UINT8 and not move.has(2):
        zero = const(0, dtype, name="zero")
        move.give(2, zero if move.fact(1).shape == () else op.Expand(zero, op.Shape(move[1])))


@widened("DequantizeLinear QuantizeLinear", 23)
def require_type_of_scale(move: Move) -> None:
    dtype = move.pop("precision" if move.op_type == "QuantizeLinear" else "output_dtype")
    require(not dtype or dtype == dtype_of(move[1]), "it computes in its scale's type there")
