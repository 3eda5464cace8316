"""What a pass tells its caller."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from onnxtyped._graph.names import bodies, roots_of
from onnxtyped._passes.kinds import ChangeKind, Counts, phrase
from onnxtyped._support.text import counted, printable
from onnxtyped.proto import ModelProto

_MOST_MODULES = 30


@dataclass(frozen=True)
class Report:
    """What a pass did. It is falsy if the model is unchanged."""

    changes: Mapping[ChangeKind, int] = field(hash=False)
    """How often each kind of change was made. A kind that is not listed reads as 0."""
    nodes_before: int
    """The nodes of the main graph, nested graphs and functions, Constants included."""
    nodes_after: int
    """The same count afterwards."""
    kept: Mapping[str, Mapping[str, int]] | None = field(default=None, hash=False)
    """From `to_float16` and `to_bfloat16`: for each module, how many of its nodes stayed in float32
    for each reason. The nodes that are in no module are under an empty name."""
    notes: tuple[str, ...] = ()
    """What else is worth knowing, such as what the pass had to leave as it was."""

    def __post_init__(self) -> None:
        kinds: dict[str, ChangeKind] = {kind: kind for kind in ChangeKind}
        counts = Counts({kinds.get(kind, kind): count for kind, count in self.changes.items()})
        object.__setattr__(self, "changes", counts)

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"changes": {str(kind): n for kind, n in self.changes.items()}}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        self.__post_init__()

    def __bool__(self) -> bool:
        return bool(self.changes)

    def __str__(self) -> str:
        lines = [f"nothing changed in {counted(self.nodes_before, 'node')}"]
        if self:
            lines = [f"{counted(self.nodes_before, 'node')} before, {self.nodes_after:,} after"]
            width = len(f"{max(self.changes.values()):,}")
            for kind, count in self.changes.items():
                lines.append(f"  {count:>{width},} {printable(phrase(kind, count))}")
        if self.kept:
            lines += ["kept in float32, by module:", *_module_lines(self.kept)]
        return "\n".join([*lines, *self.notes])


def _module_lines(kept: Mapping[str, Mapping[str, int]]) -> Iterator[str]:
    """In a long list, modules that differ only in their numbers share a line."""
    rows: dict[str, Counter[str]] = {}
    for module, reasons in kept.items():
        name = re.sub(r"(?<=\.)\d+(?=\.|$)", "*", module) if len(kept) > _MOST_MODULES else module
        rows.setdefault(name, Counter()).update(reasons)
    for name, counts in rows.items():
        causes = ", ".join(f"{count:,} {reason}" for reason, count in counts.most_common())
        yield f"  {printable(name) or '(no module)'}: {causes}"


def count_nodes(model: ModelProto) -> int:
    return sum(len(body.node) for root in roots_of(model) for body in bodies(root))


def make_report(
    changes: Mapping[ChangeKind, int], nodes_before: int, model: ModelProto, *notes: str
) -> Report:
    """The report on `model` as it is now, without the kinds of change that did not happen."""
    made = {kind: count for kind, count in changes.items() if count}
    return Report(made, nodes_before, count_nodes(model), notes=notes)
