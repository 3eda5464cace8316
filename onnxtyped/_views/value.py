"""The view of a value."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, overload

from onnxtyped._graph.constants import can_be_fed, fixed_tensor, held_by
from onnxtyped._graph.core import Entry, Slot, is_listed
from onnxtyped._graph.declarations import declared_type, has_type
from onnxtyped._support.lazy import above
from onnxtyped._support.text import listing, quote, suggestion
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._types.elements import as_data_type
from onnxtyped._types.value_types import Dim, SparseTensorType, TensorType, ValueType
from onnxtyped._views.node import Node
from onnxtyped.errors import LimitError
from onnxtyped.proto import DataType, SparseTensorProto, TensorProto, ValueInfoProto

if TYPE_CHECKING:
    from onnxtyped._views.graph import Function, Graph


def _stored_type(held: TensorProto | SparseTensorProto | None) -> ValueType | None:
    if isinstance(held, SparseTensorProto):
        return SparseTensorType(SparseTensor(held).dtype, tuple(held.dims))
    return _tensor_type(held._data_type, *held._dims) if held else None


@lru_cache(1 << 10, typed=True)
def _tensor_type(number: int | None, *dims: int) -> TensorType:
    return TensorType(as_data_type(number), dims)


class Value:
    """An input, a weight, or a node's output. Get one from a node or a graph.

    It stays the same value through every edit, a rename included.
    """

    __slots__ = ("_bound", "_info", "_scope")

    def __init__(self, name: str, graph: Graph | Function) -> None:
        self._scope = graph
        self._bound = graph._bind(name)
        self._info: ValueInfoProto | None = None
        """The input or output that it was taken from, which a hand edit may rename."""

    def _identity(self) -> Slot:
        slot = self._bound
        while slot.merged_into is not None:
            slot = slot.merged_into
        if self._info and (name := self._info.name or "") != slot.name and is_listed(self._info):
            slot = self._bound = self._scope._bind(name)
        return slot

    def _slot(self) -> Slot:
        """The value in the core, with hand edits taken in."""
        slot, view = self._bound, self._scope
        scope = slot.scope
        if (  # the common case, in which there is nothing to take in
            scope.tree.is_current
            and scope is view.proto._index
            and scope.model() is view._model
            and not (scope.parent or view._parent or slot.merged_into or self._info)
        ):
            return slot
        scope, slot = view._core(), self._identity()
        if slot.scope.parent is not None and not slot.is_defined:
            return scope.find(slot.name) or slot  # its definition may have moved by hand
        return slot

    @property
    def name(self) -> str:
        """The name by which nodes read the value."""
        return self._identity().name

    @property
    def graph(self) -> Graph | Function:
        """The graph that defines the value. It may enclose the one that reads it."""
        slot = self._slot()
        return self._scope._at(slot.scope) if slot.is_defined else self._scope

    @property
    def proto(self) -> ValueInfoProto | None:
        """The message that declares the value's type, if there is one."""
        if self._info and has_type(self._info) and is_listed(self._info):
            return self._info
        slot = self._slot()
        for mention in slot.declarations() if slot.mentions else ():
            is_near = mention.scope is slot.scope or mention.scope is self._scope._core()
            if is_near and has_type(mention.message):
                info: ValueInfoProto = mention.message
                return info
        return self._info

    @property
    def declared(self) -> ValueType | None:
        """The type that the file declares, or a constant's own. None if the file does not say."""
        return declared_type(self.proto) or _stored_type(held_by(self._slot()))

    @property
    def type(self) -> ValueType | None:
        """What inference knows of the type and shape, as the model is now. None if that is nothing.

        An input of the model has its declared type. The first look at a computed value infers the
        whole model, and changes nothing in it. A size that depends on data is None, unless the
        file gives it a name of its own.
        """
        slot, declared, model = self._slot(), self.declared, self._scope._model
        if model is None or not slot.is_defined:
            return declared
        if can_be_fed(slot):
            if slot.scope.model() and not slot.producer:
                return declared_type(slot.declarations()[0].message) or declared
        elif held := held_by(slot):
            return declared if isinstance(held, SparseTensorProto) else _stored_type(held)
        try:
            inferred: ValueType | None = above.inferred_type(model, slot, declared)
        except LimitError:  # some other graph is nested too deeply
            return declared
        return inferred

    @property
    def shape(self) -> tuple[Dim, ...] | None:
        """The shape in `type`. None if that is not a tensor's, or has no rank."""
        known = self.type
        return known.shape if isinstance(known, (TensorType, SparseTensorType)) else None

    @property
    def dtype(self) -> DataType | None:
        """The element type in `type`. None if that is not a tensor's."""
        known = self.type
        return known.dtype if isinstance(known, (TensorType, SparseTensorType)) else None

    @property
    def producer(self) -> Node | None:
        """The node that writes the value. None for an input or an initializer."""
        entry = self._slot().producer
        return Node(entry.message, self._scope._at(entry.scope)) if entry else None

    @property
    def consumers(self) -> tuple[Node, ...]:
        """The nodes that read the value, each once and in order, nested ones included."""
        view = self._scope._at
        return tuple([Node(entry.message, view(entry.scope)) for entry in self._slot().readers()])

    def ancestors(self) -> tuple[Node, ...]:
        """The nodes that the value is computed from, in order, nested ones included."""
        from onnxtyped._graph.lineage import upstream

        return self._in_order(upstream(self._slot()))

    def descendants(self) -> tuple[Node, ...]:
        """The nodes that depend on the value, in order, nested ones included."""
        from onnxtyped._graph.lineage import downstream

        return self._in_order(downstream(self._slot()))

    def _in_order(self, entries: set[Entry]) -> tuple[Node, ...]:
        view = self._scope._at
        return tuple([Node(e.message, view(e.scope)) for e in sorted(entries, key=Entry.position)])

    def constant(self) -> Tensor | None:
        """What the value always holds: an initializer or a Constant node's tensor, also behind
        Identity nodes. A sparse one is expanded.

        None if it is computed, or can be fed or trained. `Model.weights` has such a default.
        """
        held = fixed_tensor(self._slot())
        if isinstance(held, SparseTensorProto):
            return Tensor.from_numpy(SparseTensor(held).numpy(), self.name)
        return Tensor(held) if held else None

    def __eq__(self, other: object) -> bool:
        return self._identity() is other._identity() if isinstance(other, Value) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity())

    def __copy__(self) -> Value:
        return self

    def __getstate__(self) -> tuple[None, dict[str, object]]:
        return None, {"_name": self.name, "_scope": self._scope, "_info": None}

    def __setstate__(self, state: tuple[None, dict[str, Any]]) -> None:
        name, self._scope, self._info = (state[1][key] for key in ("_name", "_scope", "_info"))
        self._bound = self._scope._bind(name or (self._info and self._info.name) or "")
        self._info = None  # a copy, which is in no list

    def __repr__(self) -> str:
        return f"Value({quote(self.name)}, {self.type or 'type unknown'})"


class Values(Sequence[Value]):
    """A graph's inputs or outputs in order. Index it by position or by name."""

    __slots__ = ("_items", "_scope")

    def __init__(self, items: Sequence[ValueInfoProto | str], graph: Graph | Function) -> None:
        self._items = items
        self._scope = graph

    def _listed(self) -> Sequence[ValueInfoProto | str]:
        return self._items

    def _find(self, name: str) -> ValueInfoProto | str | None:
        known = self.keys()
        return self._listed()[known.index(name)] if name in known else None

    def _view(self, item: ValueInfoProto | str) -> Value:
        if isinstance(item, str):
            return Value(item, self._scope)
        value = Value(item.name or "", self._scope)
        value._info = item
        return value

    def __len__(self) -> int:
        return len(self._listed())

    def __iter__(self) -> Iterator[Value]:
        return map(self._view, self._listed())

    @overload
    def __getitem__(self, key: int | str) -> Value: ...
    @overload
    def __getitem__(self, key: slice) -> Values: ...
    def __getitem__(self, key: int | str | slice) -> Value | Values:
        if isinstance(key, slice):
            return Values(self._listed()[key], self._scope)
        item = self._find(key) if isinstance(key, str) else self._listed()[key]
        if item is None:
            raise KeyError(f"no value named {quote(str(key))}{suggestion(str(key), self.keys())}")
        return self._view(item)

    def __contains__(self, item: object) -> bool:
        name = item.name if isinstance(item, Value) else item
        found = self._find(name) if isinstance(name, str) else None
        return found is not None and (item is name or self._view(found) == item)

    def keys(self) -> tuple[str, ...]:
        """The names, in order. With this, `dict(values)` maps each name to its value."""
        return tuple(i if isinstance(i, str) else i.name or "" for i in self._listed())

    def values(self) -> tuple[Value, ...]:
        """The values, in order."""
        return tuple(self)

    def items(self) -> tuple[tuple[str, Value], ...]:
        """Each name with its value, in order."""
        return tuple((value.name, value) for value in self)

    def __eq__(self, other: object) -> bool:
        return list(self) == list(other) if isinstance(other, Sequence) else NotImplemented

    def __reduce__(self) -> tuple[object, ...]:
        return Values, (self.keys(), self._scope)

    def __repr__(self) -> str:
        more = f", and {len(self) - 6:,} more" if len(self) > 6 else ""
        return f"[{listing(map(repr, self[:6]))}{more}]"
