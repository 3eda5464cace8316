# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QLinearConv."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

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

SIGNATURES = signatures("com.microsoft", "QLinearConv")


class QLinearConv(Operator, domain="com.microsoft", op_type="QLinearConv"):
    """Conv from quantized input and filters to a quantized result, with channels first or
    last.

    `QLinearConv(x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point,
    B?) -> y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QLinearConv
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """The quantized images, [N, C, ...] unless `channels_last`.

    Input 0. Type `T1`: int8, uint8.
    """

    x_scale: Member[Value] = port_member()
    """The real size of one step of the input; a scalar.

    Input 1. Type: float.
    """

    x_zero_point: Member[Value] = port_member()
    """The code that means 0.0 in the input; a scalar.

    Input 2. Type `T1`: int8, uint8.
    """

    w: Member[Value] = port_member()
    """The quantized filters, [M, C / group, ...].

    Input 3. Type `T2`: int8, uint8.
    """

    w_scale: Member[Value] = port_member()
    """The real size of one step of `w`: a scalar, or [M].

    Input 4. Type: float.
    """

    w_zero_point: Member[Value] = port_member()
    """The code that means 0.0 in `w`: a scalar, or [M].

    Input 5. Type `T2`: int8, uint8.
    """

    y_scale: Member[Value] = port_member()
    """The real size of one step of the result; a scalar.

    Input 6. Type: float.
    """

    y_zero_point: Member[Value] = port_member()
    """The code that means 0.0 in the result; a scalar.

    Input 7. Type `T3`: int8, uint8.
    """

    B: Member[Value | None] = port_member()
    """One bias for each output channel, in steps of `x_scale * w_scale`.

    Optional input 8. Type `T4`: int32.
    """

    y: Member[Value] = port_member()
    """The quantized feature maps.

    Output 0. Type `T3`: int8, uint8.
    """

    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = (
        attribute_member()
    )
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """

    channels_last: AttributeMember[int] = attribute_member()
    """1 when channels are the last axis of input and result (NHWC).

    Attribute, by default 0.
    """

    dilations: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    Optional attribute.
    """

    group: AttributeMember[int] = attribute_member()
    """Splits the channels into this many independent sets; C of them makes it depthwise.

    Attribute, by default 1.
    """

    kernel_shape: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The window's extent per spatial axis, such as [3, 3].

    Optional attribute.
    """

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """

    strides: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """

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
        channels_last: int | None = None,
        dilations: Sequence[int] | None = None,
        group: int | None = None,
        kernel_shape: Sequence[int] | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `QLinearConv(x, x_scale, x_zero_point, w, w_scale, w_zero_point,
        y_scale, y_zero_point, B?) -> y`. Raises `OperatorError`.

        Conv from quantized input and filters to a quantized result, with channels first or
        last.

        Args:
            x: The quantized images, [N, C, ...] unless `channels_last`.
            x_scale: The real size of one step of the input; a scalar.
            x_zero_point: The code that means 0.0 in the input; a scalar.
            w: The quantized filters, [M, C / group, ...].
            w_scale: The real size of one step of `w`: a scalar, or [M].
            w_zero_point: The code that means 0.0 in `w`: a scalar, or [M].
            y_scale: The real size of one step of the result; a scalar.
            y_zero_point: The code that means 0.0 in the result; a scalar.
            B: One bias for each output channel, in steps of `x_scale * w_scale`.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            channels_last: 1 when channels are the last axis of input and result (NHWC).
            dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
            group: Splits the channels into this many independent sets; C of them makes it depthwise.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """
        return make_node(
            cls,
            [x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point, B],
            outputs,
            name,
            {
                "auto_pad": auto_pad,
                "channels_last": channels_last,
                "dilations": dilations,
                "group": group,
                "kernel_shape": kernel_shape,
                "pads": pads,
                "strides": strides,
            },
        )
