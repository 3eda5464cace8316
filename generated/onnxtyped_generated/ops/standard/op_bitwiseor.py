# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator BitwiseOr."""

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

SIGNATURES = standard_signatures("", "BitwiseOr")


class BitwiseOr(Operator, domain="", op_type="BitwiseOr"):
    """`A | B`: keeps the bits that either integer has.

    `BitwiseOr(A, B) -> C`, in any opset. Its versions: 18.

    https://onnx.ai/onnx/operators/onnx__BitwiseOr.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left operand.

    Input 0. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """

    B: Member[Value] = port_member()
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """

    C: Member[Value] = port_member()
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """


class BitwiseOr_18(Operator, domain="", op_type="BitwiseOr"):
    """`A | B`: keeps the bits that either integer has.

    `BitwiseOr(A, B) -> C`, version 18.

    https://onnx.ai/onnx/operators/onnx__BitwiseOr.html
    """

    __slots__ = ()
    _made_for = 18
    _versions = (18,)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left operand.

    Input 0. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """

    B: Member[Value] = port_member()
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """

    C: Member[Value] = port_member()
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T`: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
    """

    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `BitwiseOr(A, B) -> C`. Raises `OperatorError`.

        `A | B`: keeps the bits that either integer has.

        Args:
            A: The left operand.
            B: The right operand; it and `A` broadcast together as in numpy.
        """
        return make_node(cls, [A, B], outputs, name, {})
