# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator DeformConv."""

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

SIGNATURES = standard_signatures("", "DeformConv")


class DeformConv(Operator, domain="", op_type="DeformConv"):
    """`DeformConv(X, W, offset, B?, mask?) -> Y`, in any opset. Its versions: 19, 22.

    https://onnx.ai/onnx/operators/onnx__DeformConv.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    W: Member[Value] = port_member()
    """Input 1."""

    offset: Member[Value] = port_member()
    """Input 2."""

    B: Member[Value | None] = port_member()
    """Optional input 3."""

    mask: Member[Value | None] = port_member()
    """Optional input 4."""

    Y: Member[Value] = port_member()
    """Output 0."""

    dilations: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    group: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    kernel_shape: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    offset_group: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    strides: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""


class DeformConv_19(Operator, domain="", op_type="DeformConv"):
    """`DeformConv(X, W, offset, B?, mask?) -> Y`, version 19 or 22.

    https://onnx.ai/onnx/operators/onnx__DeformConv.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (19, 22)
    _made_for = 22

    X: Member[Value] = port_member()
    """Input 0."""

    W: Member[Value] = port_member()
    """Input 1."""

    offset: Member[Value] = port_member()
    """Input 2."""

    B: Member[Value | None] = port_member()
    """Optional input 3."""

    mask: Member[Value | None] = port_member()
    """Optional input 4."""

    Y: Member[Value] = port_member()
    """Output 0."""

    dilations: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    group: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    kernel_shape: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    offset_group: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    strides: AttributeMember[tuple[int, ...] | None] = attribute_member()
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
