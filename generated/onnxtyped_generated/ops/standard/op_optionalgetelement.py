# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator OptionalGetElement."""

from __future__ import annotations

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "OptionalGetElement")


class OptionalGetElement(Operator, domain="", op_type="OptionalGetElement"):
    """`OptionalGetElement(input) -> output`, in any opset. Its versions: 15, 18, 28.

    https://onnx.ai/onnx/operators/onnx__OptionalGetElement.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""


class OptionalGetElement_15(Operator, domain="", op_type="OptionalGetElement"):
    """`OptionalGetElement(input) -> output`, version 15 or 18 or 28.

    https://onnx.ai/onnx/operators/onnx__OptionalGetElement.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (15, 18, 28)
    _made_for = 28

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `OptionalGetElement(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {})
