"""Grows like blocks side by side, a row of units at a time, from the units with which they end.

A block is to stand where its last unit stood. So whatever it reads must stand earlier than that,
and whatever reads it later. Blocks that keep to this rule form no cycle, however many there are.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from heapq import heappop, heappush

from onnxtyped._graph.modules import Module
from onnxtyped._semantics.layers.units import BlockUnit, Row


def subsets(row: Row, keys: Iterable[Hashable]) -> list[Row]:
    """The units that share a key, where there are several. None is no key."""
    groups = defaultdict[Hashable, list[BlockUnit]](list)
    for unit, key in zip(row, keys, strict=True):
        if key is not None:
            groups[key].append(unit)
    return [tuple(group) for group in groups.values() if len(group) > 1]


class Growth:
    """Blocks that end with `ends`. With `fences`, each keeps to its module."""

    def __init__(self, ends: Row, fences: list[Module] | None = None) -> None:
        self.ends, self.fences = ends, fences
        self.rows: list[Row] = []
        self.fewer: list[Row] = []
        """Subsets of `ends` whose blocks are alike where all first differed."""
        self.work = 0
        self._limits = [unit.place for unit in ends]
        self._held: dict[BlockUnit, tuple[int, int]] = {}
        """Each unit's block and row."""
        self._grow_back()
        self._grow_on()

    def _add(self, row: Row) -> None:
        for block, unit in enumerate(row):
            self._held[unit] = block, len(self.rows)
        self.rows.append(row)

    def _is_free(self, unit: BlockUnit, block: int) -> bool:
        fence = self.fences[block] if self.fences and unit.module else ()
        return unit not in self._held and unit.module[: len(fence)] == fence

    def _fits(
        self, row: Iterable[BlockUnit | None], wiring: Callable[[BlockUnit, int], Hashable]
    ) -> list[Hashable]:
        keys: list[Hashable] = []
        for block, unit in enumerate(row):
            edges = wiring(unit, block) if unit and self._is_free(unit, block) else None
            keys.append(None if unit is None or edges is None else (unit.label, edges))
        self.work += len(keys)
        return keys

    def _read_by(self, unit: BlockUnit, block: int) -> Hashable:
        """Its edges into the block. None if another reader stands too early."""
        edges, limit = [], self._limits[block]
        self.work += len(unit.readers) >> 2
        for reader, position, output in unit.readers:
            held = self._held.get(reader)
            if held and held[0] == block:
                edges.append((held[1], position, output))
            elif (self._limits[held[0]] if held else reader.place) < limit:
                return None
        return frozenset(edges)

    def _grow_back(self) -> None:
        pending: list[tuple[int, int, int]] = []
        tried = set()
        row: Row | None = self.ends
        while row or pending:
            if row:
                for position, source in enumerate(row[0].sources):
                    if source and source[0] not in tried:
                        tried.add(source[0])
                        heappush(pending, (-source[0].place, len(self.rows), position))
                self._add(row)
                row = None
                continue
            _, index, position = heappop(pending)
            sources = [unit.sources[position] for unit in self.rows[index]]
            units = tuple([source[0] for source in sources if source])
            if len(set(units)) < len(units):
                self.work += len(units)
                continue  # the blocks share it
            keys = self._fits([source and source[0] for source in sources], self._read_by)
            if keys[0] is not None and keys.count(keys[0]) == len(keys):
                row = units
            elif not self.fewer:
                self.fewer = subsets(self.ends, keys)
        self.rows.reverse()
        last = len(self.rows) - 1
        self._held = {unit: (block, last - at) for unit, (block, at) in self._held.items()}

    def _grow_on(self) -> None:
        """Takes in what the ends do not need, such as a second result."""
        pending: list[tuple[int, int, Row]] = []
        tried: set[BlockUnit] = set()
        done = 0
        while done < len(self.rows) or pending:
            if done < len(self.rows):
                for row in self._following(self.rows[done], tried):
                    heappush(pending, (row[0].place, len(tried), row))
                done += 1
                continue
            row = heappop(pending)[2]
            blocks = {unit: block for block, unit in enumerate(row)}
            keys = self._fits(row, lambda unit, block: self._reading(unit, block, blocks))  # noqa: B023
            if len(blocks) == len(row) and keys[0] and keys.count(keys[0]) == len(keys):
                self._add(row)

    def _following(self, row: Row, tried: set[BlockUnit]) -> list[Row]:
        """Rows of the free units that read this one alike."""
        self.work += len(row[0].readers) >> 2
        found = [
            ([reader], (reader.label, position, output))
            for reader, position, output in row[0].readers
            if reader not in self._held and reader not in tried
        ]
        for block, unit in enumerate(row[1:] if found else (), 1):
            self.work += len(unit.readers)
            offered = defaultdict[Hashable, list[BlockUnit]](list)
            for reader, position, output in reversed(unit.readers):
                if reader not in self._held:
                    offered[reader.label, position, output].append(reader)
            for units, edge in found:
                if offered[edge]:
                    units.append(offered[edge].pop())
            if not (found := [each for each in found if len(each[0]) > block]):
                return []
        rows = {units[0]: tuple(units) for units, _ in found}
        tried.update(rows)
        return list(rows.values())

    def _reading(self, unit: BlockUnit, block: int, row: dict[BlockUnit, int]) -> Hashable:
        """Its edges out of the block. None if something else that it reads stands too late."""
        edges = []
        for position, source in enumerate(unit.sources):
            if source:
                holder, index = self._held.get(source[0]) or (row.get(source[0]), -1)
                place = source[0].place if holder is None else self._limits[holder]
                if holder == block:
                    edges.append((position, index, source[1]))
                elif place > self._limits[block]:
                    return None
        return tuple(edges)

    @property
    def is_chain(self) -> bool:
        """Whether the blocks feed each other."""
        fed = {
            block
            for row in self.rows
            for block, unit in enumerate(row)
            for source in unit.sources
            if source and self._held.get(source[0], (block,))[0] != block
        }
        return 2 * len(fed) >= len(self.ends)
