"""How large a symbolic size can get, which decides whether a number type holds it."""

import math
from collections import Counter
from collections.abc import Container, Iterable
from typing import TypeAlias

from onnxtyped._types.sizes import Atom, Expr, Monomial, Size, lower, product, terms_of, upper

Span: TypeAlias = tuple[float, float]

MOST_ELEMENTS = 1 << 40
"""No tensor has more, even with each size of 0 counted as 1: it would take a terabyte."""
_MOST_PRODUCTS = 32
"""So many tensors are remembered for each size."""
_FAR = 1 << 256


def _times(one: Span, other: Span) -> Span:
    ends = [a * b if a and b else 0 for a in one for b in other]
    low, high = min(ends), max(ends)
    return -math.inf if low < -_FAR else min(low, _FAR), math.inf if high > _FAR else high


class SizeBounds:
    """Bounds that follow from the tensors seen so far: their sizes multiply to what fits in memory.

    `unbounded` has the symbols that stand for any number, though their own bounds may not show it.
    """

    def __init__(self, unbounded: Container[Atom]) -> None:
        self._unbounded = unbounded
        self.shapes: list[Iterable[Size]] = []
        self._read = 0
        self._products: dict[Atom, dict[Monomial, int]] = {}
        """For each atom, the products that it is a factor of, each with its largest value."""

    def forget(self, kept: int) -> bool:
        """Drops all but the first shapes. Says whether a bound may have rested on those dropped."""
        del self.shapes[kept:]
        if was_read := self._read > kept:
            self._read, self._products = kept, {}
            for shape in self.shapes:
                self._note(shape)
        return was_read

    def _note(self, shape: Iterable[Size]) -> None:
        def is_plain(size: Size) -> bool:
            terms = terms_of(size).items()
            return size != 0 and all(f > 0 and all(a.low >= 0 for a in m) for m, f in terms)

        for monomial, factor in terms_of(product(filter(is_plain, shape))).items():
            for atom in monomial:
                known = self._products.setdefault(atom, {})
                if monomial in known or len(known) < _MOST_PRODUCTS:
                    most = max(MOST_ELEMENTS // factor, 1)
                    known[monomial] = min(most, known.get(monomial, most))

    def span(self, size: Size, usual: int | None = None) -> Span:
        """The least and the greatest that `size` can be.

        With `usual`, each symbol and each product of different ones is taken not to exceed that.
        """
        if isinstance(size, int):
            return size, size
        if usual is None:
            for shape in self.shapes[self._read :]:
                self._note(shape)
            self._read = len(self.shapes)
        spans = [_times((f, f), self._monomial(m, usual)) for m, f in size.terms.items()]
        lows, highs = zip(*spans, strict=True)
        return max(sum(lows), lower(size)), min(sum(highs), upper(size))

    def _monomial(self, monomial: Monomial, usual: int | None) -> Span:
        spans = [self._atom(atom, usual) for atom in monomial]
        found: Span = (1, 1)
        for each in spans:
            found = _times(found, each)
        most = math.inf
        if monomial and usual is None:
            needed = Counter(monomial)
            products = self._products.get(monomial[0], {}).items()
            most = min((bound for m, bound in products if needed <= Counter(m)), default=most)
        elif monomial and len(set(monomial)) == len(monomial):
            most = max(max(-low, high) for low, high in spans)
            most = most if all(a.low >= 0 for a in monomial) and most >= (usual or 0) else math.inf
        return max(found[0], -most), min(found[1], most)

    def _atom(self, atom: Atom, usual: int | None) -> Span:
        spans = [self.span(arg, usual) for arg in atom.args]
        lows, highs = [low for low, _ in spans], [high for _, high in spans]
        if not spans:
            is_data = math.isinf(atom.low) or atom in self._unbounded
            high: float = usual or (math.inf if is_data else MOST_ELEMENTS)
            low = -high
        elif atom.op == "//":
            high = max(-lows[0], highs[0])
            high = high if math.isinf(high) else -(-high // max(lows[1], 1))
            low = -high
        else:
            low = max(lows) if atom.op == "max" else min(lows)
            high = min(highs) if atom.op == "min" else max(highs)
        if usual is None:
            high = min([high, *self._products.get(atom, {}).values()])
        return max(low, atom.low), max(min(high, atom.high), atom.low)


def is_data(size: Expr) -> bool:
    """Whether it follows from an integer that is fed, and not from sizes alone."""
    return any(math.isinf(atom.low) for atom in size.symbols)
