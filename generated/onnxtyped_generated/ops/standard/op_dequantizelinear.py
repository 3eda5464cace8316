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
    """`DequantizeLinear(x, x_scale, x_zero_point?) -> y`, in any opset. Its versions: 10, 13,
    19, 21, 23, 24, 25, 28.

    https://onnx.ai/onnx/operators/onnx__DequantizeLinear.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """Input 0."""

    x_scale: Member[Value] = port_member()
    """Input 1."""

    x_zero_point: Member[Value | None] = port_member()
    """Optional input 2."""

    y: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int | None] = attribute_member()
    """From opset 10: absent (None). From opset 13: attribute, by default 1."""

    block_size: AttributeMember[int | None] = attribute_member()
    """From opset 10: absent (None). From opset 21: attribute, by default 0."""

    output_dtype: AttributeMember[DataType | None] = attribute_member()
    """From opset 10: absent (None). From opset 23: attribute, by default DataType(0)."""


class DequantizeLinear_10(Operator, domain="", op_type="DequantizeLinear"):
    """`DequantizeLinear(x, x_scale, x_zero_point?) -> y`, version 10.

    https://onnx.ai/onnx/operators/onnx__DequantizeLinear.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (10,)
    _made_for = 10

    x: Member[Value] = port_member()
    """Input 0."""

    x_scale: Member[Value] = port_member()
    """Input 1."""

    x_zero_point: Member[Value | None] = port_member()
    """Optional input 2."""

    y: Member[Value] = port_member()
    """Output 0."""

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
        """
        return make_node(cls, [x, x_scale, x_zero_point], outputs, name, {})


class DequantizeLinear_13(Operator, domain="", op_type="DequantizeLinear"):
    """`DequantizeLinear(x, x_scale, x_zero_point?) -> y`, version 13 or 19.

    https://onnx.ai/onnx/operators/onnx__DequantizeLinear.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (13, 19)
    _made_for = 19

    x: Member[Value] = port_member()
    """Input 0."""

    x_scale: Member[Value] = port_member()
    """Input 1."""

    x_zero_point: Member[Value | None] = port_member()
    """Optional input 2."""

    y: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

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
        """
        return make_node(cls, [x, x_scale, x_zero_point], outputs, name, {"axis": axis})


class DequantizeLinear_21(Operator, domain="", op_type="DequantizeLinear"):
    """`DequantizeLinear(x, x_scale, x_zero_point?) -> y`, version 21.

    https://onnx.ai/onnx/operators/onnx__DequantizeLinear.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (21,)
    _made_for = 21

    x: Member[Value] = port_member()
    """Input 0."""

    x_scale: Member[Value] = port_member()
    """Input 1."""

    x_zero_point: Member[Value | None] = port_member()
    """Optional input 2."""

    y: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    block_size: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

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
        """
        return make_node(
            cls, [x, x_scale, x_zero_point], outputs, name, {"axis": axis, "block_size": block_size}
        )


class DequantizeLinear_23(Operator, domain="", op_type="DequantizeLinear"):
    """`DequantizeLinear(x, x_scale, x_zero_point?) -> y`, version 23 or 24 or 25 or 28.

    https://onnx.ai/onnx/operators/onnx__DequantizeLinear.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (23, 24, 25, 28)
    _made_for = 28

    x: Member[Value] = port_member()
    """Input 0."""

    x_scale: Member[Value] = port_member()
    """Input 1."""

    x_zero_point: Member[Value | None] = port_member()
    """Optional input 2."""

    y: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    block_size: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    output_dtype: AttributeMember[DataType] = attribute_member()
    """Attribute, by default DataType(0)."""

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
        """
        return make_node(
            cls,
            [x, x_scale, x_zero_point],
            outputs,
            name,
            {"axis": axis, "block_size": block_size, "output_dtype": output_dtype},
        )
