"""Collects problems."""

from dataclasses import dataclass, field
from typing import Literal

from onnxtyped._support.table import column


@dataclass(frozen=True)
class Problem:
    """One thing that is wrong with a model."""

    severity: Literal["error", "warning"] = column()
    """An error means that `onnx.checker` rejects the model too, or that data cannot be read."""
    where: str = column(fold=1)
    """The place, such as `graph.node[3] (Conv 'conv1')`."""
    message: str = column(fold=2)
    """The cause, and after a semicolon the remedy, if there is one."""

    def __str__(self) -> str:
        return f"{self.severity}: {self.where}: {self.message}"


@dataclass
class Report:
    """The problems so far, and what applies in the part of the model being checked."""

    ir_version: int
    opsets: dict[str, int]
    problems: list[Problem] = field(default_factory=list)
    checksums: dict[str, str] = field(default_factory=dict)
    functions: frozenset[tuple[str, str, str]] = frozenset()
    parameters: frozenset[str] | None = None
    """In a function, the names of its attributes."""
    lenient: bool = False
    """In training graphs, which `onnx.checker` does not look at."""

    def error(self, where: str, message: str) -> None:
        self.problems.append(Problem("warning" if self.lenient else "error", where, message))

    def unreadable(self, where: str, message: str) -> None:
        self.problems.append(Problem("error", where, message))

    def warning(self, where: str, message: str) -> None:
        self.problems.append(Problem("warning", where, message))
