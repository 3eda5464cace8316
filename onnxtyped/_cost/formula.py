"""A count that may depend on sizes which are not fixed, or be unknown."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from onnxtyped._support.table import Spelt
from onnxtyped._types.sizes import Monomial, Size, from_terms, symbols_of, terms_of


@dataclass(frozen=True, repr=False)
class Formula(Spelt):
    """A count that is not a plain number. It adds to numbers and formulas, so `sum` works.

    Its `str` is Python syntax over the dimensions' names, such as `384 * batch * seq`. What is
    unknown is written `?`, as in `1024 + ?`.
    """

    _known: Size
    is_complete: bool
    """False if a part is unknown. The rest is then a lower bound."""

    @property
    def names(self) -> frozenset[str]:
        """The dimensions that it depends on, which `dims` can fix."""
        return frozenset(atom.name for atom in symbols_of(self._known))

    def __add__(self, other: int | Formula) -> int | Formula:
        return total((self, other)) if isinstance(other, (int, Formula)) else NotImplemented

    def __radd__(self, other: int) -> int | Formula:
        return self.__add__(other)

    def __str__(self) -> str:
        from onnxtyped._types.size_text import text

        if self.is_complete:
            return text(self._known)
        return "?" if self._known == 0 else f"{text(self._known)} + ?"

    def __repr__(self) -> str:
        return f"Formula({str(self)!r})"


UNKNOWN = Formula(0, is_complete=False)


def count_of(size: Size | None, is_complete: bool = True) -> int | Formula:
    """`size` as a count: unknown if it is None or mentions a size that has no name."""
    if size is None or any(atom.serial for atom in symbols_of(size)):
        return UNKNOWN
    return size if isinstance(size, int) and is_complete else Formula(size, is_complete)


def known_part(count: int | Formula) -> Size:
    return count if isinstance(count, int) else count._known


def is_complete(count: int | Formula) -> bool:
    return isinstance(count, int) or count.is_complete


def total(counts: Iterable[int | Formula]) -> int | Formula:
    """The sum, in time linear in the number of terms."""
    terms: Counter[Monomial] = Counter()
    complete = True
    for count in counts:
        if isinstance(count, int):
            terms[()] += count
        else:
            terms.update(terms_of(count._known))
            complete &= count.is_complete
    return count_of(from_terms(terms), complete)


def times(count: int | Formula, factor: int | Formula) -> int | Formula:
    if count == 0 or factor == 0:
        return 0
    complete = is_complete(count) and is_complete(factor)
    return count_of(known_part(count) * known_part(factor), complete)
