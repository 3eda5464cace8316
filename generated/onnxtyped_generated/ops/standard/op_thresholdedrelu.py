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
    """Keeps `x` where it exceeds `alpha`, and is zero elsewhere.

    `ThresholdedRelu(X) -> Y`, in any opset. Its versions: 10, 22.

    https://onnx.ai/onnx/operators/onnx__ThresholdedRelu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    alpha: AttributeMember[float] = attribute_member()
    """The level that an element must exceed to survive.

    Attribute, by default 1.0.
    """


class ThresholdedRelu_10(Operator, domain="", op_type="ThresholdedRelu"):
    """Keeps `x` where it exceeds `alpha`, and is zero elsewhere.

    `ThresholdedRelu(X) -> Y`, versions 10, 22.

    https://onnx.ai/onnx/operators/onnx__ThresholdedRelu.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (10, 22)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    alpha: AttributeMember[float] = attribute_member()
    """The level that an element must exceed to survive.

    Attribute, by default 1.0.
    """

    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", alpha: float | None = None
    ) -> NodeProto:
        """A checked node `ThresholdedRelu(X) -> Y`. Raises `OperatorError`.

        Keeps `x` where it exceeds `alpha`, and is zero elsewhere.

        Args:
            X: The `x` of the formula; any shape.
            alpha: The level that an element must exceed to survive.
        """
        return make_node(cls, [X], outputs, name, {"alpha": alpha})
