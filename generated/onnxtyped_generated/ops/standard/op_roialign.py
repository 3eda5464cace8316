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
    """`RoiAlign(X, rois, batch_indices) -> Y`, in any opset. Its versions: 10, 16, 22.

    https://onnx.ai/onnx/operators/onnx__RoiAlign.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    rois: Member[Value] = port_member()
    """Input 1."""

    batch_indices: Member[Value] = port_member()
    """Input 2."""

    Y: Member[Value] = port_member()
    """Output 0."""

    coordinate_transformation_mode: AttributeMember[
        Literal["half_pixel", "output_half_pixel"] | None
    ] = attribute_member()
    """From opset 10: absent (None). From opset 16: attribute, by default 'half_pixel'."""

    mode: AttributeMember[Literal["avg", "max"]] = attribute_member()
    """Attribute, by default 'avg'."""

    output_height: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    output_width: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    sampling_ratio: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    spatial_scale: AttributeMember[float] = attribute_member()
    """Attribute, by default 1.0."""


class RoiAlign_10(Operator, domain="", op_type="RoiAlign"):
    """`RoiAlign(X, rois, batch_indices) -> Y`, version 10.

    https://onnx.ai/onnx/operators/onnx__RoiAlign.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (10,)
    _made_for = 10

    X: Member[Value] = port_member()
    """Input 0."""

    rois: Member[Value] = port_member()
    """Input 1."""

    batch_indices: Member[Value] = port_member()
    """Input 2."""

    Y: Member[Value] = port_member()
    """Output 0."""

    mode: AttributeMember[Literal["avg", "max"]] = attribute_member()
    """Attribute, by default 'avg'."""

    output_height: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    output_width: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    sampling_ratio: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    spatial_scale: AttributeMember[float] = attribute_member()
    """Attribute, by default 1.0."""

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
        """A checked node `RoiAlign(X, rois, batch_indices) -> Y`. Raises `OperatorError`."""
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
    """`RoiAlign(X, rois, batch_indices) -> Y`, version 16 or 22.

    https://onnx.ai/onnx/operators/onnx__RoiAlign.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (16, 22)
    _made_for = 22

    X: Member[Value] = port_member()
    """Input 0."""

    rois: Member[Value] = port_member()
    """Input 1."""

    batch_indices: Member[Value] = port_member()
    """Input 2."""

    Y: Member[Value] = port_member()
    """Output 0."""

    coordinate_transformation_mode: AttributeMember[Literal["half_pixel", "output_half_pixel"]] = (
        attribute_member()
    )
    """Attribute, by default 'half_pixel'."""

    mode: AttributeMember[Literal["avg", "max"]] = attribute_member()
    """Attribute, by default 'avg'."""

    output_height: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    output_width: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    sampling_ratio: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    spatial_scale: AttributeMember[float] = attribute_member()
    """Attribute, by default 1.0."""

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
        """A checked node `RoiAlign(X, rois, batch_indices) -> Y`. Raises `OperatorError`."""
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
