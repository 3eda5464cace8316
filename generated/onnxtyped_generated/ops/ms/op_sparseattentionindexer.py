# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SparseAttentionIndexer."""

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

SIGNATURES = signatures("com.microsoft", "SparseAttentionIndexer")


class SparseAttentionIndexer(Operator, domain="com.microsoft", op_type="SparseAttentionIndexer"):
    """Ranks blocks of earlier tokens cheaply, and lists the best ones for each query's
    attention.

    `SparseAttentionIndexer(query, key?, query_norm_weight, key_norm_weight, cos_cache,
    sin_cache, mask?, past_key, gate?, position_bias?, head_weights?, position_ids?,
    past_sequence_length?, past_proj_buffer?) -> selected_indices, present_key,
    present_proj_buffer?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SparseAttentionIndexer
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

    mask: Member[Value | None] = port_member()
    """Under `qsa`, zero at padding: [batch, all tokens].

    Optional input 6. Type `TB`: int64.
    """

    past_key: Member[Value] = port_member()
    """The indexer's keys of earlier calls: raw under `qsa`, and pooled under `csa`.

    Input 7. Type `T`: bfloat16, float, float16.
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

    past_sequence_length: Member[Value | None] = port_member()
    """How much of a preallocated `past_key` is filled.

    Optional input 12. Type `M`: int32.
    """

    past_proj_buffer: Member[Value | None] = port_member()
    """Under `csa`, keys stacked on gates for the tokens that pooling still needs.

    Optional input 13. Type `T`: bfloat16, float, float16.
    """

    selected_indices: Member[Value] = port_member()
    """A row for each query with what it may see, filled out with -1.

    Output 0. Type `M`: int32.
    """

    present_key: Member[Value] = port_member()
    """The next call's `past_key`.

    Output 1. Type `T`: bfloat16, float, float16.
    """

    present_proj_buffer: Member[Value | None] = port_member()
    """The next call's `past_proj_buffer`.

    Optional output 2. Type `T`: bfloat16, float, float16.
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

    policy_mode: AttributeMember[str] = attribute_member()
    """`qsa` averages each block and lists the best blocks' tokens; `csa` pools by gates and
    lists the blocks themselves.

    Required attribute.
    """

    scale: AttributeMember[float | None] = attribute_member()
    """Multiplies each head's scores; unset, one over the root of the head's width.

    Optional attribute.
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
        mask: str | Value | None,
        past_key: str | Value,
        gate: str | Value | None = None,
        position_bias: str | Value | None = None,
        head_weights: str | Value | None = None,
        position_ids: str | Value | None = None,
        past_sequence_length: str | Value | None = None,
        past_proj_buffer: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        compress_ratio: int,
        epsilon: float | None = None,
        head_weight_scale: float | None = None,
        index_topk: int | None = None,
        policy_mode: str,
        scale: float | None = None,
        token_budget: int | None = None,
    ) -> NodeProto:
        """A checked node `SparseAttentionIndexer(query, key?, query_norm_weight,
        key_norm_weight, cos_cache, sin_cache, mask?, past_key, gate?, position_bias?,
        head_weights?, position_ids?, past_sequence_length?, past_proj_buffer?) ->
        selected_indices, present_key, present_proj_buffer?`. Raises `OperatorError`.

        Ranks blocks of earlier tokens cheaply, and lists the best ones for each query's
        attention.

        Args:
            query: The indexer's own queries, heads side by side, not yet normalized or turned.
            key: The indexer's own key for each new token; twice as wide under `csa`.
            query_norm_weight: The gain for RMS-normalizing queries, [width].
            key_norm_weight: The gain for RMS-normalizing pooled keys, [width].
            cos_cache: The cosines of the rotary angles, a row for each position.
            sin_cache: The sines of the rotary angles, laid out like `cos_cache`.
            mask: Under `qsa`, zero at padding: [batch, all tokens].
            past_key: The indexer's keys of earlier calls: raw under `qsa`, and pooled under `csa`.
            gate: Under `csa`, the scores by which tokens are pooled; shaped like `key`.
            position_bias: Under `csa`, added to those scores by a token's place in its block.
            head_weights: Under `csa`, how much each head's opinion counts for each query.
            position_ids: Under `csa`, where each query stands in its whole sequence.
            past_sequence_length: How much of a preallocated `past_key` is filled.
            past_proj_buffer: Under `csa`, keys stacked on gates for the tokens that pooling still needs.
            compress_ratio: How many tokens are pooled into a block.
            epsilon: A small amount added under the square root in normalizing.
            head_weight_scale: Under `csa`, multiplies `head_weights`.
            index_topk: Under `csa`, how many blocks each query gets.
            policy_mode: `qsa` averages each block and lists the best blocks' tokens; `csa` pools by gates and lists the blocks themselves.
            scale: Multiplies each head's scores; unset, one over the root of the head's width.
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
                mask,
                past_key,
                gate,
                position_bias,
                head_weights,
                position_ids,
                past_sequence_length,
                past_proj_buffer,
            ],
            outputs,
            name,
            {
                "compress_ratio": compress_ratio,
                "epsilon": epsilon,
                "head_weight_scale": head_weight_scale,
                "index_topk": index_topk,
                "policy_mode": policy_mode,
                "scale": scale,
                "token_budget": token_budget,
            },
        )
