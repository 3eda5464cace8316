"""Reshaping, slicing, splitting and padding."""

from onnxtyped._passes.set_opset.registry import down, extended, up, widened
from onnxtyped._passes.set_opset.step import Step
from onnxtyped._types.size_math import at_most, equal
from onnxtyped._types.sizes import Expr
from onnxtyped.proto import AttributeType

_END = 2**63 - 1

extended("Pad", 19)


@widened("Reshape", 14)
def require_no_literal_zero(step: Step) -> None:
    if not step.pop("allowzero"):
        return
    sizes = step.fact(0).shape or ()
    for axis, size in enumerate(step.fact(1).values or (None,)):
        is_safe = isinstance(size, int | Expr) and (
            at_most(1, size) or size == -1 or (axis < len(sizes) and equal(size, sizes[axis]))
        )
        step.require_proof(is_safe, "a size may be 0, which there means the input's size")


@widened("Shape", 15)
def slice_afterwards(step: Step) -> None:
    start, end = step.pop("start"), step.pop("end", _END)
    if (start, end) != (0, _END):
        whole, final = step.divert()
        step.add("Slice", whole, step.constant([start]), step.constant([end]), output=final)


@up("Slice", 10)
def bounds_to_inputs(step: Step) -> None:
    for position, name in enumerate(("starts", "ends", "axes"), 1):
        step.set_input(position, step.pop_as_value(name))


@down("Slice", 10)
def bounds_to_attributes(step: Step) -> None:
    step.require(not step.has(4) or set(step.ints(4)) <= {1}, "it has no steps there")
    for position, name in enumerate(("starts", "ends", "axes"), 1):
        if step.has(position):
            step.set(name, step.ints(position), AttributeType.INTS)
    step.node.input = step.node.input[:1]


@widened("Slice", 11)
def count_sliced_axes_from_front(step: Step) -> None:
    if step.has(3) and min(axes := step.ints(3), default=0) < 0:
        rank = len(step.shape(0))
        step.set_input(3, step.constant_like([step.axis(axis, rank) for axis in axes], 3))


@up("Split", 13)
def split_to_input(step: Step) -> None:
    sizes = step.attribute("split")
    if sizes and not sizes.ref_attr_name and not sizes.ints:
        step.drop("split")
    step.set_input(1, step.pop_as_value("split"))


@down("Split", 13)
def split_to_attribute(step: Step) -> None:
    if step.has(1):
        step.set("split", step.ints(1), AttributeType.INTS)
    step.set_input(1, "")


@up("Split", 18)
def state_count(step: Step) -> None:
    if not step.has(1):
        step.set("num_outputs", len(step.node.output))


@down("Split", 18)
def state_uneven_sizes(step: Step) -> None:
    step.drop("num_outputs")
    if step.has(1):
        return
    count, axis, shape = len(step.node.output), step.get("axis"), step.fact(0).shape
    size = shape[step.axis(axis, len(shape))] if shape else None
    if size is not None and equal(size % count, 0):
        return
    if isinstance(size, int):
        part = -(-size // count)
        step.set_input(1, step.constant([*[part] * (count - 1), size - part * (count - 1)]))
        return
    whole = step.add("Gather", step.add("Shape", step.input(0)), step.constant([axis]))
    each = step.add("Div", step.add("Add", whole, step.constant(count - 1)), step.constant(count))
    last = step.add("Sub", whole, step.add("Mul", each, step.constant(count - 1)))
    step.set_input(1, step.add("Concat", *[each] * (count - 1), last, axis=0))


@up("Pad", 11)
def pads_to_inputs(step: Step) -> None:
    step.set_input(1, step.pop_as_value("pads"))
    value = step.attribute("value")
    if value and value.ref_attr_name:
        step.set_input(2, step.cast_like(step.pop_as_value("value")))
    elif number := step.pop("value"):
        step.set_input(2, step.constant_like(number))


@down("Pad", 11)
def pads_to_attributes(step: Step) -> None:
    step.set("pads", step.ints(1), AttributeType.INTS)
    if step.has(2):
        step.set_float("value", step.number(2))
    step.node.input = step.node.input[:1]


@widened("Pad", 18)
def pad_all_axes(step: Step) -> None:
    if not step.has(3):
        return
    rank = len(step.shape(0))
    axes = [step.axis(axis, rank) for axis in step.ints(3)]
    picks = [
        side * len(axes) + axes.index(axis) if axis in axes else 2 * len(axes)
        for side in (0, 1)
        for axis in range(rank)
    ]
    if (pads := step.fact(1).constant) and len(pads) == 2 * len(axes):
        step.set_input(1, step.constant([(*pads, 0)[pick] for pick in picks], label="pads"))
    else:
        with_zero = step.add("Concat", step.input(1), step.constant([0]), axis=0)
        step.set_input(1, step.add("Gather", with_zero, step.constant(picks)))
    step.set_input(3, "")
