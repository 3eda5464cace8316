# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator FastGelu."""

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

SIGNATURES = signatures("com.microsoft", "FastGelu")


class FastGelu(Operator, domain="com.microsoft", op_type="FastGelu"):
    """Gelu of `X + bias`, by the cheaper `tanh` curve.

    `FastGelu(X, bias?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FastGelu
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    bias: Member[Value | None] = port_member()
    """Added first, along the last axis.

    Optional input 1. Type `T`: bfloat16, double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """

    @classmethod
    def make(
        cls, X: str | Value, bias: str | Value | None = None, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `FastGelu(X, bias?) -> Y`. Raises `OperatorError`.

        Gelu of `X + bias`, by the cheaper `tanh` curve.

        Args:
            X: The `x` of the formula.
            bias: Added first, along the last axis.
        """
        return make_node(cls, [X, bias], outputs, name, {})
