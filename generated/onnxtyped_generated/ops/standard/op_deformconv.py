# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator DeformConv."""

from __future__ import annotations

from collections.abc import Sequence

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "DeformConv")


class DeformConv(Operator, domain="", op_type="DeformConv"):
    """`DeformConv(X, W, offset, B?, mask?) -> Y`, in any opset. Its versions: 19, 22.

    https://onnx.ai/onnx/operators/onnx__DeformConv.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    W: Member[Value] = member()
    """Input 1."""

    offset: Member[Value] = member()
    """Input 2."""

    B: Member[Value | None] = member()
    """Optional input 3."""

    mask: Member[Value | None] = member()
    """Optional input 4."""

    Y: Member[Value] = member()
    """Output 0."""

    dilations: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    group: Member[int] = member()
    """Attribute, by default 1."""

    kernel_shape: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    offset_group: Member[int] = member()
    """Attribute, by default 1."""

    pads: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    strides: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""


class DeformConv_19(Operator, domain="", op_type="DeformConv"):
    """`DeformConv(X, W, offset, B?, mask?) -> Y`, version 19 or 22.

    https://onnx.ai/onnx/operators/onnx__DeformConv.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (19, 22)
    _made_for = 22

    X: Member[Value] = member()
    """Input 0."""

    W: Member[Value] = member()
    """Input 1."""

    offset: Member[Value] = member()
    """Input 2."""

    B: Member[Value | None] = member()
    """Optional input 3."""

    mask: Member[Value | None] = member()
    """Optional input 4."""

    Y: Member[Value] = member()
    """Output 0."""

    dilations: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    group: Member[int] = member()
    """Attribute, by default 1."""

    kernel_shape: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    offset_group: Member[int] = member()
    """Attribute, by default 1."""

    pads: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    strides: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        offset: str | Value,
        B: str | Value | None = None,
        mask: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        dilations: Sequence[int] | None = None,
        group: int | None = None,
        kernel_shape: Sequence[int] | None = None,
        offset_group: int | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `DeformConv(X, W, offset, B?, mask?) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X, W, offset, B, mask],
            outputs,
            name,
            {
                "dilations": dilations,
                "group": group,
                "kernel_shape": kernel_shape,
                "offset_group": offset_group,
                "pads": pads,
                "strides": strides,
            },
        )
