"""Pickles a message as its standard encoding. Its tensors go apart, each with its file's origin,
so that a tensor that is pickled along with its model is still that model's."""

import sys
from collections.abc import Iterator
from typing import Any

from onnxtyped._wire.bare import Message
from onnxtyped._wire.codec import decode, join, to_chunks
from onnxtyped._wire.fields import Field
from onnxtyped._wire.limits import Limits
from onnxtyped._wire.origin import Origin
from onnxtyped._wire.structure import walk

_TENSORS = ("TensorProto", "SparseTensorProto")
_UNLIMITED = Limits(depth=sys.maxsize, messages=sys.maxsize)


def _tensor_slots(root: Message) -> Iterator[tuple[Message, Field]]:
    pending = [root]
    for message in pending:
        for field in message._spec.nested:
            if not (held := getattr(message, field.slot)):
                continue
            if field.target.__name__ in _TENSORS:
                yield message, field
            elif field.target.__name__ != "TypeProto":
                pending += held if field.repeated else [held]


def reduce(message: Message) -> tuple[object, ...]:
    is_tensor = hasattr(message, "_origin")
    chunks, _, tensors = to_chunks(message, hollow=not is_tensor)
    if is_tensor or not tensors:
        return restore, (type(message), join(chunks), [tensor._origin for tensor in tensors])
    held = [(field, getattr(holder, field.slot)) for holder, field in _tensor_slots(message)]
    parts = [list(value) if field.repeated else value for field, value in held]
    return assemble, (type(message), join(chunks), parts)


def assemble(cls: type[Message], data: bytes, parts: list[Any]) -> Message:
    """Stored pickles name this function, as `proto` has it."""
    message = restore(cls, data, [])
    for (holder, field), part in zip(_tensor_slots(message), parts, strict=True):
        setattr(holder, field.slot, list(part) if field.repeated else part)
    return message


def restore(cls: type[Message], data: bytes, origins: list[Origin]) -> Message:
    """Stored pickles name this function and `Origin`: neither may move."""
    message = decode(cls, data, limits=_UNLIMITED)
    tensors: Iterator[Any] = (part for part in walk(message) if hasattr(part, "_origin"))
    for origin, tensor in zip(origins, tensors, strict=False):
        tensor._origin = origin
    return message
