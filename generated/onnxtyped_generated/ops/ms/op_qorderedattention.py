# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator QOrderedAttention."""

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

SIGNATURES = signatures("com.microsoft", "QOrderedAttention")


class QOrderedAttention(Operator, domain="com.microsoft", op_type="QOrderedAttention"):
    """Self-attention that stays in 8-bit codes, in a GPU's memory layout, from end to end.

    `QOrderedAttention(input, scale_input, scale_Q_gemm, scale_K_gemm, scale_V_gemm,
    Q_weight, K_weight, V_weight, scale_Q_weight, scale_K_weight, scale_V_weight, Q_bias,
    K_bias, V_bias, scale_QKT_gemm?, scale_QKT_softmax?, scale_values_gemm, mask_index?,
    past?, attention_bias?) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.QOrderedAttention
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

    scale_Q_gemm: Member[Value] = port_member()
    """The real size of one step of the projected queries.

    Input 2. Type `S`: float.
    """

    scale_K_gemm: Member[Value] = port_member()
    """The real size of one step of the projected keys.

    Input 3. Type `S`: float.
    """

    scale_V_gemm: Member[Value] = port_member()
    """The real size of one step of the projected values.

    Input 4. Type `S`: float.
    """

    Q_weight: Member[Value] = port_member()
    """The query projection's codes, [features, hidden].

    Input 5. Type `Q`: int8.
    """

    K_weight: Member[Value] = port_member()
    """The key projection's codes, [features, hidden].

    Input 6. Type `Q`: int8.
    """

    V_weight: Member[Value] = port_member()
    """The value projection's codes, [features, hidden].

    Input 7. Type `Q`: int8.
    """

    scale_Q_weight: Member[Value] = port_member()
    """The real size of one step of `Q_weight`: one in all, or one per column.

    Input 8. Type `S`: float.
    """

    scale_K_weight: Member[Value] = port_member()
    """The real size of one step of `K_weight`: one in all, or one per column.

    Input 9. Type `S`: float.
    """

    scale_V_weight: Member[Value] = port_member()
    """The real size of one step of `V_weight`: one in all, or one per column.

    Input 10. Type `S`: float.
    """

    Q_bias: Member[Value] = port_member()
    """Added to the queries, [hidden].

    Input 11. Type `S`: float.
    """

    K_bias: Member[Value] = port_member()
    """Added to the keys, [hidden].

    Input 12. Type `S`: float.
    """

    V_bias: Member[Value] = port_member()
    """Added to the values, [hidden].

    Input 13. Type `S`: float.
    """

    scale_QKT_gemm: Member[Value | None] = port_member()
    """The real size of one step of the scores.

    Optional input 14. Type `S`: float.
    """

    scale_QKT_softmax: Member[Value | None] = port_member()
    """The real size of one step of the scores after Softmax.

    Optional input 15. Type `S`: float.
    """

    scale_values_gemm: Member[Value] = port_member()
    """The real size of one step of the result.

    Input 16. Type `S`: float.
    """

    mask_index: Member[Value | None] = port_member()
    """Which keys count: each sample's length, [batch], or a mask such as [batch, keys] with 0
    at padding.

    Optional input 17. Type `G`: int32.
    """

    past: Member[Value | None] = port_member()
    """Earlier keys stacked on earlier values, [2, batch, heads, past, width].

    Optional input 18. Type `Q`: int8.
    """

    attention_bias: Member[Value | None] = port_member()
    """Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.

    Optional input 19. Type `S`: float.
    """

    output: Member[Value] = port_member()
    """A mix of values for each query, [batch, sequence, heads * width].

    Output 0. Type `Q`: int8.
    """

    num_heads: AttributeMember[int] = attribute_member()
    """How many heads the queries are cut into.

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

    qkv_hidden_sizes: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The widths that queries, keys and values are projected to, if they differ.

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
        scale_input: str | Value,
        scale_Q_gemm: str | Value,
        scale_K_gemm: str | Value,
        scale_V_gemm: str | Value,
        Q_weight: str | Value,
        K_weight: str | Value,
        V_weight: str | Value,
        scale_Q_weight: str | Value,
        scale_K_weight: str | Value,
        scale_V_weight: str | Value,
        Q_bias: str | Value,
        K_bias: str | Value,
        V_bias: str | Value,
        scale_QKT_gemm: str | Value | None,
        scale_QKT_softmax: str | Value | None,
        scale_values_gemm: str | Value,
        mask_index: str | Value | None = None,
        past: str | Value | None = None,
        attention_bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        num_heads: int,
        order_input: int,
        order_output: int,
        order_weight: int,
        qkv_hidden_sizes: Sequence[int] | None = None,
        unidirectional: int | None = None,
    ) -> NodeProto:
        """A checked node `QOrderedAttention(input, scale_input, scale_Q_gemm, scale_K_gemm,
        scale_V_gemm, Q_weight, K_weight, V_weight, scale_Q_weight, scale_K_weight,
        scale_V_weight, Q_bias, K_bias, V_bias, scale_QKT_gemm?, scale_QKT_softmax?,
        scale_values_gemm, mask_index?, past?, attention_bias?) -> output`. Raises
        `OperatorError`.

        Self-attention that stays in 8-bit codes, in a GPU's memory layout, from end to end.

        Args:
            input: The tokens' features, [batch, sequence, features].
            scale_input: The real size of one step of the input.
            scale_Q_gemm: The real size of one step of the projected queries.
            scale_K_gemm: The real size of one step of the projected keys.
            scale_V_gemm: The real size of one step of the projected values.
            Q_weight: The query projection's codes, [features, hidden].
            K_weight: The key projection's codes, [features, hidden].
            V_weight: The value projection's codes, [features, hidden].
            scale_Q_weight: The real size of one step of `Q_weight`: one in all, or one per column.
            scale_K_weight: The real size of one step of `K_weight`: one in all, or one per column.
            scale_V_weight: The real size of one step of `V_weight`: one in all, or one per column.
            Q_bias: Added to the queries, [hidden].
            K_bias: Added to the keys, [hidden].
            V_bias: Added to the values, [hidden].
            scale_QKT_gemm: The real size of one step of the scores.
            scale_QKT_softmax: The real size of one step of the scores after Softmax.
            scale_values_gemm: The real size of one step of the result.
            mask_index: Which keys count: each sample's length, [batch], or a mask such as [batch, keys] with 0 at padding.
            past: Earlier keys stacked on earlier values, [2, batch, heads, past, width].
            attention_bias: Added to the scores, [batch, heads, queries, keys]; the first two sizes may be 1.
            num_heads: How many heads the queries are cut into.
            order_input: The input's memory layout: 0 by columns, 1 by rows, 2 to 4 cuBLASLt's tilings.
            order_output: The result's memory layout, numbered like `order_input`.
            order_weight: The weights' memory layout, numbered like `order_input`.
            qkv_hidden_sizes: The widths that queries, keys and values are projected to, if they differ.
            unidirectional: 1 hides from each query the keys that come after it.
        """
        return make_node(
            cls,
            [
                input,
                scale_input,
                scale_Q_gemm,
                scale_K_gemm,
                scale_V_gemm,
                Q_weight,
                K_weight,
                V_weight,
                scale_Q_weight,
                scale_K_weight,
                scale_V_weight,
                Q_bias,
                K_bias,
                V_bias,
                scale_QKT_gemm,
                scale_QKT_softmax,
                scale_values_gemm,
                mask_index,
                past,
                attention_bias,
            ],
            outputs,
            name,
            {
                "num_heads": num_heads,
                "order_input": order_input,
                "order_output": order_output,
                "order_weight": order_weight,
                "qkv_hidden_sizes": qkv_hidden_sizes,
                "unidirectional": unidirectional,
            },
        )
