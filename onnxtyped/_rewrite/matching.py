"""Finds the ways in which a pattern fits a node and what comes before it."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from onnxtyped._expr import literals
from onnxtyped._expr.steps import Constant, Loaded, Parameter, Step, Term
from onnxtyped._graph.constants import fixed_tensor
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.weights import tensor_view
from onnxtyped._rewrite.wanted import (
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
from onnxtyped._semantics.inference.facts import Fact, contradiction
from onnxtyped._support.text import counted, printable, quote, shorten
from onnxtyped._tensors.tensor import Tensor
from onnxtyped.proto import DataType

_Goal: TypeAlias = tuple[WantedValue, Slot, Entry]
"""What an input should be, that input, and its node."""


class BoundAttribute(NamedTuple):
    """The value of an attribute that a parameter stands for."""

    value: Any


@dataclass(slots=True)
class Match:
    """As far as it has got. It is complete when it has no goals."""

    goals: list[_Goal]
    bound: dict[Step, Slot | BoundAttribute | Term]
    nodes: dict[tuple[WantedNode, Entry], None]
    progress: int = 0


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
        self,
        opsets: Mapping[str, int],
        fact: Callable[[Slot | None], Fact],
        on_miss: Callable[[Match, Mismatch], None] | None,
    ) -> None:
        self._opsets, self._fact, self.on_miss = opsets, fact, on_miss
        self._versions: dict[WantedNode, _Versions] = {}

    def matches(self, wanted: WantedNode, root: Entry) -> Iterator[Match]:
        """One for each order of the commutative operands that fits."""
        waiting = [Match([], {}, {})]
        while waiting:
            match: Match | None = waiting.pop()
            try:
                if match and not match.nodes:
                    match = self._enter(match, wanted, root, waiting)
                while match and match.goals:
                    match = self._advance(match, waiting)
            except Mismatch as mismatch:
                if self.on_miss and match:
                    self.on_miss(match, mismatch)
            else:
                if match:
                    yield match

    def _advance(self, match: Match, waiting: list[Match]) -> Match | None:
        wanted, slot, reader = match.goals.pop()
        term, node = wanted.term, wanted.node
        step = term.step
        is_typed = term.is_declared or (term.fact.kind and isinstance(step, Parameter))
        if wanted.constant:
            self._compare(wanted.constant, slot, reader)
        elif is_typed and contradiction(term.fact, fact := self._fact(slot)):
            raise Mismatch(reader, f"{quote(slot.name)} is {fact}, but the pattern has {term.fact}")
        elif node:
            entry = slot.producer
            if entry is None or not node.has_operator_of(entry):
                raise Mismatch(reader, f"{_origin(slot)}, but the pattern has {node.op_type}", 0)
            if entry.scope is not reader.scope:
                raise Mismatch(reader, f"{quote(slot.name)} is computed in an outer graph")
            if entry.outputs.index(slot) != term.index:
                raise Mismatch(reader, f"{quote(slot.name)} is not its node's output {term.index}")
            if (node, entry) not in match.nodes:
                return self._enter(match, node, entry, waiting)
        elif not isinstance(step, Loaded):
            self._bind(match, step, slot, reader)
        elif step.value._slot() is not slot:
            raise Mismatch(reader, f"it reads {quote(slot.name)}, not {quote(step.value.name)}")
        match.progress += 1
        return match

    def _bind(
        self, match: Match, step: Step, found: Slot | BoundAttribute | Term, entry: Entry
    ) -> None:
        assert isinstance(step, Parameter)
        if (first := match.bound.setdefault(step, found)) != found:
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

    def _compare(self, constant: WantedConstant, slot: Slot, reader: Entry) -> None:
        source = slot
        if (cast := slot.producer) and cast.message.op_type == "CastLike" and cast.inputs[0]:
            dtype = self._fact(slot).dtype
            source = cast.inputs[0] if not dtype or literals.holds_fractions(dtype) else slot
        held, spare = fixed_tensor(source), 0
        if held and held.dims and has_trait(reader.message, "broadcasting"):
            ranks = (self._fact(other).rank or 0 for other in reader.inputs if other is not slot)
            spare = max(ranks, default=0)
        if held and constant.matches(held, spare):
            return
        if not self.on_miss:  # numbers are slow to print
            raise Mismatch(reader, "")
        found = (
            f"{quote(slot.name)} is {numbers_text(tensor_view(held))}" if held else _origin(slot)
        )
        reason = f"{found}, but the pattern has the constant {numbers_text(constant.numbers)}"
        raise Mismatch(reader, reason, 2 if held else 0)

    def _enter(
        self, match: Match, wanted: WantedNode, entry: Entry, waiting: list[Match]
    ) -> Match | None:
        """Takes a node into the match, with its inputs as goals. Further orders of them wait."""
        # Equal nodes may stand for one step that the pattern uses twice.
        if wanted.may_vary and any(known is wanted for known, _ in match.nodes):
            raise Mismatch(entry, "the pattern uses one such node twice, and the model has two")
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
            orders = [
                order
                for order in dict.fromkeys(itertools.permutations(slots))
                if self.on_miss or all(map(WantedValue.may_be, filter(None, values), order))
            ]
        match.nodes[wanted, entry] = None
        match.progress += 1
        for order in orders[:0:-1]:
            waiting.append(Match([*match.goals], {**match.bound}, {**match.nodes}, match.progress))
            _add_goals(waiting[-1], values, order, entry)
        return _add_goals(match, values, orders[0], entry) if orders else None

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
                found, stated = (shorten("not set" if v is None else repr(v), 60) for v in (b, a))
                reason = f"attribute {quote(name)} is {found}, but in the pattern {stated}"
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


def _add_goals(
    match: Match, values: Sequence[WantedValue | None], slots: Sequence[Slot | None], entry: Entry
) -> Match:
    for value, slot in zip(reversed(values), reversed(slots), strict=True):
        if value and slot:
            # Constants wait until the operators are through, so that a miss gets as far as it can.
            match.goals.insert(0 if value.constant else len(match.goals), (value, slot, entry))
    return match
