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
    """`AffineGrid(theta, size) -> grid`, in any opset. Its versions: 20.

    https://onnx.ai/onnx/operators/onnx__AffineGrid.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    theta: Member[Value] = port_member()
    """Input 0."""

    size: Member[Value] = port_member()
    """Input 1."""

    grid: Member[Value] = port_member()
    """Output 0."""

    align_corners: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""


class AffineGrid_20(Operator, domain="", op_type="AffineGrid"):
    """`AffineGrid(theta, size) -> grid`, version 20.

    https://onnx.ai/onnx/operators/onnx__AffineGrid.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (20,)
    _made_for = 20

    theta: Member[Value] = port_member()
    """Input 0."""

    size: Member[Value] = port_member()
    """Input 1."""

    grid: Member[Value] = port_member()
    """Output 0."""

    align_corners: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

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
        """A checked node `AffineGrid(theta, size) -> grid`. Raises `OperatorError`."""
        return make_node(cls, [theta, size], outputs, name, {"align_corners": align_corners})
