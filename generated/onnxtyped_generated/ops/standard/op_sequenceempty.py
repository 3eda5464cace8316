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
    """`SequenceEmpty() -> output`, in any opset. Its versions: 11.

    https://onnx.ai/onnx/operators/onnx__SequenceEmpty.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    output: Member[Value] = port_member()
    """Output 0."""

    dtype: AttributeMember[DataType | None] = attribute_member()
    """Optional attribute."""


class SequenceEmpty_11(Operator, domain="", op_type="SequenceEmpty"):
    """`SequenceEmpty() -> output`, version 11.

    https://onnx.ai/onnx/operators/onnx__SequenceEmpty.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11,)
    _made_for = 11

    output: Member[Value] = port_member()
    """Output 0."""

    dtype: AttributeMember[DataType | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(cls, *, outputs: Names, name: str = "", dtype: DataType | None = None) -> NodeProto:
        """A checked node `SequenceEmpty() -> output`. Raises `OperatorError`."""
        return make_node(cls, [], outputs, name, {"dtype": dtype})
