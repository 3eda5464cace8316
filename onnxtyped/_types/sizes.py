"""Sizes: whole numbers, or canonical polynomials over names, quotients, minima and maxima."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Mapping
from functools import lru_cache
from operator import attrgetter
from typing import Literal, TypeAlias

Monomial: TypeAlias = "tuple[Atom, ...]"
Operation: TypeAlias = Literal["name", "fresh", "//", "min", "max", "broadcast", "group"]

_HEAVIEST_PRODUCT = 200
"""A product that would have more atoms is left unexpanded."""
_LONGEST_QUOTIENT = 32
_PROOF_DEPTH = 4
_serials = itertools.count(1)
_NO_SYMBOLS: frozenset[Atom] = frozenset()
_KEY, _SYMBOLS, _WEIGHT = attrgetter("key"), attrgetter("symbols"), attrgetter("weight")


class Atom:
    """A factor that polynomial arithmetic cannot look into. `low` and `high` bound it."""

    __slots__ = ("args", "high", "key", "low", "name", "op", "serial", "symbols", "weight")

    def __init__(
        self,
        op: Operation,
        args: tuple[Size, ...] = (),
        low: float = -math.inf,
        high: float = math.inf,
        name: str = "",
        serial: int = 0,
    ) -> None:
        self.op: Operation = op
        self.args: tuple[Size, ...] = args
        self.low: float = low
        self.high: float = high
        self.name: str = name
        self.serial: int = serial
        self.weight: int = 1
        if args:
            self.weight += sum(arg.weight for arg in args if isinstance(arg, Expr))
            self.key: str = f"{op}({','.join(map(sort_key, args))})"
            self.symbols: frozenset[Atom] = frozenset().union(*map(symbols_of, args))
        else:
            self.key = f"~{serial:012}[{low},{high}]" if serial else f"{name!r}[{low},{high}]"
            self.symbols = frozenset((self,))

    def __hash__(self) -> int:
        return hash(self.key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Atom) and self.key == other.key

    def __lt__(self, other: Atom) -> bool:
        return self.key < other.key

    def __reduce__(self) -> tuple[object, ...]:
        return Atom, (self.op, self.args, self.low, self.high, self.name, self.serial)

    def size(self) -> Expr:
        return Expr({(self,): 1})


def _place(term: tuple[Monomial, int]) -> tuple[int, Monomial]:
    return -len(term[0]), term[0]


class Expr:
    """An immutable integer expression. `==` compares forms; `+ - * // %` are as in Python."""

    __slots__ = ("atom", "key", "symbols", "terms", "weight")

    def __init__(self, terms: Mapping[Monomial, int]) -> None:
        ordered = sorted(terms.items(), key=_place) if len(terms) > 1 else terms
        self.terms: dict[Monomial, int] = dict(ordered)
        """Each product of atoms with its coefficient, highest first. `()` is the constant's."""
        atoms: list[Atom] = []
        texts = []
        for monomial, factor in self.terms.items():
            atoms += monomial
            texts.append(f"{factor}*{'*'.join(map(_KEY, monomial))}")
        self.key: str = "+".join(texts)
        self.atom: Atom | None = atoms[0] if len(atoms) == 1 and [*terms.values()] == [1] else None
        """The atom, if the expression is nothing else."""
        self.symbols: frozenset[Atom] = _NO_SYMBOLS.union(*map(_SYMBOLS, atoms))
        self.weight: int = sum(map(_WEIGHT, atoms))

    def __hash__(self) -> int:
        return hash(self.key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Expr) and self.key == other.key

    def __repr__(self) -> str:
        return f"Expr({self.key})"

    def __add__(self, other: Size) -> Size:
        return _add(self, other, 1)

    __radd__ = __add__

    def __sub__(self, other: Size) -> Size:
        return _add(self, other, -1)

    def __rsub__(self, other: Size) -> Size:
        return _add(other, self, -1)

    def __neg__(self) -> Size:
        return _add(0, self, -1)

    def __mul__(self, other: Size) -> Size:
        return _multiply(self, other)

    __rmul__ = __mul__

    def __floordiv__(self, other: Size) -> Size:
        return _floor_divide(self, other)

    def __rfloordiv__(self, other: Size) -> Size:
        return _floor_divide(other, self)

    def __mod__(self, other: Size) -> Size:
        return self - other * (self // other)

    def __rmod__(self, other: Size) -> Size:
        return other - self * (other // self)


Size: TypeAlias = int | Expr
"""An `Expr` is never a plain number in disguise, so `isinstance(size, int)` tells them apart."""


@lru_cache(1 << 10)
def named(name: str, low: int = 1) -> Expr:
    """The size that goes by `name` and is at least `low`."""
    return Atom("name", low=low, name=name).size()


def fresh(low: float = 0, high: float = math.inf) -> Expr:
    """A size that nothing else is known to equal. A later one has a higher `serial`."""
    return Atom("fresh", low=low, high=high, serial=next(_serials)).size()


def next_serial() -> int:
    """A number between the serials of the fresh sizes made so far and of those to come."""
    return next(_serials)


def sort_key(size: Size) -> str:
    return size.key if isinstance(size, Expr) else f"~{size}"


def symbols_of(size: object) -> frozenset[Atom]:
    return size.symbols if isinstance(size, Expr) else _NO_SYMBOLS


def terms_of(size: Size) -> Mapping[Monomial, int]:
    return size.terms if isinstance(size, Expr) else {(): size} if size else {}


def from_terms(terms: Mapping[Monomial, int]) -> Size:
    kept = {monomial: factor for monomial, factor in terms.items() if factor}
    return Expr(kept) if any(kept) else kept.get((), 0)


def total(sizes: Iterable[Size]) -> Size:
    terms: dict[Monomial, int] = {}
    for size in sizes:
        for monomial, factor in terms_of(size).items():
            terms[monomial] = terms.get(monomial, 0) + factor
    return from_terms(terms)


def product(sizes: Iterable[Size]) -> Size:
    number = 1
    result: Size = 1
    for size in sizes:
        if isinstance(size, Expr):
            result = size * result if isinstance(result, Expr) else size
        else:
            number *= size
    return result if number == 1 else result * number


@lru_cache(1 << 14)
def _add(left: Size, right: Size, sign: int) -> Size:
    terms = dict(terms_of(left))
    for monomial, factor in terms_of(right).items():
        terms[monomial] = terms.get(monomial, 0) + sign * factor
    return from_terms(terms)


@lru_cache(1 << 14)
def _multiply(left: Expr, right: Size) -> Size:
    if isinstance(right, Expr) and (
        len(left.terms) * right.weight + len(right.terms) * left.weight > _HEAVIEST_PRODUCT
    ):
        left, right = (
            Atom("group", (side,), *bounds(side)).size() if len(side.terms) > 1 else side
            for side in (left, right)
        )
    terms: dict[Monomial, int] = {}
    for (first, a), (second, b) in itertools.product(left.terms.items(), terms_of(right).items()):
        monomial = tuple(sorted(first + second))
        terms[monomial] = terms.get(monomial, 0) + a * b
    return from_terms(terms)


def _without(monomial: Monomial, factors: Iterable[Atom]) -> Monomial | None:
    rest = list(monomial)
    for atom in factors:
        if atom not in rest:
            return None
        rest.remove(atom)
    return tuple(rest)


@lru_cache(1 << 12)
def exact_quotient(top: Size, bottom: Size) -> Size | None:
    """`top / bottom` if the one polynomial divides the other."""
    if bottom == 0:
        return None
    lead, lead_factor = next(iter(terms_of(bottom).items()))
    quotient: Size = 0
    for _ in range(_LONGEST_QUOTIENT):
        if top == 0:
            return quotient
        monomial, factor = next(iter(terms_of(top).items()))
        rest = _without(monomial, lead)
        if rest is None or factor % lead_factor:
            return None
        step = from_terms({rest: factor // lead_factor})
        quotient, top = quotient + step, top - step * bottom
    return None


@lru_cache(1 << 14)
def _floor_divide(top: Size, bottom: Size) -> Size:
    if isinstance(bottom, int):
        if bottom == 0:
            raise ZeroDivisionError("a size is divided by 0")
        return _divide_by_number(top, bottom) if bottom > 0 else _divide_by_number(-top, -bottom)
    if (exact := exact_quotient(top, bottom)) is not None:
        return exact
    common = math.gcd(*terms_of(top).values(), *bottom.terms.values())
    shared = [common, *(atom.size() for atom in next(iter(bottom.terms))), _primitive(bottom)]
    for factor in shared:
        above, below = exact_quotient(top, factor), exact_quotient(bottom, factor)
        if factor != 1 and above is not None and below is not None:
            return above // below
    if lower(top) < 0 or lower(bottom) < 0:
        return Atom("//", (top, bottom)).size()
    if lower(bottom - top) > 0:
        return 0
    return Atom("//", (top, bottom), int(lower(top - bottom) >= 0), upper(top)).size()


def _primitive(size: Expr) -> Size:
    return size // math.gcd(*size.terms.values())


def _divide_by_number(top: Size, divisor: int) -> Size:
    terms = terms_of(top)
    whole = from_terms({m: f // divisor for m, f in terms.items() if not m or f % divisor == 0})
    rest = top - whole * divisor
    if isinstance(rest, int):
        return whole
    for monomial, factor in rest.terms.items():
        if factor == 1 and len(monomial) == 1 and monomial[0].op == "//":
            inner, by = monomial[0].args
            if isinstance(by, int):
                return whole + (inner + (rest - monomial[0].size()) * by) // (by * divisor)
    if next(iter(rest.terms.values())) < 0:
        return whole - (divisor - 1 - rest) // divisor
    common = math.gcd(divisor, *(factor for monomial, factor in rest.terms.items() if monomial))
    if common > 1:
        reduced = from_terms({m: f // common for m, f in rest.terms.items()})
        return whole + reduced // (divisor // common)
    low, high = (end if math.isinf(end) else end // divisor for end in bounds(rest))
    return whole + (int(low) if low == high else Atom("//", (rest, divisor), low, high).size())


def lower(size: Size) -> float:
    """A whole number that `size` is never below, or minus infinity."""
    return _lower(size, _PROOF_DEPTH) if isinstance(size, Expr) else size


def upper(size: Size) -> float:
    """A whole number that `size` is never above, or infinity."""
    return -_lower(-size, _PROOF_DEPTH) if isinstance(size, Expr) else size


def bounds(size: Size) -> tuple[float, float]:
    return lower(size), upper(size)


@lru_cache(1 << 15)
def _lower(size: Size, depth: int) -> float:
    if isinstance(size, int):
        return size
    best = _sum_of_lows(size)
    varying = [monomial for monomial in size.terms if monomial]
    if len(varying) == 1 or not depth:
        return best
    if len(varying[0]) > 1 and min(size.terms[monomial] for monomial in varying) < 0:
        best = max(best, _lower_by_shifting(size))
    opened = [m[0] for m in varying if len(m) == 1 and m[0].args]
    if not opened:
        return best

    def any_will_do(atom: Atom) -> bool:
        return atom.op == ("max" if size.terms[atom,] > 0 else "min")

    # Splitting into cases first lets each case choose its own argument of the rest.
    atom = max(opened, key=lambda atom: (atom.op != "//" and not any_will_do(atom), atom.weight))
    factor = size.terms[atom,]
    rest = size - factor * atom.size()
    if atom.op != "//":  # it equals one of its arguments
        cases = [_lower(rest + factor * arg, depth - 1) for arg in atom.args]
        return max(best, max(cases) if any_will_do(atom) else min(cases))
    top, divisor = atom.args
    if isinstance(divisor, int):
        slack = divisor - 1 if factor > 0 else 0
        scaled = _lower(rest * divisor + factor * (top - slack), depth - 1)
        return best if math.isinf(scaled) else max(best, -(-scaled // divisor))
    return best


_FAR = 1 << 256
"""Bounds beyond this count as none, so that they never overflow a float."""


def _sum_of_lows(size: Expr) -> float:
    total: float = 0
    for monomial, factor in size.terms.items():
        if abs(factor) > _FAR:
            return -math.inf
        low: float = factor
        high: float = factor
        for atom in monomial:
            ends = [a * b if a and b else 0 for a in (low, high) for b in (atom.low, atom.high)]
            low, high = min(ends), max(ends)
            low = -math.inf if low < -_FAR else min(low, _FAR)
            high = math.inf if high > _FAR else max(high, -_FAR)
        total += low
    return total


def _lower_by_shifting(size: Expr) -> float:
    """Writes each atom as its least value plus an excess, which shows that `a*b - a >= 0`."""
    shifted: Size = 0
    for monomial, factor in size.terms.items():
        if len(monomial) > 5 or any(math.isinf(atom.low) for atom in monomial):
            return -math.inf
        shifted += factor * product(atom.size() + int(atom.low) for atom in monomial)
    terms = terms_of(shifted)
    rising = all(factor > 0 for monomial, factor in terms.items() if monomial)
    return terms.get((), 0) if rising else -math.inf
