# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Conv."""

from __future__ import annotations

from collections.abc import Sequence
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

SIGNATURES = standard_signatures("", "Conv")


class Conv(Operator, domain="", op_type="Conv"):
    """`Conv(X, W, B?) -> Y`, in any opset. Its versions: 1, 11, 22.

    https://onnx.ai/onnx/operators/onnx__Conv.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    W: Member[Value] = port_member()
    """Input 1."""

    B: Member[Value | None] = port_member()
    """Optional input 2."""

    Y: Member[Value] = port_member()
    """Output 0."""

    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = (
        attribute_member()
    )
    """Attribute, by default 'NOTSET'."""

    dilations: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    group: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    kernel_shape: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    strides: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""


class Conv_1(Operator, domain="", op_type="Conv"):
    """`Conv(X, W, B?) -> Y`, version 1 or 11 or 22.

    https://onnx.ai/onnx/operators/onnx__Conv.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 11, 22)
    _made_for = 22

    X: Member[Value] = port_member()
    """Input 0."""

    W: Member[Value] = port_member()
    """Input 1."""

    B: Member[Value | None] = port_member()
    """Optional input 2."""

    Y: Member[Value] = port_member()
    """Output 0."""

    auto_pad: AttributeMember[Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"]] = (
        attribute_member()
    )
    """Attribute, by default 'NOTSET'."""

    dilations: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    group: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    kernel_shape: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    strides: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        B: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
        dilations: Sequence[int] | None = None,
        group: int | None = None,
        kernel_shape: Sequence[int] | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Conv(X, W, B?) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X, W, B],
            outputs,
            name,
            {
                "auto_pad": auto_pad,
                "dilations": dilations,
                "group": group,
                "kernel_shape": kernel_shape,
                "pads": pads,
                "strides": strides,
            },
        )
