# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Col2Im."""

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

SIGNATURES = standard_signatures("", "Col2Im")


class Col2Im(Operator, domain="", op_type="Col2Im"):
    """`Col2Im(input, image_shape, block_shape) -> output`, in any opset. Its versions: 18.

    https://onnx.ai/onnx/operators/onnx__Col2Im.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    image_shape: Member[Value] = port_member()
    """Input 1."""

    block_shape: Member[Value] = port_member()
    """Input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    dilations: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    strides: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""


class Col2Im_18(Operator, domain="", op_type="Col2Im"):
    """`Col2Im(input, image_shape, block_shape) -> output`, version 18.

    https://onnx.ai/onnx/operators/onnx__Col2Im.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (18,)
    _made_for = 18

    input: Member[Value] = port_member()
    """Input 0."""

    image_shape: Member[Value] = port_member()
    """Input 1."""

    block_shape: Member[Value] = port_member()
    """Input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    dilations: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    strides: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        image_shape: str | Value,
        block_shape: str | Value,
        *,
        outputs: Names,
        name: str = "",
        dilations: Sequence[int] | None = None,
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Col2Im(input, image_shape, block_shape) -> output`. Raises
        `OperatorError`.
        """
        return make_node(
            cls,
            [input, image_shape, block_shape],
            outputs,
            name,
            {"dilations": dilations, "pads": pads, "strides": strides},
        )
