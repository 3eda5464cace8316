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
    """Quantizes to bytes, choosing scale and zero point from the data's own range.

    `DynamicQuantizeLinear(x) -> y, y_scale, y_zero_point`, in any opset. Its versions: 11.

    https://onnx.ai/onnx/operators/onnx__DynamicQuantizeLinear.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """The real values.

    Input 0. Type `T1`: float.
    """

    y: Member[Value] = port_member()
    """The codes, laid out like `x`.

    Output 0. Type `T2`: uint8.
    """

    y_scale: Member[Value] = port_member()
    """The scalar step chosen: the range, widened to hold 0, over 255.

    Output 1. Type: float.
    """

    y_zero_point: Member[Value] = port_member()
    """The scalar code that came to mean 0.0.

    Output 2. Type `T2`: uint8.
    """


class DynamicQuantizeLinear_11(Operator, domain="", op_type="DynamicQuantizeLinear"):
    """Quantizes to bytes, choosing scale and zero point from the data's own range.

    `DynamicQuantizeLinear(x) -> y, y_scale, y_zero_point`, version 11.

    https://onnx.ai/onnx/operators/onnx__DynamicQuantizeLinear.html
    """

    __slots__ = ()
    _made_for = 11
    _versions = (11,)
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """The real values.

    Input 0. Type `T1`: float.
    """

    y: Member[Value] = port_member()
    """The codes, laid out like `x`.

    Output 0. Type `T2`: uint8.
    """

    y_scale: Member[Value] = port_member()
    """The scalar step chosen: the range, widened to hold 0, over 255.

    Output 1. Type: float.
    """

    y_zero_point: Member[Value] = port_member()
    """The scalar code that came to mean 0.0.

    Output 2. Type `T2`: uint8.
    """

    @classmethod
    def make(cls, x: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `DynamicQuantizeLinear(x) -> y, y_scale, y_zero_point`. Raises
        `OperatorError`.

        Quantizes to bytes, choosing scale and zero point from the data's own range.

        Args:
            x: The real values.
        """
        return make_node(cls, [x], outputs, name, {})
