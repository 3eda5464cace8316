# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Sin."""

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

SIGNATURES = standard_signatures("", "Sin")


class Sin(Operator, domain="", op_type="Sin"):
    """`sin(x)` for angles in radians.

    `Sin(input) -> output`, in any opset. Its versions: 7, 22.

    https://onnx.ai/onnx/operators/onnx__Sin.html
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


class Sin_7(Operator, domain="", op_type="Sin"):
    """`sin(x)` for angles in radians.

    `Sin(input) -> output`, versions 7, 22.

    https://onnx.ai/onnx/operators/onnx__Sin.html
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
        """A checked node `Sin(input) -> output`. Raises `OperatorError`.

        `sin(x)` for angles in radians.

        Args:
            input: The `x` of the formula; any shape.
        """
        return make_node(cls, [input], outputs, name, {})
