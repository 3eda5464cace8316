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
    sequence_lens: Member[Value] = port_member()
    Y: Member[Value] = port_member()
    batch_axis: AttributeMember[int] = attribute_member()
    time_axis: AttributeMember[int] = attribute_member()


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
    sequence_lens: Member[Value] = port_member()
    Y: Member[Value] = port_member()
    batch_axis: AttributeMember[int] = attribute_member()
    time_axis: AttributeMember[int] = attribute_member()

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
