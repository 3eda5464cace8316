# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator LpPool."""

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

SIGNATURES = standard_signatures("", "LpPool")


class LpPool(Operator, domain="", op_type="LpPool"):
    """Slides a window over each channel, and keeps `sum(|x|**p) ** (1 / p)` of what it covers.

    `LpPool(X) -> Y`, in any opset. Its versions: 1, 2, 11, 18, 22.

    https://onnx.ai/onnx/operators/onnx__LpPool.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The windows' norms, [N, C, ...].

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

    From opset 1: absent (None). From opset 18: attribute, by default 0.
    """

    dilations: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    From opset 1: absent (None). From opset 18: optional attribute.
    """

    kernel_shape: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The window's extent per spatial axis, such as [3, 3].

    From opset 1: optional attribute. From opset 2: required attribute.
    """

    p: AttributeMember[int | float] = attribute_member()
    """The norm's exponent: 1 adds magnitudes, and 2 is Euclidean.

    From opset 1: attribute, by default 2.0. From opset 2: attribute, by default 2.
    """

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """

    strides: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Optional attribute.
    """


class LpPool_1(Operator, domain="", op_type="LpPool"):
    """Slides a window over each channel, and keeps `sum(|x|**p) ** (1 / p)` of what it covers.

    `LpPool(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__LpPool.html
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
    """The windows' norms, [N, C, ...].

    Output 0. Type `T`: double, float, float16.
    """

    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = (
        attribute_member()
    )
    """`NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to
    ceil(size / stride) outputs, any odd cell going last or first.

    Attribute, by default 'NOTSET'.
    """

    kernel_shape: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The window's extent per spatial axis, such as [3, 3].

    Optional attribute.
    """

    p: AttributeMember[float] = attribute_member()
    """The norm's exponent: 1 adds magnitudes, and 2 is Euclidean.

    Attribute, by default 2.0.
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
        kernel_shape: Sequence[int] | None = None,
        p: float | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `LpPool(X) -> Y`. Raises `OperatorError`.

        Slides a window over each channel, and keeps `sum(|x|**p) ** (1 / p)` of what it
        covers.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            p: The norm's exponent: 1 adds magnitudes, and 2 is Euclidean.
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
                "kernel_shape": kernel_shape,
                "p": p,
                "pads": pads,
                "strides": strides,
            },
        )


class LpPool_2(Operator, domain="", op_type="LpPool"):
    """Slides a window over each channel, and keeps `sum(|x|**p) ** (1 / p)` of what it covers.

    `LpPool(X) -> Y`, versions 2, 11.

    https://onnx.ai/onnx/operators/onnx__LpPool.html
    """

    __slots__ = ()
    _made_for = 11
    _versions = (2, 11)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The windows' norms, [N, C, ...].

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

    p: AttributeMember[int] = attribute_member()
    """The norm's exponent: 1 adds magnitudes, and 2 is Euclidean.

    Attribute, by default 2.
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
        p: int | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `LpPool(X) -> Y`. Raises `OperatorError`.

        Slides a window over each channel, and keeps `sum(|x|**p) ** (1 / p)` of what it
        covers.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            p: The norm's exponent: 1 adds magnitudes, and 2 is Euclidean.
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
                "kernel_shape": kernel_shape,
                "p": p,
                "pads": pads,
                "strides": strides,
            },
        )


class LpPool_18(Operator, domain="", op_type="LpPool"):
    """Slides a window over each channel, and keeps `sum(|x|**p) ** (1 / p)` of what it covers.

    `LpPool(X) -> Y`, version 18.

    https://onnx.ai/onnx/operators/onnx__LpPool.html
    """

    __slots__ = ()
    _made_for = 18
    _versions = (18, 22)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The windows' norms, [N, C, ...].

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

    dilations: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    Optional attribute.
    """

    kernel_shape: AttributeMember[tuple[int, ...]] = attribute_member()
    """The window's extent per spatial axis, such as [3, 3].

    Required attribute.
    """

    p: AttributeMember[int] = attribute_member()
    """The norm's exponent: 1 adds magnitudes, and 2 is Euclidean.

    Attribute, by default 2.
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
        dilations: Sequence[int] | None = None,
        kernel_shape: Sequence[int],
        p: int | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `LpPool(X) -> Y`. Raises `OperatorError`.

        Slides a window over each channel, and keeps `sum(|x|**p) ** (1 / p)` of what it
        covers.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            ceil_mode: 1 rounds the output's size up, keeping a last window that overhangs; 0 rounds down.
            dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            p: The norm's exponent: 1 adds magnitudes, and 2 is Euclidean.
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
                "dilations": dilations,
                "kernel_shape": kernel_shape,
                "p": p,
                "pads": pads,
                "strides": strides,
            },
        )


class LpPool_22(LpPool_18):
    """Slides a window over each channel, and keeps `sum(|x|**p) ** (1 / p)` of what it covers.

    `LpPool(X) -> Y`, version 22.

    https://onnx.ai/onnx/operators/onnx__LpPool.html
    """

    __slots__ = ()
    _made_for = 22
    X = LpPool_18.X
    Y = LpPool_18.Y
    auto_pad = LpPool_18.auto_pad
    ceil_mode = LpPool_18.ceil_mode
    dilations = LpPool_18.dilations
    kernel_shape = LpPool_18.kernel_shape
    p = LpPool_18.p
    pads = LpPool_18.pads
    strides = LpPool_18.strides
