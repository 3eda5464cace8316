# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QLinearConv."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        10,
        (
            Port("x", "x", "single", "T1"),
            Port("x_scale", "x_scale", "single", "tensor(float)"),
            Port("x_zero_point", "x_zero_point", "single", "T1"),
            Port("w", "w", "single", "T2"),
            Port("w_scale", "w_scale", "single", "tensor(float)"),
            Port("w_zero_point", "w_zero_point", "single", "T2"),
            Port("y_scale", "y_scale", "single", "tensor(float)"),
            Port("y_zero_point", "y_zero_point", "single", "T3"),
            Port("B", "B", "optional", "T4"),
        ),
        (Port("y", "y", "single", "T3"),),
        {
            "auto_pad": Setting(
                AttributeType.STRING,
                choices=("NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"),
                default="NOTSET",
            ),
            "dilations": Setting(AttributeType.INTS),
            "group": Setting(AttributeType.INT, default=1),
            "kernel_shape": Setting(AttributeType.INTS),
            "pads": Setting(AttributeType.INTS),
            "strides": Setting(AttributeType.INTS),
        },
        (8, 9),
        (1, 1),
        {
            "T1": "tensor(int8)|tensor(uint8)",
            "T2": "tensor(int8)|tensor(uint8)",
            "T3": "tensor(int8)|tensor(uint8)",
            "T4": "tensor(int32)",
        },
    ),
)


class QLinearConv(Operator, domain="", op_type="QLinearConv"):
    """`QLinearConv(x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point,
    B?) -> y`, in any opset. Its versions: 10.

    https://onnx.ai/onnx/operators/onnx__QLinearConv.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    x: Member[Value] = member()
    """Input 0."""

    x_scale: Member[Value] = member()
    """Input 1."""

    x_zero_point: Member[Value] = member()
    """Input 2."""

    w: Member[Value] = member()
    """Input 3."""

    w_scale: Member[Value] = member()
    """Input 4."""

    w_zero_point: Member[Value] = member()
    """Input 5."""

    y_scale: Member[Value] = member()
    """Input 6."""

    y_zero_point: Member[Value] = member()
    """Input 7."""

    B: Member[Value | None] = member()
    """Optional input 8."""

    y: Member[Value] = member()
    """Output 0."""

    auto_pad: Member[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = member()
    """Attribute, by default 'NOTSET'."""

    dilations: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    group: Member[int] = member()
    """Attribute, by default 1."""

    kernel_shape: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    pads: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    strides: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""


class QLinearConv_10(Operator, domain="", op_type="QLinearConv"):
    """`QLinearConv(x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point,
    B?) -> y`, version 10.

    https://onnx.ai/onnx/operators/onnx__QLinearConv.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (10,)

    x: Member[Value] = member()
    """Input 0."""

    x_scale: Member[Value] = member()
    """Input 1."""

    x_zero_point: Member[Value] = member()
    """Input 2."""

    w: Member[Value] = member()
    """Input 3."""

    w_scale: Member[Value] = member()
    """Input 4."""

    w_zero_point: Member[Value] = member()
    """Input 5."""

    y_scale: Member[Value] = member()
    """Input 6."""

    y_zero_point: Member[Value] = member()
    """Input 7."""

    B: Member[Value | None] = member()
    """Optional input 8."""

    y: Member[Value] = member()
    """Output 0."""

    auto_pad: Member[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = member()
    """Attribute, by default 'NOTSET'."""

    dilations: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    group: Member[int] = member()
    """Attribute, by default 1."""

    kernel_shape: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    pads: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    strides: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        x: str | Value,
        x_scale: str | Value,
        x_zero_point: str | Value,
        w: str | Value,
        w_scale: str | Value,
        w_zero_point: str | Value,
        y_scale: str | Value,
        y_zero_point: str | Value,
        B: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        dilations: Sequence[int] | None = None,
        group: int | None = None,
        kernel_shape: Sequence[int] | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `QLinearConv(x, x_scale, x_zero_point, w, w_scale, w_zero_point,
        y_scale, y_zero_point, B?) -> y`. Raises `OperatorError`.
        """
        return make_node(
            cls,
            [x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point, B],
            outputs,
            name,
            {
                "auto_pad": auto_pad,
                "dilations": dilations,
                "group": group,
                "kernel_shape": kernel_shape,
                "pads": pads,
                "strides": strides,
            },
        )
