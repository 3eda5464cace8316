"""The sizes that one dimension can take, told as bounds, a remainder and gaps."""

import math
from typing import TYPE_CHECKING, Any

from onnxtyped._contract.clauses import Clause
from onnxtyped._contract.rules import Need, Place, Rule
from onnxtyped._contract.terms import LONGEST_TABLE, Term, joined, table, tail_of, term_of_any
from onnxtyped._types.sizes import Expr

if TYPE_CHECKING:
    from numpy.typing import NDArray

_MOST_LISTED = 4


class Domain:
    def __init__(self, name: str, least: int) -> None:
        self.name, self.least = name, least
        self.low = least
        self.high: float = math.inf
        self._places: dict[str, Place] = {}
        """The nodes that decide `low` and `high`, and the last to rule out a size between them."""
        self._clauses: dict[Clause, Place] = {}
        self._start, self._period = 0, 1
        self._between: list[Rule] = []
        self._is_listed = False
        self.clash: Rule | None = None
        """The first condition that no size can meet along with the others."""

    def add(self, clause: Clause, place: Place) -> bool:
        """False for a clause that no table can tell for every size."""
        match clause:
            case [(int(low), "<=", Expr(atom=atom))] if atom and not atom.args:
                self._narrow(low, math.inf, clause, place)
            case [(Expr(atom=atom), "<=" | "==" as way, int(high))] if atom and not atom.args:
                self._narrow(high if way == "==" else 0, high, clause, place)
            case _:
                tail = tail_of(term_of_any(clause))
                period = math.lcm(self._period, tail.period) if tail else 1
                if tail is None or max(tail.start, self._start) + 2 * period > LONGEST_TABLE:
                    return False
                self._start, self._period = max(tail.start, self._start), period
                self._clauses.setdefault(clause, place)
        return True

    def _narrow(self, low: int, high: float, clause: Clause, place: Place) -> None:
        if low > self.high or high < self.low:
            self.clash = self.clash or Need(clause).rule(place)
            return
        if low > self.low:
            self.low, self._places["low"] = low, place
        if high < self.high:
            self.high, self._places["high"] = high, place

    def settle(self) -> None:
        """Tries the clauses on enough sizes to know them on all."""
        if not self._clauses:
            return
        self._is_listed = False
        first, end = self.low, max(self.low, self._start) + 2 * self._period
        is_whole, end = self.high < end, int(min(end, self.high + 1))
        fits = table(1, self.name, first, end)
        for clause, place in self._clauses.items():
            narrower = fits & table(term_of_any(clause), self.name, first, end)
            (sizes,) = narrower.nonzero()
            if not len(sizes):
                self.clash = self.clash or Need(clause).rule(place)
                continue
            is_whole = is_whole or not narrower[-self._period :].any()
            if (narrower != fits)[sizes[0] : sizes[-1] if is_whole else None].any():
                self._places["between"] = place
            high = first + int(sizes[-1]) if is_whole else math.inf
            self._narrow(first + int(sizes[0]), high, clause, place)
            fits = narrower
        fits = fits[self.low - first : int(self.high) + 1 - first if is_whole else None]
        self._places.setdefault("between", next(iter(self._clauses.values())))
        self._between = [] if fits.all() else self._describe(fits, is_whole)

    def _rule(self, words: str, term: Term, role: str = "between") -> Rule:
        return Rule(words, (self.name,), term, None, self._places[role])

    def _describe(self, fits: "NDArray[Any]", is_whole: bool) -> list[Rule]:
        """`fits` begins at `low`. Unless it `is_whole`, its last period repeats for ever."""
        name, low = self.name, self.low
        sizes: list[int] = (fits.nonzero()[0] + low).tolist()
        self._is_listed = is_whole and len(sizes) <= _MOST_LISTED
        if self._is_listed:
            return [self._rule(*_one_of(name, name, sizes))]
        steady = fits if is_whole else fits[-self._period :]
        periods = (p for p in range(1, self._period + 1) if self._period % p == 0)
        period = next(
            (p for p in periods if (steady[p:] == steady[:-p]).all() and p <= len(steady)), 1
        )
        rules: list[Rule] = []
        admitted = table(1, name, low, low + len(fits))
        rests = {size % period for size in sizes if size >= low + len(fits) - period}
        if len(rests) < period:
            words, term = _one_of(f"{_word(name)} % {period}", ("%", name, period), sorted(rests))
            if early := [size for size in sizes if size % period not in rests]:
                is_few = len(early) <= _MOST_LISTED
                more = _one_of(name, name, early if is_few else list(range(early[-1] + 1)))
                words, term = f"{words} or {more[0]}", ("or", term, more[1])
            rules.append(self._rule(words, term))
            admitted = table(term, name, low, low + len(fits))
        (missed,) = (admitted & ~fits).nonzero()
        while len(missed) and len(rules) < _MOST_LISTED:
            below = max(size for size in sizes if size < missed[0] + low)
            above = min((size for size in sizes if size > below), default=None)
            if above is None:
                break
            words = f"{name} <= {below} or {name} >= {above}"
            term = "or", ("<=", name, below), ("<=", above, name)
            rules.append(
                self._rule(f"{name} != {above - 1}" if above == below + 2 else words, term)
            )
            missed = missed[missed + low > above]
        return rules

    def rules(self) -> list[Rule]:
        """A bound is left out if the rest says as much."""
        name, low, clash = self.name, self.low, [self.clash] if self.clash else []
        if low == self.high:
            return [self._rule(f"{name} == {low}", ("==", name, low), "high"), *clash]
        rest = self._between[0].term if self._between else 1
        rules = []
        if low > self.least and (rest == 1 or low > LONGEST_TABLE or self._admits(rest, low)):
            rules.append(self._rule(f"{name} >= {low}", ("<=", low, name), "low"))
        if math.isfinite(self.high) and not self._is_listed:
            rules.append(self._rule(f"{name} <= {self.high}", ("<=", name, self.high), "high"))
        return [*rules, *self._between, *clash]

    def _admits(self, term: Term, below: int) -> bool:
        return bool(table(term, self.name, self.least, below).any())


def _word(name: str) -> str:
    return name if name.isidentifier() else f"({name})"


def _one_of(words: str, term: Term, numbers: list[int]) -> tuple[str, Term]:
    first, last = numbers[0], numbers[-1]
    if first == last:
        return f"{words} == {first}", ("==", term, first)
    if first == 0 and len(numbers) == last + 1:
        return f"{words} <= {last}", ("<=", term, last)
    if len(numbers) == last - first + 1 > 2:
        return f"{first} <= {words} <= {last}", ("==", term, ("max", first, ("min", term, last)))
    listed = ", ".join(map(str, numbers))
    return f"{words} in ({listed})", joined("or", *(("==", term, number) for number in numbers))
