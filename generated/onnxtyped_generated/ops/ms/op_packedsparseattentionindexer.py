# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator PackedSparseAttentionIndexer."""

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

SIGNATURES = signatures("com.microsoft", "PackedSparseAttentionIndexer")


class PackedSparseAttentionIndexer(
    Operator, domain="com.microsoft", op_type="PackedSparseAttentionIndexer"
):
    """SparseAttentionIndexer for samples that lie end to end, with state of a fixed size.

    `PackedSparseAttentionIndexer(query, key?, query_norm_weight, key_norm_weight,
    cos_cache, sin_cache, cumulative_sequence_lengths, past_sequence_lengths, gate?,
    position_bias?, head_weights?, position_ids?, past_key_state, past_kv_buffer,
    past_gate_buffer?, past_state_lengths, state_update_capture_count?,
    state_update_active?, indexshare_mode?, merged_indices?, merged_counts?, merged_status?)
    -> selected_indices, selected_counts, present_key_state, present_kv_buffer,
    present_gate_buffer?, present_state_lengths, state_update?, indexshare_status?,
    state_status?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.PackedSparseAttentionIndexer
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    query: Member[Value] = port_member()
    """The indexer's own queries, heads side by side, not yet normalized or turned.

    Input 0. Type `T`: bfloat16, float, float16.
    """

    key: Member[Value | None] = port_member()
    """The indexer's own key for each new token; twice as wide under `csa`.

    Optional input 1. Type `T`: bfloat16, float, float16.
    """

    query_norm_weight: Member[Value] = port_member()
    """The gain for RMS-normalizing queries, [width].

    Input 2. Type `T`: bfloat16, float, float16.
    """

    key_norm_weight: Member[Value] = port_member()
    """The gain for RMS-normalizing pooled keys, [width].

    Input 3. Type `T`: bfloat16, float, float16.
    """

    cos_cache: Member[Value] = port_member()
    """The cosines of the rotary angles, a row for each position.

    Input 4. Type `T`: bfloat16, float, float16.
    """

    sin_cache: Member[Value] = port_member()
    """The sines of the rotary angles, laid out like `cos_cache`.

    Input 5. Type `T`: bfloat16, float, float16.
    """

    cumulative_sequence_lengths: Member[Value] = port_member()
    """Where each sample's tokens begin, and lastly where they all end: [batch + 1].

    Input 6. Type `M`: int32.
    """

    past_sequence_lengths: Member[Value] = port_member()
    """How many tokens of each sample came in earlier calls, [batch].

    Input 7. Type `M`: int32.
    """

    gate: Member[Value | None] = port_member()
    """Under `csa`, the scores by which tokens are pooled; shaped like `key`.

    Optional input 8. Type `T`: bfloat16, float, float16.
    """

    position_bias: Member[Value | None] = port_member()
    """Under `csa`, added to those scores by a token's place in its block.

    Optional input 9. Type `T`: bfloat16, float, float16.
    """

    head_weights: Member[Value | None] = port_member()
    """Under `csa`, how much each head's opinion counts for each query.

    Optional input 10. Type `T`: bfloat16, float, float16.
    """

    position_ids: Member[Value | None] = port_member()
    """Under `csa`, where each query stands in its whole sequence.

    Optional input 11. Type `I`: int64.
    """

    past_key_state: Member[Value] = port_member()
    """The pooled keys of finished blocks, [batch, state_capacity, width].

    Input 12. Type `T_KEY`: bfloat16, float, float16.
    """

    past_kv_buffer: Member[Value] = port_member()
    """The keys of tokens whose block is still unfinished.

    Input 13. Type `T`: bfloat16, float, float16.
    """

    past_gate_buffer: Member[Value | None] = port_member()
    """Under `csa`, those tokens' gates.

    Optional input 14. Type `T`: bfloat16, float, float16.
    """

    past_state_lengths: Member[Value] = port_member()
    """How full the pooled keys and the buffer are, [batch, 2].

    Input 15. Type `M`: int32.
    """

    state_update_capture_count: Member[Value | None] = port_member()
    """Under `qsa`, how many of each sample's first new tokens to record, [batch].

    Optional input 16. Type `M`: int32.
    """

    state_update_active: Member[Value | None] = port_member()
    """Under `qsa`, 0 turns recording off.

    Optional input 17. Type `M`: int32.
    """

    indexshare_mode: Member[Value | None] = port_member()
    """0 chooses afresh; 1 passes on `merged_indices`.

    Optional input 18. Type `M`: int32.
    """

    merged_indices: Member[Value | None] = port_member()
    """An earlier selection to pass on, from PackedSparseAttentionIndexerMerge.

    Optional input 19. Type `M`: int32.
    """

    merged_counts: Member[Value | None] = port_member()
    """How many entries each of its rows holds.

    Optional input 20. Type `M`: int32.
    """

    merged_status: Member[Value | None] = port_member()
    """Whether each of its rows merged well.

    Optional input 21. Type `M`: int32.
    """

    selected_indices: Member[Value] = port_member()
    """A row for each query with what it may see, filled out with -1.

    Output 0. Type `M`: int32.
    """

    selected_counts: Member[Value] = port_member()
    """How many entries each query's row really holds.

    Output 1. Type `M`: int32.
    """

    present_key_state: Member[Value] = port_member()
    """The next call's `past_key_state`.

    Output 2. Type `T_KEY`: bfloat16, float, float16.
    """

    present_kv_buffer: Member[Value] = port_member()
    """The next call's `past_kv_buffer`.

    Output 3. Type `T`: bfloat16, float, float16.
    """

    present_gate_buffer: Member[Value | None] = port_member()
    """The next call's `past_gate_buffer`.

    Optional output 4. Type `T`: bfloat16, float, float16.
    """

    present_state_lengths: Member[Value] = port_member()
    """The next call's `past_state_lengths`.

    Output 5. Type `M`: int32.
    """

    state_update: Member[Value | None] = port_member()
    """Under `qsa`, what each recorded token did to the state, so that accepted drafts can be
    replayed.

    Optional output 6. Type `T`: bfloat16, float, float16.
    """

    indexshare_status: Member[Value | None] = port_member()
    """`merged_status` when a selection was passed on, and otherwise zeros.

    Optional output 7. Type `M`: int32.
    """

    state_status: Member[Value | None] = port_member()
    """For each sample, 0 if all went well with its state, or else a number for the fault.

    Optional output 8. Type `M`: int32.
    """

    compress_ratio: AttributeMember[int] = attribute_member()
    """How many tokens are pooled into a block.

    Required attribute.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root in normalizing.

    Attribute, by default 1e-06.
    """

    head_weight_scale: AttributeMember[float | None] = attribute_member()
    """Under `csa`, multiplies `head_weights`.

    Optional attribute.
    """

    index_topk: AttributeMember[int | None] = attribute_member()
    """Under `csa`, how many blocks each query gets.

    Optional attribute.
    """

    indexshare_state_policy: AttributeMember[str] = attribute_member()
    """While passing a selection on, whether the state should `hold` still or `advance`.

    Attribute, by default 'default'.
    """

    max_output_entries: AttributeMember[int] = attribute_member()
    """How wide the rows of a merged selection are.

    Attribute, by default 0.
    """

    policy_mode: AttributeMember[str] = attribute_member()
    """`qsa` averages each block and lists the best blocks' tokens; `csa` pools by gates and
    lists the blocks themselves.

    Required attribute.
    """

    scale: AttributeMember[float | None] = attribute_member()
    """Multiplies each head's scores; unset, one over the root of the head's width.

    Optional attribute.
    """

    state_capacity: AttributeMember[int] = attribute_member()
    """How many pooled keys a sample can hold.

    Required attribute.
    """

    state_update_capacity: AttributeMember[int] = attribute_member()
    """Under `qsa`, the most tokens of a sample that can be recorded.

    Attribute, by default 0.
    """

    token_budget: AttributeMember[int | None] = attribute_member()
    """Under `qsa`, how many tokens each query gets from whole blocks.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        query: str | Value,
        key: str | Value | None,
        query_norm_weight: str | Value,
        key_norm_weight: str | Value,
        cos_cache: str | Value,
        sin_cache: str | Value,
        cumulative_sequence_lengths: str | Value,
        past_sequence_lengths: str | Value,
        gate: str | Value | None,
        position_bias: str | Value | None,
        head_weights: str | Value | None,
        position_ids: str | Value | None,
        past_key_state: str | Value,
        past_kv_buffer: str | Value,
        past_gate_buffer: str | Value | None,
        past_state_lengths: str | Value,
        state_update_capture_count: str | Value | None = None,
        state_update_active: str | Value | None = None,
        indexshare_mode: str | Value | None = None,
        merged_indices: str | Value | None = None,
        merged_counts: str | Value | None = None,
        merged_status: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        compress_ratio: int,
        epsilon: float | None = None,
        head_weight_scale: float | None = None,
        index_topk: int | None = None,
        indexshare_state_policy: str | None = None,
        max_output_entries: int | None = None,
        policy_mode: str,
        scale: float | None = None,
        state_capacity: int,
        state_update_capacity: int | None = None,
        token_budget: int | None = None,
    ) -> NodeProto:
        """A checked node `PackedSparseAttentionIndexer(query, key?, query_norm_weight,
        key_norm_weight, cos_cache, sin_cache, cumulative_sequence_lengths,
        past_sequence_lengths, gate?, position_bias?, head_weights?, position_ids?,
        past_key_state, past_kv_buffer, past_gate_buffer?, past_state_lengths,
        state_update_capture_count?, state_update_active?, indexshare_mode?,
        merged_indices?, merged_counts?, merged_status?) -> selected_indices,
        selected_counts, present_key_state, present_kv_buffer, present_gate_buffer?,
        present_state_lengths, state_update?, indexshare_status?, state_status?`. Raises
        `OperatorError`.

        SparseAttentionIndexer for samples that lie end to end, with state of a fixed size.

        Args:
            query: The indexer's own queries, heads side by side, not yet normalized or turned.
            key: The indexer's own key for each new token; twice as wide under `csa`.
            query_norm_weight: The gain for RMS-normalizing queries, [width].
            key_norm_weight: The gain for RMS-normalizing pooled keys, [width].
            cos_cache: The cosines of the rotary angles, a row for each position.
            sin_cache: The sines of the rotary angles, laid out like `cos_cache`.
            cumulative_sequence_lengths: Where each sample's tokens begin, and lastly where they all end: [batch + 1].
            past_sequence_lengths: How many tokens of each sample came in earlier calls, [batch].
            gate: Under `csa`, the scores by which tokens are pooled; shaped like `key`.
            position_bias: Under `csa`, added to those scores by a token's place in its block.
            head_weights: Under `csa`, how much each head's opinion counts for each query.
            position_ids: Under `csa`, where each query stands in its whole sequence.
            past_key_state: The pooled keys of finished blocks, [batch, state_capacity, width].
            past_kv_buffer: The keys of tokens whose block is still unfinished.
            past_gate_buffer: Under `csa`, those tokens' gates.
            past_state_lengths: How full the pooled keys and the buffer are, [batch, 2].
            state_update_capture_count: Under `qsa`, how many of each sample's first new tokens to record, [batch].
            state_update_active: Under `qsa`, 0 turns recording off.
            indexshare_mode: 0 chooses afresh; 1 passes on `merged_indices`.
            merged_indices: An earlier selection to pass on, from PackedSparseAttentionIndexerMerge.
            merged_counts: How many entries each of its rows holds.
            merged_status: Whether each of its rows merged well.
            compress_ratio: How many tokens are pooled into a block.
            epsilon: A small amount added under the square root in normalizing.
            head_weight_scale: Under `csa`, multiplies `head_weights`.
            index_topk: Under `csa`, how many blocks each query gets.
            indexshare_state_policy: While passing a selection on, whether the state should `hold` still or `advance`.
            max_output_entries: How wide the rows of a merged selection are.
            policy_mode: `qsa` averages each block and lists the best blocks' tokens; `csa` pools by gates and lists the blocks themselves.
            scale: Multiplies each head's scores; unset, one over the root of the head's width.
            state_capacity: How many pooled keys a sample can hold.
            state_update_capacity: Under `qsa`, the most tokens of a sample that can be recorded.
            token_budget: Under `qsa`, how many tokens each query gets from whole blocks.
        """
        return make_node(
            cls,
            [
                query,
                key,
                query_norm_weight,
                key_norm_weight,
                cos_cache,
                sin_cache,
                cumulative_sequence_lengths,
                past_sequence_lengths,
                gate,
                position_bias,
                head_weights,
                position_ids,
                past_key_state,
                past_kv_buffer,
                past_gate_buffer,
                past_state_lengths,
                state_update_capture_count,
                state_update_active,
                indexshare_mode,
                merged_indices,
                merged_counts,
                merged_status,
            ],
            outputs,
            name,
            {
                "compress_ratio": compress_ratio,
                "epsilon": epsilon,
                "head_weight_scale": head_weight_scale,
                "index_topk": index_topk,
                "indexshare_state_policy": indexshare_state_policy,
                "max_output_entries": max_output_entries,
                "policy_mode": policy_mode,
                "scale": scale,
                "state_capacity": state_capacity,
                "state_update_capacity": state_update_capacity,
                "token_budget": token_budget,
            },
        )
