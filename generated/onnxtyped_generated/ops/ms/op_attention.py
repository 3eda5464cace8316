# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Attention."""

from __future__ import annotations

from collections.abc import Sequence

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

SIGNATURES = signatures("com.microsoft", "Attention")


class Attention(Operator, domain="com.microsoft", op_type="Attention"):
    """Self-attention with its query, key and value projections built in; optimized BERT and
    GPT-2 models use it.

    `Attention(input, weights, bias?, mask_index?, past?, attention_bias?,
    past_sequence_length?) -> output, present?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Attention
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The tokens' features, [batch, sequence, features].

    Input 0. Type `T`: bfloat16, float, float16.
    """

    weights: Member[Value] = port_member()
    """Three projections side by side, for queries, keys and values: [features, all three
    widths].

    Input 1. Type `T`: bfloat16, float, float16.
    """

    bias: Member[Value | None] = port_member()
    """Three biases end to end: for queries, keys and values.

    Optional input 2. Type `T`: bfloat16, float, float16.
    """

    mask_index: Member[Value | None] = port_member()
    """Which keys count: each sample's length, [batch], or a mask such as [batch, keys] with 0
    at padding.

    Optional input 3. Type `M`: int32.
    """

    past: Member[Value | None] = port_member()
    """Earlier keys stacked on earlier values, [2, batch, heads, past, width].

    Optional input 4. Type `T`: bfloat16, float, float16.
    """

    attention_bias: Member[Value | None] = port_member()
    """Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.

    Optional input 5. Type `T`: bfloat16, float, float16.
    """

    past_sequence_length: Member[Value | None] = port_member()
    """How much of a preallocated cache is filled.

    Optional input 6. Type `M`: int32.
    """

    output: Member[Value] = port_member()
    """A mix of values for each query, [batch, sequence, heads * width].

    Output 0. Type `T`: bfloat16, float, float16.
    """

    present: Member[Value | None] = port_member()
    """`past` with the new tokens added, for the next call.

    Optional output 1. Type `T`: bfloat16, float, float16.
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

    qkv_hidden_sizes: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The widths that queries, keys and values are projected to, if they differ.

    Optional attribute.
    """

    rotary_embedding_dim: AttributeMember[int | None] = attribute_member()
    """How many leading features of each head turn; 0 for all.

    Optional attribute.
    """

    scale: AttributeMember[float | None] = attribute_member()
    """Multiplies the scores; unset, one over the root of the head's width.

    Optional attribute.
    """

    unidirectional: AttributeMember[int] = attribute_member()
    """1 hides from each query the keys that come after it.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        weights: str | Value,
        bias: str | Value | None = None,
        mask_index: str | Value | None = None,
        past: str | Value | None = None,
        attention_bias: str | Value | None = None,
        past_sequence_length: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        do_rotary: int | None = None,
        mask_filter_value: float | None = None,
        num_heads: int,
        past_present_share_buffer: int | None = None,
        qkv_hidden_sizes: Sequence[int] | None = None,
        rotary_embedding_dim: int | None = None,
        scale: float | None = None,
        unidirectional: int | None = None,
    ) -> NodeProto:
        """A checked node `Attention(input, weights, bias?, mask_index?, past?,
        attention_bias?, past_sequence_length?) -> output, present?`. Raises
        `OperatorError`.

        Self-attention with its query, key and value projections built in; optimized BERT
        and GPT-2 models use it.

        Args:
            input: The tokens' features, [batch, sequence, features].
            weights: Three projections side by side, for queries, keys and values: [features, all three widths].
            bias: Three biases end to end: for queries, keys and values.
            mask_index: Which keys count: each sample's length, [batch], or a mask such as [batch, keys] with 0 at padding.
            past: Earlier keys stacked on earlier values, [2, batch, heads, past, width].
            attention_bias: Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.
            past_sequence_length: How much of a preallocated cache is filled.
            do_rotary: 1 turns queries and keys by their positions (RoPE) first.
            mask_filter_value: The very negative score that a masked key gets.
            num_heads: How many heads the queries are cut into.
            past_present_share_buffer: 1 when the cache is allocated at full length and written in place.
            qkv_hidden_sizes: The widths that queries, keys and values are projected to, if they differ.
            rotary_embedding_dim: How many leading features of each head turn; 0 for all.
            scale: Multiplies the scores; unset, one over the root of the head's width.
            unidirectional: 1 hides from each query the keys that come after it.
        """
        return make_node(
            cls,
            [input, weights, bias, mask_index, past, attention_bias, past_sequence_length],
            outputs,
            name,
            {
                "do_rotary": do_rotary,
                "mask_filter_value": mask_filter_value,
                "num_heads": num_heads,
                "past_present_share_buffer": past_present_share_buffer,
                "qkv_hidden_sizes": qkv_hidden_sizes,
                "rotary_embedding_dim": rotary_embedding_dim,
                "scale": scale,
                "unidirectional": unidirectional,
            },
        )
