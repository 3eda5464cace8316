"""Matrix products, recurrent layers, attention, and `ai.onnx.ml`, which a merge may convert."""

import math

from onnxtyped._expr.leaves import const
from onnxtyped._passes.set_opset.move import Move
from onnxtyped._passes.set_opset.registry import down, extended, up, widened
from onnxtyped._passes.written_out.basics import Refusal, V, dtype_of, require
from onnxtyped._passes.written_out.layers import gemm
from onnxtyped._types.size_math import at_most, equal
from onnxtyped._types.sizes import Expr
from onnxtyped.proto import DataType
from onnxtyped_generated.expr import v21 as op

extended("GRU LSTM RNN", 14)
extended("CausalConvWithState LinearAttention", 29)
extended("TreeEnsembleClassifier TreeEnsembleRegressor", 3)
extended("TreeEnsembleClassifier TreeEnsembleRegressor", 5)


@widened("Gemm", 11)
def give_zero_bias(move: Move) -> None:
    if not move.has(2):
        move.give(2, const([0], dtype_of(move[0])))


@widened("Gemm", 29)
def multiply_any_rank(move: Move) -> None:
    if move.fact(0).rank != 2:
        move.write_out(gemm)


def _key_count(move: Move) -> V | None:
    """The number of keys, past ones included, unless the mask is proven to be as wide."""
    count = op.Shape(move[1], start=-2, end=-1)
    count = count + op.Shape(move[4], start=-2, end=-1) if move.has(4) else count
    (keys,), (*_, width) = count._term.fact.values or (None,), move.fact(3).shape or (None,)
    return None if isinstance(keys, int | Expr) and equal(keys, width) else count


@up("Attention", 24)
def broadcast_mask(move: Move) -> None:
    """A mask of width 1 was broadcast along the keys, and would now be padded."""
    width = (move.fact(3).shape or (None,))[-1]
    is_narrow = move.has(3) and (width is None or not at_most(2, width))
    if is_narrow and (count := _key_count(move)) is not None:
        move.give(3, op.Expand(move[3], count))


@up("Attention", 25)
def drop_head_counts(move: Move) -> None:
    """Inputs of rank 4 show their heads, and may no longer come with a count of them."""
    if any(move.fact(index).rank == 4 for index in range(3)):
        move.drop("q_num_heads")
        move.drop("kv_num_heads")


@down("Attention", 24)
@down("Attention", 25)
def pad_mask(move: Move) -> None:
    """Version 24 takes a mask that is shorter than the keys, but not in onnxruntime."""
    is_last = move.next_opset == move.site.target
    if is_last and move.has(3) and (count := _key_count(move)) is not None:
        mask = move[3]
        closed = False if dtype_of(mask) == DataType.BOOL else -math.inf
        move.give(3, op.Pad(mask, [0, count - op.Shape(mask, start=-1)], closed, [-1]))


@up("LabelEncoder", 2)
def classes_to_pairs(move: Move) -> None:
    require(classes := move.pop("classes_strings"), "it has no classes")
    is_encoding = dtype_of(move[0]) == DataType.STRING
    move.set("keys_strings" if is_encoding else "values_strings", classes)
    move.set("values_int64s" if is_encoding else "keys_int64s", range(len(classes)))


@down("LabelEncoder", 2)
def refuse_pairs(move: Move) -> None:
    raise Refusal("it maps only classes to their positions there")


@widened("LabelEncoder", 4)
def require_no_nan_key(move: Move) -> None:
    keys = move.attribute("keys_floats", ())
    require(not any(map(math.isnan, keys)), "a NaN key matches only its own bits there")
