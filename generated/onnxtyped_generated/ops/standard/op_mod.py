# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Mod."""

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

SIGNATURES = standard_signatures("", "Mod")


class Mod(Operator, domain="", op_type="Mod"):
    """What is left over when `A` is divided by `B`, element by element.

    `Mod(A, B) -> C`, in any opset. Its versions: 10, 13, 28.

    https://onnx.ai/onnx/operators/onnx__Mod.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left operand.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """

    B: Member[Value] = port_member()
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """

    C: Member[Value] = port_member()
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """

    fmod: AttributeMember[int] = attribute_member()
    """0 takes the sign of `B`, like Python's `%`; 1 takes that of `A`, like C.

    Attribute, by default 0.
    """


class Mod_10(Operator, domain="", op_type="Mod"):
    """What is left over when `A` is divided by `B`, element by element.

    `Mod(A, B) -> C`, versions 10, 13, 28.

    https://onnx.ai/onnx/operators/onnx__Mod.html
    """

    __slots__ = ()
    _made_for = 28
    _versions = (10, 13, 28)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left operand.

    Input 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """

    B: Member[Value] = port_member()
    """The right operand; it and `A` broadcast together as in numpy.

    Input 1. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """

    C: Member[Value] = port_member()
    """One result for each pair, in the shape that the operands broadcast to.

    Output 0. Type `T`: double, float, float16, int8, int16, int32, int64, uint8, uint16,
    uint32, uint64. From opset 13 also bfloat16.
    """

    fmod: AttributeMember[int] = attribute_member()
    """0 takes the sign of `B`, like Python's `%`; 1 takes that of `A`, like C.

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
        fmod: int | None = None,
    ) -> NodeProto:
        """A checked node `Mod(A, B) -> C`. Raises `OperatorError`.

        What is left over when `A` is divided by `B`, element by element.

        Args:
            A: The left operand.
            B: The right operand; it and `A` broadcast together as in numpy.
            fmod: 0 takes the sign of `B`, like Python's `%`; 1 takes that of `A`, like C.
        """
        return make_node(cls, [A, B], outputs, name, {"fmod": fmod})
