# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator LRN."""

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

SIGNATURES = standard_signatures("", "LRN")


class LRN(Operator, domain="", op_type="LRN"):
    """`LRN(X) -> Y`, in any opset. Its versions: 1, 13.

    https://onnx.ai/onnx/operators/onnx__LRN.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    alpha: Member[float] = member()
    """Attribute, by default 0.0001."""

    beta: Member[float] = member()
    """Attribute, by default 0.75."""

    bias: Member[float] = member()
    """Attribute, by default 1.0."""

    size: Member[int] = member()
    """Required attribute."""


class LRN_1(Operator, domain="", op_type="LRN"):
    """`LRN(X) -> Y`, version 1 or 13.

    https://onnx.ai/onnx/operators/onnx__LRN.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 13)
    _made_for = 13

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    alpha: Member[float] = member()
    """Attribute, by default 0.0001."""

    beta: Member[float] = member()
    """Attribute, by default 0.75."""

    bias: Member[float] = member()
    """Attribute, by default 1.0."""

    size: Member[int] = member()
    """Required attribute."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        beta: float | None = None,
        bias: float | None = None,
        size: int,
    ) -> NodeProto:
        """A checked node `LRN(X) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls, [X], outputs, name, {"alpha": alpha, "beta": beta, "bias": bias, "size": size}
        )
