"""What the generated operator views stand on. They import nothing else."""

from onnxtyped._operators.catalog import namespace
from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.catalog import standard_signatures
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._types.value_types import ValueType
from onnxtyped._views.graph import Graph
from onnxtyped._views.value import Value
from onnxtyped.proto import DataType, GraphProto, NodeProto

__all__ = [
    "DataType",
    "Graph",
    "GraphProto",
    "Member",
    "Names",
    "NodeProto",
    "Operator",
    "SparseTensor",
    "Tensor",
    "Value",
    "ValueType",
    "make_node",
    "member",
    "namespace",
    "standard_signatures",
]
