# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GridSample."""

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

SIGNATURES = standard_signatures("", "GridSample")


class GridSample(Operator, domain="", op_type="GridSample"):
    """Warps images by reading them at given fractional coordinates.

    `GridSample(X, grid) -> Y`, in any opset. Its versions: 16, 20, 22.

    https://onnx.ai/onnx/operators/onnx__GridSample.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first, [N, C, ...], with any number of spatial axes.

    Input 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 22 also bfloat16.
    """

    grid: Member[Value] = port_member()
    """Where each output cell reads, [N, ..., spatial axes]: last axis first (x before y), with
    the input spanning -1 to 1.

    Input 1. Type `T2`: double, float, float16. From opset 22 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """What was read: N and C from `X`, and the spatial sizes from the grid.

    Output 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 22 also bfloat16.
    """

    align_corners: AttributeMember[int] = attribute_member()
    """1 puts -1 and 1 at the middle of the outermost pixels; 0 at their outer edges.

    Attribute, by default 0.
    """

    mode: AttributeMember[Literal["linear", "nearest", "cubic", "bilinear", "bicubic"]] = (
        attribute_member()
    )
    """How to read between pixels: copy the closest, or blend 2 (linear) or 4 (cubic) per axis.

    From opset 16: attribute, by default 'bilinear'. From opset 20: attribute, by default
    'linear'.
    """

    padding_mode: AttributeMember[Literal["zeros", "border", "reflection"]] = attribute_member()
    """What lies outside the image: `zeros`, the closest `border` pixel, or its `reflection`.

    Attribute, by default 'zeros'.
    """


class GridSample_16(Operator, domain="", op_type="GridSample"):
    """Warps images by reading them at given fractional coordinates.

    `GridSample(X, grid) -> Y`, version 16.

    https://onnx.ai/onnx/operators/onnx__GridSample.html
    """

    __slots__ = ()
    _made_for = 16
    _versions = (16,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The images or feature maps, [N, C, H, W].

    Input 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    grid: Member[Value] = port_member()
    """Where each output pixel reads, [N, outH, outW, 2]: x before y, with the image spanning
    -1 to 1.

    Input 1. Type `T2`: double, float, float16.
    """

    Y: Member[Value] = port_member()
    """What was read: N and C from `X`, and the spatial sizes from the grid.

    Output 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    align_corners: AttributeMember[int] = attribute_member()
    """1 puts -1 and 1 at the middle of the outermost pixels; 0 at their outer edges.

    Attribute, by default 0.
    """

    mode: AttributeMember[Literal["bilinear", "nearest", "bicubic"]] = attribute_member()
    """How to read between pixels: copy the closest, or blend 2 (linear) or 4 (cubic) per axis.

    Attribute, by default 'bilinear'.
    """

    padding_mode: AttributeMember[Literal["zeros", "border", "reflection"]] = attribute_member()
    """What lies outside the image: `zeros`, the closest `border` pixel, or its `reflection`.

    Attribute, by default 'zeros'.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        grid: str | Value,
        *,
        outputs: Names,
        name: str = "",
        align_corners: int | None = None,
        mode: Literal["bilinear", "nearest", "bicubic"] | None = None,
        padding_mode: Literal["zeros", "border", "reflection"] | None = None,
    ) -> NodeProto:
        """A checked node `GridSample(X, grid) -> Y`. Raises `OperatorError`.

        Warps images by reading them at given fractional coordinates.

        Args:
            X: The images or feature maps, [N, C, H, W].
            grid: Where each output pixel reads, [N, outH, outW, 2]: x before y, with the image spanning -1 to 1.
            align_corners: 1 puts -1 and 1 at the middle of the outermost pixels; 0 at their outer edges.
            mode: How to read between pixels: copy the closest, or blend 2 (linear) or 4 (cubic) per axis.
            padding_mode: What lies outside the image: `zeros`, the closest `border` pixel, or its `reflection`.
        """
        return make_node(
            cls,
            [X, grid],
            outputs,
            name,
            {"align_corners": align_corners, "mode": mode, "padding_mode": padding_mode},
        )


class GridSample_20(Operator, domain="", op_type="GridSample"):
    """Warps images by reading them at given fractional coordinates.

    `GridSample(X, grid) -> Y`, versions 20, 22.

    https://onnx.ai/onnx/operators/onnx__GridSample.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (20, 22)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Channels first, [N, C, ...], with any number of spatial axes.

    Input 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 22 also bfloat16.
    """

    grid: Member[Value] = port_member()
    """Where each output cell reads, [N, ..., spatial axes]: last axis first (x before y), with
    the input spanning -1 to 1.

    Input 1. Type `T2`: double, float, float16. From opset 22 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """What was read: N and C from `X`, and the spatial sizes from the grid.

    Output 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 22 also bfloat16.
    """

    align_corners: AttributeMember[int] = attribute_member()
    """1 puts -1 and 1 at the middle of the outermost pixels; 0 at their outer edges.

    Attribute, by default 0.
    """

    mode: AttributeMember[Literal["linear", "nearest", "cubic"]] = attribute_member()
    """How to read between pixels: copy the closest, or blend 2 (linear) or 4 (cubic) per axis.

    Attribute, by default 'linear'.
    """

    padding_mode: AttributeMember[Literal["zeros", "border", "reflection"]] = attribute_member()
    """What lies outside the image: `zeros`, the closest `border` pixel, or its `reflection`.

    Attribute, by default 'zeros'.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        grid: str | Value,
        *,
        outputs: Names,
        name: str = "",
        align_corners: int | None = None,
        mode: Literal["linear", "nearest", "cubic"] | None = None,
        padding_mode: Literal["zeros", "border", "reflection"] | None = None,
    ) -> NodeProto:
        """A checked node `GridSample(X, grid) -> Y`. Raises `OperatorError`.

        Warps images by reading them at given fractional coordinates.

        Args:
            X: Channels first, [N, C, ...], with any number of spatial axes.
            grid: Where each output cell reads, [N, ..., spatial axes]: last axis first (x before y), with the input spanning -1 to 1.
            align_corners: 1 puts -1 and 1 at the middle of the outermost pixels; 0 at their outer edges.
            mode: How to read between pixels: copy the closest, or blend 2 (linear) or 4 (cubic) per axis.
            padding_mode: What lies outside the image: `zeros`, the closest `border` pixel, or its `reflection`.
        """
        return make_node(
            cls,
            [X, grid],
            outputs,
            name,
            {"align_corners": align_corners, "mode": mode, "padding_mode": padding_mode},
        )
