"""Which node feeds which in one graph, and what a part of it takes and gives."""

from collections.abc import Mapping
from typing import NamedTuple

from onnxtyped._diff.overlay import Overlay
from onnxtyped._graph.constants import held_by
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.mentions import Role


class Wire(NamedTuple):
    source: Entry | None
    """None for a value that comes from outside the graph."""
    value: Slot
    target: Entry | None
    """None for an output of the graph."""
    is_removed: bool = False


def is_drawn(entry: Entry) -> bool:
    """A Constant is shown in the nodes that read it, if there are any."""
    slot = entry.outputs[0] if len(entry.outputs) == 1 and not entry.inputs else None
    return not (slot and slot.producer is entry and slot.uses and held_by(slot)) or slot.is_output


def _wires(scope: Scope) -> list[Wire]:
    drawn = list(filter(is_drawn, scope.nodes))
    sources = {slot: entry for entry in drawn for slot in entry.outputs if slot}
    wires = [
        Wire(sources.get(slot), slot, entry)
        for entry in drawn
        for slot in entry.reads()
        if slot in sources or not held_by(slot)
    ]
    return wires + [Wire(sources.get(slot), slot, None) for slot in scope.listed(Role.OUTPUT)]


def _removed_wires(old: Scope, overlay: Overlay) -> list[Wire]:
    def moved(entry: Entry | None) -> Entry | None:
        return entry and overlay.nodes.get(entry, entry)

    return [
        Wire(moved(source), overlay.values.get(value, value), moved(target), is_removed=True)
        for source, value, target, _ in _wires(old)
        if any(end and end not in overlay.nodes for end in (source, target))
    ]


class Wiring:
    """The wires of a graph. With an `overlay`, also those of the nodes that it has lost."""

    def __init__(self, scope: Scope | None, overlay: Overlay | None) -> None:
        self.inputs = [x for x in scope.listed(Role.INPUT) if not held_by(x)] if scope else []
        wires = _wires(scope) if scope else []
        if scope and overlay and scope in overlay.scopes:
            wires += _removed_wires(overlay.scopes[scope], overlay)
        self.by_end: dict[Entry | None, list[Wire]] = {}
        for wire in dict.fromkeys(wires):
            for end in {wire.source, wire.target}:
                self.by_end.setdefault(end, []).append(wire)

    def crossing(self, places: Mapping[Entry, int]) -> list[Wire]:
        """The wires that leave or enter one of the places in which these nodes are."""

        def place(entry: Entry | None) -> int | None:
            return places.get(entry) if entry else None

        touching = (wire for entry in places for wire in self.by_end.get(entry, ()))
        return [w for w in dict.fromkeys(touching) if place(w.source) != place(w.target)]
