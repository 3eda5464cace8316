# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ConvTranspose."""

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

SIGNATURES = standard_signatures("", "ConvTranspose")


class ConvTranspose(Operator, domain="", op_type="ConvTranspose"):
    """Conv run backward: every input cell stamps a filter onto the output, which usually
    enlarges it.

    `ConvTranspose(X, W, B?) -> Y`, in any opset. Its versions: 1, 11, 22.

    https://onnx.ai/onnx/operators/onnx__ConvTranspose.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    W: Member[Value] = port_member()
    """The filters, [C, M / group, kH, kW]: input channels first, unlike Conv.

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    B: Member[Value | None] = port_member()
    """One bias for each output channel, [M].

    Optional input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The feature maps, [N, M, ...], sized by kernel, strides and padding.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = (
        attribute_member()
    )
    """`NOTSET` obeys `pads`; `VALID` trims nothing; `SAME_UPPER` and `SAME_LOWER` trim to size
    * stride outputs, and differ in which end loses an odd cell.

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

    output_shape: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The spatial size wanted; `pads` is then worked out from it.

    Optional attribute.
    """

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Cells trimmed off the result, all starts and then all ends.

    Optional attribute.
    """

    strides: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """How far apart the stamps land, per spatial axis; 2 roughly doubles the size.

    Optional attribute.
    """


class ConvTranspose_1(Operator, domain="", op_type="ConvTranspose"):
    """Conv run backward: every input cell stamps a filter onto the output, which usually
    enlarges it.

    `ConvTranspose(X, W, B?) -> Y`, versions 1, 11, 22.

    https://onnx.ai/onnx/operators/onnx__ConvTranspose.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (1, 11, 22)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    W: Member[Value] = port_member()
    """The filters, [C, M / group, kH, kW]: input channels first, unlike Conv.

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    B: Member[Value | None] = port_member()
    """One bias for each output channel, [M].

    Optional input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The feature maps, [N, M, ...], sized by kernel, strides and padding.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = (
        attribute_member()
    )
    """`NOTSET` obeys `pads`; `VALID` trims nothing; `SAME_UPPER` and `SAME_LOWER` trim to size
    * stride outputs, and differ in which end loses an odd cell.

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

    output_shape: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The spatial size wanted; `pads` is then worked out from it.

    Optional attribute.
    """

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Cells trimmed off the result, all starts and then all ends.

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
        B: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        dilations: Sequence[int] | None = None,
        group: int | None = None,
        kernel_shape: Sequence[int] | None = None,
        output_padding: Sequence[int] | None = None,
        output_shape: Sequence[int] | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `ConvTranspose(X, W, B?) -> Y`. Raises `OperatorError`.

        Conv run backward: every input cell stamps a filter onto the output, which usually
        enlarges it.

        Args:
            X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes.
            W: The filters, [C, M / group, kH, kW]: input channels first, unlike Conv.
            B: One bias for each output channel, [M].
            auto_pad: `NOTSET` obeys `pads`; `VALID` trims nothing; `SAME_UPPER` and `SAME_LOWER` trim to size * stride outputs, and differ in which end loses an odd cell.
            dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
            group: Splits the channels into this many independent sets; C of them makes it depthwise.
            kernel_shape: The window's extent per spatial axis, such as [3, 3].
            output_padding: Extra cells on the far side, per spatial axis, to settle a size that the stride leaves open.
            output_shape: The spatial size wanted; `pads` is then worked out from it.
            pads: Cells trimmed off the result, all starts and then all ends.
            strides: How far apart the stamps land, per spatial axis; 2 roughly doubles the size.
        """
        return make_node(
            cls,
            [X, W, B],
            outputs,
            name,
            {
                "auto_pad": auto_pad,
                "dilations": dilations,
                "group": group,
                "kernel_shape": kernel_shape,
                "output_padding": output_padding,
                "output_shape": output_shape,
                "pads": pads,
                "strides": strides,
            },
        )
