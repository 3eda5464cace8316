# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Gelu."""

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

SIGNATURES = signatures("com.microsoft", "Gelu")


class Gelu(Operator, domain="com.microsoft", op_type="Gelu"):
    """A smooth Relu, `x * (1 + erf(x / sqrt(2))) / 2`; ONNX has since adopted it.

    `Gelu(X) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Gelu
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """

    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Gelu(X) -> Y`. Raises `OperatorError`.

        A smooth Relu, `x * (1 + erf(x / sqrt(2))) / 2`; ONNX has since adopted it.

        Args:
            X: The `x` of the formula.
        """
        return make_node(cls, [X], outputs, name, {})
