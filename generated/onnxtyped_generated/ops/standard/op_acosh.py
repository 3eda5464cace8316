# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Acosh."""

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

SIGNATURES = standard_signatures("", "Acosh")


class Acosh(Operator, domain="", op_type="Acosh"):
    """`Acosh(input) -> output`, in any opset. Its versions: 9, 22.

    https://onnx.ai/onnx/operators/onnx__Acosh.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""


class Acosh_9(Operator, domain="", op_type="Acosh"):
    """`Acosh(input) -> output`, version 9 or 22.

    https://onnx.ai/onnx/operators/onnx__Acosh.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9, 22)
    _made_for = 22

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Acosh(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {})
