# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator PackedMultiHeadAttention."""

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

SIGNATURES = signatures("com.microsoft", "PackedMultiHeadAttention")


class PackedMultiHeadAttention(
    Operator, domain="com.microsoft", op_type="PackedMultiHeadAttention"
):
    """MultiHeadAttention on a batch that RemovePadding has packed.

    `PackedMultiHeadAttention(query, key?, value?, bias?, token_offset,
    cumulative_sequence_length, attention_bias?) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.PackedMultiHeadAttention
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    query: Member[Value] = port_member()
    """The queries, [tokens, heads * width]; or all three packed as [tokens, heads, 3, width].

    Input 0. Type `T`: float, float16.
    """

    key: Member[Value | None] = port_member()
    """The keys, [tokens, heads * width].

    Optional input 1. Type `T`: float, float16.
    """

    value: Member[Value | None] = port_member()
    """The new values, laid out like `key`.

    Optional input 2. Type `T`: float, float16.
    """

    bias: Member[Value | None] = port_member()
    """Three biases end to end: for queries, keys and values.

    Optional input 3. Type `T`: float, float16.
    """

    token_offset: Member[Value] = port_member()
    """Each packed token's place in the padded batch, followed by the padding's places; [batch,
    sequence].

    Input 4. Type `M`: int32.
    """

    cumulative_sequence_length: Member[Value] = port_member()
    """Where each sample's tokens begin, and lastly where they all end: [batch + 1].

    Input 5. Type `M`: int32.
    """

    attention_bias: Member[Value | None] = port_member()
    """Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.

    Optional input 6. Type `T`: float, float16.
    """

    output: Member[Value] = port_member()
    """A mix of values for each token, [tokens, heads * width].

    Output 0. Type `T`: float, float16.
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

    @classmethod
    def make(
        cls,
        query: str | Value,
        key: str | Value | None,
        value: str | Value | None,
        bias: str | Value | None,
        token_offset: str | Value,
        cumulative_sequence_length: str | Value,
        attention_bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        mask_filter_value: float | None = None,
        num_heads: int,
        scale: float | None = None,
    ) -> NodeProto:
        """A checked node `PackedMultiHeadAttention(query, key?, value?, bias?, token_offset,
        cumulative_sequence_length, attention_bias?) -> output`. Raises `OperatorError`.

        MultiHeadAttention on a batch that RemovePadding has packed.

        Args:
            query: The queries, [tokens, heads * width]; or all three packed as [tokens, heads, 3, width].
            key: The keys, [tokens, heads * width].
            value: The new values, laid out like `key`.
            bias: Three biases end to end: for queries, keys and values.
            token_offset: Each packed token's place in the padded batch, followed by the padding's places; [batch, sequence].
            cumulative_sequence_length: Where each sample's tokens begin, and lastly where they all end: [batch + 1].
            attention_bias: Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.
            mask_filter_value: The very negative score that a masked key gets.
            num_heads: How many heads the queries are cut into.
            scale: Multiplies the scores; unset, one over the root of the head's width.
        """
        return make_node(
            cls,
            [query, key, value, bias, token_offset, cumulative_sequence_length, attention_bias],
            outputs,
            name,
            {"mask_filter_value": mask_filter_value, "num_heads": num_heads, "scale": scale},
        )
