"""Reads and writes declared types without handing out their messages, which copies share."""

from onnxtyped._graph.core import Slot
from onnxtyped._types.value_types import ValueType, read_type, write_type
from onnxtyped._wire.structure import walk
from onnxtyped.proto import TypeProto, ValueInfoProto


def has_type(info: ValueInfoProto) -> bool:
    return info._type is not None


def declared_type(info: ValueInfoProto | None) -> ValueType | None:
    message = None if info is None else info._type
    if message is None or not message._is_shared:
        return read_type(message)
    if message._meaning is None:  # a shared message cannot change
        message._meaning = read_type(message)
    declared: ValueType | None = message._meaning
    return declared


def first_declared(slot: Slot | None) -> ValueType | None:
    """What the first of the value's declarations that has a type says."""
    for mention in slot.declarations() if slot else ():
        if declared := declared_type(mention.message):
            return declared
    return None


def retyped(info: ValueInfoProto, declared: ValueType) -> TypeProto | None:
    """A new message for `declared`. The old one's denotations stay if its outline does."""
    new = write_type(declared)
    if new is not None and info._type is not None:
        olds, news = list(walk(info._type)), list(walk(new))
        is_alike = list(map(type, olds)) == list(map(type, news))
        for old, part in zip(olds, news, strict=True) if is_alike else [(info._type, new)]:
            part._unknown_fields = bytes(old._unknown_fields)
            if (denotation := getattr(old, "denotation", None)) is not None:
                part.denotation = denotation  # type: ignore[attr-defined]  # it is of old's class
    return new
