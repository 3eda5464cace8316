# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator DecoderMaskedMultiHeadAttention."""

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

SIGNATURES = signatures("com.microsoft", "DecoderMaskedMultiHeadAttention")


class DecoderMaskedMultiHeadAttention(
    Operator, domain="com.microsoft", op_type="DecoderMaskedMultiHeadAttention"
):
    """MultiHeadAttention for one new token at a time, with a cache that beams can share.

    `DecoderMaskedMultiHeadAttention(query, key?, value?, mask_index?, attention_bias?,
    past_key?, past_value?, past_sequence_length?, beam_width?, cache_indirection?, bias?)
    -> output, present_key?, present_value?, qk?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DecoderMaskedMultiHeadAttention
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    query: Member[Value] = port_member()
    key: Member[Value | None] = port_member()
    value: Member[Value | None] = port_member()
    mask_index: Member[Value | None] = port_member()
    attention_bias: Member[Value | None] = port_member()
    past_key: Member[Value | None] = port_member()
    past_value: Member[Value | None] = port_member()
    past_sequence_length: Member[Value | None] = port_member()
    beam_width: Member[Value | None] = port_member()
    cache_indirection: Member[Value | None] = port_member()
    bias: Member[Value | None] = port_member()
    output: Member[Value] = port_member()
    present_key: Member[Value | None] = port_member()
    present_value: Member[Value | None] = port_member()
    qk: Member[Value | None] = port_member()
    mask_filter_value: AttributeMember[float | None] = attribute_member()
    num_heads: AttributeMember[int] = attribute_member()
    output_qk: AttributeMember[int | None] = attribute_member()
    past_present_share_buffer: AttributeMember[int | None] = attribute_member()
    scale: AttributeMember[float | None] = attribute_member()

    @classmethod
    def make(
        cls,
        query: str | Value,
        key: str | Value | None = None,
        value: str | Value | None = None,
        mask_index: str | Value | None = None,
        attention_bias: str | Value | None = None,
        past_key: str | Value | None = None,
        past_value: str | Value | None = None,
        past_sequence_length: str | Value | None = None,
        beam_width: str | Value | None = None,
        cache_indirection: str | Value | None = None,
        bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        mask_filter_value: float | None = None,
        num_heads: int,
        output_qk: int | None = None,
        past_present_share_buffer: int | None = None,
        scale: float | None = None,
    ) -> NodeProto:
        """A checked node `DecoderMaskedMultiHeadAttention(query, key?, value?, mask_index?,
        attention_bias?, past_key?, past_value?, past_sequence_length?, beam_width?,
        cache_indirection?, bias?) -> output, present_key?, present_value?, qk?`. Raises
        `OperatorError`.

        MultiHeadAttention for one new token at a time, with a cache that beams can share.

        Args:
            query: The queries, [batch, sequence, heads * width]; or, without `key` and `value`, all three side by side.
            key: The new key, [batch, 1, hidden]; for cross-attention, all keys as [batch, heads, keys, width].
            value: The new values, laid out like `key`.
            mask_index: 1 at real keys and 0 at padding, [batch, keys].
            attention_bias: Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.
            past_key: Keys of earlier calls, [batch, kv heads, past or capacity, width].
            past_value: Values of earlier calls, laid out like `past_key`.
            past_sequence_length: How much of a preallocated cache is filled.
            beam_width: How many beams each sample has.
            cache_indirection: Whose cache holds each beam's earlier tokens, [batch, beams, capacity]; it saves reordering them.
            bias: Three biases end to end: for queries, keys and values.
            mask_filter_value: The very negative score that a masked key gets.
            num_heads: How many heads the queries are cut into.
            output_qk: 1 fills `qk`.
            past_present_share_buffer: 1 when the cache is allocated at full length and written in place.
            scale: Multiplies the scores; unset, one over the root of the head's width.
        """
        return make_node(
            cls,
            [
                query,
                key,
                value,
                mask_index,
                attention_bias,
                past_key,
                past_value,
                past_sequence_length,
                beam_width,
                cache_indirection,
                bias,
            ],
            outputs,
            name,
            {
                "mask_filter_value": mask_filter_value,
                "num_heads": num_heads,
                "output_qk": output_qk,
                "past_present_share_buffer": past_present_share_buffer,
                "scale": scale,
            },
        )
