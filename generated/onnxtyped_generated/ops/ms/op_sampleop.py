# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SampleOp."""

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

SIGNATURES = signatures("com.microsoft", "SampleOp")


class SampleOp(Operator, domain="com.microsoft", op_type="SampleOp"):
    """Copies its input; it exists to show how a contributed operator is written.

    `SampleOp(X) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SampleOp
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The value to copy.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """

    Y: Member[Value] = port_member()
    """That same value.

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """

    @classmethod
    def make(cls, X: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `SampleOp(X) -> Y`. Raises `OperatorError`.

        Copies its input; it exists to show how a contributed operator is written.

        Args:
            X: The value to copy.
        """
        return make_node(cls, [X], outputs, name, {})
