# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Col2Im."""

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

SIGNATURES = standard_signatures("", "Col2Im")


class Col2Im(Operator, domain="", op_type="Col2Im"):
    """Lays patches back onto an image and adds them where they overlap, like PyTorch's `fold`.

    `Col2Im(input, image_shape, block_shape) -> output`, in any opset. Its versions: 18.

    https://onnx.ai/onnx/operators/onnx__Col2Im.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """A column for each patch, [N, C * cells in a patch, patches].

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    image_shape: Member[Value] = port_member()
    """The spatial size to build, such as [H, W].

    Input 1. Type: int64.
    """

    block_shape: Member[Value] = port_member()
    """The spatial size of a patch.

    Input 2. Type: int64.
    """

    output: Member[Value] = port_member()
    """The assembled images, [N, C, *image_shape].

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    dilations: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    Optional attribute.
    """

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """

    strides: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """How far apart neighboring patches lie, per spatial axis.

    Optional attribute.
    """


class Col2Im_18(Operator, domain="", op_type="Col2Im"):
    """Lays patches back onto an image and adds them where they overlap, like PyTorch's `fold`.

    `Col2Im(input, image_shape, block_shape) -> output`, version 18.

    https://onnx.ai/onnx/operators/onnx__Col2Im.html
    """

    __slots__ = ()
    _made_for = 18
    _versions = (18,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """A column for each patch, [N, C * cells in a patch, patches].

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    image_shape: Member[Value] = port_member()
    """The spatial size to build, such as [H, W].

    Input 1. Type: int64.
    """

    block_shape: Member[Value] = port_member()
    """The spatial size of a patch.

    Input 2. Type: int64.
    """

    output: Member[Value] = port_member()
    """The assembled images, [N, C, *image_shape].

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    dilations: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.

    Optional attribute.
    """

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Border widths, all starts and then all ends: [top, left, bottom, right] for images.

    Optional attribute.
    """

    strides: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """How far apart neighboring patches lie, per spatial axis.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        image_shape: str | Value,
        block_shape: str | Value,
        *,
        outputs: Names,
        name: str = "",
        dilations: Sequence[int] | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Col2Im(input, image_shape, block_shape) -> output`. Raises
        `OperatorError`.

        Lays patches back onto an image and adds them where they overlap, like PyTorch's
        `fold`.

        Args:
            input: A column for each patch, [N, C * cells in a patch, patches].
            image_shape: The spatial size to build, such as [H, W].
            block_shape: The spatial size of a patch.
            dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
            pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
            strides: How far apart neighboring patches lie, per spatial axis.
        """
        return make_node(
            cls,
            [input, image_shape, block_shape],
            outputs,
            name,
            {"dilations": dilations, "pads": pads, "strides": strides},
        )
