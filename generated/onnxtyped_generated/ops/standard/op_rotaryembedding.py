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
    """`RotaryEmbedding(X, cos_cache, sin_cache, position_ids?) -> Y`, in any opset. Its
    versions: 23.

    https://onnx.ai/onnx/operators/onnx__RotaryEmbedding.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    cos_cache: Member[Value] = port_member()
    """Input 1."""

    sin_cache: Member[Value] = port_member()
    """Input 2."""

    position_ids: Member[Value | None] = port_member()
    """Optional input 3."""

    Y: Member[Value] = port_member()
    """Output 0."""

    interleaved: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    num_heads: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    rotary_embedding_dim: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""


class RotaryEmbedding_23(Operator, domain="", op_type="RotaryEmbedding"):
    """`RotaryEmbedding(X, cos_cache, sin_cache, position_ids?) -> Y`, version 23.

    https://onnx.ai/onnx/operators/onnx__RotaryEmbedding.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (23,)
    _made_for = 23

    X: Member[Value] = port_member()
    """Input 0."""

    cos_cache: Member[Value] = port_member()
    """Input 1."""

    sin_cache: Member[Value] = port_member()
    """Input 2."""

    position_ids: Member[Value | None] = port_member()
    """Optional input 3."""

    Y: Member[Value] = port_member()
    """Output 0."""

    interleaved: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    num_heads: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    rotary_embedding_dim: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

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
