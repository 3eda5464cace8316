"""Reads attributes from their messages."""

from collections.abc import Sequence
from typing import Any

from onnxtyped.proto import AttributeProto, AttributeType

_BY_NAME = {field.name: field for field in AttributeProto._spec.fields}
VALUE_FIELDS = {
    AttributeType.FLOAT: _BY_NAME["f"],
    AttributeType.INT: _BY_NAME["i"],
    AttributeType.STRING: _BY_NAME["s"],
    AttributeType.TENSOR: _BY_NAME["t"],
    AttributeType.GRAPH: _BY_NAME["g"],
    AttributeType.SPARSE_TENSOR: _BY_NAME["sparse_tensor"],
    AttributeType.TYPE_PROTO: _BY_NAME["tp"],
    AttributeType.FLOATS: _BY_NAME["floats"],
    AttributeType.INTS: _BY_NAME["ints"],
    AttributeType.STRINGS: _BY_NAME["strings"],
    AttributeType.TENSORS: _BY_NAME["tensors"],
    AttributeType.GRAPHS: _BY_NAME["graphs"],
    AttributeType.SPARSE_TENSORS: _BY_NAME["sparse_tensors"],
    AttributeType.TYPE_PROTOS: _BY_NAME["type_protos"],
}
# A proto3 writer leaves zeros out.
_ZEROS: dict[AttributeType, float | str] = {
    AttributeType.FLOAT: 0.0,
    AttributeType.INT: 0,
    AttributeType.STRING: "",
}


def kinds_present(attribute: AttributeProto) -> list[AttributeType]:
    return [kind for kind, field in VALUE_FIELDS.items() if field.stored(attribute) is not None]


def _texts(items: Sequence[bytes]) -> tuple[str, ...]:
    distinct = {item: item.decode("utf-8", "surrogateescape") for item in set(items)}
    return tuple(map(distinct.__getitem__, items))


def attribute_kind(attribute: AttributeProto) -> AttributeType:
    """If the file does not say, it follows from the field that is set."""
    kind = attribute.type
    if kind:
        return kind if type(kind) is AttributeType else AttributeType(kind)
    return next(iter(kinds_present(attribute)), AttributeType.UNDEFINED)


def attribute_value(attribute: AttributeProto) -> Any:
    """The value, with text as `str`, lists as tuples and messages as they are. None if there is
    none, as for a reference to a function's attribute."""
    kind = attribute_kind(attribute)
    field = VALUE_FIELDS.get(kind)
    if field is None or attribute.ref_attr_name:
        return None
    stored = field.peek(attribute)
    if stored is None:
        return () if field.repeated else _ZEROS.get(kind)
    if field.kind == "bytes":
        return _texts(stored) if field.repeated else stored.decode("utf-8", "surrogateescape")
    return tuple(stored) if field.repeated else stored
