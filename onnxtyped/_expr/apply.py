"""Applies an operator: turns its arguments into terms and attributes, and infers its results."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np

from onnxtyped._expr import literals
from onnxtyped._expr.elements import data_type
from onnxtyped._expr.inference import infer
from onnxtyped._expr.steps import Apply, Expression, Loaded, Parameter, Term
from onnxtyped._graph.constants import fixed_tensor
from onnxtyped._operators.settings import check_choice
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.make_attribute import make_attribute
from onnxtyped._schema.new_node import new_node
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._semantics.inference.facts import UNKNOWN
from onnxtyped._semantics.inference.tracking import tracker_of
from onnxtyped._support.text import quote
from onnxtyped._views.value import Value
from onnxtyped.errors import OperatorError, TensorError
from onnxtyped.proto import AttributeProto, AttributeType, DataType, NodeProto

USUAL_OPSET = 21
"""What Python's operators are made for, and the opset of a model that uses only those."""

# Inputs that are lists, so that a lone number can only mean a list of one.
_LISTS = frozenset({"K", "axes", "ends", "repeats", "shape", "starts", "steps"})
_LIST_KINDS = AttributeType.INTS, AttributeType.FLOATS


cached_signature = cache(signature_of)


def loaded_now(value: Value) -> Term:
    """A value of a model, with what is known of it at present."""
    model, slot = value._scope._model, value._slot()
    if model is None or not slot.is_defined:
        raise OperatorError(f"the value {quote(value.name)} is not in a model")
    return Term(Loaded(value, fixed_tensor(slot)), tracker_of(model).fact(slot))


def term_of(operand: object) -> Term | None:
    if isinstance(operand, Expression):
        return operand._term
    if isinstance(operand, Value):
        return loaded_now(operand)
    return operand if isinstance(operand, Term) else None


def is_mixed_list(operand: Any) -> bool:
    return type(operand) in (list, tuple) and any(map(term_of, operand))


def _joined(items: Sequence[object]) -> Term:
    """A list such as `[batch, -1]`, where `batch` is a scalar or a list of its own."""
    steps = {term.step if (term := term_of(item)) else None for item in items}
    source = steps.pop() if len(steps) == 1 and type(items) is tuple else None
    if isinstance(source, Apply) and source.node.op_type != "Split" and len(source.node.output) > 1:
        raise OperatorError(f"it is all the outputs of {source.node.op_type}; take one of them")
    parts: list[object] = []
    for item in items:
        if (term := term_of(item)) is None:
            parts.append([item])
        elif term.shape and (len(term.shape) > 1 or term.dtype != DataType.INT64):
            raise OperatorError(f"a list can hold scalars and sizes, not {term.type}; use Concat")
        else:
            parts.append(term if term.shape else apply("Unsqueeze", None, (term, [0]))[0])
    only = term_of(parts[0]) if len(parts) == 1 else None
    return only or apply("Concat", None, parts, {"axis": 0})[0]


def _literal(operand: object, port: Port, peers: list[Term], known: list[Term]) -> Term:
    """`peers` are the inputs that must have the same type as this one."""
    dtype = next((peer.dtype for peer in peers if peer.dtype), None)
    if dtype and isinstance(operand, (int, float)) and port.name not in _LISTS:
        return literals.scalar(operand, dtype)
    numbers = literals.as_numbers(operand)
    if numbers.ndim == 0 and port.name in _LISTS:
        numbers = numbers.reshape(1)
    if dtype:
        return literals.literal(numbers, dtype)
    allowed = port.allowed.elements
    if peers and len(allowed) > 1 and not allowed <= {DataType.INT32, DataType.INT64}:
        widest = literals.choose_type(numbers, {DataType.DOUBLE, DataType.INT64}, None)
        return apply("CastLike", None, (literals.literal(numbers, widest), peers[0]))[0]
    neighbour = known[0].dtype if known else None
    return literals.literal(numbers, literals.choose_type(numbers, allowed, neighbour))


def _shares_type(port: Port, other: Port, signature: Signature) -> bool:
    return port.homogeneous and port.type == other.type and port.type in signature.types


def _inputs(signature: Signature, operands: Sequence[object]) -> list[Term | None]:
    terms = [term_of(operand) for operand in operands]
    if all(terms):
        return terms
    ports = [signature.inputs[min(i, len(signature.inputs) - 1)] for i in range(len(operands))]

    def order(position: int) -> int:
        """What has a type goes first, then fractions: `Range(0, 1, 0.1)` is of floats."""
        operand = operands[position]
        if literals.has_own_type(operand) or is_mixed_list(operand):
            return 0
        return 1 if isinstance(operand, float) else 2

    for position in sorted((i for i, term in enumerate(terms) if term is None), key=order):
        operand: Any = operands[position]
        port = ports[position]
        try:
            if operand is None:
                if port.option != "optional":
                    raise OperatorError("it is required, but None")
            elif literals.has_own_type(operand):
                terms[position] = literals.constant(literals.as_tensor(operand))
            elif is_mixed_list(operand):
                terms[position] = _joined(operand)
            else:
                given = [(p, term) for p, term in zip(ports, terms, strict=True) if term]
                peers = [term for p, term in given if _shares_type(port, p, signature)]
                terms[position] = _literal(operand, port, peers, [term for _, term in given])
        except (OperatorError, TensorError) as error:
            raise OperatorError(f"input {port.name}: {error}") from None
    while terms and terms[-1] is None:
        terms.pop()
    return terms


def attribute(name: str, value: Any, setting: Setting) -> AttributeProto:
    """The attribute for a Python value, an array, or a term that is a constant."""
    if term := term_of(value):
        if (value := literals.elements_of(term)) is None:
            raise literals.not_constant(f"attribute {quote(name)} must be a constant")
        if setting.kind not in (*_LIST_KINDS, AttributeType.TENSOR) and value.size == 1:
            value = value.reshape(())
    if setting.holds_data_type:
        value = data_type(value)
    elif setting.kind == AttributeType.TENSOR:
        value = literals.as_tensor(value)
    elif isinstance(value, (np.ndarray, np.generic)):
        value = value.tolist()
    if setting.kind in _LIST_KINDS and isinstance(value, (int, float)):
        value = [value]
    made = make_attribute(name, value, setting.kind)
    check_choice(name, value, setting.choices)
    return made


def _output_count(
    signature: Signature, node: NodeProto, inputs: Sequence[Term | None], attributes: dict[str, Any]
) -> int:
    """Split is the one operator without a body whose outputs vary in number."""
    if node.op_type != "Split":
        return len(signature.outputs)
    count = attributes.get("num_outputs")
    sizes = inputs[1] if len(inputs) > 1 else None
    if sizes or "num_outputs" not in signature.attributes:
        attributes.pop("num_outputs", None)
    listed = attributes.get("split")
    length: object = len(listed) if isinstance(listed, (Sequence, np.ndarray)) else None
    if sizes and sizes.shape:
        length = sizes.shape[0]
    if isinstance(length, int) and count not in (None, length):
        raise OperatorError(f"split has {length} sizes, but num_outputs is {count}")
    count = length if isinstance(length, int) else count
    if not isinstance(count, (int, np.integer)) or count < 1:
        raise OperatorError("pass the sizes as split=[...], or their number as num_outputs")
    return int(count)


def _port_name(ports: Sequence[Port], position: int) -> str:
    last = len(ports) - 1
    port = ports[min(position, last)]
    return f"{port.name}[{position - last}]" if port.option == "variadic" else port.name


def apply(
    op_type: str,
    opset: int | None,
    operands: Sequence[object],
    attributes: Mapping[str, object] | None = None,
    domain: str = "",
) -> list[Term]:
    """A term for each output. An operand or an attribute that is None is left out."""
    signature = cached_signature(domain, op_type, opset or USUAL_OPSET)
    assert signature is not None
    node = new_node(op_type, [], [], domain=domain)
    given = {name: value for name, value in (attributes or {}).items() if value is not None}
    open_attributes = {}
    try:
        inputs = _inputs(signature, operands)
        count = _output_count(signature, node, inputs, given)
        for name, setting in signature.attributes.items():
            if (term := term_of(given.get(name))) and isinstance(term.step, Parameter):
                open_attributes[name] = term
            elif name in given:
                node.attribute.append(attribute(name, given[name], setting))
            elif setting.required:
                raise OperatorError(f"attribute {quote(name)} is required, but None")
    except OperatorError as error:
        error.args = (f"{op_type}: {error}",)
        raise error.with_traceback(None) from None
    node.input = [_port_name(signature.inputs, i) if t else "" for i, t in enumerate(inputs)]
    node.output = [_port_name(signature.outputs, i) for i in range(count)]
    facts = [UNKNOWN] * count if open_attributes else infer(node, opset or USUAL_OPSET, inputs)
    step = Apply(node, opset, inputs, {}, open_attributes)
    return [Term(step, fact, index) for index, fact in enumerate(facts)]
