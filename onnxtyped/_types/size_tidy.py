"""Shorter forms of sizes with quotients in them, which padding, slicing and pooling pile up."""

import math
from functools import lru_cache

from onnxtyped._types.size_math import maximum, minimum, replace
from onnxtyped._types.sizes import Atom, Expr, Size, terms_of

_LONGEST_PERIOD = 1024


@lru_cache(1 << 12)
def tidy(size: Expr) -> Size:
    """An equal size: `n // 2` for `n - (n + 1) // 2`, and `max(n // 4, 1)` after two pools."""
    result = replace(size, _extreme_outside)
    if isinstance(result, int) or len(result.symbols) > 1 or sum(map(bool, result.terms)) < 2:
        return result
    period = _period(result)
    simpler = _as_staircase(result, period) if period else None
    return result if simpler is None else simpler


def _extreme_outside(atom: Atom) -> Size | None:
    """A quotient of a maximum is the maximum of the quotients, and likewise of a minimum."""
    if atom.op != "//" or not isinstance(divisor := atom.args[1], int):
        return None
    terms = terms_of(atom.args[0])
    match [(monomial, factor) for monomial, factor in terms.items() if monomial]:
        case [((Atom(op="min" | "max") as inner,), factor)] if factor > 0:
            quotients = [(factor * arg + terms.get((), 0)) // divisor for arg in inner.args]
            return (minimum if inner.op == "min" else maximum)(*quotients)
    return None


def _period(size: Size) -> int | None:
    """A step of its one symbol that always adds the same to `size`, if there is a short one."""
    period = 1
    for monomial in terms_of(size):
        match monomial:
            case () | (Atom(op="name" | "fresh"),):
                pass
            case (Atom(op="//", args=(top, int(divisor))),) if inner := _period(top):
                period = math.lcm(period, inner * divisor)
            case _:
                return None
    return period if period <= _LONGEST_PERIOD else None


def _at(size: Size, point: int) -> int:
    total = 0
    for monomial, factor in terms_of(size).items():
        for atom in monomial:
            factor *= _at(atom.args[0], point) // _at(atom.args[1], point) if atom.args else point
        total += factor
    return total


def _as_staircase(size: Expr, period: int) -> Size | None:
    """`size` as `rise * ((n + shift) // run) + base`, if it is that."""
    values = [_at(size, point) for point in range(period + 1)]
    steps = [point for point in range(1, period + 1) if values[point] != values[point - 1]]
    if not steps:
        return values[0]
    rise, run = values[steps[0]] - values[0], period // len(steps)
    shift = run - steps[0]
    fits = all(values[0] + rise * ((n + shift) // run) == value for n, value in enumerate(values))
    (symbol,) = size.symbols
    if fits and period % run == 0:
        return values[0] + rise * ((symbol.size() + shift) // run)
    return None
