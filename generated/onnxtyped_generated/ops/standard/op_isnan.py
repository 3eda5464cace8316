# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator IsNaN."""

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

SIGNATURES = standard_signatures("", "IsNaN")


class IsNaN(Operator, domain="", op_type="IsNaN"):
    """Marks where `x` is not a number.

    `IsNaN(X) -> Y`, in any opset. Its versions: 9, 13, 20.

    https://onnx.ai/onnx/operators/onnx__IsNaN.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T1`: double, float, float16. From opset 13 also bfloat16. From opset 20
    also float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz.
    """

    Y: Member[Value] = port_member()
    """True at each NaN.

    Output 0. Type `T2`: bool.
    """


class IsNaN_9(Operator, domain="", op_type="IsNaN"):
    """Marks where `x` is not a number.

    `IsNaN(X) -> Y`, versions 9, 13, 20.

    https://onnx.ai/onnx/operators/onnx__IsNaN.html
    """

    __slots__ = ()
    _made_for = 20
    _versions = (9, 13, 20)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The `x` of the formula; any shape.

    Input 0. Type `T1`: double, float, float16. From opset 13 also bfloat16. From opset 20
    also float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz.
    """

    Y: Member[Value] = port_member()
    """True at each NaN.

    Output 0. Type `T2`: bool.
    """

    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `IsNaN(X) -> Y`. Raises `OperatorError`.

        Marks where `x` is not a number.

        Args:
            X: The `x` of the formula; any shape.
        """
        return make_node(cls, [X], outputs, name, {})
