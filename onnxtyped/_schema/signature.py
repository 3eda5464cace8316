"""One version of one operator, as the specification defines it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from onnxtyped.proto import AttributeType


class Port(NamedTuple):
    """An input or an output."""

    name: str
    member: str
    """The view's name for it, which differs where names clash or are not identifiers."""
    option: Literal["single", "optional", "variadic"]
    type: str
    """A type parameter such as `T`, or a type such as `tensor(int64)`."""
    homogeneous: bool = True


class Setting(NamedTuple):
    """An attribute."""

    kind: AttributeType
    required: bool = False
    default: object = None
    choices: tuple[str, ...] = ()
    holds_data_type: bool = False


class Signature(NamedTuple):
    since: int
    inputs: tuple[Port, ...]
    outputs: tuple[Port, ...]
    attributes: Mapping[str, Setting]
    input_range: tuple[int, int | None]
    output_range: tuple[int, int | None]
    types: Mapping[str, str]
    """Type parameter to the types that it allows, joined with `|`."""
    deprecated: bool = False


def in_force(signatures: tuple[Signature, ...], opset: int | None) -> Signature | None:
    """The version that applies in `opset`: the newest if that is unknown, None if too early."""
    return next((s for s in reversed(signatures) if opset is None or s.since <= opset), None)
