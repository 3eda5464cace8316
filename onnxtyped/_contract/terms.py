"""Sizes and tests as the plain data that `enforcing` evaluates, and how they behave far out."""

import math
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from onnxtyped._semantics.inference.demanded import Test
from onnxtyped._types.sizes import Atom, Size

if TYPE_CHECKING:
    from numpy.typing import NDArray

Term: TypeAlias = int | str | tuple[Any, ...]
LONGEST_TABLE = 1 << 16
_FEW = 32


def joined(operator: str, *operands: Term) -> Term:
    return operands[0] if len(operands) == 1 else (operator, *operands)


@lru_cache(1 << 12)
def term_of(size: Size) -> Term:
    if isinstance(size, int):
        return size
    products = (
        joined("*", *[factor] * (factor != 1 or not monomial), *map(_atom_term, monomial))
        for monomial, factor in size.terms.items()
    )
    return joined("+", *products)


def _atom_term(atom: Atom) -> Term:
    args = [term_of(arg) for arg in atom.args]
    if atom.op == "broadcast":
        return "*", ("max", *args), ("min", *args, 1)
    return joined(atom.op, *args) if args else atom.name


def term_of_any(tests: tuple[Test, ...]) -> Term:
    """A term that is true where one of the tests holds."""
    each: list[Term] = [
        ("==", ("%", term_of(left), term_of(right)), 0)
        if relation == "%"
        else (relation, term_of(left), term_of(right))
        for left, relation, right in tests
    ]
    return joined("or", *each) if each else 0


def renamed(term: Term, names: Mapping[str, Term]) -> Term:
    if isinstance(term, tuple):
        return term[0], *(renamed(operand, names) for operand in term[1:])
    return names.get(term, term) if isinstance(term, str) else term


def names_of(term: Term) -> set[str]:
    if isinstance(term, tuple):
        return set[str]().union(*map(names_of, term[1:]))
    return {term} if isinstance(term, str) else set()


def numbers_in(term: Term) -> list[int]:
    if isinstance(term, tuple):
        return [number for operand in term[1:] for number in numbers_in(operand)]
    return [] if isinstance(term, str) else [abs(term)]


def table(term: Term, name: str, first: int, end: int) -> "NDArray[Any]":
    """Whether a term in one size is true, for each size from `first` up to `end`."""
    import numpy as np  # plain bounds, which are all that most models have, need none

    from onnxtyped._contract.enforcing import _value

    found = np.empty(end - first, bool)
    found[:] = _value(term, {name: np.arange(first, end)})
    return found


def solutions(term: Term, name: str, first: int) -> list[int] | None:
    """The sizes from `first` on at which a term in one size is true, if there are only a few."""
    if (tail := tail_of(term)) is None or tail.start + tail.period > LONGEST_TABLE:
        return None
    fits = table(term, name, first, max(first, tail.start) + tail.period)
    if fits[-tail.period :].any() or fits.sum() > _FEW:
        return None
    return [int(index) + first for index in fits.nonzero()[0]]


class Tail(NamedTuple):
    """From `start` on, a term in one size `n` is `slope * n` plus something that lies from `low` to
    `high` and repeats with `period`. So a finite table tells its truth for every `n`."""

    slope: int | Fraction
    low: int | Fraction
    high: int | Fraction
    start: int = 0
    period: int = 1

    @property
    def is_number(self) -> bool:
        return not self.slope and self.low == self.high


@lru_cache(1 << 12)
def tail_of(term: Term) -> Tail | None:
    """None if the term multiplies or divides by what varies, as a square does."""
    if not isinstance(term, tuple):
        return Tail(1, 0, 0) if isinstance(term, str) else Tail(0, term, term)
    result = tail_of(term[1])
    for operand in term[2:]:
        other = tail_of(operand)
        result = result and other and _combined(term[0], result, other)
    return result


def _combined(operator: str, a: Tail, b: Tail) -> Tail | None:
    start, period = max(a.start, b.start), math.lcm(a.period, b.period)
    if operator == "+":
        return Tail(a.slope + b.slope, a.low + b.low, a.high + b.high, start, period)
    if operator == "*":
        a, b = (b, a) if a.is_number else (a, b)
        ends = [one * other for one in (a.low, a.high) for other in (b.low, b.high)]
        is_linear = b.is_number or not (a.slope or b.slope)
        return Tail(a.slope * b.low, min(ends), max(ends), start, period) if is_linear else None
    if operator in ("//", "%"):
        if not b.is_number or (by := int(b.low)) < 1:
            return None
        period *= by // math.gcd(int(a.slope * period), by)
        if operator == "%":
            return Tail(0, 0, by - 1, start, period)
        if not a.slope:
            return Tail(0, a.low // by, a.high // by, start, period)
        slope, low, high = (Fraction(each, by) for each in (a.slope, a.low - by + 1, a.high))
        return Tail(slope, low, high, start, period)
    if a.slope != b.slope:  # from some size on, the steeper one stays above
        a, b = (a, b) if a.slope < b.slope else (b, a)
        start = max(start, (a.high - b.low) // (b.slope - a.slope) + 1)
        kept = a if operator == "min" else b if operator == "max" else Tail(0, 0, 1)
        return kept._replace(start=start)
    if operator in ("min", "max"):
        pick = min if operator == "min" else max
        return Tail(a.slope, pick(a.low, b.low), pick(a.high, b.high), start, period)
    return Tail(0, 0, 1, start, period)
