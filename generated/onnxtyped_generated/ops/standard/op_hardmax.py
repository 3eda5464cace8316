# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Hardmax."""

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

SIGNATURES = standard_signatures("", "Hardmax")


class Hardmax(Operator, domain="", op_type="Hardmax"):
    """Marks the first largest element along one axis with 1, and the rest with 0.

    `Hardmax(input) -> output`, in any opset. Its versions: 1, 11, 13.

    https://onnx.ai/onnx/operators/onnx__Hardmax.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Scores to pick winners from.

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

    output: Member[Value] = port_member()
    """Ones and zeros, laid out like the scores.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

    axis: AttributeMember[int] = attribute_member()
    """The one axis across which elements compete; -1 is the last.

    From opset 1: attribute, by default 1. From opset 13: attribute, by default -1.
    """


class Hardmax_1(Operator, domain="", op_type="Hardmax"):
    """Views the input as a matrix, and marks each row's first largest element with 1 and the
    rest with 0.

    `Hardmax(input) -> output`, versions 1, 11.

    https://onnx.ai/onnx/operators/onnx__Hardmax.html
    """

    __slots__ = ()
    _made_for = 11
    _versions = (1, 11)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Scores to pick winners from.

    Input 0. Type `T`: double, float, float16.
    """

    output: Member[Value] = port_member()
    """Ones and zeros, laid out like the scores.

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
        """A checked node `Hardmax(input) -> output`. Raises `OperatorError`.

        Views the input as a matrix, and marks each row's first largest element with 1 and
        the rest with 0.

        Args:
            input: Scores to pick winners from.
            axis: Where the input is cut into a matrix: this axis and all later ones together form a row.
        """
        return make_node(cls, [input], outputs, name, {"axis": axis})


class Hardmax_13(Operator, domain="", op_type="Hardmax"):
    """Marks the first largest element along one axis with 1, and the rest with 0.

    `Hardmax(input) -> output`, version 13.

    https://onnx.ai/onnx/operators/onnx__Hardmax.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (13,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Scores to pick winners from.

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    output: Member[Value] = port_member()
    """Ones and zeros, laid out like the scores.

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
        """A checked node `Hardmax(input) -> output`. Raises `OperatorError`.

        Marks the first largest element along one axis with 1, and the rest with 0.

        Args:
            input: Scores to pick winners from.
            axis: The one axis across which elements compete; -1 is the last.
        """
        return make_node(cls, [input], outputs, name, {"axis": axis})
