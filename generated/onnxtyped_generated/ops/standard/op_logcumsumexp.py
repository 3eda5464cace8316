# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator LogCumSumExp."""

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

SIGNATURES = standard_signatures("", "LogCumSumExp")


class LogCumSumExp(Operator, domain="", op_type="LogCumSumExp"):
    """Running totals of values held as logarithms: `log(cumsum(exp(x)))`, without overflow.

    `LogCumSumExp(X) -> Y`, in any opset. Its versions: 29.

    https://onnx.ai/onnx/operators/onnx__LogCumSumExp.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The logarithms to accumulate.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The running results, laid out like `X`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis to work along.

    Attribute, by default 0.
    """


class LogCumSumExp_29(Operator, domain="", op_type="LogCumSumExp"):
    """Running totals of values held as logarithms: `log(cumsum(exp(x)))`, without overflow.

    `LogCumSumExp(X) -> Y`, version 29.

    https://onnx.ai/onnx/operators/onnx__LogCumSumExp.html
    """

    __slots__ = ()
    _made_for = 29
    _versions = (29,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The logarithms to accumulate.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The running results, laid out like `X`.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis to work along.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto:
        """A checked node `LogCumSumExp(X) -> Y`. Raises `OperatorError`.

        Running totals of values held as logarithms: `log(cumsum(exp(x)))`, without
        overflow.

        Args:
            X: The logarithms to accumulate.
            axis: The axis to work along.
        """
        return make_node(cls, [X], outputs, name, {"axis": axis})
