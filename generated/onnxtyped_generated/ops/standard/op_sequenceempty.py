# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SequenceEmpty."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
    DataType,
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

SIGNATURES = standard_signatures("", "SequenceEmpty")


class SequenceEmpty(Operator, domain="", op_type="SequenceEmpty"):
    """Starts a list with nothing in it.

    `SequenceEmpty() -> output`, in any opset. Its versions: 11.

    https://onnx.ai/onnx/operators/onnx__SequenceEmpty.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    output: Member[Value] = port_member()
    """The empty list.

    Output 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    dtype: AttributeMember[DataType | None] = attribute_member()
    """The element type of its future items; unset, FLOAT.

    Optional attribute.
    """


class SequenceEmpty_11(Operator, domain="", op_type="SequenceEmpty"):
    """Starts a list with nothing in it.

    `SequenceEmpty() -> output`, version 11.

    https://onnx.ai/onnx/operators/onnx__SequenceEmpty.html
    """

    __slots__ = ()
    _made_for = 11
    _versions = (11,)
    _signatures = SIGNATURES

    output: Member[Value] = port_member()
    """The empty list.

    Output 0. Type `S`: a sequence of bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    dtype: AttributeMember[DataType | None] = attribute_member()
    """The element type of its future items; unset, FLOAT.

    Optional attribute.
    """

    @classmethod
    def make(cls, *, outputs: Names, name: str = "", dtype: DataType | None = None) -> NodeProto:
        """A checked node `SequenceEmpty() -> output`. Raises `OperatorError`.

        Starts a list with nothing in it.

        Args:
            dtype: The element type of its future items; unset, FLOAT.
        """
        return make_node(cls, [], outputs, name, {"dtype": dtype})
