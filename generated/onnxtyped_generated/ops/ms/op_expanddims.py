# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ExpandDims."""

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

SIGNATURES = signatures("com.microsoft", "ExpandDims")


class ExpandDims(Operator, domain="com.microsoft", op_type="ExpandDims"):
    """Adds one axis of size 1, at a place chosen at run time.

    `ExpandDims(X, axis) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.ExpandDims
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The tensor to rearrange.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    axis: Member[Value] = port_member()
    """A scalar: where the new axis stands.

    Input 1. Type: int32.
    """

    Y: Member[Value] = port_member()
    """The same elements under one more axis.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    @classmethod
    def make(
        cls, X: str | Value, axis: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `ExpandDims(X, axis) -> Y`. Raises `OperatorError`.

        Adds one axis of size 1, at a place chosen at run time.

        Args:
            X: The tensor to rearrange.
            axis: A scalar: where the new axis stands.
        """
        return make_node(cls, [X, axis], outputs, name, {})
