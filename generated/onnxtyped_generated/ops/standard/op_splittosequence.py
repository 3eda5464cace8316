# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SplitToSequence."""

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

SIGNATURES = standard_signatures("", "SplitToSequence")


class SplitToSequence(Operator, domain="", op_type="SplitToSequence"):
    """Like Split, but gives one list, so the count of pieces can vary at run time.

    `SplitToSequence(input, split?) -> output_sequence`, in any opset. Its versions: 11, 24.

    https://onnx.ai/onnx/operators/onnx__SplitToSequence.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The tensor to cut.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 24 also bfloat16.
    """

    split: Member[Value | None] = port_member()
    """A scalar length for all pieces, or a vector with each one's; absent, every piece is 1
    long.

    Optional input 1. Type `I`: int32, int64.
    """

    output_sequence: Member[Value] = port_member()
    """The new list.

    Output 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64. From opset 24 also a
    sequence of bfloat16.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that is cut.

    Attribute, by default 0.
    """

    keepdims: AttributeMember[int] = attribute_member()
    """Without `split`, 0 drops the cut axis from the pieces.

    Attribute, by default 1.
    """


class SplitToSequence_11(Operator, domain="", op_type="SplitToSequence"):
    """Like Split, but gives one list, so the count of pieces can vary at run time.

    `SplitToSequence(input, split?) -> output_sequence`, versions 11, 24.

    https://onnx.ai/onnx/operators/onnx__SplitToSequence.html
    """

    __slots__ = ()
    _made_for = 24
    _versions = (11, 24)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The tensor to cut.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 24 also bfloat16.
    """

    split: Member[Value | None] = port_member()
    """A scalar length for all pieces, or a vector with each one's; absent, every piece is 1
    long.

    Optional input 1. Type `I`: int32, int64.
    """

    output_sequence: Member[Value] = port_member()
    """The new list.

    Output 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64. From opset 24 also a
    sequence of bfloat16.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that is cut.

    Attribute, by default 0.
    """

    keepdims: AttributeMember[int] = attribute_member()
    """Without `split`, 0 drops the cut axis from the pieces.

    Attribute, by default 1.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        split: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        keepdims: int | None = None,
    ) -> NodeProto:
        """A checked node `SplitToSequence(input, split?) -> output_sequence`. Raises
        `OperatorError`.

        Like Split, but gives one list, so the count of pieces can vary at run time.

        Args:
            input: The tensor to cut.
            split: A scalar length for all pieces, or a vector with each one's; absent, every piece is 1 long.
            axis: The axis that is cut.
            keepdims: Without `split`, 0 drops the cut axis from the pieces.
        """
        return make_node(cls, [input, split], outputs, name, {"axis": axis, "keepdims": keepdims})
