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
    """The queries, [batch, sequence, heads * width]; or, without `key` and `value`, all three
    side by side.

    Input 0. Type `T`: float, float16.
    """

    key: Member[Value | None] = port_member()
    """The new key, [batch, 1, hidden]; for cross-attention, all keys as [batch, heads, keys,
    width].

    Optional input 1. Type `T`: float, float16.
    """

    value: Member[Value | None] = port_member()
    """The new values, laid out like `key`.

    Optional input 2. Type `T`: float, float16.
    """

    mask_index: Member[Value | None] = port_member()
    """1 at real keys and 0 at padding, [batch, keys].

    Optional input 3. Type `M`: int32.
    """

    attention_bias: Member[Value | None] = port_member()
    """Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.

    Optional input 4. Type `T`: float, float16.
    """

    past_key: Member[Value | None] = port_member()
    """Keys of earlier calls, [batch, kv heads, past or capacity, width].

    Optional input 5. Type `T`: float, float16.
    """

    past_value: Member[Value | None] = port_member()
    """Values of earlier calls, laid out like `past_key`.

    Optional input 6. Type `T`: float, float16.
    """

    past_sequence_length: Member[Value | None] = port_member()
    """How much of a preallocated cache is filled.

    Optional input 7. Type `M`: int32.
    """

    beam_width: Member[Value | None] = port_member()
    """How many beams each sample has.

    Optional input 8. Type `M`: int32.
    """

    cache_indirection: Member[Value | None] = port_member()
    """Whose cache holds each beam's earlier tokens, [batch, beams, capacity]; it saves
    reordering them.

    Optional input 9. Type `M`: int32.
    """

    bias: Member[Value | None] = port_member()
    """Three biases end to end: for queries, keys and values.

    Optional input 10. Type `T`: float, float16.
    """

    output: Member[Value] = port_member()
    """A mix of values for each query, [batch, sequence, heads * width].

    Output 0. Type `T`: float, float16.
    """

    present_key: Member[Value | None] = port_member()
    """`past_key` with the new keys added, for the next call.

    Optional output 1. Type `T`: float, float16.
    """

    present_value: Member[Value | None] = port_member()
    """`past_value` with the new values added, for the next call.

    Optional output 2. Type `T`: float, float16.
    """

    qk: Member[Value | None] = port_member()
    """The scores, for inspection: [batch, heads, queries, keys].

    Optional output 3. Type `QK`: float, float16.
    """

    mask_filter_value: AttributeMember[float | None] = attribute_member()
    """The very negative score that a masked key gets.

    Optional attribute.
    """

    num_heads: AttributeMember[int] = attribute_member()
    """How many heads the queries are cut into.

    Required attribute.
    """

    output_qk: AttributeMember[int | None] = attribute_member()
    """1 fills `qk`.

    Optional attribute.
    """

    past_present_share_buffer: AttributeMember[int | None] = attribute_member()
    """1 when the cache is allocated at full length and written in place.

    Optional attribute.
    """

    scale: AttributeMember[float | None] = attribute_member()
    """Multiplies the scores; unset, one over the root of the head's width.

    Optional attribute.
    """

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
