# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator HardSwish."""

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

SIGNATURES = standard_signatures("", "HardSwish")


class HardSwish(Operator, domain="", op_type="HardSwish"):
    """A cheap stand-in for Swish: `x * clip(x / 6 + 0.5, 0, 1)`.

    `HardSwish(X) -> Y`, in any opset. Its versions: 14, 22.

    https://onnx.ai/onnx/operators/onnx__HardSwish.html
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


class HardSwish_14(Operator, domain="", op_type="HardSwish"):
    """A cheap stand-in for Swish: `x * clip(x / 6 + 0.5, 0, 1)`.

    `HardSwish(X) -> Y`, versions 14, 22.

    https://onnx.ai/onnx/operators/onnx__HardSwish.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (14, 22)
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
        """A checked node `HardSwish(X) -> Y`. Raises `OperatorError`.

        A cheap stand-in for Swish: `x * clip(x / 6 + 0.5, 0, 1)`.

        Args:
            X: The `x` of the formula; any shape.
        """
        return make_node(cls, [X], outputs, name, {})
