"""Compares whatever fields of two messages nothing else has, so that none can go unseen."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import zip_longest
from typing import Any, TypeAlias

from onnxtyped._graph.mentions import Place
from onnxtyped._graph.names import numbered
from onnxtyped._support.text import counted, shorten
from onnxtyped._wire.fields import Field
from onnxtyped._wire.message import Message
from onnxtyped._wire.scalars import shortest_float32
from onnxtyped._wire.structure import same_field
from onnxtyped.proto import StringStringEntryProto

NameJudge: TypeAlias = Callable[[Place, Place], str | None]
"""For two places that both name values: how those differ, or "" if they do not. Else None."""

_WIDTH = 80


def arrow(before: str, after: str) -> str:
    """`before -> after`, for two things that differ even if their brief forms do not."""
    return f"{before} -> {after}" if before != after else f"differs, though both read {before}"


def shown(value: object) -> str:
    if isinstance(value, bytes):
        value = value.decode("utf-8", "surrogateescape")
    if isinstance(value, str):
        return repr(shorten(value, _WIDTH))
    if isinstance(value, Message):
        return "set"
    return "unset" if value is None else str(value)


def change_text(before: object, after: object) -> str:
    """Long texts are cut so that their first difference shows."""
    if isinstance(before, bytes) and isinstance(after, bytes):
        before, after = (text.decode("utf-8", "surrogateescape") for text in (before, after))
    old, new = shown(before), shown(after)
    if old == new and isinstance(before, str) and isinstance(after, str):
        pairs = enumerate(zip_longest(before, after))
        start = max(next((at for at, (x, y) in pairs if x != y), 0) - _WIDTH // 4, 0)
        old, new = shown(f"…{before[start:]}"), shown(f"…{after[start:]}")
    return arrow(old, new)


def entries(pairs: Sequence[StringStringEntryProto]) -> dict[str, str]:
    return {key: pair.value or "" for key, pair in numbered(pairs, lambda pair: pair.key).items()}


def beside_entries(*sides: Sequence[StringStringEntryProto]) -> Iterator[str]:
    """How entries of one key differ other than in their values."""
    old, new = (numbered(pairs, lambda pair: pair.key) for pairs in sides)
    for key in (key for key in old if key in new):
        for text in other_fields(old[key], new[key], ["key", "value"]):
            yield f"metadata {shown(key)}: {text}"


def _no_names(old: Place, new: Place) -> None:
    return None


def other_fields(
    a: Message, b: Message, known: Collection[str] = (), judge: NameJudge = _no_names
) -> Iterator[str]:
    """How the fields other than those `known` differ, at any depth, the unknown ones too."""
    spec = a._spec
    for field, x, y in zip(spec.fields, spec.slots_of(a), spec.slots_of(b), strict=False):
        if x is None is y or field.name in known:
            continue
        if not (field.stored(a) is None is field.stored(b)):
            yield from _field(field, a, b, judge)
    if (a._unknown_fields or b"") != (b._unknown_fields or b""):
        yield "unknown fields differ"


def _field(field: Field, a: Message, b: Message, judge: NameJudge) -> Iterator[str]:
    if field.kind not in ("message", "string", "bytes") and same_field(field, a, b):
        return
    x, y = field.peek(a), field.peek(b)
    if not field.repeated:
        yield from _item(field, (a, b), None, x, y, judge)
    elif field.name == "metadata_props":  # a mapping, whose order says nothing
        old, new = entries(x or ()), entries(y or ())
        for key in old | new:
            if old.get(key) != new.get(key):
                yield f"metadata {shown(key)}: {change_text(old.get(key), new.get(key))}"
        yield from beside_entries(x or (), y or ())
    elif len(x or ()) != len(y or ()):
        yield f"{field.name}: {len(x or ()):,} -> {counted(len(y or ()), 'item')}"
    else:
        items = enumerate(zip(x or (), y or (), strict=True))
        found = [text for at, pair in items for text in _item(field, (a, b), at, *pair, judge)]
        yield from found[:3]
        if len(found) > 3:
            yield f"and {len(found) - 3:,} more in {field.name}"


def _item(
    field: Field, holders: tuple[Message, Message], at: int | None, x: Any, y: Any, judge: NameJudge
) -> Iterator[str]:
    label = field.name if at is None else f"{field.name}[{at}]"
    if isinstance(x, Message) and isinstance(y, Message):
        yield from (f"{label}.{text}" for text in other_fields(x, y, (), judge) if x is not y)
        return
    if field.kind in ("string", "bytes"):
        verdict = judge(Place(holders[0], field.name, at), Place(holders[1], field.name, at))
        if verdict is not None:
            yield from [f"{label}: {verdict}"] * bool(verdict)
            return
        if not (x or y or field.oneof):  # writers differ on whether they store an empty text
            return
    if field.kind == "float":
        x, y = (None if number is None else str(shortest_float32(number)) for number in (x, y))
        yield from [f"{label}: {x or 'unset'} -> {y or 'unset'}"] * (x != y)
    elif x != y:
        yield f"{label}: {change_text(x, y)}"
