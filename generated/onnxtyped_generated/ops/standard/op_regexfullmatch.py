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
    """`RegexFullMatch(X) -> Y`, in any opset. Its versions: 20.

    https://onnx.ai/onnx/operators/onnx__RegexFullMatch.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    pattern: AttributeMember[str | None] = attribute_member()
    """Optional attribute."""


class RegexFullMatch_20(Operator, domain="", op_type="RegexFullMatch"):
    """`RegexFullMatch(X) -> Y`, version 20.

    https://onnx.ai/onnx/operators/onnx__RegexFullMatch.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (20,)
    _made_for = 20

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    pattern: AttributeMember[str | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", pattern: str | None = None
    ) -> NodeProto:
        """A checked node `RegexFullMatch(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {"pattern": pattern})
