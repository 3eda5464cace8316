# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator BiasGelu."""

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

SIGNATURES = signatures("com.microsoft", "BiasGelu")


class BiasGelu(Operator, domain="com.microsoft", op_type="BiasGelu"):
    """`Gelu(A + B)` in one step, with the exact `erf`.

    `BiasGelu(A, B) -> C`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.BiasGelu
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """Usually a MatMul's result.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    B: Member[Value] = port_member()
    """The bias, a vector along the last axis.

    Input 1. Type `T`: bfloat16, double, float, float16.
    """

    C: Member[Value] = port_member()
    """The activations, shaped like `A`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """

    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `BiasGelu(A, B) -> C`. Raises `OperatorError`.

        `Gelu(A + B)` in one step, with the exact `erf`.

        Args:
            A: Usually a MatMul's result.
            B: The bias, a vector along the last axis.
        """
        return make_node(cls, [A, B], outputs, name, {})
