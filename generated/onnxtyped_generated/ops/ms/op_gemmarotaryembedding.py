# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GemmaRotaryEmbedding."""

from __future__ import annotations

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    port_member,
    signatures,
)

SIGNATURES = signatures("com.microsoft", "GemmaRotaryEmbedding")


class GemmaRotaryEmbedding(Operator, domain="com.microsoft", op_type="GemmaRotaryEmbedding"):
    """Gemma's rotary step for queries and keys together: `x * cos(emb) + x_rot * sin(emb)`.

    `GemmaRotaryEmbedding(emb, q, q_rot, k, k_rot) -> output1, output2`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GemmaRotaryEmbedding
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    emb: Member[Value] = port_member()
    """The angles, [batch, sequence, width].

    Input 0. Type `U`: float.
    """

    q: Member[Value] = port_member()
    """The queries, [batch, heads, sequence, width].

    Input 1. Type `T`: float16.
    """

    q_rot: Member[Value] = port_member()
    """The queries with their halves swapped, and the new first half negated.

    Input 2. Type `T`: float16.
    """

    k: Member[Value] = port_member()
    """The keys, laid out like `q`.

    Input 3. Type `T`: float16.
    """

    k_rot: Member[Value] = port_member()
    """The keys with their halves swapped, and the new first half negated.

    Input 4. Type `T`: float16.
    """

    output1: Member[Value] = port_member()
    """The turned queries.

    Output 0. Type `T`: float16.
    """

    output2: Member[Value] = port_member()
    """The turned keys.

    Output 1. Type `T`: float16.
    """

    @classmethod
    def make(
        cls,
        emb: str | Value,
        q: str | Value,
        q_rot: str | Value,
        k: str | Value,
        k_rot: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `GemmaRotaryEmbedding(emb, q, q_rot, k, k_rot) -> output1, output2`.
        Raises `OperatorError`.

        Gemma's rotary step for queries and keys together: `x * cos(emb) + x_rot *
        sin(emb)`.

        Args:
            emb: The angles, [batch, sequence, width].
            q: The queries, [batch, heads, sequence, width].
            q_rot: The queries with their halves swapped, and the new first half negated.
            k: The keys, laid out like `q`.
            k_rot: The keys with their halves swapped, and the new first half negated.
        """
        return make_node(cls, [emb, q, q_rot, k, k_rot], outputs, name, {})
