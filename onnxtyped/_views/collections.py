"""Live, read-only collections over a message's lists."""

from __future__ import annotations

from collections.abc import (
    Callable,
    Collection,
    ItemsView,
    Iterable,
    Iterator,
    Mapping,
    Sequence,
    ValuesView,
)
from itertools import repeat
from typing import TYPE_CHECKING, Any, Literal, TypeVar, overload

from onnxtyped._graph.mentions import Role
from onnxtyped._graph.scopes import node_at, node_count
from onnxtyped._support.text import counted, listing, quote, suggestion
from onnxtyped._views.node import Node
from onnxtyped._views.value import Values
from onnxtyped.proto import ValueInfoProto

if TYPE_CHECKING:
    from onnxtyped._views.graph import Function, Graph

_V = TypeVar("_V")


class Nodes(Sequence[Node]):
    __slots__ = ("_scope",)

    def __init__(self, scope: Graph | Function) -> None:
        self._scope = scope

    def __len__(self) -> int:
        return node_count(self._scope.proto)

    def __iter__(self) -> Iterator[Node]:
        # Edits give the graph a new list, so a loop that edits goes on over the old one.
        return map(Node, self._scope.proto.node, repeat(self._scope))

    @overload
    def __getitem__(self, index: int) -> Node: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Node]: ...
    def __getitem__(self, index: int | slice) -> Node | Sequence[Node]:
        if isinstance(index, slice):
            return [Node(node, self._scope) for node in self._scope.proto.node[index]]
        return Node(node_at(self._scope.proto, index), self._scope)

    def __repr__(self) -> str:
        return f"<{counted(len(self), 'node')}>"


class Ends(Values):
    """One side of a graph's signature, as it is at each access."""

    __slots__ = ("_side",)

    def __init__(self, graph: Graph | Function, side: Literal["input", "output"]) -> None:
        super().__init__((), graph)
        self._side = side

    def _listed(self) -> Sequence[ValueInfoProto | str]:
        return self._scope.proto.input if self._side == "input" else self._scope.proto.output

    def _find(self, name: str) -> ValueInfoProto | str | None:
        scope, role = self._scope._core(), Role.INPUT if self._side == "input" else Role.OUTPUT
        for mention in scope.resolve(name).mentions:
            if mention.role is role and mention.scope is scope:
                return mention.message or name
        return None

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self._scope, self._side)


class RequiredInputs(Ends):
    """The inputs that have no initializer."""

    __slots__ = ()

    def _listed(self) -> Sequence[ValueInfoProto | str]:
        return self._scope._core().remember(
            "required", lambda scope: [m.message for m in scope.lists["input"] if not m.slot.weight]
        )

    def _find(self, name: str) -> ValueInfoProto | str | None:
        return None if self._scope._core().resolve(name).weight else super()._find(name)


class NoSuchTensor(KeyError):
    """Looks for a near name only when shown, since `in` and `get` raise this too."""

    def __init__(self, name: str, known: Iterable[str] = ()) -> None:
        super().__init__(name)
        self._known = known

    def __reduce__(self) -> tuple[object, ...]:
        return KeyError, self.args

    def __str__(self) -> str:
        name = str(self.args[0])
        return f"no tensor named {quote(name)}{suggestion(name, self._known)}"


class ByName(Mapping[str, _V]):
    """`pairs` gives all the names and values, where that costs less than to `find` each."""

    __slots__ = ("_find", "_names", "_pairs", "_source")

    def __init__(
        self,
        owner: object,
        attribute: str,
        names: Callable[[], Collection[str]],
        find: Callable[[str], _V | None],
        pairs: Callable[[], Iterable[tuple[str, _V]]] | None = None,
    ) -> None:
        self._source = owner, attribute
        self._names = names
        self._find = find
        self._pairs = pairs

    def values(self) -> ValuesView[_V]:
        return _AllValues(self) if self._pairs else ValuesView(self)

    def items(self) -> ItemsView[str, _V]:
        return _AllItems(self) if self._pairs else ItemsView(self)

    def __getitem__(self, name: str) -> _V:
        found = self._find(name)
        if found is None:
            raise NoSuchTensor(name, self)
        return found

    def __iter__(self) -> Iterator[str]:
        return iter(self._names())

    def __len__(self) -> int:
        return len(self._names())

    def __reduce__(self) -> tuple[object, ...]:
        return getattr, self._source

    def __repr__(self) -> str:
        return f"<{counted(len(self), 'tensor')}: {listing(map(quote, self), 4)}>"


class _AllItems(ItemsView[str, _V]):
    _mapping: Any

    def __iter__(self) -> Iterator[tuple[str, _V]]:
        return iter(dict(self._mapping._pairs()).items())


class _AllValues(ValuesView[_V]):
    _mapping: Any

    def __iter__(self) -> Iterator[_V]:
        return iter(dict(self._mapping._pairs()).values())
