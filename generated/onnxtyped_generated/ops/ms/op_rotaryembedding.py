# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator RotaryEmbedding."""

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

SIGNATURES = signatures("com.microsoft", "RotaryEmbedding")


class RotaryEmbedding(Operator, domain="com.microsoft", op_type="RotaryEmbedding"):
    """Encodes position (RoPE) by turning pairs of features through angles that grow along the
    sequence.

    `RotaryEmbedding(input, position_ids, cos_cache, sin_cache) -> output`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RotaryEmbedding
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Queries or keys: [batch, sequence, heads * width], or [batch, heads, sequence, width].

    Input 0. Type `T`: bfloat16, float, float16.
    """

    position_ids: Member[Value] = port_member()
    """Each token's position, [batch, sequence]; or just the first one's.

    Input 1. Type `M`: int64.
    """

    cos_cache: Member[Value] = port_member()
    """The cosines of the rotary angles, [positions, pairs].

    Input 2. Type `T`: bfloat16, float, float16.
    """

    sin_cache: Member[Value] = port_member()
    """The sines of the rotary angles, laid out like `cos_cache`.

    Input 3. Type `T`: bfloat16, float, float16.
    """

    output: Member[Value] = port_member()
    """The turned features, laid out like `input`.

    Output 0. Type `T`: bfloat16, float, float16.
    """

    interleaved: AttributeMember[int | None] = attribute_member()
    """1 pairs neighboring features for turning; 0 pairs the first half with the second.

    Optional attribute.
    """

    is_packed_batching: AttributeMember[int | None] = attribute_member()
    """1 when samples of unequal length lie end to end.

    Optional attribute.
    """

    num_heads: AttributeMember[int | None] = attribute_member()
    """How many heads to cut the features into.

    Optional attribute.
    """

    rotary_embedding_dim: AttributeMember[int | None] = attribute_member()
    """How many leading features of each head turn; 0 for all.

    Optional attribute.
    """

    scale: AttributeMember[float | None] = attribute_member()
    """A custom scaling factor; 1 changes nothing.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        position_ids: str | Value,
        cos_cache: str | Value,
        sin_cache: str | Value,
        *,
        outputs: Names,
        name: str = "",
        interleaved: int | None = None,
        is_packed_batching: int | None = None,
        num_heads: int | None = None,
        rotary_embedding_dim: int | None = None,
        scale: float | None = None,
    ) -> NodeProto:
        """A checked node `RotaryEmbedding(input, position_ids, cos_cache, sin_cache) ->
        output`. Raises `OperatorError`.

        Encodes position (RoPE) by turning pairs of features through angles that grow along
        the sequence.

        Args:
            input: Queries or keys: [batch, sequence, heads * width], or [batch, heads, sequence, width].
            position_ids: Each token's position, [batch, sequence]; or just the first one's.
            cos_cache: The cosines of the rotary angles, [positions, pairs].
            sin_cache: The sines of the rotary angles, laid out like `cos_cache`.
            interleaved: 1 pairs neighboring features for turning; 0 pairs the first half with the second.
            is_packed_batching: 1 when samples of unequal length lie end to end.
            num_heads: How many heads to cut the features into.
            rotary_embedding_dim: How many leading features of each head turn; 0 for all.
            scale: A custom scaling factor; 1 changes nothing.
        """
        return make_node(
            cls,
            [input, position_ids, cos_cache, sin_cache],
            outputs,
            name,
            {
                "interleaved": interleaved,
                "is_packed_batching": is_packed_batching,
                "num_heads": num_heads,
                "rotary_embedding_dim": rotary_embedding_dim,
                "scale": scale,
            },
        )
