# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ConvTransposeWithDynamicPads."""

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

SIGNATURES = signatures("com.microsoft", "ConvTransposeWithDynamicPads")


class ConvTransposeWithDynamicPads(
    Operator, domain="com.microsoft", op_type="ConvTransposeWithDynamicPads"
):
    """A ConvTranspose whose `pads` arrive at run time, as an input.

    `ConvTransposeWithDynamicPads(X, W, Pads?, B?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.ConvTransposeWithDynamicPads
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
    """The filters, [C, M / group, kH, kW]: input channels first, unlike Conv.

    Input 1. Type `T`: double, float, float16.
    """

    Pads: Member[Value | None] = port_member()
    """Cells trimmed off the result, all starts and then all ends.

    Optional input 2. Type: int64.
    """

    B: Member[Value | None] = port_member()
    """One bias for each output channel, [M].

    Optional input 3. Type `T`: double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The feature maps, [N, M, ...], sized by kernel, strides and padding.

    Output 0. Type `T`: double, float, float16.
    """

    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = (
        attribute_member()
    )
    """`NOTSET` obeys `Pads`; the other choices work out the trimming themselves.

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

    output_padding: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Extra cells on the far side, per spatial axis, to settle a size that the stride leaves
    open.

    Optional attribute.
    """

    strides: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """How far apart the stamps land, per spatial axis; 2 roughly doubles the size.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        Pads: str | Value | None = None,
        B: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        dilations: Sequence[int] | None = None,
        group: int | None = None,
        kernel_shape: Sequence[int] | None = None,
        output_padding: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `ConvTransposeWithDynamicPads(X, W, Pads?, B?) -> Y`. Raises
        `OperatorError`.

        A ConvTranspose whose `pads` arrive at run time, as an input.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            W: The filters, [C, M / group, kH, kW]: input channels first, unlike Conv.
            Pads: Cells trimmed off the result, all starts and then all ends.
            B: One bias for each output channel, [M].
            auto_pad: `NOTSET` obeys `Pads`; the other choices work out the trimming themselves.
            dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
            group: Splits the channels into this many independent sets; C of them makes it depthwise.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            output_padding: Extra cells on the far side, per spatial axis, to settle a size that the stride leaves open.
            strides: How far apart the stamps land, per spatial axis; 2 roughly doubles the size.
        """
        return make_node(
            cls,
            [X, W, Pads, B],
            outputs,
            name,
            {
                "auto_pad": auto_pad,
                "dilations": dilations,
                "group": group,
                "kernel_shape": kernel_shape,
                "output_padding": output_padding,
                "strides": strides,
            },
        )
