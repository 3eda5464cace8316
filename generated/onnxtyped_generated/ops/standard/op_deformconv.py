# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator DeformConv."""

from __future__ import annotations

from collections.abc import Sequence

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

SIGNATURES = standard_signatures("", "DeformConv")


class DeformConv(Operator, domain="", op_type="DeformConv"):
    """A Conv whose taps each read from a shifted, interpolated position.

    `DeformConv(X, W, offset, B?, mask?) -> Y`, in any opset. Its versions: 19, 22.

    https://onnx.ai/onnx/operators/onnx__DeformConv.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    W: Member[Value] = port_member()
    """The filters, [M, C / group, kH, kW], for M output channels.

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    offset: Member[Value] = port_member()
    """How far each tap strays, in cells: [N, offset_group * kH * kW * 2, outH, outW] for
    images.

    Input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    B: Member[Value | None] = port_member()
    """One bias for each output channel, [M].

    Optional input 3. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    mask: Member[Value | None] = port_member()
    """A weight for each tap at each place: [N, offset_group * kH * kW, outH, outW] for images.

    Optional input 4. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The feature maps, [N, M, ...], sized by kernel, strides and padding.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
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

    offset_group: AttributeMember[int] = attribute_member()
    """How many sets of channels have shifts of their own.

    Attribute, by default 1.
    """

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """

    strides: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """


class DeformConv_19(Operator, domain="", op_type="DeformConv"):
    """A Conv whose taps each read from a shifted, interpolated position.

    `DeformConv(X, W, offset, B?, mask?) -> Y`, versions 19, 22.

    https://onnx.ai/onnx/operators/onnx__DeformConv.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (19, 22)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    W: Member[Value] = port_member()
    """The filters, [M, C / group, kH, kW], for M output channels.

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    offset: Member[Value] = port_member()
    """How far each tap strays, in cells: [N, offset_group * kH * kW * 2, outH, outW] for
    images.

    Input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    B: Member[Value | None] = port_member()
    """One bias for each output channel, [M].

    Optional input 3. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    mask: Member[Value | None] = port_member()
    """A weight for each tap at each place: [N, offset_group * kH * kW, outH, outW] for images.

    Optional input 4. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The feature maps, [N, M, ...], sized by kernel, strides and padding.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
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

    offset_group: AttributeMember[int] = attribute_member()
    """How many sets of channels have shifts of their own.

    Attribute, by default 1.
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
        X: str | Value,
        W: str | Value,
        offset: str | Value,
        B: str | Value | None = None,
        mask: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        dilations: Sequence[int] | None = None,
        group: int | None = None,
        kernel_shape: Sequence[int] | None = None,
        offset_group: int | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `DeformConv(X, W, offset, B?, mask?) -> Y`. Raises `OperatorError`.

        A Conv whose taps each read from a shifted, interpolated position.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            W: The filters, [M, C / group, kH, kW], for M output channels.
            offset: How far each tap strays, in cells: [N, offset_group * kH * kW * 2, outH, outW] for images.
            B: One bias for each output channel, [M].
            mask: A weight for each tap at each place: [N, offset_group * kH * kW, outH, outW] for images.
            dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
            group: Splits the channels into this many independent sets; C of them makes it depthwise.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            offset_group: How many sets of channels have shifts of their own.
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """
        return make_node(
            cls,
            [X, W, offset, B, mask],
            outputs,
            name,
            {
                "dilations": dilations,
                "group": group,
                "kernel_shape": kernel_shape,
                "offset_group": offset_group,
                "pads": pads,
                "strides": strides,
            },
        )
