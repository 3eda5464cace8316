# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator CropAndResize."""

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
    signatures,
)

SIGNATURES = signatures("com.microsoft", "CropAndResize")


class CropAndResize(Operator, domain="com.microsoft", op_type="CropAndResize"):
    """Cuts boxes out of images, and resamples them all to one size.

    `CropAndResize(X, rois, batch_indices, crop_size) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.CropAndResize
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The images or feature maps, [N, C, H, W].

    Input 0. Type `T1`: double, float, float16.
    """

    rois: Member[Value] = port_member()
    """A row for each box, [boxes, 4]: top, left, bottom, right, as fractions of the image.

    Input 1. Type `T1`: double, float, float16.
    """

    batch_indices: Member[Value] = port_member()
    """Which image each box lies in, [boxes].

    Input 2. Type `T2`: int32.
    """

    crop_size: Member[Value] = port_member()
    """The rows and columns that each patch gets.

    Input 3. Type `T2`: int32.
    """

    Y: Member[Value] = port_member()
    """A patch for each box, [boxes, C, *crop_size].

    Output 0. Type `T1`: double, float, float16.
    """

    extrapolation_value: AttributeMember[float] = attribute_member()
    """Fills the places where a box reaches past its image.

    Attribute, by default 0.0.
    """

    mode: AttributeMember[Literal["bilinear", "nearest"]] = attribute_member()
    """`nearest` copies the closest pixel; `bilinear` blends four.

    Attribute, by default 'bilinear'.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        rois: str | Value,
        batch_indices: str | Value,
        crop_size: str | Value,
        *,
        outputs: Names,
        name: str = "",
        extrapolation_value: float | None = None,
        mode: Literal["bilinear", "nearest"] | None = None,
    ) -> NodeProto:
        """A checked node `CropAndResize(X, rois, batch_indices, crop_size) -> Y`. Raises
        `OperatorError`.

        Cuts boxes out of images, and resamples them all to one size.

        Args:
            X: The images or feature maps, [N, C, H, W].
            rois: A row for each box, [boxes, 4]: top, left, bottom, right, as fractions of the image.
            batch_indices: Which image each box lies in, [boxes].
            crop_size: The rows and columns that each patch gets.
            extrapolation_value: Fills the places where a box reaches past its image.
            mode: `nearest` copies the closest pixel; `bilinear` blends four.
        """
        return make_node(
            cls,
            [X, rois, batch_indices, crop_size],
            outputs,
            name,
            {"extrapolation_value": extrapolation_value, "mode": mode},
        )
