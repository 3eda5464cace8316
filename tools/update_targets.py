"""Writes schemas/runtime-releases.json: what each release of onnxruntime loads on the CPU.

It installs each release that is named, asks it, and keeps the other releases' entries.
"""

import argparse
import json
from collections.abc import Iterable
from itertools import product
from pathlib import Path
from typing import Any

import onnx
from onnx import helper

from onnxtyped._schema.releases import row_in
from tools.probing.bodies import expansions
from tools.probing.models import (
    ELEMENTS,
    Row,
    one_node,
    plainest,
    specified,
    spelt,
    type_list,
    type_named,
)
from tools.probing.unlisted import FIRST_WITH_LISTS, confirmed
from tools.releases import Runtime, installed

TABLE = Path(__file__).resolve().parent.parent / "schemas" / "runtime-releases.json"
_MARKS = {"Single": "", "Optional": "?", "Variadic": "*"}
_DOUBTED = {"layout=1": ("GRU", "LSTM", "RNN"), "inverse=1 onesided=1": ("DFT",)}
"""Attributes that ONNX allows and some release refuses. No wheel lists them."""


def _limits(runtime: Runtime, domains: Iterable[str]) -> Row:
    """The highest versions, and the types that a value can have."""

    def loads(
        opsets: dict[str, int], ir_version: int = 8, other: str = "float", stored: int = 1
    ) -> bool:
        inputs = [helper.make_value_info("x", type_named(other))]
        weight = onnx.TensorProto(name="w", data_type=stored, dims=[0])
        node = helper.make_node("Constant", [], ["y"], value_int=1)  # which needs no kernel
        return not runtime.refusal(one_node(node, inputs, opsets, ir_version, [weight]))

    def highest(domain: str) -> int | None:
        limit = next((v for v in range(64, 0, -1) if loads({domain: v})), None)
        return None if limit == 64 else limit

    forms = ["tensor({})", "seq(tensor({}))", "optional(tensor({}))", "optional(seq(tensor({})))"]
    forms += ["map(int64,{})", "map(string,{})", "seq(map(int64,{}))", "seq(map(string,{}))"]
    return {
        "ir_version": next(v for v in range(64, 0, -1) if loads({}, v)),
        "opsets": {domain: limit for domain in sorted(domains) if (limit := highest(domain))},
        "elements": type_list(name for name, n in ELEMENTS.items() if loads({}, stored=n)),
        "values": {
            form: type_list(name for name in ELEMENTS if loads({}, other=form.format(name)))
            for form in forms
        },
    }


def _signature(schema: Row) -> Row:
    def ports(side: str) -> str:
        return " ".join(type_list([name]) + _MARKS[option] for _, name, option in schema[side])

    attributes, required = sorted(schema["attributes"]), schema["required"]
    return {
        "inputs": ports("inputs"),
        "outputs": ports("outputs"),
        "attributes": " ".join(name + "?" * (name not in required) for name in attributes),
        "types": {name: type_list(types) for name, types in sorted(schema["types"].items())},
    }


def _own_signature(schema: Row) -> Row:
    """The parts of a signature that are not as ONNX specifies them today."""
    own, known = _signature(schema), specified().get(tuple(schema["key"]))
    if known is None:
        return own
    standard = _signature(
        {
            "inputs": [(p.name, p.type_str, p.option.name) for p in known.inputs],
            "outputs": [(p.name, p.type_str, p.option.name) for p in known.outputs],
            "attributes": sorted(known.attributes),
            "required": [name for name, each in known.attributes.items() if each.required],
            "types": {c.type_param_str: c.allowed_type_strs for c in known.type_constraints},
        }
    )
    return {part: value for part, value in own.items() if value != standard[part]}


def _kernels(schema: Row, registered: Iterable[Any]) -> list[dict[str, set[str]]]:
    """For each kernel, what it takes for the type parameters where that is less than all."""
    since, allowed = schema["key"][2], {n: spelt(types) for n, types in schema["types"].items()}
    parameters = {name: each for name, each, _ in schema["inputs"] + schema["outputs"]}
    parameters |= {name: name for name in allowed}
    found = [
        {
            parameters[name]: spelt(types) & allowed[parameters[name]]
            for name, types in constraints.items()
            if allowed.get(parameters.get(name, ""), set()) - spelt(types)
        }
        for first, last, constraints in registered
        if first == since or first < since <= last < 2**31 - 1  # an open range is one version
    ]
    for name in sorted(allowed):  # kernels that differ in one parameter become one
        merged: dict[str, dict[str, set[str]]] = {}
        for kernel in found:
            rest = {other: type_list(types) for other, types in kernel.items() if other != name}
            joined = merged.setdefault(repr((name in kernel, sorted(rest.items()))), kernel)
            if name in kernel:
                joined[name] = joined[name] | kernel[name]
        found = list(merged.values())
    return [{n: types for n, types in k.items() if allowed[n] - types} for k in found]


def _takes_any_attribute(runtime: Runtime, schema: Row) -> bool:
    graph = plainest(schema)
    graph.node[0].attribute.append(helper.make_attribute("made_up", 1))
    domain, _, since = schema["key"]
    refusal = runtime.refusal(one_node(graph.node[0], graph.input, {domain: since}))
    return "made_up" not in (refusal or "")


def refused_settings(runtime: Runtime, schema: Row) -> list[str]:
    """Those of `_DOUBTED` that keep a node from loading."""
    domain, op_type, since = schema["key"]

    def loads(settings: str) -> bool:
        graph = plainest(schema)
        given = dict(each.split("=") for each in f"hidden_size=1 {settings}".split())
        known = (name for name in given if name in schema["attributes"])
        graph.node[0].attribute.extend(helper.make_attribute(n, int(given[n])) for n in known)
        return not runtime.refusal(one_node(graph.node[0], graph.input, {domain: since}))

    doubted = [text for text, names in _DOUBTED.items() if op_type in names and not domain]
    return [text for text in doubted if loads("") and not loads(text)]


def survey(runtime: Runtime) -> dict[str, Row]:
    """The rows of one release: its limits under "", and each version of each operator."""
    registered = runtime.registered()
    if "schemas" not in registered:
        with installed(f"{FIRST_WITH_LISTS}.*") as later_runtime:
            registered |= confirmed(runtime, later_runtime.registered())
    schemas = [s for s in registered["schemas"] if ".internal." not in s["key"][0]]
    limits = _limits(runtime, {schema["key"][0] for schema in registered["schemas"]})
    kernels: dict[tuple[str, str], list[Any]] = {}
    for domain, op_type, *rest in registered["kernels"]:
        kernels.setdefault((domain, op_type), []).append(rest)
    rows = {"": {"version": registered["version"], **limits}}
    for schema in schemas:
        domain, op_type, since = schema["key"]
        later = [s["key"][2] for s in schemas if s["key"][:2] == [domain, op_type]]
        end = min(v for v in [*later, limits["opsets"].get(domain, since) + 1, 99] if v > since)
        if since > limits["opsets"].get(domain, since):
            continue  # still in development then
        row: Row = {"deprecated": True}
        if not schema["deprecated"]:
            own = _kernels(schema, kernels.get((domain, op_type), ()))
            listed = [{name: type_list(kernel[name]) for name in sorted(kernel)} for kernel in own]
            row = _own_signature(schema) | {"kernels": sorted(listed, key=repr)}
            if expands := expansions(runtime, schema, own, range(since, end)):
                row["expands"] = expands
            if refuses := refused_settings(runtime, schema):
                row["refuses"] = refuses
            if "attributes" in row and _takes_any_attribute(runtime, schema):
                row["attributes"] += " *"
        rows[f"{domain}:{op_type}:{since}"] = row
    return rows


def _minor(release: str) -> tuple[int, ...]:
    return tuple(map(int, release.split(".")))


def unfold(table: dict[str, dict[str, Row | None]]) -> dict[str, dict[str, Row]]:
    """The rows of each release, from each row's changes."""
    order = list(table.get("", ()))
    return {
        name: {key: row for key, changes in table.items() if (row := row_in(name, changes, order))}
        for name in order
    }


def fold(releases: dict[str, dict[str, Row]]) -> str:
    """A line for each row, with the parts that each release changed. Null is what is gone."""
    table: dict[str, dict[str, Row | None]] = {}
    last: dict[str, Row] = {}
    keys = sorted({key for rows in releases.values() for key in rows})
    for key, release in product(keys, sorted(releases, key=_minor)):
        old, new = last.pop(key, {}), releases[release].get(key)
        if new is not None:
            last[key] = new
            change = {p: new.get(p) for p in sorted(old | new) if old.get(p) != new.get(p)}
        if (new or {}) != old:
            table.setdefault(key, {})[release] = None if new is None else change
    lines = (f"{json.dumps(k)}:{json.dumps(v, separators=(',', ':'))}" for k, v in table.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("releases", nargs="+", help="such as 1.17, for its last patch")
    for release in parser.parse_args().releases:
        with installed(f"{release}.*") as runtime:
            rows = survey(runtime)
        releases = unfold(json.loads(TABLE.read_text("utf-8")) if TABLE.exists() else {})
        TABLE.write_text(fold(releases | {release: rows}), encoding="utf-8", newline="\n")
        print(f"onnxruntime {rows['']['version']}: {len(rows) - 1} versions of operators")
    print("now run: python -m tools.generate")


if __name__ == "__main__":
    main()
