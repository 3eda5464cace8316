"""Builds an attribute from a Python value."""

from __future__ import annotations

import numbers
from collections.abc import Sequence
from typing import Any

from onnxtyped._schema.attributes import VALUE_FIELDS
from onnxtyped._support.text import quote
from onnxtyped._types.value_types import ValueType, write_type
from onnxtyped._wire.scalars import INT_RANGES, read_float
from onnxtyped._wire.structure import blank, deep_copy
from onnxtyped._wire.writer import Invalid, as_floats
from onnxtyped.errors import OperatorError
from onnxtyped.proto import (
    AttributeProto,
    AttributeType,
    GraphProto,
    SparseTensorProto,
    TensorProto,
)

_KINDS: list[tuple[Any, AttributeType]] = [
    (numbers.Integral, AttributeType.INT),
    (numbers.Real, AttributeType.FLOAT),
    (str, AttributeType.STRING),
    (TensorProto, AttributeType.TENSOR),
    (SparseTensorProto, AttributeType.SPARSE_TENSOR),
    (GraphProto, AttributeType.GRAPH),
    (ValueType, AttributeType.TYPE_PROTO),
]


def _kind_of(item: object) -> AttributeType:
    return next((kind for cls, kind in _KINDS if isinstance(item, cls)), AttributeType.UNDEFINED)


def _stored(item: Any, kind: AttributeType) -> object:
    found = _kind_of(item)
    if found != kind and (found, kind) != (AttributeType.INT, AttributeType.FLOAT):
        raise Invalid(f"expected {kind}, found {type(item).__name__}")
    if kind == AttributeType.FLOAT:
        return read_float(as_floats([item], "float"), 0)  # what a saved file will give back
    if kind == AttributeType.INT:
        if int(item) not in INT_RANGES["int64"]:
            raise Invalid("the number is out of range for int64")
        return int(item)
    if kind == AttributeType.STRING:
        return item.encode("utf-8", "surrogateescape")
    return write_type(item) if kind == AttributeType.TYPE_PROTO else deep_copy(item)


def make_attribute(name: str, value: object, kind: AttributeType | None = None) -> AttributeProto:
    """The attribute for `value`, as that `kind` if given. Raises `OperatorError`."""
    is_list = isinstance(value, Sequence) and not isinstance(value, (str, bytes))
    given: Any = value if is_list else [value]
    items = [getattr(item, "proto", item) for item in given]
    try:
        if kind is None:
            kinds = set(map(_kind_of, items))
            if kinds == {AttributeType.INT, AttributeType.FLOAT}:
                kinds = {AttributeType.FLOAT}
            if len(kinds) != 1 or AttributeType.UNDEFINED in kinds:
                raise Invalid("its type does not follow from the value; pass type=AttributeType...")
            kind = AttributeType[kinds.pop().name + "S" * is_list]
        field = VALUE_FIELDS.get(kind)
        if field is None or field.repeated != is_list:
            raise Invalid(f"expected {kind}, found {type(value).__name__}")
        item_kind = AttributeType[kind.name.removesuffix("S")]
        stored = [_stored(item, item_kind) for item in items]
    except (Invalid, UnicodeError) as cause:
        raise OperatorError(f"attribute {quote(name)}: {cause}") from None
    attribute = blank(AttributeProto)
    attribute._name, attribute._type = name, kind
    setattr(attribute, field.name, stored if is_list else stored[0])
    return attribute
