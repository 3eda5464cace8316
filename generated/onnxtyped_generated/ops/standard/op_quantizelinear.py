# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QuantizeLinear."""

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

SIGNATURES = standard_signatures("", "QuantizeLinear")


class QuantizeLinear(Operator, domain="", op_type="QuantizeLinear"):
    """Turns real values into codes: `round(x / y_scale) + y_zero_point`, with ties to even,
    clamped to the code's range.

    `QuantizeLinear(x, y_scale, y_zero_point?) -> y`, in any opset. Its versions: 10, 13,
    19, 21, 23, 24, 25, 28.

    https://onnx.ai/onnx/operators/onnx__QuantizeLinear.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """The real values.

    Input 0. Type `T1`: float, int32. From opset 19 also bfloat16, float16.
    """

    y_scale: Member[Value] = port_member()
    """The real size of one step: a scalar, a vector along `axis`, or one for each block.

    Input 1. Type `T2`: float. From opset 19 also bfloat16, float16, int32. From opset 24
    also float8e8m0.
    """

    y_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0, shaped like the scale; its type is the result's.

    Optional input 2. Type `T3` from opset 28 (fewer before): float4e2m1, float6e2m3,
    float6e3m2, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int2, int4, int8,
    int16, uint2, uint4, uint8, uint16.
    """

    y: Member[Value] = port_member()
    """The codes, laid out like `x`.

    Output 0. Type `T3` from opset 28 (fewer before): float4e2m1, float6e2m3, float6e3m2,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int2, int4, int8, int16,
    uint2, uint4, uint8, uint16.
    """

    axis: AttributeMember[int | None] = attribute_member()
    """The axis along which scales vary, when there are several.

    From opset 10: absent (None). From opset 13: attribute, by default 1.
    """

    block_size: AttributeMember[int | None] = attribute_member()
    """How many neighbors on `axis` share a scale; 0 means no blocks.

    From opset 10: absent (None). From opset 21: attribute, by default 0.
    """

    output_dtype: AttributeMember[DataType | None] = attribute_member()
    """The codes' element type; 0 takes the zero point's, or UINT8 without one.

    From opset 10: absent (None). From opset 21: attribute, by default DataType(0).
    """

    precision: AttributeMember[DataType | None] = attribute_member()
    """The element type in which to divide; 0 takes the scale's.

    From opset 10: absent (None). From opset 23: attribute, by default DataType(0).
    """

    saturate: AttributeMember[int | None] = attribute_member()
    """For 8-bit float codes: 1 clamps what is too large, and 0 lets it become infinity or NaN.

    From opset 10: absent (None). From opset 19: attribute, by default 1.
    """


class QuantizeLinear_10(Operator, domain="", op_type="QuantizeLinear"):
    """Turns real values into codes: `round(x / y_scale) + y_zero_point`, with ties to even,
    clamped to the code's range.

    `QuantizeLinear(x, y_scale, y_zero_point?) -> y`, version 10.

    https://onnx.ai/onnx/operators/onnx__QuantizeLinear.html
    """

    __slots__ = ()
    _made_for = 10
    _versions = (10,)
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """The real values.

    Input 0. Type `T1`: float, int32.
    """

    y_scale: Member[Value] = port_member()
    """The real size of one step; a scalar.

    Input 1. Type: float.
    """

    y_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0, shaped like the scale; its type is the result's.

    Optional input 2. Type `T2`: int8, uint8.
    """

    y: Member[Value] = port_member()
    """The codes, laid out like `x`.

    Output 0. Type `T2`: int8, uint8.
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
    ) -> NodeProto:
        """A checked node `QuantizeLinear(x, y_scale, y_zero_point?) -> y`. Raises
        `OperatorError`.

        Turns real values into codes: `round(x / y_scale) + y_zero_point`, with ties to
        even, clamped to the code's range.

        Args:
            x: The real values.
            y_scale: The real size of one step; a scalar.
            y_zero_point: The code that means 0.0, shaped like the scale; its type is the result's.
        """
        return make_node(cls, [x, y_scale, y_zero_point], outputs, name, {})


class QuantizeLinear_13(Operator, domain="", op_type="QuantizeLinear"):
    """Turns real values into codes: `round(x / y_scale) + y_zero_point`, with ties to even,
    clamped to the code's range.

    `QuantizeLinear(x, y_scale, y_zero_point?) -> y`, version 13.

    https://onnx.ai/onnx/operators/onnx__QuantizeLinear.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (13,)
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """The real values.

    Input 0. Type `T1`: float, int32.
    """

    y_scale: Member[Value] = port_member()
    """The real size of one step: a scalar, or a vector along `axis`.

    Input 1. Type: float.
    """

    y_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0, shaped like the scale; its type is the result's.

    Optional input 2. Type `T2`: int8, uint8.
    """

    y: Member[Value] = port_member()
    """The codes, laid out like `x`.

    Output 0. Type `T2`: int8, uint8.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis along which scales vary, when there are several.

    Attribute, by default 1.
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

        Turns real values into codes: `round(x / y_scale) + y_zero_point`, with ties to
        even, clamped to the code's range.

        Args:
            x: The real values.
            y_scale: The real size of one step: a scalar, or a vector along `axis`.
            y_zero_point: The code that means 0.0, shaped like the scale; its type is the result's.
            axis: The axis along which scales vary, when there are several.
        """
        return make_node(cls, [x, y_scale, y_zero_point], outputs, name, {"axis": axis})


class QuantizeLinear_19(Operator, domain="", op_type="QuantizeLinear"):
    """Turns real values into codes: `round(x / y_scale) + y_zero_point`, with ties to even,
    clamped to the code's range.

    `QuantizeLinear(x, y_scale, y_zero_point?) -> y`, version 19.

    https://onnx.ai/onnx/operators/onnx__QuantizeLinear.html
    """

    __slots__ = ()
    _made_for = 19
    _versions = (19,)
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """The real values.

    Input 0. Type `T1`: bfloat16, float, float16, int32.
    """

    y_scale: Member[Value] = port_member()
    """The real size of one step: a scalar, or a vector along `axis`.

    Input 1. Type `T1`: bfloat16, float, float16, int32.
    """

    y_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0, shaped like the scale; its type is the result's.

    Optional input 2. Type `T2`: float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    int8, uint8.
    """

    y: Member[Value] = port_member()
    """The codes, laid out like `x`.

    Output 0. Type `T2`: float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int8,
    uint8.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis along which scales vary, when there are several.

    Attribute, by default 1.
    """

    saturate: AttributeMember[int] = attribute_member()
    """For 8-bit float codes: 1 clamps what is too large, and 0 lets it become infinity or NaN.

    Attribute, by default 1.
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
        saturate: int | None = None,
    ) -> NodeProto:
        """A checked node `QuantizeLinear(x, y_scale, y_zero_point?) -> y`. Raises
        `OperatorError`.

        Turns real values into codes: `round(x / y_scale) + y_zero_point`, with ties to
        even, clamped to the code's range.

        Args:
            x: The real values.
            y_scale: The real size of one step: a scalar, or a vector along `axis`.
            y_zero_point: The code that means 0.0, shaped like the scale; its type is the result's.
            axis: The axis along which scales vary, when there are several.
            saturate: For 8-bit float codes: 1 clamps what is too large, and 0 lets it become infinity or NaN.
        """
        return make_node(
            cls, [x, y_scale, y_zero_point], outputs, name, {"axis": axis, "saturate": saturate}
        )


class QuantizeLinear_21(Operator, domain="", op_type="QuantizeLinear"):
    """Turns real values into codes: `round(x / y_scale) + y_zero_point`, with ties to even,
    clamped to the code's range.

    `QuantizeLinear(x, y_scale, y_zero_point?) -> y`, version 21.

    https://onnx.ai/onnx/operators/onnx__QuantizeLinear.html
    """

    __slots__ = ()
    _made_for = 21
    _versions = (21,)
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """The real values.

    Input 0. Type `T1`: bfloat16, float, float16, int32.
    """

    y_scale: Member[Value] = port_member()
    """The real size of one step: a scalar, a vector along `axis`, or one for each block.

    Input 1. Type `T1`: bfloat16, float, float16, int32.
    """

    y_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0, shaped like the scale; its type is the result's.

    Optional input 2. Type `T2`: float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    int4, int8, int16, uint4, uint8, uint16.
    """

    y: Member[Value] = port_member()
    """The codes, laid out like `x`.

    Output 0. Type `T2`: float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int4,
    int8, int16, uint4, uint8, uint16.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis along which scales vary, when there are several.

    Attribute, by default 1.
    """

    block_size: AttributeMember[int] = attribute_member()
    """How many neighbors on `axis` share a scale; 0 means no blocks.

    Attribute, by default 0.
    """

    output_dtype: AttributeMember[DataType] = attribute_member()
    """The codes' element type; 0 takes the zero point's, or UINT8 without one.

    Attribute, by default DataType(0).
    """

    saturate: AttributeMember[int] = attribute_member()
    """For 8-bit float codes: 1 clamps what is too large, and 0 lets it become infinity or NaN.

    Attribute, by default 1.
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
        block_size: int | None = None,
        output_dtype: DataType | None = None,
        saturate: int | None = None,
    ) -> NodeProto:
        """A checked node `QuantizeLinear(x, y_scale, y_zero_point?) -> y`. Raises
        `OperatorError`.

        Turns real values into codes: `round(x / y_scale) + y_zero_point`, with ties to
        even, clamped to the code's range.

        Args:
            x: The real values.
            y_scale: The real size of one step: a scalar, a vector along `axis`, or one for each block.
            y_zero_point: The code that means 0.0, shaped like the scale; its type is the result's.
            axis: The axis along which scales vary, when there are several.
            block_size: How many neighbors on `axis` share a scale; 0 means no blocks.
            output_dtype: The codes' element type; 0 takes the zero point's, or UINT8 without one.
            saturate: For 8-bit float codes: 1 clamps what is too large, and 0 lets it become infinity or NaN.
        """
        return make_node(
            cls,
            [x, y_scale, y_zero_point],
            outputs,
            name,
            {
                "axis": axis,
                "block_size": block_size,
                "output_dtype": output_dtype,
                "saturate": saturate,
            },
        )


class QuantizeLinear_23(Operator, domain="", op_type="QuantizeLinear"):
    """Turns real values into codes: `round(x / y_scale) + y_zero_point`, with ties to even,
    clamped to the code's range.

    `QuantizeLinear(x, y_scale, y_zero_point?) -> y`, versions 23, 24, 25, 28.

    https://onnx.ai/onnx/operators/onnx__QuantizeLinear.html
    """

    __slots__ = ()
    _made_for = 28
    _versions = (23, 24, 25, 28)
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """The real values.

    Input 0. Type `T1`: bfloat16, float, float16, int32.
    """

    y_scale: Member[Value] = port_member()
    """The real size of one step: a scalar, a vector along `axis`, or one for each block.

    Input 1. Type `T2`: bfloat16, float, float16, int32. From opset 24 also float8e8m0.
    """

    y_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0, shaped like the scale; its type is the result's.

    Optional input 2. Type `T3`: float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2,
    float8e5m2fnuz, int4, int8, int16, uint4, uint8, uint16. From opset 25 also int2, uint2.
    From opset 28 also float6e2m3, float6e3m2.
    """

    y: Member[Value] = port_member()
    """The codes, laid out like `x`.

    Output 0. Type `T3`: float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2,
    float8e5m2fnuz, int4, int8, int16, uint4, uint8, uint16. From opset 25 also int2, uint2.
    From opset 28 also float6e2m3, float6e3m2.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis along which scales vary, when there are several.

    Attribute, by default 1.
    """

    block_size: AttributeMember[int] = attribute_member()
    """How many neighbors on `axis` share a scale; 0 means no blocks.

    Attribute, by default 0.
    """

    output_dtype: AttributeMember[DataType] = attribute_member()
    """The codes' element type; 0 takes the zero point's, or UINT8 without one.

    Attribute, by default DataType(0).
    """

    precision: AttributeMember[DataType] = attribute_member()
    """The element type in which to divide; 0 takes the scale's.

    Attribute, by default DataType(0).
    """

    saturate: AttributeMember[int] = attribute_member()
    """For 8-bit float codes: 1 clamps what is too large, and 0 lets it become infinity or NaN.

    Attribute, by default 1.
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
        block_size: int | None = None,
        output_dtype: DataType | None = None,
        precision: DataType | None = None,
        saturate: int | None = None,
    ) -> NodeProto:
        """A checked node `QuantizeLinear(x, y_scale, y_zero_point?) -> y`. Raises
        `OperatorError`.

        Turns real values into codes: `round(x / y_scale) + y_zero_point`, with ties to
        even, clamped to the code's range.

        Args:
            x: The real values.
            y_scale: The real size of one step: a scalar, a vector along `axis`, or one for each block.
            y_zero_point: The code that means 0.0, shaped like the scale; its type is the result's.
            axis: The axis along which scales vary, when there are several.
            block_size: How many neighbors on `axis` share a scale; 0 means no blocks.
            output_dtype: The codes' element type; 0 takes the zero point's, or UINT8 without one.
            precision: The element type in which to divide; 0 takes the scale's.
            saturate: For 8-bit float codes: 1 clamps what is too large, and 0 lets it become infinity or NaN.
        """
        return make_node(
            cls,
            [x, y_scale, y_zero_point],
            outputs,
            name,
            {
                "axis": axis,
                "block_size": block_size,
                "output_dtype": output_dtype,
                "precision": precision,
                "saturate": saturate,
            },
        )
