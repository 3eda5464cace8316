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
    dtype: AttributeMember[DataType | None] = attribute_member()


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
    dtype: AttributeMember[DataType | None] = attribute_member()

    @classmethod
    def make(cls, *, outputs: Names, name: str = "", dtype: DataType | None = None) -> NodeProto:
        """A checked node `SequenceEmpty() -> output`. Raises `OperatorError`.

        Starts a list with nothing in it.

        Args:
            dtype: The element type of its future items; unset, FLOAT.
        """
        return make_node(cls, [], outputs, name, {"dtype": dtype})
