# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator LinearAttentionGate."""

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

SIGNATURES = signatures("com.microsoft", "LinearAttentionGate")


class LinearAttentionGate(Operator, domain="com.microsoft", op_type="LinearAttentionGate"):
    """Prepares LinearAttention's `decay` and `beta` from raw projections, working in float32.

    `LinearAttentionGate(a, dt_bias, decay_scale, b?) -> decay, beta?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.LinearAttentionGate
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    a: Member[Value] = port_member()
    """The raw time steps, [batch, time, heads].

    Input 0. Type `T`: bfloat16, float, float16.
    """

    dt_bias: Member[Value] = port_member()
    """Added to each head's time step ahead of its activation.

    Input 1. Type `TF`: float.
    """

    decay_scale: Member[Value] = port_member()
    """Each head's rate of fading, as a negative number.

    Input 2. Type `TF`: float.
    """

    b: Member[Value | None] = port_member()
    """The raw strengths of writing, shaped like `a`.

    Optional input 3. Type `T`: bfloat16, float, float16.
    """

    decay: Member[Value] = port_member()
    """The log of how much state survives: the rate times the softplus of the biased step.

    Output 0. Type `T`: bfloat16, float, float16.
    """

    beta: Member[Value | None] = port_member()
    """`b` squashed to between 0 and 1.

    Optional output 1. Type `T`: bfloat16, float, float16.
    """

    @classmethod
    def make(
        cls,
        a: str | Value,
        dt_bias: str | Value,
        decay_scale: str | Value,
        b: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `LinearAttentionGate(a, dt_bias, decay_scale, b?) -> decay, beta?`.
        Raises `OperatorError`.

        Prepares LinearAttention's `decay` and `beta` from raw projections, working in
        float32.

        Args:
            a: The raw time steps, [batch, time, heads].
            dt_bias: Added to each head's time step ahead of its activation.
            decay_scale: Each head's rate of fading, as a negative number.
            b: The raw strengths of writing, shaped like `a`.
        """
        return make_node(cls, [a, dt_bias, decay_scale, b], outputs, name, {})
