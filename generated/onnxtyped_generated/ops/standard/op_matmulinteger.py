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
    """`(A - a_zero_point) @ (B - b_zero_point)` on quantized integers, leaving the sums
    unscaled.

    `MatMulInteger(A, B, a_zero_point?, b_zero_point?) -> Y`, in any opset. Its versions:
    10.

    https://onnx.ai/onnx/operators/onnx__MatMulInteger.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left codes, [..., M, K].

    Input 0. Type `T1`: int8, uint8.
    """

    B: Member[Value] = port_member()
    """The right codes, [..., K, N].

    Input 1. Type `T2`: int8, uint8.
    """

    a_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 on the left: one in all, or one per row.

    Optional input 2. Type `T1`: int8, uint8.
    """

    b_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 on the right: one in all, or one per column.

    Optional input 3. Type `T2`: int8, uint8.
    """

    Y: Member[Value] = port_member()
    """The raw sums, [..., M, N]; times both scales they are real values.

    Output 0. Type `T3`: int32.
    """


class MatMulInteger_10(Operator, domain="", op_type="MatMulInteger"):
    """`(A - a_zero_point) @ (B - b_zero_point)` on quantized integers, leaving the sums
    unscaled.

    `MatMulInteger(A, B, a_zero_point?, b_zero_point?) -> Y`, version 10.

    https://onnx.ai/onnx/operators/onnx__MatMulInteger.html
    """

    __slots__ = ()
    _made_for = 10
    _versions = (10,)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left codes, [..., M, K].

    Input 0. Type `T1`: int8, uint8.
    """

    B: Member[Value] = port_member()
    """The right codes, [..., K, N].

    Input 1. Type `T2`: int8, uint8.
    """

    a_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 on the left: one in all, or one per row.

    Optional input 2. Type `T1`: int8, uint8.
    """

    b_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 on the right: one in all, or one per column.

    Optional input 3. Type `T2`: int8, uint8.
    """

    Y: Member[Value] = port_member()
    """The raw sums, [..., M, N]; times both scales they are real values.

    Output 0. Type `T3`: int32.
    """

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

        `(A - a_zero_point) @ (B - b_zero_point)` on quantized integers, leaving the sums
        unscaled.

        Args:
            A: The left codes, [..., M, K].
            B: The right codes, [..., K, N].
            a_zero_point: The code that means 0.0 on the left: one in all, or one per row.
            b_zero_point: The code that means 0.0 on the right: one in all, or one per column.
        """
        return make_node(cls, [A, B, a_zero_point, b_zero_point], outputs, name, {})
