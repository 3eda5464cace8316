# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator BitCast."""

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

SIGNATURES = standard_signatures("", "BitCast")


class BitCast(Operator, domain="", op_type="BitCast"):
    """Reads the same bits as another element type, like numpy's `view`.

    `BitCast(input) -> output`, in any opset. Its versions: 26.

    https://onnx.ai/onnx/operators/onnx__BitCast.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    output: Member[Value] = port_member()
    to: AttributeMember[DataType] = attribute_member()


class BitCast_26(Operator, domain="", op_type="BitCast"):
    """Reads the same bits as another element type, like numpy's `view`.

    `BitCast(input) -> output`, version 26.

    https://onnx.ai/onnx/operators/onnx__BitCast.html
    """

    __slots__ = ()
    _made_for = 26
    _versions = (26,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    output: Member[Value] = port_member()
    to: AttributeMember[DataType] = attribute_member()

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "", to: DataType) -> NodeProto:
        """A checked node `BitCast(input) -> output`. Raises `OperatorError`.

        Reads the same bits as another element type, like numpy's `view`.

        Args:
            input: The tensor whose bits are kept.
            to: The new element type, exactly as wide as the old.
        """
        return make_node(cls, [input], outputs, name, {"to": to})
