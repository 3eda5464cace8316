"""One version of one operator, as the specification defines it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from onnxtyped._schema.constraints import Constraint
from onnxtyped.proto import AttributeType


class Port(NamedTuple):
    """An input or an output."""

    name: str
    member: str
    """The view's name for it, which differs where names clash or are not identifiers."""
    option: Literal["single", "optional", "variadic"]
    type: str
    """A type parameter such as `T`, or a type such as `tensor(int64)`."""
    homogeneous: bool
    """False if the values of a variadic port may differ in type."""
    allowed: Constraint


class Setting(NamedTuple):
    """An attribute."""

    kind: AttributeType
    required: bool = False
    default: object = None
    choices: tuple[str, ...] = ()
    holds_data_type: bool = False


class VersionChange(NamedTuple):
    """How a version differs from the one before, as schemas/operator-changes.toml has it."""

    kind: Literal["types", "members", "widened", "default", "meaning"]
    note: str
    """For a changed meaning, what is different."""
    attributes: tuple[str, ...]
    """For a changed default, whose it is."""


class Signature(NamedTuple):
    since: int
    inputs: tuple[Port, ...]
    outputs: tuple[Port, ...]
    attributes: Mapping[str, Setting]
    input_range: tuple[int, int | None]
    output_range: tuple[int, int | None]
    types: Mapping[str, Constraint]
    """What each type parameter allows."""
    deprecated: bool
    standard: bool
    """False for onnxruntime's own operators and versions, which other runtimes may refuse."""
    change: VersionChange | None
    """None for the first version."""

    def input_at(self, position: int) -> Port | None:
        """The port of a node's input, or None if the operator takes fewer."""
        return _port_at(self.inputs, position)

    def output_at(self, position: int) -> Port | None:
        """The port of a node's output, or None if the operator gives fewer."""
        return _port_at(self.outputs, position)


def _port_at(ports: tuple[Port, ...], position: int) -> Port | None:
    if position < len(ports):
        return ports[position]
    return ports[-1] if ports and ports[-1].option == "variadic" else None


def in_force(signatures: tuple[Signature, ...], opset: int | None) -> Signature | None:
    """The version that applies in `opset`: the newest if that is unknown, None if too early."""
    for signature in reversed(signatures):
        if opset is None or signature.since <= opset:
            return signature
    return None
