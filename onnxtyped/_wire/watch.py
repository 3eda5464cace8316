"""Tells the graph core about hand edits, so that it never has to look for them.

A watched field reports an assignment to the message's `_watcher`. Its list is swapped, when first
handed out, for one that reports changes. A plain list that someone else holds too cannot be
swapped without cutting them off: it is *lent*, and the core compares it before each edit.
"""

from collections.abc import Callable
from sys import getrefcount
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from onnxtyped._wire.message import Message

UNSHARED = 2
"""`getrefcount(message.slot)` when only the slot holds the list: the slot, and the argument."""


class Watcher(Protocol):
    def touch(self, field: str) -> None:
        """The field of that name may have changed."""


class WatchedList(list[Any]):
    __slots__ = ("field", "watcher")

    field: str
    watcher: Watcher | None

    def __reduce__(self) -> tuple[object, ...]:
        return list, (list(self),)


def _reporting(method: Callable[..., object]) -> Callable[..., object]:
    def change(items: WatchedList, /, *arguments: object, **options: object) -> object:
        try:
            return method(items, *arguments, **options)
        finally:
            if watcher := getattr(items, "watcher", None):  # `dataclasses.asdict` makes bare ones
                watcher.touch(items.field)

    return change


for _name in (
    *("append", "clear", "extend", "insert", "pop", "remove", "reverse", "sort"),
    *("__delitem__", "__iadd__", "__imul__", "__setitem__"),
):
    setattr(WatchedList, _name, _reporting(getattr(list, _name)))


def hand_out(message: "Message", slot: str) -> object:
    """The plain list in `slot`, as a watched one unless it is lent."""
    if getrefcount(getattr(message, slot)) > UNSHARED:
        return getattr(message, slot)
    items = WatchedList(getattr(message, slot))
    items.field, items.watcher = slot[1:], message._watcher
    setattr(message, slot, items)
    return items


def watch(message: "Message", watcher: Watcher) -> list[str]:
    """Makes `watcher` hear of changes to `message`. Returns the slots whose lists are lent."""
    former, lent = message._watcher, []
    message._watcher = watcher
    for slot in message._spec.watched_lists:
        is_shared = getrefcount(getattr(message, slot)) > UNSHARED
        items = getattr(message, slot)
        if type(items) is WatchedList and (not is_shared or items.watcher in (None, former)):
            items.field, items.watcher = slot[1:], watcher
        elif is_shared and isinstance(items, list):
            lent.append(slot)
        del items  # two slots may hold one list
    return lent
