# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GemmFastGelu."""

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

SIGNATURES = signatures("com.microsoft", "GemmFastGelu")


class GemmFastGelu(Operator, domain="com.microsoft", op_type="GemmFastGelu"):
    """`FastGelu(X @ W + bias)` in one step.

    `GemmFastGelu(X, W, bias?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GemmFastGelu
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The activations, [..., M, K].

    Input 0. Type `T`: bfloat16, float, float16.
    """

    W: Member[Value] = port_member()
    """The weights, [K, N].

    Input 1. Type `T`: bfloat16, float, float16.
    """

    bias: Member[Value | None] = port_member()
    """Added to each row of the product, [N].

    Optional input 2. Type `T`: bfloat16, float, float16.
    """

    Y: Member[Value] = port_member()
    """The result, [..., M, N].

    Output 0. Type `T`: bfloat16, float, float16.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `GemmFastGelu(X, W, bias?) -> Y`. Raises `OperatorError`.

        `FastGelu(X @ W + bias)` in one step.

        Args:
            X: The activations, [..., M, K].
            W: The weights, [K, N].
            bias: Added to each row of the product, [N].
        """
        return make_node(cls, [X, W, bias], outputs, name, {})
