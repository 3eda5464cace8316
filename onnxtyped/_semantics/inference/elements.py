"""Arithmetic on the elements of small tensors, as their element types do it.

A symbolic element is followed only where its type is proven to hold it: an integer must not wrap
around, and a float must not be rounded.
"""

import math
import operator
import struct
from collections.abc import Callable
from typing import Any

from onnxtyped._schema.traits import operators_with
from onnxtyped._semantics.inference.facts import Element, Ratio
from onnxtyped._semantics.inference.knowledge import Knowledge
from onnxtyped._semantics.inference.literals import FLOAT_CODES, INTEGER_CODES
from onnxtyped._semantics.inference.magnitudes import MOST_ELEMENTS, Span, is_data
from onnxtyped._types import size_math
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._types.sizes import Expr, Size, exact_quotient, lower, terms_of
from onnxtyped.proto import DataType

_DIGITS = {DataType.FLOAT16: 11, DataType.FLOAT: 24, DataType.DOUBLE: 53}
_HIGHEST_POWER = {DataType.FLOAT16: 14, DataType.FLOAT: 126, DataType.DOUBLE: 126}
"""Between 2 to this power and its reciprocal, a float has all its digits."""
_FINEST = 1 << 10
"""A float with a larger numerator or denominator rounds its products with most sizes."""
_WHOLE_DOUBLES = 1 << 53
"""onnxruntime takes some integer operators through doubles, which are exact this far."""
_USUAL_SIZE = 1 << 23
"""What `USUAL` assumes of a size that is held in fewer than 64 bits."""
_USUAL_SHARES = 4
"""`USUAL` assumes that Resize gives less than 2**22, which leaves a FLOAT room for quarters."""


def integer_limits(dtype: DataType) -> tuple[int, int]:
    """The least and the greatest value of an integer type."""
    span = 1 << ELEMENTS[dtype].bits
    least = 0 if dtype.name.startswith("U") else -span // 2
    return least, least + span - 1


def _span(size: Size, dtype: DataType, knowledge: Knowledge) -> Span:
    usual = MOST_ELEMENTS if ELEMENTS[dtype].bits == 64 else _USUAL_SIZE
    return knowledge.magnitudes.span(size, usual if knowledge.is_usual else None)


def magnitude(size: Size, dtype: DataType, knowledge: Knowledge) -> float:
    """How far from 0 a size that is held in `dtype` can be."""
    low, high = _span(size, dtype, knowledge)
    return max(-low, high)


def holds(dtype: DataType, value: Size | Ratio, knowledge: Knowledge) -> bool:
    """Whether `dtype` is proven to store the value exactly. For a quotient that no float can
    store, whether it is stored so nearly that it lies between the same two whole numbers."""
    top, bottom = value if isinstance(value, Ratio) else (value, 1)
    if dtype in INTEGER_CODES:
        (low, high), (least, most) = _span(top, dtype, knowledge), integer_limits(dtype)
        return least <= low and high <= most
    if dtype not in _DIGITS:
        return dtype == DataType.BOOL
    largest, room = magnitude(top, dtype, knowledge), 1 << _DIGITS[dtype]
    if max(largest, magnitude(bottom, dtype, knowledge)) > 1 << _HIGHEST_POWER[dtype]:
        return False
    if not (isinstance(bottom, int) and bottom.bit_count() == 1):
        return largest < room
    common = math.gcd(*terms_of(top).values()) or 1
    return largest <= room * (common & -common)


def stored(value: Element, dtype: DataType, knowledge: Knowledge) -> Element:
    """The result of exact arithmetic as `dtype` stores it, or None if that is not known."""
    if isinstance(value, (Expr, Ratio)):
        return value if holds(dtype, value, knowledge) else None
    return fitted(value, dtype)


def fitted(value: Element, dtype: DataType) -> Element:
    """A number as `dtype` stores it. A symbolic element must be known to fit."""
    if not isinstance(value, (int, float)):
        return value
    if code := FLOAT_CODES.get(dtype):
        try:
            rounded: float = struct.unpack(f"<{code}", struct.pack(f"<{code}", value))[0]
        except (OverflowError, struct.error):
            return None
        return rounded
    if dtype in INTEGER_CODES:
        least, most = integer_limits(dtype)
        return (int(value) - least) % (most - least + 1) + least
    return value if dtype == DataType.BOOL else None


def as_ratio(value: Element) -> Ratio | None:
    """The element as a fraction, if no rounding went into it."""
    if isinstance(value, float):
        if not math.isfinite(value):
            return None
        top, bottom = value.as_integer_ratio()
        return Ratio(top, bottom) if bottom == 1 or max(abs(top), bottom) <= _FINEST else None
    if isinstance(value, Ratio):
        under = value.bottom
        return value if isinstance(under, int) and under.bit_count() == 1 else None
    return None if value is None else Ratio(value, 1)


def _ratio(top: Size, bottom: Size) -> Element:
    if lower(bottom) <= 0:
        return _ratio(-top, -bottom) if lower(-bottom) > 0 else None
    whole = exact_quotient(top, bottom)
    return Ratio(top, bottom) if whole is None else whole


def _whole(value: Element) -> Size | None:
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    return None if isinstance(value, Ratio) else value


def rounded(value: Element, way: str) -> Size | None:
    """The element as a whole number, by way of `Floor`, `Ceil`, or else toward zero."""
    if isinstance(value, float):
        pick = math.floor if way == "Floor" else math.ceil if way == "Ceil" else math.trunc
        return pick(value) if math.isfinite(value) else None
    if not isinstance(value, Ratio):
        return value
    if way == "Floor":
        return value.top // value.bottom
    return (size_math.ceil_divide if way == "Ceil" else size_math.truncate_divide)(*value)


def scaled(size: Size, scale: Element, knowledge: Knowledge) -> Size | None:
    """`floor(size * scale)`, unless a product of two FLOATs may give another size."""
    if (ratio := as_ratio(scale)) is None or not isinstance(ratio.bottom, int):
        return None
    exact = Ratio(size * ratio.top, ratio.bottom)
    is_usual = knowledge.is_usual and ratio.bottom <= _USUAL_SHARES
    if is_usual or all(holds(DataType.FLOAT, each, knowledge) for each in (size, exact)):
        return exact.top // exact.bottom
    return None


def cast(value: Element, source: DataType, target: DataType, knowledge: Knowledge) -> Element:
    if value is None or source == target:
        return value
    if target == DataType.BOOL:
        if isinstance(value, (int, float)):
            return int(value != 0)
        return 1 - size_math.is_equal(value.top if isinstance(value, Ratio) else value, 0)
    if isinstance(value, Expr):
        if target == DataType.INT64 and source in INTEGER_CODES and source != DataType.UINT64:
            return value
        if is_data(value) and source != DataType.BOOL and target != DataType.INT64:
            return None
    if target in FLOAT_CODES:
        result = stored(value, target, knowledge)
        if isinstance(value, int) and abs(value) > _WHOLE_DOUBLES and result != value:
            return None  # it was rounded twice, by way of a double
        is_twice = target == DataType.FLOAT16 and isinstance(value, (int, float))
        return (
            None if is_twice and result != fitted(fitted(value, DataType.FLOAT), target) else result
        )
    whole = rounded(value, "Trunc")
    result = stored(whole, target, knowledge)
    return None if source in FLOAT_CODES and result != whole else result  # undefined on overflow


def _truncated_remainder(top: Size, bottom: Size) -> Size | None:
    quotient = size_math.truncate_divide(top, bottom)
    return None if quotient is None else top - bottom * quotient


def _power(base: Size, exponent: Size) -> Size | None:
    small = isinstance(exponent, int) and 0 <= exponent <= (64 if isinstance(base, int) else 4)
    return math.prod([base] * exponent) if small and isinstance(exponent, int) else None


ON_SIZES: dict[str, Callable[[Size, Size], Size | None]] = {
    "Add": operator.add,
    "Sub": operator.sub,
    "Mul": operator.mul,
    "Div": size_math.truncate_divide,
    "Mod": lambda a, b: None if b == 0 else a % b,
    "FMod": _truncated_remainder,
    "Pow": _power,
    "Min": size_math.minimum,
    "Max": size_math.maximum,
    "Equal": size_math.is_equal,
    "Less": size_math.is_less,
    "Greater": lambda a, b: size_math.is_less(b, a),
    "LessOrEqual": lambda a, b: 1 - size_math.is_less(b, a),
    "GreaterOrEqual": lambda a, b: 1 - size_math.is_less(a, b),
    "And": size_math.minimum,
    "Or": size_math.maximum,
    "Xor": lambda a, b: 1 - size_math.is_equal(a, b),
}
"""What each operator computes, which no trait can say: here of sizes, and below of floats and of
quotients. Each table has the operators that are exact there."""
_ON_FLOATS: dict[str, Callable[[Any, Any], float]] = {
    "Add": operator.add,
    "Sub": operator.sub,
    "Mul": operator.mul,
    "Div": operator.truediv,
    "Min": min,
    "Max": max,
    "Equal": lambda a, b: int(a == b),
    "Less": lambda a, b: int(a < b),
    "Greater": lambda a, b: int(a > b),
    "LessOrEqual": lambda a, b: int(a <= b),
    "GreaterOrEqual": lambda a, b: int(a >= b),
}
_ON_RATIOS: dict[str, Callable[[Size, Size, Size, Size], tuple[Size, Size]]] = {
    "Add": lambda a, b, c, d: (a * d + c * b, b * d),
    "Sub": lambda a, b, c, d: (a * d - c * b, b * d),
    "Mul": lambda a, b, c, d: (a * c, b * d),
    "Div": lambda a, b, c, d: (a * d, b * c),
}
_COMPARISONS = operators_with("comparison")


def accumulated(
    op: str, left: Element, right: Element, dtype: DataType, knowledge: Knowledge
) -> Element:
    """One step of a reduction, if neither the order of the steps nor a wider type would show."""
    if op in ("Min", "Max"):
        return combine(op, left, right, dtype, knowledge)
    one, other = _whole(left), _whole(right)
    if one is None or other is None or (dtype in FLOAT_CODES and min(map(lower, (one, other))) < 0):
        return None
    result = ON_SIZES[op](one, other)
    assert result is not None
    room = 1 << _DIGITS.get(dtype, 53)
    is_exact = holds(dtype, result, knowledge) and magnitude(result, dtype, knowledge) <= room
    return fitted(result, dtype) if is_exact else None


def combine(
    op: str, left: Element, right: Element, dtype: DataType, knowledge: Knowledge
) -> Element:
    """`op` of two elements of `dtype`, as the result's type stores it."""
    result = _exactly(op, left, right, dtype)
    if result is None or op in _COMPARISONS:
        return result
    if op in ("Min", "Max") and dtype in INTEGER_CODES:
        return result
    if op in ("Pow", "FMod"):
        sizes = [size for size in (left, right, result) if isinstance(size, (int, Expr))]
        if any(magnitude(size, dtype, knowledge) > _WHOLE_DOUBLES for size in sizes):
            return None
        if isinstance(result, int) and not holds(dtype, result, knowledge):
            return None  # onnxruntime does not wrap a power around
    is_symbolic = not (isinstance(left, (int, float)) and isinstance(right, (int, float)))
    if result == 0 and is_symbolic and dtype in FLOAT_CODES and op not in ("Add", "Sub"):
        return None  # its sign is not known
    return stored(result, dtype, knowledge)


def _exactly(op: str, left: Element, right: Element, dtype: DataType) -> Element:
    if left is None or right is None:
        return None
    if dtype in FLOAT_CODES:
        if isinstance(left, (int, float)) and isinstance(right, (int, float)):
            if math.isnan(left) or math.isnan(right) or (op == "Div" and right == 0):
                return None
            if op in _ON_FLOATS:
                return _ON_FLOATS[op](left, right)
        elif op in _ON_RATIOS:
            first, second = as_ratio(left), as_ratio(right)
            return _ratio(*_ON_RATIOS[op](*first, *second)) if first and second else None
    one, other = _whole(left), _whole(right)
    if op == "Pow" and right == 0.5 and isinstance(one, int) and 0 <= one < 1 << 24:
        return math.isqrt(one) if math.isqrt(one) ** 2 == one else None
    if one is None or other is None or op not in ON_SIZES:
        return None
    return ON_SIZES[op](one, other)
