"""Looks over many messages at once, a field at a time, so that the loops run in C."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from operator import attrgetter
from types import NoneType
from typing import Any

from onnxtyped._wire.fields import Field
from onnxtyped._wire.message import Message
from onnxtyped._wire.payload import Payload
from onnxtyped._wire.scalars import FLOAT_WIDTHS, INT_RANGES
from onnxtyped._wire.undecoded import Undecoded
from onnxtyped._wire.watch import WatchedList

_DEEPEST = 100
"""Protobuf's limit. It also ends the search in a message that contains itself."""
_LARGEST_FLOAT = 1e38


def peeker(cls: type[Message], *names: str) -> Callable[[Any], Any]:
    """Like `attrgetter`, but gives the fields as stored: nothing is decoded, made or handed out."""
    slots = {field.name: field.slot for field in cls._spec.fields}
    return attrgetter(*(slots[name] for name in names))


def _items(field: Field, stored: Sequence[Any]) -> Sequence[Any] | None:
    """All that a column of the field holds. None if something else is in place of a list."""
    kinds = set(map(type, stored))
    if not field.repeated:
        if kinds == {NoneType}:
            return []
        return [item for item in stored if item is not None] if NoneType in kinds else stored
    if not kinds <= {list, WatchedList, *((NoneType, Undecoded) if field.deferred else ())}:
        return None
    if Undecoded in kinds:
        stored = [items for items in stored if type(items) is not Undecoded]
    return list(chain.from_iterable(filter(None, stored)))


def _is_utf8(text: str) -> bool:
    try:
        return text.isascii() or bool(text.encode())
    except UnicodeEncodeError:
        return False


def _fits(field: Field, items: Sequence[Any]) -> bool:
    kinds = set(map(type, items))
    if field.kind == "message":
        return kinds == {field.target}
    if field.kind == "string":
        return kinds == {str} and _is_utf8("".join(items))
    if field.kind == "bytes":
        return kinds <= {bytes, Payload}
    if field.kind in FLOAT_WIDTHS:
        return kinds == {float} and not any(map(_LARGEST_FLOAT.__lt__, map(abs, items)))
    if not kinds <= {int, field.target}:
        return False
    if field.kind == "enum":
        return all(abs(number) < 1 << 31 and field.target(number).name for number in set(items))
    limits = INT_RANGES[field.kind]
    return int(min(items)) in limits and int(max(items)) in limits


def _overlap(columns: list[Sequence[Any]]) -> bool:
    """Whether a message has more than one of these fields."""
    outlines = set(zip(*(map(type, column) for column in columns), strict=True))
    return any(len(outline) - outline.count(NoneType) > 1 for outline in outlines)


def _columns(cls: type[Message], messages: list[Any]) -> Iterable[Sequence[Any]]:
    """Each field's values. Reading a message at a time is kinder to the cache."""
    distinct = dict(zip(map(id, messages), messages, strict=True)).values()
    slots = [field.slot for field in cls._spec.fields]
    rows = map(attrgetter(*slots), distinct)
    return zip(*rows, strict=True) if len(slots) > 1 else [list(rows)]


def is_plain(root: Message) -> bool:
    """True only if `root` encodes and all its text is UTF-8. False says that it may not.

    It takes a fraction of the time of encoding.
    """
    level: dict[type[Message], list[Any]] = {type(root): [root]}
    for _ in range(_DEEPEST):
        below: dict[type[Message], list[Any]] = defaultdict(list)
        for cls, messages in level.items():
            oneofs: dict[str, list[Sequence[Any]]] = defaultdict(list)
            for field, column in zip(cls._spec.fields, _columns(cls, messages), strict=True):
                items = _items(field, column)
                if items is None or (items and not _fits(field, items)):
                    return False
                if items and field.kind == "message":
                    below[field.target] += items
                if items and field.oneof:
                    oneofs[field.oneof].append(column)
            if any(len(columns) > 1 and _overlap(columns) for columns in oneofs.values()):
                return False
        if not below:
            return True
        level = below
    return False
