# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator AffineGrid."""

from __future__ import annotations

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

SIGNATURES = standard_signatures("", "AffineGrid")


class AffineGrid(Operator, domain="", op_type="AffineGrid"):
    """Works out where each output pixel comes from under an affine map, for GridSample to
    read.

    `AffineGrid(theta, size) -> grid`, in any opset. Its versions: 20.

    https://onnx.ai/onnx/operators/onnx__AffineGrid.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    theta: Member[Value] = port_member()
    """A matrix for each sample: [N, 2, 3], or [N, 3, 4] for volumes.

    Input 0. Type `T1`: bfloat16, double, float, float16.
    """

    size: Member[Value] = port_member()
    """The shape to be produced: [N, C, H, W], or [N, C, D, H, W].

    Input 1. Type `T2`: int64.
    """

    grid: Member[Value] = port_member()
    """Source coordinates: [N, H, W, 2], or [N, D, H, W, 3].

    Output 0. Type `T1`: bfloat16, double, float, float16.
    """

    align_corners: AttributeMember[int] = attribute_member()
    """1 puts -1 and 1 at the middle of the outermost pixels; 0 at their outer edges.

    Attribute, by default 0.
    """


class AffineGrid_20(Operator, domain="", op_type="AffineGrid"):
    """Works out where each output pixel comes from under an affine map, for GridSample to
    read.

    `AffineGrid(theta, size) -> grid`, version 20.

    https://onnx.ai/onnx/operators/onnx__AffineGrid.html
    """

    __slots__ = ()
    _made_for = 20
    _versions = (20,)
    _signatures = SIGNATURES

    theta: Member[Value] = port_member()
    """A matrix for each sample: [N, 2, 3], or [N, 3, 4] for volumes.

    Input 0. Type `T1`: bfloat16, double, float, float16.
    """

    size: Member[Value] = port_member()
    """The shape to be produced: [N, C, H, W], or [N, C, D, H, W].

    Input 1. Type `T2`: int64.
    """

    grid: Member[Value] = port_member()
    """Source coordinates: [N, H, W, 2], or [N, D, H, W, 3].

    Output 0. Type `T1`: bfloat16, double, float, float16.
    """

    align_corners: AttributeMember[int] = attribute_member()
    """1 puts -1 and 1 at the middle of the outermost pixels; 0 at their outer edges.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        theta: str | Value,
        size: str | Value,
        *,
        outputs: Names,
        name: str = "",
        align_corners: int | None = None,
    ) -> NodeProto:
        """A checked node `AffineGrid(theta, size) -> grid`. Raises `OperatorError`.

        Works out where each output pixel comes from under an affine map, for GridSample to
        read.

        Args:
            theta: A matrix for each sample: [N, 2, 3], or [N, 3, 4] for volumes.
            size: The shape to be produced: [N, C, H, W], or [N, C, D, H, W].
            align_corners: 1 puts -1 and 1 at the middle of the outermost pixels; 0 at their outer edges.
        """
        return make_node(cls, [theta, size], outputs, name, {"align_corners": align_corners})
