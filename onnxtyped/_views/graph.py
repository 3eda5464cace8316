"""The views of graphs and functions."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from operator import getitem
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Self, TypeVar, cast

from onnxtyped._graph import names
from onnxtyped._graph.core import Scope, Slot
from onnxtyped._graph.hints import missing_value
from onnxtyped._graph.mentions import subject_of
from onnxtyped._graph.scopes import node_count, scope_of, unfiled_scope
from onnxtyped._graph.weights import listed_names
from onnxtyped._schema.domains import opsets_in_force, read_opsets
from onnxtyped._support.text import counted, quote, suggestion
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._views.collections import ByName, Ends, Nodes
from onnxtyped._views.metadata import Annotated
from onnxtyped._views.node import Node
from onnxtyped._views.value import Value, Values
from onnxtyped.proto import FunctionProto, GraphProto, ModelProto, NodeProto

if TYPE_CHECKING:
    from onnxtyped._operators.operator import Operator

_T = TypeVar("_T")
_Op = TypeVar("_Op", bound="Operator")


def views_of(operator: type[_Op], nodes: Iterator[Node]) -> Iterator[_Op]:
    if not hasattr(operator, "matches"):
        raise TypeError(f"expected an operator such as ops.Conv, found {operator!r}")
    return (operator(node) for node in nodes if operator.matches(node))


def _later(graph: Graph) -> Iterator[Node]:
    yield from graph.nodes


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
        """The declared inputs, by position or name. A graph's may have an initializer."""
        return Ends(self._self(), "input")

    @property
    def outputs(self) -> Values:
        """The declared outputs, by position or name."""
        return Ends(self._self(), "output")

    def value(self, name: str) -> Value:
        """The value of that name, here or in an enclosing graph. Raises `KeyError`."""
        scope = self._core()
        if scope.find(name) is None:
            raise KeyError(missing_value(name, scope, [scope]))
        return self._value(name)

    def node(self, name: str) -> Node:
        """The node of that name among `nodes`. Raises `KeyError`."""
        scope = self._core()
        entry = scope.node_named(name)
        if entry is None:
            known = (name for name, count in scope.node_names.items() if count)
            is_value = (slot := scope.find(name)) and slot.producer
            hint = (
                "; that is a value, so take its producer" if is_value else suggestion(name, known)
            )
            raise KeyError(f"no node named {quote(name)}{hint}")
        return Node(entry.message, self._self())

    def walk(self) -> Iterator[Node]:
        """Every node, each followed by the nodes of its nested graphs."""
        pending = [iter(self.nodes)]
        while pending:
            for node in pending[-1]:
                yield node
                if node.proto._attribute and (graphs := names.subgraphs(node.proto)):
                    pending += [_later(node._enter(graph)) for _, graph in reversed(graphs)]
                    break
            else:
                pending.pop()

    def find(self, operator: type[_Op]) -> Iterator[_Op]:
        """A typed view of each node of `operator`, such as `ops.Conv`, in `walk` order."""
        return views_of(operator, self.walk())

    def _self(self) -> Graph | Function:
        view: Any = self
        return view  # type: ignore[no-any-return]  # it has no other subclass, and this is hot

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

    def _core(self) -> Scope:
        if self._parent is not None:
            for around in reversed(list(self._parent._chain())):
                scope_of(around.proto, around._model)
        return scope_of(self.proto, self._model)

    def _bind(self, name: str) -> Slot:
        """In an outermost graph every name is its own, so nothing needs filing yet."""
        scope = unfiled_scope(self.proto, self._model)
        return (self._core() if self._parent or scope.parent else scope).resolve(name)

    def _at(self, scope: Scope) -> Graph | Function:
        """The view of another graph of the same tree."""
        if scope is self.proto._index:
            return self._self()
        known, inner = {id(view.proto): view for view in self._chain()}, []
        while id(scope.body) not in known and scope.parent is not None:
            inner.append(cast(GraphProto, scope.body))
            scope = scope.parent
        view = known.get(id(scope.body)) or _outermost(scope.body, self._model)
        for graph in reversed(inner):
            view = view._child(graph)
        return view

    def _in_model(self) -> ModelProto | None:
        return self._model

    def _opset(self, domain: str) -> int | None:
        *_, outermost = self._chain()
        if isinstance(outermost, Function) and domain in (own := outermost.opsets):
            return own[domain]
        return opsets_in_force(self._model).get(domain) if self._model else None

    def _place_of(self, node: NodeProto) -> int | None:
        places = self._core().remember(
            "places", lambda scope: {id(e.message): i for i, e in enumerate(scope.nodes)}
        )
        return places.get(id(node))

    def _reduce_node(self, node: NodeProto) -> tuple[object, ...]:
        place = self._place_of(node)
        return (Node, (node, self)) if place is None else (getitem, (self.nodes, place))

    def __reduce__(self) -> tuple[object, ...]:
        """A view is copied as the way to it from the outermost message, which is copied once."""
        route: list[tuple[int | None, int]] = []
        scope = self._core() if self._parent else None
        while scope is not None and scope.parent is not None:
            siblings = scope.owner.children if scope.owner else scope.parent.annexes
            place = self._at(scope.parent)._place_of(scope.owner.message) if scope.owner else None
            route.append((place, siblings.index(scope)))
            scope = scope.parent
        root, model = scope.body if scope else self.proto, self._model
        roots = (model.graph, *model._functions) if model else ()
        number = next((i for i, each in enumerate(roots) if each is root), None)
        return _follow, (root if number is None else model, number, route[::-1])

    def __copy__(self) -> Self:
        return self

    def __eq__(self, other: object) -> bool:
        return self.proto is other.proto if isinstance(other, _Scope) else NotImplemented

    def __hash__(self) -> int:
        return id(self.proto)

    def __repr__(self) -> str:
        return (
            f"{type(self).__name__}({quote(self.name)}, {counted(node_count(self.proto), 'node')})"
        )


class Graph(_Scope):
    """The main graph of a model, or one nested in a node."""

    __slots__ = ("proto",)

    proto: GraphProto
    """The message."""

    def __init__(self, proto: GraphProto) -> None:
        self.proto = proto
        self._model = self._parent = None

    def _weights(self, field: str, view: Callable[[Any], _T]) -> Mapping[str, _T]:
        def find(name: str) -> _T | None:
            slot = self._core().slots.get(name)
            held = [m.message for m in slot.mentions if m.field == field] if slot else ()
            return view(held[-1]) if held else None

        def pairs() -> list[tuple[str, _T]]:  # without building the core
            return [(subject_of(each).read(), view(each)) for each in getattr(self.proto, field)]

        return ByName(self, f"{field}s", lambda: listed_names(self._core(), field), find, pairs)

    @property
    def initializers(self) -> Mapping[str, Tensor]:
        """The graph's own dense weights, by name."""
        return self._weights("initializer", Tensor)

    @property
    def sparse_initializers(self) -> Mapping[str, SparseTensor]:
        """The graph's own sparse weights, by name."""
        return self._weights("sparse_initializer", SparseTensor)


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


def _outermost(body: names.Body, model: ModelProto | None) -> Graph | Function:
    view = Graph(body) if isinstance(body, GraphProto) else Function(body)
    view._model = model
    return view


def _follow(start: Any, number: int | None, route: list[tuple[int | None, int]]) -> _Scope:
    """Stored pickles name this function."""
    if number is None:
        view = _outermost(start, None)
    else:
        view = _outermost(start._functions[number - 1] if number else start.graph, start)
    for place, child in route:
        if place is None:
            view = view._at(view._core().annexes[child])
        else:
            view = view.nodes[place].subgraphs[child]
    return view
