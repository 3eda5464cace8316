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
    B: Member[Value] = port_member()
    Y: Member[Value] = port_member()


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
    B: Member[Value] = port_member()
    Y: Member[Value] = port_member()

    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `MatMul(A, B) -> Y`. Raises `OperatorError`.

        `A @ B`: multiplies over the last two axes, and broadcasts any before them.

        Args:
            A: The left matrices, [..., M, K]; a vector acts as one row.
            B: The right matrices, [..., K, N]; a vector acts as one column.
        """
        return make_node(cls, [A, B], outputs, name, {})
