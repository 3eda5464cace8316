# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator FusedMatMul."""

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

SIGNATURES = signatures("com.microsoft", "FusedMatMul")


class FusedMatMul(Operator, domain="com.microsoft", op_type="FusedMatMul"):
    """`alpha * A @ B`, with any Transpose before it folded in.

    `FusedMatMul(A, B) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedMatMul
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left factor, [..., M, K].

    Input 0. Type `T`: bfloat16, double, float, float16.
    """

    B: Member[Value] = port_member()
    """The right factor, [..., K, N].

    Input 1. Type `T`: bfloat16, double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The result, [..., M, N].

    Output 0. Type `T`: bfloat16, double, float, float16.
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

    transBatchA: AttributeMember[int] = attribute_member()
    """1 when the rows of `A` come ahead of its batch axes, instead of after.

    Attribute, by default 0.
    """

    transBatchB: AttributeMember[int] = attribute_member()
    """1 when the rows of `B` come ahead of its batch axes, instead of after.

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
        transBatchA: int | None = None,
        transBatchB: int | None = None,
    ) -> NodeProto:
        """A checked node `FusedMatMul(A, B) -> Y`. Raises `OperatorError`.

        `alpha * A @ B`, with any Transpose before it folded in.

        Args:
            A: The left factor, [..., M, K].
            B: The right factor, [..., K, N].
            alpha: Scales the product.
            transA: 1 swaps the two matrix axes of `A` first.
            transB: 1 swaps the two matrix axes of `B` first.
            transBatchA: 1 when the rows of `A` come ahead of its batch axes, instead of after.
            transBatchB: 1 when the rows of `B` come ahead of its batch axes, instead of after.
        """
        return make_node(
            cls,
            [A, B],
            outputs,
            name,
            {
                "alpha": alpha,
                "transA": transA,
                "transB": transB,
                "transBatchA": transBatchA,
                "transBatchB": transBatchB,
            },
        )
