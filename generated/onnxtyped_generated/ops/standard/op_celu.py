# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Celu."""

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

SIGNATURES = standard_signatures("", "Celu")


class Celu(Operator, domain="", op_type="Celu"):
    """`Celu(X) -> Y`, in any opset. Its versions: 12, 28.

    https://onnx.ai/onnx/operators/onnx__Celu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    alpha: AttributeMember[float] = attribute_member()
    """Attribute, by default 1.0."""


class Celu_12(Operator, domain="", op_type="Celu"):
    """`Celu(X) -> Y`, version 12 or 28.

    https://onnx.ai/onnx/operators/onnx__Celu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (12, 28)
    _made_for = 28

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    alpha: AttributeMember[float] = attribute_member()
    """Attribute, by default 1.0."""

    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", alpha: float | None = None
    ) -> NodeProto:
        """A checked node `Celu(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {"alpha": alpha})
