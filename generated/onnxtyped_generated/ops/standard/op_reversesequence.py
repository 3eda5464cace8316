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
    """`ReverseSequence(input, sequence_lens) -> Y`, in any opset. Its versions: 10, 28.

    https://onnx.ai/onnx/operators/onnx__ReverseSequence.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    sequence_lens: Member[Value] = port_member()
    """Input 1."""

    Y: Member[Value] = port_member()
    """Output 0."""

    batch_axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    time_axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""


class ReverseSequence_10(Operator, domain="", op_type="ReverseSequence"):
    """`ReverseSequence(input, sequence_lens) -> Y`, version 10 or 28.

    https://onnx.ai/onnx/operators/onnx__ReverseSequence.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (10, 28)
    _made_for = 28

    input: Member[Value] = port_member()
    """Input 0."""

    sequence_lens: Member[Value] = port_member()
    """Input 1."""

    Y: Member[Value] = port_member()
    """Output 0."""

    batch_axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    time_axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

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
        """A checked node `ReverseSequence(input, sequence_lens) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [input, sequence_lens],
            outputs,
            name,
            {"batch_axis": batch_axis, "time_axis": time_axis},
        )
