"""Whether a difference too small to matter in one value can become a large one further on."""

from collections.abc import Container, Iterator

import numpy as np

from onnxtyped._graph.core import Entry, Slot
from onnxtyped._passes.simplify.operation import Operation
from onnxtyped._semantics.kernels.evaluation import Array
from onnxtyped._types.elements import INTEGER_TYPES

_FURTHEST = 100
_ROUNDINGS = 16
_CARRYING = frozenset(
    {
        *("Cast", "CastLike", "Clip", "Concat", "Div", "Expand", "Flatten", "Gather", "Identity"),
        *("Max", "Min", "Mul", "Neg", "Pad", "Reshape", "Slice", "Split", "Sqrt", "Squeeze"),
        *("Tile", "Transpose", "Unsqueeze", "Where"),
    }
)
_KEEP_SIGN = _CARRYING | {
    *("Asin", "Asinh", "Atan", "Atanh", "Ceil", "Erf", "Floor", "LeakyRelu", "Relu", "Round"),
    *("Sin", "Sinh", "Softsign", "Tan", "Tanh"),
}
_SHOW_SIGN = {("BitCast", 0), ("Div", 1), ("Pow", 0), ("Reciprocal", 0)}
_KEEP_ERROR = _CARRYING | {"Abs", "Add", "Reciprocal", "Sub"}
_APPROXIMATE = frozenset(
    {
        *("Acos", "Acosh", "Asin", "Asinh", "Atan", "Atanh", "Cos", "Cosh", "Elu", "Erf", "Exp"),
        *("Expm1", "Log", "Log1p", "LogSoftmax", "ReduceLogSum", "Sigmoid", "Sin", "Sinh"),
        *("LayerNormalization", "Resize", "Softmax", "Softplus", "Tan", "Tanh"),
    }
)
_ARITHMETIC = _APPROXIMATE | {"Add", "Div", "MatMul", "Mul", "Pow", "Reciprocal", "Sqrt", "Sub"}
_PERIODIC = ("Cos", "Sin", "Tan")
_STEPS = frozenset(
    {"Ceil", "Equal", "Floor", "Greater", "GreaterOrEqual", "Less", "LessOrEqual", "Mod", "Round"}
)


def _readers(slot: Slot, through: Container[str | None]) -> Iterator[tuple[Entry, int]]:
    """Who reads the value, or what these operators make of it, and at which position."""
    reached = [slot]
    for value in reached:
        onward = [value.scope.owner] if value.is_output and value.scope.owner else []
        for entry, position in value.uses:
            yield entry, position
            onward += [entry] if entry.message.op_type in through else []
        if len(reached) < _FURTHEST:
            made = {each: None for entry in onward for each in entry.outputs if each}
            reached += [each for each in made if each not in reached]


def sign_of_zero_shows(slot: Slot) -> bool:
    """Whether -0 in place of 0 may decide the sign of an infinity."""
    readers = _readers(slot, _KEEP_SIGN)
    return any((entry.message.op_type, position) in _SHOW_SIGN for entry, position in readers)


def is_step(entry: Entry, dtype: np.dtype[np.generic]) -> bool:
    """Whether a rounding error in a number of that type can make the node's result jump. An error
    in a large float16 angle is much of a turn."""
    node = entry.message
    if node.op_type == "Cast":
        return any(each.name == "to" and each.i in INTEGER_TYPES for each in node.attribute)
    return node.op_type in _STEPS or (dtype == np.float16 and node.op_type in _PERIODIC)


def rounding_shows(op: Operation, result: Array, *, is_inherited: bool) -> bool:
    """Whether runtimes round the result in different ways, or did an input if `is_inherited`, and
    it goes on to a step, as a logarithm does that picks a bucket."""
    # onnxruntime carries a float16 on as a float32.
    is_own = op.op_type in (_ARITHMETIC if result.dtype == np.float16 else _APPROXIMATE)
    is_own = is_own and op["mode"] != "nearest"
    if result.dtype.kind != "f" or not (is_own or is_inherited):
        return False
    return any(is_step(entry, result.dtype) for entry, _ in _readers(op.output, _KEEP_ERROR))


def nudged(array: Array) -> list[Array]:
    """The array as low and as high as a few roundings may have made it."""
    margin = _ROUNDINGS * float(np.finfo(array.dtype).eps)
    with np.errstate(over="ignore"):
        return [np.asarray(array * (1 + error), array.dtype) for error in (-margin, margin)]
