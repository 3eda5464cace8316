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
    """`GridSample(X, grid) -> Y`, in any opset. Its versions: 16, 20, 22.

    https://onnx.ai/onnx/operators/onnx__GridSample.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    grid: Member[Value] = port_member()
    """Input 1."""

    Y: Member[Value] = port_member()
    """Output 0."""

    align_corners: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    mode: AttributeMember[Literal["linear", "nearest", "cubic", "bilinear", "bicubic"]] = (
        attribute_member()
    )
    """From opset 16: attribute, by default 'bilinear'. From opset 20: attribute, by default
    'linear'.
    """

    padding_mode: AttributeMember[Literal["zeros", "border", "reflection"]] = attribute_member()
    """Attribute, by default 'zeros'."""


class GridSample_16(Operator, domain="", op_type="GridSample"):
    """`GridSample(X, grid) -> Y`, version 16.

    https://onnx.ai/onnx/operators/onnx__GridSample.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (16,)
    _made_for = 16

    X: Member[Value] = port_member()
    """Input 0."""

    grid: Member[Value] = port_member()
    """Input 1."""

    Y: Member[Value] = port_member()
    """Output 0."""

    align_corners: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    mode: AttributeMember[Literal["bilinear", "nearest", "bicubic"]] = attribute_member()
    """Attribute, by default 'bilinear'."""

    padding_mode: AttributeMember[Literal["zeros", "border", "reflection"]] = attribute_member()
    """Attribute, by default 'zeros'."""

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
        """A checked node `GridSample(X, grid) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X, grid],
            outputs,
            name,
            {"align_corners": align_corners, "mode": mode, "padding_mode": padding_mode},
        )


class GridSample_20(Operator, domain="", op_type="GridSample"):
    """`GridSample(X, grid) -> Y`, version 20 or 22.

    https://onnx.ai/onnx/operators/onnx__GridSample.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (20, 22)
    _made_for = 22

    X: Member[Value] = port_member()
    """Input 0."""

    grid: Member[Value] = port_member()
    """Input 1."""

    Y: Member[Value] = port_member()
    """Output 0."""

    align_corners: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    mode: AttributeMember[Literal["linear", "nearest", "cubic"]] = attribute_member()
    """Attribute, by default 'linear'."""

    padding_mode: AttributeMember[Literal["zeros", "border", "reflection"]] = attribute_member()
    """Attribute, by default 'zeros'."""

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
        """A checked node `GridSample(X, grid) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X, grid],
            outputs,
            name,
            {"align_corners": align_corners, "mode": mode, "padding_mode": padding_mode},
        )
