"""The view of a node's attribute."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeAlias, Union, cast

from onnxtyped._schema.attributes import attribute_kind, attribute_value
from onnxtyped._schema.brief import attribute_text
from onnxtyped._support.lazy import above
from onnxtyped._support.text import quote
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._types.value_types import ValueType, read_type
from onnxtyped._wire.message import Message
from onnxtyped.proto import AttributeProto, AttributeType, GraphProto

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

AttributeItem: TypeAlias = (
    "float | int | str | Tensor | SparseTensor | Graph | GraphProto | ValueType"
)
"""A single value of an attribute."""
AttributeInput: TypeAlias = "AttributeItem | Sequence[AttributeItem]"
"""What an attribute can be made from."""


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
        return attribute_kind(self.proto)

    @property
    def ref_attr_name(self) -> str | None:
        """In a function, the function's attribute that supplies the value at each call."""
        return self.proto.ref_attr_name or None

    @property
    def value(self) -> AttributeValue:
        """The value, with text as `str` and lists as tuples. None if there is none, as for a
        reference to a function's attribute."""
        value: Any = attribute_value(self.proto)
        if isinstance(value, Message):
            value = self._view(self.type, value)
        elif isinstance(value, tuple) and value and isinstance(value[0], Message):
            value = tuple(self._view(self.type, item) for item in value)
        return cast(AttributeValue, value)

    def _view(self, kind: AttributeType, message: Any) -> object:
        if kind in (AttributeType.TENSOR, AttributeType.TENSORS):
            return Tensor(message)
        if kind in (AttributeType.SPARSE_TENSOR, AttributeType.SPARSE_TENSORS):
            return SparseTensor(message)
        if kind in (AttributeType.GRAPH, AttributeType.GRAPHS):
            return self._node._enter(message) if self._node else above.Graph(message)
        return read_type(message)

    def __reduce__(self) -> tuple[object, ...]:
        listed = self._node.proto._attribute if self._node else ()
        place = next((i for i, each in enumerate(listed) if each is self.proto), None)
        return (Attribute, (self.proto,)) if place is None else (_attribute_at, (self._node, place))

    def __repr__(self) -> str:
        return f"Attribute({quote(self.name)}, {self.type}, {attribute_text(self.proto)})"


def _attribute_at(node: Node, place: int) -> Attribute:
    """Stored pickles name this function."""
    return Attribute(node.proto._attribute[place], node)
