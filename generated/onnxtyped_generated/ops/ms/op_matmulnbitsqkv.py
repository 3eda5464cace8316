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
    """The left factor, [..., M, K].

    Input 0. Type `T1`: bfloat16, float, float16.
    """

    skip: Member[Value | None] = port_member()
    """A residual, added to `A` before normalizing.

    Optional input 1. Type `T1`: bfloat16, float, float16.
    """

    norm_scale: Member[Value] = port_member()
    """The gain of the RMS normalization that comes first, [K].

    Input 2. Type `T1`: bfloat16, float, float16.
    """

    q_B: Member[Value] = port_member()
    """The queries' weights, packed as for MatMulNBits.

    Input 3. Type `T2`: uint8.
    """

    q_scales: Member[Value] = port_member()
    """The step size of each block of `q_B`.

    Input 4. Type `T1`: bfloat16, float, float16.
    """

    q_bias: Member[Value | None] = port_member()
    """Added to the queries, [Nq].

    Optional input 5. Type `T1`: bfloat16, float, float16.
    """

    k_B: Member[Value] = port_member()
    """The keys' weights, packed as for MatMulNBits.

    Input 6. Type `T2`: uint8.
    """

    k_scales: Member[Value] = port_member()
    """The step size of each block of `k_B`.

    Input 7. Type `T1`: bfloat16, float, float16.
    """

    k_bias: Member[Value | None] = port_member()
    """Added to the keys, [Nkv].

    Optional input 8. Type `T1`: bfloat16, float, float16.
    """

    v_B: Member[Value] = port_member()
    """The values' weights, packed as for MatMulNBits.

    Input 9. Type `T2`: uint8.
    """

    v_scales: Member[Value] = port_member()
    """The step size of each block of `v_B`.

    Input 10. Type `T1`: bfloat16, float, float16.
    """

    v_bias: Member[Value | None] = port_member()
    """Added to the values, [Nkv].

    Optional input 11. Type `T1`: bfloat16, float, float16.
    """

    Q: Member[Value] = port_member()
    """The queries, [..., Nq].

    Output 0. Type `T1`: bfloat16, float, float16.
    """

    K_output: Member[Value] = port_member()
    """The keys, [..., Nkv].

    Output 1. Type `T1`: bfloat16, float, float16.
    """

    V: Member[Value] = port_member()
    """The values, [..., Nkv].

    Output 2. Type `T1`: bfloat16, float, float16.
    """

    input_skip_bias_sum: Member[Value | None] = port_member()
    """`A + skip`, which is the next block's residual.

    Optional output 3. Type `T1`: bfloat16, float, float16.
    """

    K: AttributeMember[int] = attribute_member()
    """How many features go in.

    Required attribute.
    """

    Nkv: AttributeMember[int] = attribute_member()
    """How many features keys have, and values too.

    Required attribute.
    """

    Nq: AttributeMember[int] = attribute_member()
    """How many features queries have.

    Required attribute.
    """

    accuracy_level: AttributeMember[int] = attribute_member()
    """The coarsest arithmetic allowed on the activations: 0 their own, 1 float32, 2 float16, 3
    bfloat16, 4 int8.

    Attribute, by default 0.
    """

    bits: AttributeMember[int] = attribute_member()
    """The width of one weight's code.

    Attribute, by default 4.
    """

    block_size: AttributeMember[int] = attribute_member()
    """How many neighboring weights along K share a scale.

    Required attribute.
    """

    epsilon: AttributeMember[float] = attribute_member()
    """A small amount added under that normalization's square root.

    Attribute, by default 1e-06.
    """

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
