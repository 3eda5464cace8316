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
    skip: Member[Value | None] = port_member()
    norm_scale: Member[Value | None] = port_member()
    gate_B: Member[Value] = port_member()
    gate_scales: Member[Value] = port_member()
    gate_bias: Member[Value | None] = port_member()
    up_B: Member[Value] = port_member()
    up_scales: Member[Value] = port_member()
    up_bias: Member[Value | None] = port_member()
    Y: Member[Value] = port_member()
    input_skip_bias_sum: Member[Value | None] = port_member()
    K: AttributeMember[int] = attribute_member()
    N: AttributeMember[int] = attribute_member()
    accuracy_level: AttributeMember[int] = attribute_member()
    activation: AttributeMember[str] = attribute_member()
    bits: AttributeMember[int] = attribute_member()
    block_size: AttributeMember[int] = attribute_member()
    epsilon: AttributeMember[float] = attribute_member()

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
