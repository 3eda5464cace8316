# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator BiasAdd."""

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

SIGNATURES = signatures("com.microsoft", "BiasAdd")


class BiasAdd(Operator, domain="com.microsoft", op_type="BiasAdd"):
    """`X + bias + skip` in one step, as diffusion models need.

    `BiasAdd(X, bias, skip) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.BiasAdd
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The activations, [batch, pixels, channels].

    Input 0. Type `T`: float, float16.
    """

    bias: Member[Value] = port_member()
    """Added first, along the last axis.

    Input 1. Type `T`: float, float16.
    """

    skip: Member[Value] = port_member()
    """The residual, shaped like `X`.

    Input 2. Type `T`: float, float16.
    """

    Y: Member[Value] = port_member()
    """The total, shaped like `X`.

    Output 0. Type `T`: float, float16.
    """

    @classmethod
    def make(
        cls, X: str | Value, bias: str | Value, skip: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `BiasAdd(X, bias, skip) -> Y`. Raises `OperatorError`.

        `X + bias + skip` in one step, as diffusion models need.

        Args:
            X: The activations, [batch, pixels, channels].
            bias: Added first, along the last axis.
            skip: The residual, shaped like `X`.
        """
        return make_node(cls, [X, bias, skip], outputs, name, {})
