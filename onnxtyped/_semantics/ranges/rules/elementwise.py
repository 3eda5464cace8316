"""Operators that work element by element."""

import math
import operator
from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

from onnxtyped._semantics.ranges import covers
from onnxtyped._semantics.ranges.arithmetic import (
    absolute,
    divided,
    extreme,
    mean,
    minus,
    negated,
    paired,
    plus,
    rounding,
    squared,
    through,
    times,
)
from onnxtyped._semantics.ranges.estimate import RUNTIME, Estimate, ValueRange, rule, rule_for
from onnxtyped._semantics.ranges.interval import FORMATS, INF, ONE, ZERO, Range, of_type
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._types.size_math import equal
from onnxtyped.proto import DataType

_ROUNDINGS = 8
"""The error of an approximate kernel, in gaps between floats."""
_FAINT = 2.0**-112
"""Below this, the steps within a kernel lose digits or give 0."""
_WHOLE_DOUBLES = 1 << 53


def approximated(op: Estimate, found: Range, scale: float = 0) -> Range:
    """With room for a kernel's error: a relative one, and that of a number as large as `scale`."""
    dtype = op.dtype if op.dtype in (DataType.FLOAT16, DataType.BFLOAT16) else DataType.FLOAT
    error = rounding(dtype, _ROUNDINGS)
    loose = found.loosened(error, scale * error)
    if found.least < _FAINT:
        loose = loose.union(Range.between(-_FAINT * found.is_signed, _FAINT * (found.high > 0)))
    return loose


def _curve(op_type: str, function: Callable[[Any], Any], *turns: float, scale: float = 0) -> None:
    rule(op_type)(lambda op: approximated(op, through(op.range(0), function, *turns), scale))


def _softplus(x: Any) -> Any:
    return np.logaddexp(x, 0)


def _sigmoid(x: Any) -> Any:
    return np.exp(-_softplus(-x))


_curve("Acos", np.arccos, -1, 1, scale=1)
_curve("Acosh", np.arccosh, 1)
_curve("Asin", np.arcsin, -1, 1)
_curve("Asinh", np.arcsinh)
_curve("Atan", np.arctan)
_curve("Atanh", np.arctanh, -1, 1)
_curve("Cosh", np.cosh)
_curve("Sinh", np.sinh)
_curve("Erf", math.erf)
_curve("Tanh", np.tanh)
_curve("Exp", np.exp)
_curve("Expm1", np.expm1, scale=1)
_curve("Log1p", np.log1p, -1, scale=1)
_curve("Softsign", lambda x: x / (1 + abs(x)))
_curve("HardSwish", lambda x: x * np.clip(x / 6 + 0.5, 0, 1), -3, -1.5, scale=1)
_curve("Mish", lambda x: x * np.tanh(_softplus(x)), -1.1924312, scale=16)


@rule("Sigmoid")
def sigmoid(op: Estimate) -> Range:
    return approximated(op, through(op.range(0), _sigmoid), 1).within(0, INF)


@rule("Softplus")
def softplus(op: Estimate) -> Range:
    return approximated(op, through(op.range(0), _softplus), 1).within(0, INF)


@rule("Log")
def logarithm(op: Estimate) -> Range:
    x, normal = op.range(0), FORMATS.get(op.dtype, FORMATS[DataType.FLOAT]).normal
    x = x.union(Range.exactly(normal)) if x.positive and x.least < normal else x
    return approximated(op, through(x, np.log))


@rule("Sin Cos Tan")
def periodic(op: Estimate) -> Range | None:
    x, function = op.range(0), getattr(np, op.op_type.lower())
    if op.op_type == "Tan":
        return approximated(op, through(x, function)) if x.peak < 1.5 else None
    if x.peak > 2 * math.pi:
        return approximated(op, Range.between(-1, 1, nan=not x.is_finite))
    return approximated(op, through(x, function, *(i * math.pi / 2 for i in range(-4, 5))), 1)


def _gated(op: Estimate, x: Range, lowest: float, width: float) -> Range:
    """`x` times a gate that rises from 0 to 1, so that the product is never below `lowest`."""
    passed = through(x, lambda v: max(v, 0)).union(ZERO)
    dip = Range.between(max(lowest, x.low), 0)
    return approximated(op, passed.union(dip)._replace(nan=x.nan or x.minus_inf), width)


@rule("Gelu")
@rule("Gelu BiasGelu FastGelu", RUNTIME)
def gelu(op: Estimate) -> Range:
    return _gated(op, plus(op.range(0), op.range(1, ZERO)).fitted(op.dtype), -0.1701, 4)


@rule("Swish")
@rule("QuickGelu", RUNTIME)
def swish(op: Estimate) -> Range | None:
    alpha = op.attribute("alpha")
    return _gated(op, op.range(0), -0.2785 / alpha, 32 / alpha) if alpha > 0 else None


@rule("Elu Selu Celu")
def exponential_unit(op: Estimate) -> Range:
    alpha, gamma = op.attribute("alpha"), op.attribute("gamma", 1)
    under = alpha if op.op_type == "Celu" else 1
    found = through(op.range(0), lambda x: gamma * (x if x > 0 else alpha * np.expm1(x / under)))
    return approximated(op, found, abs(alpha * gamma))


@rule("HardSigmoid")
def hard_sigmoid(op: Estimate) -> Range:
    alpha, beta = op.attribute("alpha"), op.attribute("beta")
    line = approximated(op, through(op.range(0), lambda x: alpha * x + beta), abs(beta))
    return _picked(_picked(line, ZERO, max), ONE, min)


@rule("LeakyRelu PRelu")
def leaky(op: Estimate) -> Range:
    x, slope = op.range(0), op.range(1, Range.exactly(op.attribute("alpha", 0)))
    below = x._replace(positive=None, plus_inf=False)
    return x._replace(negative=None, minus_inf=False).union(times(below, slope))


@rule("ThresholdedRelu")
def thresholded(op: Estimate) -> Range:
    return op.range(0).within(op.attribute("alpha"), INF).union(ZERO)


@rule("Floor Ceil Round Sign")
def stepped(op: Estimate) -> Range:
    x = op.range(0)
    if x.whole and op.op_type != "Sign":
        return x
    function = np.rint if op.op_type == "Round" else getattr(np, op.op_type.lower())
    return through(x, function, whole=True).union(*[ZERO] * x.nan)


@rule("Neg")
def negative(op: Estimate) -> Range:
    return negated(op.range(0))


@rule("Abs")
def magnitude(op: Estimate) -> Range:
    covers.keep(op, covers.cover_of_magnitude(op.operand(0)))
    return absolute(op.range(0))


@rule("Sqrt")
def root(op: Estimate) -> Range:
    covers.keep(op, covers.cover_of(op.operand(0)), 0.5)
    return through(op.range(0), np.sqrt).loosened(rounding(op.dtype, 2))


@rule("Reciprocal")
def reciprocal(op: Estimate) -> Range:
    covers.keep(op, covers.cover_of(op.operand(0)), -1)
    return divided(ONE, op.range(0)).loosened(rounding(op.dtype, 2))


@rule("Pow")
def power(op: Estimate) -> Range | None:
    base, exponent = op.range(0), op.range(1)
    if (fixed := exponent.only) is not None:
        cover = covers.cover_of if fixed % 2 else covers.cover_of_magnitude
        covers.keep(op, cover(op.operand(0)), fixed)
    elif base.is_signed:
        return None
    whole = base.whole and exponent.whole and not exponent.is_signed
    found = paired(base, exponent, np.power, 1, whole=whole)
    found = found.union(ONE) if base.nan or exponent.nan else found
    if base.zero and exponent.is_signed and fixed is None:  # -0.0 to an odd power
        found = found._replace(minus_inf=True)
    if base.minus_inf:  # numpy takes a square root where C's `pow` does not
        found = found.union(Range.exactly(math.pow(-INF, exponent.low)))
    if op.dtype not in FORMATS:
        return found if max(found.peak, base.peak) < _WHOLE_DOUBLES else None
    if whole and found.peak <= 1 << FORMATS[op.dtype].digits:
        return found
    return approximated(op, found)


@rule("Add Sum")
def add(op: Estimate) -> Range:
    every = op.data()
    if not any(each.is_signed for each in every):
        covers.keep(op, next((each.cover for each in op.operands if each and _covers(each)), None))
    found = reduce(lambda one, other: plus(one, other).fitted(op.dtype), every)
    if len(every) < 3 or op.dtype not in FORMATS:
        return found
    return found.loosened(0, sum(each.peak for each in every) * rounding(op.dtype, len(every)))


def _covers(operand: ValueRange) -> bool:
    return bool(operand.cover and covers.cover_of(operand))


@rule("Mean")
def average(op: Estimate) -> Range:
    every = op.data()
    return mean(Range().union(*every), (len(every), len(every)), op.dtype)


@rule("Sub")
def subtract(op: Estimate) -> Range:
    found = minus(op.range(0), op.range(1))
    if op.operand(1).tops is op.operand(0).token and op.dtype in FORMATS and not op.attributes:
        return found.within(-INF, 0)._replace(plus_inf=False)
    return found


@rule("Mul")
def multiply(op: Estimate) -> Range:
    one, other = op.operand(0), op.operand(1)
    if one.token is other.token:
        covers.keep(op, covers.cover_of_magnitude(one), 2)
        return squared(one.range)
    found = times(one.range, other.range)
    for value, by in ((one, other), (other, one)):
        found = covers.limited(op, found, value, by, -1)
        if _covers(value) and not by.range.is_signed:
            covers.keep(op, value.cover, 1, by.range.low)
    return found


@rule("Div")
def divide(op: Estimate) -> Range:
    top, bottom = op.operand(0), op.operand(1)
    if op.dtype not in FORMATS:
        pairs = [(a, b) for a in top.range.spans() for b in bottom.range.spans() if b != (0, 0)]
        ends = ([_truncated(a, b) for a in above for b in below] for above, below in pairs)
        found = Range.over(((min(each), max(each)) for each in ends), whole=True)
        return found if of_type(op.dtype).whole else of_type(op.dtype)
    if _covers(top) and not bottom.range.is_signed and not bottom.range.plus_inf:
        covers.keep(op, top.cover, 1, 1 / (bottom.range.peak or INF))
    elif _covers(bottom) and not top.range.is_signed and not top.range.plus_inf:
        covers.keep(op, bottom.cover, -1, top.range.peak)
    return covers.limited(op, divided(top.range, bottom.range), top, bottom, 1)


def _truncated(top: float, bottom: float) -> float:
    quotient = abs(top) // abs(bottom)
    return quotient if (top < 0) == (bottom < 0) else -quotient


@rule("Mod")
def remainder(op: Estimate) -> Range | None:
    top, bottom = op.range(0), op.range(1)
    is_float = op.dtype in FORMATS
    if not bottom.is_finite or (not is_float and bottom.peak > _WHOLE_DOUBLES):
        return None
    whole = top.whole and bottom.whole
    most = bottom.peak - (not is_float)
    signed = top if op.get_int("fmod") else bottom
    if signed is top or not (top.is_signed or bottom.is_signed):
        most = min(most, top.peak)
    nan = is_float and (bottom.zero or not top.is_finite)
    return Range.between(-most * signed.is_signed, most * (signed.high > 0), nan=nan, whole=whole)


def _picked(one: Range, other: Range, pick: Callable[[Any, Any], Any]) -> Range:
    """Runtimes differ on whether a NaN wins."""
    return extreme(one, other, pick).union(*[one] * other.nan, *[other] * one.nan)


@rule("Max Min")
def max_or_min(op: Estimate) -> Range:
    pick = max if op.op_type == "Max" else min
    if pick is max:
        covers.keep(op, next((each.cover for each in op.operands if each and _covers(each)), None))
    return reduce(lambda one, other: _picked(one, other, pick), op.data())


@rule("Relu")
def relu(op: Estimate) -> Range:
    return _picked(op.range(0), ZERO, max)


@rule("Clip")
def clip(op: Estimate) -> Range:
    found, full = op.range(0), of_type(op.dtype)
    for index, name, pick, end in ((1, "min", max, full.low), (2, "max", min, full.high)):
        stated = op.attribute(name)
        # Without a limit, onnxruntime clips to the finite numbers, and others do not.
        default = Range.exactly(end) if stated is None else Range.exactly(stated)
        limited = _picked(found, op.range(index, default), pick)
        found = limited if op.has(index) or name in op.attributes else limited.union(found)
    cover = op.operand(0).cover if _covers(op.operand(0)) else None
    if cover and not (op.has(2) or "max" in op.attributes):
        is_norm = cover.power == 1 and cover.factor <= 1  # the largest float covers any other
        covers.keep(op, cover if is_norm or not op.range(0).plus_inf else None)
    return found


@rule_for("comparison")
def compare(op: Estimate) -> Range:
    one, other = op.range(0), op.range(1)
    name = op.op_type.replace("Greater", "g").replace("Less", "l").replace("OrEqual", "e")
    results = [0] * (one.nan or other.nan)
    for a, b in ((a, b) for a in one.spans() for b in other.spans()):
        if name == "Equal":
            results += [1] * (a[0] <= b[1] and b[0] <= a[1]) + [0] * (len({*a, *b}) > 1)
        else:
            test = getattr(operator, name.ljust(2, "t"))
            results += [int(test(a[0], b[1])), int(test(a[1], b[0]))]
    return Range.exactly(*results)


@rule("Not")
def not_(op: Estimate) -> Range:
    return minus(ONE, op.range(0))


@rule("And Or")
def logic(op: Estimate) -> Range:
    return extreme(op.range(0), op.range(1), min if op.op_type == "And" else max)


@rule("BitwiseAnd")
def bitwise_and(op: Estimate) -> Range | None:
    highs = [each.high for each in op.data() if not each.is_signed]
    return Range.between(0, min(highs), whole=True) if highs else None


def _is_as_long(op: Estimate, index: int) -> bool:
    """Whether an input is proven not to be broadcast along the last axis."""
    own, result = op.fact(index).shape, op.frame.fact(op.node.output[0]).shape
    return bool(own and result and equal(own[-1], result[-1]))


@rule("Where")
def where(op: Estimate) -> Range:
    condition, ways = op.range(0), (op.operand(1), op.operand(2))
    for way, other in (ways, ways[::-1]):  # exporters put 0 in place of a masked row's NaN
        if way.are_shares and other.range == ZERO and _is_as_long(op, 1 + (way is ways[1])):
            op.result = op.result._replace(are_shares=True)
    return Range().union(*[op.range(1)] * bool(condition.positive), *[op.range(2)] * condition.zero)


@rule_for("cast")
def cast(op: Estimate) -> Range | None:
    found, source = op.range(0), op.fact(0).dtype
    if op.dtype == DataType.BOOL:
        others = found._replace(zero=False, whole=True, open=False) != Range()
        return Range.exactly(*[0] * (found.zero or found.least < 2**-126), *[1] * others)
    if not ELEMENTS[op.dtype].in_numpy and op.dtype not in FORMATS:
        return None  # the narrowest types round in ways of their own
    old, new = FORMATS.get(source), FORMATS.get(op.dtype)
    if source == op.dtype or (old and new and old.digits <= new.digits and old.top <= new.top):
        op.result = op.operand(0)
    return found


@rule("Softmax")
@rule("BiasSoftmax", RUNTIME)
def softmax(op: Estimate) -> Range:
    x = plus(op.range(0), op.range(1, ZERO)).fitted(op.dtype)
    least, axis = 0.0, op.get_int("axis")
    op.result = op.result._replace(
        are_shares=op.version < 13 or axis in (-1, (op.fact(0).rank or 0) - 1)
    )
    if x.is_finite and x.spans():
        least = math.exp(x.low - x.high) / max(_row(op), 1) * (1 - rounding(op.dtype, _row(op)))
    return approximated(op, Range.between(max(least, 0), 1, nan=not x.is_finite))


def _row(op: Estimate) -> float:
    axis = op.get_int("axis")
    return op.length(0, [axis] if op.version >= 13 else slice(axis, None))[1]


@rule("LogSoftmax")
def log_softmax(op: Estimate) -> Range | None:
    if not (x := op.range(0)).is_finite:
        return None
    found = Range.between(x.low - x.high - math.log(max(_row(op), 1)), 0)
    return approximated(op, found, 1 + rounding(op.dtype, _row(op)) / rounding(op.dtype))


@rule("Hardmax")
def hardmax(op: Estimate) -> Range:
    return Range.exactly(0, 1)
