# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Max."""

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

SIGNATURES = standard_signatures("", "Max")


class Max(Operator, domain="", op_type="Max"):
    """Picks the largest operand at every position; ReduceMax looks within one tensor.

    `Max(data_0...) -> max`, in any opset. Its versions: 1, 6, 8, 12, 13.

    https://onnx.ai/onnx/operators/onnx__Max.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data_0: Member[tuple[Value, ...]] = port_member()
    """The operands, as many as you like, which broadcast together as in numpy.

    Inputs from position 0 on. Type `T`: double, float, float16. From opset 12 also int8,
    int16, int32, int64, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    max: Member[Value] = port_member()
    """Each position's largest value.

    Output 0. Type `T`: double, float, float16. From opset 12 also int8, int16, int32,
    int64, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 6: absent (None).
    """


class Max_1(Operator, domain="", op_type="Max"):
    """Picks the largest operand at every position; ReduceMax looks within one tensor.

    `Max(data_0...) -> max`, version 1.

    https://onnx.ai/onnx/operators/onnx__Max.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    data_0: Member[tuple[Value, ...]] = port_member()
    """The operands, as many as you like, all shaped alike.

    Inputs from position 0 on. Type `T`: double, float, float16.
    """

    max: Member[Value] = port_member()
    """Each position's largest value.

    Output 0. Type `T`: double, float, float16.
    """

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        *data_0: str | Value,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Max(data_0...) -> max`. Raises `OperatorError`.

        Picks the largest operand at every position; ReduceMax looks within one tensor.

        Args:
            data_0: The operands, as many as you like, all shaped alike.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
        """
        return make_node(cls, [*data_0], outputs, name, {"consumed_inputs": consumed_inputs})


class Max_6(Operator, domain="", op_type="Max"):
    """Picks the largest operand at every position; ReduceMax looks within one tensor.

    `Max(data_0...) -> max`, versions 6, 8, 12, 13.

    https://onnx.ai/onnx/operators/onnx__Max.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (6, 8, 12, 13)
    _signatures = SIGNATURES

    data_0: Member[tuple[Value, ...]] = port_member()
    """The operands, as many as you like, which broadcast together as in numpy.

    Inputs from position 0 on. Type `T`: double, float, float16. From opset 12 also int8,
    int16, int32, int64, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    max: Member[Value] = port_member()
    """Each position's largest value.

    Output 0. Type `T`: double, float, float16. From opset 12 also int8, int16, int32,
    int64, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    @classmethod
    def make(cls, *data_0: str | Value, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Max(data_0...) -> max`. Raises `OperatorError`.

        Picks the largest operand at every position; ReduceMax looks within one tensor.

        Args:
            data_0: The operands, as many as you like, which broadcast together as in numpy.
        """
        return make_node(cls, [*data_0], outputs, name, {})
