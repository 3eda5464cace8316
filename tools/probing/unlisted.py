"""For a wheel that lists neither schemas nor kernels: takes a later one's, and tries each entry.

An entry goes only on an error that says plainly that it is missing.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any

import onnx.parser
from onnx import helper

from tools.probing.models import Row, one_node, plainest, spelt, type_named
from tools.releases import Runtime

FIRST_WITH_LISTS = "1.16"
_NEWEST = {"": 19, "ai.onnx.ml": 3}
"""Its highest opsets. An operator is tried in its last, where few bodies are expanded."""

_NO_OPERATOR = re.compile("No Op registered|is not a registered function/op")
_NO_KERNEL = re.compile(
    "Could not find an implementation|Type Error: Type '.*' of input parameter"
    "|Failed to find kernel|is not currently registered"
)
_VALUES = {"INT": 1, "INTS": [1, 1], "FLOAT": 1.0, "FLOATS": [1.0], "STRING": "a", "STRINGS": ["a"]}
_BODIES = {
    "If": "g () => (y) { y = Constant<value_int = 1>() }",
    "Loop": "g (int64 n, bool go, v) => (bool go, v) {}",
    "Scan": "g (v) => (v) {}",
}


def _refusal(runtime: Runtime, graph: onnx.GraphProto, opset: int) -> str:
    node = graph.node[0]
    return runtime.refusal(one_node(node, graph.input, {node.domain: opset})) or ""


def _schema(runtime: Runtime, schema: Row) -> Row | None:
    """Without the attributes and the inputs that came later. None if the operator did."""
    since, graph = schema["key"][2], plainest(schema)
    if schema["deprecated"]:
        return schema
    if _NO_OPERATOR.search(_refusal(runtime, graph, since)):
        return None
    attributes = {}
    for name, kind in schema["attributes"].items():
        graph = plainest(schema)
        graph.node[0].attribute.append(helper.make_attribute(name, 1))
        if f"Unrecognized attribute: {name} " not in _refusal(runtime, graph, since):
            attributes[name] = kind
    graph = plainest(schema)
    graph.node[0].input.extend([""] * 64)
    most = re.search(r"input size \d+ not in range .*max=(\d+)", _refusal(runtime, graph, since))
    inputs = schema["inputs"][: int(most[1]) if most else None]
    return schema | {"attributes": attributes, "inputs": inputs}


def _typed(schema: Row, types: Mapping[str, str]) -> onnx.GraphProto:
    """A node with the attributes that it must have, and the inputs that show `types`."""
    ports = [
        [name, each, "Single" if each in types or name in types else option]
        for name, each, option in schema["inputs"]
    ]
    chosen = {name: [each] for name, each in types.items() if name in schema["types"]}
    graph = plainest(schema | {"inputs": ports, "types": schema["types"] | chosen})
    results = [type_named(types.get(each, "float")) for _, each, _ in schema["outputs"]]
    for name, kind in schema["attributes"].items():
        value = _VALUES.get(kind) if name in schema["required"] else None
        if name in ("to", "dtype"):
            value = results[0].tensor_type.elem_type
        if kind == "GRAPH" and (body := _BODIES.get(schema["key"][1])):
            value = onnx.parser.parse_graph(body)
        graph.node[0].attribute.extend([helper.make_attribute(name, value)] if value else [])
    return graph


def _kernels(runtime: Runtime, schema: Row, opset: int, listed: list[Any]) -> Iterator[list[Any]]:
    domain, op_type, since = schema["key"]
    for *key, first, last, constraints in listed:
        if key == [domain, op_type] and (first == since or first < since <= last < 2**31 - 1):
            for types in product(*(sorted(spelt(each)) for each in constraints.values())):
                bound = dict(zip(constraints, types, strict=True))
                if not _NO_KERNEL.search(_refusal(runtime, _typed(schema, bound), opset)):
                    yield [*key, since, since, {name: [each] for name, each in bound.items()}]


def confirmed(runtime: Runtime, later: Row) -> Row:
    """The schemas and the kernels of `later` that `runtime` does not deny having."""
    schemas = [found for schema in later["schemas"] if (found := _schema(runtime, schema))]
    kernels: list[Any] = []
    for schema in schemas:
        *name, since = schema["key"]
        ends = [each["key"][2] - 1 for each in schemas if each["key"][:2] == name]
        opset = min((end for end in ends if end >= since), default=_NEWEST.get(name[0], since))
        kernels += _kernels(runtime, schema, opset, later["kernels"])
    return {"schemas": schemas, "kernels": kernels}
