"""Finds the nodes whose shapes may depend on elements that an edit has changed.

Inference follows only some elements. A size that it cannot derive, as when a Resize's scales pass
through an Exp, is known from a declaration alone, which such an edit may make false.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from onnxtyped._graph.constants import held_by
from onnxtyped._graph.core import Entry, Slot, Tree
from onnxtyped._graph.functions import key_of
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.scopes import all_scopes, scope_of
from onnxtyped._semantics.inference.literals import fact_of_tensor
from onnxtyped._semantics.op import Op
from onnxtyped.proto import ModelProto, NodeProto

Use = tuple[Entry, int]

_FARTHEST = 4
"""How many values of data are looked at, for a list of sizes that is fed in part."""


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


def _sources(slot: Slot) -> list[Slot]:
    """The values from whose elements this one's are computed."""
    if (entry := slot.producer) is None:
        return slot.scope.owner.reads() if slot.scope.owner and slot.is_input else []
    node = entry.message
    is_shape = _reading(node.domain, node._op_type, 0) == "type_only"
    return [] if is_shape else entry.reads()


class _Data:
    """Which values are data: computed from the elements of an input. No declaration can fix a size
    that depends on data, so a search for one ends there. Answers are kept across edits."""

    def __init__(self) -> None:
        self._known: set[Slot] = set()
        self._doubted: set[Slot] = set()

    def __call__(self, subject: Entry | Slot | None) -> None:
        if subject is None:
            self._known.clear()
        elif isinstance(subject, Entry):
            self._doubted |= self._known.intersection(subject.outputs)
        elif subject in self._known and not subject.producer:
            self._doubted.add(subject)

    @staticmethod
    def of(tree: Tree) -> "_Data":
        for listener in tree.listeners:
            if isinstance(listener, _Data):
                return listener
        tree.listeners.append(data := _Data())
        return data

    def has(self, slot: Slot) -> bool:
        if self._doubted:
            doubted, self._doubted = self._doubted, set()
            self._known -= doubted
            if not all(self.has(each) for each in doubted if each.is_needed):
                self._known.clear()
        if slot in self._known:
            return True
        found_from: dict[Slot, Slot | None] = {slot: None}
        pending = [slot]
        while pending:
            each: Slot | None = pending.pop()
            assert each is not None
            is_leaf = not (each.producer or each.scope.parent or each.weight)
            if each in self._known or (is_leaf and each.is_input):
                while each is not None:
                    self._known.add(each)
                    each = found_from[each]
                return True
            new = [source for source in reversed(_sources(each)) if source not in found_from]
            found_from.update(dict.fromkeys(new, each))
            pending += new
        return False


def _handed_on(model: ModelProto, slot: Slot) -> Iterator[Entry]:
    """The nodes that get the value as a result of their graph or their function."""
    for scope in (mention.scope for mention in slot.mentions if mention.role is Role.OUTPUT):
        if scope.owner:
            yield scope.owner
        for function in (each for each in model.functions if each is scope.body):
            entries = (entry for outer in all_scopes(model) for entry in outer.nodes)
            yield from (entry for entry in entries if key_of(entry.message) == key_of(function))


def heeding(
    model: ModelProto, slots: Iterable[Slot | None], uses: Iterable[Use] = ()
) -> list[Entry]:
    """The nodes that may give another shape when `slots` hold other elements, or `uses` read
    other ones. An unknown operator is taken to go by small weights, and not by large ones."""
    found: dict[Entry, None] = {}
    reached: dict[Slot, None] = {}
    pending = list(filter(None, slots))
    entered: set[Tree] = set()  # a function that is given a constant, so its inputs are no data
    left = _FARTHEST

    def is_data(slot: Slot) -> bool:
        return slot.scope.tree not in entered and _Data.of(slot.scope.tree).has(slot)

    def read(entry: Entry, position: int, in_data: bool) -> None:
        node, slot = entry.message, entry.inputs[position]
        reading = _reading(node.domain, node._op_type, position)
        if reading == "type_only":
            return
        pending.extend(filter(None, entry.outputs))
        if reading == "size" or (reading == "deciding" and not in_data):
            found[entry] = None
            pending.extend(each for child in entry.children for each in child.listed(Role.INPUT))
        elif reading == "unknown" and not in_data:
            key = key_of(node)
            called = next(
                (f for f in model.functions if f.name == key[1] and key_of(f) == key), None
            )
            if called:
                entered.add(scope_of(called).tree)
                pending.extend(scope_of(called).listed(Role.INPUT)[position : position + 1])
            elif not (slot and (held := held_by(slot))) or fact_of_tensor(held).values is not None:
                found[entry] = None

    for entry, position in uses:
        read(entry, position, bool((given := entry.inputs[position]) and is_data(given)))
    for slot in pending:
        if slot in reached or not slot.is_needed:
            continue
        reached[slot] = None
        if (in_data := is_data(slot)) and (left := left - 1) < 0:
            continue
        for entry, position in slot.uses:
            read(entry, position, in_data)
        if (
            slot.mentions
            and not in_data
            and not (slot.scope.tree in entered and not slot.scope.owner)
        ):
            for entry in _handed_on(model, slot):
                read_on = [s for child in entry.children for s in child.listed(Role.INPUT)]
                pending += [*filter(None, entry.outputs), *read_on]
                found.update(dict.fromkeys([entry] if entry.children else []))
    return list(found)
