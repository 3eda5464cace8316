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
    """Cleans a row of words: drops stop words, then changes case.

    `StringNormalizer(X) -> Y`, in any opset. Its versions: 10.

    https://onnx.ai/onnx/operators/onnx__StringNormalizer.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The words, [count] or [1, count].

    Input 0. Type: string.
    """

    Y: Member[Value] = port_member()
    """The words that remain, or one empty string if none does.

    Output 0. Type: string.
    """

    case_change_action: AttributeMember[Literal["LOWER", "UPPER", "NONE"]] = attribute_member()
    """Which case the remaining words get; `NONE` leaves them be.

    Attribute, by default 'NONE'.
    """

    is_case_sensitive: AttributeMember[int] = attribute_member()
    """1 drops a stop word only when its case matches too.

    Attribute, by default 0.
    """

    locale: AttributeMember[str | None] = attribute_member()
    """Whose rules of case apply, such as `en_US`.

    Optional attribute.
    """

    stopwords: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """The words to drop.

    Optional attribute.
    """


class StringNormalizer_10(Operator, domain="", op_type="StringNormalizer"):
    """Cleans a row of words: drops stop words, then changes case.

    `StringNormalizer(X) -> Y`, version 10.

    https://onnx.ai/onnx/operators/onnx__StringNormalizer.html
    """

    __slots__ = ()
    _made_for = 10
    _versions = (10,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The words, [count] or [1, count].

    Input 0. Type: string.
    """

    Y: Member[Value] = port_member()
    """The words that remain, or one empty string if none does.

    Output 0. Type: string.
    """

    case_change_action: AttributeMember[Literal["LOWER", "UPPER", "NONE"]] = attribute_member()
    """Which case the remaining words get; `NONE` leaves them be.

    Attribute, by default 'NONE'.
    """

    is_case_sensitive: AttributeMember[int] = attribute_member()
    """1 drops a stop word only when its case matches too.

    Attribute, by default 0.
    """

    locale: AttributeMember[str | None] = attribute_member()
    """Whose rules of case apply, such as `en_US`.

    Optional attribute.
    """

    stopwords: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """The words to drop.

    Optional attribute.
    """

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
        """A checked node `StringNormalizer(X) -> Y`. Raises `OperatorError`.

        Cleans a row of words: drops stop words, then changes case.

        Args:
            X: The words, [count] or [1, count].
            case_change_action: Which case the remaining words get; `NONE` leaves them be.
            is_case_sensitive: 1 drops a stop word only when its case matches too.
            locale: Whose rules of case apply, such as `en_US`.
            stopwords: The words to drop.
        """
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
