# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ConvInteger."""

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

SIGNATURES = standard_signatures("", "ConvInteger")


class ConvInteger(Operator, domain="", op_type="ConvInteger"):
    """`ConvInteger(x, w, x_zero_point?, w_zero_point?) -> y`, in any opset. Its versions: 10.

    https://onnx.ai/onnx/operators/onnx__ConvInteger.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """Input 0."""

    w: Member[Value] = port_member()
    """Input 1."""

    x_zero_point: Member[Value | None] = port_member()
    """Optional input 2."""

    w_zero_point: Member[Value | None] = port_member()
    """Optional input 3."""

    y: Member[Value] = port_member()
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


class ConvInteger_10(Operator, domain="", op_type="ConvInteger"):
    """`ConvInteger(x, w, x_zero_point?, w_zero_point?) -> y`, version 10.

    https://onnx.ai/onnx/operators/onnx__ConvInteger.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (10,)
    _made_for = 10

    x: Member[Value] = port_member()
    """Input 0."""

    w: Member[Value] = port_member()
    """Input 1."""

    x_zero_point: Member[Value | None] = port_member()
    """Optional input 2."""

    w_zero_point: Member[Value | None] = port_member()
    """Optional input 3."""

    y: Member[Value] = port_member()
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
        x: str | Value,
        w: str | Value,
        x_zero_point: str | Value | None = None,
        w_zero_point: str | Value | None = None,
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
        """A checked node `ConvInteger(x, w, x_zero_point?, w_zero_point?) -> y`. Raises
        `OperatorError`.
        """
        return make_node(
            cls,
            [x, w, x_zero_point, w_zero_point],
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
