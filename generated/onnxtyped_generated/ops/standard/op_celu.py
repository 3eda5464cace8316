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
    """`x` when positive, else `alpha * (exp(x / alpha) - 1)`: an Elu whose slope has no jump
    at 0.

    `Celu(X) -> Y`, in any opset. Its versions: 12, 28.

    https://onnx.ai/onnx/operators/onnx__Celu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: float. From opset 28 also bfloat16, double, float16.
    """

    Y: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: float. From opset 28 also bfloat16, double, float16.
    """

    alpha: AttributeMember[float] = attribute_member()
    """Very negative inputs level off at `-alpha`.

    Attribute, by default 1.0.
    """


class Celu_12(Operator, domain="", op_type="Celu"):
    """`x` when positive, else `alpha * (exp(x / alpha) - 1)`: an Elu whose slope has no jump
    at 0.

    `Celu(X) -> Y`, versions 12, 28.

    https://onnx.ai/onnx/operators/onnx__Celu.html
    """

    __slots__ = ()
    _made_for = 28
    _versions = (12, 28)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: float. From opset 28 also bfloat16, double, float16.
    """

    Y: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: float. From opset 28 also bfloat16, double, float16.
    """

    alpha: AttributeMember[float] = attribute_member()
    """Very negative inputs level off at `-alpha`.

    Attribute, by default 1.0.
    """

    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", alpha: float | None = None
    ) -> NodeProto:
        """A checked node `Celu(X) -> Y`. Raises `OperatorError`.

        `x` when positive, else `alpha * (exp(x / alpha) - 1)`: an Elu whose slope has no
        jump at 0.

        Args:
            X: The `x` of the formula; any shape.
            alpha: Very negative inputs level off at `-alpha`.
        """
        return make_node(cls, [X], outputs, name, {"alpha": alpha})
