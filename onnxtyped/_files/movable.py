"""Chooses the tensors that may go into a side file."""

from collections.abc import Iterator

from onnxtyped._graph import names
from onnxtyped._graph.constants import is_constant
from onnxtyped._schema.domains import standard_domain
from onnxtyped._schema.traits import has_trait
from onnxtyped._tensors.layout import check_layout, is_external
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._types.elements import ELEMENTS, INDEX_TYPES
from onnxtyped._wire.message import Message
from onnxtyped.errors import TensorError
from onnxtyped.proto import GraphProto, ModelProto, NodeProto, TensorProto

_MOST_FLOATS = 64
_MOST_INTEGERS = 1 << 17


def _bodies(message: Message) -> Iterator[tuple[names.Body, bool]]:
    """Each graph and function, and whether other tools look for side files of its initializers."""
    roots: list[names.Body] = [message] if isinstance(message, GraphProto) else []
    if isinstance(message, ModelProto):
        roots = [message.graph or GraphProto(), *message.functions]
    for root in roots:
        yield from ((body, isinstance(root, GraphProto)) for body in names.bodies(root))


def _may_read_floats(node: NodeProto) -> bool:
    """A function or a custom operator may do anything with its inputs."""
    return has_trait(node, "sized_by_floats") or bool(standard_domain(node.domain))


def _is_stored_well(tensor: TensorProto) -> bool:
    element = ELEMENTS.get(Tensor(tensor).dtype)
    try:
        check_layout(tensor, count_entries=False)
    except TensorError:
        return False  # faulty data is kept exactly as it is
    return bool(element and element.bits)


def constant_names(message: Message) -> dict[int, str]:
    """By the `id` of a Constant's tensor, whose own name means nothing: the name of its value."""
    nodes = (node for body, _ in _bodies(message) for node in body.node if is_constant(node))
    return {id(each.t): "".join(node.output) for node in nodes for each in node.attribute if each.t}


def sort_out(message: Message, threshold: int) -> tuple[list[TensorProto], list[TensorProto]]:
    """The inline tensors that can move out, and the external ones that should move in.

    `onnx.load` overlooks the side files of sparse initializers and training graphs, and kernels
    read other operators' tensor attributes directly. Shape inference, which runtimes run at load,
    opens no side file. It reads any vector of integers that it meets, in case that is a shape, and
    the floats that set a size.
    """
    held = [("", message)] if isinstance(message, TensorProto) else []
    read: set[str] = set()
    read_as_size: set[str] = set()
    for body, has_initializers in _bodies(message):
        if has_initializers and isinstance(body, GraphProto):
            held += [(tensor.name or "", tensor) for tensor in body.initializer]
        for node in body.node:
            read.update(node.input)
            if _may_read_floats(node):
                read_as_size.update(node.input)
            if is_constant(node):
                held += [("".join(node.output), a.t) for a in node.attribute if a.t]

    def is_inferred_from(name: str, tensor: Tensor) -> bool:
        if not name or len(tensor.shape) > 1:
            return False
        if tensor.dtype in INDEX_TYPES:
            return name in read and tensor.size <= _MOST_INTEGERS
        return name in read_as_size and tensor.size <= _MOST_FLOATS

    outward, inward = [], []
    for name, tensor in held:
        if not _is_stored_well(tensor):
            continue
        if is_inferred_from(name, Tensor(tensor)):
            inward += [tensor] * is_external(tensor)
        elif not is_external(tensor) and Tensor(tensor).nbytes >= max(threshold, 1):
            outward.append(tensor)
    return outward, inward
