# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Asin."""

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

SIGNATURES = standard_signatures("", "Asin")


class Asin(Operator, domain="", op_type="Asin"):
    """The angle in radians, from -pi/2 to pi/2, whose sine is `x`; NaN outside [-1, 1].

    `Asin(input) -> output`, in any opset. Its versions: 7, 22.

    https://onnx.ai/onnx/operators/onnx__Asin.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    output: Member[Value] = port_member()
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """


class Asin_7(Operator, domain="", op_type="Asin"):
    """The angle in radians, from -pi/2 to pi/2, whose sine is `x`; NaN outside [-1, 1].

    `Asin(input) -> output`, versions 7, 22.

    https://onnx.ai/onnx/operators/onnx__Asin.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (7, 22)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    output: Member[Value] = port_member()
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Asin(input) -> output`. Raises `OperatorError`.

        The angle in radians, from -pi/2 to pi/2, whose sine is `x`; NaN outside [-1, 1].

        Args:
            input: The `x` of the formula; any shape.
        """
        return make_node(cls, [input], outputs, name, {})
