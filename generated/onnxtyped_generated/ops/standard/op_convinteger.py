# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ConvInteger."""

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
    standard_signatures,
)

SIGNATURES = standard_signatures("", "ConvInteger")


class ConvInteger(Operator, domain="", op_type="ConvInteger"):
    """Conv on quantized integers, less their zero points, leaving the sums unscaled.

    `ConvInteger(x, w, x_zero_point?, w_zero_point?) -> y`, in any opset. Its versions: 10.

    https://onnx.ai/onnx/operators/onnx__ConvInteger.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """The quantized images, [N, C, ...].

    Input 0. Type `T1`: int8, uint8.
    """

    w: Member[Value] = port_member()
    """The quantized filters, [M, C / group, ...].

    Input 1. Type `T2`: int8, uint8.
    """

    x_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 in the input; a scalar.

    Optional input 2. Type `T1`: int8, uint8.
    """

    w_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 in `w`: a scalar, or [M].

    Optional input 3. Type `T2`: int8, uint8.
    """

    y: Member[Value] = port_member()
    """The raw sums, [N, M, ...]; times both scales they are real values.

    Output 0. Type `T3`: int32.
    """

    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = (
        attribute_member()
    )
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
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


class ConvInteger_10(Operator, domain="", op_type="ConvInteger"):
    """Conv on quantized integers, less their zero points, leaving the sums unscaled.

    `ConvInteger(x, w, x_zero_point?, w_zero_point?) -> y`, version 10.

    https://onnx.ai/onnx/operators/onnx__ConvInteger.html
    """

    __slots__ = ()
    _made_for = 10
    _versions = (10,)
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """The quantized images, [N, C, ...].

    Input 0. Type `T1`: int8, uint8.
    """

    w: Member[Value] = port_member()
    """The quantized filters, [M, C / group, ...].

    Input 1. Type `T2`: int8, uint8.
    """

    x_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 in the input; a scalar.

    Optional input 2. Type `T1`: int8, uint8.
    """

    w_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 in `w`: a scalar, or [M].

    Optional input 3. Type `T2`: int8, uint8.
    """

    y: Member[Value] = port_member()
    """The raw sums, [N, M, ...]; times both scales they are real values.

    Output 0. Type `T3`: int32.
    """

    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = (
        attribute_member()
    )
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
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
        w: str | Value,
        x_zero_point: str | Value | None = None,
        w_zero_point: str | Value | None = None,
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
        """A checked node `ConvInteger(x, w, x_zero_point?, w_zero_point?) -> y`. Raises
        `OperatorError`.

        Conv on quantized integers, less their zero points, leaving the sums unscaled.

        Args:
            x: The quantized images, [N, C, ...].
            w: The quantized filters, [M, C / group, ...].
            x_zero_point: The code that means 0.0 in the input; a scalar.
            w_zero_point: The code that means 0.0 in `w`: a scalar, or [M].
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
            group: Splits the channels into this many independent sets; C of them makes it depthwise.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """
        return make_node(
            cls,
            [x, w, x_zero_point, w_zero_point],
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
