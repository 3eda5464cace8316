"""Computes one node, after checking it against its signature."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np

from onnxtyped._schema.attributes import attribute_kind, attribute_value
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.domains import standard_domain
from onnxtyped._schema.signature import Signature
from onnxtyped._semantics.kernels import (
    casts,
    creation,
    elementwise,
    indexing,
    layout,
    reductions,
    resizing,
)
from onnxtyped._semantics.kernels.call import Array, Call, Declined, require
from onnxtyped._tensors.from_numpy import data_type_of
from onnxtyped.proto import DataType, NodeProto

NEWEST_OPSET = 29
"""The last opset that the kernels were compared with. A later one may mean something else."""

KERNELS = {
    op_type: kernel
    for family in (casts, creation, elementwise, indexing, layout, reductions, resizing)
    for op_type, kernel in family.KERNELS.items()
}


def has_kernel(node: NodeProto) -> bool:
    return node.op_type in KERNELS and not standard_domain(node.domain)


_data_type_of = cache(data_type_of)


def read_settings(node: NodeProto, signature: Signature) -> dict[str, Any] | None:
    """The node's attributes and the defaults of the rest. None if they do not fit the signature,
    or one refers to a function's attribute."""
    named: dict[str, Any] = {name: each.default for name, each in signature.attributes.items()}
    for attribute in node.attribute:
        name = attribute.name or ""
        setting = signature.attributes.get(name)
        if not setting or setting.kind != attribute_kind(attribute) or attribute.ref_attr_name:
            return None
        named[name] = attribute_value(attribute)
    lacks = any(
        each.required and named[name] is None for name, each in signature.attributes.items()
    )
    return None if lacks else named


def _operands(
    inputs: Sequence[Array | None], signature: Signature, named: dict[str, object]
) -> list[Array]:
    """The inputs that cannot be left out. Files every input in `named`."""
    least, most = signature.input_range
    require(least <= len(inputs) <= (len(inputs) if most is None else most))
    bound: dict[str, DataType | None] = {}
    operands = []
    for position, array in enumerate(inputs):
        port = signature.inputs[min(position, len(signature.inputs) - 1)]
        if array is None:
            require(port.option == "optional")
            continue
        data_type = _data_type_of(array.dtype)
        require(data_type in port.allowed.elements)
        require(bound.setdefault(port.type, data_type) == data_type)
        named[port.name] = array
        if port.option != "optional":
            operands.append(array)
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
    op_type = node.op_type or ""
    kernel, signature = KERNELS[op_type], signature_of("", op_type, opset)
    if signature is None or signature.deprecated or signature.since < kernel.since:
        return None
    if (named := read_settings(node, signature)) is None:
        return None
    try:
        operands = _operands(inputs, signature, named)
        require(node.output)
        with np.errstate(all="ignore"):
            found = kernel.compute(Call(signature.since, named, len(node.output), limit), *operands)
    # The last three are how numpy and Python refuse shapes, indices and numbers that do not fit.
    except (Declined, ValueError, IndexError, OverflowError):
        return None
    results = [np.asarray(each) for each in (found if isinstance(found, list) else [found])]
    if len(results) != len(node.output) or any(result.nbytes > limit for result in results):
        return None
    return results
