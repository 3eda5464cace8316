# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ReverseSequence."""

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

SIGNATURES = standard_signatures("", "ReverseSequence")


class ReverseSequence(Operator, domain="", op_type="ReverseSequence"):
    """Turns each sequence of a padded batch back to front, leaving its padding in place.

    `ReverseSequence(input, sequence_lens) -> Y`, in any opset. Its versions: 10, 28.

    https://onnx.ai/onnx/operators/onnx__ReverseSequence.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The padded batch, whose first two axes are time and batch in either order.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """

    sequence_lens: Member[Value] = port_member()
    """How many leading steps to turn in each sequence, [batch].

    Input 1. Type: int64.
    """

    Y: Member[Value] = port_member()
    """The turned batch, laid out like `input`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """

    batch_axis: AttributeMember[int] = attribute_member()
    """Which of axes 0 and 1 runs over sequences.

    Attribute, by default 1.
    """

    time_axis: AttributeMember[int] = attribute_member()
    """Which of axes 0 and 1 runs over steps.

    Attribute, by default 0.
    """


class ReverseSequence_10(Operator, domain="", op_type="ReverseSequence"):
    """Turns each sequence of a padded batch back to front, leaving its padding in place.

    `ReverseSequence(input, sequence_lens) -> Y`, versions 10, 28.

    https://onnx.ai/onnx/operators/onnx__ReverseSequence.html
    """

    __slots__ = ()
    _made_for = 28
    _versions = (10, 28)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The padded batch, whose first two axes are time and batch in either order.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """

    sequence_lens: Member[Value] = port_member()
    """How many leading steps to turn in each sequence, [batch].

    Input 1. Type: int64.
    """

    Y: Member[Value] = port_member()
    """The turned batch, laid out like `input`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 28 also bfloat16.
    """

    batch_axis: AttributeMember[int] = attribute_member()
    """Which of axes 0 and 1 runs over sequences.

    Attribute, by default 1.
    """

    time_axis: AttributeMember[int] = attribute_member()
    """Which of axes 0 and 1 runs over steps.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        sequence_lens: str | Value,
        *,
        outputs: Names,
        name: str = "",
        batch_axis: int | None = None,
        time_axis: int | None = None,
    ) -> NodeProto:
        """A checked node `ReverseSequence(input, sequence_lens) -> Y`. Raises `OperatorError`.

        Turns each sequence of a padded batch back to front, leaving its padding in place.

        Args:
            input: The padded batch, whose first two axes are time and batch in either order.
            sequence_lens: How many leading steps to turn in each sequence, [batch].
            batch_axis: Which of axes 0 and 1 runs over sequences.
            time_axis: Which of axes 0 and 1 runs over steps.
        """
        return make_node(
            cls,
            [input, sequence_lens],
            outputs,
            name,
            {"batch_axis": batch_axis, "time_axis": time_axis},
        )
