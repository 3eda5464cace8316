"""The order in which a body's nodes are inferred."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from onnxtyped._graph import names, order
from onnxtyped._graph.scopes import scope_of


class Schedule(NamedTuple):
    positions: Sequence[int]
    ambiguous: set[str]
    """The names that several nodes write. Runtimes that put up with it differ on which counts."""


def schedule_of(body: names.Body) -> Schedule:
    """Only a graph that is out of order is worth building the core for."""
    nodes = body.node
    outputs = [node.output for node in nodes]
    counts = Counter(name for written in outputs for name in written)
    ambiguous = {name for name, count in counts.items() if count > 1}
    to_come = counts.keys() - {""}
    for node, written in zip(nodes, outputs, strict=True):
        if not to_come.isdisjoint(names.reads(node)):
            positions = {id(node): position for position, node in enumerate(nodes)}
            entries, _ = order.in_order(scope_of(body))
            return Schedule([positions[id(entry.message)] for entry in entries], ambiguous)
        to_come.difference_update(written)
    return Schedule(range(len(nodes)), ambiguous)
