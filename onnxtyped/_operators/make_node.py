"""Builds nodes, checked against a signature."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

from onnxtyped._operators.operator import Operator
from onnxtyped._operators.settings import value_to_store
from onnxtyped._schema.new_node import new_node
from onnxtyped._schema.signature import Signature, in_force
from onnxtyped._support.text import counted, quote
from onnxtyped._views.value import Value
from onnxtyped.errors import OperatorError
from onnxtyped.proto import NodeProto

Names: TypeAlias = list[str] | tuple[str, ...]
"""Several strings. Not `Sequence[str]`, which a lone string would satisfy."""


def port_problems(node: NodeProto, signature: Signature) -> Iterator[str]:
    """What is wrong with the number of the node's inputs and outputs."""
    for side, names, ports, (least, most) in (
        ("input", node.input, signature.inputs, signature.input_range),
        ("output", node.output, signature.outputs, signature.output_range),
    ):
        if len(names) < least or (most is not None and len(names) > most):
            allowed = f"at least {least}" if most is None else f"{least} to {most}"
            listed = ", ".join(port.name for port in ports)
            yield (
                f"it has {counted(len(names), side)}, but {node.op_type} takes "
                f"{least if least == most else allowed}{f' ({listed})' if listed else ''}"
            )
        for name, port in zip(names, ports, strict=False):
            if not name and port.option == "single":
                yield f"the required {side} {port.name} has an empty name"


def value_names(items: Sequence[str | Value | None], side: str) -> list[str]:
    if isinstance(items, str):
        raise OperatorError(f"{side}s must be a list of names, such as [{quote(items)}]")
    names = [
        item.name if isinstance(item, Value) else "" if item is None else item for item in items
    ]
    for name in names:
        if not isinstance(name, str):
            raise OperatorError(f"an {side} must be a name or a Value, not {type(name).__name__}")
    return names


def make_node(
    view: type[Operator],
    inputs: Sequence[str | Value | None],
    outputs: Names,
    name: str,
    attributes: Mapping[str, object],
) -> NodeProto:
    signature = in_force(view._signatures, view._versions[-1])
    assert signature is not None
    try:
        reads, writes = value_names(inputs, "input"), value_names(outputs, "output")
        while len(reads) > signature.input_range[0] and not reads[-1]:
            reads.pop()
        stored = {k: value_to_store(k, v, signature.attributes[k]) for k, v in attributes.items()}
        node = new_node(
            view.op_type, reads, writes, stored, domain=view.domain, name=name, signature=signature
        )
        for problem in port_problems(node, signature):
            raise OperatorError(problem)
    except OperatorError as error:
        raise OperatorError(f"{view.op_type}.make: {error}") from None
    node._made_for = view._made_for
    return node
