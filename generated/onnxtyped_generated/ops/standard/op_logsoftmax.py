# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator LogSoftmax."""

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

SIGNATURES = standard_signatures("", "LogSoftmax")


class LogSoftmax(Operator, domain="", op_type="LogSoftmax"):
    """Turns scores into log-probabilities along one axis: `x - log(sum(exp(x)))`.

    `LogSoftmax(input) -> output`, in any opset. Its versions: 1, 11, 13.

    https://onnx.ai/onnx/operators/onnx__LogSoftmax.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Raw scores, or logits.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

    output: Member[Value] = port_member()
    """Log-probabilities, laid out like the scores.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

    axis: AttributeMember[int] = attribute_member()
    """The one axis across which elements compete; -1 is the last.

    From opset 1: attribute, by default 1. From opset 13: attribute, by default -1.
    """


class LogSoftmax_1(Operator, domain="", op_type="LogSoftmax"):
    """Views the input as a matrix, and turns each row into log-probabilities: `x -
    log(sum(exp(x)))`.

    `LogSoftmax(input) -> output`, versions 1, 11.

    https://onnx.ai/onnx/operators/onnx__LogSoftmax.html
    """

    __slots__ = ()
    _made_for = 11
    _versions = (1, 11)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Raw scores, or logits.

    Input 0. Type `T`: double, float, float16.
    """

    output: Member[Value] = port_member()
    """Log-probabilities, laid out like the scores.

    Output 0. Type `T`: double, float, float16.
    """

    axis: AttributeMember[int] = attribute_member()
    """Where the input is cut into a matrix: this axis and all later ones together form a row.

    Attribute, by default 1.
    """

    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto:
        """A checked node `LogSoftmax(input) -> output`. Raises `OperatorError`.

        Views the input as a matrix, and turns each row into log-probabilities: `x -
        log(sum(exp(x)))`.

        Args:
            input: Raw scores, or logits.
            axis: Where the input is cut into a matrix: this axis and all later ones together form a row.
        """
        return make_node(cls, [input], outputs, name, {"axis": axis})


class LogSoftmax_13(Operator, domain="", op_type="LogSoftmax"):
    """Turns scores into log-probabilities along one axis: `x - log(sum(exp(x)))`.

    `LogSoftmax(input) -> output`, version 13.

    https://onnx.ai/onnx/operators/onnx__LogSoftmax.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (13,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Raw scores, or logits.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    output: Member[Value] = port_member()
    """Log-probabilities, laid out like the scores.

    Output 0. Type `T`: bfloat16, double, float, float16.
    """

    axis: AttributeMember[int] = attribute_member()
    """The one axis across which elements compete; -1 is the last.

    Attribute, by default -1.
    """

    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto:
        """A checked node `LogSoftmax(input) -> output`. Raises `OperatorError`.

        Turns scores into log-probabilities along one axis: `x - log(sum(exp(x)))`.

        Args:
            input: Raw scores, or logits.
            axis: The one axis across which elements compete; -1 is the last.
        """
        return make_node(cls, [input], outputs, name, {"axis": axis})
