"""Pickles a message as its standard encoding, plus where its tensors' side files are."""

import sys
from typing import Any

from onnxtyped._wire.bare import Message
from onnxtyped._wire.codec import decode, join, to_chunks
from onnxtyped._wire.limits import Limits
from onnxtyped._wire.origin import Origin
from onnxtyped._wire.structure import walk


def _located(message: Message) -> list[Any]:
    return [part for part in walk(message) if hasattr(part, "_origin")]


def reduce(message: Message) -> tuple[object, ...]:
    data = join(to_chunks(message).chunks)
    origins = [tensor._origin for tensor in _located(message)]
    return restore, (type(message), data, origins)


def restore(cls: type[Message], data: bytes, origins: list[Origin]) -> Message:
    """Stored pickles name this function and `Origin`: neither may move."""
    message = decode(cls, data, limits=Limits(depth=sys.maxsize, messages=sys.maxsize))
    for tensor, origin in zip(_located(message), origins, strict=False):
        tensor._origin = origin
    return message
