"""Chooses the blocks that save the most nodes, makes a unit of each, and searches again.

Later rounds see the rest of the graph and one block of each layer. So they find the repeats within
a layer, and the larger ones that hold it. Names only propose blocks, which structure must confirm.
"""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator
from heapq import heapify, heappop, heappush
from itertools import count

from onnxtyped._graph.modules import Module, common_module
from onnxtyped._graph.order import topological
from onnxtyped._semantics.layers.growing import Growth, subsets
from onnxtyped._semantics.layers.units import BlockUnit, Row, Template, link

_MOST_ROUNDS = 30
_ROUND_WORK, _ALL_WORK, _FREE_WORK = 12, 60, 200_000
"""Steps for each unit in one round and in all, and those that any graph may take besides."""
_NAMED = 1.3
"""How much more a block counts if it is a module."""
_MANY_UNITS, _SMALL_BLOCK, _LEAST_SHARE = 5000, 16, 0.02
"""Among so many units, small blocks are alike by chance, and taking them would take many rounds.
There they must save a share of all."""
_NEARLY_ALL = 0.95
"""Of many units. A round soon ends once blocks hold this share, and is the last if it leaves it."""
_DEEPEST_MODULE = 12
_EARLIER_ENDS = 3


class BlockSearch:
    """`graphs[0]` is the whole graph, and the others are layers."""

    def __init__(self, units: list[BlockUnit], smallest: int) -> None:
        self.graphs = [Template(units, [], 1)]
        self._smallest, self._work = smallest, 0
        self._labels = count(-1, -1)
        allowed = _ALL_WORK * len(units) + 10 * _FREE_WORK
        before = 2 * len(units)
        for _ in range(_MOST_ROUNDS):
            every = self._link()
            is_spent = self._work > allowed or len(every) > max(_MANY_UNITS, _NEARLY_ALL * before)
            if is_spent or not self._take(self._proposals(every)):
                break
            before = len(every)
        self._link(is_final=True)

    def _link(self, *, is_final: bool = False) -> list[BlockUnit]:
        every: list[BlockUnit] = []
        for graph in self.graphs:
            graph.units = link(graph.units, len(every), is_final=is_final)
            every += graph.units
        self._work += 3 * len(every)
        return every

    def _proposals(self, units: list[BlockUnit]) -> list[Growth]:
        """The best first."""
        limit = self._work + _ROUND_WORK * len(units) + _FREE_WORK
        found: list[tuple[float, int, int, Growth]] = []
        tried: set[tuple[frozenset[BlockUnit], bool]] = set()
        later: deque[Row] = deque()

        def attempt(ends: Row, fences: list[Module] | None = None) -> Growth | None:
            nonlocal limit
            if self._work > limit or (key := (frozenset(ends), bool(fences))) in tried:
                return None
            tried.add(key)
            growth = Growth(ends, fences)
            self._work += growth.work
            if not fences:
                later.extend(growth.fewer)
            if not (score := self._score(growth, len(units))):
                return None
            if _MANY_UNITS < _NEARLY_ALL * len(units) <= len(ends) * len(growth.rows):
                limit = min(limit, self._work + _EARLIER_ENDS * growth.work)  # for a better cut
            end = ends[_inner_block(ends)]
            found.append((-score, end.width, -end.place, growth))
            return growth

        limit -= (half := (limit - self._work) // 2)
        for ends, fences in _module_ends(units):
            attempt(ends, fences)
        limit += half
        for ends in self._path_ends(units, lambda: self._work <= limit):
            if growth := attempt(ends):
                for earlier in _narrower_ends(growth):
                    attempt(earlier)
        while later:
            attempt(later.popleft())
        return [each[-1] for each in sorted(found, key=lambda each: each[:3])]

    def _path_ends(self, units: list[BlockUnit], may_go_on: Callable[[], bool]) -> Iterator[Row]:
        """Follows like units down their longest paths, and yields each row after which they part
        or meet. Rare operators come first, since they tell most."""
        every = tuple(units)
        seen: set[frozenset[BlockUnit]] = set()
        serial = count()
        rows = subsets(every, [unit.label for unit in every])
        pending = [(len(row), next(serial), row, row) for row in rows]
        heapify(pending)
        while pending and may_go_on():
            _, _, starts, row = heappop(pending)
            started = set(starts)
            while (key := frozenset(row)) not in seen:
                seen.add(key)
                self._work += len(row)
                steps = [unit.next for unit in row]
                keys = [s and (s[0].label, s[1]) for s in steps]
                ahead = [step[0] for step in steps if step]
                if keys[0] and keys.count(keys[0]) == len(keys) and started.isdisjoint(ahead):
                    row = tuple(ahead)
                    continue
                yield row
                onward = {a: s[0] for a, s in zip(starts, steps, strict=True) if s}
                for group in subsets(starts, keys):
                    if set(group).isdisjoint(moved := tuple([onward[each] for each in group])):
                        heappush(pending, (len(group), next(serial), group, moved))

    def _score(self, growth: Growth, total: int) -> float:
        """About how many nodes it saves. 0 if it is no layer."""
        units, blocks = [row[0] for row in growth.rows], len(growth.ends)
        size = sum(len(unit.entries) for unit in units)
        whole = [unit.template for unit in units if unit.template and unit.template.uses == blocks]
        absorbed = len(whole)
        if (blocks - 1) * len(units) + absorbed <= blocks:
            return 0
        if len({unit.label for unit in units}) == 1:  # a stack, or a part of one
            return 0
        if size < self._smallest:
            return 0
        if len(units) == 2 and not (absorbed or (size == 2 and growth.is_chain)):
            return 0
        is_padded = any(each.is_module and 2 * len(each.entries) > size for each in whole)
        if is_padded and not (growth.fences or growth.is_chain):  # a module, and a chance likeness
            return 0
        saved = (blocks - 1) * sum(unit.weight for unit in units) + absorbed - blocks
        if total > _MANY_UNITS and size < _SMALL_BLOCK and saved < _LEAST_SHARE * total:
            return 0
        return saved * (_NAMED if growth.fences else 1)

    def _take(self, proposals: list[Growth]) -> bool:
        """Takes each that overlaps no better one. The others may come up again in a later round."""
        claimed: set[BlockUnit] = set()
        made: dict[BlockUnit, BlockUnit] = {}
        graphs = list(self.graphs)
        for growth in proposals:
            units = [unit for row in growth.rows for unit in row]
            if claimed.isdisjoint(units) and _can_move(growth):
                made |= self._contract(growth)
            claimed.update(units)
        for graph in graphs:
            by_place = sorted(graph.units, key=lambda unit: unit.place)
            graph.units = list(dict.fromkeys(made.get(unit, unit) for unit in by_place))
        return bool(made)

    def _contract(self, growth: Growth) -> dict[BlockUnit, BlockUnit]:
        """For each unit, the one that stands for its block."""
        rows = growth.rows
        places = {row[0]: place for place, row in enumerate(rows)}
        needs = [[places[s[0]] for s in row[0].sources if s and s[0] in places] for row in rows]
        blocks = list(zip(*(rows[place] for place in topological(needs)[0]), strict=True))
        label, made = next(self._labels), dict[BlockUnit, BlockUnit]()
        entries = [entry for unit in blocks[0] for entry in unit.entries]
        template = Template(list(blocks[0]), entries, len(blocks), bool(growth.fences))
        self.graphs.append(template)
        for unit in blocks[0]:
            if unit.template:
                unit.template.uses -= len(blocks) - 1
        for block in blocks:
            writes = [slot for unit in block for slot in unit.writes]
            inside = {*writes, None}
            reads = [slot for unit in block for slot in unit.reads if slot not in inside]
            entries = [entry for unit in block for entry in unit.entries]
            module = common_module([unit.module for unit in block])
            made |= dict.fromkeys(
                block, BlockUnit(label, entries, reads, writes, module, 1, template)
            )
        return made


def _can_move(growth: Growth) -> bool:
    """Puts each block's units in its place, unless a block taken earlier has moved into the way."""
    limits = [unit.place for unit in growth.ends]
    places = {unit: limits[block] for row in growth.rows for block, unit in enumerate(row)}
    for unit, place in places.items():
        if any(s and places.get(s[0], s[0].place) > place for s in unit.sources):
            return False
        if any(places.get(reader, reader.place) < place for reader, _, _ in unit.readers):
            return False
    for unit, place in places.items():
        unit.place = place
    return True


def _inner_block(ends: Row) -> int:
    """The last but one, which in a stack has another after it."""
    return sorted(range(len(ends)), key=lambda block: ends[block].place)[-2]


def _narrower_ends(growth: Growth) -> list[Row]:
    """A stack can be cut at several places. These are the last at which fewer values cross."""
    end = growth.ends[block := _inner_block(growth.ends)]
    rows = [r for r in growth.rows if r[block].width < end.width and r[block].place < end.place]
    rows.sort(key=lambda row: (row[block].width, -row[block].place))
    return rows[:_EARLIER_ENDS] if rows and growth.is_chain else []


def _module_ends(units: list[BlockUnit]) -> list[tuple[Row, list[Module]]]:
    """The last units of modules that have like names, or as many units. Large ones come first."""
    members = defaultdict[Module, list[BlockUnit]](list)
    for unit in units:
        for length in range(1, min(len(unit.module), _DEEPEST_MODULE) + 1):
            members[unit.module[:length]].append(unit)
    groups = defaultdict[Hashable, dict[BlockUnit, Module]](dict)
    for module, inside in members.items():
        if len(inside) > 1:
            for key in re.sub(r"\d+", "", module[-1]), len(inside):
                groups[key, inside[-1].label].setdefault(inside[-1], module)
    several = [group for group in groups.values() if len(group) > 1]
    several.sort(key=lambda group: -sum(len(members[module]) for module in group.values()))
    return [(tuple(group), list(group.values())) for group in several]
