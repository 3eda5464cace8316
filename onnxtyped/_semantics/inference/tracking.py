"""Facts by value that follow a model's edits, at a cost in proportion to what changes."""

import heapq
from dataclasses import dataclass, field
from functools import reduce
from itertools import repeat

from onnxtyped._graph.constants import can_be_fed, fixed_tensor
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.declarations import declared_type
from onnxtyped._graph.editor import editor_of
from onnxtyped._graph.functions import Functions, functions_of, key_of
from onnxtyped._graph.scopes import root_scopes, scope_of, update
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.domains import opsets_in_force, standard_domain
from onnxtyped._semantics.inference.engine import infer_model, infer_node
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact, contradiction, sizes_in
from onnxtyped._semantics.inference.findings import Finding, NodeFault
from onnxtyped._semantics.inference.frames import Inference
from onnxtyped._semantics.inference.knowledge import USUAL, Knowledge
from onnxtyped._semantics.inference.literals import fact_of_tensor
from onnxtyped._semantics.inference.naming import with_symbols
from onnxtyped._semantics.inference.refining import refine
from onnxtyped._support.collector import paused_collector
from onnxtyped._support.text import quote
from onnxtyped._types.size_math import is_resolved
from onnxtyped.proto import FunctionProto, ModelProto, NodeProto


@dataclass
class FactChanges:
    """What became of the facts."""

    faults: dict[Entry, str] = field(default_factory=dict)
    """The nodes that could run before, or are new, and cannot now."""
    before: dict[Slot, Fact] = field(default_factory=dict)
    """The facts that were overwritten."""
    sources: list[Entry | Slot] = field(default_factory=list)
    """Where it began."""
    reaches_far: bool = False
    """Whether a type changed in a way that declarations further on may contradict. The facts are
    then followed no further, and all are inferred anew when next needed."""
    changes_rank: bool = False
    """Whether a node reads a value of another rank than it did."""


def entry_of(finding: Finding) -> Entry | None:
    """The node that cannot run, if the finding is about one."""
    if finding.stale is not None or finding.node is None:
        return None
    return scope_of(finding.body).nodes.find(finding.node)


def stated(slot: Slot) -> list[Fact]:
    """What each of the value's declarations says."""
    return [Fact.of_type(declared_type(mention.message)) for mention in slot.declarations()]


def _is_other_type(old: Fact, new: Fact) -> bool:
    """Merely knowing more, or knowing nothing after an unknown operator, is no other type."""
    if old == new or (old.kind == "tensor" and old[:3] == new[:3]):  # kind, dtype and shape
        return False
    if contradiction(old, new):
        return True
    if old.item and new.item:
        return _is_other_type(old.item, new.item)
    was, now = (getattr(fact.to_type(), "shape", None) or () for fact in (old, new))
    return any(a is not None and a != b for a, b in zip(was, now, strict=False))


def is_other_size(old: Fact, new: Fact) -> bool:
    """Also tells apart two sizes that have no name, such as those of two NonZeros."""
    return _is_other_type(old, new) or (
        None not in (old.shape, new.shape) and old.shape != new.shape
    )


def has_gaps(fact: Fact) -> bool:
    """Whether declarations may say more of the value, and of those after it, than we can check."""
    return (fact.item or fact).shape is None or not all(map(is_resolved, sizes_in(fact)))


def _is_same(old: Fact, new: Fact) -> bool:
    return old == new or (
        (old.values, old.fill, old.length) == (new.values, new.fill, new.length)
        and old.to_type() == new.to_type()
        and not old.items
    )


def _is_relied_on(slot: Slot, old: Fact, new: Fact) -> bool:
    """Whether more than the value's readers must be looked at when its fact changes like this."""
    if slot.is_inner_result:
        return True
    if slot.weight:  # which is known in full, so its readers can tell what follows
        return any(_is_other_type(claim, new) for claim in stated(slot))
    return (slot.is_needed or bool(slot.declarations())) and _is_other_type(old, new)


class Tracker:
    """Get it from `tracker_of` before an edit, and call `follow` after."""

    def __init__(self) -> None:
        self._facts: dict[Slot | None, Fact] = {}
        self._seen: dict[Entry, tuple[object, list[Fact]]] = {}
        """What each node read when it was last inferred, after the list that the core held for its
        inputs. A rewired node keeps that list, and one that changed otherwise gets a new one."""
        self.faulty: set[Entry] = set()
        self._pending: dict[Entry | Slot, None] = {}
        self._is_stale = True
        self._roots: list[Scope] = []
        self._opsets: dict[str, int] = {}
        self._ir_version: int | None = None
        self._functions: Functions = {}
        self._knowledge = Knowledge(forced=False)

    def fact(self, slot: Slot | None) -> Fact:
        return self._facts.get(slot, UNKNOWN)

    def function(self, node: NodeProto) -> FunctionProto | None:
        """The model's function that the node calls."""
        return self._functions.get(key_of(node)) if self._functions else None

    def _hear(self, subject: Entry | Slot | None) -> None:
        if subject is None:
            self._is_stale = True
        else:
            self._pending[subject] = None

    def forget(self) -> None:
        self._is_stale = True

    def release(self) -> None:
        self._is_stale, self._facts, self._seen = True, {}, {}

    def catch_up(self, model: ModelProto) -> None:
        """Takes in whatever has happened since the last `follow`."""
        roots, setting = root_scopes(model), (model.ir_version, opsets_in_force(model))
        if roots is not self._roots or setting != (self._ir_version, self._opsets):
            self._is_stale = True
        # No edit answers for these changes, so nothing that was known before may be relied on.
        if self._pending and not self._is_stale and self._follow(model, inherits=False).faults:
            self._is_stale = True
        if self._is_stale:
            self._infer_all(model, roots)

    def _infer(self, model: ModelProto, scopes: list[Scope]) -> Inference:
        editor_of(model).note_inference()
        return infer_model(model, assume=USUAL, lasting=True)

    @paused_collector()
    def _infer_all(self, model: ModelProto, roots: list[Scope]) -> None:
        scopes = [scope for root in roots for scope in update(root).inwards()]
        inference = self._infer(model, scopes)
        self._facts, self._seen = {}, {}
        for scope in scopes:
            body, slots = scope.body, scope.slots
            frames = inference.frames(body)
            if len(frames) == 1 and inference.complete:
                self._facts.update({slots[n]: f for n, f in frames[0].facts.items() if n in slots})
            else:
                self._facts.update({s: inference.fact(body, s.name) for s in scope.defined()})
        for scope in scopes:
            self._seen.update({entry: self._reading(entry) for entry in scope.nodes})
        self.faulty = set(filter(None, map(entry_of, inference.findings)))
        for root in roots:
            if self._hear not in root.tree.listeners:
                root.tree.listeners.append(self._hear)
        self._roots, self._opsets = roots, opsets_in_force(model)
        self._functions, self._ir_version = functions_of(model), model.ir_version
        self._pending.clear()
        self._is_stale = False

    def _reading(self, entry: Entry) -> tuple[object, list[Fact]]:
        return entry.inputs, list(map(self._facts.get, entry.inputs, repeat(UNKNOWN)))

    def follow(self, model: ModelProto) -> FactChanges:
        """Infers the nodes that have changed, and those after them for as long as facts differ."""
        root_scopes(model)
        self._opsets = opsets_in_force(model)
        return self._follow(model, inherits=True)

    def _follow(self, model: ModelProto, *, inherits: bool) -> FactChanges:
        change = FactChanges(reaches_far=self._is_stale)
        self._is_stale = True  # until this has ended, in case it is interrupted
        subjects, self._pending = self._pending, {}
        queue: list[tuple[tuple[int, ...], int, Entry]] = []

        def enqueue(entry: Entry) -> None:
            heapq.heappush(queue, (entry.position(), id(entry), entry))

        gone = []
        for subject in subjects:
            if isinstance(subject, Slot):
                readers = self._look_at(subject, change)
            elif subject.is_placed:
                readers = subject.with_nested()
            else:
                gone.append(subject)
                continue
            for entry in readers:
                enqueue(entry)
        # In an unsorted graph, or around a cycle, a node may come up without end.
        change.reaches_far |= any(entry.scope.early for _, _, entry in queue)
        while queue and not change.reaches_far:
            for reader in self._visit(model, heapq.heappop(queue)[2], change, inherits):
                enqueue(reader)
        change.sources += [entry for _, _, entry in queue]
        for entry in gone:
            self._let_go(entry, change)
        self._is_stale = change.reaches_far
        return change

    def _let_go(self, entry: Entry, change: FactChanges) -> None:
        self._seen.pop(entry, None)
        self.faulty.discard(entry)
        for slot in entry.outputs:
            old = None if slot is None or slot.is_defined else self._facts.pop(slot, None)
            heir = slot.merged_into if slot else None  # which has its declarations now
            if old and heir and not _is_same(old, self.fact(heir)):
                change.before[heir] = old
                change.sources.append(heir)
                change.reaches_far |= _is_relied_on(heir, old, self.fact(heir))

    def _leaf(self, slot: Slot) -> Fact:
        """The fact of a value that no node writes."""
        if held := fixed_tensor(slot):
            return with_symbols(fact_of_tensor(held), self._knowledge)
        if slot.weight and not can_be_fed(slot):  # which training changes
            return Fact.of_type(fact_of_tensor(slot.weight).to_type())
        if slot.scope.model() is None and slot in self._facts:  # a body's or a function's input
            return self._facts[slot]
        return with_symbols(next(iter(stated(slot)), UNKNOWN), self._knowledge)

    def _look_at(self, slot: Slot, change: FactChanges) -> list[Entry]:
        if entry := slot.producer:
            node = entry.message
            if slot.mentions and not signature_of(
                standard_domain(node.domain), node.op_type or "", None
            ):
                self._seen.pop(entry, None)  # all that is known of it is what it declares
                return [entry]
            return []
        if not slot.is_defined:
            return []
        old, new = self._facts.get(slot), self._leaf(slot)
        if old and not slot.weight and old.to_type() == new.to_type():
            return []
        readers = self._store(slot, new, change)
        change.sources += [slot] * (slot in change.before)
        return readers

    def _input_fact(self, slot: Slot | None) -> Fact | None:
        if slot is not None and slot not in self._facts and not slot.producer and slot.is_defined:
            self._facts[slot] = self._leaf(slot)
        return self._facts.get(slot) if slot else None

    def _visit(
        self, model: ModelProto, entry: Entry, change: FactChanges, inherits: bool
    ) -> list[Entry]:
        """Returns the nodes that must be looked at in turn."""
        seen, reading = self._seen.get(entry), self._reading(entry)
        is_rewired = seen is not None and seen[0] is reading[0]
        if is_rewired and seen == reading:
            return []
        change.sources.append(entry)
        node, scope = entry.message, entry.scope
        function = self.function(node)
        is_resized = seen is not None and any(map(is_other_size, seen[1], reading[1]))
        if seen and is_resized:
            ranks = ({old.rank, new.rank} for old, new in zip(seen[1], reading[1], strict=False))
            change.changes_rank |= any(len(pair - {None}) > 1 for pair in ranks)
        if seen and (function or entry.children):  # what is declared in there may be false now
            change.reaches_far |= is_resized
        elif function:
            change.reaches_far |= _declares(function)

        def look_up(name: str) -> Fact | None:
            return self._input_fact(scope.find(name))

        try:
            is_main = scope.tree.root.model() is model
            opsets = self._opsets if is_main else scope.opsets(model)
            facts = infer_node(node, look_up, opsets, self._functions)
            self.faulty.discard(entry)
        except NodeFault as fault:
            facts = list(map(self.fact, entry.outputs))  # the edit will be undone, or reported
            if entry not in self.faulty:
                change.faults[entry] = str(fault)
                self.faulty.add(entry)
        self._seen[entry] = self._reading(entry)
        readers = []
        for slot, fact in zip(entry.outputs, facts, strict=True):
            if slot is None:
                continue
            change.reaches_far |= is_resized and (has_gaps(fact) or has_gaps(self.fact(slot)))
            fact = self._completed(entry, slot, fact, change, seen is None, inherits)
            readers += self._store(slot, with_symbols(fact, self._knowledge), change)
        return readers

    def _completed(
        self,
        entry: Entry,
        slot: Slot,
        fact: Fact,
        change: FactChanges,
        is_new: bool,
        inherits: bool,
    ) -> Fact:
        """The fact of a node's output, with what is declared of it."""
        if is_new:
            old = self._facts.get(slot, UNKNOWN) if inherits else UNKNOWN
            return self._successor(entry, slot, old, fact, change)
        return reduce(self._filled, stated(slot), fact) if fact.shape is None else fact

    def _successor(
        self, entry: Entry, slot: Slot, old: Fact, fact: Fact, change: FactChanges
    ) -> Fact:
        """The fact of a new node's output, which has to keep what was known or declared of it."""
        if old is UNKNOWN and not slot.mentions:
            return fact
        claims = [claim for claim in stated(slot) if not contradiction(old, claim)]
        for claim in [old, *claims] if slot.is_needed or old is UNKNOWN else ():
            if contradiction(fact, claim):
                verb = "was" if claim is old else "is declared as"
                cause = f"{quote(slot.name)} {verb} {claim}, but would be {fact}"
                if claim is old:
                    cause += "; add the node under a new name, and redirect or expose that"
                change.faults.setdefault(entry, cause)
                return old
            fact = self._filled(fact, claim)
        return fact

    def _filled(self, fact: Fact, claim: Fact) -> Fact:
        outline = claim._replace(values=None, items=None, length=None, fill=None)
        return refine(fact, outline, self._knowledge.believes)

    def _store(self, slot: Slot, fact: Fact, change: FactChanges) -> list[Entry]:
        old = self._facts.get(slot)
        if old is not None and _is_same(old, fact):
            return []
        self._facts[slot] = fact
        if old is not None:
            change.before.setdefault(slot, old)
            change.reaches_far |= _is_relied_on(slot, old, fact)
        return [entry for entry, _ in slot.uses]


def _declares(function: FunctionProto) -> bool:
    return any(scope.lists["value_info"].length for scope in scope_of(function).inwards())


def tracker_of(model: ModelProto) -> Tracker:
    """The model's tracker, up to date. The first call infers the whole model."""
    editor = editor_of(model)
    tracker: Tracker = editor.tracker or Tracker()
    editor.tracker = tracker
    tracker.catch_up(model)
    return tracker
