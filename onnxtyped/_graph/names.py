"""Which names a graph or a function defines and reads, on the bare messages."""

from collections.abc import Iterator
from typing import TypeAlias

from onnxtyped._graph.mentions import Role, in_node, is_gradient
from onnxtyped.proto import AttributeProto, FunctionProto, GraphProto, NodeProto, SparseTensorProto

Body: TypeAlias = GraphProto | FunctionProto


def subgraphs(node: NodeProto) -> list[tuple[str, GraphProto]]:
    """The graphs in the node's attributes, each with a label such as `body` or `cases[1]`."""
    found = []
    for attribute in node._attribute:
        if attribute._g is not None:
            found.append((attribute.name or "", attribute._g))
        if attribute._graphs:
            found += [(f"{attribute.name}[{i}]", g) for i, g in enumerate(attribute._graphs)]
    return found


def graphs_in(attribute: AttributeProto) -> list[GraphProto]:
    return [*filter(None, [attribute._g]), *(attribute._graphs or ())]


def bodies(root: Body) -> Iterator[Body]:
    """`root` and every graph nested in it."""
    stack = [root]
    while stack:
        body = stack.pop()
        yield body
        stack += [graph for node in body.node if node._attribute for _, graph in subgraphs(node)]


def sparse_name(sparse: SparseTensorProto) -> str:
    return (sparse.values.name or "") if sparse.values else ""


def input_names(body: Body) -> list[str]:
    if isinstance(body, FunctionProto):
        return list(body.input)
    return [info.name or "" for info in body.input]


def output_names(body: Body) -> list[str]:
    if isinstance(body, FunctionProto):
        return list(body.output)
    return [info.name or "" for info in body.output]


def weight_names(body: Body) -> list[str]:
    if isinstance(body, FunctionProto):
        return []
    return [*(t.name or "" for t in body.initializer), *map(sparse_name, body.sparse_initializer)]


def defined(body: Body) -> set[str]:
    """The names that `body` itself gives a value. They hide equal names outside."""
    names = {name for node in body.node for name in node._output}
    names.update(input_names(body), weight_names(body))
    names.discard("")
    return names


def reads(node: NodeProto) -> list[str]:
    """The node's inputs, and what its subgraphs take from around it."""
    names = [name for name in node._input if name]
    if node._attribute:
        for _, graph in subgraphs(node):
            names += captured(graph)
        if is_gradient(node):
            names += [place.read() for role, place in in_node(node) if role is Role.DIFFERENTIATED]
    return names


def captured(body: Body) -> list[str]:
    """The names that `body` reads but does not define, in order of first use."""
    own = defined(body)
    used = [*(name for node in body.node for name in reads(node)), *output_names(body)]
    return [name for name in dict.fromkeys(used) if name and name not in own]


def node_label(node: NodeProto, position: int) -> str:
    """The node's name, or for an unnamed one something like `If#3`."""
    return node.name or f"{node.op_type or ''}#{position}"
