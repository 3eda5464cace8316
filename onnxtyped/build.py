"""Builds graphs and models. Make standard nodes with `ops.v21.Conv.make` and the like."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from onnxtyped._check.check import check
from onnxtyped._operators.make_node import Names, value_names
from onnxtyped._schema.domains import standard_domain
from onnxtyped._schema.make_attribute import make_attribute
from onnxtyped._tensors.conversion import renamed
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._types.value_types import ValueType, write_type
from onnxtyped._types.versions import FIRST_IR_VERSIONS, data_types_in
from onnxtyped._version import __version__
from onnxtyped._views.attribute import AttributeInput
from onnxtyped._views.graph import Graph
from onnxtyped._views.model import Model
from onnxtyped._views.value import Value
from onnxtyped._wire.structure import walk
from onnxtyped.errors import OnnxError
from onnxtyped.proto import (
    FunctionProto,
    GraphProto,
    ModelProto,
    NodeProto,
    OperatorSetIdProto,
    ValueInfoProto,
)
from onnxtyped_generated.ops.index import IR_VERSIONS

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

__all__ = ["graph", "model", "node"]


def node(
    op_type: str,
    inputs: Sequence[str | Value | None],
    outputs: Names,
    *,
    domain: str = "",
    name: str = "",
    attributes: Mapping[str, AttributeInput] | None = None,
) -> NodeProto:
    """A node of any operator, not checked against a signature. Raises `OperatorError`."""
    return NodeProto(
        op_type=op_type,
        domain=domain or None,
        name=name or None,
        input=value_names(inputs, "input"),
        output=value_names(outputs, "output"),
        attribute=[make_attribute(key, value) for key, value in (attributes or {}).items()],
    )


def graph(
    nodes: Iterable[NodeProto],
    *,
    inputs: Mapping[str, ValueType | None],
    outputs: Mapping[str, ValueType | None],
    initializers: Mapping[str, Tensor | SparseTensor | ArrayLike] | None = None,
    name: str = "main",
) -> Graph:
    """A graph, for `model` or for an attribute. Only a nested one may have None for a type."""
    proto = GraphProto(node=list(nodes), name=name)
    proto.input = [ValueInfoProto(name=k, type=write_type(v)) for k, v in inputs.items()]
    proto.output = [ValueInfoProto(name=k, type=write_type(v)) for k, v in outputs.items()]
    for key, value in (initializers or {}).items():
        if isinstance(value, SparseTensor):
            proto.sparse_initializer.append(renamed(value, key).proto)
        else:
            tensor = (
                renamed(value, key) if isinstance(value, Tensor) else Tensor.from_numpy(value, key)
            )
            proto.initializer.append(tensor.proto)
    return Graph(proto)


def _lowest_ir_version(proto: ModelProto) -> int:
    needs = [8 if proto.functions else 4]  # before 4, every initializer had to be an input
    for entry in proto.opset_import:
        known = IR_VERSIONS.get(entry.domain or "", {0: 0})
        needs.append(known.get(entry.version or 0, max(known.values())))
    needs += [FIRST_IR_VERSIONS.get(t, 0) for part in walk(proto) for t in data_types_in(part)]
    return max(needs)


def model(
    graph: Graph,
    *,
    opset: int | Mapping[str, int],
    functions: Iterable[FunctionProto] = (),
    ir_version: int | None = None,
    doc_string: str = "",
) -> Model:
    """A model around `graph`. `opset` is the default domain's version, or one for each domain.

    The IR version is the lowest that will do, so that older runtimes accept the file. Raises
    `OnnxError` with every error that `check` finds.
    """
    opsets = {"": opset} if isinstance(opset, int) else opset
    proto = ModelProto(
        producer_name="onnxtyped",
        producer_version=__version__,
        doc_string=doc_string or None,
        graph=graph.proto,
        functions=list(functions),
        opset_import=[
            OperatorSetIdProto(domain=standard_domain(d), version=v) for d, v in opsets.items()
        ],
    )
    proto.ir_version = ir_version or _lowest_ir_version(proto)
    built = Model(proto)
    if errors := [problem for problem in check(built) if problem.severity == "error"]:
        raise OnnxError("the model is not valid:" + "".join(f"\n  {error}" for error in errors))
    return built
