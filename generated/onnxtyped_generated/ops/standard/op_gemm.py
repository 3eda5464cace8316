# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Gemm."""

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
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Gemm")


class Gemm(Operator, domain="", op_type="Gemm"):
    """A dense layer: `alpha * A @ B + beta * C`, with either matrix transposed first if asked.

    `Gemm(A, B, C?) -> Y`, in any opset. Its versions: 1, 6, 7, 9, 11, 13, 29.

    https://onnx.ai/onnx/operators/onnx__Gemm.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    B: Member[Value] = port_member()
    C: Member[Value | None] = port_member()
    Y: Member[Value] = port_member()
    alpha: AttributeMember[float] = attribute_member()
    beta: AttributeMember[float] = attribute_member()
    transA: AttributeMember[int] = attribute_member()
    transB: AttributeMember[int] = attribute_member()
    broadcast: AttributeMember[int | None] = attribute_member()


class Gemm_1(Operator, domain="", op_type="Gemm"):
    """A dense layer: `alpha * A @ B + beta * C`, with either matrix transposed first if asked.

    `Gemm(A, B, C) -> Y`, versions 1, 6.

    https://onnx.ai/onnx/operators/onnx__Gemm.html
    """

    __slots__ = ()
    _made_for = 6
    _versions = (1, 6)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    B: Member[Value] = port_member()
    C: Member[Value] = port_member()
    Y: Member[Value] = port_member()
    alpha: AttributeMember[float] = attribute_member()
    beta: AttributeMember[float] = attribute_member()
    broadcast: AttributeMember[int] = attribute_member()
    transA: AttributeMember[int] = attribute_member()
    transB: AttributeMember[int] = attribute_member()

    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        C: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        beta: float | None = None,
        broadcast: int | None = None,
        transA: int | None = None,
        transB: int | None = None,
    ) -> NodeProto:
        """A checked node `Gemm(A, B, C) -> Y`. Raises `OperatorError`.

        A dense layer: `alpha * A @ B + beta * C`, with either matrix transposed first if
        asked.

        Args:
            A: The left matrix: [M, K], or [K, M] with `transA`.
            B: The right matrix, usually the weights: [K, N], or [N, K] with `transB`.
            C: The bias, broadcast onto the product; often [N].
            alpha: Scales the product.
            beta: Scales the bias.
            broadcast: 1 lets `C` be smaller than [M, N].
            transA: 1 transposes `A` before multiplying.
            transB: 1 transposes `B` first, so that it is stored [N, K].
        """
        return make_node(
            cls,
            [A, B, C],
            outputs,
            name,
            {
                "alpha": alpha,
                "beta": beta,
                "broadcast": broadcast,
                "transA": transA,
                "transB": transB,
            },
        )


class Gemm_7(Operator, domain="", op_type="Gemm"):
    """A dense layer: `alpha * A @ B + beta * C`, with either matrix transposed first if asked.

    `Gemm(A, B, C) -> Y`, versions 7, 9.

    https://onnx.ai/onnx/operators/onnx__Gemm.html
    """

    __slots__ = ()
    _made_for = 9
    _versions = (7, 9)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    B: Member[Value] = port_member()
    C: Member[Value] = port_member()
    Y: Member[Value] = port_member()
    alpha: AttributeMember[float] = attribute_member()
    beta: AttributeMember[float] = attribute_member()
    transA: AttributeMember[int] = attribute_member()
    transB: AttributeMember[int] = attribute_member()

    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        C: str | Value,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        beta: float | None = None,
        transA: int | None = None,
        transB: int | None = None,
    ) -> NodeProto:
        """A checked node `Gemm(A, B, C) -> Y`. Raises `OperatorError`.

        A dense layer: `alpha * A @ B + beta * C`, with either matrix transposed first if
        asked.

        Args:
            A: The left matrix: [M, K], or [K, M] with `transA`.
            B: The right matrix, usually the weights: [K, N], or [N, K] with `transB`.
            C: The bias, broadcast onto the product; often [N].
            alpha: Scales the product.
            beta: Scales the bias.
            transA: 1 transposes `A` before multiplying.
            transB: 1 transposes `B` first, so that it is stored [N, K].
        """
        return make_node(
            cls,
            [A, B, C],
            outputs,
            name,
            {"alpha": alpha, "beta": beta, "transA": transA, "transB": transB},
        )


class Gemm_11(Operator, domain="", op_type="Gemm"):
    """A dense layer: `alpha * A @ B + beta * C`, with either matrix transposed first if asked.

    `Gemm(A, B, C?) -> Y`, versions 11, 13, 29.

    https://onnx.ai/onnx/operators/onnx__Gemm.html
    """

    __slots__ = ()
    _made_for = 29
    _versions = (11, 13, 29)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    B: Member[Value] = port_member()
    C: Member[Value | None] = port_member()
    Y: Member[Value] = port_member()
    alpha: AttributeMember[float] = attribute_member()
    beta: AttributeMember[float] = attribute_member()
    transA: AttributeMember[int] = attribute_member()
    transB: AttributeMember[int] = attribute_member()

    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        C: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        alpha: float | None = None,
        beta: float | None = None,
        transA: int | None = None,
        transB: int | None = None,
    ) -> NodeProto:
        """A checked node `Gemm(A, B, C?) -> Y`. Raises `OperatorError`.

        A dense layer: `alpha * A @ B + beta * C`, with either matrix transposed first if
        asked.

        Args:
            A: The left factor: [..., K] once `transA` is applied.
            B: The right matrix, usually the weights: [K, N], or [N, K] with `transB`.
            C: The bias, broadcast onto the product; often [N].
            alpha: Scales the product.
            beta: Scales the bias.
            transA: 1 transposes `A` before multiplying.
            transB: 1 transposes `B` first, so that it is stored [N, K].
        """
        return make_node(
            cls,
            [A, B, C],
            outputs,
            name,
            {"alpha": alpha, "beta": beta, "transA": transA, "transB": transB},
        )
