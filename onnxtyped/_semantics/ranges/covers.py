"""Follows a norm back to its vector, which shows that `x / sqrt(mean(x * x) + eps)` is bounded."""

from onnxtyped._semantics.ranges.arithmetic import rounding
from onnxtyped._semantics.ranges.estimate import Cover, Estimate, ValueRange
from onnxtyped._semantics.ranges.interval import FORMATS, INF, Range

_ROUNDINGS = 8
"""What one operator may lose, in gaps between floats."""


def cover_of(operand: ValueRange) -> Cover | None:
    """What a value that is never negative is at least. Any such value covers itself."""
    if operand.range.is_signed or (operand.cover and operand.cover.power < 0):
        return None
    return operand.cover or Cover(operand.token)


def cover_of_magnitude(operand: ValueRange) -> Cover:
    return cover_of(operand) or Cover(operand.token)


def keep(op: Estimate, cover: Cover | None, power: float = 1, factor: float = 1) -> None:
    """Says that the result is at least `factor * value ** power`, of a value with that cover.
    With a negative power it is at most that."""
    if cover is None or op.dtype not in FORMATS or not 0 < factor < INF or abs(power) > 4:
        return
    if "axis" in op.attributes:
        return
    floor, slack = cover.floor, 1 + rounding(op.dtype, _ROUNDINGS)
    exponent, scale = cover.power * power, factor * cover.factor**power
    if exponent > 0 and scale > 0:
        scale /= slack
        if power > 1 or factor < 1:
            floor = max(floor, (FORMATS[op.dtype].normal / scale) ** (1 / exponent))
    elif exponent == -1:
        scale *= slack
    else:
        return
    found = Cover(cover.base, exponent, scale, floor, cover.open or op.is_open)
    op.result = op.result._replace(cover=found)


def limited(op: Estimate, found: Range, value: ValueRange, by: ValueRange, power: int) -> Range:
    """`found`, narrowed if `value` is divided by its own norm, or multiplied by its reciprocal."""
    cover = by.cover
    if cover is None or cover.base is not value.token or cover.power != power:
        return found
    if op.attributes:  # before opset 7, these could line the two up in another way
        return found
    if power > 0:
        bound, has_pole = max(1 / cover.factor, cover.floor / by.range.least), by.range.zero
    else:
        bound, has_pole = max(cover.factor, cover.floor * by.range.peak), by.range.plus_inf
    op.is_open = op.is_open or cover.open
    has_pole = has_pole or value.range.minus_inf or value.range.plus_inf
    return found.within(-bound, bound)._replace(
        minus_inf=found.minus_inf and has_pole, plus_inf=found.plus_inf and has_pole
    )
