"""What the generated operator views stand on. They import nothing else."""

from onnxtyped._operators.catalog import namespace
from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import (
    AttributeMember,
    Member,
    MovedMember,
    attribute_member,
    moved_member,
    port_member,
)
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.catalog import signatures, standard_signatures
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._types.value_types import ValueType
from onnxtyped._views.graph import Graph
from onnxtyped._views.value import Value
from onnxtyped.proto import DataType, GraphProto, NodeProto

__all__ = [
    "AttributeMember",
    "DataType",
    "Graph",
    "GraphProto",
    "Member",
    "MovedMember",
    "Names",
    "NodeProto",
    "Operator",
    "SparseTensor",
    "Tensor",
    "Value",
    "ValueType",
    "attribute_member",
    "make_node",
    "moved_member",
    "namespace",
    "port_member",
    "signatures",
    "standard_signatures",
]
