# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator PackedAttention."""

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

SIGNATURES = signatures("com.microsoft", "PackedAttention")


class PackedAttention(Operator, domain="com.microsoft", op_type="PackedAttention"):
    """Self-attention with built-in projections, on a batch that RemovePadding has packed.

    `PackedAttention(input, weights, bias, token_offset, cumulative_sequence_length,
    attention_bias?) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.PackedAttention
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The real tokens' features, [tokens, features].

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

    token_offset: Member[Value] = port_member()
    """Each packed token's place in the padded batch, followed by the padding's places; [batch,
    sequence].

    Input 3. Type `M`: int32.
    """

    cumulative_sequence_length: Member[Value] = port_member()
    """Where each sample's tokens begin, and lastly where they all end: [batch + 1].

    Input 4. Type `M`: int32.
    """

    attention_bias: Member[Value | None] = port_member()
    """Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.

    Optional input 5. Type `T`: float, float16.
    """

    output: Member[Value] = port_member()
    """A mix of values for each token, [tokens, heads * width].

    Output 0. Type `T`: float, float16.
    """

    num_heads: AttributeMember[int] = attribute_member()
    """How many heads the queries are cut into.

    Required attribute.
    """

    qkv_hidden_sizes: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The widths that queries, keys and values are projected to, if they differ.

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
        token_offset: str | Value,
        cumulative_sequence_length: str | Value,
        attention_bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        num_heads: int,
        qkv_hidden_sizes: Sequence[int] | None = None,
        scale: float | None = None,
    ) -> NodeProto:
        """A checked node `PackedAttention(input, weights, bias, token_offset,
        cumulative_sequence_length, attention_bias?) -> output`. Raises `OperatorError`.

        Self-attention with built-in projections, on a batch that RemovePadding has packed.

        Args:
            input: The real tokens' features, [tokens, features].
            weights: Three projections side by side, for queries, keys and values: [features, all three widths].
            bias: Three biases end to end: for queries, keys and values.
            token_offset: Each packed token's place in the padded batch, followed by the padding's places; [batch, sequence].
            cumulative_sequence_length: Where each sample's tokens begin, and lastly where they all end: [batch + 1].
            attention_bias: Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.
            num_heads: How many heads the queries are cut into.
            qkv_hidden_sizes: The widths that queries, keys and values are projected to, if they differ.
            scale: Multiplies the scores; unset, one over the root of the head's width.
        """
        return make_node(
            cls,
            [input, weights, bias, token_offset, cumulative_sequence_length, attention_bias],
            outputs,
            name,
            {"num_heads": num_heads, "qkv_hidden_sizes": qkv_hidden_sizes, "scale": scale},
        )
