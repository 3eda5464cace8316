# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator DynamicQuantizeLinear."""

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

SIGNATURES = standard_signatures("", "DynamicQuantizeLinear")


class DynamicQuantizeLinear(Operator, domain="", op_type="DynamicQuantizeLinear"):
    """`DynamicQuantizeLinear(x) -> y, y_scale, y_zero_point`, in any opset. Its versions: 11.

    https://onnx.ai/onnx/operators/onnx__DynamicQuantizeLinear.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """Input 0."""

    y: Member[Value] = port_member()
    """Output 0."""

    y_scale: Member[Value] = port_member()
    """Output 1."""

    y_zero_point: Member[Value] = port_member()
    """Output 2."""


class DynamicQuantizeLinear_11(Operator, domain="", op_type="DynamicQuantizeLinear"):
    """`DynamicQuantizeLinear(x) -> y, y_scale, y_zero_point`, version 11.

    https://onnx.ai/onnx/operators/onnx__DynamicQuantizeLinear.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11,)
    _made_for = 11

    x: Member[Value] = port_member()
    """Input 0."""

    y: Member[Value] = port_member()
    """Output 0."""

    y_scale: Member[Value] = port_member()
    """Output 1."""

    y_zero_point: Member[Value] = port_member()
    """Output 2."""

    @classmethod
    def make(cls, x: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `DynamicQuantizeLinear(x) -> y, y_scale, y_zero_point`. Raises
        `OperatorError`.
        """
        return make_node(cls, [x], outputs, name, {})
