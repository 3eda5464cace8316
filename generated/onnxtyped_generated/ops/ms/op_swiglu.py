# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SwiGLU."""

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

SIGNATURES = signatures("com.microsoft", "SwiGLU")


class SwiGLU(Operator, domain="com.microsoft", op_type="SwiGLU"):
    """A feed-forward block's gate: `gate * sigmoid(alpha * gate) * (up + beta)`, after
    optional clamping.

    `SwiGLU(gate, up?) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SwiGLU
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    gate: Member[Value] = port_member()
    """What passes through the activation; without `up`, both halves side by side.

    Input 0. Type `T`: bfloat16, float, float16.
    """

    up: Member[Value | None] = port_member()
    """What the gate multiplies.

    Optional input 1. Type `T`: bfloat16, float, float16.
    """

    output: Member[Value] = port_member()
    """The gated values, as wide as one half.

    Output 0. Type `T`: bfloat16, float, float16.
    """

    activation_alpha: AttributeMember[float] = attribute_member()
    """How sharply the gate opens; 1 makes it SiLU.

    Attribute, by default 1.0.
    """

    activation_beta: AttributeMember[float] = attribute_member()
    """Shifts `up` before the product.

    Attribute, by default 0.0.
    """

    limit: AttributeMember[float] = attribute_member()
    """When positive, caps `gate` from above and `up` on both sides.

    Attribute, by default 0.0.
    """

    round_activation: AttributeMember[int] = attribute_member()
    """1 rounds the activated gate to the element type, to match an unfused graph bit for bit.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        gate: str | Value,
        up: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation_alpha: float | None = None,
        activation_beta: float | None = None,
        limit: float | None = None,
        round_activation: int | None = None,
    ) -> NodeProto:
        """A checked node `SwiGLU(gate, up?) -> output`. Raises `OperatorError`.

        A feed-forward block's gate: `gate * sigmoid(alpha * gate) * (up + beta)`, after
        optional clamping.

        Args:
            gate: What passes through the activation; without `up`, both halves side by side.
            up: What the gate multiplies.
            activation_alpha: How sharply the gate opens; 1 makes it SiLU.
            activation_beta: Shifts `up` before the product.
            limit: When positive, caps `gate` from above and `up` on both sides.
            round_activation: 1 rounds the activated gate to the element type, to match an unfused graph bit for bit.
        """
        return make_node(
            cls,
            [gate, up],
            outputs,
            name,
            {
                "activation_alpha": activation_alpha,
                "activation_beta": activation_beta,
                "limit": limit,
                "round_activation": round_activation,
            },
        )
