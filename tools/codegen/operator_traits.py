"""Renders operator-traits.toml, and insists that it classifies every operator."""

import tomllib
from collections import Counter
from pathlib import Path

from tools.codegen.operator_model import Catalog, label

_FILE = "operator-traits.toml"


def render(schemas: Path, catalog: Catalog) -> str:
    table = tomllib.loads((schemas / _FILE).read_text(encoding="utf-8"))
    histories = catalog.histories()
    operators = {label(*key): key for key in histories}
    inputs = {
        f"{label(*key)}.{port.name}": (*key, port.name)
        for key, versions in histories.items()
        for version in versions
        for port in version.inputs
    }
    traits = {name: text.split() for name, text in (table["kinds"] | table["traits"]).items()}
    roles = [(port, role) for role, text in table["roles"].items() for port in text.split()]
    kinds = Counter(name for kind in table["kinds"] for name in traits[kind])
    named = [name for names in traits.values() for name in names]
    named += [*table["neutral"], *table["mirror"], *table["mirror"].values()]
    ports = [port for port, _ in roles]
    faults = [f"{name} is not classified" for name in operators if not kinds[name]]
    faults += [f"{name} is listed twice" for name, n in (kinds + Counter(ports)).items() if n > 1]
    faults += [f"{name} is no operator" for name in named if name not in operators]
    for index, data in table["indexed"].items():
        ports += [index, f"{index.rpartition('.')[0]}.{data}"]
    faults += [f"{port} is no input" for port in (*ports, *table["poles"]) if port not in inputs]
    if faults:
        raise SystemExit(f"schemas/{_FILE}: {'; '.join(faults)}")
    by_operator = {
        key: " ".join(trait for trait, names in traits.items() if name in names)
        for name, key in operators.items()
    }
    indexed = {inputs[index]: data for index, data in table["indexed"].items()}
    poles = {inputs[port]: tuple(points) for port, points in table["poles"].items()}
    return "\n".join(
        [
            f'"""What each operator is like. schemas/{_FILE} says what the words mean."""',
            "from typing import Literal, TypeAlias",
            f"Trait: TypeAlias = Literal{[*traits]}",
            f"InputRole: TypeAlias = Literal{[*table['roles']]}",
            f"TRAITS: dict[tuple[str, str], str] = {by_operator}",
            f"ROLES: dict[tuple[str, str, str], InputRole] = { {inputs[p]: r for p, r in roles} }",
            f"INDEXED: dict[tuple[str, str, str], str] = {indexed}",
            f"POLES: dict[tuple[str, str, str], tuple[int, ...]] = {poles}",
            f"NEUTRAL: dict[str, int] = {table['neutral']}",
            f"MIRROR: dict[str, str] = {table['mirror']}",
        ]
    )
