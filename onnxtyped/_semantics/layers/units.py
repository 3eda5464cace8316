"""The graph on which the search works. A block that has been found is one node of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.modules import Module


@dataclass(eq=False)
class Template:
    """A layer as far as it is known: its first block, in which the search goes on."""

    units: list[BlockUnit]
    entries: list[Entry]
    uses: int
    """How many units stand for it."""
    is_module: bool = False


class BlockUnit:
    """A node other than a Constant, or a block. `link` sets what is not set here."""

    __slots__ = (
        *("entries", "label", "module", "reads", "template", "weight", "writes"),
        *("next", "place", "readers", "sources", "width"),
    )
    sources: list[tuple[BlockUnit, int] | None]
    """For each value that it reads, the unit of its graph that writes it, and as which output."""
    readers: list[tuple[BlockUnit, int, int]]
    """Each reader, with the position of its input and of this unit's output."""
    place: int
    next: tuple[BlockUnit, int] | None
    """The reader through which the longest path runs, and the position of its input."""
    width: int
    """How many values are waiting to be read once it has run."""

    def __init__(
        self,
        label: int,
        entries: list[Entry],
        reads: Sequence[Slot | None],
        writes: Sequence[Slot | None],
        module: Module,
        weight: int = 1,
        template: Template | None = None,
    ) -> None:
        self.label, self.entries, self.reads, self.writes = label, entries, reads, writes
        self.module, self.template = module, template
        self.weight = weight
        """1, and 1 more for each Constant that it alone reads."""


Row: TypeAlias = tuple[BlockUnit, ...]
"""The units that correspond, one from each block."""


def link(units: list[BlockUnit], start: int, *, is_final: bool = False) -> list[BlockUnit]:
    """Connects a graph's units, which are in an order that can run, and returns them in another.

    There each comes as late as it can, after its deepest input first. So a layer's nodes stand
    together and end with its result, in whatever order the file has them. If `is_final`,
    what a block needs comes before the like block that it follows, so that a stack has no gaps.
    """
    written: dict[Slot | None, tuple[BlockUnit, int]] = {}
    depth: dict[BlockUnit, int] = {}
    for unit in units:
        unit.sources = [written.get(slot) for slot in unit.reads]
        unit.readers, unit.next, unit.place, deepest = [], None, -1, 0
        for position, source in enumerate(unit.sources):
            if source:
                source[0].readers.append((unit, position, source[1]))
                deepest = max(deepest, depth[source[0]])
        depth[unit] = deepest + 1
        for output, slot in enumerate(unit.writes):
            if slot:
                written[slot] = unit, output

    def ahead(unit: BlockUnit) -> list[tuple[int, int, BlockUnit]]:
        found = sorted([(depth[s[0]], -at, s[0]) for at, s in enumerate(unit.sources) if s])
        if is_final and unit.template:
            found.sort(key=lambda each: each[2].template is not unit.template)
        return found

    order: list[BlockUnit] = []
    for sink in sorted((unit for unit in units if not unit.readers), key=lambda u: -depth[u]):
        path = [(sink, ahead(sink))]
        while path:
            unit, pending = path[-1]
            if not pending:
                unit.place = start + len(order)
                order.append(path.pop()[0])
                continue
            _, position, earlier = pending.pop()
            if earlier.place < 0:
                earlier.next = unit, -position
                path.append((earlier, ahead(earlier)))
    ending, width = [0] * len(order), 0
    for unit in order:
        if unit.readers:
            ending[max([reader.place for reader, _, _ in unit.readers]) - start] += 1
        unit.width = width = width + bool(unit.readers) - ending[unit.place - start]
    return order
