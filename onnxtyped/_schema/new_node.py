"""Builds a node's message."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from onnxtyped._schema.domains import standard_domain
from onnxtyped._schema.make_attribute import make_attribute
from onnxtyped._wire.structure import blank
from onnxtyped.proto import AttributeProto, NodeProto

if TYPE_CHECKING:
    from onnxtyped._schema.signature import Signature


def new_node(
    op_type: str,
    inputs: Iterable[str],
    outputs: Iterable[str],
    attributes: Mapping[str, object] | Iterable[AttributeProto] = (),
    *,
    domain: str | None = None,
    name: str | None = None,
    signature: Signature | None = None,
) -> NodeProto:
    """`attributes` are messages, which the node takes over, or Python values by name, of which
    None is left out. Their kinds follow from `signature`, or else from the values. Raises
    `OperatorError` for a value that does not fit."""
    if isinstance(attributes, Mapping):
        kinds = {key: each.kind for key, each in signature.attributes.items()} if signature else {}
        given = ((key, value) for key, value in attributes.items() if value is not None)
        attributes = (make_attribute(key, value, kinds.get(key)) for key, value in given)
    node = blank(NodeProto)
    node._op_type, node._domain, node._name = op_type, standard_domain(domain) or None, name or None
    node._input, node._output, node._attribute = list(inputs), list(outputs), list(attributes)
    return node
