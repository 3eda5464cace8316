# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator StringNormalizer."""

from __future__ import annotations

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

SIGNATURES = standard_signatures("", "StringNormalizer")


class StringNormalizer(Operator, domain="", op_type="StringNormalizer"):
    """`StringNormalizer(X) -> Y`, in any opset. Its versions: 10.

    https://onnx.ai/onnx/operators/onnx__StringNormalizer.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    case_change_action: AttributeMember[Literal["LOWER", "UPPER", "NONE"]] = attribute_member()
    """Attribute, by default 'NONE'."""

    is_case_sensitive: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    locale: AttributeMember[str | None] = attribute_member()
    """Optional attribute."""

    stopwords: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Optional attribute."""


class StringNormalizer_10(Operator, domain="", op_type="StringNormalizer"):
    """`StringNormalizer(X) -> Y`, version 10.

    https://onnx.ai/onnx/operators/onnx__StringNormalizer.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (10,)
    _made_for = 10

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    case_change_action: AttributeMember[Literal["LOWER", "UPPER", "NONE"]] = attribute_member()
    """Attribute, by default 'NONE'."""

    is_case_sensitive: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    locale: AttributeMember[str | None] = attribute_member()
    """Optional attribute."""

    stopwords: AttributeMember[tuple[str, ...] | None] = attribute_member()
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
