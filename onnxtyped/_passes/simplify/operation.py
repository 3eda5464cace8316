"""The nodes that rules may look into."""

from dataclasses import dataclass
from typing import Any

from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.mentions import Role
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.domains import standard_domain
from onnxtyped._schema.signature import Signature
from onnxtyped._semantics.kernels.evaluate import NEWEST_OPSET, read_settings

_ORDINARY = (Role.INPUT, Role.WEIGHT, Role.INFO)


def is_pinned(slot: Slot) -> bool:
    """Whether training, sharding, an annotation or a nested graph's output names the value, so
    that no equal value can stand in for it."""
    for mention in slot.mentions:
        is_own_output = mention.role is Role.OUTPUT and mention.scope is slot.scope
        if not is_own_output and mention.role not in _ORDINARY:
            return True
    return False


@dataclass(frozen=True, slots=True)
class Operation:
    """A node of the default domain that fits its signature and touches no pinned value."""

    entry: Entry
    op_type: str
    signature: Signature
    settings: dict[str, Any]
    output: Slot
    """The first one."""

    def __getitem__(self, name: str) -> Any:
        """An attribute or its default. None if this version has no such attribute."""
        return self.settings.get(name)

    def given(self) -> dict[str, Any]:
        """The attributes that the node states."""
        names = (attribute.name or "" for attribute in self.entry.message.attribute)
        return {name: self.settings[name] for name in names}

    @property
    def inputs(self) -> list[Slot]:
        """Those that are present. The required ones keep their positions."""
        return [slot for slot in self.entry.inputs if slot is not None]

    @property
    def data(self) -> Slot:
        """The first input."""
        return self.inputs[0]

    def port(self, name: str) -> Slot | None:
        """The input that the specification calls `name`, if this version has it and it is given."""
        ports = zip(self.signature.inputs, self.entry.inputs, strict=False)
        return next((slot for port, slot in ports if port.name == name), None)


def read_operation(entry: Entry, opset: int) -> Operation | None:
    node, inputs = entry.message, entry.inputs
    op_type = node.op_type or ""
    if standard_domain(node.domain) or opset > NEWEST_OPSET:
        return None
    signature = signature_of("", op_type, opset)
    output = next(iter(entry.outputs), None)
    if signature is None or output is None:
        return None
    least, most = signature.input_range
    if len(inputs) < least or (most is not None and len(inputs) > most):
        return None
    for position, slot in enumerate(inputs):
        port = None if slot else signature.input_at(position)
        if port and port.option != "optional":
            return None
    if any(slot and slot.mentions and is_pinned(slot) for slot in (*inputs, *entry.outputs)):
        return None
    settings = read_settings(node, signature)
    return None if settings is None else Operation(entry, op_type, signature, settings, output)
