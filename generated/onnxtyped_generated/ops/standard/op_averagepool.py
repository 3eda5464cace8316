# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator AveragePool."""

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

SIGNATURES = standard_signatures("", "AveragePool")


class AveragePool(Operator, domain="", op_type="AveragePool"):
    """Slides a window over each channel, and keeps the mean of what it covers.

    `AveragePool(X) -> Y`, in any opset. Its versions: 1, 7, 10, 11, 19, 22.

    https://onnx.ai/onnx/operators/onnx__AveragePool.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The windows' means, [N, C, ...].

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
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

    count_include_pad: AttributeMember[int | None] = attribute_member()
    """1 averages padding in as zeros; 0 divides by the real cells only.

    From opset 1: absent (None). From opset 7: attribute, by default 0.
    """

    dilations: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    From opset 1: absent (None). From opset 19: optional attribute.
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


class AveragePool_1(Operator, domain="", op_type="AveragePool"):
    """Slides a window over each channel, and keeps the mean of what it covers.

    `AveragePool(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__AveragePool.html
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
    """The windows' means, [N, C, ...].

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
        """A checked node `AveragePool(X) -> Y`. Raises `OperatorError`.

        Slides a window over each channel, and keeps the mean of what it covers.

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


class AveragePool_7(Operator, domain="", op_type="AveragePool"):
    """Slides a window over each channel, and keeps the mean of what it covers.

    `AveragePool(X) -> Y`, version 7.

    https://onnx.ai/onnx/operators/onnx__AveragePool.html
    """

    __slots__ = ()
    _made_for = 7
    _versions = (7,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The windows' means, [N, C, ...].

    Output 0. Type `T`: double, float, float16.
    """

    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = (
        attribute_member()
    )
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """

    count_include_pad: AttributeMember[int] = attribute_member()
    """1 averages padding in as zeros; 0 divides by the real cells only.

    Attribute, by default 0.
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
        count_include_pad: int | None = None,
        kernel_shape: Sequence[int],
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `AveragePool(X) -> Y`. Raises `OperatorError`.

        Slides a window over each channel, and keeps the mean of what it covers.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            count_include_pad: 1 averages padding in as zeros; 0 divides by the real cells only.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "auto_pad": auto_pad,
                "count_include_pad": count_include_pad,
                "kernel_shape": kernel_shape,
                "pads": pads,
                "strides": strides,
            },
        )


class AveragePool_10(Operator, domain="", op_type="AveragePool"):
    """Slides a window over each channel, and keeps the mean of what it covers.

    `AveragePool(X) -> Y`, versions 10, 11.

    https://onnx.ai/onnx/operators/onnx__AveragePool.html
    """

    __slots__ = ()
    _made_for = 11
    _versions = (10, 11)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The windows' means, [N, C, ...].

    Output 0. Type `T`: double, float, float16.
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

    count_include_pad: AttributeMember[int] = attribute_member()
    """1 averages padding in as zeros; 0 divides by the real cells only.

    Attribute, by default 0.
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
        ceil_mode: int | None = None,
        count_include_pad: int | None = None,
        kernel_shape: Sequence[int],
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `AveragePool(X) -> Y`. Raises `OperatorError`.

        Slides a window over each channel, and keeps the mean of what it covers.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            ceil_mode: 1 rounds the output's size up, keeping a last window that overhangs; 0 rounds down.
            count_include_pad: 1 averages padding in as zeros; 0 divides by the real cells only.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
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
                "count_include_pad": count_include_pad,
                "kernel_shape": kernel_shape,
                "pads": pads,
                "strides": strides,
            },
        )


class AveragePool_19(Operator, domain="", op_type="AveragePool"):
    """Slides a window over each channel, and keeps the mean of what it covers.

    `AveragePool(X) -> Y`, version 19.

    https://onnx.ai/onnx/operators/onnx__AveragePool.html
    """

    __slots__ = ()
    _made_for = 19
    _versions = (19, 22)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The windows' means, [N, C, ...].

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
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

    count_include_pad: AttributeMember[int] = attribute_member()
    """1 averages padding in as zeros; 0 divides by the real cells only.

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
        count_include_pad: int | None = None,
        dilations: Sequence[int] | None = None,
        kernel_shape: Sequence[int],
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `AveragePool(X) -> Y`. Raises `OperatorError`.

        Slides a window over each channel, and keeps the mean of what it covers.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            ceil_mode: 1 rounds the output's size up, keeping a last window that overhangs; 0 rounds down.
            count_include_pad: 1 averages padding in as zeros; 0 divides by the real cells only.
            dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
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
                "count_include_pad": count_include_pad,
                "dilations": dilations,
                "kernel_shape": kernel_shape,
                "pads": pads,
                "strides": strides,
            },
        )


class AveragePool_22(AveragePool_19):
    """Slides a window over each channel, and keeps the mean of what it covers.

    `AveragePool(X) -> Y`, version 22.

    https://onnx.ai/onnx/operators/onnx__AveragePool.html
    """

    __slots__ = ()
    _made_for = 22
    X = AveragePool_19.X
    Y = AveragePool_19.Y
    auto_pad = AveragePool_19.auto_pad
    ceil_mode = AveragePool_19.ceil_mode
    count_include_pad = AveragePool_19.count_include_pad
    dilations = AveragePool_19.dilations
    kernel_shape = AveragePool_19.kernel_shape
    pads = AveragePool_19.pads
    strides = AveragePool_19.strides
