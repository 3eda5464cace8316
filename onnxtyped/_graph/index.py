"""Name look-ups in a graph or a function, built on first use and kept on its message.

An index is rebuilt when one of the body's lists has changed length, or when a hit no longer has
the name that it was filed under. Other hand edits need `Model.refresh`.
"""

from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

from onnxtyped._graph import names
from onnxtyped._graph.names import Body
from onnxtyped.proto import GraphProto, NodeProto, SparseTensorProto, TensorProto, ValueInfoProto

_T = TypeVar("_T")
Route = tuple[tuple[NodeProto, GraphProto], ...]
"""The way down to a nested graph: each node passed, and the graph entered there."""


def lengths(body: Body) -> tuple[int, ...]:
    common = len(body.node), len(body.input), len(body.output), len(body.value_info)
    if isinstance(body, GraphProto):
        return *common, len(body.initializer), len(body.sparse_initializer)
    return common


class Index:
    """Holds the body's lists and not the body, so that it forms no reference cycle."""

    def __init__(self, body: Body) -> None:
        self.lengths = lengths(body)
        self._nodes = body.node
        graph = body if isinstance(body, GraphProto) else GraphProto(value_info=body.value_info)
        self._infos = graph.value_info, graph.output, graph.input
        self.inputs = set(names.input_names(body))
        self.initializers = {t.name or "": (i, t) for i, t in enumerate(graph.initializer)}
        self.sparse = {names.sparse_name(t): t for t in graph.sparse_initializer}

    @cached_property
    def producers(self) -> dict[str, tuple[int, NodeProto]]:
        return {name: (i, n) for i, n in enumerate(self._nodes) for name in n.output if name}

    @cached_property
    def infos(self) -> dict[str, ValueInfoProto]:
        """Declared types. An input's wins over an output's, and that over `value_info`."""
        return {info.name or "": info for infos in self._infos for info in infos if info._type}

    @cached_property
    def consumers(self) -> dict[str, list[tuple[Route, NodeProto]]]:
        found: dict[str, list[tuple[Route, NodeProto]]] = {}

        def visit(nodes: list[NodeProto], route: Route, hidden: tuple[set[str], ...]) -> None:
            for node in nodes:
                for name in dict.fromkeys(node.input):
                    if name and not (hidden and any(name in own for own in hidden)):
                        found.setdefault(name, []).append((route, node))
                for _, graph in names.subgraphs(node):
                    visit(graph.node, (*route, (node, graph)), (*hidden, names.defined(graph)))

        visit(self._nodes, (), ())
        return found


def index_of(body: Body) -> Index:
    index: Index | None = body._index
    if index is None or index.lengths != lengths(body) or index._nodes is not body.node:
        index = body._index = Index(body)
    return index


def _look_up(
    body: Body, find: Callable[[Index], _T | None], holds: Callable[[_T], bool]
) -> _T | None:
    hit = find(index_of(body))
    if hit is None or holds(hit):
        return hit
    body._index = None
    return find(index_of(body))


def producer(body: Body, name: str) -> NodeProto | None:
    hit = _look_up(
        body,
        lambda index: index.producers.get(name),
        lambda hit: body.node[hit[0]] is hit[1] and name in hit[1].output,
    )
    return hit[1] if hit else None


def initializer(body: Body, name: str) -> TensorProto | None:
    if not isinstance(body, GraphProto):
        return None
    hit = _look_up(
        body,
        lambda index: index.initializers.get(name),
        lambda hit: body.initializer[hit[0]] is hit[1] and (hit[1].name or "") == name,
    )
    return hit[1] if hit else None


def sparse_initializer(body: Body, name: str) -> SparseTensorProto | None:
    return _look_up(body, lambda i: i.sparse.get(name), lambda t: names.sparse_name(t) == name)


def info(body: Body, name: str) -> ValueInfoProto | None:
    return _look_up(body, lambda index: index.infos.get(name), lambda hit: hit.name == name)


def consumers(body: Body, name: str) -> list[tuple[Route, NodeProto]]:
    hits = _look_up(
        body,
        lambda index: index.consumers.get(name),
        lambda hits: all(name in node.input for _, node in hits),
    )
    return hits or []


def defines(body: Body, name: str) -> bool:
    return bool(
        producer(body, name)
        or initializer(body, name)
        or name in index_of(body).inputs
        or sparse_initializer(body, name)
    )
