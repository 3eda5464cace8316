"""The operator signatures of schemas/, with what operator-notes.toml adds to them."""

import json
import keyword
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

PACKAGES = {
    "": "standard",
    "ai.onnx.ml": "ml",
    "ai.onnx.preview": "preview",
    "ai.onnx.preview.training": "training",
}
MICROSOFT = "com.microsoft"
ALL_PACKAGES = {**PACKAGES, MICROSOFT: "ms"}
SIGNATURE_MODULES = {**ALL_PACKAGES, "com.microsoft.nchwc": "nchwc"}
_UNBOUNDED = (1 << 31) - 1


@dataclass(frozen=True)
class Port:
    name: str
    member: str
    option: str
    type: str
    homogeneous: bool


@dataclass(frozen=True)
class Setting:
    name: str
    kind: str
    required: bool
    default: object
    choices: tuple[str, ...]
    holds_data_type: bool


@dataclass(frozen=True)
class Version:
    since: int
    deprecated: bool
    inputs: tuple[Port, ...]
    outputs: tuple[Port, ...]
    attributes: tuple[Setting, ...]
    input_range: tuple[int, int | None]
    output_range: tuple[int, int | None]
    types: dict[str, str]
    standard: bool = True

    @property
    def outline(self) -> object:
        """All that a view's class depends on. Versions with one outline share a class."""
        sides = tuple(tuple((p.member, p.option) for p in s) for s in (self.inputs, self.outputs))
        return sides, self.attributes, self.input_range, self.output_range, self.deprecated

    def uses(self, member: str) -> list[Port | Setting]:
        """What a view's member stands for. In Split 1, `split` is an input and an attribute."""
        ports = [port for port in self.inputs + self.outputs if port.member == member]
        return [*ports, *(setting for setting in self.attributes if setting.name == member)]

    def parameter(self, port: Port) -> str:
        """An input's name as an argument."""
        is_taken = any(setting.name == port.member for setting in self.attributes)
        return f"{port.member}_input" if is_taken else port.member


@dataclass(frozen=True)
class Operator:
    domain: str
    name: str
    versions: tuple[Version, ...]

    @property
    def module(self) -> str:
        return f"op_{self.name.lower()}"

    def classes(self) -> dict[str, list[Version]]:
        """Each exact class's name, and the versions that it stands for."""
        groups: dict[object, list[Version]] = {}
        for version in self.versions:
            groups.setdefault(version.outline, []).append(version)
        return {f"{self.name}_{group[0].since}": group for group in groups.values()}


@dataclass(frozen=True)
class Catalog:
    release: str
    opsets: dict[str, int]
    ir_versions: list[list[int]]
    operators: list[Operator]
    """ONNX's own."""
    runtime_release: str
    runtime_operators: list[Operator]
    """onnxruntime's: those of com.microsoft, and a few versions in the default domain."""
    runtime_extras: list[Operator]
    """More of onnxruntime's, which get a signature but no view and no description."""

    def histories(self) -> dict[tuple[str, str], list[Version]]:
        """By domain and name, every version of each operator, standard or not, oldest first."""
        found: dict[tuple[str, str], list[Version]] = {}
        for operator in self.operators + self.runtime_operators + self.runtime_extras:
            found.setdefault((operator.domain, operator.name), []).extend(operator.versions)
        return {key: sorted(found[key], key=lambda v: v.since) for key in sorted(found)}


def label(domain: str, name: str) -> str:
    """An operator's name in the tables of schemas/."""
    return name if domain in PACKAGES else f"{SIGNATURE_MODULES[domain]}.{name}"


def _setting(row: dict[str, Any], entry: list[Any], notes: dict[str, Any]) -> Setting:
    name, kind, required, default = entry
    full = f"{label(row['domain'], row['name'])}.{name}"
    keys = [*(f"{full}@{version}" for version in range(row["since"], 0, -1)), full, name]
    choices = next((notes["choices"][key] for key in keys if key in notes["choices"]), ())
    holds_data_type = name in notes["data_types"] and kind in ("INT", "STRING")
    is_free_text = row["domain"] not in PACKAGES or {full, name} & {*notes["free_text"]}
    if kind == "STRING" and not (choices or holds_data_type or is_free_text):
        raise SystemExit(f"schemas/operator-notes.toml: list {full} under choices or free_text")
    wording = row["wordings"].get(name)
    if choices and wording and wording not in notes["read_from"].get(full, ()):
        raise SystemExit(
            f"schemas/operator-notes.toml: version {row['since']} describes {full} in new words; "
            f'compare its choices with them, then add "{wording}" under read_from'
        )
    default = notes["defaults"].get(keys[0], default)
    return Setting(
        name,
        kind,
        required,
        tuple(default) if isinstance(default, list) else default,
        tuple(choices) if kind.startswith("STRING") else (),
        holds_data_type,
    )


def _range(bounds: list[int]) -> tuple[int, int | None]:
    return bounds[0], None if bounds[1] == _UNBOUNDED else bounds[1]


def _version(row: dict[str, Any], notes: dict[str, Any], standard: bool) -> Version:
    inputs = tuple(
        Port(name, name + "_" * keyword.iskeyword(name), *rest) for name, *rest in row["inputs"]
    )
    operator = label(row["domain"], row["name"])
    outputs = tuple(
        Port(name, notes["outputs"].get(f"{operator}.{name}", name), *rest)
        for name, *rest in row["outputs"]
    )
    members = [port.member for port in inputs + outputs]
    if len({*members}) < len(members) or not all(map(str.isidentifier, members)):
        raise SystemExit(f"schemas/operator-notes.toml: rename an output of {row['name']}")
    return Version(
        row["since"],
        row["deprecated"],
        inputs,
        outputs,
        tuple(_setting(row, entry, notes) for entry in row["attributes"]),
        _range(row["input_range"]),
        _range(row["output_range"]),
        {name: "|".join(allowed) for name, allowed in row["types"].items()},
        standard,
    )


def _operators(rows: list[dict[str, Any]], notes: dict[str, Any], standard: bool) -> list[Operator]:
    versions: dict[tuple[str, str], list[Version]] = {}
    for row in rows:
        versions.setdefault((row["domain"], row["name"]), []).append(_version(row, notes, standard))
    return [Operator(*key, tuple(group)) for key, group in versions.items()]


def read_catalog(schemas: Path) -> Catalog:
    onnx = json.loads((schemas / "operators.json").read_text(encoding="utf-8"))
    runtime = json.loads((schemas / "runtime-operators.json").read_text(encoding="utf-8"))
    extras = json.loads((schemas / "runtime-extras.json").read_text(encoding="utf-8"))
    notes = tomllib.loads((schemas / "operator-notes.toml").read_text(encoding="utf-8"))
    return Catalog(
        onnx["release"],
        onnx["opsets"],
        onnx["ir_versions"],
        _operators(onnx["operators"], notes, standard=True),
        runtime["release"],
        _operators(runtime["operators"], notes, standard=False),
        _operators(extras["operators"], notes, standard=False),
    )
