"""The result of a comparison."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from onnxtyped._support.table import Table, column
from onnxtyped._support.text import counted, printable

Section = Literal[
    "metadata", "opsets", "signature", "nodes", "weights", "types", "functions", "other"
]
Kind = Literal["added", "removed", "changed", "renamed"]

_ORDER = ("metadata", "opsets", "signature", "functions", "nodes", "weights", "types", "other")
_MARKS = {"added": "+", "removed": "-", "changed": "~", "renamed": "="}


@dataclass(frozen=True)
class Change:
    """One difference between two models."""

    section: Literal[
        "metadata", "opsets", "signature", "nodes", "weights", "types", "functions", "other"
    ] = column()
    """The part of the model that it is in."""
    kind: Literal["added", "removed", "changed", "renamed"] = column()
    """`renamed` means that nothing but names differs."""
    where: str = column(fold=1)
    """The thing's name, after the path of its graph if that is nested."""
    detail: str = column(fold=2, default="")
    """What differs, in words, such as `strides: [2, 2] -> [1, 1]`."""
    max_difference: float | None = column(fold=3, default=None)
    """For tensors of one type and shape, the largest absolute difference."""

    def __str__(self) -> str:
        return printable(f"{_MARKS[self.kind]} {self.where}{': ' * bool(self.detail)}{self.detail}")


class Diff:
    """The differences between two models: an iterable of `Change`, falsy when there are none."""

    changes: Table[Change]
    """Every difference, by section. `changes.to_json()` is the JSON form."""

    def __init__(self, changes: list[Change]) -> None:
        self.changes = Table(
            Change, sorted(changes, key=lambda change: _ORDER.index(change.section))
        )

    @property
    def max_difference(self) -> float:
        """The largest difference in any tensor that is reported as changed."""
        return max((change.max_difference or 0.0 for change in self), default=0.0)

    @property
    def summary(self) -> str:
        """The first line of the text, such as `3 differences: 1 in nodes, 2 in weights`."""
        if not self:
            return "the models are the same"
        counts = Counter(change.section for change in self)
        places = ", ".join(f"{count:,} in {section}" for section, count in counts.items())
        only_names = "; only names differ" * all(change.kind == "renamed" for change in self)
        return f"{counted(len(self), 'difference')}: {places}{only_names}"

    def __iter__(self) -> Iterator[Change]:
        return iter(self.changes)

    def __len__(self) -> int:
        return len(self.changes)

    def __str__(self) -> str:
        lines = [self.summary]
        for section in _ORDER:
            if changes := [change for change in self if change.section == section]:
                kinds = Counter(change.kind for change in changes)
                lines.append(
                    f"{section}: {', '.join(f'{n:,} {kind}' for kind, n in kinds.items())}"
                )
                lines += [f"  {change}" for change in changes]
        return "\n".join(lines)

    def __repr__(self) -> str:
        return f"Diff({counted(len(self), 'change')})"

    def _repr_html_(self) -> str:
        return f"<p>{self.summary}</p>{self.changes._repr_html_() if self else ''}"
