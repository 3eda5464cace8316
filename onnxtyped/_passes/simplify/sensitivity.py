"""Whether a difference too small to matter in one value can become a large one further on."""

from collections.abc import Container, Iterator, Sequence
from itertools import islice

import numpy as np

from onnxtyped._graph.core import Entry, Slot
from onnxtyped._passes.simplify.reader import FactReader, GraphOp
from onnxtyped._schema.traits import has_trait, operators_with
from onnxtyped._semantics.kernels.evaluation import Array
from onnxtyped._types.elements import INTEGER_TYPES
from onnxtyped.proto import DataType

_FURTHEST = 100
_ROUNDINGS = 16
_MOVING = operators_with("movement", "filling", "cast")
_KEEP_SIGN = _MOVING | operators_with("keeps_zero_sign")
_KEEP_ERROR = _MOVING | operators_with("elementwise") - operators_with("stepwise", "approximate")


def _readers(slot: Slot, through: Container[str | None]) -> Iterator[tuple[Entry, int]]:
    """Who reads the value, or what these operators make of it, and at which position."""
    reached = [slot]
    for value in reached:
        onward = [value.scope.owner] if value.is_output and value.scope.owner else []
        for entry, position in value.uses:
            yield entry, position
            onward += [entry] if entry.message.op_type in through else []
        if len(reached) < _FURTHEST:
            made = (each for entry in onward for each in entry.outputs if each)
            reached += [each for each in islice(made, _FURTHEST) if each not in reached]


def sign_of_zero_shows(work: FactReader, slot: Slot) -> bool:
    """Whether -0 in place of 0 may decide the sign of an infinity."""
    if work.fact(slot).dtype in (*INTEGER_TYPES, DataType.BOOL):
        return False
    for entry, position in _readers(slot, _KEEP_SIGN):
        match entry.message.op_type, position:
            case ("Div", 1) | ("Reciprocal" | "BitCast", 0):
                return True
            case "Pow", 0:
                exponent = work.small(entry.inputs[-1])
                if exponent is None or (exponent < 0).any():
                    return True
    return False


def zero_is_disputed(op: GraphOp, arrays: Sequence[Array]) -> bool:
    """Whether the last of `arrays`, the result, has a 0 whose sign is the runtime's own."""
    if arrays[-1].dtype.kind != "f" or (op.op_type in _MOVING and op.op_type != "Where"):
        return False
    return not arrays[-1].all() and any(np.signbit(array).any() for array in arrays)


def is_step(entry: Entry, dtype: np.dtype[np.generic]) -> bool:
    """Whether a rounding error in a number of that type can make the node's result jump. An error
    in a large float16 angle is much of a turn."""
    node = entry.message
    if node.op_type == "Cast":
        return any(each.name == "to" and each.i in INTEGER_TYPES for each in node.attribute)
    return has_trait(node, "stepwise") or (dtype == np.float16 and has_trait(node, "periodic"))


def _rounds(op: GraphOp, arrays: Sequence[Array]) -> bool:
    """Whether runtimes round the last of `arrays`, the result, in different ways."""
    if op.has_trait("approximate", "normalisation", "sampling"):
        return bool(op["mode"] != "nearest")
    # onnxruntime carries a float16 on as a float32.
    if arrays[-1].dtype == np.float16 and op.op_type in _KEEP_ERROR - _MOVING:
        return True
    if op.op_type in ("ReduceMax", "ReduceMin"):
        return False
    has_order = op.has_trait("reduction", "accumulation", "contraction")
    return has_order and not all((array == np.rint(array)).all() for array in arrays)


def rounding_shows(op: GraphOp, arrays: Sequence[Array], *, is_inherited: bool) -> bool:
    """Whether runtimes round the result in different ways, or did an input if `is_inherited`, and
    it goes on to a step, as a logarithm does that picks a bucket."""
    dtype = arrays[-1].dtype
    if dtype.kind != "f" or not (is_inherited or _rounds(op, arrays)):
        return False
    return any(is_step(entry, dtype) for entry, _ in _readers(op.output, _KEEP_ERROR))


def nudged(array: Array) -> list[Array]:
    """The array as low and as high as a few roundings may have made it."""
    margin = _ROUNDINGS * float(np.finfo(array.dtype).eps)
    with np.errstate(over="ignore"):
        return [np.asarray(array * (1 + error), array.dtype) for error in (-margin, margin)]
