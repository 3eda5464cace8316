# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator DequantizeLinear."""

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
    signatures,
)

SIGNATURES = signatures("com.microsoft", "DequantizeLinear")


class DequantizeLinear(Operator, domain="com.microsoft", op_type="DequantizeLinear"):
    """onnxruntime's own DequantizeLinear, which gives older opsets more code types.

    `DequantizeLinear(x, x_scale, x_zero_point?) -> y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DequantizeLinear
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """The input's codes.

    Input 0. Type `T1`: int4, int8, int16, int32, uint4, uint8, uint16.
    """

    x_scale: Member[Value] = port_member()
    """The real size of one step: a scalar, or a vector along `axis`.

    Input 1. Type `T2`: float, float16.
    """

    x_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 in the input.

    Optional input 2. Type `T1`: int4, int8, int16, int32, uint4, uint8, uint16.
    """

    y: Member[Value] = port_member()
    """The real values: each code, less the zero point, times the scale.

    Output 0. Type `T2`: float, float16.
    """

    axis: AttributeMember[int | None] = attribute_member()
    """The axis along which scales vary, when there are several.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        x: str | Value,
        x_scale: str | Value,
        x_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto:
        """A checked node `DequantizeLinear(x, x_scale, x_zero_point?) -> y`. Raises
        `OperatorError`.

        onnxruntime's own DequantizeLinear, which gives older opsets more code types.

        Args:
            x: The input's codes.
            x_scale: The real size of one step: a scalar, or a vector along `axis`.
            x_zero_point: The code that means 0.0 in the input.
            axis: The axis along which scales vary, when there are several.
        """
        return make_node(cls, [x, x_scale, x_zero_point], outputs, name, {"axis": axis})
