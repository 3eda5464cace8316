"""The opset that a loose node was made for, which decides where it may go."""

from collections.abc import Callable, Iterator

from onnxtyped._graph import names
from onnxtyped._schema.domains import standard_domain
from onnxtyped.proto import NodeProto


def _with_nested(node: NodeProto) -> Iterator[NodeProto]:
    yield node
    for _, graph in names.subgraphs(node) if node._attribute else ():
        yield from (inner for body in names.bodies(graph) for inner in body.node)


def made_for(node: NodeProto, opset_of: Callable[[str], int | None]) -> None:
    """Marks a node that was copied out of a model, and those in it."""
    for each in _with_nested(node):
        each._made_for = each._made_for or opset_of(standard_domain(each.domain))


def settle_in(node: NodeProto) -> None:
    """From now on the node means what its model's opset says."""
    for each in _with_nested(node):
        each._made_for = None


def drop_alias(node: NodeProto) -> None:
    """`onnx.checker` takes the default domain's other name in an import, but not on a node."""
    for each in _with_nested(node):
        if each.domain == "ai.onnx":
            each.domain = None
