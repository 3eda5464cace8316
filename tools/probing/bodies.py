"""Tries which operators load by way of their function body, where they have no kernel."""

import warnings
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product

import onnx

import onnxtyped as ot
from onnxtyped._schema.releases import variant
from tools.probing.models import Row, one_node, plainest, specified, type_list, type_named
from tools.releases import Runtime

_MOST_EXAMPLES = 8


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


def _retyped(graph: onnx.GraphProto, schema: Row, name: str) -> Iterator[onnx.ValueInfoProto]:
    """The graph's inputs, with `name` for the type of the first and of those like it."""
    ports = dict(zip(graph.node[0].input, schema["inputs"], strict=False))
    for info in graph.input:
        copy = onnx.ValueInfoProto.FromString(info.SerializeToString())
        parameter = ports.get(info.name, schema["inputs"][-1])[1]
        is_alike = info.type.tensor_type.elem_type == graph.input[0].type.tensor_type.elem_type
        if name.startswith("tensor(") and is_alike and name in schema["types"].get(parameter, ()):
            copy.type.tensor_type.elem_type = type_named(name).tensor_type.elem_type
        yield copy


def expansions(
    runtime: Runtime, schema: Row, kernels: list[dict[str, set[str]]], opsets: Iterable[int]
) -> dict[str, dict[str, str]]:
    """From each opset on, the types of the first input with which the operator loads by way of
    its function body. A wheel does not list those bodies, so this tries them."""
    domain, op_type, _ = key = tuple(schema["key"])
    known = specified().get(key)
    if not schema["inputs"] or (
        known and not (known.has_function or known.has_context_dependent_function)
    ):
        return {}
    parameter = schema["inputs"][0][1]
    allowed = set(schema["types"].get(parameter, [parameter]))
    direct = {name for kernel in kernels for name in kernel.get(parameter, allowed)}
    direct |= {"tensor(float16)"} if "tensor(float)" in direct else set()
    graphs = [*_examples().get((domain, op_type), ()), plainest(schema)]
    found: dict[str, dict[str, str]] = {}
    for opset in opsets:
        loading: dict[str, set[str]] = {}
        lacking: dict[str, set[str]] = {}
        for graph, name in product(graphs, sorted(allowed - direct)):
            model = one_node(graph.node[0], _retyped(graph, schema, name), {domain: opset})
            refusal = runtime.refusal(model)
            if not refusal or "NOT_IMPLEMENTED" in refusal:  # any other may be the example's fault
                (lacking if refusal else loading).setdefault(_variant(graph), set()).add(name)
        some = set[str]().union(*loading.values())
        texts = {"": type_list(some | (direct & allowed))} if some else {}
        for each, names in sorted(lacking.items()):
            if fewer := (names & some) - loading.get(each, set()):
                texts[each] = type_list((some - fewer) | (direct & allowed))
        if texts != next(reversed(found.values()), {}):
            found[str(opset)] = texts
    return found
