# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator BiasSplitGelu."""

from __future__ import annotations

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    port_member,
    signatures,
)

SIGNATURES = signatures("com.microsoft", "BiasSplitGelu")


class BiasSplitGelu(Operator, domain="com.microsoft", op_type="BiasSplitGelu"):
    """Halves `X + bias` along the last axis, and gives `first * Gelu(second)`.

    `BiasSplitGelu(X, bias) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.BiasSplitGelu
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Both halves side by side, [batch, pixels, 2 * width].

    Input 0. Type `T`: float, float16.
    """

    bias: Member[Value] = port_member()
    """Added first, along the last axis.

    Input 1. Type `T`: float, float16.
    """

    Y: Member[Value] = port_member()
    """The gated values, [batch, pixels, width].

    Output 0. Type `T`: float, float16.
    """

    @classmethod
    def make(
        cls, X: str | Value, bias: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `BiasSplitGelu(X, bias) -> Y`. Raises `OperatorError`.

        Halves `X + bias` along the last axis, and gives `first * Gelu(second)`.

        Args:
            X: Both halves side by side, [batch, pixels, 2 * width].
            bias: Added first, along the last axis.
        """
        return make_node(cls, [X, bias], outputs, name, {})
