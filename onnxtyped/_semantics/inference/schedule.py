"""The order in which a body's nodes are inferred."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from onnxtyped._graph import names, order
from onnxtyped._graph.outlines import Outline, outline
from onnxtyped._graph.scopes import scope_of


class Schedule(NamedTuple):
    outlines: list[Outline]
    positions: Sequence[int]
    ambiguous: set[str]
    """The names that several nodes write. Runtimes that put up with it differ on which counts."""


def schedule_of(body: names.Body) -> Schedule:
    """Only a graph that is out of order is worth building the core for."""
    outlines = list(map(outline, body.node))
    written = [name for _, _, outputs, _ in outlines for name in outputs if name]
    to_come, ambiguous = set(written), set()
    if len(to_come) < len(written):
        ambiguous = {name for name, count in Counter(written).items() if count > 1}
    for node, inputs, outputs, key in outlines:
        if not to_come.isdisjoint(inputs if key else names.read_anywhere(node)):
            positions = {id(node): position for position, node in enumerate(body.node)}
            entries, _ = order.in_order(scope_of(body))
            ordered = [positions[id(entry.message)] for entry in entries]
            return Schedule(outlines, ordered, ambiguous)
        to_come.difference_update(outputs)
    return Schedule(outlines, range(len(outlines)), ambiguous)
