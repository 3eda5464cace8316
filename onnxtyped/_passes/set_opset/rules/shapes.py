"""Reshaping, slicing, splitting and padding."""

from onnxtyped._expr.leaves import const
from onnxtyped._passes.set_opset.move import Move
from onnxtyped._passes.set_opset.registry import down, extended, substitute, up, widened
from onnxtyped._passes.set_opset.rules.elementwise import float_attribute, is_float32
from onnxtyped._passes.written_out.basics import (
    FLOAT,
    INT64,
    V,
    cast,
    dtype_of,
    from_front,
    require,
)
from onnxtyped._passes.written_out.shapes import reshape, split
from onnxtyped._types.size_math import at_most, equal
from onnxtyped._types.sizes import Expr
from onnxtyped.proto import AttributeType
from onnxtyped_generated.expr import v21 as op

extended("Pad", 19)


@widened("Reshape", 14)
def keep_literal_zeros(move: Move) -> None:
    """A 0 there means the input's size on that axis."""
    if not move.pop("allowzero"):
        return
    sizes, wanted = move.fact(0).shape or (), move.fact(1).values
    wanted = (None, None) if wanted is None else wanted
    risky = [
        axis
        for axis, size in enumerate(wanted)
        if not isinstance(size, int | Expr)
        or not (at_most(1, size) or size == -1 or (axis < len(sizes) and equal(size, sizes[axis])))
    ]
    others = [size for size in wanted if isinstance(size, int) and size > 0]
    if len(risky) == 1 == len(wanted) - len(others):
        move.give(1, const([*others[: risky[0]], -1, *others[risky[0] :]], name="shape"))
    elif risky:
        move.write_out(reshape)


@widened("Shape", 15)
def slice_afterwards(move: Move) -> None:
    start, end = move.pop("start"), move.pop("end")
    if start or end is not None:
        move.then(lambda whole: whole[start:end])


@up("Slice", 10)
def bounds_to_inputs(move: Move) -> None:
    move.give(1, *map(move.pop_as_value, ("starts", "ends", "axes")))


@down("Slice", 10)
def bounds_to_attributes(move: Move) -> None:
    require(not move.has(4) or set(move.numbers(4)) <= {1}, "it has no steps there")
    for position, name in enumerate(("starts", "ends", "axes"), 1):
        if move.has(position):
            move.set(name, move.numbers(position), AttributeType.INTS)
    move.node.input = move.node.input[:1]


@widened("Slice", 11)
def count_sliced_axes_from_front(move: Move) -> None:
    if move.has(3) and min(axes := move.numbers(3), default=0) < 0:
        move.give(3, const([from_front(axis, move.rank(0)) for axis in axes], move.fact(3).dtype))


@substitute("DynamicSlice")
def dynamic_slice(move: Move) -> None:
    move.become("Slice", 10)


@up("Split", 13)
def split_to_input(move: Move) -> None:
    if (sizes := move.attributes.get("split")) and not sizes.ints:
        move.drop("split")
    move.give(1, move.pop_as_value("split"))


@down("Split", 13)
def split_to_attribute(move: Move) -> None:
    if move.has(1) and move.fact(1).constant is None:
        axis, count = move.get_int("axis"), len(move.node.output)
        return move.replace(*split(move[0], move[1], axis=axis, count=count))
    if move.has(1):
        move.set("split", move.numbers(1), AttributeType.INTS)
    move.give(1, None)


@up("Split", 18)
def state_count(move: Move) -> None:
    if not move.has(1):
        move.set("num_outputs", len(move.node.output))


@down("Split", 18)
def state_uneven_sizes(move: Move) -> None:
    move.drop("num_outputs")
    if move.has(1):
        return
    count, axis, shape = len(move.node.output), move.get_int("axis"), move.fact(0).shape
    size = shape[from_front(axis, len(shape))] if shape else None
    if size is None or not equal(size % count, 0):
        whole = const([size]) if isinstance(size, int) else op.Shape(move[0])[[axis]]
        each = (whole + (count - 1)) / count
        sizes = op.Concat(*[each] * (count - 1), whole - each * (count - 1), axis=0)
        move.give(1, folded(sizes))


def folded(value: V) -> V:
    numbers = value._term.fact.constant
    return value if numbers is None else const(numbers, dtype_of(value))


@up("Pad", 11)
def pads_to_inputs(move: Move) -> None:
    if not move.is_reference("value") and repr(move.attribute("value")) == "0.0":
        move.drop("value")
    value = float_attribute(move, "value") if "value" in move.attributes else None
    move.give(1, move.pop_as_value("pads"), value)


@down("Pad", 11)
def pads_to_attributes(move: Move) -> None:
    move.set("pads", move.numbers(1), AttributeType.INTS)
    if move.has(2) and move.get_text("mode") == "constant":
        require(is_float32(value := move.number(2)), f"'value' is a FLOAT there, unlike {value}")
        move.set("value", float(value))
    move.node.input = move.node.input[:1]


@widened("Pad", 18)
def pad_all_axes(move: Move) -> None:
    if move.has(3):
        axes = [from_front(axis, move.rank(0)) for axis in move.numbers(3)]
        picks = [
            side * len(axes) + axes.index(axis) if axis in axes else 2 * len(axes)
            for side in (0, 1)
            for axis in range(move.rank(0))
        ]
        move.give(1, folded(op.Concat(move[1], [0], axis=0)[picks]))
        move.give(3, None)


@substitute("ConstantFill")
def constant_fill(move: Move) -> None:
    if not move.has(0):
        shape: V = const(move.attribute("shape", ()), INT64)
    else:
        shape = cast(move[0], INT64) if move.attribute("input_as_shape") else op.Shape(move[0])
    if extra := move.attribute("extra_shape"):
        shape = op.Concat(shape, extra, axis=0)
    value = cast(const(move.attribute("value", 0.0)), move.get_dtype("dtype", FLOAT))
    move.replace(op.Expand(value, shape))
