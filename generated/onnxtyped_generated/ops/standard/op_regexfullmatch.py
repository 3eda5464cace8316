# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator RegexFullMatch."""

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
    standard_signatures,
)

SIGNATURES = standard_signatures("", "RegexFullMatch")


class RegexFullMatch(Operator, domain="", op_type="RegexFullMatch"):
    """Tests whether each string, from first character to last, fits a regular expression.

    `RegexFullMatch(X) -> Y`, in any opset. Its versions: 20.

    https://onnx.ai/onnx/operators/onnx__RegexFullMatch.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The strings to test.

    Input 0. Type `T1`: string.
    """

    Y: Member[Value] = port_member()
    """True for each string that fits.

    Output 0. Type `T2`: bool.
    """

    pattern: AttributeMember[str | None] = attribute_member()
    """The expression, in RE2's dialect.

    Optional attribute.
    """


class RegexFullMatch_20(Operator, domain="", op_type="RegexFullMatch"):
    """Tests whether each string, from first character to last, fits a regular expression.

    `RegexFullMatch(X) -> Y`, version 20.

    https://onnx.ai/onnx/operators/onnx__RegexFullMatch.html
    """

    __slots__ = ()
    _made_for = 20
    _versions = (20,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The strings to test.

    Input 0. Type `T1`: string.
    """

    Y: Member[Value] = port_member()
    """True for each string that fits.

    Output 0. Type `T2`: bool.
    """

    pattern: AttributeMember[str | None] = attribute_member()
    """The expression, in RE2's dialect.

    Optional attribute.
    """

    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", pattern: str | None = None
    ) -> NodeProto:
        """A checked node `RegexFullMatch(X) -> Y`. Raises `OperatorError`.

        Tests whether each string, from first character to last, fits a regular expression.

        Args:
            X: The strings to test.
            pattern: The expression, in RE2's dialect.
        """
        return make_node(cls, [X], outputs, name, {"pattern": pattern})
