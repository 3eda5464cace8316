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
    """What reads the state, [tokens, heads, key width]; or queries, keys and values side by
    side.

    Input 0. Type `T`: bfloat16, float, float16.
    """

    key: Member[Value | None] = port_member()
    """Where each token writes, [tokens, heads, key width].

    Optional input 1. Type `T`: bfloat16, float, float16.
    """

    value: Member[Value | None] = port_member()
    """What each token writes, [tokens, value heads, value width].

    Optional input 2. Type `T`: bfloat16, float, float16.
    """

    cu_seqlens: Member[Value | None] = port_member()
    """Where each sample's tokens begin, and lastly where they all end: [batch + 1].

    Optional input 3. Type `TI`: int32.
    """

    decay: Member[Value | None] = port_member()
    """For gated rules, the log of how much state survives each token; per head, or per head
    and key feature.

    Optional input 4. Type `TG`: bfloat16, float, float16.
    """

    beta: Member[Value | None] = port_member()
    """For delta rules, how strongly each token corrects the state.

    Optional input 5. Type `TG`: bfloat16, float, float16.
    """

    initial_state: Member[Value | None] = port_member()
    """Each sample's state before this call, [batch, value heads, value width, key width].

    Optional input 6. Type `TS`: float.
    """

    a_log: Member[Value | None] = port_member()
    """The log of each head's rate of fading, for `gate_activation`.

    Optional input 7. Type `TS`: float.
    """

    dt_bias: Member[Value | None] = port_member()
    """Added to each head's time step ahead of its activation.

    Optional input 8. Type `TS`: float.
    """

    capture_count: Member[Value | None] = port_member()
    """How many of each sample's first new tokens to record, [batch].

    Optional input 9. Type `TI`: int32.
    """

    state_update_active: Member[Value | None] = port_member()
    """0 turns recording off.

    Optional input 10. Type `TI`: int32.
    """

    output: Member[Value] = port_member()
    """What each query read, [tokens, heads, value width].

    Output 0. Type `T`: bfloat16, float, float16.
    """

    final_state: Member[Value | None] = port_member()
    """Each sample's state after its last token.

    Optional output 1. Type `TS`: float.
    """

    state_update: Member[Value | None] = port_member()
    """What each recorded token did to the state, so that accepted drafts can be replayed.

    Optional output 2. Type `TS`: float.
    """

    beta_activation: AttributeMember[str] = attribute_member()
    """`sigmoid` squashes `beta` first; `none` takes it as it is.

    Attribute, by default 'none'.
    """

    chunk_size: AttributeMember[int] = attribute_member()
    """How many tokens a runtime might handle at once; a hint for speed.

    Attribute, by default 64.
    """

    gate_activation: AttributeMember[str] = attribute_member()
    """How `decay` becomes a logarithm, with `a_log` and `dt_bias`: by `softplus` or `sigmoid`;
    `none` if it is one already.

    Attribute, by default 'none'.
    """

    gate_lower_bound: AttributeMember[float] = attribute_member()
    """The most negative logarithm that the `sigmoid` gate can give.

    Attribute, by default -5.0.
    """

    qk_l2_norm: AttributeMember[int] = attribute_member()
    """1 scales each head's query and key to length 1 first.

    Attribute, by default 0.
    """

    scale: AttributeMember[float] = attribute_member()
    """Multiplies what is read; 0 means one over the root of the key width.

    Attribute, by default 0.0.
    """

    state_update_capacity: AttributeMember[int] = attribute_member()
    """The most tokens of a sample that can be recorded; 0 records none.

    Attribute, by default 0.
    """

    update_rule: AttributeMember[Literal["linear", "gated", "delta", "gated_delta"]] = (
        attribute_member()
    )
    """`linear` only adds; `gated` fades the state first; `delta` writes just the error in what
    the key recalls; `gated_delta` does both.

    Attribute, by default 'gated_delta'.
    """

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
