# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ThresholdedRelu."""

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

SIGNATURES = standard_signatures("", "ThresholdedRelu")


class ThresholdedRelu(Operator, domain="", op_type="ThresholdedRelu"):
    """`ThresholdedRelu(X) -> Y`, in any opset. Its versions: 10, 22.

    https://onnx.ai/onnx/operators/onnx__ThresholdedRelu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    alpha: AttributeMember[float] = attribute_member()
    """Attribute, by default 1.0."""


class ThresholdedRelu_10(Operator, domain="", op_type="ThresholdedRelu"):
    """`ThresholdedRelu(X) -> Y`, version 10 or 22.

    https://onnx.ai/onnx/operators/onnx__ThresholdedRelu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (10, 22)
    _made_for = 22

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
        """A checked node `ThresholdedRelu(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {"alpha": alpha})
