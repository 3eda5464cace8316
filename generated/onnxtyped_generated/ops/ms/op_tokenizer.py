# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Tokenizer."""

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

SIGNATURES = signatures("com.microsoft", "Tokenizer")


class Tokenizer(Operator, domain="com.microsoft", op_type="Tokenizer"):
    """Breaks strings into tokens, by what lies between them or by what they look like.

    `Tokenizer(X) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Tokenizer
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The strings, a vector or a matrix.

    Input 0. Type `T`: string.
    """

    Y: Member[Value] = port_member()
    """The tokens, on a new last axis that `pad_value` fills out.

    Output 0. Type `T`: string.
    """

    mark: AttributeMember[int] = attribute_member()
    """1 puts a 0x02 token before each string's tokens, and a 0x03 after.

    Required attribute.
    """

    mincharnum: AttributeMember[int] = attribute_member()
    """Tokens shorter than this are dropped.

    Required attribute.
    """

    pad_value: AttributeMember[str] = attribute_member()
    """Fills out the rows that have fewer tokens.

    Required attribute.
    """

    separators: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Patterns for what lies between tokens; give these or `tokenexp`.

    Optional attribute.
    """

    tokenexp: AttributeMember[str | None] = attribute_member()
    """A pattern for a token itself, in RE2's dialect.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mark: int,
        mincharnum: int,
        pad_value: str,
        separators: Names | None = None,
        tokenexp: str | None = None,
    ) -> NodeProto:
        """A checked node `Tokenizer(X) -> Y`. Raises `OperatorError`.

        Breaks strings into tokens, by what lies between them or by what they look like.

        Args:
            X: The strings, a vector or a matrix.
            mark: 1 puts a 0x02 token before each string's tokens, and a 0x03 after.
            mincharnum: Tokens shorter than this are dropped.
            pad_value: Fills out the rows that have fewer tokens.
            separators: Patterns for what lies between tokens; give these or `tokenexp`.
            tokenexp: A pattern for a token itself, in RE2's dialect.
        """
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "mark": mark,
                "mincharnum": mincharnum,
                "pad_value": pad_value,
                "separators": separators,
                "tokenexp": tokenexp,
            },
        )
