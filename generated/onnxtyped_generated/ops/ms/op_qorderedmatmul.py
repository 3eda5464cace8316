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
    """The left operand's codes.

    Input 0. Type `Q`: int8.
    """

    scale_A: Member[Value] = port_member()
    """The real size of one step of `A`.

    Input 1. Type `S`: float.
    """

    B: Member[Value] = port_member()
    """The weights' codes.

    Input 2. Type `Q`: int8.
    """

    scale_B: Member[Value] = port_member()
    """The real size of one step of `B`: one in all, or one per column.

    Input 3. Type `S`: float.
    """

    scale_Y: Member[Value] = port_member()
    """The real size of one step of the result.

    Input 4. Type `S`: float.
    """

    bias: Member[Value | None] = port_member()
    """A real value added to each column.

    Optional input 5. Type `S`: float.
    """

    C: Member[Value | None] = port_member()
    """The codes of a residual, laid out like the result.

    Optional input 6. Type `Q`: int8.
    """

    scale_C: Member[Value | None] = port_member()
    """The real size of one step of `C`.

    Optional input 7. Type `S`: float.
    """

    Y: Member[Value] = port_member()
    """The result's codes.

    Output 0. Type `Q`: int8.
    """

    order_A: AttributeMember[int] = attribute_member()
    """The memory layout of `A`: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.

    Required attribute.
    """

    order_B: AttributeMember[int] = attribute_member()
    """The memory layout of `B`, numbered like `order_A`.

    Required attribute.
    """

    order_Y: AttributeMember[int] = attribute_member()
    """The result's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.

    Required attribute.
    """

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
