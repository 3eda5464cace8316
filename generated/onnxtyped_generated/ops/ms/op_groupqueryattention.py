# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GroupQueryAttention."""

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

SIGNATURES = signatures("com.microsoft", "GroupQueryAttention")


class GroupQueryAttention(Operator, domain="com.microsoft", op_type="GroupQueryAttention"):
    """The attention of models like Llama: query heads share key and value heads, with the
    cache and RoPE built in.

    `GroupQueryAttention(query, key?, value?, past_key?, past_value?, seqlens_k,
    total_sequence_length, cos_cache?, sin_cache?, position_ids?, attention_bias?,
    head_sink?, k_scale?, v_scale?, q_norm_weight?, k_norm_weight?, query_seqlens?) ->
    output, present_key?, present_value?, output_qk?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupQueryAttention
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    query: Member[Value] = port_member()
    """The queries, [batch, sequence, heads * width]; or, without `key` and `value`, all three
    side by side.

    Input 0. Type `T`: bfloat16, float, float16.
    """

    key: Member[Value | None] = port_member()
    """The new keys, [batch, sequence, kv heads * width].

    Optional input 1. Type `T`: bfloat16, float, float16.
    """

    value: Member[Value | None] = port_member()
    """The new values, laid out like `key`.

    Optional input 2. Type `T`: bfloat16, float, float16.
    """

    past_key: Member[Value | None] = port_member()
    """Keys of earlier calls, [batch, kv heads, past or capacity, width].

    Optional input 3. Type `T_CACHE`: bfloat16, float, float8e4m3fn, float16, int8, uint8.
    """

    past_value: Member[Value | None] = port_member()
    """Values of earlier calls, laid out like `past_key`.

    Optional input 4. Type `T_CACHE`: bfloat16, float, float8e4m3fn, float16, int8, uint8.
    """

    seqlens_k: Member[Value] = port_member()
    """The position of each sample's last token, [batch]: one less than its length with the
    past.

    Input 5. Type `M`: int32.
    """

    total_sequence_length: Member[Value] = port_member()
    """A scalar: the longest sample's length, past included.

    Input 6. Type `M`: int32.
    """

    cos_cache: Member[Value | None] = port_member()
    """The cosines of the rotary angles, [positions, pairs].

    Optional input 7. Type `T`: bfloat16, float, float16.
    """

    sin_cache: Member[Value | None] = port_member()
    """The sines of the rotary angles, laid out like `cos_cache`.

    Optional input 8. Type `T`: bfloat16, float, float16.
    """

    position_ids: Member[Value | None] = port_member()
    """Which row of the rotary tables each token takes, [batch, sequence].

    Optional input 9. Type: int64.
    """

    attention_bias: Member[Value | None] = port_member()
    """Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.

    Optional input 10. Type `T`: bfloat16, float, float16.
    """

    head_sink: Member[Value | None] = port_member()
    """An extra score for each head, which soaks up attention and adds no value.

    Optional input 11. Type `T`: bfloat16, float, float16.
    """

    k_scale: Member[Value | None] = port_member()
    """The real size of one step of a quantized key cache.

    Optional input 12. Type `T_KV_SCALE`: float.
    """

    v_scale: Member[Value | None] = port_member()
    """The real size of one step of a quantized value cache.

    Optional input 13. Type `T_KV_SCALE`: float.
    """

    q_norm_weight: Member[Value | None] = port_member()
    """The gain for RMS-normalizing each query head before it is turned, [width].

    Optional input 14. Type `T`: bfloat16, float, float16.
    """

    k_norm_weight: Member[Value | None] = port_member()
    """The gain for RMS-normalizing each key head before it is turned, [width].

    Optional input 15. Type `T`: bfloat16, float, float16.
    """

    query_seqlens: Member[Value | None] = port_member()
    """How many of each sample's new tokens are real, [batch]; the rest are padding on the
    right.

    Optional input 16. Type `M`: int32.
    """

    output: Member[Value] = port_member()
    """A mix of values for each query, [batch, sequence, heads * width].

    Output 0. Type `T`: bfloat16, float, float16.
    """

    present_key: Member[Value | None] = port_member()
    """`past_key` with the new keys added, for the next call.

    Optional output 1. Type `T_CACHE`: bfloat16, float, float8e4m3fn, float16, int8, uint8.
    """

    present_value: Member[Value | None] = port_member()
    """`past_value` with the new values added, for the next call.

    Optional output 2. Type `T_CACHE`: bfloat16, float, float8e4m3fn, float16, int8, uint8.
    """

    output_qk: Member[Value | None] = port_member()
    """The scores, for inspection, at the stage that `qk_output` names.

    Optional output 3. Type `T`: bfloat16, float, float16.
    """

    causal: AttributeMember[int] = attribute_member()
    """1 hides from each query the keys that come after it.

    Attribute, by default 1.
    """

    do_rotary: AttributeMember[int | None] = attribute_member()
    """1 turns queries and keys by their positions (RoPE) first.

    Optional attribute.
    """

    k_norm_epsilon: AttributeMember[float | None] = attribute_member()
    """Replaces `qk_norm_epsilon` for the keys.

    Optional attribute.
    """

    k_quant_type: AttributeMember[Literal["NONE", "PER_TENSOR", "PER_CHANNEL"]] = attribute_member()
    """Whether cached keys are quantized, and if so with one scale or one per feature.

    Attribute, by default 'NONE'.
    """

    kv_cache_bit_width: AttributeMember[int | None] = attribute_member()
    """The width of one code in a quantized cache.

    Optional attribute.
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

    q_norm_epsilon: AttributeMember[float | None] = attribute_member()
    """Replaces `qk_norm_epsilon` for the queries.

    Optional attribute.
    """

    qk_norm_epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under the square root when heads are normalized.

    Attribute, by default 1e-06.
    """

    qk_output: AttributeMember[int] = attribute_member()
    """When the scores are copied out: 0 never, 1 ahead of Softmax, 2 after it.

    Attribute, by default 0.
    """

    rotary_interleaved: AttributeMember[int | None] = attribute_member()
    """1 pairs neighboring features for turning; 0 pairs the first half with the second.

    Optional attribute.
    """

    scale: AttributeMember[float | None] = attribute_member()
    """Multiplies the scores; unset, one over the root of the head's width.

    Optional attribute.
    """

    sliding_window_cache: AttributeMember[int] = attribute_member()
    """1 when the cache holds only recent tokens, and old ones are dropped from it.

    Attribute, by default 0.
    """

    smooth_softmax: AttributeMember[int] = attribute_member()
    """1 adds a score of zero to each Softmax, so that a head can attend to nothing.

    Attribute, by default -1.
    """

    softcap: AttributeMember[float | None] = attribute_member()
    """Bends scores with `tanh` so that they stay within plus or minus this; 0 is off.

    Optional attribute.
    """

    v_quant_type: AttributeMember[Literal["NONE", "PER_TENSOR", "PER_CHANNEL"]] = attribute_member()
    """Whether cached values are quantized, and if so with one scale or one per feature.

    Attribute, by default 'NONE'.
    """

    @classmethod
    def make(
        cls,
        query: str | Value,
        key: str | Value | None,
        value: str | Value | None,
        past_key: str | Value | None,
        past_value: str | Value | None,
        seqlens_k: str | Value,
        total_sequence_length: str | Value,
        cos_cache: str | Value | None = None,
        sin_cache: str | Value | None = None,
        position_ids: str | Value | None = None,
        attention_bias: str | Value | None = None,
        head_sink: str | Value | None = None,
        k_scale: str | Value | None = None,
        v_scale: str | Value | None = None,
        q_norm_weight: str | Value | None = None,
        k_norm_weight: str | Value | None = None,
        query_seqlens: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        causal: int | None = None,
        do_rotary: int | None = None,
        k_norm_epsilon: float | None = None,
        k_quant_type: Literal["NONE", "PER_TENSOR", "PER_CHANNEL"] | None = None,
        kv_cache_bit_width: int | None = None,
        kv_num_heads: int,
        local_window_size: int | None = None,
        num_heads: int,
        q_norm_epsilon: float | None = None,
        qk_norm_epsilon: float | None = None,
        qk_output: int | None = None,
        rotary_interleaved: int | None = None,
        scale: float | None = None,
        sliding_window_cache: int | None = None,
        smooth_softmax: int | None = None,
        softcap: float | None = None,
        v_quant_type: Literal["NONE", "PER_TENSOR", "PER_CHANNEL"] | None = None,
    ) -> NodeProto:
        """A checked node `GroupQueryAttention(query, key?, value?, past_key?, past_value?,
        seqlens_k, total_sequence_length, cos_cache?, sin_cache?, position_ids?,
        attention_bias?, head_sink?, k_scale?, v_scale?, q_norm_weight?, k_norm_weight?,
        query_seqlens?) -> output, present_key?, present_value?, output_qk?`. Raises
        `OperatorError`.

        The attention of models like Llama: query heads share key and value heads, with the
        cache and RoPE built in.

        Args:
            query: The queries, [batch, sequence, heads * width]; or, without `key` and `value`, all three side by side.
            key: The new keys, [batch, sequence, kv heads * width].
            value: The new values, laid out like `key`.
            past_key: Keys of earlier calls, [batch, kv heads, past or capacity, width].
            past_value: Values of earlier calls, laid out like `past_key`.
            seqlens_k: The position of each sample's last token, [batch]: one less than its length with the past.
            total_sequence_length: A scalar: the longest sample's length, past included.
            cos_cache: The cosines of the rotary angles, [positions, pairs].
            sin_cache: The sines of the rotary angles, laid out like `cos_cache`.
            position_ids: Which row of the rotary tables each token takes, [batch, sequence].
            attention_bias: Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.
            head_sink: An extra score for each head, which soaks up attention and adds no value.
            k_scale: The real size of one step of a quantized key cache.
            v_scale: The real size of one step of a quantized value cache.
            q_norm_weight: The gain for RMS-normalizing each query head before it is turned, [width].
            k_norm_weight: The gain for RMS-normalizing each key head before it is turned, [width].
            query_seqlens: How many of each sample's new tokens are real, [batch]; the rest are padding on the right.
            causal: 1 hides from each query the keys that come after it.
            do_rotary: 1 turns queries and keys by their positions (RoPE) first.
            k_norm_epsilon: Replaces `qk_norm_epsilon` for the keys.
            k_quant_type: Whether cached keys are quantized, and if so with one scale or one per feature.
            kv_cache_bit_width: The width of one code in a quantized cache.
            kv_num_heads: How many heads keys and values have; each serves an equal share of the query heads.
            local_window_size: How many recent tokens a query can see; -1 for all.
            num_heads: How many heads the queries are cut into.
            q_norm_epsilon: Replaces `qk_norm_epsilon` for the queries.
            qk_norm_epsilon: A small amount added under the square root when heads are normalized.
            qk_output: When the scores are copied out: 0 never, 1 ahead of Softmax, 2 after it.
            rotary_interleaved: 1 pairs neighboring features for turning; 0 pairs the first half with the second.
            scale: Multiplies the scores; unset, one over the root of the head's width.
            sliding_window_cache: 1 when the cache holds only recent tokens, and old ones are dropped from it.
            smooth_softmax: 1 adds a score of zero to each Softmax, so that a head can attend to nothing.
            softcap: Bends scores with `tanh` so that they stay within plus or minus this; 0 is off.
            v_quant_type: Whether cached values are quantized, and if so with one scale or one per feature.
        """
        return make_node(
            cls,
            [
                query,
                key,
                value,
                past_key,
                past_value,
                seqlens_k,
                total_sequence_length,
                cos_cache,
                sin_cache,
                position_ids,
                attention_bias,
                head_sink,
                k_scale,
                v_scale,
                q_norm_weight,
                k_norm_weight,
                query_seqlens,
            ],
            outputs,
            name,
            {
                "causal": causal,
                "do_rotary": do_rotary,
                "k_norm_epsilon": k_norm_epsilon,
                "k_quant_type": k_quant_type,
                "kv_cache_bit_width": kv_cache_bit_width,
                "kv_num_heads": kv_num_heads,
                "local_window_size": local_window_size,
                "num_heads": num_heads,
                "q_norm_epsilon": q_norm_epsilon,
                "qk_norm_epsilon": qk_norm_epsilon,
                "qk_output": qk_output,
                "rotary_interleaved": rotary_interleaved,
                "scale": scale,
                "sliding_window_cache": sliding_window_cache,
                "smooth_softmax": smooth_softmax,
                "softcap": softcap,
                "v_quant_type": v_quant_type,
            },
        )
