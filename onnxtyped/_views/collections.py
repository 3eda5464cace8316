"""Live, read-only collections over a message's lists."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import repeat
from typing import TYPE_CHECKING, TypeVar, overload

from onnxtyped._support.text import counted, listing, quote, suggestion
from onnxtyped._views.node import Node

if TYPE_CHECKING:
    from onnxtyped._views.graph import Function, Graph

_V = TypeVar("_V")


class Nodes(Sequence[Node]):
    __slots__ = ("_scope",)

    def __init__(self, scope: Graph | Function) -> None:
        self._scope = scope

    def __len__(self) -> int:
        return len(self._scope.proto.node)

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
        return Node(self._scope.proto.node[index], self._scope)

    def __repr__(self) -> str:
        return f"<{counted(len(self), 'node')}>"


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
    """`names` lists the keys afresh; `find` and `count` may answer from an index."""

    __slots__ = ("_count", "_find", "_names")

    def __init__(
        self,
        names: Callable[[], Iterable[str]],
        find: Callable[[str], _V | None],
        count: Callable[[], int],
    ) -> None:
        self._names = names
        self._find = find
        self._count = count

    def __getitem__(self, name: str) -> _V:
        found = self._find(name)
        if found is None:
            raise NoSuchTensor(name, self)
        return found

    def __iter__(self) -> Iterator[str]:
        return iter(self._names())

    def __len__(self) -> int:
        return self._count()

    def __repr__(self) -> str:
        return f"<{counted(len(self), 'tensor')}: {listing(map(quote, self), 4)}>"
