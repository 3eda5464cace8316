# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator FusedConv."""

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

SIGNATURES = signatures("com.microsoft", "FusedConv")


class FusedConv(Operator, domain="com.microsoft", op_type="FusedConv"):
    """Conv, a residual and an activation in one step: `activation(Conv(X, W, B) + Z)`.

    `FusedConv(X, W, B?, Z?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedConv
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16.
    """

    W: Member[Value] = port_member()
    """The filters, [M, C / group, kH, kW], for M output channels.

    Input 1. Type `T`: double, float, float16.
    """

    B: Member[Value | None] = port_member()
    """One bias for each output channel, [M].

    Optional input 2. Type `T`: double, float, float16.
    """

    Z: Member[Value | None] = port_member()
    """A residual, shaped like the result and added before the activation.

    Optional input 3. Type `T`: double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The feature maps, [N, M, ...], sized by kernel, strides and padding.

    Output 0. Type `T`: double, float, float16.
    """

    activation: AttributeMember[str | None] = attribute_member()
    """Names the operator applied last, such as `Relu` or `Clip`.

    Optional attribute.
    """

    activation_params: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """That operator's constants, such as Clip's two bounds.

    Optional attribute.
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
        X: str | Value,
        W: str | Value,
        B: str | Value | None = None,
        Z: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation: str | None = None,
        activation_params: Sequence[float] | None = None,
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        dilations: Sequence[int] | None = None,
        group: int | None = None,
        kernel_shape: Sequence[int] | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `FusedConv(X, W, B?, Z?) -> Y`. Raises `OperatorError`.

        Conv, a residual and an activation in one step: `activation(Conv(X, W, B) + Z)`.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            W: The filters, [M, C / group, kH, kW], for M output channels.
            B: One bias for each output channel, [M].
            Z: A residual, shaped like the result and added before the activation.
            activation: Names the operator applied last, such as `Relu` or `Clip`.
            activation_params: That operator's constants, such as Clip's two bounds.
            auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad to ceil(size / stride) outputs, any odd cell going last or first.
            dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
            group: Splits the channels into this many independent sets; C of them makes it depthwise.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.
        """
        return make_node(
            cls,
            [X, W, B, Z],
            outputs,
            name,
            {
                "activation": activation,
                "activation_params": activation_params,
                "auto_pad": auto_pad,
                "dilations": dilations,
                "group": group,
                "kernel_shape": kernel_shape,
                "pads": pads,
                "strides": strides,
            },
        )
