"""Models of one node to try, and how the tables spell types."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any, TypeAlias

import onnx
from onnx import helper

Row: TypeAlias = dict[str, Any]

ELEMENTS = {name.lower(): number for name, number in onnx.TensorProto.DataType.items() if number}


def spelt(types: Iterable[str]) -> set[str]:
    """Schemas and kernels write a map in different ways."""
    return {re.sub(r",tensor\((\w+)\)", r",\1", name.replace(" ", "")) for name in types}


def type_list(types: Iterable[str]) -> str:
    """A set of types, with `float` for `tensor(float)`."""
    return " ".join(sorted({t[7:-1] if t.startswith("tensor(") else t for t in spelt(types)}))


def type_named(name: str) -> onnx.TypeProto:
    kind, _, rest = name.removesuffix(")").partition("(")
    if kind == "map":
        key, _, value = rest.partition(",")
        return helper.make_map_type_proto(ELEMENTS[key], type_named(value))
    if kind == "seq":
        return helper.make_sequence_type_proto(type_named(rest))
    if kind == "optional":
        return helper.make_optional_type_proto(type_named(rest))
    if kind == "sparse_tensor":
        return helper.make_sparse_tensor_type_proto(ELEMENTS[rest], None)
    return helper.make_tensor_type_proto(ELEMENTS.get(rest or kind, 1), None)


def one_node(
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


@cache
def specified() -> dict[tuple[str, str, int], Any]:
    every = onnx.defs.get_all_schemas_with_history()
    return {(each.domain, each.name, each.since_version): each for each in every}


def plainest(schema: Row) -> onnx.GraphProto:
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
        graph.input.extend([helper.make_value_info(name, type_named(chosen))] if name else [])
    return graph
