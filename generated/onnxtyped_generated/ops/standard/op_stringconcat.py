# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator StringConcat."""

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

SIGNATURES = standard_signatures("", "StringConcat")


class StringConcat(Operator, domain="", op_type="StringConcat"):
    """Joins strings pair by pair: `X + Y`, broadcast as in numpy.

    `StringConcat(X, Y) -> Z`, in any opset. Its versions: 20.

    https://onnx.ai/onnx/operators/onnx__StringConcat.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The beginnings.

    Input 0. Type `T`: string.
    """

    Y: Member[Value] = port_member()
    """The endings.

    Input 1. Type `T`: string.
    """

    Z: Member[Value] = port_member()
    """The joined strings.

    Output 0. Type `T`: string.
    """


class StringConcat_20(Operator, domain="", op_type="StringConcat"):
    """Joins strings pair by pair: `X + Y`, broadcast as in numpy.

    `StringConcat(X, Y) -> Z`, version 20.

    https://onnx.ai/onnx/operators/onnx__StringConcat.html
    """

    __slots__ = ()
    _made_for = 20
    _versions = (20,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The beginnings.

    Input 0. Type `T`: string.
    """

    Y: Member[Value] = port_member()
    """The endings.

    Input 1. Type `T`: string.
    """

    Z: Member[Value] = port_member()
    """The joined strings.

    Output 0. Type `T`: string.
    """

    @classmethod
    def make(cls, X: str | Value, Y: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `StringConcat(X, Y) -> Z`. Raises `OperatorError`.

        Joins strings pair by pair: `X + Y`, broadcast as in numpy.

        Args:
            X: The beginnings.
            Y: The endings.
        """
        return make_node(cls, [X, Y], outputs, name, {})
