"""Pickles a message as its standard encoding, plus where its tensors' side files are."""

import sys

from onnxtyped._wire.codec import decode, join, to_chunks
from onnxtyped._wire.limits import Limits
from onnxtyped._wire.message import LocatedMessage, Message
from onnxtyped._wire.origin import Origin
from onnxtyped._wire.structure import walk


def reduce(message: Message) -> tuple[object, ...]:
    data = join(to_chunks(message).chunks)
    origins = [m._origin for m in walk(message) if isinstance(m, LocatedMessage)]
    return restore, (type(message), data, origins)


def restore(cls: type[Message], data: bytes, origins: list[Origin]) -> Message:
    """Stored pickles name this function and `Origin`: neither may move."""
    message = decode(cls, data, limits=Limits(depth=sys.maxsize, messages=sys.maxsize))
    tensors = (m for m in walk(message) if isinstance(m, LocatedMessage))
    for tensor, origin in zip(tensors, origins, strict=False):
        tensor._origin = origin
    return message
