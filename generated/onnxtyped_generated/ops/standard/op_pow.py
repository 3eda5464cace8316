# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Pow."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    attribute_member,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Pow")


class Pow(Operator, domain="", op_type="Pow"):
    """`Pow(X, Y) -> Z`, in any opset. Its versions: 1, 7, 12, 13, 15.

    https://onnx.ai/onnx/operators/onnx__Pow.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Input 1."""

    Z: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int | None] = attribute_member()
    """From opset 1: optional attribute. From opset 7: absent (None)."""

    broadcast: AttributeMember[int | None] = attribute_member()
    """From opset 1: attribute, by default 0. From opset 7: absent (None)."""


class Pow_1(Operator, domain="", op_type="Pow"):
    """`Pow(X, Y) -> Z`, version 1.

    https://onnx.ai/onnx/operators/onnx__Pow.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Input 1."""

    Z: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    broadcast: AttributeMember[int] = attribute_member()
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

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Input 1."""

    Z: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(cls, X: str | Value, Y: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Pow(X, Y) -> Z`. Raises `OperatorError`."""
        return make_node(cls, [X, Y], outputs, name, {})
