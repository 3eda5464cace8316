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
    """`SplitToSequence(input, split?) -> output_sequence`, in any opset. Its versions: 11, 24.

    https://onnx.ai/onnx/operators/onnx__SplitToSequence.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    split: Member[Value | None] = port_member()
    """Optional input 1."""

    output_sequence: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    keepdims: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""


class SplitToSequence_11(Operator, domain="", op_type="SplitToSequence"):
    """`SplitToSequence(input, split?) -> output_sequence`, version 11 or 24.

    https://onnx.ai/onnx/operators/onnx__SplitToSequence.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11, 24)
    _made_for = 24

    input: Member[Value] = port_member()
    """Input 0."""

    split: Member[Value | None] = port_member()
    """Optional input 1."""

    output_sequence: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    keepdims: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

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
        """
        return make_node(cls, [input, split], outputs, name, {"axis": axis, "keepdims": keepdims})
