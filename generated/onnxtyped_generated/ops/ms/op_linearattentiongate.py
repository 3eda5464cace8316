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
    dt_bias: Member[Value] = port_member()
    decay_scale: Member[Value] = port_member()
    b: Member[Value | None] = port_member()
    decay: Member[Value] = port_member()
    beta: Member[Value | None] = port_member()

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
