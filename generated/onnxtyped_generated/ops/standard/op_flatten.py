# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Flatten."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    attribute_member,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Flatten")


class Flatten(Operator, domain="", op_type="Flatten"):
    """`Flatten(input) -> output`, in any opset. Its versions: 1, 9, 11, 13, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Flatten.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""


class Flatten_1(Operator, domain="", op_type="Flatten"):
    """`Flatten(input) -> output`, version 1 or 9 or 11 or 13 or 21 or 23 or 24 or 25.

    https://onnx.ai/onnx/operators/onnx__Flatten.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 9, 11, 13, 21, 23, 24, 25)
    _made_for = 25

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto:
        """A checked node `Flatten(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"axis": axis})
