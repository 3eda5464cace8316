"""Which node, value and nested graph of one model is which of the other."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.names import numbered

_T = TypeVar("_T")


class Pairs(dict[_T, _T], Generic[_T]):
    """From old to new, one to one."""

    def __init__(self) -> None:
        self.taken: set[_T] = set()

    def are_free(self, old: _T, new: _T) -> bool:
        return old not in self and new not in self.taken

    def add(self, old: _T, new: _T) -> bool:
        """Pairs the two if both are free, and says whether they were."""
        if is_free := self.are_free(old, new):
            self[old] = new
            self.taken.add(new)
        return is_free


def _by_key(
    items: Iterable[tuple[Hashable, _T]],
) -> tuple[dict[Hashable, _T], dict[Hashable, list[_T]]]:
    """The first item of each key, and the further ones."""
    first: dict[Hashable, _T] = {}
    further: dict[Hashable, list[_T]] = {}
    for key, item in items:
        if key in first:
            further.setdefault(key, []).append(item)
        elif key is not None:
            first[key] = item
    return first, further


def grouped(
    old: Iterable[tuple[Hashable, _T]], new: Iterable[tuple[Hashable, _T]], *, unique: bool
) -> Iterator[tuple[_T, _T]]:
    """The items with equal keys, in order. With `unique`, a key must occur once on each side. A key
    of None matches nothing."""
    olds, more_olds = _by_key(old)
    news, more_news = _by_key(new if olds else ())
    for key, first in olds.items():
        if key in news and not (unique and (key in more_olds or key in more_news)):
            yield first, news[key]
            if more_olds and key in more_olds:
                yield from zip(more_olds[key], more_news.get(key, ()), strict=False)


def nested(entry: Entry) -> dict[str, Scope]:
    """The node's graphs, by labels such as `body`."""
    found = numbered(entry.graphs(), lambda pair: pair[0])
    return {label: scope for label, (_, scope) in found.items()}


def ports(scope: Scope, role: Role) -> list[Slot]:
    """The outputs, or the inputs that have a position: a main graph's defaults have none."""
    slots = scope.listed(role)
    if role is Role.INPUT and scope.parent is None:
        return [slot for slot in slots if slot.weight is None]
    return slots


@dataclass
class Pairing:
    scopes: Pairs[Scope] = field(default_factory=Pairs)
    nodes: Pairs[Entry] = field(default_factory=Pairs)
    values: Pairs[Slot] = field(default_factory=Pairs)
    by_name: set[tuple[Scope, Role]] = field(default_factory=set)
    """The inputs and outputs whose names come before what they are connected to."""

    def is_same(self, old: Slot | None, new: Slot | None) -> bool:
        return old is new if old is None or new is None else self.values.get(old) is new

    def are_same(self, old: Sequence[Slot | None], new: Sequence[Slot | None]) -> bool:
        return len(old) == len(new) and all(map(self.is_same, old, new))

    def positions(self, old: Scope, role: Role) -> dict[int, int]:
        """Which of the scope's `ports` is which of its counterpart's, in the old order."""
        first, second = ports(old, role), ports(self.scopes[old], role)
        by_value = [self.values.get(slot) for slot in first], second
        by_name = [slot.name for slot in first], [slot.name for slot in second]
        by_position = range(len(first)), range(len(second))
        keys: list[tuple[Sequence[Hashable], Sequence[Hashable]]] = [by_value]
        if role is Role.OUTPUT:  # one that stays may come from another value
            keys = [by_name] * ((old, role) in self.by_name) + [by_value, by_name, by_position]
        found = Pairs[int]()
        for before, after in keys:
            olds = [(key, i) for i, key in enumerate(before) if i not in found]
            news = [(key, j) for j, key in enumerate(after) if j not in found.taken]
            for i, j in grouped(olds, news, unique=False):
                found.add(i, j)
        return dict(sorted(found.items()))
