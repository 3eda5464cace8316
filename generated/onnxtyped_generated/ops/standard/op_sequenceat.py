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
    """The list of tensors to work on.

    Input 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    position: Member[Value] = port_member()
    """A scalar index into the list; -1 is the last.

    Input 1. Type `I`: int32, int64.
    """

    tensor: Member[Value] = port_member()
    """The item found.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """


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
    """The list of tensors to work on.

    Input 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    position: Member[Value] = port_member()
    """A scalar index into the list; -1 is the last.

    Input 1. Type `I`: int32, int64.
    """

    tensor: Member[Value] = port_member()
    """The item found.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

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
