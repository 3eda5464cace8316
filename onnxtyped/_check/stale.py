"""Groups false declarations: one change makes all those behind it false."""

from collections.abc import Iterable, Mapping

from onnxtyped._graph.core import Scope, Slot
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.order import in_order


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
