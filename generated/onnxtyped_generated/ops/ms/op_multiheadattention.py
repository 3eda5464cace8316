# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MultiHeadAttention."""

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

SIGNATURES = signatures("com.microsoft", "MultiHeadAttention")


class MultiHeadAttention(Operator, domain="com.microsoft", op_type="MultiHeadAttention"):
    """Self- or cross-attention on queries, keys and values that are already projected.

    `MultiHeadAttention(query, key?, value?, bias?, key_padding_mask?, attention_bias?,
    past_key?, past_value?, past_sequence_length?, cache_indirection?) -> output,
    present_key?, present_value?, qk?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MultiHeadAttention
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    query: Member[Value] = port_member()
    """The queries, [batch, sequence, heads * width]; or all three packed as [batch, sequence,
    heads, 3, width].

    Input 0. Type `T`: bfloat16, float, float16.
    """

    key: Member[Value | None] = port_member()
    """The keys, [batch, keys, heads * width]; or already in heads, or packed with the values.

    Optional input 1. Type `T`: bfloat16, float, float16.
    """

    value: Member[Value | None] = port_member()
    """The values, [batch, keys, heads * width]; or already in heads.

    Optional input 2. Type `T`: bfloat16, float, float16.
    """

    bias: Member[Value | None] = port_member()
    """Three biases end to end: for queries, keys and values.

    Optional input 3. Type `T`: bfloat16, float, float16.
    """

    key_padding_mask: Member[Value | None] = port_member()
    """Which keys count: each sample's length, [batch], or a mask such as [batch, keys] with 0
    at padding.

    Optional input 4. Type `M`: int32.
    """

    attention_bias: Member[Value | None] = port_member()
    """Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.

    Optional input 5. Type `T`: bfloat16, float, float16.
    """

    past_key: Member[Value | None] = port_member()
    """Keys of earlier calls, [batch, kv heads, past or capacity, width].

    Optional input 6. Type `T`: bfloat16, float, float16.
    """

    past_value: Member[Value | None] = port_member()
    """Values of earlier calls, laid out like `past_key`.

    Optional input 7. Type `T`: bfloat16, float, float16.
    """

    past_sequence_length: Member[Value | None] = port_member()
    """How much of a preallocated cache is filled.

    Optional input 8. Type `M`: int32.
    """

    cache_indirection: Member[Value | None] = port_member()
    """Whose cache holds each beam's earlier tokens, [batch, beams, capacity]; it saves
    reordering them.

    Optional input 9. Type `M`: int32.
    """

    output: Member[Value] = port_member()
    """A mix of values for each query, [batch, sequence, heads * width].

    Output 0. Type `T`: bfloat16, float, float16.
    """

    present_key: Member[Value | None] = port_member()
    """`past_key` with the new keys added, for the next call.

    Optional output 1. Type `T`: bfloat16, float, float16.
    """

    present_value: Member[Value | None] = port_member()
    """`past_value` with the new values added, for the next call.

    Optional output 2. Type `T`: bfloat16, float, float16.
    """

    qk: Member[Value | None] = port_member()
    """The scores, for inspection: [batch, heads, queries, keys].

    Optional output 3. Type `QK`: bfloat16, float, float16.
    """

    mask_filter_value: AttributeMember[float | None] = attribute_member()
    """The very negative score that a masked key gets.

    Optional attribute.
    """

    num_heads: AttributeMember[int] = attribute_member()
    """How many heads the queries are cut into.

    Required attribute.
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
        query: str | Value,
        key: str | Value | None = None,
        value: str | Value | None = None,
        bias: str | Value | None = None,
        key_padding_mask: str | Value | None = None,
        attention_bias: str | Value | None = None,
        past_key: str | Value | None = None,
        past_value: str | Value | None = None,
        past_sequence_length: str | Value | None = None,
        cache_indirection: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        mask_filter_value: float | None = None,
        num_heads: int,
        scale: float | None = None,
        unidirectional: int | None = None,
    ) -> NodeProto:
        """A checked node `MultiHeadAttention(query, key?, value?, bias?, key_padding_mask?,
        attention_bias?, past_key?, past_value?, past_sequence_length?, cache_indirection?)
        -> output, present_key?, present_value?, qk?`. Raises `OperatorError`.

        Self- or cross-attention on queries, keys and values that are already projected.

        Args:
            query: The queries, [batch, sequence, heads * width]; or all three packed as [batch, sequence, heads, 3, width].
            key: The keys, [batch, keys, heads * width]; or already in heads, or packed with the values.
            value: The values, [batch, keys, heads * width]; or already in heads.
            bias: Three biases end to end: for queries, keys and values.
            key_padding_mask: Which keys count: each sample's length, [batch], or a mask such as [batch, keys] with 0 at padding.
            attention_bias: Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.
            past_key: Keys of earlier calls, [batch, kv heads, past or capacity, width].
            past_value: Values of earlier calls, laid out like `past_key`.
            past_sequence_length: How much of a preallocated cache is filled.
            cache_indirection: Whose cache holds each beam's earlier tokens, [batch, beams, capacity]; it saves reordering them.
            mask_filter_value: The very negative score that a masked key gets.
            num_heads: How many heads the queries are cut into.
            scale: Multiplies the scores; unset, one over the root of the head's width.
            unidirectional: 1 hides from each query the keys that come after it.
        """
        return make_node(
            cls,
            [
                query,
                key,
                value,
                bias,
                key_padding_mask,
                attention_bias,
                past_key,
                past_value,
                past_sequence_length,
                cache_indirection,
            ],
            outputs,
            name,
            {
                "mask_filter_value": mask_filter_value,
                "num_heads": num_heads,
                "scale": scale,
                "unidirectional": unidirectional,
            },
        )
