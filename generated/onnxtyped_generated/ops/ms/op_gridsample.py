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
    signatures,
)

SIGNATURES = signatures("com.microsoft", "GridSample")


class GridSample(Operator, domain="com.microsoft", op_type="GridSample"):
    """Warps images by reading them at given fractional coordinates; ONNX has since adopted it.

    `GridSample(X, Grid) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GridSample
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The images or feature maps, [N, C, H, W].

    Input 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    Grid: Member[Value] = port_member()
    """Where each output pixel reads, [N, outH, outW, 2]: x before y, with the image spanning
    -1 to 1.

    Input 1. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    Y: Member[Value] = port_member()
    """What was read, [N, C, outH, outW].

    Output 0. Type `T2`: double, float, float16.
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
        Grid: str | Value,
        *,
        outputs: Names,
        name: str = "",
        align_corners: int | None = None,
        mode: Literal["bilinear", "nearest", "bicubic"] | None = None,
        padding_mode: Literal["zeros", "border", "reflection"] | None = None,
    ) -> NodeProto:
        """A checked node `GridSample(X, Grid) -> Y`. Raises `OperatorError`.

        Warps images by reading them at given fractional coordinates; ONNX has since adopted
        it.

        Args:
            X: The images or feature maps, [N, C, H, W].
            Grid: Where each output pixel reads, [N, outH, outW, 2]: x before y, with the image spanning -1 to 1.
            align_corners: 1 puts -1 and 1 at the middle of the outermost pixels; 0 at their outer edges.
            mode: How to read between pixels: copy the closest, or blend 2 (linear) or 4 (cubic) per axis.
            padding_mode: What lies outside the image: `zeros`, the closest `border` pixel, or its `reflection`.
        """
        return make_node(
            cls,
            [X, Grid],
            outputs,
            name,
            {"align_corners": align_corners, "mode": mode, "padding_mode": padding_mode},
        )
