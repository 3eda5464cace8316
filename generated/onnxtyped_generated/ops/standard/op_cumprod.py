# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator CumProd."""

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

SIGNATURES = standard_signatures("", "CumProd")


class CumProd(Operator, domain="", op_type="CumProd"):
    """`CumProd(x, axis) -> y`, in any opset. Its versions: 26.

    https://onnx.ai/onnx/operators/onnx__CumProd.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    x: Member[Value] = member()
    """Input 0."""

    axis: Member[Value] = member()
    """Input 1."""

    y: Member[Value] = member()
    """Output 0."""

    exclusive: Member[int] = member()
    """Attribute, by default 0."""

    reverse: Member[int] = member()
    """Attribute, by default 0."""


class CumProd_26(Operator, domain="", op_type="CumProd"):
    """`CumProd(x, axis) -> y`, version 26.

    https://onnx.ai/onnx/operators/onnx__CumProd.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (26,)
    _made_for = 26

    x: Member[Value] = member()
    """Input 0."""

    axis: Member[Value] = member()
    """Input 1."""

    y: Member[Value] = member()
    """Output 0."""

    exclusive: Member[int] = member()
    """Attribute, by default 0."""

    reverse: Member[int] = member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        x: str | Value,
        axis: str | Value,
        *,
        outputs: Names,
        name: str = "",
        exclusive: int | None = None,
        reverse: int | None = None,
    ) -> NodeProto:
        """A checked node `CumProd(x, axis) -> y`. Raises `OperatorError`."""
        return make_node(
            cls, [x, axis], outputs, name, {"exclusive": exclusive, "reverse": reverse}
        )
