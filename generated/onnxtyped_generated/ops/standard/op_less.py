# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Less."""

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
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Less")


class Less(Operator, domain="", op_type="Less"):
    """True where `A < B`.

    `Less(A, B) -> C`, in any opset. Its versions: 1, 7, 9, 13.

    https://onnx.ai/onnx/operators/onnx__Less.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left operand.

    Input 0. Type `T`: double, float, float16. From opset 9 also int8, int16, int32, int64,
    uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    B: Member[Value] = port_member()
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: double, float, float16. From opset 9 also int8, int16, int32, int64,
    uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    C: Member[Value] = port_member()
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T1`: bool.
    """

    axis: AttributeMember[int | None] = attribute_member()
    """With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends
    line up.

    From opset 1: optional attribute. From opset 7: absent (None).
    """

    broadcast: AttributeMember[int | None] = attribute_member()
    """1 lets a smaller right operand repeat to fit the left.

    From opset 1: attribute, by default 0. From opset 7: absent (None).
    """


class Less_1(Operator, domain="", op_type="Less"):
    """True where `A < B`.

    `Less(A, B) -> C`, version 1.

    https://onnx.ai/onnx/operators/onnx__Less.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left operand.

    Input 0. Type `T`: double, float, float16.
    """

    B: Member[Value] = port_member()
    """The right operand; shaped like `A` unless `broadcast` is set.

    Input 1. Type `T`: double, float, float16.
    """

    C: Member[Value] = port_member()
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T1`: bool.
    """

    axis: AttributeMember[int | None] = attribute_member()
    """With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends
    line up.

    Optional attribute.
    """

    broadcast: AttributeMember[int] = attribute_member()
    """1 lets a smaller right operand repeat to fit the left.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        broadcast: int | None = None,
    ) -> NodeProto:
        """A checked node `Less(A, B) -> C`. Raises `OperatorError`.

        True where `A < B`.

        Args:
            A: The left operand.
            B: The right operand; shaped like `A` unless `broadcast` is set.
            axis: With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends line up.
            broadcast: 1 lets a smaller right operand repeat to fit the left.
        """
        return make_node(cls, [A, B], outputs, name, {"axis": axis, "broadcast": broadcast})


class Less_7(Operator, domain="", op_type="Less"):
    """True where `A < B`.

    `Less(A, B) -> C`, versions 7, 9, 13.

    https://onnx.ai/onnx/operators/onnx__Less.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (7, 9, 13)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left operand.

    Input 0. Type `T`: double, float, float16. From opset 9 also int8, int16, int32, int64,
    uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    B: Member[Value] = port_member()
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: double, float, float16. From opset 9 also int8, int16, int32, int64,
    uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    C: Member[Value] = port_member()
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T1`: bool.
    """

    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Less(A, B) -> C`. Raises `OperatorError`.

        True where `A < B`.

        Args:
            A: The left operand.
            B: The right operand; it and `A` broadcast together as in numpy.
        """
        return make_node(cls, [A, B], outputs, name, {})
