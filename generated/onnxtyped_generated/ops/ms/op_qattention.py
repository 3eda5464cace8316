# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QAttention."""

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

SIGNATURES = signatures("com.microsoft", "QAttention")


class QAttention(Operator, domain="com.microsoft", op_type="QAttention"):
    """Self-attention whose built-in projections run on quantized input and weights.

    `QAttention(input, weight, bias, input_scale, weight_scale, mask_index?,
    input_zero_point?, weight_zero_point?, past?) -> output, present?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QAttention
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The tokens' features, [batch, sequence, features].

    Input 0. Type `T1`: int8, uint8.
    """

    weight: Member[Value] = port_member()
    """Three projections side by side, for queries, keys and values: [features, all three
    widths].

    Input 1. Type `T2`: int8, uint8.
    """

    bias: Member[Value] = port_member()
    """Three biases end to end: for queries, keys and values.

    Input 2. Type `T3`: float, float16.
    """

    input_scale: Member[Value] = port_member()
    """The real size of one step of the input.

    Input 3. Type `T3`: float, float16.
    """

    weight_scale: Member[Value] = port_member()
    """The real size of one step of the weights: one in all, or one per column.

    Input 4. Type `T3`: float, float16.
    """

    mask_index: Member[Value | None] = port_member()
    """Which keys count: each sample's length, [batch], or a mask such as [batch, keys] with 0
    at padding.

    Optional input 5. Type `T4`: int32.
    """

    input_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 in the input.

    Optional input 6. Type `T1`: int8, uint8.
    """

    weight_zero_point: Member[Value | None] = port_member()
    """The code that means 0.0 in the weights, shaped like their scale.

    Optional input 7. Type `T2`: int8, uint8.
    """

    past: Member[Value | None] = port_member()
    """Earlier keys stacked on earlier values, [2, batch, heads, past, width].

    Optional input 8. Type `T3`: float, float16.
    """

    output: Member[Value] = port_member()
    """A mix of values for each query, [batch, sequence, heads * width].

    Output 0. Type `T3`: float, float16.
    """

    present: Member[Value | None] = port_member()
    """`past` with the new tokens added, for the next call.

    Optional output 1. Type `T3`: float, float16.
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

    unidirectional: AttributeMember[int] = attribute_member()
    """1 hides from each query the keys that come after it.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        weight: str | Value,
        bias: str | Value,
        input_scale: str | Value,
        weight_scale: str | Value,
        mask_index: str | Value | None = None,
        input_zero_point: str | Value | None = None,
        weight_zero_point: str | Value | None = None,
        past: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        do_rotary: int | None = None,
        mask_filter_value: float | None = None,
        num_heads: int,
        past_present_share_buffer: int | None = None,
        scale: float | None = None,
        unidirectional: int | None = None,
    ) -> NodeProto:
        """A checked node `QAttention(input, weight, bias, input_scale, weight_scale,
        mask_index?, input_zero_point?, weight_zero_point?, past?) -> output, present?`.
        Raises `OperatorError`.

        Self-attention whose built-in projections run on quantized input and weights.

        Args:
            input: The tokens' features, [batch, sequence, features].
            weight: Three projections side by side, for queries, keys and values: [features, all three widths].
            bias: Three biases end to end: for queries, keys and values.
            input_scale: The real size of one step of the input.
            weight_scale: The real size of one step of the weights: one in all, or one per column.
            mask_index: Which keys count: each sample's length, [batch], or a mask such as [batch, keys] with 0 at padding.
            input_zero_point: The code that means 0.0 in the input.
            weight_zero_point: The code that means 0.0 in the weights, shaped like their scale.
            past: Earlier keys stacked on earlier values, [2, batch, heads, past, width].
            do_rotary: 1 turns queries and keys by their positions (RoPE) first.
            mask_filter_value: The very negative score that a masked key gets.
            num_heads: How many heads the queries are cut into.
            past_present_share_buffer: 1 when the cache is allocated at full length and written in place.
            scale: Multiplies the scores; unset, one over the root of the head's width.
            unidirectional: 1 hides from each query the keys that come after it.
        """
        return make_node(
            cls,
            [
                input,
                weight,
                bias,
                input_scale,
                weight_scale,
                mask_index,
                input_zero_point,
                weight_zero_point,
                past,
            ],
            outputs,
            name,
            {
                "do_rotary": do_rotary,
                "mask_filter_value": mask_filter_value,
                "num_heads": num_heads,
                "past_present_share_buffer": past_present_share_buffer,
                "scale": scale,
                "unidirectional": unidirectional,
            },
        )
