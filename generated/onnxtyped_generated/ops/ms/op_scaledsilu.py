# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ScaledSiLU."""

from __future__ import annotations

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
    signatures,
)

SIGNATURES = signatures("com.microsoft", "ScaledSiLU")


class ScaledSiLU(Operator, domain="com.microsoft", op_type="ScaledSiLU"):
    """`z * sigmoid(z)`, where `z` is `x` times a factor.

    `ScaledSiLU(X, scale?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.ScaledSiLU
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula.

    Input 0. Type `T`: bfloat16, float, float16.
    """

    scale: Member[Value | None] = port_member()
    """The factor, as a scalar given at run time.

    Optional input 1. Type `M`: bfloat16, float, float16.
    """

    Y: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: bfloat16, float, float16.
    """

    alpha: AttributeMember[float] = attribute_member()
    """The factor, unless `scale` is given.

    Attribute, by default 1.0.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        scale: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
    ) -> NodeProto:
        """A checked node `ScaledSiLU(X, scale?) -> Y`. Raises `OperatorError`.

        `z * sigmoid(z)`, where `z` is `x` times a factor.

        Args:
            X: The `x` of the formula.
            scale: The factor, as a scalar given at run time.
            alpha: The factor, unless `scale` is given.
        """
        return make_node(cls, [X, scale], outputs, name, {"alpha": alpha})
