"""The view of a named edge."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, overload

from onnxtyped._graph import index
from onnxtyped._graph.constants import constant_of
from onnxtyped._support.text import listing, quote, suggestion
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._types.elements import as_data_type
from onnxtyped._types.value_types import SparseTensorType, TensorType, ValueType, read_type
from onnxtyped._views.node import Node
from onnxtyped.proto import SparseTensorProto, TensorProto, ValueInfoProto

if TYPE_CHECKING:
    from onnxtyped._views.graph import Function, Graph


class Value:
    """A named edge: an input, a weight, or a node's output. Get one from a node or a graph."""

    __slots__ = ("_info", "_name", "_scope")

    def __init__(self, name: str, graph: Graph | Function) -> None:
        self._name = name
        self._scope = graph
        self._info: ValueInfoProto | None = None

    @property
    def name(self) -> str:
        """The name by which nodes read the value."""
        return (self._info.name or "") if self._info else self._name

    @property
    def graph(self) -> Graph | Function:
        """The graph that defines the value. It may enclose the one that reads it."""
        return self._scope._home(self.name) or self._scope

    @property
    def proto(self) -> ValueInfoProto | None:
        """The message that declares the value's type, if there is one."""
        if self._info and self._info._type:
            return self._info
        name, home = self.name, self.graph
        return index.info(home.proto, name) or index.info(self._scope.proto, name) or self._info

    @property
    def type(self) -> ValueType | None:
        """The declared type, or a constant's own. None if the model does not say."""
        info = self.proto
        if declared := read_type(info._type if info else None):
            return declared
        held = self._held()
        if isinstance(held, SparseTensorProto):
            return SparseTensorType(SparseTensor(held).dtype, tuple(held.dims))
        return TensorType(as_data_type(held.data_type), tuple(held.dims)) if held else None

    @property
    def producer(self) -> Node | None:
        """The node that writes the value. None for an input or an initializer."""
        home = self.graph
        node = index.producer(home.proto, self.name)
        return Node(node, home) if node else None

    @property
    def consumers(self) -> tuple[Node, ...]:
        """The nodes that read the value, each once, those in nested graphs included."""
        home, found = self.graph, []
        for route, node in index.consumers(home.proto, self.name):
            scope = home
            for _, graph in route:
                scope = scope._child(graph)
            found.append(Node(node, scope))
        return tuple(found)

    def _held(self) -> TensorProto | SparseTensorProto | None:
        name, body = self.name, self.graph.proto
        if node := index.producer(body, name):
            return constant_of(node)
        return index.initializer(body, name) or index.sparse_initializer(body, name)

    def constant(self) -> Tensor | None:
        """The initializer or Constant node's tensor behind the value, or None if it is computed.

        A sparse one is expanded. An initializer that is also an input counts, although a caller
        may override it.
        """
        held = self._held()
        if isinstance(held, SparseTensorProto):
            return Tensor.from_numpy(SparseTensor(held).numpy(), self.name)
        return Tensor(held) if held else None

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Value):
            return NotImplemented
        return self.name == other.name and self.graph.proto is other.graph.proto

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return f"Value({quote(self.name)}, {self.type or 'type unknown'})"


class Values(Sequence[Value]):
    """A graph's inputs or outputs in order. Index it by position or by name."""

    __slots__ = ("_items", "_scope")

    def __init__(self, items: Sequence[ValueInfoProto | str], graph: Graph | Function) -> None:
        self._items = items
        self._scope = graph

    def _view(self, item: ValueInfoProto | str) -> Value:
        if isinstance(item, str):
            return Value(item, self._scope)
        value = Value("", self._scope)
        value._info = item
        return value

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[Value]:
        return map(self._view, self._items)

    @overload
    def __getitem__(self, key: int | str) -> Value: ...
    @overload
    def __getitem__(self, key: slice) -> Values: ...
    def __getitem__(self, key: int | str | slice) -> Value | Values:
        if isinstance(key, slice):
            return Values(self._items[key], self._scope)
        if not isinstance(key, str):
            return self._view(self._items[key])
        known = self.keys()
        if key not in known:
            raise KeyError(f"no value named {quote(key)}{suggestion(key, known)}")
        return self[known.index(key)]

    def __contains__(self, item: object) -> bool:
        return item in self.keys() if isinstance(item, str) else super().__contains__(item)

    def keys(self) -> tuple[str, ...]:
        """The names, in order. With this, `dict(values)` maps each name to its value."""
        return tuple(i if isinstance(i, str) else i.name or "" for i in self._items)

    def values(self) -> tuple[Value, ...]:
        """The values, in order."""
        return tuple(self)

    def items(self) -> tuple[tuple[str, Value], ...]:
        """Each name with its value, in order."""
        return tuple((value.name, value) for value in self)

    def __eq__(self, other: object) -> bool:
        return list(self) == list(other) if isinstance(other, Sequence) else NotImplemented

    def __repr__(self) -> str:
        more = f", and {len(self) - 6:,} more" if len(self) > 6 else ""
        return f"[{listing(map(repr, self[:6]))}{more}]"
