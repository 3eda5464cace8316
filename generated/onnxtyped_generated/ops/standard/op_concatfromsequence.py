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
    """`ConcatFromSequence(input_sequence) -> concat_result`, in any opset. Its versions: 11.

    https://onnx.ai/onnx/operators/onnx__ConcatFromSequence.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input_sequence: Member[Value] = port_member()
    """Input 0."""

    concat_result: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Required attribute."""

    new_axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""


class ConcatFromSequence_11(Operator, domain="", op_type="ConcatFromSequence"):
    """`ConcatFromSequence(input_sequence) -> concat_result`, version 11.

    https://onnx.ai/onnx/operators/onnx__ConcatFromSequence.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11,)
    _made_for = 11

    input_sequence: Member[Value] = port_member()
    """Input 0."""

    concat_result: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Required attribute."""

    new_axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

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
        """
        return make_node(cls, [input_sequence], outputs, name, {"axis": axis, "new_axis": new_axis})
