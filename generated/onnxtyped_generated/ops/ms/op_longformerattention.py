# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator LongformerAttention."""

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

SIGNATURES = signatures("com.microsoft", "LongformerAttention")


class LongformerAttention(Operator, domain="com.microsoft", op_type="LongformerAttention"):
    """Self-attention for long texts: most tokens see a window around them, and a few see
    everything.

    `LongformerAttention(input, weight, bias, mask, global_weight, global_bias, global_) ->
    output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.LongformerAttention
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The tokens' features, [batch, sequence, features].

    Input 0. Type `T`: float, float16.
    """

    weight: Member[Value] = port_member()
    """Three projections side by side, for queries, keys and values: [features, all three
    widths].

    Input 1. Type `T`: float, float16.
    """

    bias: Member[Value] = port_member()
    """Three biases end to end: for queries, keys and values.

    Input 2. Type `T`: float, float16.
    """

    mask: Member[Value] = port_member()
    """Zero at real tokens and negative at padding, [batch, sequence].

    Input 3. Type `T`: float, float16.
    """

    global_weight: Member[Value] = port_member()
    """Like `weight`, for the tokens that see everything.

    Input 4. Type `T`: float, float16.
    """

    global_bias: Member[Value] = port_member()
    """Like `bias`, for the tokens that see everything.

    Input 5. Type `T`: float, float16.
    """

    global_: Member[Value] = port_member()
    """1 at the tokens that see everything, [batch, sequence].

    Input 6. Type `G`: int32.
    """

    output: Member[Value] = port_member()
    """A mix of values for each query, [batch, sequence, heads * width].

    Output 0. Type `T`: float, float16.
    """

    num_heads: AttributeMember[int] = attribute_member()
    """How many heads the queries are cut into.

    Required attribute.
    """

    window: AttributeMember[int] = attribute_member()
    """How many neighbors a token sees on each side.

    Required attribute.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        weight: str | Value,
        bias: str | Value,
        mask: str | Value,
        global_weight: str | Value,
        global_bias: str | Value,
        global_: str | Value,
        *,
        outputs: Names,
        name: str = "",
        num_heads: int,
        window: int,
    ) -> NodeProto:
        """A checked node `LongformerAttention(input, weight, bias, mask, global_weight,
        global_bias, global_) -> output`. Raises `OperatorError`.

        Self-attention for long texts: most tokens see a window around them, and a few see
        everything.

        Args:
            input: The tokens' features, [batch, sequence, features].
            weight: Three projections side by side, for queries, keys and values: [features, all three widths].
            bias: Three biases end to end: for queries, keys and values.
            mask: Zero at real tokens and negative at padding, [batch, sequence].
            global_weight: Like `weight`, for the tokens that see everything.
            global_bias: Like `bias`, for the tokens that see everything.
            global_: 1 at the tokens that see everything, [batch, sequence].
            num_heads: How many heads the queries are cut into.
            window: How many neighbors a token sees on each side.
        """
        return make_node(
            cls,
            [input, weight, bias, mask, global_weight, global_bias, global_],
            outputs,
            name,
            {"num_heads": num_heads, "window": window},
        )
