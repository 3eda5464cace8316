"""What sizes can do beyond Python's operators: extremes, comparison and substitution."""

import math
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Literal

from onnxtyped._types.sizes import (
    Atom,
    Expr,
    Size,
    lower,
    product,
    sort_key,
    symbols_of,
    terms_of,
    total,
    upper,
)


def at_most(left: Size, right: Size) -> bool:
    """Whether `left <= right` is proven."""
    if symbols_of(left).isdisjoint(symbols_of(right)):
        return upper(left) <= lower(right)
    return lower(right - left) >= 0


def equal(left: Size | None, right: Size | None) -> bool:
    """Whether the two are proven equal. An unknown size equals nothing."""
    if left is None or right is None:
        return False
    if left is right or (isinstance(left, int) and isinstance(right, int)):
        return left == right
    return left == right or (at_most(left, right) and at_most(right, left))


def differ(left: Size | None, right: Size | None) -> bool:
    """Whether the two are proven to differ, without leaning on a name's being at least 1."""
    if left is None or right is None or left is right:
        return False
    gap = left - right
    return gap != 0 if isinstance(gap, int) else _is_never_zero(gap)


@lru_cache(1 << 12)
def _is_never_zero(gap: Expr) -> bool:
    if gap.terms.get((), 0) % math.gcd(*(f for monomial, f in gap.terms.items() if monomial)):
        return True
    if lower(gap) <= 0 <= upper(gap):
        return False
    loose = replace(gap, lambda atom: _from_zero(atom) if atom.op == "name" else None)
    return lower(loose) > 0 or upper(loose) < 0


def _from_zero(atom: Atom) -> Expr:
    return Atom("name", low=0, name=atom.name).size()


def _flattened(op: str, sizes: Iterable[Size]) -> list[Size]:
    found: set[Size] = set()
    for size in sizes:
        offset = 0 if op == "broadcast" else terms_of(size).get((), 0)
        bare = size - offset if offset else size
        nested = bare.atom if isinstance(bare, Expr) else None
        found.update(
            [arg + offset for arg in nested.args] if nested and nested.op == op else [size]
        )
    return sorted(found, key=sort_key)


@lru_cache(1 << 13)
def _extreme(op: Literal["min", "max"], sizes: tuple[Size, ...]) -> Size:
    def beats(one: Size, other: Size) -> bool:
        return at_most(one, other) if op == "min" else at_most(other, one)

    def contenders(ordered: list[Size]) -> list[Size]:
        kept: list[Size] = []
        for size in reversed(ordered):  # numbers first, so that they win a tie
            if not any(beats(other, size) for other in kept):
                kept = [size, *(other for other in kept if not beats(size, other))]
        return kept

    kept = contenders(sorted(sizes, key=sort_key))
    if len(kept) > 1:
        kept = contenders(_flattened(op, kept))
    if len(kept) == 1:
        return kept[0]
    pick = min if op == "min" else max
    return Atom(op, tuple(kept), pick(map(lower, kept)), pick(map(upper, kept))).size()


def minimum(*sizes: Size) -> Size:
    numbers = [size for size in sizes if isinstance(size, int)]
    return min(numbers) if len(numbers) == len(sizes) else _extreme("min", sizes)


def maximum(*sizes: Size) -> Size:
    numbers = [size for size in sizes if isinstance(size, int)]
    return max(numbers) if len(numbers) == len(sizes) else _extreme("max", sizes)


def clamp(size: Size, low: Size, high: Size) -> Size:
    return minimum(maximum(size, low), high)


def is_clipped(size: Size, whole: Size) -> bool:
    """Whether `size` is `min(whole, n)` for a number `n` above 1."""
    atom = size.atom if isinstance(size, Expr) else None
    if atom is None or atom.op != "min" or len(atom.args) != 2:
        return False
    return atom.args[0] == whole and isinstance(atom.args[1], int) and atom.args[1] > 1


@lru_cache(1 << 12)
def broadcast(*sizes: Size) -> Size:
    """The size that these broadcast to, given that they do. Any of them may be 1."""
    kept = [size for size in _flattened("broadcast", sizes) if size != 1]
    for size in reversed(kept):
        if isinstance(size, int) or lower(size) > 1:
            return size
    kept = [size for size in kept if not any(is_clipped(size, other) for other in kept)]
    if len(kept) < 2:
        return kept[0] if kept else 1
    if all(lower(size) >= 1 for size in kept):
        return maximum(*kept)
    return Atom("broadcast", tuple(kept), 0, max(map(upper, kept))).size()


def ceil_divide(top: Size, bottom: Size) -> Size:
    return -(-top // bottom)


def truncate_divide(top: Size, bottom: Size) -> Size | None:
    """The quotient rounded toward zero, as integer Div has it, if the divisor's sign is known."""
    if bottom == 0:
        return None
    if lower(bottom) < 0:
        return truncate_divide(-top, -bottom) if upper(bottom) <= 0 else None
    if top % bottom == 0:
        return top // bottom
    return maximum(top, 0) // bottom - maximum(-top, 0) // bottom


def is_less(left: Size, right: Size) -> Size:
    """1 where `left < right`, and 0 elsewhere."""
    return clamp(right - left, 0, 1)


def is_equal(left: Size, right: Size) -> Size:
    """1 where `left == right`, and 0 elsewhere."""
    return 1 - is_less(left, right) - is_less(right, left)


def select(condition: Size, then: Size, otherwise: Size) -> Size:
    """`then` where `condition` is 1, and `otherwise` where it is 0."""
    return otherwise + condition * (then - otherwise)


_REBUILD: dict[str, Callable[..., Size]] = {
    "//": lambda top, bottom: top // bottom,
    "min": minimum,
    "max": maximum,
    "broadcast": broadcast,
    "group": lambda inner: inner,
}


def replace(size: Size, replacement: Callable[[Atom], Size | None]) -> Size:
    """`size` with each atom for which there is a replacement replaced, and simplified again.

    Raises `ZeroDivisionError` if a divisor becomes 0.
    """
    if isinstance(size, int):
        return size
    if size.atom and not size.atom.args:
        return size if (new := replacement(size.atom)) is None else new
    changed: dict[Atom, Size] = {}
    for atom in {atom for monomial in size.terms for atom in monomial}:
        new = replacement(atom)
        if new is None and atom.args:
            args = tuple(replace(arg, replacement) for arg in atom.args)
            new = _REBUILD[atom.op](*args) if args != atom.args else None
        if new is not None:
            changed[atom] = new
    if not changed:
        return size
    return total(
        factor * product(changed[atom] if atom in changed else atom.size() for atom in monomial)
        for monomial, factor in size.terms.items()
    )


def free_names(size: Size | None) -> frozenset[str]:
    """The names that `size` mentions. Fresh sizes have none."""
    return frozenset(atom.name for atom in symbols_of(size) if atom.op == "name")


def is_resolved(size: Size | None) -> bool:
    """Whether `size` is a number, or follows from named sizes alone."""
    return size is not None and not any(atom.serial for atom in symbols_of(size))
