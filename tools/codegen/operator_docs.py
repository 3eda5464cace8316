"""The hover text of schemas/operator-docs/: a sentence for each operator, a phrase for each member.

A file holds one family. `[Conv]` is a standard operator, and `[ml.Scaler]` one of the domain with
that package name. In such a table `_` is the sentence, and any other key an input, output or
attribute. `[common]` has the phrases for members that the file's operators leave out.

`"axis@13"` holds from version 13 on. `"mean:output"` is for the output alone, where an input or an
attribute has its name too; `:input` and `:attribute` work alike, and come before the `@`.
"""

import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from tools.codegen.operator_model import MICROSOFT, PACKAGES, Operator, Version

FOLDER = "operator-docs"
Role = Literal["input", "output", "attribute"]
_SUMMARY = "_"
_PREFIXES = PACKAGES | {MICROSOFT: "ms"}


@dataclass(frozen=True)
class OperatorDocs:
    """Text by domain, operator and version, which is the one that a definition dates from."""

    summaries: dict[tuple[str, str, int], str]
    phrases: dict[tuple[str, str, int, Role, str], str]

    def summary(self, domain: str, operator: str, version: int) -> str:
        """What the operator computes."""
        return self.summaries[domain, operator, version]

    def phrase(self, domain: str, operator: str, version: int, role: Role, name: str) -> str:
        """What a member is for. `name` is the specification's, even where a view renames it."""
        return self.phrases[domain, operator, version, role, name]


@dataclass
class _Table:
    file: str
    title: str
    entries: dict[str, object]
    common: "_Table | None" = None
    used: set[str] = field(default_factory=set)

    def __str__(self) -> str:
        return f"{self.file}: [{self.title}]"

    def find(self, names: list[str], version: int) -> str | None:
        """The most specific entry, which then counts as used."""
        suffixes = [*(f"@{since}" for since in range(version, 0, -1)), ""]
        for key in (name + suffix for name in names for suffix in suffixes):
            if key in self.entries:
                self.used.add(key)
                return str(self.entries[key])
        return self.common.find(names, version) if self.common else None

    def faults(self) -> Iterator[str]:
        for key, text in self.entries.items():
            if key not in self.used:
                yield f"{self} {key} describes nothing: correct its name or remove it"
            elif not (isinstance(text, str) and text.endswith(".") and text.isprintable()):
                yield f"{self} {key} must be one line of text that ends in a full stop"


def _read_family(path: Path) -> Iterator[_Table]:
    file = f"schemas/{FOLDER}/{path.name}"
    try:
        tables = tomllib.loads(path.read_text(encoding="utf-8"))
    except tomllib.TOMLDecodeError as error:
        raise SystemExit(f"{file}: {error}") from None
    for package in _PREFIXES.values():
        tables |= {f"{package}.{name}": each for name, each in tables.pop(package, {}).items()}
    if loose := [title for title, each in tables.items() if not isinstance(each, dict)]:
        raise SystemExit(f"{file}: {loose[0]} must stand in an operator's table, or in [common]")
    common = _Table(file, "common", tables.pop("common", {}))
    yield common
    for title, entries in tables.items():
        yield _Table(file, title, entries, common)


def _members(version: Version) -> Iterator[tuple[Role, str]]:
    yield from (("input", port.name) for port in version.inputs)
    yield from (("output", port.name) for port in version.outputs)
    yield from (("attribute", setting.name) for setting in version.attributes)


def _describe(operator: Operator, table: _Table, docs: OperatorDocs) -> Iterator[str]:
    """Files the operator's text in `docs`, and yields what is missing."""
    for version in operator.versions:
        key = operator.domain, operator.name, version.since
        if summary := table.find([_SUMMARY], version.since):
            docs.summaries[key] = summary
        else:
            yield f"{table} needs {_SUMMARY}, a sentence on what the operator computes"
        for role, name in _members(version):
            if phrase := table.find([f"{name}:{role}", name], version.since):
                docs.phrases[*key, role, name] = phrase
            else:
                yield f"{table} needs a phrase for the {role} {name}"


def _title(operator: Operator) -> str:
    return f"{_PREFIXES[operator.domain]}.{operator.name}" if operator.domain else operator.name


def read_docs(schemas: Path, operators: Iterable[Operator]) -> OperatorDocs:
    """The text for `operators`, which must be all of the catalog's: ONNX's and onnxruntime's.

    Raises SystemExit, listing every entry that is missing or that describes nothing.
    """
    tables = [t for path in sorted((schemas / FOLDER).glob("*.toml")) for t in _read_family(path)]
    by_title: dict[str, _Table] = {}
    for table in tables:
        if table.common and (first := by_title.setdefault(table.title, table)) is not table:
            raise SystemExit(f"{table} is in {first.file} too: keep one")
    docs, faults, titles = OperatorDocs({}, {}), list[str](), {"common"}
    for operator in operators:
        titles.add(title := _title(operator))
        if title in by_title:
            faults += _describe(operator, by_title[title], docs)
        else:
            faults.append(f"schemas/{FOLDER}: add [{title}] to its family's file")
    for table in tables:
        if table.title in titles:
            faults += table.faults()
        else:
            faults.append(f"{table} is no operator: correct its name or remove it")
    if faults:
        raise SystemExit("\n".join(dict.fromkeys(faults)))
    return docs
