# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Mul."""

from __future__ import annotations

from collections.abc import Sequence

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

SIGNATURES = standard_signatures("", "Mul")


class Mul(Operator, domain="", op_type="Mul"):
    """`A * B`, element by element; MatMul is the matrix product.

    `Mul(A, B) -> C`, in any opset. Its versions: 1, 6, 7, 13, 14.

    https://onnx.ai/onnx/operators/onnx__Mul.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left operand.

    Input 0. Type `T` from opset 14 (fewer before): bfloat16, double, float, float16, int8,
    int16, int32, int64, uint8, uint16, uint32, uint64.
    """

    B: Member[Value] = port_member()
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T` from opset 14 (fewer before): bfloat16, double, float, float16, int8,
    int16, int32, int64, uint8, uint16, uint32, uint64.
    """

    C: Member[Value] = port_member()
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T` from opset 14 (fewer before): bfloat16, double, float, float16, int8,
    int16, int32, int64, uint8, uint16, uint32, uint64.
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

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """


class Mul_1(Operator, domain="", op_type="Mul"):
    """`A * B`, element by element; MatMul is the matrix product.

    `Mul(A, B) -> C`, version 1.

    https://onnx.ai/onnx/operators/onnx__Mul.html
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

    Output 0. Type `T`: double, float, float16.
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

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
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
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Mul(A, B) -> C`. Raises `OperatorError`.

        `A * B`, element by element; MatMul is the matrix product.

        Args:
            A: The left operand.
            B: The right operand; shaped like `A` unless `broadcast` is set.
            axis: With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends line up.
            broadcast: 1 lets a smaller right operand repeat to fit the left.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """
        return make_node(
            cls,
            [A, B],
            outputs,
            name,
            {"axis": axis, "broadcast": broadcast, "consumed_inputs": consumed_inputs},
        )


class Mul_6(Operator, domain="", op_type="Mul"):
    """`A * B`, element by element; MatMul is the matrix product.

    `Mul(A, B) -> C`, version 6.

    https://onnx.ai/onnx/operators/onnx__Mul.html
    """

    __slots__ = ()
    _made_for = 6
    _versions = (6,)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left operand.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """

    B: Member[Value] = port_member()
    """The right operand; shaped like `A` unless `broadcast` is set.

    Input 1. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """

    C: Member[Value] = port_member()
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64.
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
        """A checked node `Mul(A, B) -> C`. Raises `OperatorError`.

        `A * B`, element by element; MatMul is the matrix product.

        Args:
            A: The left operand.
            B: The right operand; shaped like `A` unless `broadcast` is set.
            axis: With `broadcast`, the axis of `A` that lines up with the first of `B`; unset, their ends line up.
            broadcast: 1 lets a smaller right operand repeat to fit the left.
        """
        return make_node(cls, [A, B], outputs, name, {"axis": axis, "broadcast": broadcast})


class Mul_7(Operator, domain="", op_type="Mul"):
    """`A * B`, element by element; MatMul is the matrix product.

    `Mul(A, B) -> C`, versions 7, 13, 14.

    https://onnx.ai/onnx/operators/onnx__Mul.html
    """

    __slots__ = ()
    _made_for = 14
    _versions = (7, 13, 14)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left operand.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16. From opset 14 also int8, int16, uint8, uint16.
    """

    B: Member[Value] = port_member()
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16. From opset 14 also int8, int16, uint8, uint16.
    """

    C: Member[Value] = port_member()
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16. From opset 14 also int8, int16, uint8, uint16.
    """

    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Mul(A, B) -> C`. Raises `OperatorError`.

        `A * B`, element by element; MatMul is the matrix product.

        Args:
            A: The left operand.
            B: The right operand; it and `A` broadcast together as in numpy.
        """
        return make_node(cls, [A, B], outputs, name, {})
