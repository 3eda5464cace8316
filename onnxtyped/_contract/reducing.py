"""Makes few conditions of many demands. Leaving one out is safe, so that needs no proof."""

from collections.abc import Mapping
from functools import reduce
from operator import and_

from onnxtyped._contract.clauses import Clause, names_in, simplified
from onnxtyped._contract.domains import Domain
from onnxtyped._contract.rules import ElementBounds, Need, Place, Rule
from onnxtyped._types.size_math import at_most, replace
from onnxtyped._types.sizes import Atom, Size

_MOST_RELATIONS = 256
_READABLE, _LONGEST_TEXT = 100, 400
_SMALL = 4


class Reduction:
    """Sorts the needs into what each dimension can be, relations, and ranges of elements."""

    def __init__(self, needs: Mapping[Need, Place], least: Mapping[str, int]) -> None:
        """`least` has each dimension, with the least size that the conditions speak of."""
        self.domains = {name: Domain(name, low) for name, low in least.items()}
        self._ranges = {need: place for need, place in needs.items() if need.range}
        self._relations: dict[Clause, Place] = {}
        self._impossible: list[Rule] = []
        pending = {need.clause: place for need, place in needs.items() if not need.range}
        while self._sort(pending):
            pending, self._relations = self._within_bounds(self._relations), {}

    def _sort(self, clauses: Mapping[Clause, Place]) -> bool:
        """Says whether a dimension's bounds have changed, which may shorten the relations."""
        before: dict[Domain, tuple[int, float]] = {}
        for clause, place in clauses.items():
            domains = [self.domains[name] for name in names_in(clause) if name in self.domains]
            if not clause:
                self._impossible.append(Need(clause).rule(place))
            elif len(domains) == len(names_in(clause)):
                before.setdefault(domains[0], (domains[0].low, domains[0].high))
                if len(domains) > 1 or not domains[0].add(clause, place):
                    self._relations[clause] = place
        for domain in before:
            domain.settle()
        return bool(self._relations) and any((d.low, d.high) != was for d, was in before.items())

    def _bounded(self, atom: Atom) -> Size | None:
        if atom.args or (domain := self.domains.get(atom.name)) is None:
            return None
        if domain.low == domain.high:
            return domain.low
        return Atom("name", (), domain.low, domain.high, atom.name).size()

    def _within_bounds(self, clauses: Mapping[Clause, Place]) -> dict[Clause, Place]:
        found: dict[Clause, Place] = {}
        for clause, place in clauses.items():
            try:
                shorter = simplified(
                    (replace(left, self._bounded), relation, replace(right, self._bounded))
                    for left, relation, right in clause
                )
            except ZeroDivisionError:
                continue
            if shorter:
                found.setdefault(shorter, place)
            elif shorter is not None:
                self._impossible.append(Need(clause).rule(place))
        return found

    @property
    def clashes(self) -> list[Rule]:
        """The conditions that are proven to be met by no input that meets the others."""
        return [*self._impossible[:1], *(d.clash for d in self.domains.values() if d.clash)]

    @property
    def forced(self) -> dict[str, Rule]:
        """The dimensions that can take only one size, each with the condition that says so."""
        domains = self.domains.items()
        return {name: d.rules()[0] for name, d in domains if d.low == d.high and not d.clash}

    def rules(self) -> list[Rule]:
        singles = [rule for domain in self.domains.values() for rule in domain.rules()]
        return [*singles, *self._needed(singles), *self._impossible[:1], *self._tightest()]

    def _tightest(self) -> list[Rule]:
        ranges: dict[Need, Place] = {}
        for need, place in self._ranges.items():
            for other in list(ranges)[-_MOST_RELATIONS:]:
                if joint := _intersection(need, other):
                    was = ranges.pop(other)
                    need, place = joint, was if joint == other else place
            ranges[need] = place
        rules = (need.rule(place) for need, place in ranges.items())
        return [rule for rule in rules if self.domains.keys() >= set(rule.names)]

    def _needed(self, singles: list[Rule]) -> list[Rule]:
        """The relations that some sizes break although they meet all shorter conditions."""
        rules = [Need(clause).rule(place) for clause, place in self._relations.items()]
        rules = [rule for rule in rules if len(rule.text) <= _LONGEST_TEXT]
        if not (rules := sorted(rules, key=lambda rule: len(rule.text))[:_MOST_RELATIONS]):
            return []
        from onnxtyped._contract.sampling import holding, samples

        names = {name for rule in rules for name in rule.names}
        singles = [rule for rule in singles if rule.names[0] in names]
        least = {name: domain.low for name, domain in self.domains.items() if name in names}
        sizes = samples(least, [*singles, *rules])
        alive = possible = holding((rule.term for rule in singles), sizes)
        kept, rare = [], set[tuple[str, ...]]()
        for rule in rules:
            holds = holding([rule.term], sizes)
            breaks = alive & ~holds
            if len(rule.text) > _READABLE:  # then it has to matter for more than the least sizes
                breaks &= holding((("<=", _SMALL, name) for name in rule.names), sizes)
            if breaks.any() and rule.names not in rare:
                kept.append((rule, holds))
                if (alive & holds).any():
                    alive = alive & holds
                else:
                    rare.add(rule.names)
        for index in reversed(range(0 if rare else len(kept))):  # a longer one may say it all
            others = reduce(
                and_, (holds for _, holds in kept[:index] + kept[index + 1 :]), possible
            )
            if not (others & ~kept[index][1]).any():
                del kept[index]
        return [rule for rule, _ in kept]


def _intersection(one: Need, other: Need) -> Need | None:
    """One need for two ranges of the same elements, if their ends can be compared."""
    a, b = one.range, other.range
    if a is None or b is None or a[:3] != b[:3] or one.clause != other.clause:
        return None
    low = a.low if at_most(b.low, a.low) else b.low if at_most(a.low, b.low) else None
    high = a.high if at_most(a.high, b.high) else b.high if at_most(b.high, a.high) else None
    return (
        None if low is None or high is None else Need(one.clause, ElementBounds(*a[:3], low, high))
    )
