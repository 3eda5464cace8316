"""Traces a fault back: to where a value has its type from, or to the first false declaration."""

from collections.abc import Iterable, Mapping

from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.order import in_order
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.domains import standard_domain
from onnxtyped._semantics.inference.frames import Frame
from onnxtyped._support.text import printable, quote


def _passed_on(slot: Slot, entry: Entry, frame: Frame) -> Slot | None:
    """The input whose type the node hands to its output `slot`, if it does that."""
    domain = standard_domain(entry.message.domain)
    signature = signature_of(domain, entry.message.op_type or "", frame.opsets.get(domain))
    port = signature and signature.output_at(entry.outputs.index(slot))
    if not (signature and port and port.homogeneous):
        return None
    for position, read in enumerate(entry.inputs):
        taken = signature.input_at(position)
        if read and taken and taken.type == port.type and frame.fact(read.name).dtype:
            return read
    return None


class Origins:
    def __init__(self) -> None:
        self._known: dict[tuple[int, Slot], Slot] = {}

    def of_type(self, slot: Slot, frame: Frame) -> Slot:
        """The first value on the way to `slot` that had its type."""
        way: dict[tuple[int, Slot], None] = {}
        while (key := (id(frame.arguments), slot)) not in way:
            way[key] = None
            source = self._known.get(key) or (
                slot.producer and _passed_on(slot, slot.producer, frame)
            )
            slot = source or slot
        self._known |= dict.fromkeys(way, slot)
        return slot


def _maker(entry: Entry) -> str:
    node = entry.message
    return printable(node.op_type or "") + (f" {quote(node.name)}" if node.name else "")


def _given(slot: Slot) -> str:
    return f"the {'input' if slot.is_input else 'initializer'} {quote(slot.name)}"


def describe(slot: Slot, origin: Slot, frame: Frame) -> str:
    """A value's type, with the node that makes it and the value that it has its type from."""
    fact = frame.fact(slot.name)
    if slot.producer is None:
        return f"{_given(slot)} is {fact}"
    stated, maker = f"{quote(slot.name)} is {fact}", _maker(slot.producer)
    if origin is slot:
        return f"{stated} from {maker}"
    first = (
        f"{quote(origin.name)} of {_maker(origin.producer)}" if origin.producer else _given(origin)
    )
    return f"{stated} through {maker} from {first}"


def first_in_runs(stale: Mapping[Slot, object]) -> dict[Slot, Slot]:
    """For each value with a false declaration, the first of the run that it is in. A run follows
    the data through undeclared values, and ends at a declaration that holds."""
    firsts: dict[Slot, Slot] = {}

    def inherited(slots: Iterable[Slot]) -> Slot | None:
        return next((firsts[slot] for slot in slots if slot in firsts), None)

    def mark(slots: Iterable[Slot | None], first: Slot | None, *, together: bool) -> None:
        for slot in filter(None, slots):
            if slot in stale:
                firsts[slot] = first or slot
                first = firsts[slot] if together else first
            elif first and not slot.declarations():
                firsts[slot] = first

    def follow(scope: Scope, first: Slot | None) -> None:
        mark(scope.listed(Role.INPUT), first, together=False)
        mark((slot for slot in scope.defined() if slot.weight), None, together=False)
        for entry in in_order(scope)[0]:
            reads = entry.reads()
            for child in entry.children:
                follow(child, inherited(reads))
                reads += child.listed(Role.OUTPUT)
            mark(entry.outputs, inherited(reads), together=True)

    for root in dict.fromkeys(slot.scope.tree.root for slot in stale):
        follow(root, None)
    return {slot: firsts.get(slot, slot) for slot in stale}
