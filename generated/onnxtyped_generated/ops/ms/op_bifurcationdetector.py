# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator BifurcationDetector."""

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

SIGNATURES = signatures("com.microsoft", "BifurcationDetector")


class BifurcationDetector(Operator, domain="com.microsoft", op_type="BifurcationDetector"):
    """For decoding that drafts by copying the source: accepts predictions up to where they
    part from it, and finds where to resume.

    `BifurcationDetector(src_tokens, cur_tokens, prev_suffix_match_idx, pred_tokens?) ->
    tokens, suffix_match_idx`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.BifurcationDetector
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    src_tokens: Member[Value] = port_member()
    """The source text, which drafts are copied from.

    Input 0. Type `T`: int64.
    """

    cur_tokens: Member[Value] = port_member()
    """The text accepted so far.

    Input 1. Type `T`: int64.
    """

    prev_suffix_match_idx: Member[Value] = port_member()
    """Where in the source the last draft began.

    Input 2. Type `T`: int64.
    """

    pred_tokens: Member[Value | None] = port_member()
    """What the model predicted over that draft.

    Optional input 3. Type `T`: int64.
    """

    tokens: Member[Value] = port_member()
    """The text so far, with what was newly accepted.

    Output 0. Type `T`: int64.
    """

    suffix_match_idx: Member[Value] = port_member()
    """Where the text's ending occurs in the source; -1 unless it does so exactly once.

    Output 1. Type `T`: int64.
    """

    max_ngram_size: AttributeMember[int] = attribute_member()
    """The longest ending to look for.

    Attribute, by default 3.
    """

    min_ngram_size: AttributeMember[int] = attribute_member()
    """The shortest ending to look for.

    Attribute, by default 1.
    """

    @classmethod
    def make(
        cls,
        src_tokens: str | Value,
        cur_tokens: str | Value,
        prev_suffix_match_idx: str | Value,
        pred_tokens: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        max_ngram_size: int | None = None,
        min_ngram_size: int | None = None,
    ) -> NodeProto:
        """A checked node `BifurcationDetector(src_tokens, cur_tokens, prev_suffix_match_idx,
        pred_tokens?) -> tokens, suffix_match_idx`. Raises `OperatorError`.

        For decoding that drafts by copying the source: accepts predictions up to where they
        part from it, and finds where to resume.

        Args:
            src_tokens: The source text, which drafts are copied from.
            cur_tokens: The text accepted so far.
            prev_suffix_match_idx: Where in the source the last draft began.
            pred_tokens: What the model predicted over that draft.
            max_ngram_size: The longest ending to look for.
            min_ngram_size: The shortest ending to look for.
        """
        return make_node(
            cls,
            [src_tokens, cur_tokens, prev_suffix_match_idx, pred_tokens],
            outputs,
            name,
            {"max_ngram_size": max_ngram_size, "min_ngram_size": min_ngram_size},
        )
