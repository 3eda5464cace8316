"""Checks the stored indices that are too many for inference to follow."""

import math
from collections.abc import Iterator

from onnxtyped._graph.constants import fixed_tensor
from onnxtyped._graph.scopes import scope_of
from onnxtyped._graph.weights import tensor_view
from onnxtyped._semantics.inference.engine import infer_node
from onnxtyped._semantics.inference.facts import MOST_VALUES
from onnxtyped._semantics.inference.findings import Finding, NodeFault
from onnxtyped._semantics.inference.frames import Frame
from onnxtyped._semantics.op import Op
from onnxtyped._tensors.layout import MAX_RANK
from onnxtyped._types.elements import INDEX_TYPES
from onnxtyped.errors import OnnxError
from onnxtyped.proto import TensorProto


def _extremes(stored: TensorProto) -> tuple[int, ...] | None:
    """The least and the greatest, for each column if a row may be one N-dimensional index."""
    try:
        array = tensor_view(stored).numpy()
    except (OnnxError, OSError):
        return None  # the check of its data has told why
    rows = array.reshape(-1, array.shape[-1] if array.shape[-1] <= MAX_RANK else 1)
    return *rows.min(axis=0).tolist(), *rows.max(axis=0).tolist()


def index_faults(frame: Frame) -> Iterator[Finding]:
    """Runs the rule of each node that reads such indices again, on their extremes."""
    large = {
        name
        for name, fact in frame.facts.items()
        if fact.values is None
        and fact.dtype in INDEX_TYPES
        and math.prod(fact.fixed_shape or ()) > MOST_VALUES
    }
    for position, node in enumerate(frame.body.node if large else ()):
        for index, name in enumerate(node.input):
            if name not in large or Op.of(node, frame.opsets).role(index) != "index":
                continue
            stored = fixed_tensor(scope_of(frame.body).resolve(name))
            if isinstance(stored, TensorProto):
                facts = {each: frame.fact(each) for each in node.input}
                facts[name] = facts[name]._replace(values=_extremes(stored))
                try:
                    infer_node(node, facts.get, frame.opsets)
                except NodeFault as fault:
                    place = frame.body, frame.route, node, position, frame.conditional
                    yield Finding(fault.kind, str(fault), *place)
