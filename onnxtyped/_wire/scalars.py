"""Single numbers and short lists of them, to and from the wire."""

import math
import struct
from collections.abc import Sequence
from typing import Final

INT_RANGES: Final = {
    "int32": range(-(1 << 31), 1 << 31),
    "int64": range(-(1 << 63), 1 << 63),
    "uint64": range(1 << 64),
}
FLOAT_WIDTHS: Final = {"float": 4, "double": 8}

_MASK_64: Final = (1 << 64) - 1
ONE_BYTE: Final = [bytes([value]) for value in range(128)]
_FLOAT: Final = struct.Struct("<f")


def varint(value: int) -> bytes:
    if 0 <= value < 128:
        return ONE_BYTE[value]
    if 0 < value < 1 << 14:
        return bytes((value & 127 | 128, value >> 7))
    value &= _MASK_64
    out = bytearray()
    while value > 127:
        out.append(value & 127 | 128)
        value >>= 7
    out.append(value)
    return bytes(out)


def to_int32(value: int) -> int:
    return ((value & 0xFFFFFFFF) ^ 0x80000000) - 0x80000000


def to_int64(value: int) -> int:
    return ((value & _MASK_64) ^ (1 << 63)) - (1 << 63)


def unpack_varints(data: bytes, kind: str) -> list[int]:
    """The numbers in `data`, which holds whole varints only."""
    if data.isascii():
        return list(data)
    values = []
    value = shift = 0
    for byte in data:
        value |= (byte & 127) << shift
        shift += 7
        if byte < 128:
            values.append(value)
            value = shift = 0
    if max(values) < 1 << 31:
        return values
    if kind == "uint64":
        return [value & _MASK_64 for value in values]
    return list(map(to_int32 if kind == "int32" else to_int64, values))


# Converting between 32 and 64 bits in hardware turns a signalling NaN into a quiet one, so NaNs
# are widened and narrowed by moving their bits.


def read_float(data: bytes, pos: int) -> float:
    value: float = _FLOAT.unpack_from(data, pos)[0]
    if value != value:
        bits = int.from_bytes(data[pos : pos + 4], "little")
        wide = (bits >> 31) << 63 | 0x7FF << 52 | (bits & 0x7FFFFF) << 29
        value = struct.unpack("<d", wide.to_bytes(8, "little"))[0]
    return value


def pack_float(value: float) -> bytes:
    if value == value:
        return _FLOAT.pack(value)
    wide = int.from_bytes(struct.pack("<d", value), "little")
    fraction = (wide >> 29) & 0x7FFFFF or 0x400000
    return ((wide >> 63) << 31 | 0xFF << 23 | fraction).to_bytes(4, "little")


def unpack_floats(data: bytes, kind: str) -> list[float]:
    count = len(data) // FLOAT_WIDTHS[kind]
    values = list(struct.unpack(f"<{count}{kind[0]}", data))
    if kind == "float" and math.isnan(sum(values)):
        return [v if v == v else read_float(data, 4 * i) for i, v in enumerate(values)]
    return values


def pack_floats(values: Sequence[float], kind: str) -> bytes:
    data = struct.pack(f"<{len(values)}{kind[0]}", *values)
    if kind == "float" and any(map(math.isnan, values)):
        return b"".join(map(pack_float, values))
    return data


def shortest_float32(value: float) -> float:
    """The shortest decimal that is stored as the same 32 bits: 0.1 for 0.10000000149."""
    if math.isfinite(value) and abs(value) < 3.4e38:
        for digits in range(1, 10):
            short = float(f"{value:.{digits}g}")
            if abs(short) < 3.4e38 and _FLOAT.pack(short) == _FLOAT.pack(value):
                return short
    return value
