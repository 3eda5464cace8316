# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Identity."""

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

SIGNATURES = standard_signatures("", "Identity")


class Identity(Operator, domain="", op_type="Identity"):
    """`Identity(input) -> output`, in any opset. Its versions: 1, 13, 14, 16, 19, 21, 23, 24,
    25.

    https://onnx.ai/onnx/operators/onnx__Identity.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""


class Identity_1(Operator, domain="", op_type="Identity"):
    """`Identity(input) -> output`, version 1 or 13 or 14 or 16 or 19 or 21 or 23 or 24 or 25.

    https://onnx.ai/onnx/operators/onnx__Identity.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 13, 14, 16, 19, 21, 23, 24, 25)
    _made_for = 25

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Identity(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {})
