"""Long varint lists, with numpy. Imported only when such a list is read."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from onnxtyped._wire.undecoded import Undecoded

_WINDOW = 1 << 16


def has_overlong_varint(piece: bytes) -> bool:
    """Whether ten bytes in a row have their continuation bit set."""
    run = np.frombuffer(piece, np.uint8) > 127
    for step in (1, 2, 4, 2):
        run = run[:-step] & run[step:]
    return bool(np.count_nonzero(run))


def skip_items(data: bytes, pos: int, end: int, kind: str, tag: int) -> int:
    """Past the unpacked varints or short strings at `pos`. It may stop before the last of them."""
    while True:
        window = np.frombuffer(memoryview(data)[pos : min(end, pos + _WINDOW)], np.uint8)
        if kind == "bytes":  # this ends at a string that has the tag in it
            starts = np.flatnonzero(window == tag)
            lengths = window[starts[:-1] + 1]
            fits = (np.diff(starts) - 2 == lengths) & (lengths < 128)
        else:  # a tag and a varint each end in the first byte below 128
            starts = np.concatenate(([0], np.flatnonzero(window < 128)[1::2] + 1))
            fits = (window[starts[:-1]] == tag) & (np.diff(starts) <= 11)
        if not len(fits) or starts[0]:
            return pos
        if not fits.all():
            return pos + int(starts[fits.argmin()])
        pos += int(starts[-1])


def _holds_int8(data: NDArray[np.uint8], firsts: NDArray[np.uint8]) -> bool:
    """Whether each varint is its first byte with a sign: that alone, or with eight bytes of 255
    and a last one, which an int32 ignores."""
    negatives, rest = divmod(len(data) - len(firsts), 9)
    if rest or np.count_nonzero(firsts > 127) != negatives:
        return False
    return bool(np.count_nonzero(data == 255) == np.count_nonzero(firsts == 255) + 8 * negatives)


def _decode_piece(piece: bytes, kind: str, wanted: slice) -> tuple[NDArray[np.integer], int]:
    """The `wanted` ones of the varints, and how many there are in all."""
    if piece.isascii():
        return np.frombuffer(piece, np.uint8)[wanted], len(piece)
    # With a zero in front, every varint starts just after a byte that is below 128.
    data = np.frombuffer(b"".join((b"\0", piece, bytes(10))), np.uint8)
    (before,) = (data[: len(piece)] < 128).nonzero()
    before, count = np.ascontiguousarray(before[wanted]), len(before)
    wide: Any
    wide, longest = (np.uint32, 5) if kind == "int32" else (np.uint64, 10)
    byte = data[1:].take(before, mode="wrap")  # all in range; this mode checks the fastest
    if kind == "int32" and len(byte) == count and _holds_int8(data[1:-10], byte):
        return byte.view(np.int8), count
    values = (byte & 127).astype(wide)
    for place in range(1, longest):
        goes_on = byte >> 7
        if not goes_on.any():
            break
        byte = data[1 + place :].take(before, mode="wrap")
        byte *= goes_on
        part = (byte & 127).astype(wide)
        part <<= wide(7 * place)
        values |= part
    typed: NDArray[np.integer] = values.view(kind)
    return typed, count


def decode_pieces(items: "Undecoded") -> Iterator[NDArray[np.integer]]:
    """The numbers of a varint list, some at a time."""
    seen = 0
    for piece in items.pieces():
        # A tag is a varint too.
        wanted = slice((seen + 1) % 2, None, 2) if items.tag else slice(None)
        values, count = _decode_piece(piece, items.kind, wanted)
        yield values
        seen += count


def decode_varints(items: "Undecoded") -> list[int]:
    """All the numbers of a varint list."""
    numbers: list[int] = []
    for values in decode_pieces(items):
        # Ids and the like repeat, and one object for each saves most of the time and the memory.
        if len(values) and values.min() >= 0 and 256 < (top := int(values.max())) < len(values) / 4:
            values = np.arange(top + 1).astype(object).take(values.astype(np.intp))
        numbers += values.tolist()
    return numbers
