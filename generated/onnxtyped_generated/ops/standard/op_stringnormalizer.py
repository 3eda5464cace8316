# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator StringNormalizer."""

from __future__ import annotations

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

SIGNATURES = standard_signatures("", "StringNormalizer")


class StringNormalizer(Operator, domain="", op_type="StringNormalizer"):
    """`StringNormalizer(X) -> Y`, in any opset. Its versions: 10.

    https://onnx.ai/onnx/operators/onnx__StringNormalizer.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    case_change_action: Member[Literal["LOWER", "UPPER", "NONE"]] = member()
    """Attribute, by default 'NONE'."""

    is_case_sensitive: Member[int] = member()
    """Attribute, by default 0."""

    locale: Member[str | None] = member()
    """Optional attribute."""

    stopwords: Member[tuple[str, ...] | None] = member()
    """Optional attribute."""


class StringNormalizer_10(Operator, domain="", op_type="StringNormalizer"):
    """`StringNormalizer(X) -> Y`, version 10.

    https://onnx.ai/onnx/operators/onnx__StringNormalizer.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (10,)
    _made_for = 10

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    case_change_action: Member[Literal["LOWER", "UPPER", "NONE"]] = member()
    """Attribute, by default 'NONE'."""

    is_case_sensitive: Member[int] = member()
    """Attribute, by default 0."""

    locale: Member[str | None] = member()
    """Optional attribute."""

    stopwords: Member[tuple[str, ...] | None] = member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        case_change_action: Literal["LOWER", "UPPER", "NONE"] | None = None,
        is_case_sensitive: int | None = None,
        locale: str | None = None,
        stopwords: Names | None = None,
    ) -> NodeProto:
        """A checked node `StringNormalizer(X) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "case_change_action": case_change_action,
                "is_case_sensitive": is_case_sensitive,
                "locale": locale,
                "stopwords": stopwords,
            },
        )
