# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator RoiAlign."""

from __future__ import annotations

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

SIGNATURES = standard_signatures("", "RoiAlign")


class RoiAlign(Operator, domain="", op_type="RoiAlign"):
    """Cuts each box out of a feature map at a fixed size, interpolating instead of snapping to
    cells.

    `RoiAlign(X, rois, batch_indices) -> Y`, in any opset. Its versions: 10, 16, 22.

    https://onnx.ai/onnx/operators/onnx__RoiAlign.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The images or feature maps, [N, C, H, W].

    Input 0. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """

    rois: Member[Value] = port_member()
    """A row for each box, [boxes, 4]: left, top, right, bottom.

    Input 1. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """

    batch_indices: Member[Value] = port_member()
    """Which image each box lies in, [boxes].

    Input 2. Type `T2`: int64.
    """

    Y: Member[Value] = port_member()
    """A patch for each box, [boxes, C, output_height, output_width].

    Output 0. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """

    coordinate_transformation_mode: AttributeMember[
        Literal["half_pixel", "output_half_pixel"] | None
    ] = attribute_member()
    """`half_pixel` moves boxes back by half a cell, like torchvision's `aligned`;
    `output_half_pixel` does not.

    From opset 10: absent (None). From opset 16: attribute, by default 'half_pixel'.
    """

    mode: AttributeMember[Literal["avg", "max"]] = attribute_member()
    """Whether a cell's samples are averaged, or the largest is taken.

    Attribute, by default 'avg'.
    """

    output_height: AttributeMember[int] = attribute_member()
    """How many rows each patch has.

    Attribute, by default 1.
    """

    output_width: AttributeMember[int] = attribute_member()
    """How many columns each patch has.

    Attribute, by default 1.
    """

    sampling_ratio: AttributeMember[int] = attribute_member()
    """Samples per cell along each side; 0 suits them to the box's size.

    Attribute, by default 0.
    """

    spatial_scale: AttributeMember[float] = attribute_member()
    """Converts box coordinates to cells of `X`: 1/16 for a map 16 times smaller than the
    picture.

    Attribute, by default 1.0.
    """


class RoiAlign_10(Operator, domain="", op_type="RoiAlign"):
    """Cuts each box out of a feature map at a fixed size, interpolating instead of snapping to
    cells.

    `RoiAlign(X, rois, batch_indices) -> Y`, version 10.

    https://onnx.ai/onnx/operators/onnx__RoiAlign.html
    """

    __slots__ = ()
    _made_for = 10
    _versions = (10,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The images or feature maps, [N, C, H, W].

    Input 0. Type `T1`: double, float, float16.
    """

    rois: Member[Value] = port_member()
    """A row for each box, [boxes, 4]: left, top, right, bottom.

    Input 1. Type `T1`: double, float, float16.
    """

    batch_indices: Member[Value] = port_member()
    """Which image each box lies in, [boxes].

    Input 2. Type `T2`: int64.
    """

    Y: Member[Value] = port_member()
    """A patch for each box, [boxes, C, output_height, output_width].

    Output 0. Type `T1`: double, float, float16.
    """

    mode: AttributeMember[Literal["avg", "max"]] = attribute_member()
    """Whether a cell's samples are averaged, or the largest is taken.

    Attribute, by default 'avg'.
    """

    output_height: AttributeMember[int] = attribute_member()
    """How many rows each patch has.

    Attribute, by default 1.
    """

    output_width: AttributeMember[int] = attribute_member()
    """How many columns each patch has.

    Attribute, by default 1.
    """

    sampling_ratio: AttributeMember[int] = attribute_member()
    """Samples per cell along each side; 0 suits them to the box's size.

    Attribute, by default 0.
    """

    spatial_scale: AttributeMember[float] = attribute_member()
    """Converts box coordinates to cells of `X`: 1/16 for a map 16 times smaller than the
    picture.

    Attribute, by default 1.0.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        rois: str | Value,
        batch_indices: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["avg", "max"] | None = None,
        output_height: int | None = None,
        output_width: int | None = None,
        sampling_ratio: int | None = None,
        spatial_scale: float | None = None,
    ) -> NodeProto:
        """A checked node `RoiAlign(X, rois, batch_indices) -> Y`. Raises `OperatorError`.

        Cuts each box out of a feature map at a fixed size, interpolating instead of
        snapping to cells.

        Args:
            X: The images or feature maps, [N, C, H, W].
            rois: A row for each box, [boxes, 4]: left, top, right, bottom.
            batch_indices: Which image each box lies in, [boxes].
            mode: Whether a cell's samples are averaged, or the largest is taken.
            output_height: How many rows each patch has.
            output_width: How many columns each patch has.
            sampling_ratio: Samples per cell along each side; 0 suits them to the box's size.
            spatial_scale: Converts box coordinates to cells of `X`: 1/16 for a map 16 times smaller than the picture.
        """
        return make_node(
            cls,
            [X, rois, batch_indices],
            outputs,
            name,
            {
                "mode": mode,
                "output_height": output_height,
                "output_width": output_width,
                "sampling_ratio": sampling_ratio,
                "spatial_scale": spatial_scale,
            },
        )


class RoiAlign_16(Operator, domain="", op_type="RoiAlign"):
    """Cuts each box out of a feature map at a fixed size, interpolating instead of snapping to
    cells.

    `RoiAlign(X, rois, batch_indices) -> Y`, versions 16, 22.

    https://onnx.ai/onnx/operators/onnx__RoiAlign.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (16, 22)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The images or feature maps, [N, C, H, W].

    Input 0. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """

    rois: Member[Value] = port_member()
    """A row for each box, [boxes, 4]: left, top, right, bottom.

    Input 1. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """

    batch_indices: Member[Value] = port_member()
    """Which image each box lies in, [boxes].

    Input 2. Type `T2`: int64.
    """

    Y: Member[Value] = port_member()
    """A patch for each box, [boxes, C, output_height, output_width].

    Output 0. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """

    coordinate_transformation_mode: AttributeMember[Literal["half_pixel", "output_half_pixel"]] = (
        attribute_member()
    )
    """`half_pixel` moves boxes back by half a cell, like torchvision's `aligned`;
    `output_half_pixel` does not.

    Attribute, by default 'half_pixel'.
    """

    mode: AttributeMember[Literal["avg", "max"]] = attribute_member()
    """Whether a cell's samples are averaged, or the largest is taken.

    Attribute, by default 'avg'.
    """

    output_height: AttributeMember[int] = attribute_member()
    """How many rows each patch has.

    Attribute, by default 1.
    """

    output_width: AttributeMember[int] = attribute_member()
    """How many columns each patch has.

    Attribute, by default 1.
    """

    sampling_ratio: AttributeMember[int] = attribute_member()
    """Samples per cell along each side; 0 suits them to the box's size.

    Attribute, by default 0.
    """

    spatial_scale: AttributeMember[float] = attribute_member()
    """Converts box coordinates to cells of `X`: 1/16 for a map 16 times smaller than the
    picture.

    Attribute, by default 1.0.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        rois: str | Value,
        batch_indices: str | Value,
        *,
        outputs: Names,
        name: str = "",
        coordinate_transformation_mode: Literal["half_pixel", "output_half_pixel"] | None = None,
        mode: Literal["avg", "max"] | None = None,
        output_height: int | None = None,
        output_width: int | None = None,
        sampling_ratio: int | None = None,
        spatial_scale: float | None = None,
    ) -> NodeProto:
        """A checked node `RoiAlign(X, rois, batch_indices) -> Y`. Raises `OperatorError`.

        Cuts each box out of a feature map at a fixed size, interpolating instead of
        snapping to cells.

        Args:
            X: The images or feature maps, [N, C, H, W].
            rois: A row for each box, [boxes, 4]: left, top, right, bottom.
            batch_indices: Which image each box lies in, [boxes].
            coordinate_transformation_mode: `half_pixel` moves boxes back by half a cell, like torchvision's `aligned`; `output_half_pixel` does not.
            mode: Whether a cell's samples are averaged, or the largest is taken.
            output_height: How many rows each patch has.
            output_width: How many columns each patch has.
            sampling_ratio: Samples per cell along each side; 0 suits them to the box's size.
            spatial_scale: Converts box coordinates to cells of `X`: 1/16 for a map 16 times smaller than the picture.
        """
        return make_node(
            cls,
            [X, rois, batch_indices],
            outputs,
            name,
            {
                "coordinate_transformation_mode": coordinate_transformation_mode,
                "mode": mode,
                "output_height": output_height,
                "output_width": output_width,
                "sampling_ratio": sampling_ratio,
                "spatial_scale": spatial_scale,
            },
        )
