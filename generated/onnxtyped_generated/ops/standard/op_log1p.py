# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Log1p."""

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

SIGNATURES = standard_signatures("", "Log1p")


class Log1p(Operator, domain="", op_type="Log1p"):
    """`log(1 + x)`, without the loss of digits that adding causes near 0.

    `Log1p(input) -> output`, in any opset. Its versions: 29.

    https://onnx.ai/onnx/operators/onnx__Log1p.html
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


class Log1p_29(Operator, domain="", op_type="Log1p"):
    """`log(1 + x)`, without the loss of digits that adding causes near 0.

    `Log1p(input) -> output`, version 29.

    https://onnx.ai/onnx/operators/onnx__Log1p.html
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
        """A checked node `Log1p(input) -> output`. Raises `OperatorError`.

        `log(1 + x)`, without the loss of digits that adding causes near 0.

        Args:
            input: The `x` of the formula; any shape.
        """
        return make_node(cls, [input], outputs, name, {})
