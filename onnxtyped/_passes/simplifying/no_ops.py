"""Removes the nodes whose output is one of their inputs."""

from collections.abc import Callable

from onnxtyped._graph.core import Slot
from onnxtyped._infer.facts import same_shape
from onnxtyped._passes.simplifying.operation import Operation
from onnxtyped._passes.simplifying.workspace import Workspace

_NEUTRAL = {"Add": 0, "Sub": 0, "Mul": 1, "Div": 1, "Pow": 1, "And": 1, "Or": 0, "Xor": 0}
_ORDERED = ("Sub", "Div", "Pow")
_KEEP_ZEROS_SIGN = frozenset(
    {
        *("Cast", "Concat", "Div", "Expand", "Flatten", "Gather", "Identity", "Mul", "Neg"),
        *("Reshape", "Slice", "Split", "Sqrt", "Squeeze", "Transpose", "Unsqueeze", "Where"),
    }
)
_SHOW_ZEROS_SIGN = {("BitCast", 0), ("Div", 1), ("Reciprocal", 0)}
_FURTHEST = 100


def _keeps_shape(work: Workspace, op: Operation, slot: Slot) -> bool:
    return same_shape(work.fact(slot), work.fact(op.output))


def uniform(work: Workspace, slot: Slot) -> object:
    """The number that every element is, if there is one."""
    array = work.small(slot)
    if array is None or not array.size or array.dtype.kind not in "biuf":
        return None
    first = array.flat[0]
    return first.item() if (array == first).all() else None


def _sign_of_zero_shows(slot: Slot) -> bool:
    """Adding 0 turns -0 into 0, which decides the sign of an infinity further on."""
    reached = [slot]
    for value in reached:
        for entry, position in value.uses:
            op_type = entry.message.op_type
            if (op_type, position) in _SHOW_ZEROS_SIGN or len(reached) > _FURTHEST:
                return True
            if op_type in _KEEP_ZEROS_SIGN:
                reached += [each for each in entry.outputs if each and each not in reached]
    return False


def _neutral(work: Workspace, op: Operation) -> Slot | None:
    left, right = op.inputs
    for kept, other in [(left, right), (right, left)][: 1 if op.op_type in _ORDERED else 2]:
        number = uniform(work, other)
        if number == _NEUTRAL[op.op_type]:
            fits = work.shape(other) == () or _keeps_shape(work, op, kept)
            is_float_sum = op.op_type == "Add" and isinstance(number, float)
            if fits and not (is_float_sum and _sign_of_zero_shows(op.output)):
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
