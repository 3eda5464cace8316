"""Brings a demand to its shortest form. Each step keeps it true of every input that runs."""

import math
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import TypeAlias

from onnxtyped._contract.terms import (
    Term,
    names_of,
    numbers_in,
    renamed,
    solutions,
    tail_of,
    term_of,
    term_of_any,
)
from onnxtyped._semantics.inference.demanded import Count, Test
from onnxtyped._types.size_math import at_most, differ, free_names, is_resolved
from onnxtyped._types.size_text import text
from onnxtyped._types.sizes import (
    Expr,
    Size,
    bounds,
    exact_quotient,
    from_terms,
    lower,
    product,
    symbols_of,
    terms_of,
)

Clause: TypeAlias = tuple[Test, ...]
"""One of these must hold."""
_MOST_SYMBOLS = 8
"""A condition on more is slow to reduce, and of no use to a reader."""
_SPLIT_BELOW = 12
"""Each minimum that is split into cases doubles the tests."""


def names_in(clause: Clause) -> tuple[str, ...]:
    sizes = (size for left, _, right in clause for size in (left, right))
    return tuple(sorted({name for size in sizes for name in free_names(size)}))


def _sides(gap: Size) -> tuple[Size, Size]:
    """Two sizes with no minus in them, whose difference is `gap`."""
    terms = terms_of(gap)
    left = from_terms({monomial: factor for monomial, factor in terms.items() if factor > 0})
    return left, left - gap


def _cancelled(*sizes: Size) -> list[Size]:
    """Without the factors, such as a batch size, that are in every term and are never 0."""
    first, *others = [monomial for size in sizes for monomial in terms_of(size)] or [()]
    for atom in first:
        if atom.low >= 1 and all(atom in monomial for monomial in others):
            return _cancelled(*(size // atom.size() for size in sizes))
    return list(sizes)


def _ordered(gap: Size) -> list[Test] | None:
    """`gap <= 0`."""
    low, high = bounds(gap)
    if high <= 0 or low > 0:
        return None if high <= 0 else []
    assert isinstance(gap, Expr)
    varying = {monomial: factor for monomial, factor in gap.terms.items() if monomial}
    common = math.gcd(*varying.values())
    limit = -gap.terms.get((), 0) // common
    varying = {monomial: factor // common for monomial, factor in varying.items()}
    match list(varying.items()):
        case [((atom,), sign)] if atom.op == "//" and isinstance(by := atom.args[1], int):
            top = atom.args[0]
            return _ordered(top - limit * by - by + 1 if sign > 0 else -limit * by - top)
    for (atom, *others), factor in varying.items():
        if not others and atom.op == ("min" if factor > 0 else "max") and gap.weight < _SPLIT_BELOW:
            rest = from_terms(varying) - factor * atom.size()
            return _any((rest + factor * arg, "<=", limit) for arg in atom.args)
    left, right = _sides(from_terms(varying) - limit)
    return [(left, "<=", right)]


def _equal(left: Size, right: Size) -> list[Test] | None:
    if left == right:
        return None
    low, high = bounds(gap := left - right)
    if low > 0 or high < 0 or differ(left, right):
        return []
    for one, other in ((left, right), (right, left)):
        atom = one.atom if isinstance(one, Expr) else None
        if atom and atom.op in ("min", "max") and len(atom.args) == 2:
            sign = 1 if atom.op == "min" else -1
            if other in atom.args:
                return _ordered(sign * (2 * other - atom.args[0] - atom.args[1]))
            if isinstance(other, int) and (sign > 0 or isinstance(atom.args[1], int)):
                return _any((arg, "==", other) for arg in atom.args)
    if low == high == 0:
        return None
    if (shorter := _cancelled(gap)[0]) != gap:
        return _equal(*_sides(shorter))
    assert isinstance(gap, Expr)
    left, right = _sides(gap // math.gcd(*gap.terms.values()))
    is_swapped = isinstance(left, int) or (
        isinstance(right, Expr) and (right.weight, right.key) < (left.weight, left.key)
    )
    return [(right, "==", left) if is_swapped else (left, "==", right)]


def _multiple(size: Size, of: Size) -> list[Test] | None:
    if of == 0 or exact_quotient(size, of) is not None:
        return None
    size, of = _cancelled(size, of)
    if isinstance(size, int) and isinstance(of, int):
        return []
    common = math.gcd(*terms_of(size).values(), *terms_of(of).values())
    return [(size // common, "%", of // common)]


@lru_cache(1 << 12)
def _reduced(left: Size, relation: str, right: Size) -> list[Test] | None:
    """Tests of which one holds wherever this one does. None if it always holds."""
    if relation == "<=":
        return _ordered(left - right)
    return _equal(left, right) if relation == "==" else _multiple(left, right)


def _any(tests: Iterable[Test]) -> list[Test] | None:
    found: list[Test] = []
    for test in tests:
        if (each := _reduced(*test)) is None:
            return None
        found += each
    return found


def _implies(test: Test, other: Test) -> bool:
    """Whether `other` holds wherever `test` does."""
    if other[1] != "<=" or test[1] == "%":
        return False
    gap, wanted = test[0] - test[2], other[0] - other[2]
    return at_most(wanted, gap) or (test[1] == "==" and at_most(wanted, -gap))


def _divisors(size: Size) -> Iterator[Size]:
    for atom in (atom for monomial in terms_of(size) for atom in monomial):
        yield from atom.args[1:] if atom.op == "//" else ()
        for arg in atom.args:
            yield from _divisors(arg)


def _is_small(size: Size) -> bool:
    """Whether arrays of 64-bit integers can evaluate it."""
    return max(numbers_in(term_of(size)), default=0) < 1 << 40


def simplified(clause: Iterable[Test]) -> Clause | None:
    """None if it always holds, or speaks of a size that does not follow from the inputs'."""
    clause = list(clause)
    symbols = {atom for test in clause for size in test[::2] for atom in symbols_of(size)}
    if len(symbols) > _MOST_SYMBOLS or (tests := _any(clause)) is None:
        return None
    sizes = [size for left, _, right in tests for size in (left, right)]
    if not all(is_resolved(size) and _is_small(size) for size in sizes):
        return None
    # Where a divisor is 0, the size is not what the expression says.
    undefined = _any((by, "==", 0) for size in sizes for by in _divisors(size) if lower(by) < 1)
    if undefined is None:
        return None
    kept = list(dict.fromkeys(tests + undefined))
    for test in kept[::-1]:
        if any(other != test and _implies(test, other) for other in kept):
            kept.remove(test)
    return tuple(kept)


def from_count(count: Count) -> list[Test]:
    """Tests that must all hold for a Reshape to keep its number of elements."""
    have, want = list(count.have), []
    for size in count.want:
        if size in have and lower(size) >= 1:
            have.remove(size)
        else:
            want.append(size)
    if not count.is_exact:
        return [(product(have), "%", product(want))]
    return _factor_by_factor(have, want) or [(product(have), "==", product(want))]


def _factor_by_factor(have: list[Size], want: list[Size]) -> list[Test] | None:
    """`h * w == 4 * (h // 2) * (w // 2)` as `h == 2 * (h // 2)` and the same for `w`. Since neither
    can fall short, neither can make up for the other."""
    groups: dict[frozenset[str], list[Size]] = {}
    for side, sizes in enumerate((have, want)):
        for size in sizes:
            groups.setdefault(free_names(size), [1, 1])[side] *= size
    top, bottom = groups.pop(frozenset(), (1, 1))
    if len(groups) < 2 or not all(map(is_resolved, have + want)):
        return None
    if min(map(lower, have), default=1) < 1 and min(map(lower, want), default=1) < 1:
        return None
    if min(atom.low for size in have + want for atom in symbols_of(size)) < 1:
        return None
    pairs = []
    for names, (one, other) in groups.items():
        first, second = tail_of(term_of(one)), tail_of(term_of(other))
        if len(names) > 1 or not (first and second and first.slope > 0 and second.slope > 0):
            return None
        ratio = Fraction(first.slope, second.slope)
        pairs.append((one * ratio.denominator, other * ratio.numerator))
        top, bottom = top * ratio.numerator, bottom * ratio.denominator
    whole = term_of_any(((product(have), "==", product(want)),))
    is_one_way = top == bottom and any(
        all(_never_above(pair[side], pair[1 - side], whole) for pair in pairs) for side in (1, 0)
    )
    return [(one, "==", other) for one, other in pairs] if is_one_way else None


def _never_above(one: Size, other: Size, given: Term) -> bool:
    """For two sizes in one name, wherever the term `given` is true."""
    if at_most(one, other):
        return True
    (symbol, *_), term = symbols_of(one), ("<=", term_of(other + 1), term_of(one))
    if (above := solutions(term, symbol.name, int(symbol.low))) is None:
        return False
    others = names_of(given) - {symbol.name}
    return not above or (
        len(others) == 1
        and all(solutions(renamed(given, {symbol.name: n}), min(others), 1) == [] for n in above)
    )


def _operand(size: Size) -> str:
    is_bare = isinstance(size, int) or (size.atom and size.atom.op in ("name", "min", "max"))
    return text(size) if is_bare and " " not in text(size).split("(")[0] else f"({text(size)})"


def clause_text(clause: Clause) -> str:
    def test_text(left: Size, relation: str, right: Size) -> str:
        if relation == "%":
            return f"{_operand(left)} % {_operand(right)} == 0"
        if relation == "<=" and isinstance(left, int):
            return f"{text(right)} >= {left}"
        return f"{text(left)} {relation} {text(right)}"

    return " or ".join(test_text(*test) for test in clause)
