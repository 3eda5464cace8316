"""Removes the nodes whose output is one of their inputs."""

from collections.abc import Callable

import numpy as np

from onnxtyped._graph.core import Slot
from onnxtyped._passes.simplify.operation import Operation
from onnxtyped._passes.simplify.sensitivity import sign_of_zero_shows
from onnxtyped._passes.simplify.workspace import Workspace
from onnxtyped._semantics.inference.facts import same_shape

_NEUTRAL = {"Add": 0, "Sub": 0, "Mul": 1, "Div": 1, "Pow": 1, "And": 1, "Or": 0, "Xor": 0}
_ORDERED = ("Sub", "Div", "Pow")


def _keeps_shape(work: Workspace, op: Operation, slot: Slot) -> bool:
    return same_shape(work.fact(slot), work.fact(op.output))


def uniform(work: Workspace, slot: Slot) -> object:
    """The number that every element is, if there is one."""
    array = work.small(slot)
    if array is None or not array.size or array.dtype.kind not in "biuf":
        return None
    first = array.flat[0]
    return first.item() if (array == first).all() else None


def _turns_zero(work: Workspace, op: Operation, neutral: Slot) -> bool:
    """Adding 0, or subtracting -0, turns -0 into 0."""
    zeros = work.small(neutral)
    if op.op_type not in ("Add", "Sub") or zeros is None or zeros.dtype.kind != "f":
        return False
    return bool((np.signbit(zeros) == (op.op_type == "Sub")).any())


def _neutral(work: Workspace, op: Operation) -> Slot | None:
    left, right = op.inputs
    for kept, other in [(left, right), (right, left)][: 1 if op.op_type in _ORDERED else 2]:
        if uniform(work, other) == _NEUTRAL[op.op_type]:
            fits = work.shape(other) == () or _keeps_shape(work, op, kept)
            if fits and not (_turns_zero(work, op, other) and sign_of_zero_shows(op.output)):
                return kept
    return None


def _where(work: Workspace, op: Operation) -> Slot | None:
    condition, then, otherwise = op.inputs
    taken = True if then is otherwise else uniform(work, condition)
    kept = then if taken else otherwise
    return kept if taken is not None and _keeps_shape(work, op, kept) else None


def _dropout(work: Workspace, op: Operation) -> bool:
    mode = op.port("training_mode")
    is_training = op["is_test"] == 0 or (mode is not None and uniform(work, mode) is not False)
    return not is_training and not any(mask and mask.is_needed for mask in op.entry.outputs[1:])


def _cast(work: Workspace, op: Operation) -> bool:
    dtype = work.fact(op.data).dtype
    # A cast to an 8-bit float may saturate an infinity.
    return bool(dtype) and dtype == work.fact(op.output).dtype and "FLOAT8" not in str(dtype)


def _same_shape(work: Workspace, op: Operation) -> bool:
    return _keeps_shape(work, op, op.data)


def _slice(work: Workspace, op: Operation) -> bool:
    steps = work.ints(op, "steps", [1])
    return steps is not None and min(steps, default=1) > 0 and _same_shape(work, op)


def _pad(work: Workspace, op: Operation) -> bool:
    pads = work.ints(op, "pads")
    return pads is not None and not any(pads)


def _transpose(work: Workspace, op: Operation) -> bool:
    order = op["perm"]
    return work.fact(op.data).rank in (0, 1) if order is None else list(order) == sorted(order)


def _gather(work: Workspace, op: Operation) -> bool:
    indices = work.small(op.inputs[1])
    if indices is None or indices.ndim != 1:
        return False
    return indices.tolist() == list(range(indices.size)) and _same_shape(work, op)


def _alone(work: Workspace, op: Operation) -> bool:
    return len(op.inputs) == 1


_GIVES_FIRST_INPUT: dict[str, Callable[[Workspace, Operation], bool]] = {
    "Cast": _cast,
    "CastLike": _cast,
    "Dropout": _dropout,
    "Gather": _gather,
    "Identity": _alone,
    "Pad": _pad,
    "Slice": _slice,
    "Split": lambda work, op: len(op.entry.outputs) == 1,
    "Transpose": _transpose,
    **dict.fromkeys(("Concat", "Max", "Mean", "Min", "Sum"), _alone),
    **dict.fromkeys(("Expand", "Flatten", "Reshape", "Squeeze", "Tile"), _same_shape),
}


def remove(work: Workspace, op: Operation) -> bool:
    if op.op_type in _GIVES_FIRST_INPUT:
        kept = op.data if _GIVES_FIRST_INPUT[op.op_type](work, op) else None
    else:
        kept = _where(work, op) if op.op_type == "Where" else _neutral(work, op)
    return kept is not None and work.bypass(op, kept)


OPERATORS = (*_GIVES_FIRST_INPUT, *_NEUTRAL, "Where")
