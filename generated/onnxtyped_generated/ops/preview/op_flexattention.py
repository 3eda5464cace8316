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
    """`FlexAttention(Q, K, V) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreview_FlexAttention.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    Q: Member[Value] = port_member()
    """Input 0."""

    K: Member[Value] = port_member()
    """Input 1."""

    V: Member[Value] = port_member()
    """Input 2."""

    Y: Member[Value] = port_member()
    """Output 0."""

    prob_mod: AttributeMember[Graph | None] = attribute_member()
    """Optional attribute."""

    scale: AttributeMember[float | None] = attribute_member()
    """Optional attribute."""

    score_mod: AttributeMember[Graph | None] = attribute_member()
    """Optional attribute."""

    softmax_precision: AttributeMember[DataType | None] = attribute_member()
    """Optional attribute."""


class FlexAttention_1(Operator, domain="ai.onnx.preview", op_type="FlexAttention"):
    """`FlexAttention(Q, K, V) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxpreview_FlexAttention.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    Q: Member[Value] = port_member()
    """Input 0."""

    K: Member[Value] = port_member()
    """Input 1."""

    V: Member[Value] = port_member()
    """Input 2."""

    Y: Member[Value] = port_member()
    """Output 0."""

    prob_mod: AttributeMember[Graph | None] = attribute_member()
    """Optional attribute."""

    scale: AttributeMember[float | None] = attribute_member()
    """Optional attribute."""

    score_mod: AttributeMember[Graph | None] = attribute_member()
    """Optional attribute."""

    softmax_precision: AttributeMember[DataType | None] = attribute_member()
    """Optional attribute."""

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
        """A checked node `FlexAttention(Q, K, V) -> Y`. Raises `OperatorError`."""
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
