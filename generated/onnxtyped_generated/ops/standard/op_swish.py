# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Swish."""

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

SIGNATURES = standard_signatures("", "Swish")


class Swish(Operator, domain="", op_type="Swish"):
    """`Swish(X) -> Y`, in any opset. Its versions: 24.

    https://onnx.ai/onnx/operators/onnx__Swish.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    alpha: Member[float] = member()
    """Attribute, by default 1.0."""


class Swish_24(Operator, domain="", op_type="Swish"):
    """`Swish(X) -> Y`, version 24.

    https://onnx.ai/onnx/operators/onnx__Swish.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (24,)
    _made_for = 24

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    alpha: Member[float] = member()
    """Attribute, by default 1.0."""

    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", alpha: float | None = None
    ) -> NodeProto:
        """A checked node `Swish(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {"alpha": alpha})
