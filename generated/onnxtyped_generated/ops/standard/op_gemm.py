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
    """The left factor: [..., K] once `transA` is applied.

    Input 0. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 13 also bfloat16.
    """

    B: Member[Value] = port_member()
    """The right matrix, usually the weights: [K, N], or [N, K] with `transB`.

    Input 1. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 13 also bfloat16.
    """

    C: Member[Value | None] = port_member()
    """The bias, broadcast onto the product; often [N].

    From opset 1: input 2. From opset 11: optional input 2. Type `T`: double, float,
    float16. From opset 9 also int32, int64, uint32, uint64. From opset 13 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The result, [..., N].

    Output 0. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64. From opset 13 also bfloat16.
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
    """1 transposes `A` before multiplying.

    Attribute, by default 0.
    """

    transB: AttributeMember[int] = attribute_member()
    """1 transposes `B` first, so that it is stored [N, K].

    Attribute, by default 0.
    """

    broadcast: AttributeMember[int | None] = attribute_member()
    """1 lets `C` be smaller than [M, N].

    From opset 1: attribute, by default 0. From opset 7: absent (None).
    """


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
    """The left matrix: [M, K], or [K, M] with `transA`.

    Input 0. Type `T`: double, float, float16.
    """

    B: Member[Value] = port_member()
    """The right matrix, usually the weights: [K, N], or [N, K] with `transB`.

    Input 1. Type `T`: double, float, float16.
    """

    C: Member[Value] = port_member()
    """The bias, broadcast onto the product; often [N].

    Input 2. Type `T`: double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The result, [M, N].

    Output 0. Type `T`: double, float, float16.
    """

    alpha: AttributeMember[float] = attribute_member()
    """Scales the product.

    Attribute, by default 1.0.
    """

    beta: AttributeMember[float] = attribute_member()
    """Scales the bias.

    Attribute, by default 1.0.
    """

    broadcast: AttributeMember[int] = attribute_member()
    """1 lets `C` be smaller than [M, N].

    Attribute, by default 0.
    """

    transA: AttributeMember[int] = attribute_member()
    """1 transposes `A` before multiplying.

    Attribute, by default 0.
    """

    transB: AttributeMember[int] = attribute_member()
    """1 transposes `B` first, so that it is stored [N, K].

    Attribute, by default 0.
    """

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
    """The left matrix: [M, K], or [K, M] with `transA`.

    Input 0. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64.
    """

    B: Member[Value] = port_member()
    """The right matrix, usually the weights: [K, N], or [N, K] with `transB`.

    Input 1. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64.
    """

    C: Member[Value] = port_member()
    """The bias, broadcast onto the product; often [N].

    Input 2. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64.
    """

    Y: Member[Value] = port_member()
    """The result, [M, N].

    Output 0. Type `T`: double, float, float16. From opset 9 also int32, int64, uint32,
    uint64.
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
    """1 transposes `A` before multiplying.

    Attribute, by default 0.
    """

    transB: AttributeMember[int] = attribute_member()
    """1 transposes `B` first, so that it is stored [N, K].

    Attribute, by default 0.
    """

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
    """The left factor: [..., K] once `transA` is applied.

    Input 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """

    B: Member[Value] = port_member()
    """The right matrix, usually the weights: [K, N], or [N, K] with `transB`.

    Input 1. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
    """

    C: Member[Value | None] = port_member()
    """The bias, broadcast onto the product; often [N].

    Optional input 2. Type `T`: double, float, float16, int32, int64, uint32, uint64. From
    opset 13 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """The result, [..., N].

    Output 0. Type `T`: double, float, float16, int32, int64, uint32, uint64. From opset 13
    also bfloat16.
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
    """1 transposes `A` before multiplying.

    Attribute, by default 0.
    """

    transB: AttributeMember[int] = attribute_member()
    """1 transposes `B` first, so that it is stored [N, K].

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
