"""Messages to and from bytes."""

import contextlib
import io
import struct
import sys
from typing import Any, NamedTuple, Protocol, TypeVar, cast

from onnxtyped._support.collector import paused_collector
from onnxtyped._support.depth import TOO_DEEP
from onnxtyped._wire import damage, invalid
from onnxtyped._wire.bare import Message
from onnxtyped._wire.census import exceeds
from onnxtyped._wire.lazy import read_lazily
from onnxtyped._wire.limits import DEFAULT_LIMITS, Limits
from onnxtyped._wire.origin import Origin
from onnxtyped._wire.payload import Payload, write_chunks
from onnxtyped._wire.reader import Damaged, Reader, TooMany
from onnxtyped._wire.window import Window
from onnxtyped._wire.writer import Invalid, Writer
from onnxtyped.errors import EncodeError, LimitError

M = TypeVar("M", bound=Message)

MAX_SIZE = (1 << 31) - 1
"""The largest message that protobuf libraries read."""


@paused_collector()
def read_message(cls: type[M], content: Payload, reader: Reader) -> M:
    """Decodes `content`: a whole buffer, or a whole file, whose large payloads stay on disk."""
    origin, size = reader.origin, content.length
    # Compiled decoders have no recursion limit of their own, and would crash.
    depth, most = min(origin.limits.depth, sys.getrecursionlimit()), origin.limits.messages
    reader.census = lambda: size >= 2 * most and exceeds(cls._spec, content.read(), most, depth)
    try:
        try:
            if isinstance(content.source, bytes):
                message: M = cls._spec.read(reader, content.source, 0, size, depth, None)
                return message
            return read_lazily(cls, reader, Window(content), 0, size, depth, None)
        except (Damaged, IndexError, struct.error):
            pass  # leave the handler, so that the partial tree is freed
        raise damage.explain(cls.__name__, cls._spec, content, origin)
    except TooMany:
        raise LimitError(
            f"{origin.prefix}the data holds more than the limit of {most:,} messages; "
            "pass limits=Limits(messages=...) to allow more"
        ) from None
    except RecursionError:
        raise LimitError(origin.prefix + TOO_DEEP) from None


def decode(
    message_type: type[M], data: bytes | bytearray | memoryview, *, limits: Limits = DEFAULT_LIMITS
) -> M:
    """The message of that type in `data`, unknown fields included.

    Raises `DecodeError`, with the byte offset and the field's path, or `LimitError`.
    """
    if not (isinstance(message_type, type) and issubclass(message_type, Message)):
        raise TypeError("the first argument must be a class from onnxtyped.proto")
    return read_message(message_type, Payload.of(data), Reader(Origin(limits=limits)))


class Encoded(NamedTuple):
    chunks: list[bytes | Payload]
    size: int
    tensors: list[Any]
    """Every `TensorProto` met, each once."""


def to_chunks(
    message: Message, stand_ins: dict[int, object] | None = None, *, hollow: bool = False
) -> Encoded:
    """The encoded message in pieces, if `hollow` with every tensor empty. Raises `EncodeError` for
    a bad value."""
    if not isinstance(message, Message):
        raise TypeError(f"expected a message from onnxtyped.proto, found {type(message)}")
    writer = Writer(stand_ins or {}, hollow)
    try:
        try:
            size = message._spec.write(writer, message)
            return Encoded(writer.chunks, size, list(writer.tensors.values()))
        except Invalid as cause:
            raise invalid.explain(message, cause) from None
    except RecursionError:
        raise EncodeError(
            f"{type(message).__name__}: a message contains itself, or they are nested too deeply"
        ) from None


def join(chunks: list[bytes | Payload]) -> bytes:
    with contextlib.suppress(TypeError):  # unless there is a large payload among them
        return b"".join(cast("list[bytes]", chunks))
    buffer = io.BytesIO()
    write_chunks(chunks, buffer)
    return buffer.getvalue()


class View(Protocol):
    """A view of a message, such as a `Model` or a `Tensor`."""

    @property
    def proto(self) -> Message:
        """The message."""
        ...


def encode(message: Message | View) -> bytes:
    """The message in standard protobuf encoding, exactly as the `onnx` package writes it.

    Raises `EncodeError`, with the field's path, for a bad value or a result over 2 GiB.
    """
    plain: Any = getattr(message, "proto", message)
    chunks, size, _ = to_chunks(plain)
    if size > MAX_SIZE:
        raise EncodeError(
            f"{type(message).__name__}: {size:,} bytes is over protobuf's limit of 2 GiB; use "
            "save(model, path), which moves the weights to a side file as external data"
        )
    return join(chunks)
