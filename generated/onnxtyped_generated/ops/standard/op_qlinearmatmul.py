# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QLinearMatMul."""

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

SIGNATURES = standard_signatures("", "QLinearMatMul")


class QLinearMatMul(Operator, domain="", op_type="QLinearMatMul"):
    """`QLinearMatMul(a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale,
    y_zero_point) -> y`, in any opset. Its versions: 10, 21.

    https://onnx.ai/onnx/operators/onnx__QLinearMatMul.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    a: Member[Value] = port_member()
    """Input 0."""

    a_scale: Member[Value] = port_member()
    """Input 1."""

    a_zero_point: Member[Value] = port_member()
    """Input 2."""

    b: Member[Value] = port_member()
    """Input 3."""

    b_scale: Member[Value] = port_member()
    """Input 4."""

    b_zero_point: Member[Value] = port_member()
    """Input 5."""

    y_scale: Member[Value] = port_member()
    """Input 6."""

    y_zero_point: Member[Value] = port_member()
    """Input 7."""

    y: Member[Value] = port_member()
    """Output 0."""


class QLinearMatMul_10(Operator, domain="", op_type="QLinearMatMul"):
    """`QLinearMatMul(a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale,
    y_zero_point) -> y`, version 10 or 21.

    https://onnx.ai/onnx/operators/onnx__QLinearMatMul.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (10, 21)
    _made_for = 21

    a: Member[Value] = port_member()
    """Input 0."""

    a_scale: Member[Value] = port_member()
    """Input 1."""

    a_zero_point: Member[Value] = port_member()
    """Input 2."""

    b: Member[Value] = port_member()
    """Input 3."""

    b_scale: Member[Value] = port_member()
    """Input 4."""

    b_zero_point: Member[Value] = port_member()
    """Input 5."""

    y_scale: Member[Value] = port_member()
    """Input 6."""

    y_zero_point: Member[Value] = port_member()
    """Input 7."""

    y: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(
        cls,
        a: str | Value,
        a_scale: str | Value,
        a_zero_point: str | Value,
        b: str | Value,
        b_scale: str | Value,
        b_zero_point: str | Value,
        y_scale: str | Value,
        y_zero_point: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `QLinearMatMul(a, a_scale, a_zero_point, b, b_scale, b_zero_point,
        y_scale, y_zero_point) -> y`. Raises `OperatorError`.
        """
        return make_node(
            cls,
            [a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale, y_zero_point],
            outputs,
            name,
            {},
        )
