# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Round."""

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

SIGNATURES = standard_signatures("", "Round")


class Round(Operator, domain="", op_type="Round"):
    """The whole number closest to `x`; a tie goes to the even one, so 2.5 becomes 2.0.

    `Round(X) -> Y`, in any opset. Its versions: 11, 22.

    https://onnx.ai/onnx/operators/onnx__Round.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """


class Round_11(Operator, domain="", op_type="Round"):
    """The whole number closest to `x`; a tie goes to the even one, so 2.5 becomes 2.0.

    `Round(X) -> Y`, versions 11, 22.

    https://onnx.ai/onnx/operators/onnx__Round.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (11, 22)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """One result for each `x`, in the same layout.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Round(X) -> Y`. Raises `OperatorError`.

        The whole number closest to `x`; a tie goes to the even one, so 2.5 becomes 2.0.

        Args:
            X: The `x` of the formula; any shape.
        """
        return make_node(cls, [X], outputs, name, {})
