# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MatMulIntegerToFloat."""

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

SIGNATURES = signatures("com.microsoft", "MatMulIntegerToFloat")


class MatMulIntegerToFloat(Operator, domain="com.microsoft", op_type="MatMulIntegerToFloat"):
    """Multiplies two quantized matrices, and scales the sums straight to real values.

    `MatMulIntegerToFloat(A, B, a_scale, b_scale, a_zero_point?, b_zero_point?, bias?) ->
    Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulIntegerToFloat
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left factor, [..., M, K].

    Input 0. Type `T1`: int8, uint8.
    """

    B: Member[Value] = port_member()
    """The right factor, [..., K, N].

    Input 1. Type `T2`: int8, uint8.
    """

    a_scale: Member[Value] = port_member()
    """The real size of one step of `A`.

    Input 2. Type `T3`: float, float16.
    """

    b_scale: Member[Value] = port_member()
    """The real size of one step of `B`: one in all, or one per column.

    Input 3. Type `T3`: float, float16.
    """

    a_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 in `A`.

    Optional input 4. Type `T1`: int8, uint8.
    """

    b_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 in `B`, shaped like its scale.

    Optional input 5. Type `T2`: int8, uint8.
    """

    bias: Member[Value | None] = port_member()
    """Added to each row of the product, [N].

    Optional input 6. Type `T3`: float, float16.
    """

    Y: Member[Value] = port_member()
    """The result, [..., M, N].

    Output 0. Type `T3`: float, float16.
    """

    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        a_scale: str | Value,
        b_scale: str | Value,
        a_zero_point: str | Value | None = None,
        b_zero_point: str | Value | None = None,
        bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `MatMulIntegerToFloat(A, B, a_scale, b_scale, a_zero_point?,
        b_zero_point?, bias?) -> Y`. Raises `OperatorError`.

        Multiplies two quantized matrices, and scales the sums straight to real values.

        Args:
            A: The left factor, [..., M, K].
            B: The right factor, [..., K, N].
            a_scale: The real size of one step of `A`.
            b_scale: The real size of one step of `B`: one in all, or one per column.
            a_zero_point: The code that means 0.0 in `A`.
            b_zero_point: The code that means 0.0 in `B`, shaped like its scale.
            bias: Added to each row of the product, [N].
        """
        return make_node(
            cls, [A, B, a_scale, b_scale, a_zero_point, b_zero_point, bias], outputs, name, {}
        )
