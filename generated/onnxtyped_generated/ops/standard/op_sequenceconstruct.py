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
    """`SequenceConstruct(inputs...) -> output_sequence`, in any opset. Its versions: 11.

    https://onnx.ai/onnx/operators/onnx__SequenceConstruct.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    inputs: Member[tuple[Value, ...]] = port_member()
    """Inputs from position 0 on."""

    output_sequence: Member[Value] = port_member()
    """Output 0."""


class SequenceConstruct_11(Operator, domain="", op_type="SequenceConstruct"):
    """`SequenceConstruct(inputs...) -> output_sequence`, version 11.

    https://onnx.ai/onnx/operators/onnx__SequenceConstruct.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11,)
    _made_for = 11

    inputs: Member[tuple[Value, ...]] = port_member()
    """Inputs from position 0 on."""

    output_sequence: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(cls, *inputs: str | Value, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `SequenceConstruct(inputs...) -> output_sequence`. Raises
        `OperatorError`.
        """
        return make_node(cls, [*inputs], outputs, name, {})
