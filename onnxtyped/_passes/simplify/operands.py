"""Replaces computed operands by constants, or by smaller ones, that have the same effect."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from onnxtyped._graph.core import Slot
from onnxtyped._passes.simplify.reader import GraphOp
from onnxtyped._passes.simplify.rules import (
    NO_OP,
    SHAPES,
    rule,
)
from onnxtyped._passes.simplify.sensitivity import sign_of_zero_shows
from onnxtyped._passes.simplify.workspace import Workspace, int64s
from onnxtyped._schema.traits import operators_with
from onnxtyped._semantics.inference.facts import Shape
from onnxtyped._semantics.kernels.evaluation import Array
from onnxtyped._tensors.to_numpy import to_array
from onnxtyped._types.elements import INTEGER_TYPES
from onnxtyped._types.size_math import at_most, equal
from onnxtyped._types.sizes import Size, lower
from onnxtyped.proto import DataType
from onnxtyped_generated.traits import NEUTRAL

_TO_THE_END = 2**63 - 1


def _fixed_bound(bound: Size, length: Size) -> int | None:
    """A number that means the same as `bound`, in a Slice that goes forwards."""
    if isinstance(bound, int):
        return bound
    if at_most(length, bound):
        return _TO_THE_END
    from_end = bound - length
    return from_end if isinstance(from_end, int) and lower(bound) >= 0 else None


@rule(SHAPES, "Slice")
def fix_bounds(work: Workspace, op: GraphOp) -> bool:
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


@rule(NO_OP, *operators_with("broadcasting"))
def skip_expansion(work: Workspace, op: GraphOp) -> bool:
    """An operator that broadcasts need not have an operand expanded to what the others fill."""
    makers = [work.source(slot, "Expand", "ConstantOfShape") for slot in op.inputs]
    if not any(makers) or work.opset < 8 or (made := work.shape(op.output)) is None:
        return False
    # For a scalar, onnxruntime has other formulas: of an integer's power, and of which 0 it picks.
    if op.op_type == "Pow" and work.fact(op.data).dtype in INTEGER_TYPES:
        return False
    if op.op_type not in NEUTRAL and sign_of_zero_shows(work, op.output):
        return False
    shapes = [work.shape(slot) or () for slot in op.inputs]
    present, skipped = Counter(shapes), 0
    for position, maker in enumerate(makers):
        if maker is None:
            continue
        small: Slot | Array = maker.data
        if (shape := work.shape(maker.data) if maker.op_type == "Expand" else ()) is None:
            continue
        if maker.op_type != "Expand":
            fill = np.zeros(1, np.float32) if maker["value"] is None else to_array(maker["value"])
            if fill.size != 1:
                continue
            small = fill.reshape(())
        after = present - Counter([shapes[position]]) + Counter([shape])
        if _broadcast_to(list(after), made):
            present, skipped = after, skipped + work.rewire(op, position, small)
    work.count(NO_OP, max(skipped - 1, 0))
    return skipped > 0
