"""Folds a graph into boxes within boxes, so that each holds few enough to read.

Repeated layers and modules come first. Whatever is still too large is cut where few values cross.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, groupby
from statistics import median
from typing import Literal, TypeAlias

from onnxtyped._diff.overlay import Overlay
from onnxtyped._display.wires import Wiring, is_drawn
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.functions import Key, callable_functions, key_of
from onnxtyped._graph.modules import Module, common_module, module_of, shared_start
from onnxtyped._semantics.layers.finding import find_layers
from onnxtyped._semantics.layers.grouping import Part, Repeat, Stack, stacks
from onnxtyped.proto import ModelProto

MOST_MEMBERS = 28
_FEW_NODES = 14
"""So many nodes are shown as they are, and not by module."""
_FEW_BOXES = 10
_SMALLEST_REPEAT = 3
_SMALLEST_STACK = 8
_DEEPEST_MODULE = 12


@dataclass(eq=False)
class Fold:
    """Nodes that are shown as one box."""

    kind: Literal["graph", "module", "stack", "repeat", "part"]
    """A `repeat` is a small block that occurs elsewhere too. A `part` is what `cut` makes."""
    title: str
    members: list[Member] = field(default_factory=list)

    def entries(self) -> list[Entry]:
        return [entry for member in self.members for entry in entries_of(member)]


Member: TypeAlias = Entry | Fold


def entries_of(member: Member) -> list[Entry]:
    return [member] if isinstance(member, Entry) else member.entries()


def places_of(members: Iterable[Member]) -> dict[Entry, int]:
    """For each node, the position of the member that holds it."""
    return {entry: at for at, member in enumerate(members) for entry in entries_of(member)}


def _latest(last: Module, own: Module) -> Module:
    return own or last


def _modules(entries: Sequence[Entry]) -> dict[Entry, Module]:
    """Where few nodes name a module, as when only weights do, the others take the one that lies
    around them."""
    named = [module_of(entry) for entry in entries]
    if 2 * sum(map(bool, named)) < len(named):
        before, after = (list(accumulate(each, _latest)) for each in (named, named[::-1]))
        named = [shared_start(pair) for pair in zip(before, after[::-1], strict=True)]
    return dict(zip(entries, named, strict=True))


def _chains(calls: Iterable[Entry]) -> list[list[Entry]]:
    """The runs of calls of one function in which each reads the one before."""
    by_last: dict[Entry | None, list[Entry]] = {}
    for call in filter(is_drawn, calls):
        earlier = (slot.producer for slot in call.inputs if slot and slot.producer in by_last)
        last = next((x for x in earlier if x and key_of(x.message) == key_of(call.message)), None)
        by_last[call] = by_last.pop(last, [])
        by_last[call].append(call)
    return [chain for chain in by_last.values() if len(chain) > 1]


class _Sorter:
    """Sorts nodes into the folds of their layers and modules."""

    def __init__(self, modules: dict[Entry, Module], functions: Container[Key]) -> None:
        self._modules, self._functions = modules, functions
        self.root = Fold("graph", "")
        self.homes: dict[Entry, Fold] = {}
        self.order: list[Entry] = []
        self._aliases: dict[Module, Module] = {}
        """What stands in place of a module that was made up for a repeat."""
        self._named: dict[tuple[Fold, str], Fold] = {}

    def _descend(self, fold: Fold, base: Module, module: Module) -> Fold:
        for name in module[len(shared_start([base, module])) : _DEEPEST_MODULE]:
            if (fold, name) not in self._named:
                self._named[fold, name] = Fold("module", name)
                fold.members.append(self._named[fold, name])
            fold = self._named[fold, name]
        return fold

    def place(self, entry: Entry, fold: Fold) -> None:
        self.homes[entry] = fold
        fold.members.append(entry)

    def add(self, parts: Sequence[Part], fold: Fold, base: Module) -> None:
        """`fold` stands for the module `base`."""
        items = stacks(parts)
        # Stacks come first, so that a stray node of a layer's module finds that layer.
        stacked = {
            repeat: inner
            for item in items
            if isinstance(item, Stack)
            for repeat, inner in self._add_stack(item, fold, base)
        }
        calls = [x for x in items if isinstance(x, Entry) and key_of(x.message) in self._functions]
        for chain in _chains(calls):
            stack = Fold("stack", f"{chain[0].message.op_type} × {len(chain)}")
            shared = shared_start([self._modules[call] for call in chain])
            self._descend(fold, base, shared).members.append(stack)
            for call in chain:
                self.place(call, stack)
        for item in items:
            if isinstance(item, Stack):
                for repeat in item.repeats:
                    self._add_repeat(repeat, stacked.get(repeat), fold, base)
            elif is_drawn(item):
                self.order.append(item)
                if item not in self.homes:
                    self.place(item, self._descend(fold, base, self._modules[item]))

    def _add_repeat(self, repeat: Repeat, own: Fold | None, fold: Fold, base: Module) -> None:
        """Outside a stack, a repeat gets a box only where modules would not divide its nodes."""
        modules = Counter(self._modules[entry] for entry in repeat.entries if is_drawn(entry))
        size = modules.total()
        module = self._known(repeat.module)
        is_made_up = not any(each[: len(repeat.module)] == repeat.module for each in modules)
        if own is None and size >= _SMALLEST_REPEAT and 4 * max(modules.values()) >= 3 * size:
            own = self._descend(fold, base, module)
            if own is not fold and is_made_up and size <= _FEW_NODES:
                own.kind = "repeat"
                inner = {each[len(module) - 1] for each in modules if len(each) >= len(module)}
                own.title = (
                    f"{inner.pop()}, …" if len(inner) == 1 and len(module) > 1 else own.title
                )
        if own is None and is_made_up:
            self._aliases[repeat.module] = module[:-1]
        self.add(repeat.parts, own or fold, module if own else base)

    def _known(self, module: Module) -> Module:
        end = next((n for n in range(len(module), 0, -1) if module[:n] in self._aliases), 0)
        return self._aliases.get(module[:end], ()) + module[end:]

    def _anchor(self, repeats: Sequence[Repeat]) -> None:
        """Moves repeats whose modules are wholly made up to where their few named nodes are."""
        homes = [common_module(self._modules.get(e, ()) for e in each.entries) for each in repeats]
        counts = Counter(homes)
        for repeat, home in zip(repeats, homes, strict=True):
            if len(repeat.module) == 1 and home and home[:1] != repeat.module:
                self._aliases[repeat.module] = home + repeat.module * (
                    counts[home] > 1 or len(homes) < 2
                )

    def _add_stack(self, stack: Stack, fold: Fold, base: Module) -> list[tuple[Repeat, Fold]]:
        self._anchor(stack.repeats)
        modules = [self._known(repeat.module) for repeat in stack.repeats]
        size = sum(is_drawn(entry) for repeat in stack.repeats for entry in repeat.entries)
        if len(modules) == 1 or size < _SMALLEST_STACK:
            return []
        shared = shared_start([module[:-1] for module in modules])
        parent = self._descend(fold, base, shared)
        folds = [Fold("module", ".".join(module[len(shared) :])) for module in modules]
        for each in folds:
            self._named.setdefault((parent, each.title), each)
        stems = {re.sub(r"([._]\d+)+$", "", each.title) for each in folds}
        name = (len(stems) == 1 and stems.pop()) or stack.layer.name
        parent.members.append(Fold("stack", f"{name} × {len(folds)}", [*folds]))
        return list(zip(stack.repeats, folds, strict=True))

    def add_removed(self, old: Scope, overlay: Overlay) -> None:
        """Puts each in its module, or else beside the node that stood before it."""
        kept = {
            entry: new for entry in old.nodes if (new := overlay.nodes.get(entry)) in self.homes
        }
        modules = {module_of(entry): self.homes[new] for entry, new in kept.items()}
        before: Entry | None = None
        following: dict[Entry | None, list[Entry]] = {}
        for entry in filter(is_drawn, old.nodes):
            if entry in overlay.nodes:
                before = kept.get(entry, before)
                continue
            following.setdefault(before, []).append(entry)
            if module := module_of(entry):
                self.place(entry, modules.get(module) or self._descend(self.root, (), module))
            else:
                self.place(entry, self.homes[before] if before else self.root)
        every = (x for entry in (None, *self.order) for x in (entry, *following.get(entry, ())))
        self.order = list(filter(None, every))


def _opened(fold: Fold) -> list[Member]:
    """The members of a fold that gives way to them. They take over its name."""
    for member in fold.members:
        if isinstance(member, Fold) and fold.title:
            member.title = f"{fold.title}.{member.title}"
    return fold.members


def _flat(member: Member) -> list[Member]:
    if isinstance(member, Entry) or member.kind == "stack":
        return [member]
    return [inner for each in member.members for inner in _flat(each)]


def _tidy(fold: Fold, ranks: dict[Entry, int]) -> None:
    """Drops the folds that hide next to nothing, and puts the members in running order."""
    members: list[Member] = []
    for member in fold.members:
        if isinstance(member, Fold):
            _tidy(member, ranks)
            if len(member.members) < (1 if fold.kind == "stack" else 2):
                members += _opened(member)
                continue
        members.append(member)
    fold.members = members
    most = MOST_MEMBERS if fold.kind == "graph" else _FEW_NODES
    if fold.kind != "stack" and len(fold.entries()) <= most:
        fold.members = [inner for member in members for inner in _flat(member)]
    while fold.kind == "graph" and (bulk := _bulk(fold)):
        fold.members.remove(bulk)
        fold.members += _opened(bulk)
    fold.members.sort(key=lambda member: median(ranks[entry] for entry in entries_of(member)))


def _bulk(root: Fold) -> Fold | None:
    """A module that would hide most of the graph."""
    most = len(root.entries()) * 2 / 3
    modules = (x for x in root.members if isinstance(x, Fold) and x.kind == "module")
    return next((module for module in modules if len(module.entries()) > most), None)


def _pieces(members: list[Member], wiring: Wiring) -> list[Member]:
    """At most 21 parts of like size."""
    places = places_of(members)
    spans: dict[Slot, tuple[int, int]] = {}
    for source, value, target, _ in wiring.crossing(places):
        if source in places and target in places:
            ends = (places[source], places[target], *spans.get(value, ()))
            spans[value] = min(ends), max(ends)
    steps = [0] * (len(members) + 1)
    for first, last in spans.values():
        steps[first + 1] += 1
        steps[last + 1] -= 1
    widths = list(accumulate(steps))  # how many values cross just before each member
    size = max(18, len(members) // 12)
    least, cuts = size * 6 // 10, [0]
    while len(members) - (start := cuts[-1]) > size * 3 // 2:
        choices = range(start + least, min(start + size * 3 // 2, len(members) - least) + 1)
        cuts.append(min(choices, key=lambda at: (widths[at], abs(at - start - size))))
    ranges = zip(cuts, [*cuts[1:], len(members)], strict=True)
    return [Fold("part", "", members[start:stop]) for start, stop in ranges]


def _is_loose(member: Member) -> bool:
    return isinstance(member, Entry) or member.kind == "repeat"


def _with_runs_folded(members: list[Member], wiring: Wiring, most: int) -> list[Member]:
    """Folds the longest runs of loose nodes, so that the modules between them stay in sight."""
    runs = [list(run) for _, run in groupby(members, lambda x: _is_loose(x) or x)]
    count = len(members)
    for run in sorted(runs, key=len, reverse=True):
        if count <= most or len(run) < 4:
            break
        count -= len(run)
        folded = _pieces(run, wiring)
        if len(runs) + len(folded) > _FEW_BOXES:
            folded = [Fold("part", "", run[:])]
        run[:] = folded
        count += len(run)
    return [member for run in runs for member in run]


def cut(fold: Fold, wiring: Wiring) -> None:
    """Leaves no fold with more than `MOST_MEMBERS`, and few beside a stack or a large module."""
    loose = sum(map(_is_loose, fold.members))
    is_outline = len(fold.entries()) > max(MOST_MEMBERS, 10 * loose) and loose < len(fold.members)
    members = _with_runs_folded(fold.members, wiring, 0 if is_outline else MOST_MEMBERS)
    if 1 < len(members) <= MOST_MEMBERS:
        fold.members = members
    elif len(fold.members) > MOST_MEMBERS:
        fold.members = _pieces(fold.members, wiring)
    folds = [member for member in fold.members if isinstance(member, Fold)]
    for number, part in enumerate((each for each in folds if each.kind == "part"), 1):
        part.title = f"{fold.title}.{number}" if fold.kind == "part" else f"part {number}"
    for member in folds:
        cut(member, wiring)


def fold_graph(model: ModelProto, scope: Scope, wiring: Wiring, overlay: Overlay | None) -> Fold:
    """One graph or function of `model`. The graphs in its nodes are left to the caller."""
    sorter = _Sorter(_modules(list(filter(is_drawn, scope.nodes))), callable_functions(model))
    sorter.add(find_layers(model, scope).parts, sorter.root, ())
    if overlay and scope in overlay.scopes:
        sorter.add_removed(overlay.scopes[scope], overlay)
    _tidy(sorter.root, {entry: rank for rank, entry in enumerate(sorter.order)})
    cut(sorter.root, wiring)
    return sorter.root
