# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SequenceInsert."""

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

SIGNATURES = standard_signatures("", "SequenceInsert")


class SequenceInsert(Operator, domain="", op_type="SequenceInsert"):
    """`SequenceInsert(input_sequence, tensor, position?) -> output_sequence`, in any opset.
    Its versions: 11.

    https://onnx.ai/onnx/operators/onnx__SequenceInsert.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input_sequence: Member[Value] = port_member()
    """Input 0."""

    tensor: Member[Value] = port_member()
    """Input 1."""

    position: Member[Value | None] = port_member()
    """Optional input 2."""

    output_sequence: Member[Value] = port_member()
    """Output 0."""


class SequenceInsert_11(Operator, domain="", op_type="SequenceInsert"):
    """`SequenceInsert(input_sequence, tensor, position?) -> output_sequence`, version 11.

    https://onnx.ai/onnx/operators/onnx__SequenceInsert.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11,)
    _made_for = 11

    input_sequence: Member[Value] = port_member()
    """Input 0."""

    tensor: Member[Value] = port_member()
    """Input 1."""

    position: Member[Value | None] = port_member()
    """Optional input 2."""

    output_sequence: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(
        cls,
        input_sequence: str | Value,
        tensor: str | Value,
        position: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `SequenceInsert(input_sequence, tensor, position?) ->
        output_sequence`. Raises `OperatorError`.
        """
        return make_node(cls, [input_sequence, tensor, position], outputs, name, {})
