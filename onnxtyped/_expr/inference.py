"""Infers the outputs of one new node, and adds what the user says of a value's type."""

import dataclasses
from collections.abc import Sequence

from onnxtyped._expr.steps import Term, new_term
from onnxtyped._semantics.inference.engine import infer_node
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact, contradiction
from onnxtyped._semantics.inference.findings import NodeFault
from onnxtyped._semantics.inference.refining import refine
from onnxtyped._semantics.op import NO_SIGNATURE, Op
from onnxtyped._types.size_text import to_dim
from onnxtyped._types.value_types import ValueType
from onnxtyped.errors import OperatorError
from onnxtyped.proto import NodeProto


def has_training_outputs(node: NodeProto) -> bool:
    """BatchNormalization has all of its outputs in training, and otherwise only the first."""
    return bool(Op(node, NO_SIGNATURE).get_int("training_mode"))


def _infer(node: NodeProto, opset: int, facts: Sequence[Fact | None]) -> list[Fact]:
    lookup = dict(zip(node.input, facts, strict=True)).get
    try:
        return infer_node(node, lookup, {node.domain or "": opset})
    except NodeFault as fault:
        raise OperatorError(str(fault)) from None


def infer(node: NodeProto, opset: int, inputs: Sequence[Term | None]) -> list[Fact]:
    """Raises `OperatorError` if the node can run on no input."""
    facts = [term.fact if term else None for term in inputs]
    if node.op_type == "BatchNormalization" and opset >= 14 and not has_training_outputs(node):
        alone = dataclasses.replace(node, output=node.output[:1])
        return [*_infer(alone, opset, facts), UNKNOWN, UNKNOWN]
    return _infer(node, opset, facts)


def expected(term: Term, declared: ValueType) -> Term:
    """The term, known to be of that type."""
    told = Fact.of_type(declared)
    if how := contradiction(term.fact, told):
        remedy = "; to convert a tensor, use Cast" * (how == "type")
        raise OperatorError(f"expected {declared}, found {term.type}{remedy}")
    fact = refine(term.fact, told, lambda old, new: isinstance(new, int) or to_dim(old) is None)
    return term if fact == term.fact else new_term(term.step, fact, term.index, is_declared=True)
