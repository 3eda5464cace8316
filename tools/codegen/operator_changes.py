"""Reads operator-changes.toml, and insists that it classifies every step between two versions."""

import tomllib
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from tools.codegen.operator_model import Catalog, Version, label

_FILE = "operator-changes.toml"


class Change(NamedTuple):
    kind: str
    note: str = ""
    attributes: tuple[str, ...] = ()

    @property
    def is_noticed(self) -> bool:
        """Whether a node that both versions accept may compute something else."""
        return self.kind in ("default", "meaning")


Changes: TypeAlias = dict[tuple[str, str, int], Change]
"""By domain, operator, and the version that the step leads to."""


def _entries(table: dict[str, Any]) -> Iterator[tuple[str, Change]]:
    for kind in ("types", "members", "widened"):
        for name, versions in table[kind].items():
            yield from ((f"{name}@{version}", Change(kind)) for version in versions)
    for step, names in table["default"].items():
        yield step, Change("default", attributes=tuple(names))
    for step, note in table["meaning"].items():
        yield step, Change("meaning", note)


def _understated(change: Change, before: Version, after: Version, is_respelled: bool) -> str | None:
    if change.kind == "types" and before.outline != after.outline:
        return "changes more than types"
    old = {s.name: s.default for s in before.attributes if not s.required}
    new = {s.name: s.default for s in after.attributes if not s.required}
    moved = {name for name in old.keys() & new if old[name] != new[name]} - {*change.attributes}
    if moved and change.kind != "meaning" and not is_respelled:
        return f"changes the default of {', '.join(sorted(moved))}"
    return None


def read_changes(schemas: Path, catalog: Catalog) -> Changes:
    table = tomllib.loads((schemas / _FILE).read_text(encoding="utf-8"))
    faults: list[str] = []
    listed: dict[str, Change] = {}
    for step, entry in _entries(table):
        if step in listed:
            faults.append(f"{step} is listed twice")
        listed[step] = entry
    changes: Changes = {}
    for (domain, name), versions in catalog.histories().items():
        for before, after in pairwise(versions):
            step = f"{label(domain, name)}@{after.since}"
            change = listed.pop(step, None)
            if change is None:
                faults.append(f"{step} is not classified")
                continue
            if fault := _understated(change, before, after, step in table["respelled_defaults"]):
                faults.append(f"{step} {fault}")
            changes[domain, name, after.since] = change
    faults += [f"{step} is no step of an operator" for step in listed]
    if faults:
        raise SystemExit(f"schemas/{_FILE}: {'; '.join(faults)}")
    return changes
