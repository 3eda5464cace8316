# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MatMulNBitsQLoRA."""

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

SIGNATURES = signatures("com.microsoft", "MatMulNBitsQLoRA")


class MatMulNBitsQLoRA(Operator, domain="com.microsoft", op_type="MatMulNBitsQLoRA"):
    """MatMulNBits plus a quantized low-rank adapter: `X @ W + X @ lora_A @ lora_B`.

    `MatMulNBitsQLoRA(X, W, scales, lora_A, lora_A_scales, lora_B, lora_B_scales) -> Y`,
    version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBitsQLoRA
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The activations, [..., K].

    Input 0. Type `T`: float, float16.
    """

    W: Member[Value] = port_member()
    """The frozen weights, packed as for MatMulNBits.

    Input 1. Type `TQ`: uint8.
    """

    scales: Member[Value] = port_member()
    """The step size of each block of `W`.

    Input 2. Type `T`: float, float16.
    """

    lora_A: Member[Value] = port_member()
    """The adapter's packed weights from K features down to its rank.

    Input 3. Type `TQ`: uint8.
    """

    lora_A_scales: Member[Value] = port_member()
    """The step size of each block of `lora_A`.

    Input 4. Type `T`: float, float16.
    """

    lora_B: Member[Value] = port_member()
    """The adapter's packed weights from its rank up to N features; empty turns the adapter
    off.

    Input 5. Type `TQ`: uint8.
    """

    lora_B_scales: Member[Value] = port_member()
    """The step size of each block of `lora_B`.

    Input 6. Type `T`: float, float16.
    """

    Y: Member[Value] = port_member()
    """The result, [..., M, N].

    Output 0. Type `T`: float, float16.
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

    bits: AttributeMember[int] = attribute_member()
    """The width of one weight's code.

    Attribute, by default 4.
    """

    block_size: AttributeMember[int] = attribute_member()
    """How many neighboring weights along K share a scale.

    Attribute, by default 32.
    """

    lora_bits: AttributeMember[int] = attribute_member()
    """The width of one code in the adapter.

    Attribute, by default 8.
    """

    lora_block_size: AttributeMember[int] = attribute_member()
    """How many neighboring weights of the adapter share a scale.

    Attribute, by default 32.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        W: str | Value,
        scales: str | Value,
        lora_A: str | Value,
        lora_A_scales: str | Value,
        lora_B: str | Value,
        lora_B_scales: str | Value,
        *,
        outputs: Names,
        name: str = "",
        K: int,
        N: int,
        accuracy_level: int | None = None,
        bits: int | None = None,
        block_size: int | None = None,
        lora_bits: int | None = None,
        lora_block_size: int | None = None,
    ) -> NodeProto:
        """A checked node `MatMulNBitsQLoRA(X, W, scales, lora_A, lora_A_scales, lora_B,
        lora_B_scales) -> Y`. Raises `OperatorError`.

        MatMulNBits plus a quantized low-rank adapter: `X @ W + X @ lora_A @ lora_B`.

        Args:
            X: The activations, [..., K].
            W: The frozen weights, packed as for MatMulNBits.
            scales: The step size of each block of `W`.
            lora_A: The adapter's packed weights from K features down to its rank.
            lora_A_scales: The step size of each block of `lora_A`.
            lora_B: The adapter's packed weights from its rank up to N features; empty turns the adapter off.
            lora_B_scales: The step size of each block of `lora_B`.
            K: How many features go in.
            N: How many features come out.
            accuracy_level: The coarsest arithmetic allowed on the activations: 0 their own, 1 float32, 2 float16, 3 bfloat16, 4 int8.
            bits: The width of one weight's code.
            block_size: How many neighboring weights along K share a scale.
            lora_bits: The width of one code in the adapter.
            lora_block_size: How many neighboring weights of the adapter share a scale.
        """
        return make_node(
            cls,
            [X, W, scales, lora_A, lora_A_scales, lora_B, lora_B_scales],
            outputs,
            name,
            {
                "K": K,
                "N": N,
                "accuracy_level": accuracy_level,
                "bits": bits,
                "block_size": block_size,
                "lora_bits": lora_bits,
                "lora_block_size": lora_block_size,
            },
        )
