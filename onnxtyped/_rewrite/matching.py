"""Finds the ways in which a pattern fits a node and what comes before it."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from onnxtyped._expr import literals
from onnxtyped._expr.apply import USUAL_OPSET
from onnxtyped._expr.loaded import fixed_tensor
from onnxtyped._expr.steps import Apply, Constant, Loaded, Parameter, Step, Term
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._infer.facts import Fact, contradiction
from onnxtyped._rewrite.comparing import (
    attributes_of,
    numbers_text,
    same_attribute,
    same_constant,
    wanted_numbers,
)
from onnxtyped._rewrite.pattern import Pattern, constant_in
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.domains import standard_domain
from onnxtyped._schema.meaning import difference
from onnxtyped._schema.signature import Signature
from onnxtyped._support.text import counted, printable, quote, shorten
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._views.model import Model
from onnxtyped.proto import DataType

_COMMUTATIVE = frozenset(
    (
        "Add",
        "And",
        "BitwiseAnd",
        "BitwiseOr",
        "BitwiseXor",
        "Equal",
        "Max",
        "Mean",
        "Min",
        "Mul",
        "Or",
        "Sum",
        "Xor",
    )
)
_MIRRORS = {"Greater": "Less", "GreaterOrEqual": "LessOrEqual"}
_MIRRORS |= {mirror: name for name, mirror in _MIRRORS.items()}
_BROADCASTING = frozenset((*_COMMUTATIVE, *_MIRRORS, "Div", "Mod", "Pow", "Sub", "Where"))
_RANDOM = ("Bernoulli", "Dropout", "Multinomial", "Random")
_MOST_PERMUTED = 4


def _moved_member(op_type: str) -> str | None:
    """What is an attribute in the operator's early versions, and its second input later."""
    has_axes = op_type.startswith("Reduce") or op_type in ("Squeeze", "Unsqueeze")
    return "axes" if has_axes else "split" if op_type == "Split" else None


def may_match(step: Apply, entry: Entry) -> bool:
    node, op_type = entry.message, step.node.op_type or ""
    return node.op_type in (op_type, _MIRRORS.get(op_type)) and (
        standard_domain(node.domain) == (step.node.domain or "") and not node.overload
    )


class Setting(NamedTuple):
    """The value of an attribute that a parameter stands for."""

    value: Any


class _Goal(NamedTuple):
    """An input of `reader` that has yet to be compared with a term."""

    term: Term
    slot: Slot
    reader: Entry


@dataclass
class Match:
    """As far as it has got. It is complete when it has no goals."""

    goals: list[_Goal] = field(default_factory=list)
    bound: dict[Step, Slot | Setting | Term] = field(default_factory=dict)
    nodes: dict[tuple[Apply, Entry], None] = field(default_factory=dict)
    progress: int = 0


class Mismatch(Exception):
    """`closeness` ranks those that end equally far. Most are never shown, so the text can wait."""

    def __init__(self, entry: Entry, describe: Callable[[], str], closeness: int = 0) -> None:
        self.entry, self.describe, self.closeness = entry, describe, closeness


def _origin(slot: Slot) -> str:
    if slot.producer:
        return f"comes from {printable(slot.producer.message.op_type or '')}"
    if slot.weight and slot.is_input:
        return "is an initializer that can be fed (see edit.freeze_initializers)"
    return "is a weight" if slot.weight else "is an input"


class Matcher:
    """For the nodes of one main graph or function. `on_miss` hears of each dead end."""

    def __init__(
        self,
        pattern: Pattern,
        model: Model,
        opsets: Mapping[str, int],
        fact: Callable[[Slot | None], Fact],
        on_miss: Callable[[Match, Mismatch], None] | None = None,
    ) -> None:
        self._pattern, self._model, self._opsets = pattern, model, opsets
        self._fact, self._on_miss = fact, on_miss

    def matches(self, root: Entry) -> Iterator[Match]:
        """One for each order of the commutative operands that fits."""
        stack = [Match()]
        while stack:
            match = stack.pop()
            try:
                if not match.nodes:
                    stack += reversed(self._enter(match, self._pattern.root, root))
                elif not match.goals:
                    yield match
                else:
                    stack += reversed(self._advance(match, match.goals.pop()))
            except Mismatch as mismatch:
                if self._on_miss:
                    self._on_miss(match, mismatch)

    def _advance(self, match: Match, goal: _Goal) -> list[Match]:
        (term, slot, reader), step = goal, goal.term.step
        name = quote(slot.name)
        if constant := constant_in(term):
            self._compare(constant, slot, reader)
        elif isinstance(step, Loaded):
            if step.value._slot() is not slot:
                raise Mismatch(reader, lambda: f"it reads {name}, not {quote(step.value.name)}")
        elif (term.is_declared or isinstance(step, Parameter)) and contradiction(
            term.fact, fact := self._fact(slot)
        ):
            raise Mismatch(reader, lambda: f"{name} is {fact}, but the pattern has {term.fact}", 1)
        elif isinstance(step, Apply):
            entry, wanted = slot.producer, step.node.op_type
            if entry is None or not may_match(step, entry):
                raise Mismatch(
                    reader, lambda: f"{name} {_origin(slot)}, but the pattern has {wanted}"
                )
            if entry.scope is not reader.scope:
                raise Mismatch(reader, lambda: f"{name} is computed in an outer graph", 1)
            if entry.outputs.index(slot) != term.index:
                raise Mismatch(reader, lambda: f"{name} is not output {term.index} of its node", 1)
            if (step, entry) not in match.nodes:
                return self._enter(match, step, entry)
        else:
            self._bind(match, step, slot, reader)
        match.progress += 1
        return [match]

    def _bind(self, match: Match, step: Step, found: Slot | Setting | Term, entry: Entry) -> None:
        assert isinstance(step, Parameter)
        if match.bound.setdefault(step, found) != found:
            raise Mismatch(entry, lambda: f"{step.name} would stand for two different values", 1)

    def _compare(self, constant: Constant, slot: Slot, reader: Entry) -> None:
        source = slot
        if (cast := slot.producer) and cast.message.op_type == "CastLike" and cast.inputs[0]:
            dtype = self._fact(slot).dtype
            source = cast.inputs[0] if not dtype or literals.holds_fractions(dtype) else slot
        held = fixed_tensor(self._model, source)
        spare = 0
        if held and held.dims and reader.message.op_type in _BROADCASTING:
            spare = max(
                (self._fact(s).rank or 0 for s in reader.inputs if s is not slot), default=0
            )
        if held is None or not same_constant(constant, held, spare):

            def describe() -> str:
                found = f"is {numbers_text(Tensor(held))}" if held else _origin(slot)
                wanted = numbers_text(wanted_numbers(constant))
                return f"{quote(slot.name)} {found}, but the pattern has the constant {wanted}"

            raise Mismatch(reader, describe, 2 if held else 0)

    def _enter(self, match: Match, step: Apply, entry: Entry) -> list[Match]:
        """Takes a node into the match, and makes goals of its inputs."""
        op_type = step.node.op_type or ""
        # Equal nodes may stand for one step that is used twice, unless their results can differ.
        may_differ = step.node.domain or op_type.startswith(_RANDOM)
        if may_differ and any(known is step for known, _ in match.nodes):
            raise Mismatch(entry, lambda: "the pattern uses one such node twice", 1)
        terms, slots = list(step.inputs), list(entry.inputs)
        while slots and slots[-1] is None:
            slots.pop()
        self._compare_attributes(match, step, entry, terms, slots)
        if list(map(bool, terms)) != list(map(bool, slots)):
            counts = [sum(map(bool, side)) for side in (slots, terms)]
            cause = f"it has {counted(counts[0], 'input')}, but the pattern has {counts[1]}"
            raise Mismatch(entry, lambda: cause + " in other places" * (counts[0] == counts[1]), 1)
        orders: Sequence[Sequence[Slot | None]] = [slots]
        if entry.message.op_type != op_type:
            orders = [slots[::-1]]
        elif op_type in _COMMUTATIVE and not step.node.domain and len(slots) <= _MOST_PERMUTED:
            orders = list(dict.fromkeys(itertools.permutations(slots)))
        nodes, results = match.nodes | {(step, entry): None}, []
        for order in orders:
            new = [_Goal(t, s, entry) for t, s in zip(terms, order, strict=True) if t and s]
            # Constants wait until the operators are through, so that a miss gets as far as it can.
            constants = [goal for goal in new if constant_in(goal.term)]
            others = [goal for goal in reversed(new) if not constant_in(goal.term)]
            goals = [*constants, *match.goals, *others]
            results.append(Match(goals, dict(match.bound), nodes, match.progress + 1))
        return results

    def _compare_attributes(
        self,
        match: Match,
        step: Apply,
        entry: Entry,
        terms: list[Term | None],
        slots: list[Slot | None],
    ) -> None:
        """Takes out of `terms` and `slots` an input that is compared as an attribute."""
        node, domain, op_type = entry.message, step.node.domain or "", step.node.op_type or ""
        made_for, opset = step.opset or USUAL_OPSET, self._opsets.get(domain, 1)
        ours, theirs = (signature_of(domain, op_type, version) for version in (made_for, opset))
        moved = None if domain else _moved_member(op_type)
        if ours is not theirs and not moved:
            types = {slot.name: self._fact(slot).to_type() for slot in slots if slot}
            if cause := difference(node, opset, made_for, types.get):
                text = f"in opset {opset} it is not what the pattern has in {made_for}: {cause}"
                raise Mismatch(entry, lambda: text, 1)
        if reference := next((a.name for a in node.attribute if a.ref_attr_name), None):
            raise Mismatch(entry, lambda: f"only a call gives {quote(reference)} a value", 1)
        wanted, found = attributes_of(step.node, ours), attributes_of(node, theirs)
        if moved:
            self._align(match, moved, entry, (wanted, terms), (found, slots))
        if moved == "split":
            wanted["num_outputs"], found["num_outputs"] = len(step.node.output), len(entry.outputs)
        rank = self._fact(slots[0]).rank if slots else None
        for name in wanted | found | dict(step.open_attributes):
            # What only one version knows was vetted above, unless the other side states it.
            a = wanted.get(name, _default(theirs, name))
            b = found.get(name, _default(ours, name))
            if term := step.open_attributes.get(name):
                self._bind(match, term.step, Setting(b), entry)
            elif not same_attribute(op_type, name, a, b, rank):
                shown = [shorten("not set" if v is None else repr(v), 60) for v in (b, a)]
                text = f"attribute {quote(name)} is {shown[0]}, but in the pattern {shown[1]}"
                raise Mismatch(entry, lambda: text, 1)  # noqa: B023

    def _align(
        self,
        match: Match,
        name: str,
        entry: Entry,
        pattern_side: tuple[dict[str, Any], list[Term | None]],
        model_side: tuple[dict[str, Any], list[Slot | None]],
    ) -> None:
        """Has both sides state `name` as an attribute, or both as an input."""
        (wanted, terms), (found, slots) = pattern_side, model_side
        term, slot = next(iter(terms[1:]), None), next(iter(slots[1:]), None)
        if term and (constant := constant_in(term)):
            wanted[name] = tuple(wanted_numbers(constant).tolist())
            terms.pop()
        elif term:
            if found.get(name) is not None and isinstance(term.step, Parameter):
                numbers = literals.as_tensor(list(found.pop(name)), DataType.INT64)
                self._bind(match, term.step, literals.constant(numbers), entry)
                terms.pop()
            return
        if slot and (held := fixed_tensor(self._model, slot)):
            found[name] = tuple(Tensor(held).numpy().reshape(-1).tolist())
            slots.pop()


def _default(signature: Signature | None, name: str) -> object:
    setting = signature.attributes.get(name) if signature else None
    return setting.default if setting else None
