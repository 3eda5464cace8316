# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Not."""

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

SIGNATURES = standard_signatures("", "Not")


class Not(Operator, domain="", op_type="Not"):
    """`Not(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx__Not.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""


class Not_1(Operator, domain="", op_type="Not"):
    """`Not(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx__Not.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Not(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {})
