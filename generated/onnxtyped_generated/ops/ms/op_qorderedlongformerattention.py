# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QOrderedLongformerAttention."""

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

SIGNATURES = signatures("com.microsoft", "QOrderedLongformerAttention")


class QOrderedLongformerAttention(
    Operator, domain="com.microsoft", op_type="QOrderedLongformerAttention"
):
    """LongformerAttention on 8-bit codes in a GPU's memory layout.

    `QOrderedLongformerAttention(input, scale_input, weight, scale_weight, bias, scale_bias,
    scale_qkv_gemm, mask, global_weight, scale_global_weight, global_bias,
    scale_global_gemm, global_, scale_output) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QOrderedLongformerAttention
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The tokens' features, [batch, sequence, features].

    Input 0. Type `Q`: int8.
    """

    scale_input: Member[Value] = port_member()
    """The real size of one step of the input.

    Input 1. Type `S`: float.
    """

    weight: Member[Value] = port_member()
    """Three projections side by side, for queries, keys and values: [features, all three
    widths].

    Input 2. Type `Q`: int8.
    """

    scale_weight: Member[Value] = port_member()
    """The real size of one step of `weight`.

    Input 3. Type `S`: float.
    """

    bias: Member[Value] = port_member()
    """Three biases end to end: for queries, keys and values.

    Input 4. Type `S`: float.
    """

    scale_bias: Member[Value] = port_member()
    """Unused, since the bias stays in floats.

    Input 5. Type `S`: float.
    """

    scale_qkv_gemm: Member[Value] = port_member()
    """The real size of one step of the projections.

    Input 6. Type `S`: float.
    """

    mask: Member[Value] = port_member()
    """Zero at real tokens and negative at padding, [batch, sequence].

    Input 7. Type `F`: float16.
    """

    global_weight: Member[Value] = port_member()
    """Like `weight`, for the tokens that see everything.

    Input 8. Type `Q`: int8.
    """

    scale_global_weight: Member[Value] = port_member()
    """The real size of one step of `global_weight`.

    Input 9. Type `S`: float.
    """

    global_bias: Member[Value] = port_member()
    """Like `bias`, for the tokens that see everything.

    Input 10. Type `S`: float.
    """

    scale_global_gemm: Member[Value] = port_member()
    """The real size of one step of the global projections.

    Input 11. Type `S`: float.
    """

    global_: Member[Value] = port_member()
    """1 at the tokens that see everything, [batch, sequence].

    Input 12. Type `G`: int32.
    """

    scale_output: Member[Value] = port_member()
    """The real size of one step of the result.

    Input 13. Type `S`: float.
    """

    output: Member[Value] = port_member()
    """A mix of values for each query, [batch, sequence, heads * width].

    Output 0. Type `Q`: int8.
    """

    num_heads: AttributeMember[int] = attribute_member()
    """How many heads the queries are cut into.

    Required attribute.
    """

    order_global_weight: AttributeMember[int] = attribute_member()
    """The memory layout of `global_weight`, numbered like `order_input`.

    Required attribute.
    """

    order_input: AttributeMember[int] = attribute_member()
    """The input's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.

    Required attribute.
    """

    order_output: AttributeMember[int] = attribute_member()
    """The result's memory layout, numbered like `order_input`.

    Required attribute.
    """

    order_weight: AttributeMember[int] = attribute_member()
    """The weights' memory layout, numbered like `order_input`.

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
        scale_input: str | Value,
        weight: str | Value,
        scale_weight: str | Value,
        bias: str | Value,
        scale_bias: str | Value,
        scale_qkv_gemm: str | Value,
        mask: str | Value,
        global_weight: str | Value,
        scale_global_weight: str | Value,
        global_bias: str | Value,
        scale_global_gemm: str | Value,
        global_: str | Value,
        scale_output: str | Value,
        *,
        outputs: Names,
        name: str = "",
        num_heads: int,
        order_global_weight: int,
        order_input: int,
        order_output: int,
        order_weight: int,
        window: int,
    ) -> NodeProto:
        """A checked node `QOrderedLongformerAttention(input, scale_input, weight,
        scale_weight, bias, scale_bias, scale_qkv_gemm, mask, global_weight,
        scale_global_weight, global_bias, scale_global_gemm, global_, scale_output) ->
        output`. Raises `OperatorError`.

        LongformerAttention on 8-bit codes in a GPU's memory layout.

        Args:
            input: The tokens' features, [batch, sequence, features].
            scale_input: The real size of one step of the input.
            weight: Three projections side by side, for queries, keys and values: [features, all three widths].
            scale_weight: The real size of one step of `weight`.
            bias: Three biases end to end: for queries, keys and values.
            scale_bias: Unused, since the bias stays in floats.
            scale_qkv_gemm: The real size of one step of the projections.
            mask: Zero at real tokens and negative at padding, [batch, sequence].
            global_weight: Like `weight`, for the tokens that see everything.
            scale_global_weight: The real size of one step of `global_weight`.
            global_bias: Like `bias`, for the tokens that see everything.
            scale_global_gemm: The real size of one step of the global projections.
            global_: 1 at the tokens that see everything, [batch, sequence].
            scale_output: The real size of one step of the result.
            num_heads: How many heads the queries are cut into.
            order_global_weight: The memory layout of `global_weight`, numbered like `order_input`.
            order_input: The input's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.
            order_output: The result's memory layout, numbered like `order_input`.
            order_weight: The weights' memory layout, numbered like `order_input`.
            window: How many neighbors a token sees on each side.
        """
        return make_node(
            cls,
            [
                input,
                scale_input,
                weight,
                scale_weight,
                bias,
                scale_bias,
                scale_qkv_gemm,
                mask,
                global_weight,
                scale_global_weight,
                global_bias,
                scale_global_gemm,
                global_,
                scale_output,
            ],
            outputs,
            name,
            {
                "num_heads": num_heads,
                "order_global_weight": order_global_weight,
                "order_input": order_input,
                "order_output": order_output,
                "order_weight": order_weight,
                "window": window,
            },
        )
