# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GreaterOrEqual."""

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

SIGNATURES = standard_signatures("", "GreaterOrEqual")


class GreaterOrEqual(Operator, domain="", op_type="GreaterOrEqual"):
    """True where `A >= B`.

    `GreaterOrEqual(A, B) -> C`, in any opset. Its versions: 12, 16.

    https://onnx.ai/onnx/operators/onnx__GreaterOrEqual.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left operand.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 16 also bfloat16.
    """

    B: Member[Value] = port_member()
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 16 also bfloat16.
    """

    C: Member[Value] = port_member()
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T1`: bool.
    """


class GreaterOrEqual_12(Operator, domain="", op_type="GreaterOrEqual"):
    """True where `A >= B`.

    `GreaterOrEqual(A, B) -> C`, versions 12, 16.

    https://onnx.ai/onnx/operators/onnx__GreaterOrEqual.html
    """

    __slots__ = ()
    _made_for = 16
    _versions = (12, 16)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left operand.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 16 also bfloat16.
    """

    B: Member[Value] = port_member()
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 16 also bfloat16.
    """

    C: Member[Value] = port_member()
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T1`: bool.
    """

    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `GreaterOrEqual(A, B) -> C`. Raises `OperatorError`.

        True where `A >= B`.

        Args:
            A: The left operand.
            B: The right operand; it and `A` broadcast together as in numpy.
        """
        return make_node(cls, [A, B], outputs, name, {})
