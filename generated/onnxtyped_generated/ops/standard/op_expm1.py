# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Expm1."""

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

SIGNATURES = standard_signatures("", "Expm1")


class Expm1(Operator, domain="", op_type="Expm1"):
    """`exp(x) - 1`, without the loss of digits that subtracting causes near 0.

    `Expm1(input) -> output`, in any opset. Its versions: 29.

    https://onnx.ai/onnx/operators/onnx__Expm1.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    output: Member[Value] = port_member()
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """


class Expm1_29(Operator, domain="", op_type="Expm1"):
    """`exp(x) - 1`, without the loss of digits that subtracting causes near 0.

    `Expm1(input) -> output`, version 29.

    https://onnx.ai/onnx/operators/onnx__Expm1.html
    """

    __slots__ = ()
    _made_for = 29
    _versions = (29,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    output: Member[Value] = port_member()
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Expm1(input) -> output`. Raises `OperatorError`.

        `exp(x) - 1`, without the loss of digits that subtracting causes near 0.

        Args:
            input: The `x` of the formula; any shape.
        """
        return make_node(cls, [input], outputs, name, {})
