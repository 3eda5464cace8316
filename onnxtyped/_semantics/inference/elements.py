"""Arithmetic on the elements of small tensors, as their element types do it.

A symbolic size is taken to fit its type: an INT32, and the 24 bits of a FLOAT's fraction.
"""

import math
import operator
import struct
from collections.abc import Callable
from typing import Any

from onnxtyped._semantics.inference.facts import Element, Ratio
from onnxtyped._semantics.inference.literals import FLOAT_CODES, INTEGER_CODES
from onnxtyped._types import size_math
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._types.sizes import Expr, Size, exact_quotient, lower
from onnxtyped.proto import DataType

_HOLD_SIZES = (DataType.INT64, DataType.INT32, DataType.FLOAT, DataType.DOUBLE)
_FINEST = 1 << 10
"""A float with a larger numerator or denominator rounds its products with a size."""


def fitted(value: Element, dtype: DataType) -> Element:
    """The result of exact arithmetic as `dtype` stores it."""
    if not isinstance(value, (int, float)):
        return value if dtype in _HOLD_SIZES or dtype == DataType.BOOL else None
    if code := FLOAT_CODES.get(dtype):
        try:
            rounded: float = struct.unpack(f"<{code}", struct.pack(f"<{code}", value))[0]
        except (OverflowError, struct.error):
            return None
        return rounded
    if code := INTEGER_CODES.get(dtype):
        span = 1 << ELEMENTS[dtype].bits
        least = -span // 2 if code.islower() else 0
        return (int(value) - least) % span + least
    return value if dtype == DataType.BOOL else None


def as_ratio(value: Element) -> Ratio | None:
    """The element as a fraction, if no rounding went into it, nor will into a product with it."""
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


def cast(value: Element, source: DataType, target: DataType) -> Element:
    if value is None or source == target:
        return value
    if target == DataType.BOOL:
        if isinstance(value, (int, float)):
            return int(value != 0)
        return 1 - size_math.is_equal(value.top if isinstance(value, Ratio) else value, 0)
    if isinstance(value, Expr) and target != DataType.INT64 and _is_data(value):
        return None
    if target in FLOAT_CODES:
        return fitted(value, target)
    whole = rounded(value, "Trunc")
    stored = fitted(whole, target)
    return None if source in FLOAT_CODES and stored != whole else stored  # undefined on overflow


def _is_data(value: Expr) -> bool:
    """Whether it may be any integer at all, which a narrower type would not hold."""
    return any(math.isinf(atom.low) for atom in value.symbols)


def _truncated_remainder(top: Size, bottom: Size) -> Size | None:
    quotient = size_math.truncate_divide(top, bottom)
    return None if quotient is None else top - bottom * quotient


def _power(base: Size, exponent: Size) -> Size | None:
    small = isinstance(exponent, int) and 0 <= exponent <= (64 if isinstance(base, int) else 4)
    result = math.prod([base] * exponent) if small and isinstance(exponent, int) else None
    return None if isinstance(result, int) and abs(result) > 1 << 53 else result


_ON_SIZES: dict[str, Callable[[Size, Size], Size | None]] = {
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


def combine(op: str, left: Element, right: Element, dtype: DataType) -> Element:
    """`op` of two elements of `dtype`, before the result is fitted to its type."""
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
    if one is None or other is None or op not in _ON_SIZES:
        return None
    return _ON_SIZES[op](one, other)
