"""The header of a safetensors file, for exported weights and for side files."""

import json
import math
from collections.abc import Mapping

from onnxtyped._types.elements import ELEMENTS
from onnxtyped.proto import DataType

RESERVED = "__metadata__"
TYPE_NAMES = {
    DataType.DOUBLE: "F64",
    DataType.FLOAT: "F32",
    DataType.FLOAT16: "F16",
    DataType.BFLOAT16: "BF16",
    DataType.FLOAT8E4M3FN: "F8_E4M3",
    DataType.FLOAT8E5M2: "F8_E5M2",
    DataType.COMPLEX64: "C64",
    DataType.BOOL: "BOOL",
    **{DataType[f"INT{bits}"]: f"I{bits}" for bits in (8, 16, 32, 64)},
    **{DataType[f"UINT{bits}"]: f"U{bits}" for bits in (8, 16, 32, 64)},
}


def header(members: Mapping[str, tuple[DataType, tuple[int, ...]]]) -> tuple[bytes, list[str]]:
    """What opens the file, and the order in which the members' bytes follow it, with no gaps."""
    order = sorted(members, key=lambda name: -ELEMENTS[members[name][0]].bits)  # keeps all aligned
    entries, offset = {}, 0
    for name in order:
        dtype, shape = members[name]
        end = offset + math.prod(shape) * ELEMENTS[dtype].bits // 8
        entries[name] = {"dtype": TYPE_NAMES[dtype], "shape": shape, "data_offsets": [offset, end]}
        offset = end
    text = json.dumps(entries).encode()
    text += b" " * (-len(text) % 8)
    return len(text).to_bytes(8, "little") + text, order
