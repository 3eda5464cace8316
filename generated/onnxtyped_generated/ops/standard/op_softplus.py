# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Softplus."""

from __future__ import annotations

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Softplus")


class Softplus(Operator, domain="", op_type="Softplus"):
    """A smooth Relu that stays positive: `log(1 + exp(x))`.

    `Softplus(X) -> Y`, in any opset. Its versions: 1, 22.

    https://onnx.ai/onnx/operators/onnx__Softplus.html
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


class Softplus_1(Operator, domain="", op_type="Softplus"):
    """A smooth Relu that stays positive: `log(1 + exp(x))`.

    `Softplus(X) -> Y`, versions 1, 22.

    https://onnx.ai/onnx/operators/onnx__Softplus.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (1, 22)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Softplus(X) -> Y`. Raises `OperatorError`.

        A smooth Relu that stays positive: `log(1 + exp(x))`.

        Args:
            X: The `x` of the formula; any shape.
        """
        return make_node(cls, [X], outputs, name, {})
