# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SequenceConstruct."""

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

SIGNATURES = standard_signatures("", "SequenceConstruct")


class SequenceConstruct(Operator, domain="", op_type="SequenceConstruct"):
    """Gathers tensors into a list.

    `SequenceConstruct(inputs...) -> output_sequence`, in any opset. Its versions: 11.

    https://onnx.ai/onnx/operators/onnx__SequenceConstruct.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    inputs: Member[tuple[Value, ...]] = port_member()
    """The items in order, of one element type and any shapes.

    Inputs from position 0 on. Type `T`: bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    output_sequence: Member[Value] = port_member()
    """The new list.

    Output 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """


class SequenceConstruct_11(Operator, domain="", op_type="SequenceConstruct"):
    """Gathers tensors into a list.

    `SequenceConstruct(inputs...) -> output_sequence`, version 11.

    https://onnx.ai/onnx/operators/onnx__SequenceConstruct.html
    """

    __slots__ = ()
    _made_for = 11
    _versions = (11,)
    _signatures = SIGNATURES

    inputs: Member[tuple[Value, ...]] = port_member()
    """The items in order, of one element type and any shapes.

    Inputs from position 0 on. Type `T`: bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    output_sequence: Member[Value] = port_member()
    """The new list.

    Output 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    @classmethod
    def make(cls, *inputs: str | Value, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `SequenceConstruct(inputs...) -> output_sequence`. Raises
        `OperatorError`.

        Gathers tensors into a list.

        Args:
            inputs: The items in order, of one element type and any shapes.
        """
        return make_node(cls, [*inputs], outputs, name, {})
