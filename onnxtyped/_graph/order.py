"""Topological order. Iterative, since a chain can be far longer than the recursion limit."""

import math
from collections.abc import Container, Iterable, Sequence

from onnxtyped._graph import names
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._support.text import listing, quote
from onnxtyped.errors import EditError

Use = tuple[Entry, int]
"""A node, and the position of one of its inputs."""


def topological(dependencies: Sequence[Sequence[int]]) -> tuple[list[int], list[list[int]]]:
    """An order with each item after those that it depends on, and the cycles that prevent one.

    Items that are in order already stay as they are. No item is in two of the reported cycles.
    """
    order: list[int] = []
    cycles: list[list[int]] = []
    depth: dict[int, int] = {}  # the place on the path, or -1 once done
    for start in range(len(dependencies)):
        if start in depth:
            continue
        path, pending, reported = [start], [iter(dependencies[start])], -1
        depth[start] = 0
        while path:
            item = next(pending[-1], None)
            if item is None:
                depth[path[-1]] = -1
                order.append(path.pop())
                pending.pop()
                reported = min(reported, len(path) - 1)
            elif item not in depth:
                depth[item] = len(path)
                path.append(item)
                pending.append(iter(dependencies[item]))
            elif depth[item] > reported:
                cycles.append(path[depth[item] :][::-1])
                reported = len(path) - 1
    return order, cycles


def label_of(entry: Entry) -> str:
    """The node's name, or something like `If#3`, which takes a pass over the graph."""
    node = entry.message
    return node.name or names.node_label(node, list(entry.scope.nodes).index(entry))


def late_ancestors(reader: Entry) -> list[Entry]:
    """The nodes that `reader` needs and that stand after it, in an order that they can take before
    it. All that stands before `reader` must be in order. Raises `EditError` for a cycle."""
    found: list[Entry] = []
    is_on_path = {reader: True}
    path = [(reader, iter(reader.reads()))]
    while path:
        for slot in path[-1][1]:
            entry = slot.producer
            if entry is None or slot.scope is not reader.scope or entry.label < reader.label:
                continue
            if entry not in is_on_path:
                is_on_path[entry] = True
                path.append((entry, iter(entry.reads())))
                break
            if is_on_path[entry]:
                _refuse_cycle([each for each, _ in path], entry)
        else:
            found.append(done := path.pop()[0])
            is_on_path[done] = False
    return found[:-1]


def _refuse_cycle(path: list[Entry], start: Entry) -> None:
    cycle = path[path.index(start) :][::-1]
    members = listing((quote(label_of(e)) if i < 6 else "" for i, e in enumerate(cycle)), 6)
    raise EditError(f"these nodes would form a cycle: {members}")


def endangered(scope: Scope, rewired: Iterable[Entry]) -> list[Slot]:
    """The inner values whose reuse of a later outer name these nodes of `scope` may have spoilt.

    onnxruntime orders nodes by their edges alone, and refuses a reuse unless the outer value still
    comes later. Only a node that stands between the two can have been a link from one to the other.
    """
    found, labels = [], [entry.label for entry in rewired if entry.is_placed]
    for inner in scope.tree.reusing if labels else ():
        later = inner.outer_namesake()
        if later is None or not scope.is_within(later.scope):
            continue
        start, via = inner.scope.holder_in(later.scope), scope.holder_in(later.scope)
        places = [via.label] if via else labels
        if start and any(start.label < place <= later.label for place in places):
            found.append(inner)
    return found


def ancestors(
    wanted: Iterable[Slot], scope: Scope, stop: Container[Slot] = (), since: float = -math.inf
) -> tuple[set[Entry], set[Slot]]:
    """The nodes of `scope` that `wanted` needs, and every value reached. The search ends at the
    values in `stop`, and at nodes whose label is below `since`."""
    entries: set[Entry] = set()
    stack = list(wanted)
    reached = set(stack)
    while stack:
        slot = stack.pop()
        entry = None if slot in stop or slot.scope is not scope else slot.producer
        if entry is not None and entry not in entries and entry.label >= since:
            entries.add(entry)
            fresh = [read for read in entry.reads() if read not in reached]
            reached.update(fresh)
            stack += fresh
    return entries, reached


def split_uses(slot: Slot, wanted: Iterable[Slot], scope: Scope) -> tuple[list[Use], list[Use]]:
    """The uses of `slot` within `scope` that `wanted` is computed from, and the others. The scope
    must be in order."""
    holders = {
        (entry, position): entry if entry.scope is scope else entry.scope.holder_in(scope)
        for entry, position in slot.uses
        if entry.scope.is_within(scope)
    }
    since = min((holder.label for holder in holders.values() if holder), default=math.inf)
    upstream, _ = ancestors(wanted, scope, since=since)
    return (
        [use for use, holder in holders.items() if holder in upstream],
        [use for use, holder in holders.items() if holder not in upstream],
    )


def in_order(scope: Scope) -> tuple[list[Entry], list[list[Entry]]]:
    """The nodes in an order in which they can run, and the cycles that prevent one."""
    entries = list(scope.nodes)
    if not scope.early:
        return entries, []
    places = {entry: place for place, entry in enumerate(entries)}
    producers = ([(*s.rivals, s.producer)[0] for s in entry.reads()] for entry in entries)
    order, cycles = topological(
        [[places[p] for p in each if p and p in places] for each in producers]
    )
    return [entries[i] for i in order], [[entries[i] for i in cycle] for cycle in cycles]
