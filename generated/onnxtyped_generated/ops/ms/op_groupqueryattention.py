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
    key: Member[Value | None] = port_member()
    value: Member[Value | None] = port_member()
    past_key: Member[Value | None] = port_member()
    past_value: Member[Value | None] = port_member()
    seqlens_k: Member[Value] = port_member()
    total_sequence_length: Member[Value] = port_member()
    cos_cache: Member[Value | None] = port_member()
    sin_cache: Member[Value | None] = port_member()
    position_ids: Member[Value | None] = port_member()
    attention_bias: Member[Value | None] = port_member()
    head_sink: Member[Value | None] = port_member()
    k_scale: Member[Value | None] = port_member()
    v_scale: Member[Value | None] = port_member()
    q_norm_weight: Member[Value | None] = port_member()
    k_norm_weight: Member[Value | None] = port_member()
    query_seqlens: Member[Value | None] = port_member()
    output: Member[Value] = port_member()
    present_key: Member[Value | None] = port_member()
    present_value: Member[Value | None] = port_member()
    output_qk: Member[Value | None] = port_member()
    causal: AttributeMember[int] = attribute_member()
    do_rotary: AttributeMember[int | None] = attribute_member()
    k_norm_epsilon: AttributeMember[float | None] = attribute_member()
    k_quant_type: AttributeMember[Literal["NONE", "PER_TENSOR", "PER_CHANNEL"]] = attribute_member()
    kv_cache_bit_width: AttributeMember[int | None] = attribute_member()
    kv_num_heads: AttributeMember[int] = attribute_member()
    local_window_size: AttributeMember[int] = attribute_member()
    num_heads: AttributeMember[int] = attribute_member()
    q_norm_epsilon: AttributeMember[float | None] = attribute_member()
    qk_norm_epsilon: AttributeMember[float] = attribute_member()
    qk_output: AttributeMember[int] = attribute_member()
    rotary_interleaved: AttributeMember[int | None] = attribute_member()
    scale: AttributeMember[float | None] = attribute_member()
    sliding_window_cache: AttributeMember[int] = attribute_member()
    smooth_softmax: AttributeMember[int] = attribute_member()
    softcap: AttributeMember[float | None] = attribute_member()
    v_quant_type: AttributeMember[Literal["NONE", "PER_TENSOR", "PER_CHANNEL"]] = attribute_member()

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
