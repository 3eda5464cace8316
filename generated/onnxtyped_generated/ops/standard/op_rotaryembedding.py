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
    standard_signatures,
)

SIGNATURES = standard_signatures("", "RotaryEmbedding")


class RotaryEmbedding(Operator, domain="", op_type="RotaryEmbedding"):
    """Encodes position (RoPE) by turning pairs of features through angles that grow along the
    sequence.

    `RotaryEmbedding(X, cos_cache, sin_cache, position_ids?) -> Y`, in any opset. Its
    versions: 23.

    https://onnx.ai/onnx/operators/onnx__RotaryEmbedding.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Queries or keys: [batch, heads, time, width], or [batch, time, heads * width].

    Input 0. Type `T`: bfloat16, float, float16.
    """

    cos_cache: Member[Value] = port_member()
    """The angles' cosines: [positions, pairs], or [batch, time, pairs] without `position_ids`.

    Input 1. Type `T`: bfloat16, float, float16.
    """

    sin_cache: Member[Value] = port_member()
    """The angles' sines, laid out like `cos_cache`.

    Input 2. Type `T`: bfloat16, float, float16.
    """

    position_ids: Member[Value | None] = port_member()
    """Which row of the caches each token takes, [batch, time].

    Optional input 3. Type `M`: int64.
    """

    Y: Member[Value] = port_member()
    """The turned features, laid out like `X`.

    Output 0. Type `T`: bfloat16, float, float16.
    """

    interleaved: AttributeMember[int] = attribute_member()
    """1 pairs neighboring features; 0 pairs the first half with the second.

    Attribute, by default 0.
    """

    num_heads: AttributeMember[int | None] = attribute_member()
    """How many heads to cut `X` into when it has three axes.

    Optional attribute.
    """

    rotary_embedding_dim: AttributeMember[int] = attribute_member()
    """How many leading features of each head turn; 0 for all.

    Attribute, by default 0.
    """


class RotaryEmbedding_23(Operator, domain="", op_type="RotaryEmbedding"):
    """Encodes position (RoPE) by turning pairs of features through angles that grow along the
    sequence.

    `RotaryEmbedding(X, cos_cache, sin_cache, position_ids?) -> Y`, version 23.

    https://onnx.ai/onnx/operators/onnx__RotaryEmbedding.html
    """

    __slots__ = ()
    _made_for = 23
    _versions = (23,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Queries or keys: [batch, heads, time, width], or [batch, time, heads * width].

    Input 0. Type `T`: bfloat16, float, float16.
    """

    cos_cache: Member[Value] = port_member()
    """The angles' cosines: [positions, pairs], or [batch, time, pairs] without `position_ids`.

    Input 1. Type `T`: bfloat16, float, float16.
    """

    sin_cache: Member[Value] = port_member()
    """The angles' sines, laid out like `cos_cache`.

    Input 2. Type `T`: bfloat16, float, float16.
    """

    position_ids: Member[Value | None] = port_member()
    """Which row of the caches each token takes, [batch, time].

    Optional input 3. Type `M`: int64.
    """

    Y: Member[Value] = port_member()
    """The turned features, laid out like `X`.

    Output 0. Type `T`: bfloat16, float, float16.
    """

    interleaved: AttributeMember[int] = attribute_member()
    """1 pairs neighboring features; 0 pairs the first half with the second.

    Attribute, by default 0.
    """

    num_heads: AttributeMember[int | None] = attribute_member()
    """How many heads to cut `X` into when it has three axes.

    Optional attribute.
    """

    rotary_embedding_dim: AttributeMember[int] = attribute_member()
    """How many leading features of each head turn; 0 for all.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        cos_cache: str | Value,
        sin_cache: str | Value,
        position_ids: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        interleaved: int | None = None,
        num_heads: int | None = None,
        rotary_embedding_dim: int | None = None,
    ) -> NodeProto:
        """A checked node `RotaryEmbedding(X, cos_cache, sin_cache, position_ids?) -> Y`.
        Raises `OperatorError`.

        Encodes position (RoPE) by turning pairs of features through angles that grow along
        the sequence.

        Args:
            X: Queries or keys: [batch, heads, time, width], or [batch, time, heads * width].
            cos_cache: The angles' cosines: [positions, pairs], or [batch, time, pairs] without `position_ids`.
            sin_cache: The angles' sines, laid out like `cos_cache`.
            position_ids: Which row of the caches each token takes, [batch, time].
            interleaved: 1 pairs neighboring features; 0 pairs the first half with the second.
            num_heads: How many heads to cut `X` into when it has three axes.
            rotary_embedding_dim: How many leading features of each head turn; 0 for all.
        """
        return make_node(
            cls,
            [X, cos_cache, sin_cache, position_ids],
            outputs,
            name,
            {
                "interleaved": interleaved,
                "num_heads": num_heads,
                "rotary_embedding_dim": rotary_embedding_dim,
            },
        )
