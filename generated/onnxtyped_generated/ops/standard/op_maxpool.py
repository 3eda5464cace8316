# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MaxPool."""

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

SIGNATURES = standard_signatures("", "MaxPool")


class MaxPool(Operator, domain="", op_type="MaxPool"):
    """Slides a window over each channel, and keeps the largest value that it covers.

    `MaxPool(X) -> Y, Indices?`, in any opset. Its versions: 1, 8, 10, 11, 12, 22.

    https://onnx.ai/onnx/operators/onnx__MaxPool.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 12 also int8, uint8. From opset 22
    also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The windows' peaks, [N, C, ...].

    Output 0. Type `T`: double, float, float16. From opset 12 also int8, uint8. From opset
    22 also bfloat16.
    """

    Indices: Member[Value | None] = port_member()
    """Where each peak stood, as an offset into all of `X` flattened; MaxUnpool takes these.

    From opset 1: absent (None). From opset 8: optional output 1. Type `I`: int64.
    """

    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = (
        attribute_member()
    )
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """

    ceil_mode: AttributeMember[int | None] = attribute_member()
    """1 rounds the output's size up, keeping a last window that overhangs; 0 rounds down.

    From opset 1: absent (None). From opset 10: attribute, by default 0.
    """

    dilations: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    From opset 1: absent (None). From opset 10: optional attribute.
    """

    kernel_shape: AttributeMember[tuple[int, ...]] = attribute_member()
    """The window's extent per spatial axis, such as [3, 3].

    Required attribute.
    """

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """

    storage_order: AttributeMember[int | None] = attribute_member()
    """How positions are numbered: 0 along rows first, 1 along columns first.

    From opset 1: absent (None). From opset 8: attribute, by default 0.
    """

    strides: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """


class MaxPool_1(Operator, domain="", op_type="MaxPool"):
    """Slides a window over each channel, and keeps the largest value that it covers.

    `MaxPool(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__MaxPool.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The windows' peaks, [N, C, ...].

    Output 0. Type `T`: double, float, float16.
    """

    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = (
        attribute_member()
    )
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """

    kernel_shape: AttributeMember[tuple[int, ...]] = attribute_member()
    """The window's extent per spatial axis, such as [3, 3].

    Required attribute.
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
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        kernel_shape: Sequence[int],
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `MaxPool(X) -> Y`. Raises `OperatorError`.

        Slides a window over each channel, and keeps the largest value that it covers.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {"auto_pad": auto_pad, "kernel_shape": kernel_shape, "pads": pads, "strides": strides},
        )


class MaxPool_8(Operator, domain="", op_type="MaxPool"):
    """Slides a window over each channel, and keeps the largest value that it covers.

    `MaxPool(X) -> Y, Indices?`, version 8.

    https://onnx.ai/onnx/operators/onnx__MaxPool.html
    """

    __slots__ = ()
    _made_for = 8
    _versions = (8,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The windows' peaks, [N, C, ...].

    Output 0. Type `T`: double, float, float16.
    """

    Indices: Member[Value | None] = port_member()
    """Where each peak stood, as an offset into all of `X` flattened; MaxUnpool takes these.

    Optional output 1. Type `I`: int64.
    """

    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = (
        attribute_member()
    )
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """

    kernel_shape: AttributeMember[tuple[int, ...]] = attribute_member()
    """The window's extent per spatial axis, such as [3, 3].

    Required attribute.
    """

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """

    storage_order: AttributeMember[int] = attribute_member()
    """How positions are numbered: 0 along rows first, 1 along columns first.

    Attribute, by default 0.
    """

    strides: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        kernel_shape: Sequence[int],
        pads: Sequence[int] | None = None,
        storage_order: int | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `MaxPool(X) -> Y, Indices?`. Raises `OperatorError`.

        Slides a window over each channel, and keeps the largest value that it covers.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            storage_order: How positions are numbered: 0 along rows first, 1 along columns first.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "auto_pad": auto_pad,
                "kernel_shape": kernel_shape,
                "pads": pads,
                "storage_order": storage_order,
                "strides": strides,
            },
        )


class MaxPool_10(Operator, domain="", op_type="MaxPool"):
    """Slides a window over each channel, and keeps the largest value that it covers.

    `MaxPool(X) -> Y, Indices?`, versions 10, 11, 12.

    https://onnx.ai/onnx/operators/onnx__MaxPool.html
    """

    __slots__ = ()
    _made_for = 12
    _versions = (10, 11, 12, 22)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 12 also int8, uint8. From opset 22
    also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The windows' peaks, [N, C, ...].

    Output 0. Type `T`: double, float, float16. From opset 12 also int8, uint8. From opset
    22 also bfloat16.
    """

    Indices: Member[Value | None] = port_member()
    """Where each peak stood, as an offset into all of `X` flattened; MaxUnpool takes these.

    Optional output 1. Type `I`: int64.
    """

    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = (
        attribute_member()
    )
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """

    ceil_mode: AttributeMember[int] = attribute_member()
    """1 rounds the output's size up, keeping a last window that overhangs; 0 rounds down.

    Attribute, by default 0.
    """

    dilations: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    Optional attribute.
    """

    kernel_shape: AttributeMember[tuple[int, ...]] = attribute_member()
    """The window's extent per spatial axis, such as [3, 3].

    Required attribute.
    """

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """

    storage_order: AttributeMember[int] = attribute_member()
    """How positions are numbered: 0 along rows first, 1 along columns first.

    Attribute, by default 0.
    """

    strides: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        ceil_mode: int | None = None,
        dilations: Sequence[int] | None = None,
        kernel_shape: Sequence[int],
        pads: Sequence[int] | None = None,
        storage_order: int | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `MaxPool(X) -> Y, Indices?`. Raises `OperatorError`.

        Slides a window over each channel, and keeps the largest value that it covers.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            ceil_mode: 1 rounds the output's size up, keeping a last window that overhangs; 0 rounds down.
            dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            storage_order: How positions are numbered: 0 along rows first, 1 along columns first.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "auto_pad": auto_pad,
                "ceil_mode": ceil_mode,
                "dilations": dilations,
                "kernel_shape": kernel_shape,
                "pads": pads,
                "storage_order": storage_order,
                "strides": strides,
            },
        )


class MaxPool_22(MaxPool_10):
    """Slides a window over each channel, and keeps the largest value that it covers.

    `MaxPool(X) -> Y, Indices?`, version 22.

    https://onnx.ai/onnx/operators/onnx__MaxPool.html
    """

    __slots__ = ()
    _made_for = 22
    X = MaxPool_10.X
    Y = MaxPool_10.Y
    Indices = MaxPool_10.Indices
    auto_pad = MaxPool_10.auto_pad
    ceil_mode = MaxPool_10.ceil_mode
    dilations = MaxPool_10.dilations
    kernel_shape = MaxPool_10.kernel_shape
    pads = MaxPool_10.pads
    storage_order = MaxPool_10.storage_order
    strides = MaxPool_10.strides
