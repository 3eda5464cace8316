# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SequenceAt."""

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

SIGNATURES = standard_signatures("", "SequenceAt")


class SequenceAt(Operator, domain="", op_type="SequenceAt"):
    """`SequenceAt(input_sequence, position) -> tensor`, in any opset. Its versions: 11.

    https://onnx.ai/onnx/operators/onnx__SequenceAt.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input_sequence: Member[Value] = port_member()
    """Input 0."""

    position: Member[Value] = port_member()
    """Input 1."""

    tensor: Member[Value] = port_member()
    """Output 0."""


class SequenceAt_11(Operator, domain="", op_type="SequenceAt"):
    """`SequenceAt(input_sequence, position) -> tensor`, version 11.

    https://onnx.ai/onnx/operators/onnx__SequenceAt.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11,)
    _made_for = 11

    input_sequence: Member[Value] = port_member()
    """Input 0."""

    position: Member[Value] = port_member()
    """Input 1."""

    tensor: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(
        cls, input_sequence: str | Value, position: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `SequenceAt(input_sequence, position) -> tensor`. Raises
        `OperatorError`.
        """
        return make_node(cls, [input_sequence, position], outputs, name, {})
