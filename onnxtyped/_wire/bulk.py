"""Long varint lists, with numpy. Imported only when such a list is read."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from onnxtyped._wire.undecoded import Undecoded


def _decode_piece(piece: bytes, kind: str) -> NDArray[np.integer]:
    if piece.isascii():
        return np.frombuffer(piece, np.uint8)
    padded = piece + bytes(16)
    data = np.frombuffer(padded, np.uint8)
    ends = np.flatnonzero(data[: len(piece)] < 128)
    starts = np.empty_like(ends)
    starts[0] = 0
    np.add(ends[:-1], 1, out=starts[1:])
    # Load each varint's first eight bytes as one word, clear what follows its last byte, and
    # close the gaps between the groups of seven bits.
    word: NDArray[np.uint64] = np.ndarray(len(piece), "<u8", padded, strides=(1,))[starts]
    last = ~word & np.uint64(0x8080808080808080)
    long = last == 0
    word &= last ^ (last - np.uint64(1))
    for low, high, gap in (
        (0x007F007F007F007F, 0x7F007F007F007F00, 1),
        (0x00003FFF00003FFF, 0x3FFF00003FFF0000, 2),
        (0x000000000FFFFFFF, 0x0FFFFFFF00000000, 4),
    ):
        upper = word & np.uint64(high)
        upper >>= np.uint64(gap)
        word &= np.uint64(low)
        word |= upper
    if kind == "int32":
        return word.astype(np.int32)
    if long.any():
        at = starts[long]
        ninth, tenth = data[at + 8].astype(np.uint64), data[at + 9].astype(np.uint64)
        word[long] |= ((ninth & 127) | ((tenth & (ninth >> 7)) << 7)) << 56
    return word if kind == "uint64" else word.view(np.int64)


def decode_pieces(items: Undecoded) -> Iterator[NDArray[np.integer]]:
    """The numbers of a varint list, some at a time."""
    seen = 0
    for piece in items.pieces():
        values = _decode_piece(piece, items.kind)
        yield values[(seen + 1) % 2 :: 2] if items.tag else values  # a tag is a varint too
        seen += len(values)


def decode_varints(items: Undecoded) -> NDArray[np.integer]:
    """All the numbers of a varint list."""
    return np.concatenate(list(decode_pieces(items)), dtype=items.kind, casting="unsafe")
