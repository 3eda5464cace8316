# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MatMulInteger."""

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

SIGNATURES = standard_signatures("", "MatMulInteger")


class MatMulInteger(Operator, domain="", op_type="MatMulInteger"):
    """`MatMulInteger(A, B, a_zero_point?, b_zero_point?) -> Y`, in any opset. Its versions:
    10.

    https://onnx.ai/onnx/operators/onnx__MatMulInteger.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """Input 0."""

    B: Member[Value] = port_member()
    """Input 1."""

    a_zero_point: Member[Value | None] = port_member()
    """Optional input 2."""

    b_zero_point: Member[Value | None] = port_member()
    """Optional input 3."""

    Y: Member[Value] = port_member()
    """Output 0."""


class MatMulInteger_10(Operator, domain="", op_type="MatMulInteger"):
    """`MatMulInteger(A, B, a_zero_point?, b_zero_point?) -> Y`, version 10.

    https://onnx.ai/onnx/operators/onnx__MatMulInteger.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (10,)
    _made_for = 10

    A: Member[Value] = port_member()
    """Input 0."""

    B: Member[Value] = port_member()
    """Input 1."""

    a_zero_point: Member[Value | None] = port_member()
    """Optional input 2."""

    b_zero_point: Member[Value | None] = port_member()
    """Optional input 3."""

    Y: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        a_zero_point: str | Value | None = None,
        b_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `MatMulInteger(A, B, a_zero_point?, b_zero_point?) -> Y`. Raises
        `OperatorError`.
        """
        return make_node(cls, [A, B, a_zero_point, b_zero_point], outputs, name, {})
