# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Squeeze."""

from __future__ import annotations

from collections.abc import Sequence

from onnxtyped._operators import (
    AttributeMember,
    Member,
    MovedMember,
    Names,
    NodeProto,
    Operator,
    Value,
    attribute_member,
    make_node,
    moved_member,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Squeeze")


class Squeeze(Operator, domain="", op_type="Squeeze"):
    """`Squeeze(data, axes?) -> squeezed`, in any opset. Its versions: 1, 11, 13, 21, 23, 24,
    25.

    https://onnx.ai/onnx/operators/onnx__Squeeze.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """Input 0."""

    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None] = moved_member()
    """From opset 1: optional attribute. From opset 13: optional input 1."""

    squeezed: Member[Value] = port_member()
    """Output 0."""


class Squeeze_1(Operator, domain="", op_type="Squeeze"):
    """`Squeeze(data) -> squeezed`, version 1 or 11.

    https://onnx.ai/onnx/operators/onnx__Squeeze.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 11)
    _made_for = 11

    data: Member[Value] = port_member()
    """Input 0."""

    squeezed: Member[Value] = port_member()
    """Output 0."""

    axes: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls, data: str | Value, *, outputs: Names, name: str = "", axes: Sequence[int] | None = None
    ) -> NodeProto:
        """A checked node `Squeeze(data) -> squeezed`. Raises `OperatorError`."""
        return make_node(cls, [data], outputs, name, {"axes": axes})


class Squeeze_13(Operator, domain="", op_type="Squeeze"):
    """`Squeeze(data, axes?) -> squeezed`, version 13 or 21 or 23 or 24 or 25.

    https://onnx.ai/onnx/operators/onnx__Squeeze.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (13, 21, 23, 24, 25)
    _made_for = 25

    data: Member[Value] = port_member()
    """Input 0."""

    axes: Member[Value | None] = port_member()
    """Optional input 1."""

    squeezed: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(
        cls, data: str | Value, axes: str | Value | None = None, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `Squeeze(data, axes?) -> squeezed`. Raises `OperatorError`."""
        return make_node(cls, [data, axes], outputs, name, {})
