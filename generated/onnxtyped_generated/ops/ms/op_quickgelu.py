# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QuickGelu."""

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

SIGNATURES = signatures("com.microsoft", "QuickGelu")


class QuickGelu(Operator, domain="com.microsoft", op_type="QuickGelu"):
    """A cheap stand-in for Gelu, in which `x` gates itself through a sigmoid.

    `QuickGelu(X) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QuickGelu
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

    alpha: AttributeMember[float] = attribute_member()
    """Multiplies `x` inside the sigmoid: 1.702 imitates Gelu, and 1 is SiLU.

    Attribute, by default 1.702.
    """

    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", alpha: float | None = None
    ) -> NodeProto:
        """A checked node `QuickGelu(X) -> Y`. Raises `OperatorError`.

        A cheap stand-in for Gelu, in which `x` gates itself through a sigmoid.

        Args:
            X: The `x` of the formula.
            alpha: Multiplies `x` inside the sigmoid: 1.702 imitates Gelu, and 1 is SiLU.
        """
        return make_node(cls, [X], outputs, name, {"alpha": alpha})
