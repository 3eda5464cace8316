# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ConcatFromSequence."""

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

SIGNATURES = standard_signatures("", "ConcatFromSequence")


class ConcatFromSequence(Operator, domain="", op_type="ConcatFromSequence"):
    """Joins a list's items into one tensor, end to end or stacked.

    `ConcatFromSequence(input_sequence) -> concat_result`, in any opset. Its versions: 11.

    https://onnx.ai/onnx/operators/onnx__ConcatFromSequence.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input_sequence: Member[Value] = port_member()
    """The list of tensors to work on.

    Input 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    concat_result: Member[Value] = port_member()
    """The list's tensors as one, in order.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that grows, or that is added.

    Required attribute.
    """

    new_axis: AttributeMember[int] = attribute_member()
    """1 stacks on a fresh axis; 0 extends one that is there.

    Attribute, by default 0.
    """


class ConcatFromSequence_11(Operator, domain="", op_type="ConcatFromSequence"):
    """Joins a list's items into one tensor, end to end or stacked.

    `ConcatFromSequence(input_sequence) -> concat_result`, version 11.

    https://onnx.ai/onnx/operators/onnx__ConcatFromSequence.html
    """

    __slots__ = ()
    _made_for = 11
    _versions = (11,)
    _signatures = SIGNATURES

    input_sequence: Member[Value] = port_member()
    """The list of tensors to work on.

    Input 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    concat_result: Member[Value] = port_member()
    """The list's tensors as one, in order.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that grows, or that is added.

    Required attribute.
    """

    new_axis: AttributeMember[int] = attribute_member()
    """1 stacks on a fresh axis; 0 extends one that is there.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        input_sequence: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int,
        new_axis: int | None = None,
    ) -> NodeProto:
        """A checked node `ConcatFromSequence(input_sequence) -> concat_result`. Raises
        `OperatorError`.

        Joins a list's items into one tensor, end to end or stacked.

        Args:
            input_sequence: The list of tensors to work on.
            axis: The axis that grows, or that is added.
            new_axis: 1 stacks on a fresh axis; 0 extends one that is there.
        """
        return make_node(cls, [input_sequence], outputs, name, {"axis": axis, "new_axis": new_axis})
