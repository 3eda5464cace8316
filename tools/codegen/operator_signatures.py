"""Renders each domain's signatures as rows of JSON, which `onnxtyped._schema.catalog` reads.

Strings cost almost nothing to import, even with no bytecode cached, and
one operator's rows are decoded without the rest.
"""

import json
from dataclasses import astuple

from tools.codegen.operator_changes import Change, Changes
from tools.codegen.operator_model import SIGNATURE_MODULES, Catalog, Port, Version


def _row(
    version: Version, change: Change | None, constraints: dict[str, int]
) -> tuple[object, ...]:
    def number(text: str) -> int:
        return constraints.setdefault(text.replace(" ", ""), len(constraints))

    def port(p: Port) -> tuple[object, ...]:
        return (*astuple(p), number(version.types.get(p.type, p.type)))

    return (
        version.since,
        tuple(map(port, version.inputs)),
        tuple(map(port, version.outputs)),
        tuple(
            (s.name, s.kind, s.required, s.default, s.choices, s.holds_data_type)
            for s in version.attributes
        ),
        version.input_range,
        version.output_range,
        tuple((name, number(text)) for name, text in version.types.items()),
        version.deprecated,
        version.standard,
        change and tuple(change),
    )


def _module(catalog: Catalog, changes: Changes, domain: str) -> str:
    constraints: dict[str, int] = {}
    lines = [f'"""The signatures of {domain or "ai.onnx"}."""', "# fmt: off"]
    lines.append("ROWS: dict[str, tuple[str, ...]] = {")
    for (home, name), versions in catalog.histories().items():
        if home != domain:
            continue
        rows = (_row(v, changes.get((domain, name, v.since)), constraints) for v in versions)
        lines += [f"    {name!r}: (", *(f"        {json.dumps(row)!r}," for row in rows), "    ),"]
    lines += ["}", "CONSTRAINTS = (", *(f"    {text!r}," for text in constraints), ")"]
    return "\n".join(lines) + "\n"


def render(catalog: Catalog, changes: Changes) -> dict[str, str]:
    files = {
        f"signatures/{name}.py": _module(catalog, changes, domain)
        for domain, name in SIGNATURE_MODULES.items()
    }
    files["signatures/__init__.py"] = '"""Operator signatures as data, by domain."""'

    return files
