# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MatMulNBitsQkv."""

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

SIGNATURES = signatures("com.microsoft", "MatMulNBitsQkv")


class MatMulNBitsQkv(Operator, domain="com.microsoft", op_type="MatMulNBitsQkv"):
    """RMS-normalizes, then projects to queries, keys and values with three MatMulNBits
    weights.

    `MatMulNBitsQkv(A, skip?, norm_scale, q_B, q_scales, q_bias?, k_B, k_scales, k_bias?,
    v_B, v_scales, v_bias?) -> Q, K_output, V, input_skip_bias_sum?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBitsQkv
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    skip: Member[Value | None] = port_member()
    norm_scale: Member[Value] = port_member()
    q_B: Member[Value] = port_member()
    q_scales: Member[Value] = port_member()
    q_bias: Member[Value | None] = port_member()
    k_B: Member[Value] = port_member()
    k_scales: Member[Value] = port_member()
    k_bias: Member[Value | None] = port_member()
    v_B: Member[Value] = port_member()
    v_scales: Member[Value] = port_member()
    v_bias: Member[Value | None] = port_member()
    Q: Member[Value] = port_member()
    K_output: Member[Value] = port_member()
    V: Member[Value] = port_member()
    input_skip_bias_sum: Member[Value | None] = port_member()
    K: AttributeMember[int] = attribute_member()
    Nkv: AttributeMember[int] = attribute_member()
    Nq: AttributeMember[int] = attribute_member()
    accuracy_level: AttributeMember[int] = attribute_member()
    bits: AttributeMember[int] = attribute_member()
    block_size: AttributeMember[int] = attribute_member()
    epsilon: AttributeMember[float] = attribute_member()

    @classmethod
    def make(
        cls,
        A: str | Value,
        skip: str | Value | None,
        norm_scale: str | Value,
        q_B: str | Value,
        q_scales: str | Value,
        q_bias: str | Value | None,
        k_B: str | Value,
        k_scales: str | Value,
        k_bias: str | Value | None,
        v_B: str | Value,
        v_scales: str | Value,
        v_bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        K: int,
        Nkv: int,
        Nq: int,
        accuracy_level: int | None = None,
        bits: int | None = None,
        block_size: int,
        epsilon: float | None = None,
    ) -> NodeProto:
        """A checked node `MatMulNBitsQkv(A, skip?, norm_scale, q_B, q_scales, q_bias?, k_B,
        k_scales, k_bias?, v_B, v_scales, v_bias?) -> Q, K_output, V, input_skip_bias_sum?`.
        Raises `OperatorError`.

        RMS-normalizes, then projects to queries, keys and values with three MatMulNBits
        weights.

        Args:
            A: The left factor, [..., M, K].
            skip: A residual, added to `A` before normalizing.
            norm_scale: The gain of the RMS normalization that comes first, [K].
            q_B: The queries' weights, packed as for MatMulNBits.
            q_scales: The step size of each block of `q_B`.
            q_bias: Added to the queries, [Nq].
            k_B: The keys' weights, packed as for MatMulNBits.
            k_scales: The step size of each block of `k_B`.
            k_bias: Added to the keys, [Nkv].
            v_B: The values' weights, packed as for MatMulNBits.
            v_scales: The step size of each block of `v_B`.
            v_bias: Added to the values, [Nkv].
            K: How many features go in.
            Nkv: How many features keys have, and values too.
            Nq: How many features queries have.
            accuracy_level: The coarsest arithmetic allowed on the activations: 0 their own, 1 float32, 2 float16, 3 bfloat16, 4 int8.
            bits: The width of one weight's code.
            block_size: How many neighboring weights along K share a scale.
            epsilon: A small amount added under that normalization's square root.
        """
        return make_node(
            cls,
            [
                A,
                skip,
                norm_scale,
                q_B,
                q_scales,
                q_bias,
                k_B,
                k_scales,
                k_bias,
                v_B,
                v_scales,
                v_bias,
            ],
            outputs,
            name,
            {
                "K": K,
                "Nkv": Nkv,
                "Nq": Nq,
                "accuracy_level": accuracy_level,
                "bits": bits,
                "block_size": block_size,
                "epsilon": epsilon,
            },
        )
