"""Replaces computed operands of Expand and Slice by constants that have the same effect."""

from collections.abc import Sequence

import numpy as np

from onnxtyped._passes.simplify.operation import Operation
from onnxtyped._passes.simplify.workspace import Workspace, int64s
from onnxtyped._semantics.inference.facts import Shape
from onnxtyped._tensors.to_numpy import to_array
from onnxtyped._types.size_math import at_most, equal
from onnxtyped._types.sizes import Size, lower
from onnxtyped.proto import DataType

BROADCASTING = (
    *("Add", "And", "Div", "Equal", "Greater", "GreaterOrEqual", "Less", "LessOrEqual"),
    *("Max", "Min", "Mod", "Mul", "Or", "Pow", "Sub", "Sum", "Where", "Xor"),
)
_TO_THE_END = 2**63 - 1


def fix_expansion(work: Workspace, op: Operation) -> bool:
    """A size that the input has already may be asked for as 1."""
    given, made = work.shape(op.data), work.shape(op.output)
    if given is None or made is None or work.stored(op.inputs[1]):
        return False
    padded = (1,) * (len(made) - len(given)) + given
    target = [1 if equal(had, size) else size for had, size in zip(padded, made, strict=True)]
    numbers = [size for size in target if isinstance(size, int)]
    return len(numbers) == len(target) and work.rewire(op, 1, int64s(numbers))


def _fixed_bound(bound: Size, length: Size) -> int | None:
    """A number that means the same as `bound`, in a Slice that goes forwards."""
    if isinstance(bound, int):
        return bound
    if at_most(length, bound):
        return _TO_THE_END
    from_end = bound - length
    return from_end if isinstance(from_end, int) and lower(bound) >= 0 else None


def fix_bounds(work: Workspace, op: Operation) -> bool:
    given, steps = work.shape(op.data), work.ints(op, "steps", [1])
    if given is None or steps is None or min(steps, default=0) < 1:
        return False
    for position, slot in enumerate(op.inputs[1:3], 1):
        bounds = work.sizes(slot)
        if bounds is None or work.stored(slot) or work.fact(slot).dtype != DataType.INT64:
            continue
        axes = work.ints(op, "axes", list(range(len(bounds))))
        if (
            axes is None
            or len(axes) != len(bounds)
            or not all(-len(given) <= a < len(given) for a in axes)
        ):
            return False
        fixed = [_fixed_bound(bound, given[axis]) for bound, axis in zip(bounds, axes, strict=True)]
        if None not in fixed:
            return work.rewire(op, position, int64s(n for n in fixed if n is not None))
    return False


def _broadcast_to(shapes: Sequence[Shape], made: Shape) -> bool:
    """Whether shapes that are known to fit into `made` fill it."""
    if max(map(len, shapes)) != len(made):
        return False
    return all(
        size == 1 or any(len(shape) >= back and equal(shape[-back], size) for shape in shapes)
        for back, size in enumerate(reversed(made), 1)
    )


def skip_expansion(work: Workspace, op: Operation) -> bool:
    """An operator that broadcasts need not have an operand expanded to what the others fill."""
    makers = [work.source(slot, "Expand", "ConstantOfShape") for slot in op.inputs]
    if not any(makers) or work.opset < 8 or (made := work.shape(op.output)) is None:
        return False
    for position, maker in enumerate(makers):
        if maker is None:
            continue
        small = work.shape(maker.data) if maker.op_type == "Expand" else ()
        others = (work.shape(slot) for at, slot in enumerate(op.inputs) if at != position)
        if small is None or not _broadcast_to([small, *(each or () for each in others)], made):
            continue
        if maker.op_type == "Expand":
            return work.rewire(op, position, maker.data)
        fill = np.zeros(1, np.float32) if maker["value"] is None else to_array(maker["value"])
        return fill.size == 1 and work.rewire(op, position, fill.reshape(()))
    return False
