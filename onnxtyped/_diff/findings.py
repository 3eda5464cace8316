"""Collects the changes, and compares the things that occur all over a model."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from onnxtyped._diff import tensors
from onnxtyped._diff.fields import change_text, other_fields, shown
from onnxtyped._diff.pairing import Pairing
from onnxtyped._diff.result import Change, Kind, Section
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.declarations import declared_type
from onnxtyped._graph.mentions import Place
from onnxtyped._tensors.conversion import inner_type
from onnxtyped._types.size_text import parse_expression
from onnxtyped._types.sizes import Expr, named
from onnxtyped._types.value_types import Dim, SparseTensorType, TensorType, ValueType
from onnxtyped.proto import ValueInfoProto

_DimNames: TypeAlias = list[tuple[str, str]]


def _is_plain_name(dim: Dim) -> bool:
    """Unlike `n + 1`, such a name says nothing about the size."""
    return isinstance(dim, str) and re.fullmatch(r"[^\W\d][\w.:/]*", dim) is not None


def _passing_dim_names(old: Place, new: Place) -> str | None:
    return "" if old.field == "dim_param" and old.read() and new.read() else None


def _follows_renames(old: str, new: str, renames: Mapping[str, str]) -> bool:
    """Whether the dimension `old`, a name or a formula, is `new` under the new names."""
    if _is_plain_name(old):
        return renames.get(old) == new
    before = parse_expression(old, lambda name: named(renames.get(name, name), 0))
    return isinstance(before, Expr) and before == parse_expression(new, lambda name: named(name, 0))


def _shape(declared: ValueType | None) -> Sequence[Dim]:
    while inner := inner_type(declared):
        declared = inner
    return declared.shape or () if isinstance(declared, (TensorType, SparseTensorType)) else ()


@dataclass
class Findings:
    rtol: float
    atol: float
    ignore_renames: bool
    pairings: list[Pairing] = field(default_factory=list)
    """Of the main graph, and of each function that both models have."""
    subject: Entry | Slot | None = None
    """The node, weight, input or output being compared. It is the old one, unless it was added."""
    subjects: list[Entry | Slot | None] = field(default_factory=list)
    """That of each change."""
    _changes: list[Change] = field(default_factory=list)
    _dim_names: set[tuple[str, str]] = field(default_factory=set)
    """Each old name of a dimension with a new one that stands in its place."""
    _only_dim_names: dict[int, _DimNames] = field(default_factory=dict)
    """The changes, by position, in which nothing else differs."""
    _same_types: dict[tuple[int, int], tuple[ValueInfoProto, ...]] = field(default_factory=dict)
    """The `id`s of types found equal, which many declarations share, with what keeps them alive."""

    def note(
        self,
        section: Section,
        kind: Kind,
        where: str,
        detail: str = "",
        largest: float | None = None,
    ) -> None:
        self._changes.append(Change(section, kind, where, detail, largest))
        self.subjects.append(self.subject)

    def details(
        self, section: Section, where: str, details: Sequence[str], renames: Sequence[str] = ()
    ) -> None:
        """Notes one change with all that is listed, if anything is."""
        if listed := [*details, *(() if self.ignore_renames else renames)]:
            self.note(section, "changed" if details else "renamed", where, "; ".join(listed))

    def mappings(
        self, section: Section, prefix: str, a: Mapping[str, object], b: Mapping[str, object]
    ) -> None:
        for key in {**a, **b}:
            if key not in b:
                self.note(section, "removed", prefix + key, shown(a[key]))
            elif key not in a:
                self.note(section, "added", prefix + key, shown(b[key]))
            elif a[key] != b[key]:
                self.note(section, "changed", prefix + key, change_text(a[key], b[key]))

    def tensor(self, where: str, a: tensors.Held, b: tensors.Held) -> None:
        """Compares all but the names."""
        if finding := tensors.compare(a, b, self.rtol, self.atol):
            self.note("weights", "changed", where, *finding)
        self.details("other", where, tensors.other_differences(a, b))

    def declared(self, section: Section, where: str, a: ValueInfoProto, b: ValueInfoProto) -> None:
        """Compares all but the values' names."""
        types = id(a._type), id(b._type)
        if types in self._same_types:
            return self.details(section, where, list(other_fields(a, b, ["name", "type"])))
        before, after = declared_type(a), declared_type(b)
        dims = zip(_shape(before), _shape(after), strict=False)
        texts = [(x, y) for x, y in dims if isinstance(x, str) and isinstance(y, str)]
        self._dim_names.update(pair for pair in texts if all(map(_is_plain_name, pair)))
        if str(before) == str(after):
            if not (details := list(other_fields(a, b, ["name"]))):
                self._same_types[types] = a, b
        else:
            if not any(other_fields(a, b, ["name"], _passing_dim_names)):
                self._only_dim_names[len(self._changes)] = [(x, y) for x, y in texts if x != y]
            details = [f"{before or 'untyped'} -> {after or 'untyped'}"]
            details += other_fields(a, b, ["name", "type"])
        self.details(section, where, details)

    def changes(self) -> list[Change]:
        """A dimension was renamed if its old and new name stand for each other everywhere."""
        olds: dict[str, set[str]] = {}
        news: dict[str, set[str]] = {}
        for old, new in self._dim_names:
            olds.setdefault(new, set()).add(old)
            news.setdefault(old, set()).add(new)
        renames = {
            old: new for old, new in self._dim_names if len(news[old]) == len(olds[new]) == 1
        }
        changes = list(self._changes)
        for position, names in self._only_dim_names.items():
            if all(_follows_renames(old, new, renames) for old, new in names):
                changes[position] = replace(changes[position], kind="renamed")
        return [c for c in changes if not (self.ignore_renames and c.kind == "renamed")]
