# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GatedRelativePositionBias."""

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

SIGNATURES = signatures("com.microsoft", "GatedRelativePositionBias")


class GatedRelativePositionBias(
    Operator, domain="com.microsoft", op_type="GatedRelativePositionBias"
):
    """Scales a relative position bias by gates that are computed from the queries, as WavLM
    does.

    `GatedRelativePositionBias(query_layer, query_bias, rel_pos, weight, bias, eco_a,
    token_offset?) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GatedRelativePositionBias
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    query_layer: Member[Value] = port_member()
    query_bias: Member[Value] = port_member()
    rel_pos: Member[Value] = port_member()
    weight: Member[Value] = port_member()
    bias: Member[Value] = port_member()
    eco_a: Member[Value] = port_member()
    token_offset: Member[Value | None] = port_member()
    output: Member[Value] = port_member()
    num_heads: AttributeMember[int] = attribute_member()

    @classmethod
    def make(
        cls,
        query_layer: str | Value,
        query_bias: str | Value,
        rel_pos: str | Value,
        weight: str | Value,
        bias: str | Value,
        eco_a: str | Value,
        token_offset: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        num_heads: int,
    ) -> NodeProto:
        """A checked node `GatedRelativePositionBias(query_layer, query_bias, rel_pos, weight,
        bias, eco_a, token_offset?) -> output`. Raises `OperatorError`.

        Scales a relative position bias by gates that are computed from the queries, as
        WavLM does.

        Args:
            query_layer: The queries, [batch, sequence, heads * width], or packed without padding.
            query_bias: Added to the queries first.
            rel_pos: The bias before gating, [1, heads, sequence, sequence].
            weight: Projects each head to the features of two gates, [width, an even number].
            bias: Added after that projection.
            eco_a: A learned factor on each head's second gate, [1, heads, 1, 1].
            token_offset: Each packed token's place in the padded batch, followed by the padding's places; [batch, sequence].
            num_heads: How many heads the queries are cut into.
        """
        return make_node(
            cls,
            [query_layer, query_bias, rel_pos, weight, bias, eco_a, token_offset],
            outputs,
            name,
            {"num_heads": num_heads},
        )
