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
    x_scale: Member[Value] = port_member()
    x_zero_point: Member[Value | None] = port_member()
    y: Member[Value] = port_member()
    axis: AttributeMember[int | None] = attribute_member()
    block_size: AttributeMember[int | None] = attribute_member()
    output_dtype: AttributeMember[DataType | None] = attribute_member()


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
    x_scale: Member[Value] = port_member()
    x_zero_point: Member[Value | None] = port_member()
    y: Member[Value] = port_member()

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
    x_scale: Member[Value] = port_member()
    x_zero_point: Member[Value | None] = port_member()
    y: Member[Value] = port_member()
    axis: AttributeMember[int] = attribute_member()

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
    x_scale: Member[Value] = port_member()
    x_zero_point: Member[Value | None] = port_member()
    y: Member[Value] = port_member()
    axis: AttributeMember[int] = attribute_member()
    block_size: AttributeMember[int] = attribute_member()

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
    x_scale: Member[Value] = port_member()
    x_zero_point: Member[Value | None] = port_member()
    y: Member[Value] = port_member()
    axis: AttributeMember[int] = attribute_member()
    block_size: AttributeMember[int] = attribute_member()
    output_dtype: AttributeMember[DataType] = attribute_member()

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
