"""Collects problems, so that each cause is told once."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from onnxtyped._support.table import column
from onnxtyped._support.text import listing, printable, quote, shorten, suggestion
from onnxtyped.proto import NodeProto

Severity: TypeAlias = Literal["error", "warning"]

_MOST_HINTS = 20  # finding a near name is slow, and a broken model can lack thousands


@dataclass(frozen=True)
class Problem:
    """One thing that is wrong with a model."""

    severity: Literal["error", "warning"] = column()
    """An error means that the model cannot run, or that `onnx.checker` rejects it."""
    where: str = column(fold=1)
    """The place, such as `graph.node[3] (Conv 'conv1')`."""
    message: str = column(fold=2)
    """The cause, and after a semicolon the remedy, if there is one."""

    def __str__(self) -> str:
        return f"{self.severity}: {self.where}: {self.message}"


def node_place(body: str, position: int, node: NodeProto) -> str:
    name = f" {quote(node.name)}" if node.name else ""
    return f"{body}.node[{position}] ({printable(shorten(node.op_type or '', 60))}{name})"


@dataclass
class Collector:
    """What one check has found so far."""

    is_formal: bool = True
    """Whether to insist on those rules of `onnx.checker` that do not stop a runtime."""
    broken: set[int] = field(default_factory=set)
    """The `id` of each node and tensor from which no type should be inferred."""
    _seen: set[Hashable] = field(default_factory=set)
    places: dict[int, str] = field(default_factory=dict)
    """The place of each graph and function, by `id`."""
    checksums: dict[str, str] = field(default_factory=dict)
    _hints: int = 0
    _found: list[tuple[Problem, Hashable, int]] = field(default_factory=list)
    _withdrawn: set[Hashable] = field(default_factory=set)

    def add(
        self,
        severity: Severity,
        where: str,
        message: str,
        cause: Hashable = None,
        fold_from: int = 2,
    ) -> None:
        """Problems of one `cause` become one, once there are `fold_from` of them."""
        self._found.append((Problem(severity, where, message), cause, fold_from))

    def withdraw(self, cause: Hashable) -> None:
        """Drops a problem that another will tell better."""
        self._withdrawn.add(cause)

    def is_new(self, *cause: Hashable) -> bool:
        """True the first time that it is asked about `cause`."""
        is_new = cause not in self._seen
        self._seen.add(cause)
        return is_new

    def hint(self, name: str, known: Iterable[str]) -> str:
        """A "did you mean" clause, or nothing."""
        self._hints += 1
        return suggestion(name, known) if self._hints <= _MOST_HINTS else ""

    def problems(self) -> tuple[Problem, ...]:
        groups: dict[Hashable, list[Problem]] = {}
        for problem, cause, _ in self._found:
            groups.setdefault((problem.severity, cause), []).append(problem)
        kept = []
        for problem, cause, fold_from in self._found:
            group = groups[problem.severity, cause]
            if cause in self._withdrawn:
                continue
            if cause is None or len(group) < fold_from:
                kept.append(problem)
            elif problem is group[0]:
                places = listing((other.where for other in group[1:]), 2)
                kept.append(replace(problem, message=f"{problem.message} (likewise at {places})"))
        return tuple(kept)
