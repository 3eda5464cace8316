"""Finds the nodes whose shapes may depend on elements that an edit has changed.

Inference follows only some elements. A size that it cannot derive, as when a Resize's scales pass
through an Exp, is known from a declaration alone, which such an edit may make false.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from onnxtyped._graph.constants import held_by
from onnxtyped._graph.core import Entry, Scope, Slot, Tree
from onnxtyped._graph.editor import editor_of
from onnxtyped._graph.functions import Key, key_of
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.order import Use
from onnxtyped._graph.scopes import all_scopes, root_scopes
from onnxtyped._semantics.inference.literals import fact_of_tensor
from onnxtyped._semantics.op import Op
from onnxtyped.proto import FunctionProto, ModelProto, NodeProto

_FARTHEST = 4
"""How many readers of data are looked at."""


@lru_cache(1 << 10)
def _reading(domain: str | None, op_type: str | None, position: int) -> str:
    """What an operator takes from that input."""
    op = Op.of(NodeProto(domain=domain, op_type=op_type), {})
    role = op.role(position)
    if not op.is_known:
        return "unknown"
    if role in ("type_only", "size"):
        return role
    if role in ("condition", "index") and not op.has_trait("broadcasting", "random"):
        return "deciding"
    return "deciding" if op.has_trait("search", "control", "other") else "elements"


def _is_given(slot: Slot) -> bool:
    return not (slot.scope.parent or slot.weight) and slot.is_input


class _Data:
    """Which values are data: computed from the elements of an input. No declaration can fix a size
    that depends on data, so a search for one ends there. Answers are kept across edits."""

    def __init__(self) -> None:
        self._known: set[Slot] = set()
        self._doubted: set[Slot] = set()
        self.functions: tuple[object, dict[Key, Scope]] = None, {}
        """The model's, after the list of its roots that they were found with."""

    def __call__(self, subject: Entry | Slot | None) -> None:
        if subject is None:
            self._known.clear()
            self.functions = None, {}
        elif isinstance(subject, Entry):
            for slot in subject.outputs:
                if slot in self._known and slot:
                    self._doubted.add(slot)
        elif subject in self._known and not subject.producer:
            self._doubted.add(subject)

    @staticmethod
    def of(tree: Tree) -> "_Data":
        for listener in tree.listeners:
            if isinstance(listener, _Data):
                return listener
        tree.listeners.append(data := _Data())
        return data

    def has(self, slot: Slot, is_fixed: Callable[[Slot], bool]) -> bool:
        """A function's input counts as data unless it `is_fixed`, to a constant or a shape."""
        if self._doubted:
            doubted, self._doubted = self._doubted, set()
            self._known -= doubted
            for each in doubted:
                if each.is_needed and not self.has(each, is_fixed):
                    self._known.clear()
        if slot in self._known:
            return True
        found_from: dict[Slot, Slot | None] = {slot: None}
        pending, known = [slot], self._known
        while pending:
            each = pending.pop()
            entry = each.producer
            if each in known or (entry is None and _is_given(each) and not is_fixed(each)):
                on_way: Slot | None = each
                while on_way is not None:
                    known.add(on_way)
                    on_way = found_from[on_way]
                return True
            if entry is None and each.scope.owner and each.is_input:
                entry = each.scope.owner
            if entry and _reading(entry.message._domain, entry.message._op_type, 0) != "type_only":
                for source in reversed(entry.reads() if entry.captures else entry.inputs):
                    if source and source not in found_from:
                        found_from[source] = each
                        pending.append(source)
        return False


def _called(model: ModelProto, node: NodeProto) -> Scope | None:
    roots = root_scopes(model)
    data = _Data.of(roots[0].tree)
    if data.functions[0] is not roots:
        bodies = ((root.body, root) for root in roots)
        data.functions = roots, {key_of(f): s for f, s in bodies if isinstance(f, FunctionProto)}
    return data.functions[1].get(key_of(node))


def _handed_on(model: ModelProto, slot: Slot) -> Iterator[Entry]:
    """The nodes that get the value as a result of their graph or their function."""
    for scope in (mention.scope for mention in slot.mentions if mention.role is Role.OUTPUT):
        if scope.owner:
            yield scope.owner
        elif isinstance(function := scope.body, FunctionProto):
            entries = (entry for outer in all_scopes(model) for entry in outer.nodes)
            yield from (entry for entry in entries if key_of(entry.message) == key_of(function))


def _inner_inputs(entry: Entry) -> list[Slot]:
    return [slot for child in entry.children for slot in child.listed(Role.INPUT)]


def _sized_by_data(uses: list[Use]) -> Iterator[Entry]:
    """Only a list of sizes that is fed in part can matter, and that is read soon."""
    left = _FARTHEST
    for entry, position in uses:
        reading = _reading(entry.message._domain, entry.message._op_type, position)
        if reading == "size":
            yield entry
        elif reading != "type_only" and (left := left - 1) > 0:
            for slot in entry.outputs:
                uses += slot.uses if slot else ()


def heeding(
    model: ModelProto, slots: Iterable[Slot | None], uses: Iterable[Use] = ()
) -> list[Entry]:
    """The nodes that may give another shape when `slots` hold other elements, or `uses` read
    other ones. An unknown operator is taken to go by small weights, and not by large ones."""

    def is_passed_known(slot: Slot) -> bool:
        tracker = editor_of(model).tracker
        return tracker is not None and tracker.fact(slot).values is not None

    found: list[Entry] = []
    reached: set[Slot] = set()
    entered: set[Tree] = set()  # a function that is given a constant, so its inputs are no data
    pending: list[tuple[Slot | None, Use | None]] = [(slot, None) for slot in slots]
    pending += [(use[0].inputs[use[1]], use) for use in uses]
    for slot, use in pending:
        if slot and not use:
            if slot in reached or not (slot.uses or slot.mentions):
                continue
            reached.add(slot)
        readers = [use] if use else list(slot.uses if slot else ())
        tree = slot.scope.tree if slot and slot.scope.tree not in entered else None
        if slot and tree and _Data.of(tree).has(slot, is_passed_known):
            found += _sized_by_data(readers)
            continue
        onward: list[Slot | None] = []
        for entry, position in readers:
            node = entry.message
            reading = _reading(node._domain, node._op_type, position)
            onward += entry.outputs if reading != "type_only" else ()
            if reading in ("size", "deciding"):
                found.append(entry)
                onward += _inner_inputs(entry)
            elif reading != "unknown":
                continue
            elif called := _called(model, node):
                entered.add(called.tree)
                onward += called.listed(Role.INPUT)[position : position + 1]
            elif not (slot and (held := held_by(slot))) or fact_of_tensor(held).values is not None:
                found.append(entry)
        if slot and not use and slot.is_output and (slot.scope.owner or tree):
            for entry in _handed_on(model, slot):
                found += [entry] * bool(entry.children)
                onward += [*entry.outputs, *_inner_inputs(entry)]
        pending += [(each, None) for each in onward]
    return found and list(dict.fromkeys(found))
