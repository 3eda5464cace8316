"""A set of numbers, and the sets that element types hold."""

from __future__ import annotations

import math
import sys
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from onnxtyped._semantics.inference.elements import integer_limits
from onnxtyped._semantics.inference.magnitudes import Span
from onnxtyped._types.elements import ELEMENTS
from onnxtyped.proto import DataType

INF = math.inf
_LARGEST, _SMALLEST = sys.float_info.max, math.ulp(0.0)
MODEST = 1 << 10
"""A bound this small counts as known, whatever it was worked out from."""


class Range(NamedTuple):
    """The numbers that a value's elements can be. `Range()` has none, like an empty tensor.

    The two signs are kept apart, so that the gap around 0 is known.
    """

    negative: Span | None = None
    """The least and the greatest of the finite numbers below 0."""
    positive: Span | None = None
    zero: bool = False
    minus_inf: bool = False
    plus_inf: bool = False
    nan: bool = False
    whole: bool = True
    """Whether every finite one is an integer."""
    open: bool = False
    """Whether it is so wide only because nothing bounds an input, a size, a loop or the result of
    an operator that has no rule. Then it says nothing of the numbers that really occur."""

    @staticmethod
    def over(spans: Iterable[Span], *, nan: bool = False, whole: bool = False) -> Range:
        """The numbers in any of the spans. An infinite end is one of them."""
        below: list[float] = []
        above: list[float] = []
        zero = minus_inf = plus_inf = False
        for low, high in spans:
            if not low <= high:
                continue
            minus_inf, plus_inf = minus_inf or low == -INF, plus_inf or high == INF
            zero = zero or low <= 0 <= high
            if low < 0 and high > -INF:
                below += max(low, -_LARGEST), min(high, -_SMALLEST)
            if high > 0 and low < INF:
                above += max(low, _SMALLEST), min(high, _LARGEST)
        negative, positive = _side(below, whole), _side(above, whole)
        whole = whole or all(a == b and a % 1 == 0 for a, b in filter(None, (negative, positive)))
        return Range(negative, positive, zero, minus_inf, plus_inf, nan, whole)

    @staticmethod
    def between(low: float, high: float, *, nan: bool = False, whole: bool = False) -> Range:
        return Range.over([(low, high)], nan=nan, whole=whole)

    @staticmethod
    def exactly(*numbers: float) -> Range:
        whole = all(not math.isfinite(each) or each % 1 == 0 for each in numbers)
        nan = any(map(math.isnan, numbers))
        return Range.over(((each, each) for each in numbers), nan=nan, whole=whole)

    def spans(self) -> list[Span]:
        """Its parts in order, each of one sign. 0 and each infinity stand alone."""
        parts = (
            self.minus_inf and (-INF, -INF),
            self.negative,
            self.zero and (0, 0),
            self.positive,
            self.plus_inf and (INF, INF),
        )
        return [part for part in parts if part]

    @property
    def low(self) -> float:
        """The least finite number, or infinity if there is none."""
        if self.negative:
            return self.negative[0]
        return 0 if self.zero else self.positive[0] if self.positive else INF

    @property
    def high(self) -> float:
        """The greatest finite number, or minus infinity if there is none."""
        if self.positive:
            return self.positive[1]
        return 0 if self.zero else self.negative[1] if self.negative else -INF

    @property
    def peak(self) -> float:
        """The greatest finite magnitude."""
        return max(-self.low, self.high, 0)

    @property
    def least(self) -> float:
        """The least finite magnitude other than 0, or infinity if there is none."""
        return min(-self.negative[1] if self.negative else INF, (self.positive or (INF,))[0])

    @property
    def is_finite(self) -> bool:
        return not (self.minus_inf or self.plus_inf or self.nan)

    @property
    def is_signed(self) -> bool:
        """Whether a number can be below 0."""
        return bool(self.negative or self.minus_inf)

    @property
    def only(self) -> float | None:
        """The one finite number that every element is."""
        return self.low if self.low == self.high and self.is_finite else None

    def distance(self, point: float) -> float:
        """How near to `point` a finite element can come."""
        gaps = (max(low - point, point - high, 0) for low, high in self.spans())
        return min(gaps, default=INF)

    def union(self, *others: Range) -> Range:
        every = (self, *others)
        spans = [span for each in every for span in each.spans()]
        nan, whole = any(each.nan for each in every), all(each.whole for each in every)
        return Range.over(spans, nan=nan, whole=whole)._replace(open=any(r.open for r in every))

    def covers(self, other: Range) -> bool:
        """Whether every number of `other` is one of these."""
        return self.union(other)[:-1] == self[:-1]

    def within(self, low: float, high: float) -> Range:
        """Without the finite numbers that are outside these bounds."""
        spans = ((a, b) if math.isinf(a) else (max(a, low), min(b, high)) for a, b in self.spans())
        return Range.over(spans, nan=self.nan, whole=self.whole)._replace(open=self.open)

    def finite(self) -> Range:
        return self._replace(minus_inf=False, plus_inf=False, nan=False)

    def loosened(self, relative: float, absolute: float = 0) -> Range:
        """With room for an error of so much in each finite number."""

        def moved(end: float, way: int) -> float:
            if math.isinf(end):
                return end
            return end + way * (abs(end) * relative + absolute)

        return Range.over([(moved(a, -1), moved(b, 1)) for a, b in self.spans()], nan=self.nan)

    def fitted(self, dtype: DataType) -> Range:
        """The results of exact arithmetic, as `dtype` can come to hold them."""
        if form := FORMATS.get(dtype):
            spans = [each for span in self.spans() for each in form.rounded(span)]
            return Range(*Range.over(spans, nan=self.nan, whole=self.whole)[:-1], self.open)
        full = of_type(dtype)
        if not (full.whole and self.is_finite and full.low <= self.low and self.high <= full.high):
            return full
        spans = [(math.trunc(low), math.trunc(high)) for low, high in self.spans()]
        return Range.over(spans, whole=True)._replace(open=self.open)

    def __str__(self) -> str:
        spans = self.spans()
        if self.zero and (self.least < 1e-37 or (self.whole and self.least == 1)):
            spans = sorted([(self.low, self.high), *self.within(1, -1).spans()])
        parts = [f"{a:.6g}" if a == b else f"{a:.6g} to {b:.6g}" for a, b in spans]
        return ", ".join(parts + ["nan"] * self.nan) or "empty"


def _side(ends: list[float], whole: bool) -> Span | None:
    if not ends:
        return None
    low, high = min(ends), max(ends)
    if whole:  # a large float is whole already, and as an integer could outgrow every float
        low = math.ceil(low) if abs(low) < 1 << 53 else low
        high = math.floor(high) if abs(high) < 1 << 53 else high
    return (low, high) if low <= high else None


class FloatFormat(NamedTuple):
    """A floating-point type."""

    digits: int
    top: int
    """Its largest number is just below 2 to this power."""

    @property
    def epsilon(self) -> float:
        """The gap between 1 and the next number."""
        return 2.0 ** (1 - self.digits)

    @property
    def largest(self) -> float:
        return math.ldexp(1 - self.epsilon / 2, self.top)

    @property
    def normal(self) -> float:
        """The least number that has all its digits."""
        return 2.0 ** (2 - self.top)

    @property
    def smallest(self) -> float:
        return self.normal * self.epsilon

    @cache  # noqa: B019  # there are four
    def _ends(self) -> tuple[float, float, float, float, float]:
        """Its least number, where it overflows, and the ends of the type that may stand in."""
        held = max(self, FORMATS[DataType.FLOAT])
        top_gap = math.ldexp(1, self.top - self.digits)
        return self.smallest, self.largest, top_gap / 2, held.smallest, held.largest

    def rounded(self, span: Span) -> list[Span]:
        """Where the numbers of a span of one sign can end up. A runtime may compute a 16-bit type
        in FLOAT and leave it so, and then nothing is rounded and nothing overflows."""
        low, high = span
        if high < 0:
            return [(-b, -a) for a, b in self.rounded((-high, -low))]
        if high == 0 or low == INF:
            return [span]
        smallest, largest, beyond, least_held, most_held = self._ends()
        spans: list[Span] = [(INF, INF)] * (high - largest >= beyond)
        spans += [(0, 0)] * (low < smallest)
        down, up = float(min(low, most_held)), float(min(high, most_held))
        down = down if down < smallest else down - down % self._gap(down)
        up += -up % self._gap(up)
        if isinstance(low, int) and down > low:  # a wide integer was rounded on its way to a float
            down -= self._gap(down)
        if isinstance(high, int) and up < high:
            up += self._gap(up)
        return [*spans, (max(down, least_held), min(up, most_held))]

    def _gap(self, number: float) -> float:
        return max(math.ldexp(1, math.frexp(number)[1] - self.digits), self._ends()[0])


FORMATS = {
    DataType.FLOAT16: FloatFormat(11, 16),
    DataType.BFLOAT16: FloatFormat(8, 128),
    DataType.FLOAT: FloatFormat(24, 128),
    DataType.DOUBLE: FloatFormat(53, 1024),
}
ANYTHING = Range.between(-INF, INF, nan=True)._replace(open=True)
ZERO, ONE = Range.exactly(0), Range.exactly(1)


@cache
def of_type(dtype: DataType) -> Range:
    """All that an element type holds."""
    if form := FORMATS.get(dtype):
        sides = (-form.largest, -form.smallest), (form.smallest, form.largest)
        return ANYTHING._replace(negative=sides[0], positive=sides[1])
    if dtype == DataType.BOOL:
        return Range.exactly(0, 1)
    if dtype in ELEMENTS and "int" in ELEMENTS[dtype].numpy_name:
        low, high = integer_limits(dtype)
        return Range.between(low, high, whole=True)._replace(open=high > MODEST)
    return ANYTHING
