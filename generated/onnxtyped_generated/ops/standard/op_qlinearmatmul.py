# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QLinearMatMul."""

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

SIGNATURES = standard_signatures("", "QLinearMatMul")


class QLinearMatMul(Operator, domain="", op_type="QLinearMatMul"):
    """MatMul from two quantized operands to a quantized result.

    `QLinearMatMul(a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale,
    y_zero_point) -> y`, in any opset. Its versions: 10, 21.

    https://onnx.ai/onnx/operators/onnx__QLinearMatMul.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    a: Member[Value] = port_member()
    """The left codes, [..., M, K].

    Input 0. Type `T1`: int8, uint8. From opset 21 also float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """

    a_scale: Member[Value] = port_member()
    """The real size of one step on the left: one in all, or one per row.

    Input 1. Type `TS`: float. From opset 21 also bfloat16, float16.
    """

    a_zero_point: Member[Value] = port_member()
    """The code that means 0.0 on the left: one in all, or one per row.

    Input 2. Type `T1`: int8, uint8. From opset 21 also float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """

    b: Member[Value] = port_member()
    """The right codes, [..., K, N].

    Input 3. Type `T2`: int8, uint8. From opset 21 also float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """

    b_scale: Member[Value] = port_member()
    """The real size of one step on the right: one in all, or one per column.

    Input 4. Type `TS`: float. From opset 21 also bfloat16, float16.
    """

    b_zero_point: Member[Value] = port_member()
    """The code that means 0.0 on the right: one in all, or one per column.

    Input 5. Type `T2`: int8, uint8. From opset 21 also float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """

    y_scale: Member[Value] = port_member()
    """The real size of one step of the result.

    Input 6. Type `TS`: float. From opset 21 also bfloat16, float16.
    """

    y_zero_point: Member[Value] = port_member()
    """The code that means 0.0 in the result.

    Input 7. Type `T3`: int8, uint8. From opset 21 also float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """

    y: Member[Value] = port_member()
    """The product's codes, [..., M, N].

    Output 0. Type `T3`: int8, uint8. From opset 21 also float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """


class QLinearMatMul_10(Operator, domain="", op_type="QLinearMatMul"):
    """MatMul from two quantized operands to a quantized result.

    `QLinearMatMul(a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale,
    y_zero_point) -> y`, versions 10, 21.

    https://onnx.ai/onnx/operators/onnx__QLinearMatMul.html
    """

    __slots__ = ()
    _made_for = 21
    _versions = (10, 21)
    _signatures = SIGNATURES

    a: Member[Value] = port_member()
    """The left codes, [..., M, K].

    Input 0. Type `T1`: int8, uint8. From opset 21 also float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """

    a_scale: Member[Value] = port_member()
    """The real size of one step on the left: one in all, or one per row.

    Input 1. Type `TS`: float. From opset 21 also bfloat16, float16.
    """

    a_zero_point: Member[Value] = port_member()
    """The code that means 0.0 on the left: one in all, or one per row.

    Input 2. Type `T1`: int8, uint8. From opset 21 also float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """

    b: Member[Value] = port_member()
    """The right codes, [..., K, N].

    Input 3. Type `T2`: int8, uint8. From opset 21 also float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """

    b_scale: Member[Value] = port_member()
    """The real size of one step on the right: one in all, or one per column.

    Input 4. Type `TS`: float. From opset 21 also bfloat16, float16.
    """

    b_zero_point: Member[Value] = port_member()
    """The code that means 0.0 on the right: one in all, or one per column.

    Input 5. Type `T2`: int8, uint8. From opset 21 also float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """

    y_scale: Member[Value] = port_member()
    """The real size of one step of the result.

    Input 6. Type `TS`: float. From opset 21 also bfloat16, float16.
    """

    y_zero_point: Member[Value] = port_member()
    """The code that means 0.0 in the result.

    Input 7. Type `T3`: int8, uint8. From opset 21 also float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """

    y: Member[Value] = port_member()
    """The product's codes, [..., M, N].

    Output 0. Type `T3`: int8, uint8. From opset 21 also float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """

    @classmethod
    def make(
        cls,
        a: str | Value,
        a_scale: str | Value,
        a_zero_point: str | Value,
        b: str | Value,
        b_scale: str | Value,
        b_zero_point: str | Value,
        y_scale: str | Value,
        y_zero_point: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `QLinearMatMul(a, a_scale, a_zero_point, b, b_scale, b_zero_point,
        y_scale, y_zero_point) -> y`. Raises `OperatorError`.

        MatMul from two quantized operands to a quantized result.

        Args:
            a: The left codes, [..., M, K].
            a_scale: The real size of one step on the left: one in all, or one per row.
            a_zero_point: The code that means 0.0 on the left: one in all, or one per row.
            b: The right codes, [..., K, N].
            b_scale: The real size of one step on the right: one in all, or one per column.
            b_zero_point: The code that means 0.0 on the right: one in all, or one per column.
            y_scale: The real size of one step of the result.
            y_zero_point: The code that means 0.0 in the result.
        """
        return make_node(
            cls,
            [a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale, y_zero_point],
            outputs,
            name,
            {},
        )
