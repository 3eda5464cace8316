# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator DynamicSparseAttention."""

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

SIGNATURES = signatures("com.microsoft", "DynamicSparseAttention")


class DynamicSparseAttention(Operator, domain="com.microsoft", op_type="DynamicSparseAttention"):
    """GroupQueryAttention in which each query sees only the positions that an indexer listed
    for it.

    `DynamicSparseAttention(query, key?, value?, past_key?, past_value?, auxiliary_key?,
    auxiliary_value?, selected_indices, selected_counts, seqlens_k, total_sequence_length,
    cos_cache?, sin_cache?, position_ids?, q_norm_weight?, k_norm_weight?, head_sink?,
    committed_length?, key_scale?, value_scale?) -> output, present_key?, present_value?,
    validation_status?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DynamicSparseAttention
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    query: Member[Value] = port_member()
    """The queries, [batch, sequence, heads * width]; or, without `key` and `value`, all three
    side by side.

    Input 0. Type `TQuery`: bfloat16, float, float16.
    """

    key: Member[Value | None] = port_member()
    """The new keys, [batch, sequence, kv heads * width].

    Optional input 1. Type `TQuery`: bfloat16, float, float16.
    """

    value: Member[Value | None] = port_member()
    """The new values, laid out like `key`.

    Optional input 2. Type `TValue`: bfloat16, float, float16.
    """

    past_key: Member[Value | None] = port_member()
    """Keys of earlier calls, [batch, kv heads, past or capacity, width].

    Optional input 3. Type `TCache`: bfloat16, float, float16, int8.
    """

    past_value: Member[Value | None] = port_member()
    """Values of earlier calls, laid out like `past_key`.

    Optional input 4. Type `TCache`: bfloat16, float, float16, int8.
    """

    auxiliary_key: Member[Value | None] = port_member()
    """A second set of keys, which is only read.

    Optional input 5. Type `T`: bfloat16, float, float16.
    """

    auxiliary_value: Member[Value | None] = port_member()
    """The values that go with `auxiliary_key`.

    Optional input 6. Type `T`: bfloat16, float, float16.
    """

    selected_indices: Member[Value] = port_member()
    """A row for each query with the positions that it may see, filled out with -1.

    Input 7. Type `M`: int32.
    """

    selected_counts: Member[Value] = port_member()
    """How many positions each query's row really holds.

    Input 8. Type `M`: int32.
    """

    seqlens_k: Member[Value] = port_member()
    """The position of each sample's last token, [batch]: one less than its length with the
    past.

    Input 9. Type `M`: int32.
    """

    total_sequence_length: Member[Value] = port_member()
    """A scalar: the longest sample's length, past included.

    Input 10. Type `M`: int32.
    """

    cos_cache: Member[Value | None] = port_member()
    """The cosines of the rotary angles, [positions, pairs].

    Optional input 11. Type `T`: bfloat16, float, float16.
    """

    sin_cache: Member[Value | None] = port_member()
    """The sines of the rotary angles, laid out like `cos_cache`.

    Optional input 12. Type `T`: bfloat16, float, float16.
    """

    position_ids: Member[Value | None] = port_member()
    """Which row of the rotary tables each token takes, [batch, sequence].

    Optional input 13. Type: int64.
    """

    q_norm_weight: Member[Value | None] = port_member()
    """The gain for RMS-normalizing each query head before it is turned, [width].

    Optional input 14. Type `T`: bfloat16, float, float16.
    """

    k_norm_weight: Member[Value | None] = port_member()
    """The gain for RMS-normalizing each key head before it is turned, [width].

    Optional input 15. Type `T`: bfloat16, float, float16.
    """

    head_sink: Member[Value | None] = port_member()
    """An extra score for each head, which soaks up attention and adds no value.

    Optional input 16. Type `T`: bfloat16, float, float16.
    """

    committed_length: Member[Value | None] = port_member()
    """How many tokens each sample is known to hold, to check the other lengths against.

    Optional input 17. Type `M`: int32.
    """

    key_scale: Member[Value | None] = port_member()
    """The real size of one step of a quantized key cache.

    Optional input 18. Type `S`: float.
    """

    value_scale: Member[Value | None] = port_member()
    """The real size of one step of a quantized value cache.

    Optional input 19. Type `S`: float.
    """

    output: Member[Value] = port_member()
    """A mix of values for each query, [batch, sequence, heads * width].

    Output 0. Type `T`: bfloat16, float, float16.
    """

    present_key: Member[Value | None] = port_member()
    """`past_key` with the new keys added, for the next call.

    Optional output 1. Type `TCache`: bfloat16, float, float16, int8.
    """

    present_value: Member[Value | None] = port_member()
    """`past_value` with the new values added, for the next call.

    Optional output 2. Type `TCache`: bfloat16, float, float16, int8.
    """

    validation_status: Member[Value | None] = port_member()
    """0 when the inputs were consistent, or else a number for the fault.

    Optional output 3. Type `M`: int32.
    """

    attention_mode: AttributeMember[str] = attribute_member()
    """`selected_only` sees just the listed positions; `local_plus_selected` a window of recent
    ones too.

    Attribute, by default 'selected_only'.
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

    output_bf16: AttributeMember[int] = attribute_member()
    """1 gives a bfloat16 result from float16 inputs.

    Attribute, by default 0.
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

    smooth_softmax: AttributeMember[int] = attribute_member()
    """1 adds a score of zero to each Softmax, so that a head can attend to nothing.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        query: str | Value,
        key: str | Value | None,
        value: str | Value | None,
        past_key: str | Value | None,
        past_value: str | Value | None,
        auxiliary_key: str | Value | None,
        auxiliary_value: str | Value | None,
        selected_indices: str | Value,
        selected_counts: str | Value,
        seqlens_k: str | Value,
        total_sequence_length: str | Value,
        cos_cache: str | Value | None = None,
        sin_cache: str | Value | None = None,
        position_ids: str | Value | None = None,
        q_norm_weight: str | Value | None = None,
        k_norm_weight: str | Value | None = None,
        head_sink: str | Value | None = None,
        committed_length: str | Value | None = None,
        key_scale: str | Value | None = None,
        value_scale: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        attention_mode: str | None = None,
        auxiliary_kv_shared: int | None = None,
        do_rotary: int | None = None,
        is_causal: int | None = None,
        kv_num_heads: int,
        local_window_size: int | None = None,
        num_heads: int,
        output_bf16: int | None = None,
        qk_norm_epsilon: float | None = None,
        rotary_interleaved: int | None = None,
        rotary_offset: int | None = None,
        scale: float | None = None,
        selected_kv_source: str | None = None,
        smooth_softmax: int | None = None,
    ) -> NodeProto:
        """A checked node `DynamicSparseAttention(query, key?, value?, past_key?, past_value?,
        auxiliary_key?, auxiliary_value?, selected_indices, selected_counts, seqlens_k,
        total_sequence_length, cos_cache?, sin_cache?, position_ids?, q_norm_weight?,
        k_norm_weight?, head_sink?, committed_length?, key_scale?, value_scale?) -> output,
        present_key?, present_value?, validation_status?`. Raises `OperatorError`.

        GroupQueryAttention in which each query sees only the positions that an indexer
        listed for it.

        Args:
            query: The queries, [batch, sequence, heads * width]; or, without `key` and `value`, all three side by side.
            key: The new keys, [batch, sequence, kv heads * width].
            value: The new values, laid out like `key`.
            past_key: Keys of earlier calls, [batch, kv heads, past or capacity, width].
            past_value: Values of earlier calls, laid out like `past_key`.
            auxiliary_key: A second set of keys, which is only read.
            auxiliary_value: The values that go with `auxiliary_key`.
            selected_indices: A row for each query with the positions that it may see, filled out with -1.
            selected_counts: How many positions each query's row really holds.
            seqlens_k: The position of each sample's last token, [batch]: one less than its length with the past.
            total_sequence_length: A scalar: the longest sample's length, past included.
            cos_cache: The cosines of the rotary angles, [positions, pairs].
            sin_cache: The sines of the rotary angles, laid out like `cos_cache`.
            position_ids: Which row of the rotary tables each token takes, [batch, sequence].
            q_norm_weight: The gain for RMS-normalizing each query head before it is turned, [width].
            k_norm_weight: The gain for RMS-normalizing each key head before it is turned, [width].
            head_sink: An extra score for each head, which soaks up attention and adds no value.
            committed_length: How many tokens each sample is known to hold, to check the other lengths against.
            key_scale: The real size of one step of a quantized key cache.
            value_scale: The real size of one step of a quantized value cache.
            attention_mode: `selected_only` sees just the listed positions; `local_plus_selected` a window of recent ones too.
            auxiliary_kv_shared: 1 lets the second set of keys serve as its own values.
            do_rotary: 1 turns queries and keys by their positions (RoPE) first.
            is_causal: 1 hides from each query the keys that come after it.
            kv_num_heads: How many heads keys and values have; each serves an equal share of the query heads.
            local_window_size: How many recent tokens a query can see; -1 for all.
            num_heads: How many heads the queries are cut into.
            output_bf16: 1 gives a bfloat16 result from float16 inputs.
            qk_norm_epsilon: A small amount added under the square root when heads are normalized.
            rotary_interleaved: 1 pairs neighboring features for turning; 0 pairs the first half with the second.
            rotary_offset: How many leading features of each head are passed over before turning begins.
            scale: Multiplies the scores; unset, one over the root of the head's width.
            selected_kv_source: Whether listed positions are in the `main` cache or the `auxiliary` one.
            smooth_softmax: 1 adds a score of zero to each Softmax, so that a head can attend to nothing.
        """
        return make_node(
            cls,
            [
                query,
                key,
                value,
                past_key,
                past_value,
                auxiliary_key,
                auxiliary_value,
                selected_indices,
                selected_counts,
                seqlens_k,
                total_sequence_length,
                cos_cache,
                sin_cache,
                position_ids,
                q_norm_weight,
                k_norm_weight,
                head_sink,
                committed_length,
                key_scale,
                value_scale,
            ],
            outputs,
            name,
            {
                "attention_mode": attention_mode,
                "auxiliary_kv_shared": auxiliary_kv_shared,
                "do_rotary": do_rotary,
                "is_causal": is_causal,
                "kv_num_heads": kv_num_heads,
                "local_window_size": local_window_size,
                "num_heads": num_heads,
                "output_bf16": output_bf16,
                "qk_norm_epsilon": qk_norm_epsilon,
                "rotary_interleaved": rotary_interleaved,
                "rotary_offset": rotary_offset,
                "scale": scale,
                "selected_kv_source": selected_kv_source,
                "smooth_softmax": smooth_softmax,
            },
        )
