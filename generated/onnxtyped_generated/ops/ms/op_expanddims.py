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
    axis: Member[Value] = port_member()
    Y: Member[Value] = port_member()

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
