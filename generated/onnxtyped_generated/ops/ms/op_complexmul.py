# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ComplexMul."""

from __future__ import annotations

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    port_member,
    signatures,
)

SIGNATURES = signatures("com.microsoft", "ComplexMul")


class ComplexMul(Operator, domain="com.microsoft", op_type="ComplexMul"):
    """Multiplies complex numbers, element by element.

    `ComplexMul(A, B) -> C`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.ComplexMul
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left operand, whose last axis holds real and imaginary parts.

    Input 0. Type `T`: double, float, float16.
    """

    B: Member[Value] = port_member()
    """The right operand, laid out likewise.

    Input 1. Type `T`: double, float, float16.
    """

    C: Member[Value] = port_member()
    """The products, laid out likewise.

    Output 0. Type `T`: double, float, float16.
    """

    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `ComplexMul(A, B) -> C`. Raises `OperatorError`.

        Multiplies complex numbers, element by element.

        Args:
            A: The left operand, whose last axis holds real and imaginary parts.
            B: The right operand, laid out likewise.
        """
        return make_node(cls, [A, B], outputs, name, {})
