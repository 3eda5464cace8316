# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MaxRoiPool."""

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

SIGNATURES = standard_signatures("", "MaxRoiPool")


class MaxRoiPool(Operator, domain="", op_type="MaxRoiPool"):
    """`MaxRoiPool(X, rois) -> Y`, in any opset. Its versions: 1, 22.

    https://onnx.ai/onnx/operators/onnx__MaxRoiPool.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    rois: Member[Value] = port_member()
    """Input 1."""

    Y: Member[Value] = port_member()
    """Output 0."""

    pooled_shape: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    spatial_scale: AttributeMember[float] = attribute_member()
    """Attribute, by default 1.0."""


class MaxRoiPool_1(Operator, domain="", op_type="MaxRoiPool"):
    """`MaxRoiPool(X, rois) -> Y`, version 1 or 22.

    https://onnx.ai/onnx/operators/onnx__MaxRoiPool.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 22)
    _made_for = 22

    X: Member[Value] = port_member()
    """Input 0."""

    rois: Member[Value] = port_member()
    """Input 1."""

    Y: Member[Value] = port_member()
    """Output 0."""

    pooled_shape: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    spatial_scale: AttributeMember[float] = attribute_member()
    """Attribute, by default 1.0."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        rois: str | Value,
        *,
        outputs: Names,
        name: str = "",
        pooled_shape: Sequence[int],
        spatial_scale: float | None = None,
    ) -> NodeProto:
        """A checked node `MaxRoiPool(X, rois) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X, rois],
            outputs,
            name,
            {"pooled_shape": pooled_shape, "spatial_scale": spatial_scale},
        )
