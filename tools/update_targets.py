"""Writes schemas/runtime-releases.json: what each release of onnxruntime loads on the CPU.

It installs each release that is named, asks it, and keeps the other releases' entries.
"""

import argparse
import json
import re
import warnings
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, TypeAlias

import onnx
from onnx import helper

import onnxtyped as ot
from onnxtyped._schema.releases import row_in, variant
from tools.releases import Runtime, installed

TABLE = Path(__file__).resolve().parent.parent / "schemas" / "runtime-releases.json"
Row: TypeAlias = dict[str, Any]

_ELEMENTS = {name.lower(): number for name, number in onnx.TensorProto.DataType.items() if number}
_MARKS = {"Single": "", "Optional": "?", "Variadic": "*"}
_MOST_EXAMPLES = 8


def _spelt(types: Iterable[str]) -> set[str]:
    """Schemas and kernels write a map in different ways."""
    return {re.sub(r",tensor\((\w+)\)", r",\1", name.replace(" ", "")) for name in types}


def _text(types: Iterable[str]) -> str:
    """A set of types, with `float` for `tensor(float)`."""
    return " ".join(sorted({t[7:-1] if t.startswith("tensor(") else t for t in _spelt(types)}))


def _type(name: str) -> onnx.TypeProto:
    kind, _, rest = name.removesuffix(")").partition("(")
    if kind == "map":
        key, _, value = rest.partition(",")
        return helper.make_map_type_proto(_ELEMENTS[key], _type(value))
    if kind == "seq":
        return helper.make_sequence_type_proto(_type(rest))
    if kind == "optional":
        return helper.make_optional_type_proto(_type(rest))
    return helper.make_tensor_type_proto(_ELEMENTS.get(rest or kind, 1), None)


def _model(
    node: onnx.NodeProto,
    inputs: Iterable[onnx.ValueInfoProto],
    opsets: dict[str, int],
    ir_version: int = 8,
    weights: Iterable[onnx.TensorProto] = (),
) -> bytes:
    outputs = [onnx.ValueInfoProto(name=name) for name in node.output if name]
    graph = helper.make_graph([node], "probe", list(inputs), outputs, list(weights))
    imports = [helper.make_opsetid(*each) for each in ({"": 13} | opsets).items()]
    model = helper.make_model(graph, ir_version=ir_version, opset_imports=imports)
    return model.SerializeToString()


def _limits(runtime: Runtime, domains: Iterable[str]) -> Row:
    """The highest versions, and the types that a value can have."""

    def loads(
        opsets: dict[str, int], ir_version: int = 8, other: str = "float", stored: int = 1
    ) -> bool:
        inputs = [helper.make_value_info(n, _type(t)) for n, t in (("x", "float"), ("z", other))]
        weight = onnx.TensorProto(name="w", data_type=stored, dims=[0])
        node = helper.make_node("Identity", ["x"], ["y"])
        return not runtime.refusal(_model(node, inputs, opsets, ir_version, [weight]))

    def highest(domain: str) -> int | None:
        limit = next((v for v in range(64, 0, -1) if loads({domain: v})), None)
        return None if limit == 64 else limit

    forms = ["tensor({})", "seq(tensor({}))", "optional(tensor({}))", "optional(seq(tensor({})))"]
    forms += ["map(int64,{})", "map(string,{})", "seq(map(int64,{}))", "seq(map(string,{}))"]
    return {
        "ir_version": next(v for v in range(64, 0, -1) if loads({}, v)),
        "opsets": {domain: limit for domain in sorted(domains) if (limit := highest(domain))},
        "elements": _text(name for name, n in _ELEMENTS.items() if loads({}, stored=n)),
        "values": {
            form: _text(name for name in _ELEMENTS if loads({}, other=form.format(name)))
            for form in forms
        },
    }


def _signature(schema: Row) -> Row:
    def ports(side: str) -> str:
        return " ".join(_text([name]) + _MARKS[option] for _, name, option in schema[side])

    attributes, required = schema["attributes"], schema["required"]
    return {
        "inputs": ports("inputs"),
        "outputs": ports("outputs"),
        "attributes": " ".join(name + "?" * (name not in required) for name in attributes),
        "types": {name: _text(types) for name, types in sorted(schema["types"].items())},
    }


@cache
def _specified() -> dict[tuple[str, str, int], Any]:
    every = onnx.defs.get_all_schemas_with_history()
    return {(each.domain, each.name, each.since_version): each for each in every}


def _own_signature(schema: Row) -> Row:
    """The parts of a signature that are not as ONNX specifies them today."""
    own, known = _signature(schema), _specified().get(tuple(schema["key"]))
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
    since, allowed = schema["key"][2], {n: _spelt(types) for n, types in schema["types"].items()}
    parameters = {name: each for name, each, _ in schema["inputs"] + schema["outputs"]}
    parameters |= {name: name for name in allowed}
    found = [
        {
            parameters[name]: _spelt(types)
            for name, types in constraints.items()
            if allowed.get(parameters.get(name, ""), set()) - _spelt(types)
        }
        for first, last, constraints in registered
        if first == since or first < since <= last < 2**31 - 1  # an open range is one version
    ]
    for name in sorted(allowed):  # kernels that differ in one parameter become one
        merged: dict[str, dict[str, set[str]]] = {}
        for kernel in found:
            rest = {other: _text(types) for other, types in kernel.items() if other != name}
            joined = merged.setdefault(repr((name in kernel, sorted(rest.items()))), kernel)
            if name in kernel:
                joined[name] = joined[name] | kernel[name]
        found = list(merged.values())
    return [{n: types for n, types in k.items() if allowed[n] - types} for k in found]


def _variant(graph: onnx.GraphProto) -> str:
    return variant(ot.decode(ot.proto.NodeProto, graph.node[0].SerializeToString()))


@cache
def _examples() -> dict[tuple[str, str], list[onnx.GraphProto]]:
    """Graphs of one node from ONNX's own tests, which differ in their inputs or attributes."""
    from onnx.backend.test.case.node import collect_testcases

    with warnings.catch_warnings(action="ignore"):
        graphs = [case.model.graph for case in collect_testcases() if case.model]
    found: dict[tuple[str, str], dict[str, onnx.GraphProto]] = {}
    for graph in sorted(graphs, key=lambda each: (each.ByteSize(), each.name)):
        if len(graph.node) == 1:
            node = graph.node[0]
            found.setdefault((node.domain, node.op_type), {}).setdefault(_variant(graph), graph)
    return {key: list(each.values())[:_MOST_EXAMPLES] for key, each in found.items()}


def _plainest(schema: Row) -> onnx.GraphProto:
    """A node with only the inputs and outputs that it must have."""
    domain, op_type, _ = schema["key"]

    def names(side: str) -> list[str]:
        found = [f"{side}{n}" * (port[2] != "Optional") for n, port in enumerate(schema[side])]
        while found and not found[-1]:
            found.pop()
        return found

    node = helper.make_node(op_type, names("inputs"), names("outputs") or ["y"], domain=domain)
    graph = onnx.GraphProto(node=[node])
    for name, (_, parameter, _) in zip(node.input, schema["inputs"], strict=False):
        types = schema["types"].get(parameter, [parameter])
        chosen = "float" if "tensor(float)" in types else min(types)
        graph.input.extend([helper.make_value_info(name, _type(chosen))] if name else [])
    return graph


def _retyped(graph: onnx.GraphProto, schema: Row, name: str) -> Iterator[onnx.ValueInfoProto]:
    """The graph's inputs, with `name` for the type of the first and of those like it."""
    ports = dict(zip(graph.node[0].input, schema["inputs"], strict=False))
    for info in graph.input:
        copy = onnx.ValueInfoProto.FromString(info.SerializeToString())
        parameter = ports.get(info.name, schema["inputs"][-1])[1]
        is_alike = info.type.tensor_type.elem_type == graph.input[0].type.tensor_type.elem_type
        if name.startswith("tensor(") and is_alike and name in schema["types"].get(parameter, ()):
            copy.type.tensor_type.elem_type = _type(name).tensor_type.elem_type
        yield copy


def _expansions(
    runtime: Runtime, schema: Row, kernels: list[dict[str, set[str]]], opsets: Iterable[int]
) -> dict[str, dict[str, str]]:
    """From each opset on, the types of the first input with which the operator loads by way of
    its function body. A wheel does not list those bodies, so this tries them."""
    domain, op_type, _ = key = tuple(schema["key"])
    known = _specified().get(key)
    if not schema["inputs"] or (
        known and not (known.has_function or known.has_context_dependent_function)
    ):
        return {}
    parameter = schema["inputs"][0][1]
    allowed = set(schema["types"].get(parameter, [parameter]))
    direct = {name for kernel in kernels for name in kernel.get(parameter, allowed)}
    direct |= {"tensor(float16)"} if "tensor(float)" in direct else set()
    graphs = [*_examples().get((domain, op_type), ()), _plainest(schema)]
    found: dict[str, dict[str, str]] = {}
    for opset in opsets:
        loading: dict[str, set[str]] = {}
        lacking: dict[str, set[str]] = {}
        for graph, name in product(graphs, sorted(allowed - direct)):
            model = _model(graph.node[0], _retyped(graph, schema, name), {domain: opset})
            refusal = runtime.refusal(model)
            if not refusal or "NOT_IMPLEMENTED" in refusal:  # any other may be the example's fault
                (lacking if refusal else loading).setdefault(_variant(graph), set()).add(name)
        some = set[str]().union(*loading.values())
        texts = {"": _text(some | (direct & allowed))} if some else {}
        for each, names in sorted(lacking.items()):
            if fewer := (names & some) - loading.get(each, set()):
                texts[each] = _text((some - fewer) | (direct & allowed))
        if texts != next(reversed(found.values()), {}):
            found[str(opset)] = texts
    return found


def _takes_any_attribute(runtime: Runtime, schema: Row) -> bool:
    graph = _plainest(schema)
    graph.node[0].attribute.append(helper.make_attribute("made_up", 1))
    domain, _, since = schema["key"]
    refusal = runtime.refusal(_model(graph.node[0], graph.input, {domain: since}))
    return "made_up" not in (refusal or "")


def survey(runtime: Runtime) -> dict[str, Row]:
    """The rows of one release: its limits under "", and each version of each operator."""
    registered = runtime.registered()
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
            listed = [{name: _text(kernel[name]) for name in sorted(kernel)} for kernel in own]
            row = _own_signature(schema) | {"kernels": sorted(listed, key=repr)}
            if expands := _expansions(runtime, schema, own, range(since, end)):
                row["expands"] = expands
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
