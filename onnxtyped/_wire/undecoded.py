"""Lists that stay in their wire form. Checking one needs neither a Python loop nor numpy."""

import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from onnxtyped._wire.payload import Payload
from onnxtyped._wire.scalars import FLOAT_WIDTHS, unpack_floats, unpack_varints

_STEP = 3 << 15  # with more, malloc takes fresh pages from the system for each piece's arrays
_CONTINUING = bytes(range(128, 256))
# Each byte's role in a varint: c continues it; 0, 1, 7 (up to 7) and x end it.
_ROLES = b"01" + b"7" * 6 + b"x" * 120 + b"c" * 128
# The bytes that end a negative int32: its fifth (n or f), four of 0xff (f), then 1.
_SIGN_ROLES = b".1" + b"." * 246 + b"n" * 7 + b"f"


def _has_overlong(piece: bytes) -> bool:
    if len(piece) > 1 << 13 and "numpy" in sys.modules:  # ten times as fast, if it costs no import
        from onnxtyped._wire.bulk import has_overlong_varint

        return has_overlong_varint(piece)
    return b"c" * 10 in piece.translate(_ROLES)


class _Texts(dict[bytes, bytes]):
    """Splitting strings at their tag is right if each piece then starts with its own length."""

    def __missing__(self, piece: bytes) -> bytes:
        if not piece or piece[0] != len(piece) - 1:
            raise KeyError
        return self.setdefault(piece, piece[1:])


class Undecoded:
    """The items of a repeated field: packed if `tag` is 0, otherwise each after that byte."""

    __slots__ = ("data", "kind", "tag")

    def __init__(self, kind: str, data: Payload, tag: int = 0) -> None:
        self.kind = kind
        self.data = data
        self.tag = tag

    def pieces(self) -> Iterator[bytes]:
        """The varints, some at a time."""
        start = 0
        while start < self.data.length:
            piece = self.data.part(start, _STEP).read()
            if start + len(piece) < self.data.length:
                piece = piece.rstrip(_CONTINUING) or piece
            start += len(piece)
            yield piece

    def is_whole(self) -> bool:
        """Whether a packed list consists of complete items."""
        if self.kind in FLOAT_WIDTHS:
            return self.data.length % FLOAT_WIDTHS[self.kind] == 0
        return all(p.isascii() or (p[-1] < 128 and not _has_overlong(p)) for p in self.pieces())

    def is_standard(self) -> bool:
        """Whether every item is written the way that protobuf would write it."""
        if self.kind in FLOAT_WIDTHS or self.kind == "bytes":
            return True
        return all(piece.isascii() or self._is_minimal(piece) for piece in self.pieces())

    def _is_minimal(self, piece: bytes) -> bool:
        roles = piece.translate(_ROLES)
        if b"c0" in roles or b"c" * 9 + b"7" in roles or b"c" * 9 + b"x" in roles:
            return False
        if self.kind != "int32" or b"cccc" not in roles:
            return True
        # Past 31 bits, only ten bytes of a sign-extended negative number are standard.
        signs = piece.translate(_SIGN_ROLES)
        negative = signs.count(b"nffff1") + signs.count(b"fffff1")
        return b"ccccx" not in roles and (
            roles.count(b"c" * 5) == roles.count(b"c" * 9 + b"1") == negative
        )

    def __bool__(self) -> bool:
        return self.data.length > 0  # without counting the items

    def __len__(self) -> int:
        if self.kind in FLOAT_WIDTHS:
            return self.data.length // (FLOAT_WIDTHS[self.kind] + bool(self.tag))
        if self.kind == "bytes":
            return len(self.strings())
        count = sum(len(piece.translate(None, _CONTINUING)) for piece in self.pieces())
        return count // 2 if self.tag else count

    def fixed(self) -> Payload:
        """The floats as consecutive little-endian bytes."""
        if not self.tag:
            return self.data
        data = bytearray(self.data.view())
        del data[:: FLOAT_WIDTHS[self.kind] + 1]
        return Payload.of(bytes(data))

    def floats(self) -> list[float]:
        return unpack_floats(self.fixed().read(), self.kind)

    def ints(self) -> list[int]:
        # Importing numpy takes as long as decoding a megabyte without it.
        if self.data.length > (1 << 10 if "numpy" in sys.modules else 1 << 20):
            from onnxtyped._wire.bulk import decode_varints

            return decode_varints(self)
        values = unpack_varints(self.data.read(), self.kind)
        return values[1::2] if self.tag else values

    def strings(self) -> list[bytes]:
        data, tag, pos = self.data.read(), bytes([self.tag]), 0
        values: list[bytes] = []
        text_of = _Texts().__getitem__
        with suppress(KeyError):  # a string has the tag in it
            while pos < len(data):  # in steps, since the pieces take far more room than the list
                stop = found if (found := data.find(tag, pos + (1 << 13))) > 0 else len(data)
                values += list(map(text_of, data[pos + 1 : stop].split(tag)))
                pos = stop
        while pos < len(data):
            start = pos + 2
            pos = start + data[pos + 1]
            values.append(data[start:pos])
        return values

    def values(self) -> list[float] | list[int] | list[bytes]:
        if self.kind in FLOAT_WIDTHS:
            return self.floats()
        return self.strings() if self.kind == "bytes" else self.ints()


@cache
def _run_pattern(kind: str, tag: int) -> re.Pattern[bytes]:
    greed = "+" if sys.version_info >= (3, 11, 5) else ""  # faster, but faulty before then
    if kind == "bytes":
        item = "|".join(f"\\x{length:02x}.{{{length}}}" for length in range(128))
    else:
        item = rf"[\x80-\xff]{{0,9}}{greed}[\x00-\x7f]"
    return re.compile(f"(?:\\x{tag:02x}(?:{item}))*{greed}".encode(), re.DOTALL)


def _regular_run(data: bytes, pos: int, stop: int, kind: str, tag: int) -> int:
    """The length of the items at `pos` that are as long as the first, found by striding."""
    if kind in FLOAT_WIDTHS:
        stride = FLOAT_WIDTHS[kind] + 1
    elif kind == "bytes":
        return 0
    else:
        stride = 2
    tags = data[pos : stop - stride + 1 : stride]
    is_uniform = tags == bytes([tag]) * len(tags)  # which is far quicker to tell
    length = (len(tags) - (0 if is_uniform else len(tags.lstrip(bytes([tag]))))) * stride
    return length if stride > 2 or data[pos : pos + length].isascii() else 0


def end_of_run(data: bytes, pos: int, end: int, kind: str, tag: int) -> int:
    """Where the unpacked items that start at `pos` stop. Strings over 127 bytes stop a run."""
    may_skip = kind not in FLOAT_WIDTHS and "numpy" in sys.modules
    while True:
        # In windows, because the pattern keeps state for each repetition.
        stop = min(end, pos + (1 << 13))
        length = _regular_run(data, pos, stop, kind, tag)
        if not length and kind not in FLOAT_WIDTHS:
            match = _run_pattern(kind, tag).match(data, pos, stop)
            length = match.end() - pos if match else 0
            if may_skip and length > 1 << 12:
                from onnxtyped._wire.bulk import skip_items

                length, may_skip = skip_items(data, pos + length, end, kind, tag) - pos, False
        if not length:
            return pos
        pos += length
