"""Infers the outputs of one new node."""

import dataclasses
from collections.abc import Sequence

from onnxtyped._expr.steps import Term
from onnxtyped._infer.engine import infer_node
from onnxtyped._infer.facts import UNKNOWN, Fact, sizes_in, tensor
from onnxtyped._infer.findings import NodeFault
from onnxtyped._types.size_math import is_resolved
from onnxtyped.errors import OperatorError
from onnxtyped.proto import NodeProto

_MOST_REMEMBERED = 2048
_remembered: dict[object, list[Fact]] = {}
"""A network's layers, and a rewrite's matches, ask the same questions over and over."""


def has_training_outputs(node: NodeProto) -> bool:
    """BatchNormalization has all of its outputs in training, and otherwise only the first."""
    return any(a.name == "training_mode" and a.i for a in node.attribute)


def _is_reusable(fact: Fact) -> bool:
    """Two nodes must not share a size that depends on data. Nor elements: 0.0 == -0.0 in a key."""
    return fact == tensor(fact.dtype, fact.shape) and all(map(is_resolved, sizes_in(fact)))


def _infer(node: NodeProto, opset: int, facts: Sequence[Fact | None]) -> list[Fact]:
    lookup = dict(zip(node.input, facts, strict=True)).get
    try:
        return infer_node(node, lookup, {node.domain or "": opset})
    except NodeFault as fault:
        raise OperatorError(str(fault)) from None


def infer(node: NodeProto, opset: int, inputs: Sequence[Term | None]) -> list[Fact]:
    """Raises `OperatorError` if the node can run on no input."""
    facts = [term.fact if term else None for term in inputs]
    key = None if node.attribute else (node.domain, node.op_type, opset, len(node.output), *facts)
    if results := _remembered.get(key):
        return results
    if node.op_type == "BatchNormalization" and opset >= 14 and not has_training_outputs(node):
        alone = dataclasses.replace(node, output=node.output[:1])
        return [*_infer(alone, opset, facts), UNKNOWN, UNKNOWN]
    results = _infer(node, opset, facts)
    if key and all(map(_is_reusable, results)):
        if len(_remembered) >= _MOST_REMEMBERED:
            _remembered.clear()
        _remembered[key] = results
    return results
