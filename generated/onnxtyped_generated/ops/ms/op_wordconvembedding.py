# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator WordConvEmbedding."""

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

SIGNATURES = signatures("com.microsoft", "WordConvEmbedding")


class WordConvEmbedding(Operator, domain="com.microsoft", op_type="WordConvEmbedding"):
    """Embeds words by their spelling: looks up each character, convolves along the word and
    pools.

    `WordConvEmbedding(Sequence, W, B, C) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.WordConvEmbedding
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    Sequence: Member[Value] = port_member()
    """The words, each a row of character numbers.

    Input 0. Type `T`: int32.
    """

    W: Member[Value] = port_member()
    """The convolution's filters.

    Input 1. Type `T1`: float.
    """

    B: Member[Value] = port_member()
    """One bias for each filter.

    Input 2. Type `T1`: float.
    """

    C: Member[Value] = port_member()
    """The table with a row for each character.

    Input 3. Type `T1`: float.
    """

    Y: Member[Value] = port_member()
    """A vector for each word.

    Output 0. Type `T1`: float.
    """

    char_embedding_size: AttributeMember[int | None] = attribute_member()
    """How many features a character has.

    Optional attribute.
    """

    conv_window_size: AttributeMember[int | None] = attribute_member()
    """How many neighboring characters a filter spans.

    Optional attribute.
    """

    embedding_size: AttributeMember[int | None] = attribute_member()
    """How many features a word gets, one from each filter.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        Sequence: str | Value,
        W: str | Value,
        B: str | Value,
        C: str | Value,
        *,
        outputs: Names,
        name: str = "",
        char_embedding_size: int | None = None,
        conv_window_size: int | None = None,
        embedding_size: int | None = None,
    ) -> NodeProto:
        """A checked node `WordConvEmbedding(Sequence, W, B, C) -> Y`. Raises `OperatorError`.

        Embeds words by their spelling: looks up each character, convolves along the word
        and pools.

        Args:
            Sequence: The words, each a row of character numbers.
            W: The convolution's filters.
            B: One bias for each filter.
            C: The table with a row for each character.
            char_embedding_size: How many features a character has.
            conv_window_size: How many neighboring characters a filter spans.
            embedding_size: How many features a word gets, one from each filter.
        """
        return make_node(
            cls,
            [Sequence, W, B, C],
            outputs,
            name,
            {
                "char_embedding_size": char_embedding_size,
                "conv_window_size": conv_window_size,
                "embedding_size": embedding_size,
            },
        )
