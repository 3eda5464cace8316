# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Unsqueeze."""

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

SIGNATURES = standard_signatures("", "Unsqueeze")


class Unsqueeze(Operator, domain="", op_type="Unsqueeze"):
    """`Unsqueeze(data, axes) -> expanded`, in any opset. Its versions: 1, 11, 13, 21, 23, 24,
    25.

    https://onnx.ai/onnx/operators/onnx__Unsqueeze.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """Input 0."""

    axes: MovedMember[Value | tuple[int, ...], tuple[int, ...]] = moved_member()
    """From opset 1: required attribute. From opset 13: input 1."""

    expanded: Member[Value] = port_member()
    """Output 0."""


class Unsqueeze_1(Operator, domain="", op_type="Unsqueeze"):
    """`Unsqueeze(data) -> expanded`, version 1 or 11.

    https://onnx.ai/onnx/operators/onnx__Unsqueeze.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 11)
    _made_for = 11

    data: Member[Value] = port_member()
    """Input 0."""

    expanded: Member[Value] = port_member()
    """Output 0."""

    axes: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    @classmethod
    def make(
        cls, data: str | Value, *, outputs: Names, name: str = "", axes: Sequence[int]
    ) -> NodeProto:
        """A checked node `Unsqueeze(data) -> expanded`. Raises `OperatorError`."""
        return make_node(cls, [data], outputs, name, {"axes": axes})


class Unsqueeze_13(Operator, domain="", op_type="Unsqueeze"):
    """`Unsqueeze(data, axes) -> expanded`, version 13 or 21 or 23 or 24 or 25.

    https://onnx.ai/onnx/operators/onnx__Unsqueeze.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (13, 21, 23, 24, 25)
    _made_for = 25

    data: Member[Value] = port_member()
    """Input 0."""

    axes: Member[Value] = port_member()
    """Input 1."""

    expanded: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(
        cls, data: str | Value, axes: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `Unsqueeze(data, axes) -> expanded`. Raises `OperatorError`."""
        return make_node(cls, [data, axes], outputs, name, {})
