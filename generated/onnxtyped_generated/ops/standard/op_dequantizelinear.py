# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator DequantizeLinear."""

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

SIGNATURES = standard_signatures("", "DequantizeLinear")


class DequantizeLinear(Operator, domain="", op_type="DequantizeLinear"):
    """Turns quantized codes back into real values: `(x - x_zero_point) * x_scale`.

    `DequantizeLinear(x, x_scale, x_zero_point?) -> y`, in any opset. Its versions: 10, 13,
    19, 21, 23, 24, 25, 28.

    https://onnx.ai/onnx/operators/onnx__DequantizeLinear.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """The codes.

    Input 0. Type `T1` from opset 28 (fewer before): float4e2m1, float6e2m3, float6e3m2,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int2, int4, int8, int16,
    int32, uint2, uint4, uint8, uint16.
    """

    x_scale: Member[Value] = port_member()
    """The real size of one step: a scalar, a vector along `axis`, or one for each block.

    Input 1. Type `T2`: float. From opset 19 also bfloat16, float16. From opset 24 also
    float8e8m0.
    """

    x_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0, shaped like the scale; absent, 0.

    Optional input 2. Type `T1` from opset 28 (fewer before): float4e2m1, float6e2m3,
    float6e3m2, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int2, int4, int8,
    int16, int32, uint2, uint4, uint8, uint16.
    """

    y: Member[Value] = port_member()
    """The real values, laid out like `x`.

    Output 0. Type `T3`: float. From opset 19 also bfloat16, float16.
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
    """The result's element type; 0 takes the scale's.

    From opset 10: absent (None). From opset 23: attribute, by default DataType(0).
    """


class DequantizeLinear_10(Operator, domain="", op_type="DequantizeLinear"):
    """Turns quantized codes back into real values: `(x - x_zero_point) * x_scale`.

    `DequantizeLinear(x, x_scale, x_zero_point?) -> y`, version 10.

    https://onnx.ai/onnx/operators/onnx__DequantizeLinear.html
    """

    __slots__ = ()
    _made_for = 10
    _versions = (10,)
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """The codes.

    Input 0. Type `T`: int8, int32, uint8.
    """

    x_scale: Member[Value] = port_member()
    """The real size of one step; a scalar.

    Input 1. Type: float.
    """

    x_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0, shaped like the scale; absent, 0.

    Optional input 2. Type `T`: int8, int32, uint8.
    """

    y: Member[Value] = port_member()
    """The real values, laid out like `x`.

    Output 0. Type: float.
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
    ) -> NodeProto:
        """A checked node `DequantizeLinear(x, x_scale, x_zero_point?) -> y`. Raises
        `OperatorError`.

        Turns quantized codes back into real values: `(x - x_zero_point) * x_scale`.

        Args:
            x: The codes.
            x_scale: The real size of one step; a scalar.
            x_zero_point: The code that means 0.0, shaped like the scale; absent, 0.
        """
        return make_node(cls, [x, x_scale, x_zero_point], outputs, name, {})


class DequantizeLinear_13(Operator, domain="", op_type="DequantizeLinear"):
    """Turns quantized codes back into real values: `(x - x_zero_point) * x_scale`.

    `DequantizeLinear(x, x_scale, x_zero_point?) -> y`, versions 13, 19.

    https://onnx.ai/onnx/operators/onnx__DequantizeLinear.html
    """

    __slots__ = ()
    _made_for = 19
    _versions = (13, 19)
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """The codes.

    Input 0. Type `T1`: int8, int32, uint8. From opset 19 also float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz.
    """

    x_scale: Member[Value] = port_member()
    """The real size of one step: a scalar, or a vector along `axis`.

    Input 1. Type `T2`: float. From opset 19 also bfloat16, float16.
    """

    x_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0, shaped like the scale; absent, 0.

    Optional input 2. Type `T1`: int8, int32, uint8. From opset 19 also float8e4m3fn,
    float8e4m3fnuz, float8e5m2, float8e5m2fnuz.
    """

    y: Member[Value] = port_member()
    """The real values, laid out like `x`.

    Output 0. Type `T2`: float. From opset 19 also bfloat16, float16.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis along which scales vary, when there are several.

    Attribute, by default 1.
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

        Turns quantized codes back into real values: `(x - x_zero_point) * x_scale`.

        Args:
            x: The codes.
            x_scale: The real size of one step: a scalar, or a vector along `axis`.
            x_zero_point: The code that means 0.0, shaped like the scale; absent, 0.
            axis: The axis along which scales vary, when there are several.
        """
        return make_node(cls, [x, x_scale, x_zero_point], outputs, name, {"axis": axis})


class DequantizeLinear_21(Operator, domain="", op_type="DequantizeLinear"):
    """Turns quantized codes back into real values: `(x - x_zero_point) * x_scale`.

    `DequantizeLinear(x, x_scale, x_zero_point?) -> y`, version 21.

    https://onnx.ai/onnx/operators/onnx__DequantizeLinear.html
    """

    __slots__ = ()
    _made_for = 21
    _versions = (21,)
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """The codes.

    Input 0. Type `T1`: float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int4,
    int8, int16, int32, uint4, uint8, uint16.
    """

    x_scale: Member[Value] = port_member()
    """The real size of one step: a scalar, a vector along `axis`, or one for each block.

    Input 1. Type `T2`: bfloat16, float, float16.
    """

    x_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0, shaped like the scale; absent, 0.

    Optional input 2. Type `T1`: float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    int4, int8, int16, int32, uint4, uint8, uint16.
    """

    y: Member[Value] = port_member()
    """The real values, laid out like `x`.

    Output 0. Type `T2`: bfloat16, float, float16.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis along which scales vary, when there are several.

    Attribute, by default 1.
    """

    block_size: AttributeMember[int] = attribute_member()
    """How many neighbors on `axis` share a scale; 0 means no blocks.

    Attribute, by default 0.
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
        block_size: int | None = None,
    ) -> NodeProto:
        """A checked node `DequantizeLinear(x, x_scale, x_zero_point?) -> y`. Raises
        `OperatorError`.

        Turns quantized codes back into real values: `(x - x_zero_point) * x_scale`.

        Args:
            x: The codes.
            x_scale: The real size of one step: a scalar, a vector along `axis`, or one for each block.
            x_zero_point: The code that means 0.0, shaped like the scale; absent, 0.
            axis: The axis along which scales vary, when there are several.
            block_size: How many neighbors on `axis` share a scale; 0 means no blocks.
        """
        return make_node(
            cls, [x, x_scale, x_zero_point], outputs, name, {"axis": axis, "block_size": block_size}
        )


class DequantizeLinear_23(Operator, domain="", op_type="DequantizeLinear"):
    """Turns quantized codes back into real values: `(x - x_zero_point) * x_scale`.

    `DequantizeLinear(x, x_scale, x_zero_point?) -> y`, versions 23, 24, 25, 28.

    https://onnx.ai/onnx/operators/onnx__DequantizeLinear.html
    """

    __slots__ = ()
    _made_for = 28
    _versions = (23, 24, 25, 28)
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """The codes.

    Input 0. Type `T1`: float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2,
    float8e5m2fnuz, int4, int8, int16, int32, uint4, uint8, uint16. From opset 25 also int2,
    uint2. From opset 28 also float6e2m3, float6e3m2.
    """

    x_scale: Member[Value] = port_member()
    """The real size of one step: a scalar, a vector along `axis`, or one for each block.

    Input 1. Type `T2`: bfloat16, float, float16. From opset 24 also float8e8m0.
    """

    x_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0, shaped like the scale; absent, 0.

    Optional input 2. Type `T1`: float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2,
    float8e5m2fnuz, int4, int8, int16, int32, uint4, uint8, uint16. From opset 25 also int2,
    uint2. From opset 28 also float6e2m3, float6e3m2.
    """

    y: Member[Value] = port_member()
    """The real values, laid out like `x`.

    Output 0. Type `T3`: bfloat16, float, float16.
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
    """The result's element type; 0 takes the scale's.

    Attribute, by default DataType(0).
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
        block_size: int | None = None,
        output_dtype: DataType | None = None,
    ) -> NodeProto:
        """A checked node `DequantizeLinear(x, x_scale, x_zero_point?) -> y`. Raises
        `OperatorError`.

        Turns quantized codes back into real values: `(x - x_zero_point) * x_scale`.

        Args:
            x: The codes.
            x_scale: The real size of one step: a scalar, a vector along `axis`, or one for each block.
            x_zero_point: The code that means 0.0, shaped like the scale; absent, 0.
            axis: The axis along which scales vary, when there are several.
            block_size: How many neighbors on `axis` share a scale; 0 means no blocks.
            output_dtype: The result's element type; 0 takes the scale's.
        """
        return make_node(
            cls,
            [x, x_scale, x_zero_point],
            outputs,
            name,
            {"axis": axis, "block_size": block_size, "output_dtype": output_dtype},
        )
