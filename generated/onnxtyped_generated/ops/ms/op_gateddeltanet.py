# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GatedDeltaNet."""

from __future__ import annotations

from typing import Literal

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

SIGNATURES = signatures("com.microsoft", "GatedDeltaNet")


class GatedDeltaNet(Operator, domain="com.microsoft", op_type="GatedDeltaNet"):
    """LinearAttention with its gates built in, on samples that lie end to end.

    `GatedDeltaNet(query, key?, value?, cu_seqlens?, decay?, beta?, initial_state?, a_log?,
    dt_bias?, capture_count?, state_update_active?) -> output, final_state?, state_update?`,
    version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GatedDeltaNet
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    query: Member[Value] = port_member()
    key: Member[Value | None] = port_member()
    value: Member[Value | None] = port_member()
    cu_seqlens: Member[Value | None] = port_member()
    decay: Member[Value | None] = port_member()
    beta: Member[Value | None] = port_member()
    initial_state: Member[Value | None] = port_member()
    a_log: Member[Value | None] = port_member()
    dt_bias: Member[Value | None] = port_member()
    capture_count: Member[Value | None] = port_member()
    state_update_active: Member[Value | None] = port_member()
    output: Member[Value] = port_member()
    final_state: Member[Value | None] = port_member()
    state_update: Member[Value | None] = port_member()
    beta_activation: AttributeMember[str] = attribute_member()
    chunk_size: AttributeMember[int] = attribute_member()
    gate_activation: AttributeMember[str] = attribute_member()
    gate_lower_bound: AttributeMember[float] = attribute_member()
    qk_l2_norm: AttributeMember[int] = attribute_member()
    scale: AttributeMember[float] = attribute_member()
    state_update_capacity: AttributeMember[int] = attribute_member()
    update_rule: AttributeMember[Literal["linear", "gated", "delta", "gated_delta"]] = (
        attribute_member()
    )

    @classmethod
    def make(
        cls,
        query: str | Value,
        key: str | Value | None = None,
        value: str | Value | None = None,
        cu_seqlens: str | Value | None = None,
        decay: str | Value | None = None,
        beta: str | Value | None = None,
        initial_state: str | Value | None = None,
        a_log: str | Value | None = None,
        dt_bias: str | Value | None = None,
        capture_count: str | Value | None = None,
        state_update_active: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        beta_activation: str | None = None,
        chunk_size: int | None = None,
        gate_activation: str | None = None,
        gate_lower_bound: float | None = None,
        qk_l2_norm: int | None = None,
        scale: float | None = None,
        state_update_capacity: int | None = None,
        update_rule: Literal["linear", "gated", "delta", "gated_delta"] | None = None,
    ) -> NodeProto:
        """A checked node `GatedDeltaNet(query, key?, value?, cu_seqlens?, decay?, beta?,
        initial_state?, a_log?, dt_bias?, capture_count?, state_update_active?) -> output,
        final_state?, state_update?`. Raises `OperatorError`.

        LinearAttention with its gates built in, on samples that lie end to end.

        Args:
            query: What reads the state, [tokens, heads, key width]; or queries, keys and values side by side.
            key: Where each token writes, [tokens, heads, key width].
            value: What each token writes, [tokens, value heads, value width].
            cu_seqlens: Where each sample's tokens begin, and lastly where they all end: [batch + 1].
            decay: For gated rules, the log of how much state survives each token; per head, or per head and key feature.
            beta: For delta rules, how strongly each token corrects the state.
            initial_state: Each sample's state before this call, [batch, value heads, value width, key width].
            a_log: The log of each head's rate of fading, for `gate_activation`.
            dt_bias: Added to each head's time step ahead of its activation.
            capture_count: How many of each sample's first new tokens to record, [batch].
            state_update_active: 0 turns recording off.
            beta_activation: `sigmoid` squashes `beta` first; `none` takes it as it is.
            chunk_size: How many tokens a runtime might handle at once; a hint for speed.
            gate_activation: How `decay` becomes a logarithm, with `a_log` and `dt_bias`: by `softplus` or `sigmoid`; `none` if it is one already.
            gate_lower_bound: The most negative logarithm that the `sigmoid` gate can give.
            qk_l2_norm: 1 scales each head's query and key to length 1 first.
            scale: Multiplies what is read; 0 means one over the root of the key width.
            state_update_capacity: The most tokens of a sample that can be recorded; 0 records none.
            update_rule: `linear` only adds; `gated` fades the state first; `delta` writes just the error in what the key recalls; `gated_delta` does both.
        """
        return make_node(
            cls,
            [
                query,
                key,
                value,
                cu_seqlens,
                decay,
                beta,
                initial_state,
                a_log,
                dt_bias,
                capture_count,
                state_update_active,
            ],
            outputs,
            name,
            {
                "beta_activation": beta_activation,
                "chunk_size": chunk_size,
                "gate_activation": gate_activation,
                "gate_lower_bound": gate_lower_bound,
                "qk_l2_norm": qk_l2_norm,
                "scale": scale,
                "state_update_capacity": state_update_capacity,
                "update_rule": update_rule,
            },
        )
