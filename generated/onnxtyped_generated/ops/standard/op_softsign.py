# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Softsign."""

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

SIGNATURES = standard_signatures("", "Softsign")


class Softsign(Operator, domain="", op_type="Softsign"):
    """Squashes `x` to between -1 and 1, more gently than Tanh: `x / (1 + |x|)`.

    `Softsign(input) -> output`, in any opset. Its versions: 1, 22.

    https://onnx.ai/onnx/operators/onnx__Softsign.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    output: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """


class Softsign_1(Operator, domain="", op_type="Softsign"):
    """Squashes `x` to between -1 and 1, more gently than Tanh: `x / (1 + |x|)`.

    `Softsign(input) -> output`, versions 1, 22.

    https://onnx.ai/onnx/operators/onnx__Softsign.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (1, 22)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    output: Member[Value] = port_member()
    """The activations, one for each `x`.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Softsign(input) -> output`. Raises `OperatorError`.

        Squashes `x` to between -1 and 1, more gently than Tanh: `x / (1 + |x|)`.

        Args:
            input: The `x` of the formula; any shape.
        """
        return make_node(cls, [input], outputs, name, {})
