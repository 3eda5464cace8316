"""The view of a node's attribute."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeAlias, Union

from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._text import quote
from onnxtyped._views.brief import attribute_text
from onnxtyped._views.types import ValueType, read_type
from onnxtyped.proto import AttributeProto, AttributeType

if TYPE_CHECKING:
    from onnxtyped._views.graph import Graph
    from onnxtyped._views.node import Node

AttributeValue: TypeAlias = Union[
    float,
    int,
    str,
    Tensor,
    SparseTensor,
    "Graph",
    ValueType,
    tuple[float, ...],
    tuple[int, ...],
    tuple[str, ...],
    tuple[Tensor, ...],
    tuple[SparseTensor, ...],
    tuple["Graph", ...],
    tuple[ValueType | None, ...],
    None,
]
"""What `Attribute.value` can be."""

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


class Attribute:
    """One attribute of a node. For exact types, read it through an operator view in `ops`."""

    __slots__ = ("_node", "proto")

    proto: AttributeProto
    """The message."""

    def __init__(self, proto: AttributeProto, node: Node | None = None) -> None:
        self.proto = proto
        self._node = node

    @property
    def name(self) -> str:
        """The attribute's name."""
        return self.proto.name or ""

    @property
    def type(self) -> AttributeType:
        """The kind of value. If the file does not say, it follows from the field that is set."""
        kind = self.proto.type
        if kind is not None and kind != AttributeType.UNDEFINED:
            return AttributeType(kind)
        return next(iter(kinds_present(self.proto)), AttributeType.UNDEFINED)

    @property
    def ref_attr_name(self) -> str | None:
        """In a function, the function's attribute that supplies the value at each call."""
        return self.proto.ref_attr_name or None

    @property
    def value(self) -> AttributeValue:
        """The value, with text as `str` and lists as tuples. None if there is none, as for a
        reference to a function's attribute."""
        kind = self.type
        field = VALUE_FIELDS.get(kind)
        if field is None or self.proto.ref_attr_name:
            return None
        stored = field.peek(self.proto)
        if stored is None:
            return () if field.repeated else _ZEROS.get(kind)
        items = stored if field.repeated else [stored]
        values: tuple[Any, ...]
        if field.kind == "message":
            values = tuple(self._view(kind, item) for item in items)
        else:
            values = _texts(items) if field.kind == "bytes" else tuple(items)
        return values if field.repeated else values[0]

    def _view(self, kind: AttributeType, message: Any) -> object:
        from onnxtyped._views.graph import Graph

        if kind in (AttributeType.TENSOR, AttributeType.TENSORS):
            return Tensor(message)
        if kind in (AttributeType.SPARSE_TENSOR, AttributeType.SPARSE_TENSORS):
            return SparseTensor(message)
        if kind in (AttributeType.GRAPH, AttributeType.GRAPHS):
            return self._node._enter(message) if self._node else Graph(message)
        return read_type(message)

    def __repr__(self) -> str:
        return f"Attribute({quote(self.name)}, {self.type}, {attribute_text(self.proto)})"
