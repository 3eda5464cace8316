"""Operators that work element by element, and those that keep their input's shape."""

import math
from functools import reduce

from onnxtyped._semantics.inference import elements
from onnxtyped._semantics.inference.call import NodeCall, rule
from onnxtyped._semantics.inference.contents import small, spread
from onnxtyped._semantics.inference.facts import Element, Fact, Ratio, Shape, show_shape
from onnxtyped._semantics.inference.literals import FLOAT_CODES, INTEGER_CODES
from onnxtyped._semantics.inference.rules.demands import (
    Say,
    check_axis,
    doubt,
    expect,
    fits,
    flag,
    refuse,
    single,
    stated_dtype,
)
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._types.size_math import differ, is_less, maximum, select
from onnxtyped._types.sizes import Expr
from onnxtyped.proto import DataType


@rule(
    "Acos Acosh Asin Asinh Atan Atanh BitwiseNot Celu Cos Cosh Elu Erf Exp Expm1 Gelu HardSigmoid "
    "HardSwish IsInf IsNaN LeakyRelu Log Log1p Mish Selu Shrink Sigmoid Sin Sinh Softplus "
    "Softsign Swish Tan Tanh ThresholdedRelu"
)
def same_shape(call: NodeCall) -> None:
    call.set(0, call.fact(0).shape)


@rule("Identity MemcpyFromHost MemcpyToHost")
def identity(call: NodeCall) -> None:
    call.put(0, call.fact(0))


@rule("Abs Ceil Floor Neg Not Reciprocal Relu Round Sign Sqrt")
def unary(call: NodeCall) -> None:
    fact = call.fact(0)
    results = (_unary(call, value) for value in fact.values or ())
    call.set(0, fact.shape, fact.values and results)


def _unary(call: NodeCall, value: Element) -> Element:
    if call.op == "Reciprocal":
        return elements.combine("Div", 1, value, call.dtype(0), call.knowledge)
    return elements.stored(_exactly(call.op, value), call.dtype(0), call.knowledge)


def _exactly(op: str, value: Element) -> Element:
    if op in ("Floor", "Ceil"):
        whole = elements.rounded(value, op)
        return math.copysign(0, value) if whole == 0 and isinstance(value, float) else whole
    if isinstance(value, float):
        if op == "Sqrt":
            return math.sqrt(value) if value >= 0 else None
        return -value if op == "Neg" else abs(value) if op == "Abs" else None
    if value is None or isinstance(value, Ratio):
        return None
    match op:
        case "Abs":
            return maximum(value, -value)
        case "Neg":
            return -value
        case "Not":
            return 1 - value
        case "Relu":
            return maximum(value, 0)
        case "Sign":
            return is_less(0, value) - is_less(value, 0)
    return value if op == "Round" else None


def broadcast_inputs(call: NodeCall) -> Shape:
    return call.broadcast(*[call.need_shape(i) for i in range(len(call.inputs))])


def broadcasts_to(
    call: NodeCall, shape: Shape, target: Shape, what: str, say: Say = refuse
) -> bool:
    """Checks a broadcast in one direction, in which `target` cannot grow."""
    pairs = zip(reversed(shape), reversed(target), strict=False)
    if len(shape) > len(target) or any(differ(a, 1) and differ(a, b) for a, b in pairs):
        say(call, f"{what} {show_shape(shape)} does not broadcast to {show_shape(target)}")
        return False
    if say is refuse and call.demands is not None:
        for size, other in zip(reversed(shape), reversed(target), strict=False):
            if size not in (other, 1):
                call.demand_unless_empty((size, "==", other), (size, "==", 1))
    return True


@rule(
    "Add And BitShift BitwiseAnd BitwiseOr BitwiseXor Div Equal Greater GreaterOrEqual Less "
    "LessOrEqual Max Mean Min Mod Mul Or Pow Sub Sum Xor"
)
def broadcasting(call: NodeCall) -> None:
    if "broadcast" in call.signature.attributes:  # before opset 7, only the second could grow
        call.set(0, call.fact(0).shape)
        return None if call.get_int("broadcast") else fits(call, 1, call.need_shape(0), say=doubt)
    op = call.op
    if call.version < 8 and call.signature.inputs[0].option == "variadic":
        for index in range(1, len(call.inputs)):
            fits(call, index, call.need_shape(0), say=doubt)
    if op in ("Div", "Mod") and call.dtype(1) in INTEGER_CODES and 0 in (call.fact(1).values or ()):
        doubt(call, "it divides an integer by 0")
    is_plain_mod = op == "Mod" and not flag(call, "fmod", refuse) and call.version <= 13
    if is_plain_mod and call.dtype(0) in (*FLOAT_CODES, DataType.BFLOAT16):
        call.fail("attribute", f"fmod must be 1 for {call.dtype(0)}")
    shape = broadcast_inputs(call)
    if small(shape) is None or not all(fact and fact.values is not None for fact in call.inputs):
        return call.set(0, shape)
    facts = [call.fact(i) for i in range(len(call.inputs))]
    op = "FMod" if op == "Mod" and call.get_int("fmod") else op
    call.set(0, shape, _combined(call, "Add" if op == "Sum" else op, facts, shape))


def _combined(call: NodeCall, op: str, facts: list[Fact], shape: Shape) -> list[Element] | None:
    columns = [spread(fact, shape) for fact in facts]
    if None in columns or op == "Mean":
        return None
    dtype = call.dtype(0)
    combine = elements.accumulated if len(facts) > 2 else elements.combine

    def step(left: Element, right: Element) -> Element:
        return combine(op, left, right, dtype, call.knowledge)

    return [reduce(step, row) for row in zip(*(column or () for column in columns), strict=True)]


@rule("Where")
def where(call: NodeCall) -> None:
    shape = broadcast_inputs(call)
    test, then, otherwise = (spread(call.fact(i), shape) for i in range(3))
    if test is None or then is None or otherwise is None:
        return call.set(0, shape)
    symbolic = call.dtype(1) not in FLOAT_CODES

    def pick(condition: Element, one: Element, other: Element) -> Element:
        if isinstance(condition, int):
            return one if condition else other
        sizes = [part for part in (condition, one, other) if isinstance(part, (int, Expr))]
        return select(*sizes) if symbolic and len(sizes) == 3 else None

    call.set(0, shape, map(pick, test, then, otherwise))


@rule("Clip")
def clip(call: NodeCall) -> None:
    single(call, 1, 2)
    fact = call.fact(0)
    call.set(0, fact.shape)
    if fact.values is not None and call.version >= 11:
        values = fact.values
        for index, op in ((1, "Max"), (2, "Min")):
            if call.has(index):
                (limit,) = call.need(call.fact(index).values)[:1] or (None,)
                values = tuple(
                    elements.combine(op, v, limit, fact.dtype, call.knowledge) for v in values
                )
        call.set(0, fact.shape, values)


@rule("PRelu")
def prelu(call: NodeCall) -> None:
    shape, slope = call.need_shape(0), call.shape(1)
    if slope is None or call.version < 7:
        return call.set(0, shape)
    # The specification lets only the slope grow, but onnxruntime lets either.
    call.set(0, call.broadcast(shape, slope))


@rule("Softmax LogSoftmax Hardmax")
def softmax(call: NodeCall) -> None:
    shape = call.need_shape(0)
    call.set(0, shape)
    axis = call.get_int("axis")
    if call.version >= 11:
        call.axis(axis, len(shape))
    else:  # the input becomes a matrix, which may have one column
        check_axis(call, axis, shape, is_harmless=axis == len(shape))


@rule("Cast CastLike")
def cast(call: NodeCall) -> None:
    fact = call.fact(0)
    dtype = call.dtype(1) if call.op == "CastLike" else DataType.UNDEFINED
    call.set(0, fact.shape, dtype=dtype)
    if call.op == "Cast" and not (dtype := call.get_dtype("to")):
        call.fail("attribute", "the attribute 'to' is 0: no element type")
    values = (elements.cast(v, fact.dtype, dtype, call.knowledge) for v in fact.values or ())
    call.set(0, fact.shape, fact.values and values, dtype=dtype)


@rule("BitCast")
def bit_cast(call: NodeCall) -> None:
    source, target = call.dtype(0), stated_dtype(call, "to")
    call.set(0, call.fact(0).shape, dtype=target)
    if source and ELEMENTS[source].bits != ELEMENTS[target].bits:
        call.fail("type", f"{source} and {target} must have the same number of bits")


@rule("GeGLU SwiGLU")
def gated_unit(call: NodeCall) -> None:
    known = 0 if call.fact(0).shape is not None else 1
    call.set(0, expect(call, 1 - known, *call.need_shape(known)))
