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
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "StringConcat")


class StringConcat(Operator, domain="", op_type="StringConcat"):
    """`StringConcat(X, Y) -> Z`, in any opset. Its versions: 20.

    https://onnx.ai/onnx/operators/onnx__StringConcat.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Input 1."""

    Z: Member[Value] = port_member()
    """Output 0."""


class StringConcat_20(Operator, domain="", op_type="StringConcat"):
    """`StringConcat(X, Y) -> Z`, version 20.

    https://onnx.ai/onnx/operators/onnx__StringConcat.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (20,)
    _made_for = 20

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Input 1."""

    Z: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(cls, X: str | Value, Y: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `StringConcat(X, Y) -> Z`. Raises `OperatorError`."""
        return make_node(cls, [X, Y], outputs, name, {})
