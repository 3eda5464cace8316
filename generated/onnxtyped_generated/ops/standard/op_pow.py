# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Pow."""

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

SIGNATURES = standard_signatures("", "Pow")


class Pow(Operator, domain="", op_type="Pow"):
    """`Pow(X, Y) -> Z`, in any opset. Its versions: 1, 7, 12, 13, 15.

    https://onnx.ai/onnx/operators/onnx__Pow.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Input 1."""

    Z: Member[Value] = member()
    """Output 0."""

    axis: Member[int | None] = member()
    """From opset 1: optional attribute. From opset 7: absent (None)."""

    broadcast: Member[int | None] = member()
    """From opset 1: attribute, by default 0. From opset 7: absent (None)."""


class Pow_1(Operator, domain="", op_type="Pow"):
    """`Pow(X, Y) -> Z`, version 1.

    https://onnx.ai/onnx/operators/onnx__Pow.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Input 1."""

    Z: Member[Value] = member()
    """Output 0."""

    axis: Member[int | None] = member()
    """Optional attribute."""

    broadcast: Member[int] = member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        Y: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        broadcast: int | None = None,
    ) -> NodeProto:
        """A checked node `Pow(X, Y) -> Z`. Raises `OperatorError`."""
        return make_node(cls, [X, Y], outputs, name, {"axis": axis, "broadcast": broadcast})


class Pow_7(Operator, domain="", op_type="Pow"):
    """`Pow(X, Y) -> Z`, version 7 or 12 or 13 or 15.

    https://onnx.ai/onnx/operators/onnx__Pow.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (7, 12, 13, 15)
    _made_for = 15

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Input 1."""

    Z: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(cls, X: str | Value, Y: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Pow(X, Y) -> Z`. Raises `OperatorError`."""
        return make_node(cls, [X, Y], outputs, name, {})
