"""Removes the nodes whose output is one of their inputs."""

from collections.abc import Callable

import numpy as np

from onnxtyped._graph.core import Slot
from onnxtyped._passes.simplify.reader import GraphOp
from onnxtyped._passes.simplify.rules import (
    NO_OP,
    Rule,
    rule,
)
from onnxtyped._passes.simplify.sensitivity import sign_of_zero_shows
from onnxtyped._passes.simplify.workspace import Workspace
from onnxtyped._schema.traits import operators_with
from onnxtyped._semantics.inference.facts import same_shape
from onnxtyped.proto import DataType
from onnxtyped_generated.traits import NEUTRAL


def _keeps_shape(work: Workspace, op: GraphOp, slot: Slot) -> bool:
    return same_shape(work.fact(slot), work.fact(op.output))


def uniform(work: Workspace, slot: Slot) -> object:
    """The number that every element is, if there is one."""
    array = work.small(slot)
    if array is None or not array.size or array.dtype.kind not in "biuf":
        return None
    first = array.item(0)
    is_uniform = first == first if array.size == 1 else (array == array.flat[0]).all()
    return first if is_uniform else None


def _turns_zero(work: Workspace, op: GraphOp, neutral: Slot) -> bool:
    """Adding 0, or subtracting -0, turns -0 into 0."""
    zeros = work.small(neutral)
    if op.op_type not in ("Add", "Sub") or zeros is None or zeros.dtype.kind != "f":
        return False
    return bool((np.signbit(zeros) == (op.op_type == "Sub")).any())


@rule(NO_OP, *NEUTRAL)
def _neutral(work: Workspace, op: GraphOp) -> bool:
    left, right = op.inputs
    for kept, other in [(left, right), (right, left)][: 2 if op.has_trait("commutative") else 1]:
        if uniform(work, other) == NEUTRAL[op.op_type]:
            if op.op_type == "Pow" and work.fact(left).dtype == DataType.INT64:
                return False  # onnxruntime rounds it to a double
            fits = work.shape(other) == () or _keeps_shape(work, op, kept)
            if fits and not (_turns_zero(work, op, other) and sign_of_zero_shows(work, op.output)):
                return work.bypass(op, kept)
    return False


@rule(NO_OP, "Where")
def _where(work: Workspace, op: GraphOp) -> bool:
    condition, then, otherwise = op.inputs
    taken = True if then is otherwise else uniform(work, condition)
    kept = then if taken else otherwise
    if taken is None or not _keeps_shape(work, op, kept) or sign_of_zero_shows(work, op.output):
        return False  # onnxruntime's Where turns some -0 into 0
    return work.bypass(op, kept)


def _gives_input(*op_types: str) -> Callable[[Rule], Rule]:
    """Registers a test of whether the node's output is its first input."""
    register = rule(NO_OP, *op_types)
    return lambda test: register(lambda work, op: test(work, op) and work.bypass(op, op.data))


@_gives_input("Dropout")
def _dropout(work: Workspace, op: GraphOp) -> bool:
    mode = op.port("training_mode")
    is_training = op["is_test"] == 0 or (mode is not None and uniform(work, mode) is not False)
    return not is_training and not any(mask and mask.is_needed for mask in op.entry.outputs[1:])


@_gives_input(*operators_with("cast"))
def _cast(work: Workspace, op: GraphOp) -> bool:
    dtype = work.fact(op.data).dtype
    # A cast to an 8-bit float may saturate an infinity.
    return bool(dtype) and dtype == work.fact(op.output).dtype and "FLOAT8" not in str(dtype)


@_gives_input("Expand", "Flatten", "Reshape", "Squeeze", "Tile")
def _moves_nothing(work: Workspace, op: GraphOp) -> bool:
    return _keeps_shape(work, op, op.data)


@_gives_input("Slice")
def _slice(work: Workspace, op: GraphOp) -> bool:
    steps = work.ints(op, "steps", [1])
    return steps is not None and min(steps, default=1) > 0 and _keeps_shape(work, op, op.data)


@_gives_input("Pad")
def _pad(work: Workspace, op: GraphOp) -> bool:
    pads = work.ints(op, "pads")
    return pads is not None and not any(pads)


@_gives_input("Transpose")
def _transpose(work: Workspace, op: GraphOp) -> bool:
    order = op["perm"]
    return work.fact(op.data).rank in (0, 1) if order is None else list(order) == sorted(order)


@_gives_input("Gather")
def _gather(work: Workspace, op: GraphOp) -> bool:
    indices = work.small(op.inputs[1])
    if indices is None or indices.ndim != 1 or work.fact(op.data).dtype == DataType.STRING:
        return False  # onnxruntime blanks some strings
    return indices.tolist() == list(range(indices.size)) and _keeps_shape(work, op, op.data)


@_gives_input(*operators_with("lone_input_passes"), "Split")
def _alone(work: Workspace, op: GraphOp) -> bool:
    return len(op.entry.outputs if op.op_type == "Split" else op.entry.inputs) == 1
