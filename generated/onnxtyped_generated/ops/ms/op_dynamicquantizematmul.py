# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator DynamicQuantizeMatMul."""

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

SIGNATURES = signatures("com.microsoft", "DynamicQuantizeMatMul")


class DynamicQuantizeMatMul(Operator, domain="com.microsoft", op_type="DynamicQuantizeMatMul"):
    """Multiplies floats by 8-bit weights, quantizing the floats as it runs.

    `DynamicQuantizeMatMul(A, B, b_scale, b_zero_point?, bias?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DynamicQuantizeMatMul
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left factor, [..., M, K].

    Input 0. Type `T1`: float.
    """

    B: Member[Value] = port_member()
    """The weights' codes, [K, N].

    Input 1. Type `T2`: int8, uint8.
    """

    b_scale: Member[Value] = port_member()
    """The real size of one step of `B`: one in all, or one per column.

    Input 2. Type `T1`: float.
    """

    b_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 in `B`, shaped like its scale.

    Optional input 3. Type `T2`: int8, uint8.
    """

    bias: Member[Value | None] = port_member()
    """Added to each row of the product, [N].

    Optional input 4. Type `T1`: float.
    """

    Y: Member[Value] = port_member()
    """The result, [..., M, N].

    Output 0. Type `T1`: float.
    """

    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        b_scale: str | Value,
        b_zero_point: str | Value | None = None,
        bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `DynamicQuantizeMatMul(A, B, b_scale, b_zero_point?, bias?) -> Y`.
        Raises `OperatorError`.

        Multiplies floats by 8-bit weights, quantizing the floats as it runs.

        Args:
            A: The left factor, [..., M, K].
            B: The weights' codes, [K, N].
            b_scale: The real size of one step of `B`: one in all, or one per column.
            b_zero_point: The code that means 0.0 in `B`, shaped like its scale.
            bias: Added to each row of the product, [N].
        """
        return make_node(cls, [A, B, b_scale, b_zero_point, bias], outputs, name, {})
