# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QOrderedMatMul."""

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
    signatures,
)

SIGNATURES = signatures("com.microsoft", "QOrderedMatMul")


class QOrderedMatMul(Operator, domain="com.microsoft", op_type="QOrderedMatMul"):
    """`A @ B + bias + C` on 8-bit codes that stay in a GPU's memory layout.

    `QOrderedMatMul(A, scale_A, B, scale_B, scale_Y, bias?, C?, scale_C?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QOrderedMatMul
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    scale_A: Member[Value] = port_member()
    B: Member[Value] = port_member()
    scale_B: Member[Value] = port_member()
    scale_Y: Member[Value] = port_member()
    bias: Member[Value | None] = port_member()
    C: Member[Value | None] = port_member()
    scale_C: Member[Value | None] = port_member()
    Y: Member[Value] = port_member()
    order_A: AttributeMember[int] = attribute_member()
    order_B: AttributeMember[int] = attribute_member()
    order_Y: AttributeMember[int] = attribute_member()

    @classmethod
    def make(
        cls,
        A: str | Value,
        scale_A: str | Value,
        B: str | Value,
        scale_B: str | Value,
        scale_Y: str | Value,
        bias: str | Value | None = None,
        C: str | Value | None = None,
        scale_C: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        order_A: int,
        order_B: int,
        order_Y: int,
    ) -> NodeProto:
        """A checked node `QOrderedMatMul(A, scale_A, B, scale_B, scale_Y, bias?, C?, scale_C?)
        -> Y`. Raises `OperatorError`.

        `A @ B + bias + C` on 8-bit codes that stay in a GPU's memory layout.

        Args:
            A: The left operand's codes.
            scale_A: The real size of one step of `A`.
            B: The weights' codes.
            scale_B: The real size of one step of `B`: one in all, or one per column.
            scale_Y: The real size of one step of the result.
            bias: A real value added to each column.
            C: The codes of a residual, laid out like the result.
            scale_C: The real size of one step of `C`.
            order_A: The memory layout of `A`: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.
            order_B: The memory layout of `B`, numbered like `order_A`.
            order_Y: The result's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.
        """
        return make_node(
            cls,
            [A, scale_A, B, scale_B, scale_Y, bias, C, scale_C],
            outputs,
            name,
            {"order_A": order_A, "order_B": order_B, "order_Y": order_Y},
        )
