"""The names and the graphs in bare messages. What a name means is for the core to say."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias, TypeVar

from onnxtyped._graph.mentions import Role, in_node, is_gradient
from onnxtyped.proto import (
    AttributeProto,
    FunctionProto,
    GraphProto,
    ModelProto,
    NodeProto,
    SparseTensorProto,
)

_T = TypeVar("_T")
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


def read_anywhere(node: NodeProto) -> list[str]:
    """Each name that the node or anything in it reads, though its graphs may define some."""
    nodes, found = [node], []
    for each in nodes:
        found += each._input
        for _, graph in subgraphs(each) if each._attribute else ():
            nodes += graph._node
            found += output_names(graph)
        if is_gradient(each):
            found += [place.read() for role, place in in_node(each) if role is Role.DIFFERENTIATED]
    return [name for name in found if name]


def free_name(stem: str, is_taken: Callable[[str], object], counts: dict[str, int]) -> str:
    """`stem`, or else that with a number after the one in `counts`. It finds the end of a run of
    taken numbers by bisection, so a long run costs little."""
    if not is_taken(stem):
        return stem
    low, step = counts.get(stem, 0), 1
    while is_taken(f"{stem}_{low + step}"):
        low, step = low + step, step * 2
    while step := step // 2:
        low += step if is_taken(f"{stem}_{low + step}") else 0
    counts[stem] = low + 1
    return f"{stem}_{low + 1}"


class FreeNames:
    """Gives out names that are not in use, where there is no graph to ask."""

    def __init__(self, used: Iterable[str]) -> None:
        self._used = set(used)
        self._counts: dict[str, int] = {}

    def fresh(self, stem: str) -> str:
        self._used.add(name := free_name(stem, self._used.__contains__, self._counts))
        return name


def numbered(items: Iterable[_T], key: Callable[[_T], str | None]) -> dict[str, _T]:
    """The items by key. In a broken model one may repeat, and then gets `#2` and so on."""
    found: dict[str, _T] = {}
    counts: dict[str, int] = {}
    for item in items:
        label = stem = key(item) or ""
        while label in found:
            counts[stem] = counts.get(stem, 1) + 1
            label = f"{stem}#{counts[stem]}"
        found[label] = item
    return found


def node_label(node: NodeProto, position: int) -> str:
    """The node's name, or for an unnamed one something like `If#3`."""
    return node.name or f"{node.op_type or ''}#{position}"


def roots_of(model: ModelProto) -> list[Body]:
    """The main graph, if there is one, then the functions."""
    return [*filter(None, [model.graph]), *model.functions]
