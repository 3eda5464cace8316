# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MatMulNBitsMlp."""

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

SIGNATURES = signatures("com.microsoft", "MatMulNBitsMlp")


class MatMulNBitsMlp(Operator, domain="com.microsoft", op_type="MatMulNBitsMlp"):
    """The front half of a gated feed-forward block, on MatMulNBits weights: `activation(A @
    gate) * (A @ up)`.

    `MatMulNBitsMlp(A, skip?, norm_scale?, gate_B, gate_scales, gate_bias?, up_B, up_scales,
    up_bias?) -> Y, input_skip_bias_sum?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBitsMlp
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

    norm_scale: Member[Value | None] = port_member()
    """The gain of the RMS normalization that comes first, [K].

    Optional input 2. Type `T1`: bfloat16, float, float16.
    """

    gate_B: Member[Value] = port_member()
    """The gate's weights, packed as for MatMulNBits.

    Input 3. Type `T2`: uint8.
    """

    gate_scales: Member[Value] = port_member()
    """The step size of each block of `gate_B`.

    Input 4. Type `T1`: bfloat16, float, float16.
    """

    gate_bias: Member[Value | None] = port_member()
    """Added to the gate ahead of its activation, [N].

    Optional input 5. Type `T1`: bfloat16, float, float16.
    """

    up_B: Member[Value] = port_member()
    """The weights of what is gated, packed as for MatMulNBits.

    Input 6. Type `T2`: uint8.
    """

    up_scales: Member[Value] = port_member()
    """The step size of each block of `up_B`.

    Input 7. Type `T1`: bfloat16, float, float16.
    """

    up_bias: Member[Value | None] = port_member()
    """Added to what is gated, [N].

    Optional input 8. Type `T1`: bfloat16, float, float16.
    """

    Y: Member[Value] = port_member()
    """The result, [..., M, N].

    Output 0. Type `T1`: bfloat16, float, float16.
    """

    input_skip_bias_sum: Member[Value | None] = port_member()
    """`A + skip`, which is the next block's residual.

    Optional output 1. Type `T1`: bfloat16, float, float16.
    """

    K: AttributeMember[int] = attribute_member()
    """How many features go in.

    Required attribute.
    """

    N: AttributeMember[int] = attribute_member()
    """How many features come out.

    Required attribute.
    """

    accuracy_level: AttributeMember[int] = attribute_member()
    """The coarsest arithmetic allowed on the activations: 0 their own, 1 float32, 2 float16, 3
    bfloat16, 4 int8.

    Attribute, by default 0.
    """

    activation: AttributeMember[str] = attribute_member()
    """Names what the gate passes through.

    Required attribute.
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

    Attribute, by default 1e-05.
    """

    @classmethod
    def make(
        cls,
        A: str | Value,
        skip: str | Value | None,
        norm_scale: str | Value | None,
        gate_B: str | Value,
        gate_scales: str | Value,
        gate_bias: str | Value | None,
        up_B: str | Value,
        up_scales: str | Value,
        up_bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        K: int,
        N: int,
        accuracy_level: int | None = None,
        activation: str,
        bits: int | None = None,
        block_size: int,
        epsilon: float | None = None,
    ) -> NodeProto:
        """A checked node `MatMulNBitsMlp(A, skip?, norm_scale?, gate_B, gate_scales,
        gate_bias?, up_B, up_scales, up_bias?) -> Y, input_skip_bias_sum?`. Raises
        `OperatorError`.

        The front half of a gated feed-forward block, on MatMulNBits weights: `activation(A
        @ gate) * (A @ up)`.

        Args:
            A: The left factor, [..., M, K].
            skip: A residual, added to `A` before normalizing.
            norm_scale: The gain of the RMS normalization that comes first, [K].
            gate_B: The gate's weights, packed as for MatMulNBits.
            gate_scales: The step size of each block of `gate_B`.
            gate_bias: Added to the gate ahead of its activation, [N].
            up_B: The weights of what is gated, packed as for MatMulNBits.
            up_scales: The step size of each block of `up_B`.
            up_bias: Added to what is gated, [N].
            K: How many features go in.
            N: How many features come out.
            accuracy_level: The coarsest arithmetic allowed on the activations: 0 their own, 1 float32, 2 float16, 3 bfloat16, 4 int8.
            activation: Names what the gate passes through.
            bits: The width of one weight's code.
            block_size: How many neighboring weights along K share a scale.
            epsilon: A small amount added under that normalization's square root.
        """
        return make_node(
            cls,
            [A, skip, norm_scale, gate_B, gate_scales, gate_bias, up_B, up_scales, up_bias],
            outputs,
            name,
            {
                "K": K,
                "N": N,
                "accuracy_level": accuracy_level,
                "activation": activation,
                "bits": bits,
                "block_size": block_size,
                "epsilon": epsilon,
            },
        )
