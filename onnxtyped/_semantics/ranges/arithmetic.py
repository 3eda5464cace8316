"""Arithmetic on ranges. It is exact: the caller fits the result to an element type."""

import itertools
import math
import operator
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from onnxtyped._semantics.inference.magnitudes import Span
from onnxtyped._semantics.ranges.interval import FORMATS, ZERO, Range, of_type
from onnxtyped.proto import DataType

_WORST_ERROR = 2.0
"""However many terms a sum has, rounding adds no more than about the terms themselves."""


def _corners(one: Range, turns: Iterable[float] = ()) -> list[tuple[Any, ...]]:
    """The ends of each stretch between turns, as floats that do not raise."""
    found: list[tuple[Any, ...]] = []
    for low, high in one.spans():
        if low == high == 0:
            found += [(np.float64(0.0),), (np.float64(-0.0),)]
        else:
            ends = map(np.float64, (low, *sorted(t for t in turns if low < t < high), high))
            found += itertools.pairwise(ends)
    return found


def _gathered(groups: Iterable[list[Any]], nan: bool, whole: bool) -> Range:
    spans = []
    for group in groups:
        numbers = [each if type(each) is int else float(each) for each in group if each == each]
        nan = nan or len(numbers) < len(group)
        spans += [(min(numbers), max(numbers))] if numbers else []
    return Range.over(spans, nan=nan, whole=whole)


def through(
    one: Range, function: Callable[[Any], Any], *turns: float, whole: bool = False
) -> Range:
    """The results of a function that only rises or only falls between 0 and its `turns`."""
    return _gathered(([*map(function, ends)] for ends in _corners(one, turns)), one.nan, whole)


def paired(
    one: Range, other: Range, function: Callable[[Any, Any], Any], *turns: float, whole: bool
) -> Range:
    """Likewise for a function of two. The `turns` are those of the first."""
    pairs = itertools.product(_corners(one, turns), _corners(other))
    groups = ([function(a, b) for a in left for b in right] for left, right in pairs)
    return _gathered(groups, one.nan or other.nan, whole)


def _plainly(one: Range, other: Range, function: Callable[[Any, Any], Any]) -> Range:
    """For a function that never raises on Python's numbers, which keep integers exact."""
    pairs = itertools.product(one.spans(), other.spans())
    groups = ([function(a, b) for a in left for b in right] for left, right in pairs)
    return _gathered(groups, one.nan or other.nan, one.whole and other.whole)


def plus(one: Range, other: Range) -> Range:
    return _plainly(one, other, operator.add)


def times(one: Range, other: Range) -> Range:
    return _plainly(one, other, operator.mul)


def extreme(one: Range, other: Range, pick: Callable[[Any, Any], Any]) -> Range:
    return _plainly(one, other, pick)


def negated(one: Range) -> Range:
    return Range.over([(-b, -a) for a, b in one.spans()], nan=one.nan, whole=one.whole)


def minus(one: Range, other: Range) -> Range:
    return plus(one, negated(other))


def absolute(one: Range) -> Range:
    spans = [(a, b) if a >= 0 else (-b, -a) for a, b in one.spans()]
    return Range.over(spans, nan=one.nan, whole=one.whole)


def squared(one: Range) -> Range:
    spans = [(a * a, b * b) for a, b in absolute(one).spans()]
    return Range.over(spans, nan=one.nan, whole=one.whole)


def divided(one: Range, other: Range) -> Range:
    return paired(one, other, operator.truediv, whole=False)


def rounding(dtype: DataType, steps: float = 1) -> float:
    """The relative error that so many roundings can add up to."""
    return min(steps * FORMATS[dtype].epsilon, _WORST_ERROR) if dtype in FORMATS else 0


def total(terms: Range, count: Span, dtype: DataType) -> Range:
    """The sum, in any order, of between `count[0]` and `count[1]` terms."""
    terms, (fewest, most) = terms.fitted(dtype), count
    if most < 1 or not terms.spans():
        return ZERO._replace(nan=terms.nan)
    is_exact = (
        terms.whole and most * terms.peak <= 1 << FORMATS.get(dtype, FORMATS[DataType.DOUBLE])[0]
    )
    if dtype not in FORMATS and not is_exact:
        return of_type(dtype)
    error = 0 if is_exact else rounding(dtype, most)
    spans: list[Span] = [span for span in terms.spans() if math.isinf(span[0])]
    spans += [(0, 0)] * (fewest < 1 or terms.zero)
    shrunk = 1 if terms.zero else max(fewest * (1 - error), 1)
    if terms.negative and terms.positive:
        spans.append((most * terms.low * (1 + error), most * terms.high * (1 + error)))
    elif terms.positive:
        spans.append((shrunk * terms.least, most * terms.high * (1 + error)))
    elif terms.negative:
        spans.append((most * terms.low * (1 + error), -shrunk * terms.least))
    found = Range.over(spans, nan=terms.nan, whole=terms.whole).fitted(dtype)
    return found._replace(nan=found.nan or (found.minus_inf and found.plus_inf))


def mean(terms: Range, count: Span, dtype: DataType) -> Range:
    """A sum that is divided by the number of its terms, or any average with weights."""
    summed = total(terms, count, dtype)
    if dtype not in FORMATS and summed == of_type(dtype):
        return summed
    error = rounding(dtype, count[1] + 2)
    low, high = terms.low, terms.high
    low -= abs(low) * error if low < 0 else min(low * error, low) if low <= high else 0
    high += high * error if high > 0 else min(-high * error, -high) if low <= high else 0
    found = Range.between(low, high).union(summed.within(1, -1))
    is_empty = Range.exactly(0, math.nan) if dtype in FORMATS else of_type(dtype)
    return found.union(is_empty) if count[0] < 1 else found
