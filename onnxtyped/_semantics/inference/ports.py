"""What the signature alone says of a node: how many inputs, and which element types."""

from collections.abc import Hashable

from onnxtyped._schema.signature import Port, Signature
from onnxtyped._semantics.inference.call import NodeCall
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact
from onnxtyped._support.text import counted, listing
from onnxtyped._types.value_types import ValueType

_MOST_REMEMBERED = 64


class Ports:
    """A signature, with the outputs that it gave for the element types seen so far."""

    def __init__(self, signature: Signature) -> None:
        self.signature = signature
        self._outputs: dict[Hashable, tuple[Fact, ...]] = {}

    def apply(self, call: NodeCall) -> None:
        """Checks the inputs against their ports, and gives the outputs the types that follow."""
        types = (len(call.outputs), *[fact and (fact.kind, fact.dtype) for fact in call.inputs])
        if known := self._outputs.get(types):
            call.outputs = list(known)
            return
        _apply_signature(call)
        is_plain = all(fact is None or fact.kind in ("tensor", None) for fact in call.inputs)
        if is_plain and len(self._outputs) < _MOST_REMEMBERED:
            self._outputs[types] = tuple(call.outputs)


def _apply_signature(call: NodeCall) -> None:
    signature = call.signature
    _check_count(call, "input", len(call.inputs), signature.input_range)
    _check_count(call, "output", len(call.outputs), signature.output_range)
    bound: dict[str, tuple[Port, Fact]] = {}
    for index, fact in enumerate(call.inputs):
        port = signature.input_at(index)
        if port is None:
            continue
        if fact is None:
            if port.option == "single":
                call.fail("arity", f"the input {port.name} is required")
        elif fact.kind is not None:
            if not (fact.kind == "tensor" and fact.dtype in port.allowed.elements):
                _check_allowed(call, f"the input {port.name}", port, fact)
            if port.homogeneous and (fact.dtype or fact.item):
                first_port, first = bound.setdefault(port.type, (port, fact))
                if first is not fact and _differ(first, fact):
                    both = dict.fromkeys((first_port.name, port.name))
                    types = f"{_bare(first)} and {_bare(fact)}"
                    call.fail("type", f"{' and '.join(both)} must have one type, but are {types}")
    for index in range(len(call.outputs)):
        if port := signature.output_at(index):
            source = bound.get(port.type) if port.homogeneous else None
            call.outputs[index] = _shapeless(source[1]) if source else _only_choice(port)


def check_outputs(call: NodeCall) -> None:
    """Checks the element types that a rule chose, such as Cast's."""
    for index, fact in enumerate(call.outputs):
        port = call.signature.output_at(index)
        if port and fact.kind == "tensor" and fact.dtype not in port.allowed.elements:
            _check_allowed(call, f"the output {port.name}", port, fact)


def _check_count(call: NodeCall, noun: str, count: int, allowed: tuple[int, int | None]) -> None:
    least, most = allowed
    if count < least or (most is not None and count > most):
        limit = f"at least {least}" if count < least else f"at most {most}"
        call.fail("arity", f"it has {counted(count, noun)}, but takes {limit}")


def _check_allowed(call: NodeCall, what: str, port: Port, fact: Fact) -> None:
    if not port.allowed.takes(fact.to_type()):
        names = (
            name.upper()[7:-1] if name[:7] == "tensor(" else name for name in port.allowed.names
        )
        allowed = f"version {call.version} takes {listing(names, 12)}"
        call.fail("type", f"{what} cannot be {_bare(fact)}; {allowed}")


def _differ(one: Fact, other: Fact) -> bool:
    if one.kind and other.kind and one.kind != other.kind:
        return True
    if one.dtype and other.dtype and one.dtype != other.dtype:
        return True
    return bool(one.item and other.item and _differ(one.item, other.item))


def _shapeless(fact: Fact) -> Fact:
    return Fact(fact.kind, fact.dtype, None, None, fact.item and _shapeless(fact.item))


def _bare(fact: Fact) -> ValueType | str | None:
    return str(fact.dtype) if fact.kind == "tensor" else _shapeless(fact).to_type()


def _only_choice(port: Port) -> Fact:
    elements = port.allowed.elements
    if len(elements) != len(port.allowed.names):
        return UNKNOWN
    return Fact("tensor", min(elements)) if len(elements) == 1 else Fact("tensor")
