# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Softmax."""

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

SIGNATURES = standard_signatures("", "Softmax")


class Softmax(Operator, domain="", op_type="Softmax"):
    """Turns scores into probabilities that total 1 along one axis: `exp(x) / sum(exp(x))`.

    `Softmax(input) -> output`, in any opset. Its versions: 1, 11, 13.

    https://onnx.ai/onnx/operators/onnx__Softmax.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Raw scores, or logits.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

    output: Member[Value] = port_member()
    """Probabilities, laid out like the scores.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

    axis: AttributeMember[int] = attribute_member()
    """The one axis across which elements compete; -1 is the last.

    From opset 1: attribute, by default 1. From opset 13: attribute, by default -1.
    """


class Softmax_1(Operator, domain="", op_type="Softmax"):
    """Views the input as a matrix, and turns each row into probabilities: `exp(x) /
    sum(exp(x))`.

    `Softmax(input) -> output`, versions 1, 11.

    https://onnx.ai/onnx/operators/onnx__Softmax.html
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
    """Probabilities, laid out like the scores.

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
        """A checked node `Softmax(input) -> output`. Raises `OperatorError`.

        Views the input as a matrix, and turns each row into probabilities: `exp(x) /
        sum(exp(x))`.

        Args:
            input: Raw scores, or logits.
            axis: Where the input is cut into a matrix: this axis and all later ones together form a row.
        """
        return make_node(cls, [input], outputs, name, {"axis": axis})


class Softmax_13(Operator, domain="", op_type="Softmax"):
    """Turns scores into probabilities that total 1 along one axis: `exp(x) / sum(exp(x))`.

    `Softmax(input) -> output`, version 13.

    https://onnx.ai/onnx/operators/onnx__Softmax.html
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
    """Probabilities, laid out like the scores.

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
        """A checked node `Softmax(input) -> output`. Raises `OperatorError`.

        Turns scores into probabilities that total 1 along one axis: `exp(x) / sum(exp(x))`.

        Args:
            input: Raw scores, or logits.
            axis: The one axis across which elements compete; -1 is the last.
        """
        return make_node(cls, [input], outputs, name, {"axis": axis})
