# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator IsNaN."""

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

SIGNATURES = standard_signatures("", "IsNaN")


class IsNaN(Operator, domain="", op_type="IsNaN"):
    """`IsNaN(X) -> Y`, in any opset. Its versions: 9, 13, 20.

    https://onnx.ai/onnx/operators/onnx__IsNaN.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""


class IsNaN_9(Operator, domain="", op_type="IsNaN"):
    """`IsNaN(X) -> Y`, version 9 or 13 or 20.

    https://onnx.ai/onnx/operators/onnx__IsNaN.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9, 13, 20)
    _made_for = 20

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `IsNaN(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {})
