"""An attribute's value in a few words. It runs for every attribute of a table, so it reads the
message directly, and never imports numpy."""

import struct
from collections.abc import Sequence
from functools import lru_cache

from onnxtyped._support.text import counted, quote, shape_text, shorten
from onnxtyped._types.elements import as_data_type
from onnxtyped._types.value_types import read_type
from onnxtyped._wire.scalars import shortest_float32
from onnxtyped._wire.undecoded import Undecoded
from onnxtyped.proto import (
    AttributeProto,
    AttributeType,
    DataType,
    GraphProto,
    SparseTensorProto,
    TensorProto,
    TypeProto,
)

_MOST_ITEMS = 8
_STRUCT_CODES = {DataType.INT64: "q", DataType.INT32: "i", DataType.FLOAT: "f", DataType.BOOL: "?"}
_ZEROS: dict[AttributeType | None, str] = {
    AttributeType.FLOAT: "0.0",
    AttributeType.INT: "0",
    AttributeType.STRING: "''",
}


@lru_cache(maxsize=256)
def _tensor_text(number: int | None, dims: tuple[int, ...], raw: bytes) -> str:
    dtype = as_data_type(number)
    text, code = f"{dtype}{shorten(shape_text(dims), 60)}", _STRUCT_CODES.get(dtype)
    count = dims[0] if dims else 1
    if (
        code
        and len(dims) < 2
        and 0 < count <= _MOST_ITEMS
        and len(raw) == count * struct.calcsize(code)
    ):
        return f"{text}({', '.join(map(_item_text, struct.unpack(f'<{count}{code}', raw)))})"
    return text


def _item_text(item: object) -> str:
    if isinstance(item, TensorProto):
        raw = item._raw_data if type(item._raw_data) is bytes and len(item._raw_data) <= 64 else b""
        return _tensor_text(item.data_type, tuple(item.dims), raw)
    if isinstance(item, bytes):
        return repr(shorten(item.decode("utf-8", "surrogateescape"), 40))
    if isinstance(item, GraphProto):
        return f"graph of {counted(len(item.node), 'node')}"
    if isinstance(item, SparseTensorProto):
        return (
            f"sparse {_tensor_text(item.values and item.values.data_type, tuple(item.dims), b'')}"
        )
    if isinstance(item, TypeProto):
        return str(read_type(item))
    return str(shortest_float32(item) if isinstance(item, float) else item)


def attribute_text(a: AttributeProto) -> str:
    if a.ref_attr_name:
        return f"@{quote(a.ref_attr_name)}"
    if a.i is not None:
        return str(a.i)
    for single in (a.t, a.f, a._s, a.g, a.sparse_tensor, a.tp):
        if single is not None:
            return _item_text(a.s if single is a._s else single)
    items: Sequence[object] | Undecoded | None = a._ints or a._floats or a._strings
    items = items or a._tensors or a._graphs or a._sparse_tensors or a._type_protos
    if not items:
        return _ZEROS.get(a.type, "[]")
    if (count := len(items)) > _MOST_ITEMS:
        return f"[{count:,} items]"
    listed = items.values() if isinstance(items, Undecoded) else items
    return f"[{', '.join(map(_item_text, listed))}]"
