# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator TfIdfVectorizer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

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

SIGNATURES = standard_signatures("", "TfIdfVectorizer")


class TfIdfVectorizer(Operator, domain="", op_type="TfIdfVectorizer"):
    """Counts known n-grams in rows of tokens, giving a bag-of-words vector for each.

    `TfIdfVectorizer(X) -> Y`, in any opset. Its versions: 9.

    https://onnx.ai/onnx/operators/onnx__TfIdfVectorizer.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The tokens, [count] or [rows, count].

    Input 0. Type `T`: int32, int64, string.
    """

    Y: Member[Value] = port_member()
    """A feature for each known n-gram, [features] or [rows, features].

    Output 0. Type `T1`: float.
    """

    max_gram_length: AttributeMember[int] = attribute_member()
    """The longest run of tokens that is counted.

    Required attribute.
    """

    max_skip_count: AttributeMember[int] = attribute_member()
    """The widest gap allowed between the tokens of an n-gram.

    Required attribute.
    """

    min_gram_length: AttributeMember[int] = attribute_member()
    """The shortest run of tokens that is counted.

    Required attribute.
    """

    mode: AttributeMember[Literal["TF", "IDF", "TFIDF"]] = attribute_member()
    """`TF` gives counts, `IDF` the weight of whatever occurs at all, and `TFIDF` count times
    weight.

    Required attribute.
    """

    ngram_counts: AttributeMember[tuple[int, ...]] = attribute_member()
    """Offsets, not counts: where the pool's single tokens begin, then its pairs, and so on.

    Required attribute.
    """

    ngram_indexes: AttributeMember[tuple[int, ...]] = attribute_member()
    """Which feature each known n-gram goes to.

    Required attribute.
    """

    pool_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The known n-grams of integer tokens, end to end, shortest first.

    Optional attribute.
    """

    pool_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """The known n-grams of string tokens, end to end, shortest first.

    Optional attribute.
    """

    weights: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """A factor for each known n-gram, usually its rarity.

    Optional attribute.
    """


class TfIdfVectorizer_9(Operator, domain="", op_type="TfIdfVectorizer"):
    """Counts known n-grams in rows of tokens, giving a bag-of-words vector for each.

    `TfIdfVectorizer(X) -> Y`, version 9.

    https://onnx.ai/onnx/operators/onnx__TfIdfVectorizer.html
    """

    __slots__ = ()
    _made_for = 9
    _versions = (9,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The tokens, [count] or [rows, count].

    Input 0. Type `T`: int32, int64, string.
    """

    Y: Member[Value] = port_member()
    """A feature for each known n-gram, [features] or [rows, features].

    Output 0. Type `T1`: float.
    """

    max_gram_length: AttributeMember[int] = attribute_member()
    """The longest run of tokens that is counted.

    Required attribute.
    """

    max_skip_count: AttributeMember[int] = attribute_member()
    """The widest gap allowed between the tokens of an n-gram.

    Required attribute.
    """

    min_gram_length: AttributeMember[int] = attribute_member()
    """The shortest run of tokens that is counted.

    Required attribute.
    """

    mode: AttributeMember[Literal["TF", "IDF", "TFIDF"]] = attribute_member()
    """`TF` gives counts, `IDF` the weight of whatever occurs at all, and `TFIDF` count times
    weight.

    Required attribute.
    """

    ngram_counts: AttributeMember[tuple[int, ...]] = attribute_member()
    """Offsets, not counts: where the pool's single tokens begin, then its pairs, and so on.

    Required attribute.
    """

    ngram_indexes: AttributeMember[tuple[int, ...]] = attribute_member()
    """Which feature each known n-gram goes to.

    Required attribute.
    """

    pool_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The known n-grams of integer tokens, end to end, shortest first.

    Optional attribute.
    """

    pool_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """The known n-grams of string tokens, end to end, shortest first.

    Optional attribute.
    """

    weights: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """A factor for each known n-gram, usually its rarity.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        max_gram_length: int,
        max_skip_count: int,
        min_gram_length: int,
        mode: Literal["TF", "IDF", "TFIDF"],
        ngram_counts: Sequence[int],
        ngram_indexes: Sequence[int],
        pool_int64s: Sequence[int] | None = None,
        pool_strings: Names | None = None,
        weights: Sequence[float] | None = None,
    ) -> NodeProto:
        """A checked node `TfIdfVectorizer(X) -> Y`. Raises `OperatorError`.

        Counts known n-grams in rows of tokens, giving a bag-of-words vector for each.

        Args:
            X: The tokens, [count] or [rows, count].
            max_gram_length: The longest run of tokens that is counted.
            max_skip_count: The widest gap allowed between the tokens of an n-gram.
            min_gram_length: The shortest run of tokens that is counted.
            mode: `TF` gives counts, `IDF` the weight of whatever occurs at all, and `TFIDF` count times weight.
            ngram_counts: Offsets, not counts: where the pool's single tokens begin, then its pairs, and so on.
            ngram_indexes: Which feature each known n-gram goes to.
            pool_int64s: The known n-grams of integer tokens, end to end, shortest first.
            pool_strings: The known n-grams of string tokens, end to end, shortest first.
            weights: A factor for each known n-gram, usually its rarity.
        """
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "max_gram_length": max_gram_length,
                "max_skip_count": max_skip_count,
                "min_gram_length": min_gram_length,
                "mode": mode,
                "ngram_counts": ngram_counts,
                "ngram_indexes": ngram_indexes,
                "pool_int64s": pool_int64s,
                "pool_strings": pool_strings,
                "weights": weights,
            },
        )
