# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MaxUnpool."""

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

SIGNATURES = standard_signatures("", "MaxUnpool")


class MaxUnpool(Operator, domain="", op_type="MaxUnpool"):
    """`MaxUnpool(X, I, output_shape?) -> output`, in any opset. Its versions: 9, 11, 22.

    https://onnx.ai/onnx/operators/onnx__MaxUnpool.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    I: Member[Value] = port_member()
    """Input 1."""

    output_shape: Member[Value | None] = port_member()
    """Optional input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    kernel_shape: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    strides: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""


class MaxUnpool_9(Operator, domain="", op_type="MaxUnpool"):
    """`MaxUnpool(X, I, output_shape?) -> output`, version 9 or 11 or 22.

    https://onnx.ai/onnx/operators/onnx__MaxUnpool.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9, 11, 22)
    _made_for = 22

    X: Member[Value] = port_member()
    """Input 0."""

    I: Member[Value] = port_member()
    """Input 1."""

    output_shape: Member[Value | None] = port_member()
    """Optional input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    kernel_shape: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    strides: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        I: str | Value,
        output_shape: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        kernel_shape: Sequence[int],
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `MaxUnpool(X, I, output_shape?) -> output`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X, I, output_shape],
            outputs,
            name,
            {"kernel_shape": kernel_shape, "pads": pads, "strides": strides},
        )
