# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GlobalMaxPool."""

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

SIGNATURES = standard_signatures("", "GlobalMaxPool")


class GlobalMaxPool(Operator, domain="", op_type="GlobalMaxPool"):
    """`GlobalMaxPool(X) -> Y`, in any opset. Its versions: 1, 22.

    https://onnx.ai/onnx/operators/onnx__GlobalMaxPool.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""


class GlobalMaxPool_1(Operator, domain="", op_type="GlobalMaxPool"):
    """`GlobalMaxPool(X) -> Y`, version 1 or 22.

    https://onnx.ai/onnx/operators/onnx__GlobalMaxPool.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 22)
    _made_for = 22

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `GlobalMaxPool(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {})
