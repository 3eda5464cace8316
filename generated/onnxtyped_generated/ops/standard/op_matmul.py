# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MatMul."""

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

SIGNATURES = standard_signatures("", "MatMul")


class MatMul(Operator, domain="", op_type="MatMul"):
    """`MatMul(A, B) -> Y`, in any opset. Its versions: 1, 9, 13.

    https://onnx.ai/onnx/operators/onnx__MatMul.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """Input 0."""

    B: Member[Value] = port_member()
    """Input 1."""

    Y: Member[Value] = port_member()
    """Output 0."""


class MatMul_1(Operator, domain="", op_type="MatMul"):
    """`MatMul(A, B) -> Y`, version 1 or 9 or 13.

    https://onnx.ai/onnx/operators/onnx__MatMul.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 9, 13)
    _made_for = 13

    A: Member[Value] = port_member()
    """Input 0."""

    B: Member[Value] = port_member()
    """Input 1."""

    Y: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `MatMul(A, B) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [A, B], outputs, name, {})
