# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MatMul."""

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

SIGNATURES = standard_signatures("", "MatMul")


class MatMul(Operator, domain="", op_type="MatMul"):
    """`A @ B`: multiplies over the last two axes, and broadcasts any before them.

    `MatMul(A, B) -> Y`, in any opset. Its versions: 1, 9, 13.

    https://onnx.ai/onnx/operators/onnx__MatMul.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left matrices, [..., M, K]; a vector acts as one row.

    Input 0. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 13 also bfloat16.
    """

    B: Member[Value] = port_member()
    """The right matrices, [..., K, N]; a vector acts as one column.

    Input 1. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 13 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The products, [..., M, N], less the axis that a vector lacked.

    Output 0. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 13 also bfloat16.
    """


class MatMul_1(Operator, domain="", op_type="MatMul"):
    """`A @ B`: multiplies over the last two axes, and broadcasts any before them.

    `MatMul(A, B) -> Y`, versions 1, 9, 13.

    https://onnx.ai/onnx/operators/onnx__MatMul.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (1, 9, 13)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left matrices, [..., M, K]; a vector acts as one row.

    Input 0. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 13 also bfloat16.
    """

    B: Member[Value] = port_member()
    """The right matrices, [..., K, N]; a vector acts as one column.

    Input 1. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 13 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The products, [..., M, N], less the axis that a vector lacked.

    Output 0. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 13 also bfloat16.
    """

    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `MatMul(A, B) -> Y`. Raises `OperatorError`.

        `A @ B`: multiplies over the last two axes, and broadcasts any before them.

        Args:
            A: The left matrices, [..., M, K]; a vector acts as one row.
            B: The right matrices, [..., K, N]; a vector acts as one column.
        """
        return make_node(cls, [A, B], outputs, name, {})
