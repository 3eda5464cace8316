"""A node that may read quantised weights, and the stored tensors behind its inputs."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.scopes import scope_of
from onnxtyped._graph.weights import held_by, tensor_view
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.domains import function_key, standard_domain
from onnxtyped._schema.signature import Signature
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped.proto import AttributeProto, ModelProto

_DEEPEST = 64


class Unreadable(Exception):
    """Says why a weight's scale or zero point cannot be had."""


def op_of(entry: Entry | None) -> str:
    """The operator, if it is ONNX's or onnxruntime's."""
    if entry is None or standard_domain(entry.message.domain) not in ("", "com.microsoft"):
        return ""
    return entry.message.op_type or ""


class Reader(NamedTuple):
    entry: Entry
    opsets: Mapping[str, int]
    passed: Mapping[Slot, Slot | None]
    """In a function: the weights that this call passes, and None for what it leaves out."""
    arguments: Mapping[str | None, AttributeProto]

    @property
    def op(self) -> str:
        return op_of(self.entry)

    @property
    def signature(self) -> Signature | None:
        domain = standard_domain(self.entry.message.domain)
        return signature_of(domain, self.op, self.opsets.get(domain))

    def at(self, entry: Entry) -> "Reader":
        """Another node of the same call."""
        return self._replace(entry=entry)

    def slot(self, index: int | None) -> Slot | None:
        """An input, seen through Identity, by which exporters share equal weights."""
        inputs = self.entry.inputs
        slot = inputs[index] if index is not None and index < len(inputs) else None
        for _ in range(_DEEPEST):
            if not (slot and slot.producer and op_of(slot.producer) == "Identity"):
                break
            slot = next(iter(slot.producer.inputs), None)
        return self.passed.get(slot, slot) if slot else None

    def attribute(self, name: str) -> AttributeProto | None:
        found = next((a for a in self.entry.message.attribute if a.name == name), None)
        return self.arguments.get(found.ref_attr_name) if found and found.ref_attr_name else found

    def number(self, name: str) -> int:
        """An integer attribute, or its default, or 0."""
        if found := self.attribute(name):
            return found.i or 0
        setting = self.signature.attributes.get(name) if self.signature else None
        return setting.default if setting and isinstance(setting.default, int) else 0

    def tensor(self, index: int | None, role: str) -> Tensor | SparseTensor | None:
        """None for an input that is left out. Raises `Unreadable` for one that is computed."""
        slot = self.slot(index)
        if slot and slot.producer and op_of(slot.producer) == "Cast" and role == "zero point":
            slot = self.at(slot.producer).slot(0)  # as torch writes it
        if slot is None:
            return None
        if (held := held_by(slot)) is None:
            raise Unreadable(f"its {role} is not stored in the model")
        return tensor_view(held)

    def scale(self, index: int | None) -> Tensor | SparseTensor:
        if (found := self.tensor(index, "scale")) is None:
            raise Unreadable("it has no scale")
        return found


def readers(model: ModelProto) -> Iterator[Reader]:
    """Every node, and those of a function once for each set of weights that it is called with."""
    functions = {function_key(f.domain, f.name, f.overload): f for f in model.functions}
    entered: set[object] = set()

    def walk(
        root: Scope,
        passed: Mapping[Slot, Slot | None],
        arguments: Mapping[str | None, AttributeProto],
        depth: int,
    ) -> Iterator[Reader]:
        opsets = root.opsets(model)
        for entry in (entry for scope in root.inwards() for entry in scope.nodes):
            node, reader = entry.message, Reader(entry, opsets, passed, arguments)
            function = functions.get(function_key(node.domain, node.op_type, node.overload))
            if function is None:
                yield reader
                continue
            inner = scope_of(function)
            slots = {port: reader.slot(i) for i, port in enumerate(inner.listed(Role.INPUT))}
            given = {port: slot for port, slot in slots.items() if not slot or held_by(slot)}
            key = inner, *given.items()
            if key not in entered and depth < _DEEPEST:
                entered.add(key)
                own = (reader.attribute(a.name or "") for a in node.attribute)
                named = {
                    a.name: found for a, found in zip(node.attribute, own, strict=True) if found
                }
                defaults = {a.name: a for a in function.attribute_proto}
                yield from walk(inner, given, defaults | named, depth + 1)

    return walk(scope_of(model.graph, model), {}, {}, 0) if model.graph else iter(())
