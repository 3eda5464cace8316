"""Computes one node, after checking it against its signature."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from onnxtyped._schema.domains import standard_domain
from onnxtyped._semantics.kernels.evaluation import KERNELS, Array, Evaluation, require
from onnxtyped._semantics.op import Undecided, signature_in
from onnxtyped._tensors.from_numpy import data_type_of
from onnxtyped.proto import DataType, NodeProto

NEWEST_OPSET = 29
"""The last opset that the kernels were compared with. A later one may mean something else."""

_data_type_of = cache(data_type_of)


def has_kernel(node: NodeProto) -> bool:
    return node.op_type in KERNELS and not standard_domain(node.domain)


def _operands(op: Evaluation) -> list[Array]:
    """The inputs that cannot be left out. All must be of types that the operator takes."""
    bound: dict[str, DataType | None] = {}
    operands = []
    for position, array in enumerate(op.inputs):
        if array is not None:
            port, data_type = op.need(op.signature.input_at(position)), _data_type_of(array.dtype)
            require(data_type in port.allowed.elements)
            require(bound.setdefault(port.type, data_type) == data_type)
            operands += [array] if port.option != "optional" else []
    return operands


def evaluate(
    node: NodeProto, opset: int, inputs: Sequence[Array | None], limit: int
) -> list[Array] | None:
    """The node's outputs, which may be views of its inputs and must not be written to.

    None if there is no kernel, the node is invalid, its result is undefined or differs between the
    specification and onnxruntime, or an output would have more than `limit` bytes.
    """
    if not has_kernel(node) or opset > NEWEST_OPSET:
        return None
    compute, since = KERNELS[node.op_type or ""]
    op = Evaluation(node, signature_in(node, {"": opset}), inputs, limit)
    try:
        require(op.fits() and node.output and op.version >= since and not op.signature.deprecated)
        with np.errstate(all="ignore"):
            found = compute(op, *_operands(op))
    # The last three are how numpy and Python refuse shapes, indices and numbers that do not fit.
    except (Undecided, ValueError, IndexError, OverflowError):
        return None
    results = [np.asarray(each) for each in (found if isinstance(found, list) else [found])]
    if len(results) != len(node.output) or any(result.nbytes > limit for result in results):
        return None
    return results
