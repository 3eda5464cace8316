# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SparseToDenseMatMul."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    attribute_member,
    make_node,
    port_member,
    signatures,
)

SIGNATURES = signatures("com.microsoft", "SparseToDenseMatMul")


class SparseToDenseMatMul(Operator, domain="com.microsoft", op_type="SparseToDenseMatMul"):
    """`alpha * A @ B`, where `A` stores only its non-zero elements.

    `SparseToDenseMatMul(A, B) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SparseToDenseMatMul
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The sparse matrix, [M, K], by coordinates or by compressed rows.

    Input 0. Type `T`: a sparse tensor of double, float, int32, int64, uint32, uint64.
    """

    B: Member[Value] = port_member()
    """The right factor, [..., K, N].

    Input 1. Type `T1`: double, float, int32, int64, uint32, uint64.
    """

    Y: Member[Value] = port_member()
    """The result, [..., M, N].

    Output 0. Type `T1`: double, float, int32, int64, uint32, uint64.
    """

    alpha: AttributeMember[float] = attribute_member()
    """Scales the product.

    Attribute, by default 1.0.
    """

    transA: AttributeMember[int] = attribute_member()
    """1 swaps the two matrix axes of `A` first.

    Attribute, by default 0.
    """

    transB: AttributeMember[int] = attribute_member()
    """1 swaps the two matrix axes of `B` first.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        transA: int | None = None,
        transB: int | None = None,
    ) -> NodeProto:
        """A checked node `SparseToDenseMatMul(A, B) -> Y`. Raises `OperatorError`.

        `alpha * A @ B`, where `A` stores only its non-zero elements.

        Args:
            A: The sparse matrix, [M, K], by coordinates or by compressed rows.
            B: The right factor, [..., K, N].
            alpha: Scales the product.
            transA: 1 swaps the two matrix axes of `A` first.
            transB: 1 swaps the two matrix axes of `B` first.
        """
        return make_node(
            cls, [A, B], outputs, name, {"alpha": alpha, "transA": transA, "transB": transB}
        )
