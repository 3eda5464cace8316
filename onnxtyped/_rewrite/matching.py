"""Finds the ways in which a pattern fits a node and what comes before it."""

from __future__ import annotations

import itertools
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from onnxtyped._expr import literals
from onnxtyped._expr.steps import Constant, Loaded, Parameter, Step, Term
from onnxtyped._graph.constants import fixed_tensor
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.weights import tensor_view
from onnxtyped._rewrite.grouping import Regrouping, may_have, regroupings
from onnxtyped._rewrite.pattern import End, Pattern
from onnxtyped._rewrite.sight import Sight
from onnxtyped._rewrite.wanted import (
    MOST_PERMUTED,
    WantedConstant,
    WantedNode,
    WantedValue,
    defaults_of,
    numbers_text,
    same_attribute,
    settings_of,
)
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.meaning import difference
from onnxtyped._schema.traits import has_trait
from onnxtyped._semantics.inference.facts import contradiction
from onnxtyped._support.text import counted, printable, quote, shorten
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._wire.structure import shallow_copy
from onnxtyped.proto import DataType

MOST_TRIES = 5000
"""At one node. A sum of n like terms has n! orders."""


_Goal: TypeAlias = tuple[WantedValue, Slot, Entry, Sequence[Slot | None]]
"""What an input should be, that input, its node, and all that it is broadcast with."""


class _Assignment(NamedTuple):
    """Operands of a sum or a product, each with the goals of which one is to be met, by the place
    of the model's operand. The places in `taken` are paired already."""

    choices: Sequence[dict[int, _Goal]]
    taken: frozenset[int]


class BoundAttribute(NamedTuple):
    """The value of an attribute that a parameter stands for."""

    value: Any


@dataclass(slots=True)
class Match:
    """As far as it has got. It is complete when it has no goals."""

    goals: list[_Goal | _Assignment | End]
    bound: dict[Step, Slot | BoundAttribute | Term]
    nodes: dict[tuple[WantedNode, Entry], None]
    ends: dict[Step, Entry]
    progress: int = 0
    is_regrouped: bool = False

    def copy(self) -> Match:
        state = [*self.goals], {**self.bound}, {**self.nodes}, {**self.ends}
        return Match(*state, self.progress, self.is_regrouped)

    def entries(self) -> list[Entry]:
        """The matched nodes, in order, but with the ends last."""
        ends = set(self.ends.values())
        return sorted({e for _, e in self.nodes}, key=lambda entry: (entry in ends, entry.label))


class Mismatch(Exception):
    """`closeness` ranks those that end equally far."""

    def __init__(self, entry: Entry, reason: str, closeness: int = 1) -> None:
        self.entry, self.reason, self.closeness = entry, reason, closeness


class _Versions(NamedTuple):
    """An operator in the pattern's opset and in the model's."""

    our_defaults: dict[str, Any]
    their_defaults: dict[str, Any]
    may_differ: bool


def _origin(slot: Slot) -> str:
    if slot.producer:
        return f"{quote(slot.name)} comes from {printable(slot.producer.message.op_type or '')}"
    if slot.weight and slot.is_input:
        return f"{quote(slot.name)} is an initializer that can be fed (see freeze_initializers)"
    return f"{quote(slot.name)} is {'a weight' if slot.weight else 'an input'}"


class Matcher:
    """For the nodes of one main graph or function. `on_miss` hears of each dead end."""

    def __init__(
        self, pattern: Pattern, sight: Sight, on_miss: Callable[[Match, Mismatch], None] | None
    ) -> None:
        self._pattern, self._sight, self.on_miss = pattern, sight, on_miss
        self._opsets, self._fact = sight.opsets, sight.fact
        self._versions: dict[WantedNode, _Versions] = {}
        self._waiting: deque[Iterator[Match | None]] = deque()
        """The choices that are still open, the next on the right. None is a step that gave none."""
        self.gave_up = False
        """Whether the last search stopped at `MOST_TRIES`."""

    def matches(self, root: Entry) -> Iterator[Match]:
        """Each way in which the pattern fits with its first end at `root`. Those that are grouped
        as the pattern is come first."""
        first, *others = self._pattern.ends
        self._sight.constants.clear()
        if not self.on_miss and not self._may_end(first.node, root):
            self.gave_up = False
            return
        start = Match([*reversed(others)], {}, {}, {})
        waiting = self._waiting = deque([self._ending(start, first.node, [root])])
        seen, tries = set[object](), MOST_TRIES + self._pattern.size
        while waiting and tries:
            tries -= 1
            try:
                match = next(waiting[-1])
            except StopIteration:
                waiting.pop()
                continue
            if match and self._complete(match):
                entries = frozenset([entry for _, entry in match.nodes])
                key = entries, frozenset(map(_identity, match.bound.items()))
                if key not in seen:
                    seen.add(key)
                    yield match
        self.gave_up = bool(waiting)

    def _may_end(self, wanted: WantedNode, root: Entry) -> bool:
        """Passes over most inner nodes of a sum or a product, which outnumber the matches."""
        if not wanted.inner or (
            wanted.may_regroup(root) and may_have(self._sight, root, len(wanted.parts))
        ):
            return True
        inner = next(each for each in wanted.inputs if each and each.node in wanted.inner)
        return wanted.has_operator_of(root) and any(self._may_be(inner, x) for x in root.inputs)

    def _complete(self, match: Match) -> bool:
        """Works through the goals. False if one is not met, or has choices, which then wait."""
        try:
            while match.goals:
                goal = match.goals.pop()
                if isinstance(goal, End):
                    ends = self._find(match, goal)
                    self._waiting.append(self._ending(match, goal.node, ends))
                    return False
                if isinstance(goal, _Assignment):
                    self._waiting.append(self._pairings(match, goal))
                    return False
                if not self._advance(match, goal):
                    return False
        except Mismatch as mismatch:
            self._miss(match, mismatch)
            return False
        return True

    def _miss(self, match: Match, mismatch: Mismatch) -> None:
        if self.on_miss:
            self.on_miss(match, mismatch)

    def _ending(
        self, match: Match, wanted: WantedNode, entries: Iterable[Entry | None]
    ) -> Iterator[Match | None]:
        for entry in entries:
            if entry is None or entry in match.ends.values():
                yield None
                continue
            (branch := match.copy()).ends[wanted.step] = entry
            try:
                is_ready = (wanted, entry) in branch.nodes or self._enter(branch, wanted, entry)
            except Mismatch as mismatch:
                self._miss(branch, mismatch)
                is_ready = False
            yield branch if is_ready else None

    def _find(self, match: Match, end: End) -> Iterator[Entry | None]:
        """The nodes that may be a further end, found by going on from a value that it shares."""
        first, *_ = match.ends.values()
        if known := next((entry for node, entry in match.nodes if node is end.node), None):
            yield known
            return
        shared = [each for each in map(match.bound.get, end.parameters) if isinstance(each, Slot)]
        start = min(map(self._sight.source, shared), key=lambda slot: len(slot.uses), default=None)
        waiting, seen = [(start, 0)] if start else [], set[Entry]()
        for slot, depth in waiting:
            for entry, _ in slot.uses:
                is_copy = self._sight.is_copy(entry)
                if entry not in seen and (is_copy or any(n.may_be(entry) for n in end.behind)):
                    seen.add(entry)
                    yield entry if entry.scope is first.scope and end.node.may_be(entry) else None
                    if depth <= 2 * len(end.behind):  # a division may take two nodes
                        waiting += [(s, depth + (not is_copy)) for s in entry.outputs if s]
        if start:
            reason = f"no further {end.node.op_type} node is computed from {quote(start.name)}"
            self._miss(match, Mismatch(first, f"{reason} as in the pattern", 0))

    def _producer(self, wanted: WantedNode, slot: Slot) -> Slot | None:
        """The value, or one that it is a copy of, whose node may be the wanted one."""
        for each in self._sight.copies(slot):
            if each.producer and wanted.may_be(each.producer):
                return each
        return None

    def _may_be(self, wanted: WantedValue | None, slot: Slot | None) -> bool:
        """A quick look, which spares most attempts at the wrong order of operands."""
        if self.on_miss or not (wanted and slot and (wanted.node or wanted.number)):
            return True
        if wanted.node and slot.producer and self._producer(wanted.node, slot):
            return True
        return bool(wanted.number and self._sight.constant(slot))

    def _advance(self, match: Match, goal: _Goal) -> bool:
        """False if the match goes on only in the choices that now wait."""
        wanted, slot, reader, _ = goal
        term, node = wanted.term, wanted.node
        step, source = term.step, node and self._producer(node, slot)
        if wanted.number and not source:
            self._compare(wanted.number, goal)
        elif wanted.is_typed and contradiction(term.fact, fact := self._fact(slot)):
            raise Mismatch(reader, f"{quote(slot.name)} is {fact}, but the pattern has {term.fact}")
        elif node:
            if not (source and (entry := source.producer)):
                origin = _origin(self._sight.source(slot))
                raise Mismatch(reader, f"{origin}, but the pattern has {node.op_type}", 0)
            if entry.scope is not reader.scope:
                raise Mismatch(reader, f"{quote(slot.name)} is computed in an outer graph")
            if entry.outputs.index(source) != term.index:
                raise Mismatch(reader, f"{quote(slot.name)} is not its node's output {term.index}")
            if (node, entry) not in match.nodes:
                return self._enter(match, node, entry)
        elif not isinstance(step, Loaded):
            self._bind(match, step, slot, reader)
        elif step.value._slot() not in self._sight.copies(slot):
            raise Mismatch(reader, f"it reads {quote(slot.name)}, not {quote(step.value.name)}")
        match.progress += 1
        return True

    def _bind(
        self, match: Match, step: Step, found: Slot | BoundAttribute | Term, entry: Entry
    ) -> None:
        assert isinstance(step, Parameter)
        if (first := match.bound.setdefault(step, found)) == found:
            return
        if isinstance(first, Slot) and isinstance(found, Slot):
            if found in self._sight.copies(first):
                match.bound[step] = found
            if self._sight.source(first) is self._sight.source(found):
                return
        both = " and ".join(map(self._describe, (first, found))) if self.on_miss else ""
        raise Mismatch(entry, f"{step.name} would stand for two different values, {both}")

    def _describe(self, bound: Slot | BoundAttribute | Term) -> str:
        if isinstance(bound, BoundAttribute):
            return shorten(repr(bound.value), 60)
        if isinstance(bound, Term):
            assert isinstance(bound.step, Constant)
            return numbers_text(Tensor(bound.step.tensor))
        held = fixed_tensor(bound)
        note = f" (the constant {numbers_text(tensor_view(held))})" if held else ""
        return quote(bound.name) + note

    def _compare(self, constant: WantedConstant, goal: _Goal) -> None:
        _, slot, reader, beside = goal
        held, spare = self._sight.constant(slot), 0
        if held and held.dims and has_trait(reader.message, "broadcasting"):
            others = (other for other in beside if other and other is not slot)
            spare = max((self._fact(other).rank or 0 for other in others), default=0)
        if held and constant.matches(held, spare):
            return
        if not self.on_miss:  # numbers are slow to print
            raise Mismatch(reader, "")
        found = (
            f"{quote(slot.name)} is {numbers_text(tensor_view(held))}" if held else _origin(slot)
        )
        reason = f"{found}, but the pattern has the constant {numbers_text(constant.numbers)}"
        raise Mismatch(reader, reason, 2 if held else 0)

    def _add(self, match: Match, goals: Sequence[_Goal]) -> Match:
        """Constants rule out most, so they go first, unless a miss is to get as far as it can."""
        start = len(match.goals)
        for goal in goals:
            if not goal[0].constant:
                match.goals.insert(start, goal)
            elif self.on_miss:
                match.goals.insert(0, goal)
                start += 1
            else:
                match.goals.append(goal)
        return match

    def _enter(self, match: Match, wanted: WantedNode, entry: Entry) -> bool:
        """Takes a node into the match, with its inputs as goals. Further orders and groupings of
        them wait. False if there are only those."""
        # Equal nodes may stand for one step that the pattern uses twice.
        if wanted.may_vary and any(known is wanted for known, _ in match.nodes):
            raise Mismatch(entry, "the pattern uses one such node twice, and the model has two")
        if wanted.may_regroup(entry):
            wait = self._waiting.append if match.is_regrouped else self._waiting.appendleft
            wait(self._regrouped(match.copy(), wanted, entry))
            if not wanted.has_operator_of(entry):
                found = printable(entry.message.op_type or "")
                raise Mismatch(entry, f"it is {found}, but the pattern has {wanted.op_type}", 0)
        values, slots = list(wanted.inputs), list(entry.inputs)
        while slots and slots[-1] is None:
            slots.pop()
        self._compare_attributes(match, wanted, entry, values, slots)
        if list(map(bool, values)) != list(map(bool, slots)):
            theirs, ours = (sum(map(bool, side)) for side in (slots, values))
            reason = f"it has {counted(theirs, 'input')}, but the pattern has {ours}"
            raise Mismatch(entry, reason + " in other places" * (theirs == ours))
        orders: Sequence[Sequence[Slot | None]] = [slots]
        if entry.message.op_type != wanted.op_type:
            orders = [slots[::-1]]
        elif wanted.is_commutative:
            every = dict.fromkeys(itertools.permutations(slots))
            orders = [order for order in every if all(map(self._may_be, values, order))]
        match.nodes[wanted, entry] = None
        match.progress += 1
        choices = [
            [(v, s, entry, slots) for v, s in zip(values, order, strict=True) if v and s]
            for order in orders
        ]
        if len(choices) > 1:
            self._waiting.append(iter([self._add(match.copy(), goals) for goals in choices[1:]]))
        return bool(choices and self._add(match, choices[0]))

    def _regrouped(self, match: Match, wanted: WantedNode, root: Entry) -> Iterator[Match | None]:
        if wanted.divides and not self._sight.has_fractions(root):
            return
        is_plain = not wanted.inner and wanted.has_operator_of(root) and wanted.is_commutative
        for grouping in regroupings(self._sight, root, len(wanted.parts)):
            is_new = grouping and not (is_plain and len(grouping.entries) == 1)
            if not (grouping and is_new and (choices := self._choices(wanted, grouping))):
                yield None
                continue
            branch = match.copy()
            branch.nodes |= {(wanted, entry): None for entry in grouping.entries}
            branch.nodes |= {(node, root): None for node in wanted.inner}
            branch.goals.append(_Assignment(choices, frozenset()))
            branch.progress += 1 + 2 * len(wanted.inner)
            branch.is_regrouped = True
            yield branch

    def _choices(self, wanted: WantedNode, grouping: Regrouping) -> list[dict[int, _Goal]]:
        """For each of the pattern's operands, those of the model that it may be. What rules out
        most comes first. Empty if one on either side has no partner."""
        assert wanted.arithmetic
        # Two constants in spare axes would vouch for each other.
        beside = [slot for (slot, _), _ in grouping.parts if not self._is_number(slot)]
        choices: list[dict[int, _Goal]] = []
        for value, is_inverse in sorted(
            wanted.parts, key=lambda part: (part.value.takes_any, not part.value.node)
        ):
            goals: dict[int, _Goal] = {}
            for place, ((slot, reader), flag) in enumerate(grouping.parts):
                ours = value if flag == is_inverse else value.inverse(wanted.arithmetic)
                if ours and self._may_be(ours, slot):
                    goals[place] = ours, slot, reader, beside
            if not goals:
                return []
            choices.append(goals)
        return choices if len(set().union(*choices)) == len(grouping.parts) else []

    def _is_number(self, slot: Slot) -> bool:
        return bool((held := self._sight.constant(slot)) and set(held.dims) <= {1})

    def _pairings(self, match: Match, pairing: _Assignment) -> Iterator[Match]:
        goals, *rest = pairing.choices
        for place, goal in goals.items():
            if place not in pairing.taken:
                branch = match.copy()
                branch.goals += [_Assignment(rest, pairing.taken | {place})] if rest else []
                yield self._add(branch, [goal])
                if goal[0].takes_any and len(rest) >= MOST_PERMUTED:
                    return  # only `where` could tell the other orders apart

    def _versions_of(self, wanted: WantedNode) -> _Versions:
        opsets = wanted.opset, self._opsets.get(wanted.domain, 1)
        ours, theirs = (signature_of(wanted.domain, wanted.op_type, opset) for opset in opsets)
        may_differ = ours is not theirs and not wanted.moved
        self._versions[wanted] = _Versions(defaults_of(ours), defaults_of(theirs), may_differ)
        return self._versions[wanted]

    def _compare_attributes(
        self,
        match: Match,
        wanted: WantedNode,
        entry: Entry,
        values: list[WantedValue | None],
        slots: list[Slot | None],
    ) -> None:
        """Takes out of `values` and `slots` an input that is compared as an attribute."""
        node, step = entry.message, wanted.step
        our_defaults, their_defaults, may_differ = self._versions.get(wanted) or self._versions_of(
            wanted
        )
        if may_differ:
            opset, find = self._opsets.get(wanted.domain, 1), entry.scope.find
            if cause := difference(
                node, opset, wanted.opset, lambda n: self._fact(find(n)).to_type()
            ):
                reason = f"in opset {opset} it is not what the pattern has in {wanted.opset}"
                raise Mismatch(entry, f"{reason}: {cause}")
        if not (our_defaults or their_defaults or wanted.moved or wanted.domain):
            return  # the operator has no attributes
        if self._pattern.any_attributes:
            stated = {*wanted.attributes, *step.open_attributes}
            stated.update([wanted.moved] if wanted.moved and len(values) > 1 else ())
            node = shallow_copy(node)
            node.attribute = [each for each in node.attribute if each.name in stated]
            our_defaults, their_defaults = (
                {name: value for name, value in defaults.items() if name in stated}
                for defaults in (our_defaults, their_defaults)
            )
            if wanted.moved and wanted.moved not in stated:
                del slots[1:]
        if reference := next((a.name for a in node.attribute if a.ref_attr_name), None):
            raise Mismatch(entry, f"only a call gives attribute {quote(reference)} a value")
        # An attribute that only one of the versions has counts as set to its default in the other.
        ours = their_defaults | our_defaults | wanted.attributes
        theirs = our_defaults | their_defaults | settings_of(node)
        if wanted.moved:
            self._align(match, wanted.moved, entry, (ours, values), (theirs, slots))
        if wanted.moved == "split":
            ours["num_outputs"], theirs["num_outputs"] = len(step.node.output), len(entry.outputs)
        for name, term in step.open_attributes.items():
            self._bind(match, term.step, BoundAttribute(theirs.pop(name, None)), entry)
            ours.pop(name, None)
        rank = self._fact(slots[0]).rank if slots else None
        for name in ours | theirs:
            a, b = ours.get(name), theirs.get(name)
            if not same_attribute(node, name, a, b, rank):
                found, said = (shorten("not set" if v is None else repr(v), 60) for v in (b, a))
                reason = f"attribute {quote(name)} is {found}, but in the pattern {said}"
                raise Mismatch(entry, reason)

    def _align(
        self,
        match: Match,
        name: str,
        entry: Entry,
        pattern_side: tuple[dict[str, Any], list[WantedValue | None]],
        model_side: tuple[dict[str, Any], list[Slot | None]],
    ) -> None:
        """Has both sides state `name` as an attribute, or both as an input."""
        (ours, values), (theirs, slots) = pattern_side, model_side
        value, slot = next(iter(values[1:]), None), next(iter(slots[1:]), None)
        if value and value.constant:
            ours[name] = tuple(value.constant.numbers.tolist())
            values.pop()
        elif value:
            if theirs.get(name) is not None and isinstance(value.term.step, Parameter):
                numbers = literals.as_tensor(list(theirs.pop(name)), DataType.INT64)
                self._bind(match, value.term.step, literals.constant(numbers), entry)
                values.pop()
            return
        if slot and (held := fixed_tensor(slot)):
            theirs[name] = tuple(tensor_view(held).numpy().reshape(-1).tolist())
            slots.pop()


def _identity(item: tuple[Step, Slot | BoundAttribute | Term]) -> object:
    """What tells apart two matches of the same nodes."""
    step, found = item
    return step, found if isinstance(found, Slot) else None
