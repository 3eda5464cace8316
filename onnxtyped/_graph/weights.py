"""Finds the weights of a model: initializers and Constant nodes, nested graphs included."""

from collections.abc import Iterator
from typing import NamedTuple

from onnxtyped._graph import index, names
from onnxtyped._graph.constants import constant_of, held_tensors
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped.proto import GraphProto, ModelProto, NodeProto, SparseTensorProto, TensorProto


class Weight(NamedTuple):
    graph: GraphProto
    name: str
    """Its name in `graph`."""

    def holder(self) -> TensorProto | SparseTensorProto | NodeProto | None:
        graph, name = self
        held = index.initializer(graph, name) or index.sparse_initializer(graph, name)
        return held or index.producer(graph, name)

    def tensor(self) -> TensorProto | SparseTensorProto | None:
        holder = self.holder()
        return constant_of(holder) if isinstance(holder, NodeProto) else holder


def _scan(graph: GraphProto, prefix: str) -> Iterator[tuple[str, Weight, bool]]:
    """Each weight's key, and whether it is dense. A graph's own come before nested ones."""
    for name, held in held_tensors(graph).items():
        if not index.defines(graph, name):  # renamed by hand
            graph._index = None
        yield prefix + name, Weight(graph, name), isinstance(held, TensorProto)
    for position, node in enumerate(graph.node):
        for label, nested in names.subgraphs(node) if node.attribute else ():
            yield from _scan(nested, f"{prefix}{names.node_label(node, position)}/{label}/")


class WeightIndex:
    def __init__(self, graph: GraphProto) -> None:
        self.graph = graph
        self.lengths = index.lengths(graph)
        self.every: dict[str, Weight] = {}
        self.dense: dict[str, Weight] = {}
        repeats: dict[str, int] = {}
        for stem, weight, is_dense in _scan(graph, ""):
            key = stem
            while key in self.every:  # node names need not be unique
                repeats[stem] = repeats.get(stem, 1) + 1
                key = f"{stem}#{repeats[stem]}"
            self.every[key] = weight
            if is_dense:
                self.dense[key] = weight


def weights_of(model: ModelProto, *, fresh: bool = False) -> WeightIndex:
    graph = model.graph or GraphProto()
    known: WeightIndex | None = model._index
    if fresh or known is None or known.graph is not graph or known.lengths != index.lengths(graph):
        known = model._index = WeightIndex(graph)
    return known


def find_dense(model: ModelProto, key: str) -> TensorProto | None:
    weight = weights_of(model).dense.get(key)
    if weight and not isinstance(weight.tensor(), TensorProto):
        weight = weights_of(model, fresh=True).dense.get(key)
    tensor = weight.tensor() if weight else None
    return tensor if isinstance(tensor, TensorProto) else None


def tensor_view(held: TensorProto | SparseTensorProto) -> Tensor | SparseTensor:
    return Tensor(held) if isinstance(held, TensorProto) else SparseTensor(held)


def all_weights(model: ModelProto) -> dict[str, Tensor | SparseTensor]:
    """`Model.weights`, and the sparse ones."""
    every = weights_of(model, fresh=True).every
    return {key: tensor_view(held) for key, weight in every.items() if (held := weight.tensor())}
