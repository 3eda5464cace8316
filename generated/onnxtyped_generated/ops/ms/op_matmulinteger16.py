# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MatMulInteger16."""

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

SIGNATURES = signatures("com.microsoft", "MatMulInteger16")


class MatMulInteger16(Operator, domain="com.microsoft", op_type="MatMulInteger16"):
    """`A @ B` on 16-bit integers, summed in 32 bits.

    `MatMulInteger16(A, B) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulInteger16
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left factor, [..., M, K].

    Input 0. Type `T1`: int16, uint16.
    """

    B: Member[Value] = port_member()
    """The right factor, [..., K, N].

    Input 1. Type `T2`: int16, uint16.
    """

    Y: Member[Value] = port_member()
    """The result, [..., M, N].

    Output 0. Type `T3`: int32, uint32.
    """

    @classmethod
    def make(cls, A: str | Value, B: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `MatMulInteger16(A, B) -> Y`. Raises `OperatorError`.

        `A @ B` on 16-bit integers, summed in 32 bits.

        Args:
            A: The left factor, [..., M, K].
            B: The right factor, [..., K, N].
        """
        return make_node(cls, [A, B], outputs, name, {})
