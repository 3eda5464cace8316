# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator TfIdfVectorizer."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "TfIdfVectorizer")


class TfIdfVectorizer(Operator, domain="", op_type="TfIdfVectorizer"):
    """`TfIdfVectorizer(X) -> Y`, in any opset. Its versions: 9.

    https://onnx.ai/onnx/operators/onnx__TfIdfVectorizer.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    max_gram_length: Member[int] = member()
    """Required attribute."""

    max_skip_count: Member[int] = member()
    """Required attribute."""

    min_gram_length: Member[int] = member()
    """Required attribute."""

    mode: Member[Literal["TF", "IDF", "TFIDF"]] = member()
    """Required attribute."""

    ngram_counts: Member[tuple[int, ...]] = member()
    """Required attribute."""

    ngram_indexes: Member[tuple[int, ...]] = member()
    """Required attribute."""

    pool_int64s: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    pool_strings: Member[tuple[str, ...] | None] = member()
    """Optional attribute."""

    weights: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""


class TfIdfVectorizer_9(Operator, domain="", op_type="TfIdfVectorizer"):
    """`TfIdfVectorizer(X) -> Y`, version 9.

    https://onnx.ai/onnx/operators/onnx__TfIdfVectorizer.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9,)
    _made_for = 9

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    max_gram_length: Member[int] = member()
    """Required attribute."""

    max_skip_count: Member[int] = member()
    """Required attribute."""

    min_gram_length: Member[int] = member()
    """Required attribute."""

    mode: Member[Literal["TF", "IDF", "TFIDF"]] = member()
    """Required attribute."""

    ngram_counts: Member[tuple[int, ...]] = member()
    """Required attribute."""

    ngram_indexes: Member[tuple[int, ...]] = member()
    """Required attribute."""

    pool_int64s: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    pool_strings: Member[tuple[str, ...] | None] = member()
    """Optional attribute."""

    weights: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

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
        """A checked node `TfIdfVectorizer(X) -> Y`. Raises `OperatorError`."""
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
