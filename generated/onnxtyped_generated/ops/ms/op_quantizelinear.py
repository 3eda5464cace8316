# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QuantizeLinear."""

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

SIGNATURES = signatures("com.microsoft", "QuantizeLinear")


class QuantizeLinear(Operator, domain="com.microsoft", op_type="QuantizeLinear"):
    """onnxruntime's own QuantizeLinear, which gives older opsets more code types.

    `QuantizeLinear(x, y_scale, y_zero_point?) -> y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QuantizeLinear
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """The real values.

    Input 0. Type `T1`: float, float16.
    """

    y_scale: Member[Value] = port_member()
    """The real size of one step: a scalar, or a vector along `axis`.

    Input 1. Type `T1`: float, float16.
    """

    y_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 in the result.

    Optional input 2. Type `T2`: int4, int8, int16, uint4, uint8, uint16.
    """

    y: Member[Value] = port_member()
    """The codes: each value over the scale, rounded, plus the zero point, and clamped.

    Output 0. Type `T2`: int4, int8, int16, uint4, uint8, uint16.
    """

    axis: AttributeMember[int | None] = attribute_member()
    """The axis along which scales vary, when there are several.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        x: str | Value,
        y_scale: str | Value,
        y_zero_point: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto:
        """A checked node `QuantizeLinear(x, y_scale, y_zero_point?) -> y`. Raises
        `OperatorError`.

        onnxruntime's own QuantizeLinear, which gives older opsets more code types.

        Args:
            x: The real values.
            y_scale: The real size of one step: a scalar, or a vector along `axis`.
            y_zero_point: The code that means 0.0 in the result.
            axis: The axis along which scales vary, when there are several.
        """
        return make_node(cls, [x, y_scale, y_zero_point], outputs, name, {"axis": axis})
