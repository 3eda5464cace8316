# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator FusedMatMulActivation."""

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

SIGNATURES = signatures("com.microsoft", "FusedMatMulActivation")


class FusedMatMulActivation(Operator, domain="com.microsoft", op_type="FusedMatMulActivation"):
    """`activation(alpha * A @ B)`, with any Transpose before it folded in.

    `FusedMatMulActivation(A, B) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedMatMulActivation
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

    activation: AttributeMember[str] = attribute_member()
    """Names the operator applied last, such as `Relu`.

    Required attribute.
    """

    activation_alpha: AttributeMember[float | None] = attribute_member()
    """That operator's `alpha`, if it takes one.

    Optional attribute.
    """

    activation_axis: AttributeMember[int | None] = attribute_member()
    """That operator's `axis`, if it takes one.

    Optional attribute.
    """

    activation_beta: AttributeMember[float | None] = attribute_member()
    """That operator's `beta`, if it takes one.

    Optional attribute.
    """

    activation_gamma: AttributeMember[float | None] = attribute_member()
    """That operator's `gamma`, if it takes one.

    Optional attribute.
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
        activation: str,
        activation_alpha: float | None = None,
        activation_axis: int | None = None,
        activation_beta: float | None = None,
        activation_gamma: float | None = None,
        alpha: float | None = None,
        transA: int | None = None,
        transB: int | None = None,
        transBatchA: int | None = None,
        transBatchB: int | None = None,
    ) -> NodeProto:
        """A checked node `FusedMatMulActivation(A, B) -> Y`. Raises `OperatorError`.

        `activation(alpha * A @ B)`, with any Transpose before it folded in.

        Args:
            A: The left factor, [..., M, K].
            B: The right factor, [..., K, N].
            activation: Names the operator applied last, such as `Relu`.
            activation_alpha: That operator's `alpha`, if it takes one.
            activation_axis: That operator's `axis`, if it takes one.
            activation_beta: That operator's `beta`, if it takes one.
            activation_gamma: That operator's `gamma`, if it takes one.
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
                "activation": activation,
                "activation_alpha": activation_alpha,
                "activation_axis": activation_axis,
                "activation_beta": activation_beta,
                "activation_gamma": activation_gamma,
                "alpha": alpha,
                "transA": transA,
                "transB": transB,
                "transBatchA": transBatchA,
                "transBatchB": transBatchB,
            },
        )
