# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SequenceErase."""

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

SIGNATURES = standard_signatures("", "SequenceErase")


class SequenceErase(Operator, domain="", op_type="SequenceErase"):
    """A copy of a list without one of its tensors.

    `SequenceErase(input_sequence, position?) -> output_sequence`, in any opset. Its
    versions: 11.

    https://onnx.ai/onnx/operators/onnx__SequenceErase.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input_sequence: Member[Value] = port_member()
    """The list of tensors to work on.

    Input 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    position: Member[Value | None] = port_member()
    """A scalar index of the item to drop; absent, the last.

    Optional input 1. Type `I`: int32, int64.
    """

    output_sequence: Member[Value] = port_member()
    """The new list.

    Output 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """


class SequenceErase_11(Operator, domain="", op_type="SequenceErase"):
    """A copy of a list without one of its tensors.

    `SequenceErase(input_sequence, position?) -> output_sequence`, version 11.

    https://onnx.ai/onnx/operators/onnx__SequenceErase.html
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

    position: Member[Value | None] = port_member()
    """A scalar index of the item to drop; absent, the last.

    Optional input 1. Type `I`: int32, int64.
    """

    output_sequence: Member[Value] = port_member()
    """The new list.

    Output 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    @classmethod
    def make(
        cls,
        input_sequence: str | Value,
        position: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `SequenceErase(input_sequence, position?) -> output_sequence`. Raises
        `OperatorError`.

        A copy of a list without one of its tensors.

        Args:
            input_sequence: The list of tensors to work on.
            position: A scalar index of the item to drop; absent, the last.
        """
        return make_node(cls, [input_sequence, position], outputs, name, {})
