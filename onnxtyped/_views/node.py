"""The view of a node."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, TypeVar

from onnxtyped._graph import names
from onnxtyped._graph.journal import refill
from onnxtyped._schema.domains import standard_domain
from onnxtyped._schema.make_attribute import make_attribute
from onnxtyped._support.lazy import above
from onnxtyped._support.text import listing, printable, quote
from onnxtyped._views.attribute import Attribute, AttributeInput
from onnxtyped._views.metadata import Annotated
from onnxtyped.proto import AttributeType, GraphProto, ModelProto, NodeProto

if TYPE_CHECKING:
    from onnxtyped._operators.operator import Operator
    from onnxtyped._views.graph import Function, Graph
    from onnxtyped._views.value import Value

_Op = TypeVar("_Op", bound="Operator")
_NO_ATTRIBUTES: Mapping[str, Attribute] = MappingProxyType({})


class Node(Annotated):
    """One call of an operator. Two views are equal when they show the very same message."""

    __slots__ = ("_scope", "proto")

    proto: NodeProto
    """The message."""

    def __init__(self, proto: NodeProto, graph: Graph | Function | None = None) -> None:
        self.proto = proto
        self._scope = graph

    @property
    def graph(self) -> Graph | Function:
        """The graph or function that the node is in. A loose node gets a graph of its own."""
        if self._scope is None:
            self._scope = above.Graph(GraphProto(node=[self.proto]))
        return self._scope

    @property
    def name(self) -> str:
        """The node's label, or an empty string."""
        return self.proto._name or ""

    @name.setter
    def name(self, name: str) -> None:
        self._assign("name", name)

    @property
    def op_type(self) -> str:
        """The operator's name, such as `Conv`."""
        return self.proto._op_type or ""

    @property
    def domain(self) -> str:
        """The operator's domain as stored. An empty string means `ai.onnx`."""
        return self.proto.domain or ""

    @property
    def opset(self) -> int | None:
        """The version of the node's domain that is in force here, if one is imported."""
        return self.graph._opset(standard_domain(self.proto.domain))

    @property
    def input_names(self) -> tuple[str, ...]:
        """The names of the values read. An empty name is an omitted input."""
        return tuple(self.proto._input)

    @property
    def output_names(self) -> tuple[str, ...]:
        """The names of the values written. An empty name is an omitted output."""
        return tuple(self.proto._output)

    @property
    def inputs(self) -> tuple[Value | None, ...]:
        """The values read, with None for an omitted one."""
        value = self.graph._value
        return tuple([value(name) if name else None for name in self.proto._input])

    @property
    def outputs(self) -> tuple[Value | None, ...]:
        """The values written, with None for an omitted one."""
        value = self.graph._value
        return tuple([value(name) if name else None for name in self.proto._output])

    @property
    def attributes(self) -> Mapping[str, Attribute]:
        """The attributes that the node sets, by name. Change them with `set_attribute`."""
        if not self.proto._attribute:
            return _NO_ATTRIBUTES
        found = {}
        for attribute in self.proto._attribute:
            found[attribute._name or ""] = Attribute(attribute, self)
        return MappingProxyType(found)

    @property
    def subgraphs(self) -> tuple[Graph, ...]:
        """The graphs in the node's attributes, such as an If's two branches."""
        return tuple(self._enter(graph) for _, graph in names.subgraphs(self.proto))

    def view(self, operator: type[_Op]) -> _Op | None:
        """This node as `operator`, such as `ops.Conv`, or None if it is something else."""
        return operator(self) if operator.matches(self) else None

    def set_attribute(
        self, name: str, value: AttributeInput | None, *, type: AttributeType | None = None
    ) -> None:
        """Sets an attribute, or removes it if `value` is None.

        It keeps its present type, unless `type` is given; a new one's type follows from the value.
        The declarations after the node are corrected. Raises `OperatorError` if the value does not
        fit the type, and `edit.PinnedError` if a node could no longer run.
        """
        attributes = list(self.proto._attribute)  # a list that is held counts as lent
        old = self.attributes.get(name)
        place = next((i for i, a in enumerate(attributes) if a.name == name), len(attributes))
        kept = [attribute for attribute in attributes if attribute.name != name]
        if value is not None:
            kept.insert(place, make_attribute(name, value, type or (old and old.type) or None))
        if (model := self._in_model()) is None:
            refill(None, self.proto, "attribute", kept)
        else:
            above.set_attributes(model, self, kept)

    def _in_model(self) -> ModelProto | None:
        return self._scope._model if self._scope else None

    def _enter(self, graph: GraphProto) -> Graph:
        return self.graph._child(graph)

    def _subject(self) -> str:
        """How an error about this node begins."""
        operator = printable(self.op_type)
        if self.name:
            return f"{operator} node {quote(self.name)}"
        return f"{operator} node" + "".join(f" of {quote(name)}" for name in self.proto.output[:1])

    def __reduce__(self) -> tuple[object, ...]:
        return self._scope._reduce_node(self.proto) if self._scope else (Node, (self.proto,))

    def __copy__(self) -> Node:
        return Node(self.proto, self._scope)

    def __eq__(self, other: object) -> bool:
        return self.proto is other.proto if isinstance(other, Node) else NotImplemented

    def __hash__(self) -> int:
        return id(self.proto)

    def __repr__(self) -> str:
        inputs, outputs = (listing(map(quote, n), 4) for n in (self.proto.input, self.proto.output))
        name = f"{quote(self.name)}, " if self.name else ""
        return f"Node({name}{printable(self.op_type)}({inputs}) -> {outputs})"
