# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GreaterOrEqual."""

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

SIGNATURES = standard_signatures("", "GreaterOrEqual")


class GreaterOrEqual(Operator, domain="", op_type="GreaterOrEqual"):
    """`GreaterOrEqual(A, B) -> C`, in any opset. Its versions: 12, 16.

    https://onnx.ai/onnx/operators/onnx__GreaterOrEqual.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """Input 0."""

    B: Member[Value] = port_member()
    """Input 1."""

    C: Member[Value] = port_member()
    """Output 0."""


class GreaterOrEqual_12(Operator, domain="", op_type="GreaterOrEqual"):
    """`GreaterOrEqual(A, B) -> C`, version 12 or 16.

    https://onnx.ai/onnx/operators/onnx__GreaterOrEqual.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (12, 16)
    _made_for = 16

    A: Member[Value] = port_member()
    """Input 0."""

    B: Member[Value] = port_member()
    """Input 1."""

    C: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `GreaterOrEqual(A, B) -> C`. Raises `OperatorError`."""
        return make_node(cls, [A, B], outputs, name, {})
