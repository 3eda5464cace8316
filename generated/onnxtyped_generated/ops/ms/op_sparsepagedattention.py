# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SparsePagedAttention."""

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

SIGNATURES = signatures("com.microsoft", "SparsePagedAttention")


class SparsePagedAttention(Operator, domain="com.microsoft", op_type="SparsePagedAttention"):
    """PagedAttention in which each query sees only the positions that an indexer listed for
    it.

    `SparsePagedAttention(query, key?, value?, key_cache, value_cache,
    cumulative_sequence_length, past_seqlens, block_table, slot_mapping?, selected_indices,
    selected_counts, auxiliary_key?, auxiliary_value?, auxiliary_lengths?, cos_cache?,
    sin_cache?, head_sink?, q_norm_weight?, k_norm_weight?, k_scale?, v_scale?,
    attention_metadata?) -> output, key_cache_out?, value_cache_out?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SparsePagedAttention
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    query: Member[Value] = port_member()
    """All samples' queries end to end, [tokens, heads * width]; or with keys and values beside
    them.

    Input 0. Type `T`: bfloat16, float16.
    """

    key: Member[Value | None] = port_member()
    """The new keys, [tokens, kv heads * width].

    Optional input 1. Type `T`: bfloat16, float16.
    """

    value: Member[Value | None] = port_member()
    """The new values, laid out like `key`.

    Optional input 2. Type `T`: bfloat16, float16.
    """

    key_cache: Member[Value] = port_member()
    """The pool of key pages, [pages, tokens in a page, kv heads, width]; written in place.

    Input 3. Type `T_CACHE`: bfloat16, float16, int8.
    """

    value_cache: Member[Value] = port_member()
    """The pool of value pages, laid out like `key_cache`.

    Input 4. Type `T_CACHE`: bfloat16, float16, int8.
    """

    cumulative_sequence_length: Member[Value] = port_member()
    """Where each sample's tokens begin, and lastly where they all end: [batch + 1].

    Input 5. Type `S`: int32.
    """

    past_seqlens: Member[Value] = port_member()
    """How many tokens each sample has cached already, [batch].

    Input 6. Type `S`: int32.
    """

    block_table: Member[Value] = port_member()
    """Which pages each sample owns, in order: [batch, most pages].

    Input 7. Type `S`: int32.
    """

    slot_mapping: Member[Value | None] = port_member()
    """Where in the pool each new token is stored; -1 for nowhere.

    Optional input 8. Type `S`: int32.
    """

    selected_indices: Member[Value] = port_member()
    """A row for each query with the positions that it may see, filled out with -1.

    Input 9. Type `S`: int32.
    """

    selected_counts: Member[Value] = port_member()
    """How many positions each query's row really holds.

    Input 10. Type `S`: int32.
    """

    auxiliary_key: Member[Value | None] = port_member()
    """A second set of keys, which is only read.

    Optional input 11. Type `T`: bfloat16, float16.
    """

    auxiliary_value: Member[Value | None] = port_member()
    """The values that go with `auxiliary_key`.

    Optional input 12. Type `T`: bfloat16, float16.
    """

    auxiliary_lengths: Member[Value | None] = port_member()
    """How many of the second set of keys are real, [batch].

    Optional input 13. Type `S`: int32.
    """

    cos_cache: Member[Value | None] = port_member()
    """The cosines of the rotary angles, [positions, pairs].

    Optional input 14. Type `T`: bfloat16, float16.
    """

    sin_cache: Member[Value | None] = port_member()
    """The sines of the rotary angles, laid out like `cos_cache`.

    Optional input 15. Type `T`: bfloat16, float16.
    """

    head_sink: Member[Value | None] = port_member()
    """An extra score for each head, which soaks up attention and adds no value.

    Optional input 16. Type `T`: bfloat16, float16.
    """

    q_norm_weight: Member[Value | None] = port_member()
    """The gain for RMS-normalizing each query head before it is turned, [width].

    Optional input 17. Type `T`: bfloat16, float16.
    """

    k_norm_weight: Member[Value | None] = port_member()
    """The gain for RMS-normalizing each key head before it is turned, [width].

    Optional input 18. Type `T`: bfloat16, float16.
    """

    k_scale: Member[Value | None] = port_member()
    """The real size of one step of a quantized key cache.

    Optional input 19. Type `T_KV_SCALE`: float.
    """

    v_scale: Member[Value | None] = port_member()
    """The real size of one step of a quantized value cache.

    Optional input 20. Type `T_KV_SCALE`: float.
    """

    attention_metadata: Member[Value | None] = port_member()
    """Bounds on the lengths, kept in main memory so that the device need not be asked.

    Optional input 21. Type `S`: int32.
    """

    output: Member[Value] = port_member()
    """A mix of values for each token, [tokens, heads * width].

    Output 0. Type `T`: bfloat16, float16.
    """

    key_cache_out: Member[Value | None] = port_member()
    """The same memory as `key_cache`, after writing.

    Optional output 1. Type `T_CACHE`: bfloat16, float16, int8.
    """

    value_cache_out: Member[Value | None] = port_member()
    """The same memory as `value_cache`, after writing.

    Optional output 2. Type `T_CACHE`: bfloat16, float16, int8.
    """

    attention_mode: AttributeMember[str] = attribute_member()
    """`selected_only` sees just the listed positions; `local_plus_selected` a window of recent
    ones too.

    Attribute, by default 'selected_only'.
    """

    auxiliary_cache_layout: AttributeMember[str] = attribute_member()
    """How the second set is stored; `contiguous` is the only way.

    Attribute, by default 'contiguous'.
    """

    auxiliary_kv_shared: AttributeMember[int] = attribute_member()
    """1 lets the second set of keys serve as its own values.

    Attribute, by default 0.
    """

    do_rotary: AttributeMember[int] = attribute_member()
    """1 turns queries and keys by their positions (RoPE) first.

    Attribute, by default 0.
    """

    is_causal: AttributeMember[int] = attribute_member()
    """1 hides from each query the keys that come after it.

    Attribute, by default 1.
    """

    k_quant_type: AttributeMember[str] = attribute_member()
    """Whether cached keys are quantized, and if so with one scale or one per feature.

    Attribute, by default 'NONE'.
    """

    kv_num_heads: AttributeMember[int] = attribute_member()
    """How many heads keys and values have; each serves an equal share of the query heads.

    Required attribute.
    """

    local_window_size: AttributeMember[int] = attribute_member()
    """How many recent tokens a query can see; -1 for all.

    Attribute, by default -1.
    """

    num_heads: AttributeMember[int] = attribute_member()
    """How many heads the queries are cut into.

    Required attribute.
    """

    qk_norm_epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root when heads are normalized.

    Attribute, by default 1e-06.
    """

    rotary_interleaved: AttributeMember[int] = attribute_member()
    """1 pairs neighboring features for turning; 0 pairs the first half with the second.

    Attribute, by default 0.
    """

    rotary_offset: AttributeMember[int] = attribute_member()
    """How many leading features of each head are passed over before turning begins.

    Attribute, by default 0.
    """

    scale: AttributeMember[float | None] = attribute_member()
    """Multiplies the scores; unset, one over the root of the head's width.

    Optional attribute.
    """

    selected_kv_source: AttributeMember[str] = attribute_member()
    """Whether listed positions are in the `main` cache or the `auxiliary` one.

    Attribute, by default 'main'.
    """

    softcap: AttributeMember[float | None] = attribute_member()
    """Bends scores with `tanh` so that they stay within plus or minus this; 0 is off.

    Optional attribute.
    """

    v_quant_type: AttributeMember[str] = attribute_member()
    """Whether cached values are quantized, and if so with one scale or one per feature.

    Attribute, by default 'NONE'.
    """

    @classmethod
    def make(
        cls,
        query: str | Value,
        key: str | Value | None,
        value: str | Value | None,
        key_cache: str | Value,
        value_cache: str | Value,
        cumulative_sequence_length: str | Value,
        past_seqlens: str | Value,
        block_table: str | Value,
        slot_mapping: str | Value | None,
        selected_indices: str | Value,
        selected_counts: str | Value,
        auxiliary_key: str | Value | None = None,
        auxiliary_value: str | Value | None = None,
        auxiliary_lengths: str | Value | None = None,
        cos_cache: str | Value | None = None,
        sin_cache: str | Value | None = None,
        head_sink: str | Value | None = None,
        q_norm_weight: str | Value | None = None,
        k_norm_weight: str | Value | None = None,
        k_scale: str | Value | None = None,
        v_scale: str | Value | None = None,
        attention_metadata: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        attention_mode: str | None = None,
        auxiliary_cache_layout: str | None = None,
        auxiliary_kv_shared: int | None = None,
        do_rotary: int | None = None,
        is_causal: int | None = None,
        k_quant_type: str | None = None,
        kv_num_heads: int,
        local_window_size: int | None = None,
        num_heads: int,
        qk_norm_epsilon: float | None = None,
        rotary_interleaved: int | None = None,
        rotary_offset: int | None = None,
        scale: float | None = None,
        selected_kv_source: str | None = None,
        softcap: float | None = None,
        v_quant_type: str | None = None,
    ) -> NodeProto:
        """A checked node `SparsePagedAttention(query, key?, value?, key_cache, value_cache,
        cumulative_sequence_length, past_seqlens, block_table, slot_mapping?,
        selected_indices, selected_counts, auxiliary_key?, auxiliary_value?,
        auxiliary_lengths?, cos_cache?, sin_cache?, head_sink?, q_norm_weight?,
        k_norm_weight?, k_scale?, v_scale?, attention_metadata?) -> output, key_cache_out?,
        value_cache_out?`. Raises `OperatorError`.

        PagedAttention in which each query sees only the positions that an indexer listed
        for it.

        Args:
            query: All samples' queries end to end, [tokens, heads * width]; or with keys and values beside them.
            key: The new keys, [tokens, kv heads * width].
            value: The new values, laid out like `key`.
            key_cache: The pool of key pages, [pages, tokens in a page, kv heads, width]; written in place.
            value_cache: The pool of value pages, laid out like `key_cache`.
            cumulative_sequence_length: Where each sample's tokens begin, and lastly where they all end: [batch + 1].
            past_seqlens: How many tokens each sample has cached already, [batch].
            block_table: Which pages each sample owns, in order: [batch, most pages].
            slot_mapping: Where in the pool each new token is stored; -1 for nowhere.
            selected_indices: A row for each query with the positions that it may see, filled out with -1.
            selected_counts: How many positions each query's row really holds.
            auxiliary_key: A second set of keys, which is only read.
            auxiliary_value: The values that go with `auxiliary_key`.
            auxiliary_lengths: How many of the second set of keys are real, [batch].
            cos_cache: The cosines of the rotary angles, [positions, pairs].
            sin_cache: The sines of the rotary angles, laid out like `cos_cache`.
            head_sink: An extra score for each head, which soaks up attention and adds no value.
            q_norm_weight: The gain for RMS-normalizing each query head before it is turned, [width].
            k_norm_weight: The gain for RMS-normalizing each key head before it is turned, [width].
            k_scale: The real size of one step of a quantized key cache.
            v_scale: The real size of one step of a quantized value cache.
            attention_metadata: Bounds on the lengths, kept in main memory so that the device need not be asked.
            attention_mode: `selected_only` sees just the listed positions; `local_plus_selected` a window of recent ones too.
            auxiliary_cache_layout: How the second set is stored; `contiguous` is the only way.
            auxiliary_kv_shared: 1 lets the second set of keys serve as its own values.
            do_rotary: 1 turns queries and keys by their positions (RoPE) first.
            is_causal: 1 hides from each query the keys that come after it.
            k_quant_type: Whether cached keys are quantized, and if so with one scale or one per feature.
            kv_num_heads: How many heads keys and values have; each serves an equal share of the query heads.
            local_window_size: How many recent tokens a query can see; -1 for all.
            num_heads: How many heads the queries are cut into.
            qk_norm_epsilon: A small amount added under the square root when heads are normalized.
            rotary_interleaved: 1 pairs neighboring features for turning; 0 pairs the first half with the second.
            rotary_offset: How many leading features of each head are passed over before turning begins.
            scale: Multiplies the scores; unset, one over the root of the head's width.
            selected_kv_source: Whether listed positions are in the `main` cache or the `auxiliary` one.
            softcap: Bends scores with `tanh` so that they stay within plus or minus this; 0 is off.
            v_quant_type: Whether cached values are quantized, and if so with one scale or one per feature.
        """
        return make_node(
            cls,
            [
                query,
                key,
                value,
                key_cache,
                value_cache,
                cumulative_sequence_length,
                past_seqlens,
                block_table,
                slot_mapping,
                selected_indices,
                selected_counts,
                auxiliary_key,
                auxiliary_value,
                auxiliary_lengths,
                cos_cache,
                sin_cache,
                head_sink,
                q_norm_weight,
                k_norm_weight,
                k_scale,
                v_scale,
                attention_metadata,
            ],
            outputs,
            name,
            {
                "attention_mode": attention_mode,
                "auxiliary_cache_layout": auxiliary_cache_layout,
                "auxiliary_kv_shared": auxiliary_kv_shared,
                "do_rotary": do_rotary,
                "is_causal": is_causal,
                "k_quant_type": k_quant_type,
                "kv_num_heads": kv_num_heads,
                "local_window_size": local_window_size,
                "num_heads": num_heads,
                "qk_norm_epsilon": qk_norm_epsilon,
                "rotary_interleaved": rotary_interleaved,
                "rotary_offset": rotary_offset,
                "scale": scale,
                "selected_kv_source": selected_kv_source,
                "softcap": softcap,
                "v_quant_type": v_quant_type,
            },
        )
