# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Det."""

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

SIGNATURES = standard_signatures("", "Det")


class Det(Operator, domain="", op_type="Det"):
    """Reduces each square matrix to its determinant.

    `Det(X) -> Y`, in any opset. Its versions: 11, 22.

    https://onnx.ai/onnx/operators/onnx__Det.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """A stack of matrices, [..., M, M].

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """One number for each matrix, [...].

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """


class Det_11(Operator, domain="", op_type="Det"):
    """Reduces each square matrix to its determinant.

    `Det(X) -> Y`, versions 11, 22.

    https://onnx.ai/onnx/operators/onnx__Det.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (11, 22)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """A stack of matrices, [..., M, M].

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """One number for each matrix, [...].

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Det(X) -> Y`. Raises `OperatorError`.

        Reduces each square matrix to its determinant.

        Args:
            X: A stack of matrices, [..., M, M].
        """
        return make_node(cls, [X], outputs, name, {})
