# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QLinearMul."""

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

SIGNATURES = signatures("com.microsoft", "QLinearMul")


class QLinearMul(Operator, domain="com.microsoft", op_type="QLinearMul"):
    """Multiplies two quantized tensors element by element, and quantizes the product afresh.

    `QLinearMul(A, A_scale, A_zero_point?, B, B_scale, B_zero_point?, C_scale,
    C_zero_point?) -> C`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QLinearMul
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left operand's codes.

    Input 0. Type `T`: int8, uint8.
    """

    A_scale: Member[Value] = port_member()
    """The real size of one step of `A`.

    Input 1. Type: float.
    """

    A_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 in `A`.

    Optional input 2. Type `T`: int8, uint8.
    """

    B: Member[Value] = port_member()
    """The right operand's codes, which broadcast with the left's.

    Input 3. Type `T`: int8, uint8.
    """

    B_scale: Member[Value] = port_member()
    """The real size of one step of `B`.

    Input 4. Type: float.
    """

    B_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 in `B`.

    Optional input 5. Type `T`: int8, uint8.
    """

    C_scale: Member[Value] = port_member()
    """The real size of one step of the result.

    Input 6. Type: float.
    """

    C_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 in the result.

    Optional input 7. Type `T`: int8, uint8.
    """

    C: Member[Value] = port_member()
    """The result's codes.

    Output 0. Type `T`: int8, uint8.
    """

    @classmethod
    def make(
        cls,
        A: str | Value,
        A_scale: str | Value,
        A_zero_point: str | Value | None,
        B: str | Value,
        B_scale: str | Value,
        B_zero_point: str | Value | None,
        C_scale: str | Value,
        C_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `QLinearMul(A, A_scale, A_zero_point?, B, B_scale, B_zero_point?,
        C_scale, C_zero_point?) -> C`. Raises `OperatorError`.

        Multiplies two quantized tensors element by element, and quantizes the product
        afresh.

        Args:
            A: The left operand's codes.
            A_scale: The real size of one step of `A`.
            A_zero_point: The code that means 0.0 in `A`.
            B: The right operand's codes, which broadcast with the left's.
            B_scale: The real size of one step of `B`.
            B_zero_point: The code that means 0.0 in `B`.
            C_scale: The real size of one step of the result.
            C_zero_point: The code that means 0.0 in the result.
        """
        return make_node(
            cls,
            [A, A_scale, A_zero_point, B, B_scale, B_zero_point, C_scale, C_zero_point],
            outputs,
            name,
            {},
        )
