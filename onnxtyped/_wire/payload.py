"""Large runs of bytes that stay where they are until someone needs them."""

from collections.abc import Iterable, Iterator
from typing import Final, Protocol

from onnxtyped._wire.source import FileSource

LARGE: Final = 4096
"""From this size on, bytes are referred to rather than copied."""
BLOCK: Final = 1 << 21


class Payload:
    """An immutable range of a buffer or a file."""

    __slots__ = ("length", "offset", "source")

    def __init__(self, source: bytes | FileSource, offset: int, length: int) -> None:
        self.source = source
        self.offset = offset
        self.length = length

    @staticmethod
    def of(data: "bytes | bytearray | memoryview | Payload") -> "Payload":
        if isinstance(data, Payload):
            return data
        size = memoryview(data).nbytes  # refuses a number, which `bytes` would take for a size
        return Payload(bytes(data), 0, size)

    def __len__(self) -> int:
        return self.length

    def part(self, start: int, length: int) -> "Payload":
        return Payload(self.source, self.offset + start, min(length, self.length - start))

    def read(self) -> bytes:
        if isinstance(self.source, bytes):
            return self.source[self.offset : self.offset + self.length]
        return self.source.read(self.offset, self.length)

    def view(self) -> memoryview:
        """The bytes, without a copy if they are in memory."""
        if isinstance(self.source, bytes):
            return memoryview(self.source)[self.offset : self.offset + self.length]
        return memoryview(self.read())

    def read_into(self, buffer: memoryview) -> None:
        if isinstance(self.source, bytes):
            buffer[:] = self.view()
        else:
            self.source.read_into(self.offset, buffer)

    def blocks(self) -> "Iterator[Payload]":
        return (self.part(start, BLOCK) for start in range(0, self.length, BLOCK))

    def same_bytes(self, other: "Payload") -> bool:
        pairs = zip(self.blocks(), other.blocks(), strict=True)
        return self.length == other.length and all(a.read() == b.read() for a, b in pairs)


class Sink(Protocol):
    def write(self, data: bytes | memoryview, /) -> object: ...


def write_chunks(chunks: Iterable[bytes | Payload], sink: Sink) -> None:
    """Writes `chunks` in order. What is still on disk passes through one reused buffer."""
    buffer = None
    for chunk in chunks:
        if isinstance(chunk, bytes):
            sink.write(chunk)
        elif isinstance(chunk.source, bytes):
            sink.write(chunk.view())
        else:
            buffer = buffer or memoryview(bytearray(BLOCK))
            for block in chunk.blocks():
                block.read_into(buffer[: block.length])
                sink.write(buffer[: block.length])
