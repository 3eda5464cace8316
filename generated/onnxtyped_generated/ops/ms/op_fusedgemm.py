# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator FusedGemm."""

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

SIGNATURES = signatures("com.microsoft", "FusedGemm")


class FusedGemm(Operator, domain="com.microsoft", op_type="FusedGemm"):
    """A dense layer and its activation in one step: `activation(alpha * A @ B + beta * C)`.

    `FusedGemm(A, B, C?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedGemm
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left factor, [..., M, K].

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """

    B: Member[Value] = port_member()
    """The right factor, [..., K, N].

    Input 1. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """

    C: Member[Value | None] = port_member()
    """The bias, broadcast onto the product.

    Optional input 2. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """

    Y: Member[Value] = port_member()
    """The result, [..., M, N].

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64.
    """

    activation: AttributeMember[str | None] = attribute_member()
    """Names the operator applied last, such as `Relu`.

    Optional attribute.
    """

    activation_alpha: AttributeMember[float | None] = attribute_member()
    """That operator's `alpha`, if it takes one.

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

    beta: AttributeMember[float] = attribute_member()
    """Scales the bias.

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
        C: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation: str | None = None,
        activation_alpha: float | None = None,
        activation_beta: float | None = None,
        activation_gamma: float | None = None,
        alpha: float | None = None,
        beta: float | None = None,
        transA: int | None = None,
        transB: int | None = None,
    ) -> NodeProto:
        """A checked node `FusedGemm(A, B, C?) -> Y`. Raises `OperatorError`.

        A dense layer and its activation in one step: `activation(alpha * A @ B + beta *
        C)`.

        Args:
            A: The left factor, [..., M, K].
            B: The right factor, [..., K, N].
            C: The bias, broadcast onto the product.
            activation: Names the operator applied last, such as `Relu`.
            activation_alpha: That operator's `alpha`, if it takes one.
            activation_beta: That operator's `beta`, if it takes one.
            activation_gamma: That operator's `gamma`, if it takes one.
            alpha: Scales the product.
            beta: Scales the bias.
            transA: 1 swaps the two matrix axes of `A` first.
            transB: 1 swaps the two matrix axes of `B` first.
        """
        return make_node(
            cls,
            [A, B, C],
            outputs,
            name,
            {
                "activation": activation,
                "activation_alpha": activation_alpha,
                "activation_beta": activation_beta,
                "activation_gamma": activation_gamma,
                "alpha": alpha,
                "beta": beta,
                "transA": transA,
                "transB": transB,
            },
        )
