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
    weight: Member[Value] = port_member()
    bias: Member[Value] = port_member()
    mask: Member[Value] = port_member()
    global_weight: Member[Value] = port_member()
    global_bias: Member[Value] = port_member()
    global_: Member[Value] = port_member()
    output: Member[Value] = port_member()
    num_heads: AttributeMember[int] = attribute_member()
    window: AttributeMember[int] = attribute_member()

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
