"""Builds graphs and models. Make standard nodes with `ops.v21.Conv.make` and the like."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from onnxtyped._graph.functions import every_node
from onnxtyped._graph.scopes import root_scopes
from onnxtyped._operators.make_node import Names, value_names
from onnxtyped._schema.domains import opsets_in_force, read_opsets, standard_domain
from onnxtyped._schema.ir_version import lowest_ir_version
from onnxtyped._schema.new_node import new_node
from onnxtyped._support.lazy import above
from onnxtyped._tensors.conversion import renamed
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._types.value_types import ValueType, write_type
from onnxtyped._version import __version__
from onnxtyped._views.attribute import AttributeInput
from onnxtyped._views.graph import Graph
from onnxtyped._views.model import Model
from onnxtyped._views.value import Value
from onnxtyped._wire.structure import deep_copy
from onnxtyped.errors import EditError, OnnxError
from onnxtyped.proto import (
    FunctionProto,
    GraphProto,
    ModelProto,
    NodeProto,
    OperatorSetIdProto,
    ValueInfoProto,
)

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
    names = value_names(inputs, "input"), value_names(outputs, "output")
    return new_node(op_type, *names, attributes or (), domain=domain, name=name)


def graph(
    nodes: Iterable[NodeProto],
    *,
    inputs: Mapping[str, ValueType | None],
    outputs: Mapping[str, ValueType | None],
    initializers: Mapping[str, Tensor | SparseTensor | ArrayLike] | None = None,
    name: str = "main",
) -> Graph:
    """A graph, for `model` or for an attribute, with copies of the nodes and tensors.

    An input's or output's type may be None only in a graph for an attribute.
    """
    proto = GraphProto(node=list(map(deep_copy, nodes)), name=name)
    proto.input = [ValueInfoProto(name=k, type=write_type(v)) for k, v in inputs.items()]
    proto.output = [ValueInfoProto(name=k, type=write_type(v)) for k, v in outputs.items()]
    for key, value in (initializers or {}).items():
        if isinstance(value, SparseTensor):
            proto.sparse_initializer.append(renamed(value.copy(), key).proto)
        else:
            tensor = (
                renamed(value.copy(), key)
                if isinstance(value, Tensor)
                else Tensor.from_numpy(value, key)
            )
            proto.initializer.append(tensor.proto)
    return Graph(proto)


def _convert_functions(proto: ModelProto) -> None:
    """Gives the model's opset to functions that clash with it. `check` tells of any that remain."""
    from onnxtyped._check.imports import opset_clash

    outer = opsets_in_force(proto)
    clashing = {
        standard_domain(node.domain)
        for function in proto.functions
        for own in [read_opsets(function.opset_import)]
        for node in every_node(function)
        if opset_clash(node, own, outer)
    }
    for domain in sorted(clashing):
        with suppress(EditError):
            above.convert_model(proto, domain, outer[domain])


def model(
    graph: Graph,
    *,
    opset: int | Mapping[str, int],
    functions: Iterable[FunctionProto] = (),
    ir_version: int | None = None,
    doc_string: str = "",
) -> Model:
    """A model with a copy of `graph`. `opset` is the default domain's version, or one for each.

    A function of another opset is converted where it must be. The IR version is the lowest that
    will do, so that older runtimes accept the file. Raises `OnnxError` with every error that
    `check` finds, and for a node that was made for an opset in which it means something else.
    """
    from onnxtyped._check.check import errors_in_built
    from onnxtyped._graph.provenance import drop_alias, settle_in
    from onnxtyped._semantics.inference.misfits import misfits

    opsets = {"": opset} if isinstance(opset, int) else opset
    proto = ModelProto(
        producer_name="onnxtyped",
        producer_version=__version__,
        doc_string=doc_string or None,
        graph=deep_copy(graph.proto),
        functions=list(map(deep_copy, functions)),
        opset_import=[
            OperatorSetIdProto(domain=standard_domain(d), version=v) for d, v in opsets.items()
        ],
    )
    proto.ir_version = ir_version or lowest_ir_version(proto)
    built = Model(proto)
    nodes = [*built.graph.proto.node, *(node for each in proto.functions for node in each.node)]
    for each in nodes:
        drop_alias(each)
    unfit = [*misfits(proto, [entry for root in root_scopes(proto) for entry in root.nodes])]
    if not unfit:
        _convert_functions(proto)
    if errors := [*unfit, *map(str, errors_in_built(built))]:
        raise OnnxError("the model is not valid:" + "".join(f"\n  {error}" for error in errors))
    for each in nodes:
        settle_in(each)
    return built
