# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator NGramRepeatBlock."""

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

SIGNATURES = signatures("com.microsoft", "NGramRepeatBlock")


class NGramRepeatBlock(Operator, domain="com.microsoft", op_type="NGramRepeatBlock"):
    """Bans each next token that would complete a run which the text already has.

    `NGramRepeatBlock(input_ids, scores) -> scores_out`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.NGramRepeatBlock
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input_ids: Member[Value] = port_member()
    """The text so far, [batch, sequence].

    Input 0. Type `Tid`: int64.
    """

    scores: Member[Value] = port_member()
    """The next token's scores, [batch, vocabulary].

    Input 1. Type `T`: float.
    """

    scores_out: Member[Value] = port_member()
    """The same scores, with `-inf` for banned tokens.

    Output 0. Type `T`: float.
    """

    ngram_size: AttributeMember[int] = attribute_member()
    """How long a run may not recur.

    Required attribute.
    """

    @classmethod
    def make(
        cls,
        input_ids: str | Value,
        scores: str | Value,
        *,
        outputs: Names,
        name: str = "",
        ngram_size: int,
    ) -> NodeProto:
        """A checked node `NGramRepeatBlock(input_ids, scores) -> scores_out`. Raises
        `OperatorError`.

        Bans each next token that would complete a run which the text already has.

        Args:
            input_ids: The text so far, [batch, sequence].
            scores: The next token's scores, [batch, vocabulary].
            ngram_size: How long a run may not recur.
        """
        return make_node(cls, [input_ids, scores], outputs, name, {"ngram_size": ngram_size})
