"""What a pass tells its caller."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from onnxtyped._graph.names import Body, bodies
from onnxtyped._support.text import counted, printable
from onnxtyped.proto import ModelProto

Progress: TypeAlias = Callable[[str], None]
"""Is called with a few words, such as `folding constants`, as each stage of a pass begins."""


@dataclass(frozen=True)
class Report:
    """What a pass did. It is falsy if the model is unchanged."""

    changes: Mapping[str, int] = field(hash=False)
    """How often each kind of change was made, by a phrase such as `nodes folded`."""
    nodes_before: int
    """The nodes of the main graph, nested graphs and functions, Constants included."""
    nodes_after: int
    """The same count afterwards."""

    def __bool__(self) -> bool:
        return bool(self.changes)

    def __str__(self) -> str:
        if not self:
            return f"nothing changed in {counted(self.nodes_before, 'node')}"
        lines = [f"{counted(self.nodes_before, 'node')} before, {self.nodes_after:,} after"]
        width = len(f"{max(self.changes.values()):,}")
        lines += [f"  {count:>{width},} {printable(kind)}" for kind, count in self.changes.items()]
        return "\n".join(lines)


def count_nodes(model: ModelProto) -> int:
    roots: list[Body] = [*filter(None, [model.graph]), *model.functions]
    return sum(len(body.node) for root in roots for body in bodies(root))


def make_report(changes: Mapping[str, int], nodes_before: int, model: ModelProto) -> Report:
    """The report on `model` as it is now, without the kinds of change that did not happen."""
    made = {kind: count for kind, count in changes.items() if count}
    return Report(made, nodes_before, count_nodes(model))
