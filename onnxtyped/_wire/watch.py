"""Tells the graph core about hand edits, so that it never has to look for them.

A watched field reports an assignment to the message's `_watcher`. Its list is swapped, when first
handed out, for one that reports changes. A plain list that someone else holds too cannot be
swapped without cutting them off: it is *lent*, and the core compares it with a copy.

Only CPython's reference count says whether a list is held. Without it, every list of a model that
was built by hand would be lent for good, and each look-up would take a pass over the model.
"""

import operator
from collections.abc import Callable
from sys import getrefcount
from types import NoneType
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from onnxtyped._wire.message import Message

UNSHARED = 2
"""`getrefcount(message.slot)` when only the slot holds the list: the slot, and the argument."""
_MOST_NUMBERS = 1 << 19
"""No type depends on the elements of a larger tensor, so they are not compared."""
BUFFERS = (bytearray, memoryview)
"""What can stand in for `bytes`, and change."""


class Watcher(Protocol):
    @property
    def is_listening(self) -> bool: ...

    def touch(self, field: str) -> None:
        """The field of that name may have changed. With no name, anything may have."""


class Several:
    """The watchers of something that stands in several places."""

    __slots__ = ("watchers",)

    def __init__(self, first: Watcher) -> None:
        self.watchers = {first: None}

    @property
    def is_listening(self) -> bool:
        return any(watcher.is_listening for watcher in self.watchers)

    def touch(self, field: str) -> None:
        for watcher in list(self.watchers):
            watcher.touch(field)


def _joined(former: Watcher | None, new: Watcher) -> Watcher:
    if former is None or former is new or not former.is_listening:
        return new
    both = former if isinstance(former, Several) else Several(former)
    both.watchers.update(new.watchers if isinstance(new, Several) else {new: None})
    if not len(both.watchers) & (len(both.watchers) - 1):  # whenever it has doubled
        both.watchers = {w: None for w in both.watchers if w is new or w.is_listening}
    return both


class WatchedList(list[Any]):
    __slots__ = ("field", "watcher")

    field: str
    watcher: Watcher | None

    def listen(self, field: str, watcher: Watcher) -> None:
        former = getattr(self, "watcher", None)  # `dataclasses.asdict` makes bare ones
        self.field = "" if former and self.field != field else field
        self.watcher = _joined(former, watcher)

    def __reduce__(self) -> tuple[object, ...]:
        return list, (list(self),)


def _reporting(method: Callable[..., object]) -> Callable[..., object]:
    def change(items: WatchedList, /, *arguments: object, **options: object) -> object:
        if (watcher := getattr(items, "watcher", None)) is None:
            return method(items, *arguments, **options)
        try:
            result = method(items, *arguments, **options)
            watcher.touch(items.field)
        except BaseException:
            watcher.touch("")
            raise
        return result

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


class Loans:
    """The lists and buffers that are lent, by `id`."""

    def __init__(self) -> None:
        self.lists: dict[int, list[Any]] = {}
        """Those of names and messages, on which a look-up depends."""
        self.all: dict[int, Any] = {}
        self._copies: dict[int, list[Any]] = {}
        self._states: dict[int, WatchedList] = {}
        """What each held when last compared, and who is to hear of a change."""
        self._glances = 0

    def add(self, lent: Any, field: str, watcher: Watcher, *, is_data: bool) -> None:
        if is_data and len(lent) > _MOST_NUMBERS:
            return
        key = id(lent)
        if key not in self.all:
            self._states[key] = WatchedList(_contents(lent))
        self._states[key].listen(field, watcher)
        self.all[key] = lent
        if not is_data:
            self._copies[key], self.lists[key] = self._states[key], lent

    def glance(self) -> bool:
        """Like `compare`, but quick, as it mostly leaves out numbers and asks only for equality."""
        self._glances += 1
        return (not self._glances % 64 or self.lists != self._copies) and self.compare()

    def compare(self) -> bool:
        """Reports what has changed, and forgets what is no longer held. Returns whether any has."""
        has_changed = False
        for key in list(self.all):
            now, state = _contents(self.all[key]), self._states[key]
            if type(self.all[key]) is list:
                is_same = len(now) == len(state) and all(map(operator.is_, now, state))
            else:
                is_same = now == state
            if not is_same:
                state[:], has_changed = now, True
            # A memoryview can change through what it shows, for as long as a message has it.
            ours = 1 + (key in self.lists) - (type(self.all[key]) is memoryview)
            del now
            if getrefcount(self.all[key]) <= UNSHARED + ours:
                for table in (self.lists, self._copies, self.all, self._states):
                    table.pop(key, None)
        return has_changed


def _contents(lent: Any) -> list[Any]:
    return lent if isinstance(lent, list) else [bytes(lent)]


def watch(message: "Message", watcher: Watcher, loans: Loans) -> None:
    """Makes `watcher` hear of changes to `message` too."""
    former = message._watcher
    message._watcher = watcher if former is None else _joined(former, watcher)
    for slot, is_data in message._spec.changeable:
        if (kind := type(getattr(message, slot))) is NoneType or (
            getrefcount(getattr(message, slot)) <= UNSHARED and kind is not memoryview
        ):
            continue  # it gets its watcher when it is handed out
        if kind is WatchedList:
            getattr(message, slot).listen(slot[1:], watcher)
        elif issubclass(kind, (list, *BUFFERS)):
            loans.add(getattr(message, slot), slot[1:], watcher, is_data=is_data)


def watch_all(root: "Message", watcher: Watcher, loans: Loans) -> None:
    """Likewise for its parts, but not for graphs, which the core files, nor for shared types."""
    pending = [root]
    for message in pending:
        if hasattr(message, "_watcher") and not getattr(message, "_is_shared", False):
            watch(message, watcher, loans)
            for slot in message._spec.parts:
                if held := getattr(message, slot):
                    pending += held if isinstance(held, (list, tuple)) else [held]
                held = None  # or a part would count as holding it
