# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator DecoderMaskedSelfAttention."""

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

SIGNATURES = signatures("com.microsoft", "DecoderMaskedSelfAttention")


class DecoderMaskedSelfAttention(
    Operator, domain="com.microsoft", op_type="DecoderMaskedSelfAttention"
):
    """Self-attention with built-in projections for one new token at a time, with a cache that
    beams can share.

    `DecoderMaskedSelfAttention(input, weights, bias, mask_index?, past, attention_bias?,
    past_sequence_length, beam_width?, cache_indirection?) -> output, present`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DecoderMaskedSelfAttention
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The new token's features, [batch, 1, features].

    Input 0. Type `T`: float, float16.
    """

    weights: Member[Value] = port_member()
    """Three projections side by side, for queries, keys and values: [features, all three
    widths].

    Input 1. Type `T`: float, float16.
    """

    bias: Member[Value] = port_member()
    """Three biases end to end: for queries, keys and values.

    Input 2. Type `T`: float, float16.
    """

    mask_index: Member[Value | None] = port_member()
    """1 at real keys and 0 at padding, [batch, keys].

    Optional input 3. Type `M`: int32.
    """

    past: Member[Value] = port_member()
    """Earlier keys stacked on earlier values, [2, batch, heads, past, width].

    Input 4. Type `T`: float, float16.
    """

    attention_bias: Member[Value | None] = port_member()
    """Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.

    Optional input 5. Type `T`: float, float16.
    """

    past_sequence_length: Member[Value] = port_member()
    """How much of a preallocated cache is filled.

    Input 6. Type `M`: int32.
    """

    beam_width: Member[Value | None] = port_member()
    """How many beams each sample has.

    Optional input 7. Type `M`: int32.
    """

    cache_indirection: Member[Value | None] = port_member()
    """Whose cache holds each beam's earlier tokens, [batch, beams, capacity]; it saves
    reordering them.

    Optional input 8. Type `M`: int32.
    """

    output: Member[Value] = port_member()
    """A mix of values for each query, [batch, sequence, heads * width].

    Output 0. Type `T`: float, float16.
    """

    present: Member[Value] = port_member()
    """`past` with the new tokens added, for the next call.

    Output 1. Type `T`: float, float16.
    """

    do_rotary: AttributeMember[int | None] = attribute_member()
    """1 turns queries and keys by their positions (RoPE) first.

    Optional attribute.
    """

    mask_filter_value: AttributeMember[float | None] = attribute_member()
    """The very negative score that a masked key gets.

    Optional attribute.
    """

    num_heads: AttributeMember[int] = attribute_member()
    """How many heads the queries are cut into.

    Required attribute.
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
        input: str | Value,
        weights: str | Value,
        bias: str | Value,
        mask_index: str | Value | None,
        past: str | Value,
        attention_bias: str | Value | None,
        past_sequence_length: str | Value,
        beam_width: str | Value | None = None,
        cache_indirection: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        do_rotary: int | None = None,
        mask_filter_value: float | None = None,
        num_heads: int,
        past_present_share_buffer: int | None = None,
        scale: float | None = None,
    ) -> NodeProto:
        """A checked node `DecoderMaskedSelfAttention(input, weights, bias, mask_index?, past,
        attention_bias?, past_sequence_length, beam_width?, cache_indirection?) -> output,
        present`. Raises `OperatorError`.

        Self-attention with built-in projections for one new token at a time, with a cache
        that beams can share.

        Args:
            input: The new token's features, [batch, 1, features].
            weights: Three projections side by side, for queries, keys and values: [features, all three widths].
            bias: Three biases end to end: for queries, keys and values.
            mask_index: 1 at real keys and 0 at padding, [batch, keys].
            past: Earlier keys stacked on earlier values, [2, batch, heads, past, width].
            attention_bias: Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.
            past_sequence_length: How much of a preallocated cache is filled.
            beam_width: How many beams each sample has.
            cache_indirection: Whose cache holds each beam's earlier tokens, [batch, beams, capacity]; it saves reordering them.
            do_rotary: 1 turns queries and keys by their positions (RoPE) first.
            mask_filter_value: The very negative score that a masked key gets.
            num_heads: How many heads the queries are cut into.
            past_present_share_buffer: 1 when the cache is allocated at full length and written in place.
            scale: Multiplies the scores; unset, one over the root of the head's width.
        """
        return make_node(
            cls,
            [
                input,
                weights,
                bias,
                mask_index,
                past,
                attention_bias,
                past_sequence_length,
                beam_width,
                cache_indirection,
            ],
            outputs,
            name,
            {
                "do_rotary": do_rotary,
                "mask_filter_value": mask_filter_value,
                "num_heads": num_heads,
                "past_present_share_buffer": past_present_share_buffer,
                "scale": scale,
            },
        )
