"""Packs elements of 2, 4 or 6 bits into bytes, low bits first."""

import math

import numpy as np
from numpy.typing import NDArray


def _group(bits: int) -> tuple[int, int]:
    """The elements and the bytes in the shortest run that ends on a byte."""
    span = math.lcm(bits, 8)
    return span // bits, span // 8


def _rows(data: NDArray[np.uint8], width: int) -> NDArray[np.uint8]:
    return (np.pad(data, (0, -len(data) % width)) if len(data) % width else data).reshape(-1, width)


def unpack(data: NDArray[np.uint8], bits: int, count: int) -> NDArray[np.uint8]:
    """`count` codes, one to a byte."""
    elements, size = _group(bits)
    rows = _rows(data, size)
    codes = np.empty((len(rows), elements), np.uint8)
    for index in range(elements):
        byte, shift = divmod(index * bits, 8)
        code = rows[:, byte] >> shift
        if shift + bits > 8:
            code |= rows[:, byte + 1] << (8 - shift)
        codes[:, index] = code & ((1 << bits) - 1)
    return codes.reshape(-1)[:count]


def pack(codes: NDArray[np.uint8], bits: int) -> NDArray[np.uint8]:
    elements, size = _group(bits)
    rows = _rows(codes & np.uint8((1 << bits) - 1), elements)
    if bits == 4:  # much faster than by columns
        pairs = rows.reshape(-1).view("<u2")
        return np.asarray(pairs | pairs >> 4, np.uint8)
    data = np.zeros((len(rows), size), np.uint8)
    for index in range(elements):
        byte, shift = divmod(index * bits, 8)
        data[:, byte] |= rows[:, index] << shift
        if shift + bits > 8:
            data[:, byte + 1] |= rows[:, index] >> (8 - shift)
    return data.reshape(-1)[: (len(codes) * bits + 7) // 8]
