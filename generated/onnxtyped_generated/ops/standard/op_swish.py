# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Swish."""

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

SIGNATURES = standard_signatures("", "Swish")


class Swish(Operator, domain="", op_type="Swish"):
    """Lets `x` gate itself: `x * sigmoid(alpha * x)`.

    `Swish(X) -> Y`, in any opset. Its versions: 24.

    https://onnx.ai/onnx/operators/onnx__Swish.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """

    alpha: AttributeMember[float] = attribute_member()
    """How sharply the gate opens; 1 makes it SiLU.

    Attribute, by default 1.0.
    """


class Swish_24(Operator, domain="", op_type="Swish"):
    """Lets `x` gate itself: `x * sigmoid(alpha * x)`.

    `Swish(X) -> Y`, version 24.

    https://onnx.ai/onnx/operators/onnx__Swish.html
    """

    __slots__ = ()
    _made_for = 24
    _versions = (24,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """

    alpha: AttributeMember[float] = attribute_member()
    """How sharply the gate opens; 1 makes it SiLU.

    Attribute, by default 1.0.
    """

    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", alpha: float | None = None
    ) -> NodeProto:
        """A checked node `Swish(X) -> Y`. Raises `OperatorError`.

        Lets `x` gate itself: `x * sigmoid(alpha * x)`.

        Args:
            X: The `x` of the formula; any shape.
            alpha: How sharply the gate opens; 1 makes it SiLU.
        """
        return make_node(cls, [X], outputs, name, {"alpha": alpha})
