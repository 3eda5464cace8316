# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SequenceLength."""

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

SIGNATURES = standard_signatures("", "SequenceLength")


class SequenceLength(Operator, domain="", op_type="SequenceLength"):
    """Counts a list's tensors: `len(sequence)`.

    `SequenceLength(input_sequence) -> length`, in any opset. Its versions: 11.

    https://onnx.ai/onnx/operators/onnx__SequenceLength.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input_sequence: Member[Value] = port_member()
    """The list of tensors to work on.

    Input 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    length: Member[Value] = port_member()
    """The count, as a scalar.

    Output 0. Type `I`: int64.
    """


class SequenceLength_11(Operator, domain="", op_type="SequenceLength"):
    """Counts a list's tensors: `len(sequence)`.

    `SequenceLength(input_sequence) -> length`, version 11.

    https://onnx.ai/onnx/operators/onnx__SequenceLength.html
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

    length: Member[Value] = port_member()
    """The count, as a scalar.

    Output 0. Type `I`: int64.
    """

    @classmethod
    def make(cls, input_sequence: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `SequenceLength(input_sequence) -> length`. Raises `OperatorError`.

        Counts a list's tensors: `len(sequence)`.

        Args:
            input_sequence: The list of tensors to work on.
        """
        return make_node(cls, [input_sequence], outputs, name, {})
