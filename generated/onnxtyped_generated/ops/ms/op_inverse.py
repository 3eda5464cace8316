# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Inverse."""

from __future__ import annotations

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    port_member,
    signatures,
)

SIGNATURES = signatures("com.microsoft", "Inverse")


class Inverse(Operator, domain="com.microsoft", op_type="Inverse"):
    """Inverts each square matrix of a stack.

    `Inverse(X) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Inverse
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The matrices, [..., M, M], none of them singular.

    Input 0. Type `T`: double, float, float16.
    """

    Y: Member[Value] = port_member()
    """Their inverses.

    Output 0. Type `T`: double, float, float16.
    """

    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Inverse(X) -> Y`. Raises `OperatorError`.

        Inverts each square matrix of a stack.

        Args:
            X: The matrices, [..., M, M], none of them singular.
        """
        return make_node(cls, [X], outputs, name, {})
