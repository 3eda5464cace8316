"""Some folds and nodes side by side, with the values that enter and leave them and the arrows."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from onnxtyped._display.diagram import edge_label
from onnxtyped._display.folding import Member, places_of
from onnxtyped._display.wires import Wire, Wiring
from onnxtyped._graph.core import Slot
from onnxtyped._types.value_types import ValueType

_MOST_PORTS = 6


class Arrow(NamedTuple):
    source: int
    target: int
    values: list[Slot]
    is_removed: bool

    def label(self, type_of: Callable[[Slot], ValueType | None]) -> str:
        """The shape of the value with the most axes, and how many go with it."""
        labels = [edge_label(type_of(value), 90) for value in self.values]
        more = f" +{len(labels) - 1}" * (len(labels) > 1)
        return (max(labels, key=lambda label: label.count(",")) + more).strip()


def _ports(values: Sequence[Slot]) -> list[list[Slot]]:
    """Each value alone, but for those past the first few."""
    unique = list(dict.fromkeys(values))
    alone = unique if len(unique) <= _MOST_PORTS else unique[: _MOST_PORTS // 2]
    return [[value] for value in alone] + [unique[len(alone) :]] * (alone is not unique)


class Screen:
    """The boxes are numbered: first the members, then the `inputs`, then the `outputs`."""

    def __init__(self, members: Sequence[Member], wiring: Wiring, *, is_whole: bool) -> None:
        """`is_whole` says that they are a whole graph, so that its unused ports show too."""
        places = places_of(members)
        wires: list[Wire] = wiring.by_end.get(None, [])[:] if is_whole else []
        wires = list(dict.fromkeys(wires + wiring.crossing(places)))
        entering = [w.value for w in wires if w.source not in places and not w.value.weight]
        self.inputs = _ports(wiring.inputs * is_whole + entering)
        self.outputs = _ports([wire.value for wire in wires if wire.target not in places])
        sources, targets = (
            {value: start + at for at, port in enumerate(ports) for value in port}
            for start, ports in (
                (len(members), self.inputs),
                (len(members) + len(self.inputs), self.outputs),
            )
        )
        joined: dict[tuple[int, int], list[Wire]] = {}
        for wire in wires:
            source = places[wire.source] if wire.source in places else sources.get(wire.value)
            target = places[wire.target] if wire.target in places else targets[wire.value]
            if source is not None:
                joined.setdefault((source, target), []).append(wire)
        self.arrows = []
        for ends, bundle in joined.items():
            kept = [wire for wire in bundle if not wire.is_removed]
            values = list(dict.fromkeys(wire.value for wire in kept or bundle))
            self.arrows.append(Arrow(*ends, values, not kept))
