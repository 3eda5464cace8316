"""The views of graphs and functions."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, TypeVar

from onnxtyped._graph import index, names
from onnxtyped._schema.domains import opsets_in_force, read_opsets
from onnxtyped._support.text import counted, quote, suggestion
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._views.collections import ByName, Nodes
from onnxtyped._views.metadata import Annotated
from onnxtyped._views.node import Node
from onnxtyped._views.value import Value, Values
from onnxtyped.proto import FunctionProto, GraphProto, ModelProto

if TYPE_CHECKING:
    from onnxtyped._operators.operator import Operator

_Op = TypeVar("_Op", bound="Operator")


class _Scope(Annotated):
    """What graphs and functions share."""

    __slots__ = ("_model", "_parent")

    proto: GraphProto | FunctionProto
    _model: ModelProto | None
    _parent: Graph | Function | None

    @property
    def name(self) -> str:
        """The name, or an empty string."""
        return self.proto.name or ""

    @property
    def nodes(self) -> Sequence[Node]:
        """The nodes in order, without those of nested graphs."""
        return Nodes(self._self())

    @property
    def inputs(self) -> Values:
        """The declared inputs, by position or name. Some may have an initializer."""
        return Values(self.proto.input, self._self())

    @property
    def outputs(self) -> Values:
        """The declared outputs, by position or name."""
        return Values(self.proto.output, self._self())

    def value(self, name: str) -> Value:
        """The value of that name, here or in an enclosing graph. Raises `KeyError`."""
        if self._home(name) is None:
            raise KeyError(
                f"no value named {quote(name)}{suggestion(name, names.defined(self.proto))}"
            )
        return self._value(name)

    def walk(self) -> Iterator[Node]:
        """Every node, each followed by the nodes of its nested graphs."""
        for node in self.nodes:
            yield node
            if node.proto.attribute:
                for _, graph in names.subgraphs(node.proto):
                    yield from self._child(graph).walk()

    def find(self, operator: type[_Op]) -> Iterator[_Op]:
        """A typed view of each node of `operator`, such as `ops.Conv`, in `walk` order."""
        return (operator(node) for node in self.walk() if operator.matches(node))

    def _self(self) -> Graph | Function:
        assert isinstance(self, (Graph, Function))
        return self

    def _value(self, name: str) -> Value:
        return Value(name, self._self())

    def _child(self, graph: GraphProto) -> Graph:
        child = Graph(graph)
        child._model, child._parent = self._model, self._self()
        return child

    def _chain(self) -> Iterator[Graph | Function]:
        """This scope, then each one around it."""
        scope: Graph | Function | None = self._self()
        while scope is not None:
            yield scope
            scope = scope._parent

    def _home(self, name: str) -> Graph | Function | None:
        return next((s for s in self._chain() if index.defines(s.proto, name)), None)

    def _opset(self, domain: str) -> int | None:
        *_, outermost = self._chain()
        if isinstance(outermost, Function) and domain in (own := outermost.opsets):
            return own[domain]
        return opsets_in_force(self._model).get(domain) if self._model else None

    def _forget_weights(self) -> None:
        if self._model:
            self._model._index = None

    def _forget_names(self) -> None:
        for scope in self._chain():
            scope.proto._index = None

    def __eq__(self, other: object) -> bool:
        return self.proto is other.proto if isinstance(other, _Scope) else NotImplemented

    def __hash__(self) -> int:
        return id(self.proto)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({quote(self.name)}, {counted(len(self.proto.node), 'node')})"


class Graph(_Scope):
    """The main graph of a model, or one nested in a node."""

    __slots__ = ("proto",)

    proto: GraphProto
    """The message."""

    def __init__(self, proto: GraphProto) -> None:
        self.proto = proto
        self._model = self._parent = None

    def _fresh_index(self) -> index.Index:
        """The index, rebuilt if a weight was renamed or replaced by hand."""
        graph, known = self.proto, index.index_of(self.proto)
        if [*known.initializers, *known.sparse] != names.weight_names(graph):
            graph._index = None
        return index.index_of(graph)

    @property
    def initializers(self) -> Mapping[str, Tensor]:
        """The graph's own dense weights, by name."""
        graph = self.proto
        return ByName(
            lambda: self._fresh_index().initializers,
            lambda name: Tensor(found) if (found := index.initializer(graph, name)) else None,
            lambda: len(index.index_of(graph).initializers),
        )

    @property
    def sparse_initializers(self) -> Mapping[str, SparseTensor]:
        """The graph's own sparse weights, by name."""
        graph = self.proto
        return ByName(
            lambda: self._fresh_index().sparse,
            lambda name: SparseTensor(t) if (t := index.sparse_initializer(graph, name)) else None,
            lambda: len(index.index_of(graph).sparse),
        )


class Function(_Scope):
    """An operator that a model defines from other operators."""

    __slots__ = ("proto",)

    proto: FunctionProto
    """The message."""

    def __init__(self, proto: FunctionProto) -> None:
        self.proto = proto
        self._model = self._parent = None

    @property
    def domain(self) -> str:
        """The domain by which nodes call the function."""
        return self.proto.domain or ""

    @property
    def overload(self) -> str:
        """What tells it from other functions of the same domain and name."""
        return self.proto.overload or ""

    @property
    def opsets(self) -> Mapping[str, int]:
        """The function's own imports: domain to version."""
        return MappingProxyType(read_opsets(self.proto.opset_import))
