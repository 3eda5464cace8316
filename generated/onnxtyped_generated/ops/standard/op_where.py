# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Where."""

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

SIGNATURES = standard_signatures("", "Where")


class Where(Operator, domain="", op_type="Where"):
    """`Where(condition, X, Y) -> output`, in any opset. Its versions: 9, 16.

    https://onnx.ai/onnx/operators/onnx__Where.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    condition: Member[Value] = port_member()
    """Input 0."""

    X: Member[Value] = port_member()
    """Input 1."""

    Y: Member[Value] = port_member()
    """Input 2."""

    output: Member[Value] = port_member()
    """Output 0."""


class Where_9(Operator, domain="", op_type="Where"):
    """`Where(condition, X, Y) -> output`, version 9 or 16.

    https://onnx.ai/onnx/operators/onnx__Where.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9, 16)
    _made_for = 16

    condition: Member[Value] = port_member()
    """Input 0."""

    X: Member[Value] = port_member()
    """Input 1."""

    Y: Member[Value] = port_member()
    """Input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(
        cls,
        condition: str | Value,
        X: str | Value,
        Y: str | Value,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `Where(condition, X, Y) -> output`. Raises `OperatorError`."""
        return make_node(cls, [condition, X, Y], outputs, name, {})
