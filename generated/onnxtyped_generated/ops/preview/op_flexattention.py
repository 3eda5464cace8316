# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator FlexAttention."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
    DataType,
    Graph,
    GraphProto,
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    attribute_member,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("ai.onnx.preview", "FlexAttention")


class FlexAttention(Operator, domain="ai.onnx.preview", op_type="FlexAttention"):
    """Attention with hooks: `prob_mod(softmax(score_mod(scale * Q @ K.T))) @ V`.

    `FlexAttention(Q, K, V) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreview_FlexAttention.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    Q: Member[Value] = port_member()
    """The queries, [batch, heads, queries, width].

    Input 0. Type `T1`: bfloat16, double, float, float16.
    """

    K: Member[Value] = port_member()
    """The keys, [batch, kv heads, keys, width].

    Input 1. Type `T1`: bfloat16, double, float, float16.
    """

    V: Member[Value] = port_member()
    """The values, [batch, kv heads, keys, value width].

    Input 2. Type `T1`: bfloat16, double, float, float16.
    """

    Y: Member[Value] = port_member()
    """A mix of values for each query, [batch, heads, queries, value width].

    Output 0. Type `T1`: bfloat16, double, float, float16.
    """

    prob_mod: AttributeMember[Graph | None] = attribute_member()
    """A graph that rewrites all weights after Softmax; it keeps their shape.

    Optional attribute.
    """

    scale: AttributeMember[float | None] = attribute_member()
    """Multiplies the scores; unset, one over the root of the head's width.

    Optional attribute.
    """

    score_mod: AttributeMember[Graph | None] = attribute_member()
    """A graph that rewrites all scores before Softmax, to mask or bias them; it keeps their
    shape.

    Optional attribute.
    """

    softmax_precision: AttributeMember[DataType | None] = attribute_member()
    """The element type in which Softmax is worked out.

    Optional attribute.
    """


class FlexAttention_1(Operator, domain="ai.onnx.preview", op_type="FlexAttention"):
    """Attention with hooks: `prob_mod(softmax(score_mod(scale * Q @ K.T))) @ V`.

    `FlexAttention(Q, K, V) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreview_FlexAttention.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    Q: Member[Value] = port_member()
    """The queries, [batch, heads, queries, width].

    Input 0. Type `T1`: bfloat16, double, float, float16.
    """

    K: Member[Value] = port_member()
    """The keys, [batch, kv heads, keys, width].

    Input 1. Type `T1`: bfloat16, double, float, float16.
    """

    V: Member[Value] = port_member()
    """The values, [batch, kv heads, keys, value width].

    Input 2. Type `T1`: bfloat16, double, float, float16.
    """

    Y: Member[Value] = port_member()
    """A mix of values for each query, [batch, heads, queries, value width].

    Output 0. Type `T1`: bfloat16, double, float, float16.
    """

    prob_mod: AttributeMember[Graph | None] = attribute_member()
    """A graph that rewrites all weights after Softmax; it keeps their shape.

    Optional attribute.
    """

    scale: AttributeMember[float | None] = attribute_member()
    """Multiplies the scores; unset, one over the root of the head's width.

    Optional attribute.
    """

    score_mod: AttributeMember[Graph | None] = attribute_member()
    """A graph that rewrites all scores before Softmax, to mask or bias them; it keeps their
    shape.

    Optional attribute.
    """

    softmax_precision: AttributeMember[DataType | None] = attribute_member()
    """The element type in which Softmax is worked out.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        Q: str | Value,
        K: str | Value,
        V: str | Value,
        *,
        outputs: Names,
        name: str = "",
        prob_mod: Graph | GraphProto | None = None,
        scale: float | None = None,
        score_mod: Graph | GraphProto | None = None,
        softmax_precision: DataType | None = None,
    ) -> NodeProto:
        """A checked node `FlexAttention(Q, K, V) -> Y`. Raises `OperatorError`.

        Attention with hooks: `prob_mod(softmax(score_mod(scale * Q @ K.T))) @ V`.

        Args:
            Q: The queries, [batch, heads, queries, width].
            K: The keys, [batch, kv heads, keys, width].
            V: The values, [batch, kv heads, keys, value width].
            prob_mod: A graph that rewrites all weights after Softmax; it keeps their shape.
            scale: Multiplies the scores; unset, one over the root of the head's width.
            score_mod: A graph that rewrites all scores before Softmax, to mask or bias them; it keeps their shape.
            softmax_precision: The element type in which Softmax is worked out.
        """
        return make_node(
            cls,
            [Q, K, V],
            outputs,
            name,
            {
                "prob_mod": prob_mod,
                "scale": scale,
                "score_mod": score_mod,
                "softmax_precision": softmax_precision,
            },
        )
