"""Steps through the fields of a buffer or a file without reading their contents."""

from onnxtyped._wire.payload import LARGE, Payload
from onnxtyped._wire.reader import read_head

_LONGEST_HEAD = 16
_UNBOUNDED = 1 << 62


class Window:
    """A small buffer that follows the reader through `content`."""

    def __init__(self, content: Payload) -> None:
        self.content = content
        self.start = 0
        self.data = b""
        self._size = LARGE
        if isinstance(content.source, bytes):
            self.data = content.read()

    def head(self, pos: int) -> tuple[int, int, int]:
        """`read_head` at an offset into the content, with no check of the length."""
        stop = self.start + len(self.data)
        if pos < self.start or (pos + _LONGEST_HEAD > stop and stop < self.content.length):
            # Read further ahead while fields are small, and little after jumping a weight.
            self._size = min(self._size * 2, 1 << 18) if pos < stop + 256 else 512
            self.start = pos
            self.data = self.content.part(pos, self._size).read()
        tag, n, at = read_head(self.data, pos - self.start, _UNBOUNDED)
        return tag, n, at + self.start

    def skip_small(self, pos: int, end: int) -> int:
        """Passes the small messages and strings at `pos`, as far as the buffer reaches.

        Their decoder will check them, and that the last one stops by `end`.
        """
        data, at = self.data, pos - self.start
        last = min(end - self.start, len(data) - 2)
        while 0 <= at < last and data[at] & 0x87 == 2:
            n = data[at + 1]
            if n < 128:
                at += n + 2
            elif data[at + 2] < LARGE >> 7:
                at += n + (data[at + 2] << 7) - 125
            else:
                break
        return at + self.start

    def read(self, start: int, stop: int) -> bytes:
        if self.start <= start and stop <= self.start + len(self.data):
            return self.data[start - self.start : stop - self.start]
        return self.content.part(start, stop - start).read()
