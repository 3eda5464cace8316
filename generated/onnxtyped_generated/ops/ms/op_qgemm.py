# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QGemm."""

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

SIGNATURES = signatures("com.microsoft", "QGemm")


class QGemm(Operator, domain="com.microsoft", op_type="QGemm"):
    """A dense layer on quantized matrices, giving codes or real values.

    `QGemm(A, a_scale, a_zero_point, B, b_scale, b_zero_point, C?, y_scale?, y_zero_point?)
    -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QGemm
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left factor, [..., M, K].

    Input 0. Type `TA`: int8, uint8.
    """

    a_scale: Member[Value] = port_member()
    """The real size of one step of `A`.

    Input 1. Type `T`: float.
    """

    a_zero_point: Member[Value] = port_member()
    """The code that means 0.0 in `A`.

    Input 2. Type `TA`: int8, uint8.
    """

    B: Member[Value] = port_member()
    """The right factor, [..., K, N].

    Input 3. Type `TB`: int8, uint8.
    """

    b_scale: Member[Value] = port_member()
    """The real size of one step of `B`: one in all, or one per column.

    Input 4. Type `T`: float.
    """

    b_zero_point: Member[Value] = port_member()
    """The code that means 0.0 in `B`, shaped like its scale.

    Input 5. Type `TB`: int8, uint8.
    """

    C: Member[Value | None] = port_member()
    """The integer bias, in the steps of the product.

    Optional input 6. Type `TC`: int32.
    """

    y_scale: Member[Value | None] = port_member()
    """The real size of one step of the result; absent, the result is left in floats.

    Optional input 7. Type `T`: float.
    """

    y_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 in a quantized result.

    Optional input 8. Type `TYZ`: int8, uint8.
    """

    Y: Member[Value] = port_member()
    """The result, [..., M, N].

    Output 0. Type `TY`: float, int8, uint8.
    """

    alpha: AttributeMember[float] = attribute_member()
    """Scales the product.

    Attribute, by default 1.0.
    """

    transA: AttributeMember[int] = attribute_member()
    """1 swaps the two matrix axes of `A` first.

    Attribute, by default 0.
    """

    transB: AttributeMember[int] = attribute_member()
    """1 swaps the two matrix axes of `B` first.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        A: str | Value,
        a_scale: str | Value,
        a_zero_point: str | Value,
        B: str | Value,
        b_scale: str | Value,
        b_zero_point: str | Value,
        C: str | Value | None = None,
        y_scale: str | Value | None = None,
        y_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        transA: int | None = None,
        transB: int | None = None,
    ) -> NodeProto:
        """A checked node `QGemm(A, a_scale, a_zero_point, B, b_scale, b_zero_point, C?,
        y_scale?, y_zero_point?) -> Y`. Raises `OperatorError`.

        A dense layer on quantized matrices, giving codes or real values.

        Args:
            A: The left factor, [..., M, K].
            a_scale: The real size of one step of `A`.
            a_zero_point: The code that means 0.0 in `A`.
            B: The right factor, [..., K, N].
            b_scale: The real size of one step of `B`: one in all, or one per column.
            b_zero_point: The code that means 0.0 in `B`, shaped like its scale.
            C: The integer bias, in the steps of the product.
            y_scale: The real size of one step of the result; absent, the result is left in floats.
            y_zero_point: The code that means 0.0 in a quantized result.
            alpha: Scales the product.
            transA: 1 swaps the two matrix axes of `A` first.
            transB: 1 swaps the two matrix axes of `B` first.
        """
        return make_node(
            cls,
            [A, a_scale, a_zero_point, B, b_scale, b_zero_point, C, y_scale, y_zero_point],
            outputs,
            name,
            {"alpha": alpha, "transA": transA, "transB": transB},
        )
