# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator StringConcat."""

from __future__ import annotations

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

SIGNATURES = standard_signatures("", "StringConcat")


class StringConcat(Operator, domain="", op_type="StringConcat"):
    """`StringConcat(X, Y) -> Z`, in any opset. Its versions: 20.

    https://onnx.ai/onnx/operators/onnx__StringConcat.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Input 1."""

    Z: Member[Value] = member()
    """Output 0."""


class StringConcat_20(Operator, domain="", op_type="StringConcat"):
    """`StringConcat(X, Y) -> Z`, version 20.

    https://onnx.ai/onnx/operators/onnx__StringConcat.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (20,)
    _made_for = 20

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Input 1."""

    Z: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(cls, X: str | Value, Y: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `StringConcat(X, Y) -> Z`. Raises `OperatorError`."""
        return make_node(cls, [X, Y], outputs, name, {})
