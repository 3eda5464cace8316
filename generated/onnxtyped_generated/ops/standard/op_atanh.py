# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Atanh."""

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

SIGNATURES = standard_signatures("", "Atanh")


class Atanh(Operator, domain="", op_type="Atanh"):
    """Undoes `tanh`: `log((1 + x) / (1 - x)) / 2`, which is finite between -1 and 1.

    `Atanh(input) -> output`, in any opset. Its versions: 9, 22.

    https://onnx.ai/onnx/operators/onnx__Atanh.html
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


class Atanh_9(Operator, domain="", op_type="Atanh"):
    """Undoes `tanh`: `log((1 + x) / (1 - x)) / 2`, which is finite between -1 and 1.

    `Atanh(input) -> output`, versions 9, 22.

    https://onnx.ai/onnx/operators/onnx__Atanh.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (9, 22)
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
        """A checked node `Atanh(input) -> output`. Raises `OperatorError`.

        Undoes `tanh`: `log((1 + x) / (1 - x)) / 2`, which is finite between -1 and 1.

        Args:
            input: The `x` of the formula; any shape.
        """
        return make_node(cls, [input], outputs, name, {})
