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
    """Reads one tensor of a list: `sequence[position]`.

    `SequenceAt(input_sequence, position) -> tensor`, in any opset. Its versions: 11.

    https://onnx.ai/onnx/operators/onnx__SequenceAt.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input_sequence: Member[Value] = port_member()
    position: Member[Value] = port_member()
    tensor: Member[Value] = port_member()


class SequenceAt_11(Operator, domain="", op_type="SequenceAt"):
    """Reads one tensor of a list: `sequence[position]`.

    `SequenceAt(input_sequence, position) -> tensor`, version 11.

    https://onnx.ai/onnx/operators/onnx__SequenceAt.html
    """

    __slots__ = ()
    _made_for = 11
    _versions = (11,)
    _signatures = SIGNATURES

    input_sequence: Member[Value] = port_member()
    position: Member[Value] = port_member()
    tensor: Member[Value] = port_member()

    @classmethod
    def make(
        cls, input_sequence: str | Value, position: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `SequenceAt(input_sequence, position) -> tensor`. Raises
        `OperatorError`.

        Reads one tensor of a list: `sequence[position]`.

        Args:
            input_sequence: The list of tensors to work on.
            position: A scalar index into the list; -1 is the last.
        """
        return make_node(cls, [input_sequence, position], outputs, name, {})
