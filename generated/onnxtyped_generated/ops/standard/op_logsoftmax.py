# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator LogSoftmax."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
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

SIGNATURES = standard_signatures("", "LogSoftmax")


class LogSoftmax(Operator, domain="", op_type="LogSoftmax"):
    """`LogSoftmax(input) -> output`, in any opset. Its versions: 1, 11, 13.

    https://onnx.ai/onnx/operators/onnx__LogSoftmax.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """From opset 1: attribute, by default 1. From opset 13: attribute, by default -1."""


class LogSoftmax_1(Operator, domain="", op_type="LogSoftmax"):
    """`LogSoftmax(input) -> output`, version 1 or 11.

    https://onnx.ai/onnx/operators/onnx__LogSoftmax.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 11)
    _made_for = 11

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto:
        """A checked node `LogSoftmax(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"axis": axis})


class LogSoftmax_13(Operator, domain="", op_type="LogSoftmax"):
    """`LogSoftmax(input) -> output`, version 13.

    https://onnx.ai/onnx/operators/onnx__LogSoftmax.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (13,)
    _made_for = 13

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default -1."""

    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto:
        """A checked node `LogSoftmax(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"axis": axis})
