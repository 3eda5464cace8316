"""The type that a view of a value shows: what `infer_shapes` would declare, kept current."""

import threading
from dataclasses import replace
from functools import lru_cache, reduce

from onnxtyped._graph.constants import can_be_fed
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.declarations import declared_type
from onnxtyped._graph.editor import editor_of
from onnxtyped._graph.scopes import scope_of
from onnxtyped._semantics.inference.annotate import shown_inference
from onnxtyped._semantics.inference.facts import Fact, contradiction
from onnxtyped._semantics.inference.frames import Inference
from onnxtyped._semantics.inference.tracking import (
    FactChanges,
    Tracker,
    entry_of,
    has_gaps,
    is_other_size,
    stated,
)
from onnxtyped._types.value_types import Dim, SparseTensorType, TensorType, ValueType
from onnxtyped.proto import ModelProto, ValueInfoProto

_LOCK = threading.RLock()
"""Several threads may read one model."""
_FOLLOWED_SHARE = 8
"""If more than one node in so many has changed, inferring them all costs little more."""


_type_of = lru_cache(1 << 10)(Fact.to_type)


def _said(slot: Slot) -> list[object]:
    """What the model says of a value, apart from its nodes."""
    return [
        (m.role, m.scope, type(m.message) is ValueInfoProto and declared_type(m.message))
        for m in slot.mentions
    ]


def _is_in_function(scope: Scope) -> bool:
    return scope.tree.root.model() is None


class Onlooker(Tracker):
    """A tracker of its own, so that no edit depends on whether someone looked, or when.

    Nobody tells it what an edit has settled, so it follows only changes that leave the types around
    them alone. After any other it infers the whole model again.
    """

    def __init__(self) -> None:
        super().__init__()
        self._said: dict[Slot, list[object]] = {}
        self._pivots: set[Entry | None] = set()
        """The nodes that force something of the sizes at other nodes, or cannot run."""
        self._input_dims: set[Dim] = set()
        self._are_bodies_stale = False
        """Whether a graph or a function may now be given other values than it was inferred with."""

    def release(self) -> None:
        super().release()
        self._said, self._pivots = {}, set()

    def _infer(self, model: ModelProto, scopes: list[Scope]) -> Inference:
        inference = shown_inference(model)
        self._said = {s: _said(s) for scope in scopes for s in scope.slots.values() if s.mentions}
        self._pivots = set(map(entry_of, inference.findings))
        for frame in inference.root.walk():
            self._pivots.update(map(scope_of(frame.body).nodes.find, frame.forcing))
        inputs = (declared_type(m.message) for m in scopes[0].lists.get("input", ()))
        self._input_dims = {dim for each in inputs for dim in getattr(each, "shape", None) or ()}
        self._are_bodies_stale = False
        return inference

    def _follow(self, model: ModelProto, *, inherits: bool) -> FactChanges:
        pending = self._pending
        if len(pending) * _FOLLOWED_SHARE > len(self._seen) or any(
            _is_in_function(subject.scope) for subject in pending
        ):
            self.forget()
            return FactChanges()
        gone = [each for each in pending if isinstance(each, Entry) and not each.is_placed]
        change = super()._follow(model, inherits=inherits)
        for entry in (each for each in (*gone, *change.sources) if isinstance(each, Entry)):
            outputs = list(filter(None, entry.outputs))
            self._is_stale |= entry in self._pivots or entry in self.faulty
            self._is_stale |= any(slot.is_needed and not slot.is_defined for slot in outputs)
            if entry.children or self.function(entry.message):
                self._are_bodies_stale = True
                # The declarations in there were not read.
                self._is_stale |= entry.is_placed and any(has_gaps(self.fact(s)) for s in outputs)
        return change

    def _look_at(self, slot: Slot, change: FactChanges) -> list[Entry]:
        said = _said(slot)
        is_restated, self._said[slot] = said != self._said.get(slot, []), said
        if not slot.is_defined:
            change.reaches_far |= slot.is_needed
            return []
        change.reaches_far |= is_restated and (slot.is_inner_result or can_be_fed(slot))
        if not slot.producer:
            return [] if can_be_fed(slot) else self._store(slot, self._leaf(slot), change)
        if not is_restated:
            return []
        self._seen.pop(slot.producer, None)
        return [slot.producer]

    def _completed(
        self,
        entry: Entry,
        slot: Slot,
        fact: Fact,
        change: FactChanges,
        is_new: bool,
        inherits: bool,
    ) -> Fact:
        claims = stated(slot) if has_gaps(fact) else ()
        if fact.shape is None:
            return reduce(self._filled, claims, fact)
        # Only the whole inference knows which sizes vary, so that no declaration can hold.
        change.reaches_far |= bool(claims) and fact != self.fact(slot)
        return fact

    def _store(self, slot: Slot, fact: Fact, change: FactChanges) -> list[Entry]:
        old, self._facts[slot] = self._facts.get(slot), fact
        if old == fact:
            return []
        if old is not None:
            change.reaches_far |= slot.is_inner_result or (
                slot.is_needed and is_other_size(old, fact)
            )
        return [entry for entry, _ in slot.uses]

    def type_of(
        self, model: ModelProto, slot: Slot, declared: ValueType | None
    ) -> ValueType | None:
        self.catch_up(model)
        if self._are_bodies_stale and slot.scope.model() is None:
            self.forget()
            self.catch_up(model)
        fact = self.fact(slot)
        if fact.kind is None or (isinstance(declared, SparseTensorType) and fact.kind == "tensor"):
            return declared
        inferred = _type_of(fact)
        if not (isinstance(inferred, TensorType) and isinstance(declared, TensorType)):
            return inferred
        if not (inferred.shape and declared.shape and None in inferred.shape):
            return inferred
        if _is_in_function(slot.scope) or contradiction(fact, Fact.of_type(declared)):
            return inferred
        pairs = zip(inferred.shape, declared.shape, strict=True)
        shape = [old if new is None and self._is_own_name(old) else new for new, old in pairs]
        return replace(inferred, shape=tuple(shape))

    def _is_own_name(self, dim: Dim) -> bool:
        """Whether a declared dimension only names a size, and does not tie it to an input's."""
        return isinstance(dim, str) and dim.isidentifier() and dim not in self._input_dims


def inferred_type(model: ModelProto, slot: Slot, declared: ValueType | None) -> ValueType | None:
    """What is known of the value. `declared` stands in where that is nothing."""
    with _LOCK:
        editor = editor_of(model)
        onlooker: Onlooker = editor.onlooker or Onlooker()
        editor.onlooker = onlooker
        return onlooker.type_of(model, slot, declared)
