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
    """The queries, [batch, sequence, heads * width], or packed without padding.

    Input 0. Type `T`: float, float16.
    """

    query_bias: Member[Value] = port_member()
    """Added to the queries first.

    Input 1. Type `T`: float, float16.
    """

    rel_pos: Member[Value] = port_member()
    """The bias before gating, [1, heads, sequence, sequence].

    Input 2. Type `T`: float, float16.
    """

    weight: Member[Value] = port_member()
    """Projects each head to the features of two gates, [width, an even number].

    Input 3. Type `T`: float, float16.
    """

    bias: Member[Value] = port_member()
    """Added after that projection.

    Input 4. Type `T`: float, float16.
    """

    eco_a: Member[Value] = port_member()
    """A learned factor on each head's second gate, [1, heads, 1, 1].

    Input 5. Type `T`: float, float16.
    """

    token_offset: Member[Value | None] = port_member()
    """Each packed token's place in the padded batch, followed by the padding's places; [batch,
    sequence].

    Optional input 6. Type `M`: int32.
    """

    output: Member[Value] = port_member()
    """The gated bias, [batch, heads, sequence, sequence].

    Output 0. Type `T`: float, float16.
    """

    num_heads: AttributeMember[int] = attribute_member()
    """How many heads the queries are cut into.

    Required attribute.
    """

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
