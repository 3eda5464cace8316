"""Joins two nodes in a row into one."""

import numpy as np

from onnxtyped._graph.core import Slot
from onnxtyped._passes.simplify.reader import GraphOp
from onnxtyped._passes.simplify.rules import (
    CHAIN,
    PAIR,
    rule,
)
from onnxtyped._passes.simplify.sensitivity import sign_of_zero_shows
from onnxtyped._passes.simplify.workspace import Workspace, int64s
from onnxtyped._schema.traits import operators_with
from onnxtyped._semantics.kernels.numbers import is_native
from onnxtyped._types.elements import ELEMENTS, as_data_type
from onnxtyped.proto import DataType

_MOST_PARTS = 64
"""A longer Concat is not taken in again, which would be quadratic along a chain."""


@rule(PAIR, *operators_with("idempotent", "self_inverse"))
def apply_once(work: Workspace, op: GraphOp) -> bool:
    """An operator applied twice does nothing, or nothing more."""
    inner = work.source(op.data, op.op_type)
    if inner is None:
        return False
    return work.bypass(op, inner.data if op.has_trait("self_inverse") else op.data)


def permutation(work: Workspace, op: GraphOp) -> list[int] | None:
    rank = work.fact(op.data).rank
    order = op["perm"] if op["perm"] is not None or rank is None else range(rank)[::-1]
    return list(order) if order is not None and sorted(order) == list(range(len(order))) else None


@rule(CHAIN, "Transpose")
def join_transposes(work: Workspace, op: GraphOp) -> bool:
    inner = work.source(op.data, "Transpose")
    first, second = inner and permutation(work, inner), permutation(work, op)
    if not (inner and first and second) or len(first) != len(second):
        return False
    order = [first[axis] for axis in second]
    if order == sorted(order):
        return work.bypass(op, inner.data)
    return work.become(op, "Transpose", inner.data, perm=order)


def _native(dtype: DataType) -> np.dtype[np.generic] | None:
    element = ELEMENTS.get(dtype)
    found = np.dtype(element.numpy_name) if element and element.in_numpy else None
    return found if found is not None and is_native(found) else None


def _is_exact(source: np.dtype[np.generic], target: np.dtype[np.generic]) -> bool:
    """numpy calls int64 to float64 safe, though it rounds."""
    rounds = source.kind in "iu" and target.kind == "f" and source.itemsize >= target.itemsize
    return bool(np.can_cast(source, target, "safe")) and not rounds


@rule(CHAIN, "Cast")
def join_casts(work: Workspace, op: GraphOp) -> bool:
    """Only if the first loses nothing: float32 to float16 and back is not the identity."""
    inner = work.source(op.data, "Cast")
    if inner is None or op.version < 6:
        return False
    types = work.fact(inner.data).dtype, as_data_type(inner["to"]), as_data_type(op["to"])
    source, middle, target = map(_native, types)
    if source is None or middle is None or target is None or not _is_exact(source, middle):
        return False
    if source == target:
        return work.bypass(op, inner.data)
    # Out of range, an integer wraps and a float does not.
    if source.kind in "iu" and middle.kind == "f" and target.kind in "iu":
        return False
    return work.rewire(op, 0, inner.data)


@rule(CHAIN, "CastLike")
def settle_cast(work: Workspace, op: GraphOp) -> bool:
    """A CastLike whose type is known, so that it no longer needs its second input."""
    dtype = work.fact(op.inputs[1]).dtype
    return _native(dtype) is not None and work.become(op, "Cast", op.data, to=int(dtype))


def _ranges(work: Workspace, op: GraphOp) -> dict[int, tuple[int, int, int]] | None:
    """A constant Slice's start, end and step for each axis."""
    starts, ends, rank = work.ints(op, "starts"), work.ints(op, "ends"), work.fact(op.data).rank
    if starts is None or ends is None or not rank:
        return None
    axes = work.ints(op, "axes", list(range(len(starts))))
    steps = work.ints(op, "steps", [1] * len(starts))
    if axes is None or steps is None or not len(starts) == len(ends) == len(axes) == len(steps):
        return None
    return {axis % rank: (starts[i], ends[i], steps[i]) for i, axis in enumerate(axes)}


@rule(CHAIN, "Slice")
def join_slices(work: Workspace, op: GraphOp) -> bool:
    inner = work.sole_source(op.data, "Slice")
    first, second = inner and _ranges(work, inner), inner and _ranges(work, op)
    if not (inner and first and second) or first.keys() & second.keys():
        return False
    axes = sorted(both := first | second)
    starts, ends, steps = zip(*(both[axis] for axis in axes), strict=True)
    if op.version < 10:
        return work.become(op, "Slice", inner.data, starts=starts, ends=ends, axes=axes)
    return work.become(op, "Slice", inner.data, *map(int64s, (starts, ends, axes, steps)))


@rule(CHAIN, "Concat")
def join_concats(work: Workspace, op: GraphOp) -> bool:
    """Takes in the parts of a Concat along the same axis, and leaves out empty parts."""
    axis, rank = op["axis"], work.fact(op.output).rank
    if axis is None:
        return False
    spellings = {axis, axis % rank, axis % rank - rank} if rank else {axis}
    parts: list[Slot] = []
    for slot in op.inputs:
        inner, shape = work.sole_source(slot, "Concat"), work.shape(slot)
        if inner and inner["axis"] in spellings and len(inner.inputs) < _MOST_PARTS:
            parts += inner.inputs
        elif not (shape and -len(shape) <= axis < len(shape) and shape[axis] == 0):
            parts.append(slot)
    return bool(parts) and parts != op.inputs and work.become(op, "Concat", *parts, axis=axis)


@rule(CHAIN, "Where")
def swap_choices(work: Workspace, op: GraphOp) -> bool:
    """A Where on a Not."""
    condition, then, otherwise = op.inputs
    inner = work.sole_source(condition, "Not")
    if inner is None or sign_of_zero_shows(work, op.output):
        return False
    return work.become(op, "Where", inner.data, otherwise, then)


@rule(CHAIN, "Add", "Sub")
def take_in_sign(work: Workspace, op: GraphOp) -> bool:
    """An Add or a Sub of a Neg."""
    is_sum = op.op_type == "Add"
    for kept, negated in (op.inputs, op.inputs[::-1]) if is_sum else (op.inputs,):
        if op.version >= 7 and (inner := work.sole_source(negated, "Neg")):
            return work.become(op, "Sub" if is_sum else "Add", kept, inner.data)
    return False


@rule(CHAIN, "SequenceAt")
def pick_item(work: Workspace, op: GraphOp) -> bool:
    """An item of a sequence that was made from single values."""
    maker, index = work.source(op.data, "SequenceConstruct"), work.small(op.inputs[1])
    if maker is None or index is None or index.size != 1:
        return False
    items, position = maker.entry.inputs, int(index.item())
    return -len(items) <= position < len(items) and work.bypass(op, op.need(items[position]))


@rule(CHAIN, "SequenceAt")
def pick_part(work: Workspace, op: GraphOp) -> bool:
    """An item of a sequence that was cut from a tensor."""
    maker, index = work.source(op.data, "SplitToSequence"), work.small(op.inputs[1])
    if maker is None or index is None or index.size != 1 or (position := int(index.item())) < 0:
        return False
    split = maker.port("split")
    if split is None and not maker["keepdims"]:
        # Of each block of strings, onnxruntime's Gather copies only the first.
        if work.fact(maker.data).dtype in (DataType.STRING, DataType.UNDEFINED):
            return False
        place = np.array(position, np.int64)
        return work.become(op, "Gather", maker.data, place, axis=maker["axis"])
    sizes = work.small(split) if split else np.array(1)
    if sizes is None:
        return False
    if sizes.ndim == 0 and maker["keepdims"]:  # else onnxruntime alone drops the axis
        start, size = position * int(sizes), int(sizes)
    elif sizes.ndim == 1 and position < sizes.size:
        start, size = int(sizes[:position].sum()), int(sizes[position])
    else:
        return False
    if not 0 <= start <= start + size < 2**63:
        return False
    bounds = start, start + size, maker["axis"]
    return work.become(op, "Slice", maker.data, *(int64s([each]) for each in bounds))
