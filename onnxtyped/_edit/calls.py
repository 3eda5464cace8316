"""What a call of a function stands for, and how large all of a model's calls are together."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from onnxtyped._graph import names
from onnxtyped._graph.functions import Functions, Key, callees_first, key_of
from onnxtyped._schema.catalog import signature_of
from onnxtyped._support.text import counted, quote
from onnxtyped._views.node import Node
from onnxtyped._wire.structure import deep_copy
from onnxtyped.errors import EditError
from onnxtyped.proto import AttributeProto, FunctionProto, GraphProto, NodeProto

MOST_ADDED_NODES = 1_000_000
DEEPEST_CALLS = 100


def omitted_inputs(call: NodeProto, function: FunctionProto) -> set[str]:
    """The function's inputs that the call leaves out. Raises `EditError` if it has too many."""
    for noun, given, taken in (
        ("input", call.input, function.input),
        ("output", call.output, function.output),
    ):
        if any(given[len(taken) :]):
            raise EditError(
                f"{Node(call)._subject()}: it has {counted(len(given), noun)}, "
                f"but the function has {len(taken)}"
            )
    return {name for i, name in enumerate(function.input) if not any(call.input[i : i + 1])}


def leave_out(nodes: Iterable[NodeProto], omitted: set[str]) -> None:
    """Takes the `omitted` values away from the nodes that read them."""
    for node in nodes if omitted else ():
        if not omitted.isdisjoint(node.input):
            inputs = ["" if name in omitted else name for name in node.input]
            signature = signature_of(*key_of(node)[:2], None)
            while len(inputs) > (signature.input_range[0] if signature else 0) and not inputs[-1]:
                inputs.pop()
            node.input = inputs
        for _, graph in names.subgraphs(node):
            leave_out(graph.node, omitted - names.defined(graph))


def arguments_of(call: NodeProto, function: FunctionProto) -> dict[str | None, AttributeProto]:
    """The call's attributes, and the defaults of those that it leaves out."""
    return {each.name: each for each in (*function.attribute_proto, *call.attribute)}


def bind_attributes(
    nodes: Iterable[NodeProto], arguments: Mapping[str | None, AttributeProto]
) -> None:
    """Replaces each reference by a copy of its argument, or drops it if there is none."""
    for node in nodes:
        for _, graph in names.subgraphs(node):
            bind_attributes(graph.node, arguments)
        bound = []
        for attribute in node.attribute:
            if not attribute.ref_attr_name:
                bound.append(attribute)
            elif argument := arguments.get(attribute.ref_attr_name):
                bound.append(copy := deep_copy(argument))
                copy.name = attribute.name
        node.attribute = bound


class _Extent(NamedTuple):
    """An upper bound on what some nodes come to when every call among them is expanded."""

    nodes: Counter[str | None]
    """Under None the nodes, and under an attribute's name how often its value is copied."""
    depth: int
    """Of calls within calls."""


class _Measure:
    def __init__(self, functions: Functions) -> None:
        self._extents: dict[Key, _Extent] = {}
        self._defaults: dict[Key, dict[str | None, _Extent]] = {}
        for function in callees_first(functions):
            defaults = {each.name: self.attribute(each) for each in function.attribute_proto}
            if any(set(extent.nodes) - {None} for extent in defaults.values()):
                raise EditError(
                    f"a default attribute of the function {quote(function.name)} refers to "
                    "another attribute, which only the function's nodes may do"
                )
            self._defaults[key_of(function)] = defaults
            self._extents[key_of(function)] = self.nodes(function.node)

    def attribute(self, attribute: AttributeProto) -> _Extent:
        if attribute.ref_attr_name:
            return _Extent(Counter([attribute.ref_attr_name]), 0)
        return self.nodes(node for graph in names.graphs_in(attribute) for node in graph.node)

    def nodes(self, nodes: Iterable[NodeProto]) -> _Extent:
        total, deepest = Counter[str | None](), 0
        for node in nodes:
            total[None] += 1
            parts = [(a.name, self.attribute(a)) for a in node.attribute]
            if callee := self._extents.get(key := key_of(node)):
                total[None] += callee.nodes[None]
                deepest = max(deepest, callee.depth + 1)
                given = {a.name for a in node.attribute if not a.ref_attr_name}
                parts += [item for item in self._defaults[key].items() if item[0] not in given]
            for name, part in parts:
                copies = callee.nodes[name] if callee else 1
                total.update({each: count * copies for each, count in part.nodes.items()})
                deepest = max(deepest, part.depth)
        return _Extent(total, deepest)


def check_expansion(graphs: Iterable[GraphProto], functions: Functions) -> None:
    """Refuses recursion, and calls that would expand past the limits, without expanding any."""
    graphs = list(graphs)
    extent = _Measure(functions).nodes(node for graph in graphs for node in graph.node)
    if extent.depth > DEEPEST_CALLS:
        raise EditError(
            f"the calls of functions nest {extent.depth:,} deep, and the limit is {DEEPEST_CALLS}"
        )
    present = sum(len(body.node) for graph in graphs for body in names.bodies(graph))
    if extent.nodes[None] - present > MOST_ADDED_NODES:
        raise EditError(
            f"the calls of functions expand to more than the limit of {MOST_ADDED_NODES:,} nodes"
        )
