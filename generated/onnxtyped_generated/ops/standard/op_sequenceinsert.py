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
    """A copy of a list with one more tensor.

    `SequenceInsert(input_sequence, tensor, position?) -> output_sequence`, in any opset.
    Its versions: 11.

    https://onnx.ai/onnx/operators/onnx__SequenceInsert.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input_sequence: Member[Value] = port_member()
    """The list of tensors to work on.

    Input 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    tensor: Member[Value] = port_member()
    """The new item, of the list's element type.

    Input 1. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    position: Member[Value | None] = port_member()
    """A scalar index that the item goes before; absent, it is appended.

    Optional input 2. Type `I`: int32, int64.
    """

    output_sequence: Member[Value] = port_member()
    """The new list.

    Output 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """


class SequenceInsert_11(Operator, domain="", op_type="SequenceInsert"):
    """A copy of a list with one more tensor.

    `SequenceInsert(input_sequence, tensor, position?) -> output_sequence`, version 11.

    https://onnx.ai/onnx/operators/onnx__SequenceInsert.html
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

    tensor: Member[Value] = port_member()
    """The new item, of the list's element type.

    Input 1. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    position: Member[Value | None] = port_member()
    """A scalar index that the item goes before; absent, it is appended.

    Optional input 2. Type `I`: int32, int64.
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
        tensor: str | Value,
        position: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `SequenceInsert(input_sequence, tensor, position?) ->
        output_sequence`. Raises `OperatorError`.

        A copy of a list with one more tensor.

        Args:
            input_sequence: The list of tensors to work on.
            tensor: The new item, of the list's element type.
            position: A scalar index that the item goes before; absent, it is appended.
        """
        return make_node(cls, [input_sequence, tensor, position], outputs, name, {})
