# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Unique."""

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

SIGNATURES = signatures("com.microsoft", "Unique")


class Unique(Operator, domain="com.microsoft", op_type="Unique"):
    """Drops repeats from a vector, keeping first appearances in order.

    `Unique(x) -> y, idx, counts`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Unique
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """The values, with repeats.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    y: Member[Value] = port_member()
    """Each distinct value, once.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    idx: Member[Value] = port_member()
    """For each entry of `x`, where `y` has it.

    Output 1. Type: int64.
    """

    counts: Member[Value] = port_member()
    """How often each entry of `y` occurred.

    Output 2. Type: int64.
    """

    @classmethod
    def make(cls, x: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Unique(x) -> y, idx, counts`. Raises `OperatorError`.

        Drops repeats from a vector, keeping first appearances in order.

        Args:
            x: The values, with repeats.
        """
        return make_node(cls, [x], outputs, name, {})
