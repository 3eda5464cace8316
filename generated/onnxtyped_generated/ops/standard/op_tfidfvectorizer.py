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
    """`TfIdfVectorizer(X) -> Y`, in any opset. Its versions: 9.

    https://onnx.ai/onnx/operators/onnx__TfIdfVectorizer.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    max_gram_length: AttributeMember[int] = attribute_member()
    """Required attribute."""

    max_skip_count: AttributeMember[int] = attribute_member()
    """Required attribute."""

    min_gram_length: AttributeMember[int] = attribute_member()
    """Required attribute."""

    mode: AttributeMember[Literal["TF", "IDF", "TFIDF"]] = attribute_member()
    """Required attribute."""

    ngram_counts: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    ngram_indexes: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    pool_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    pool_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Optional attribute."""

    weights: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""


class TfIdfVectorizer_9(Operator, domain="", op_type="TfIdfVectorizer"):
    """`TfIdfVectorizer(X) -> Y`, version 9.

    https://onnx.ai/onnx/operators/onnx__TfIdfVectorizer.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9,)
    _made_for = 9

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    max_gram_length: AttributeMember[int] = attribute_member()
    """Required attribute."""

    max_skip_count: AttributeMember[int] = attribute_member()
    """Required attribute."""

    min_gram_length: AttributeMember[int] = attribute_member()
    """Required attribute."""

    mode: AttributeMember[Literal["TF", "IDF", "TFIDF"]] = attribute_member()
    """Required attribute."""

    ngram_counts: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    ngram_indexes: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    pool_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    pool_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Optional attribute."""

    weights: AttributeMember[tuple[float, ...] | None] = attribute_member()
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
