# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MatMulNBits."""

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

SIGNATURES = signatures("com.microsoft", "MatMulNBits")


class MatMulNBits(Operator, domain="com.microsoft", op_type="MatMulNBits"):
    """MatMul by weights of a few bits, scaled block by block: the dense layer of most
    quantized language models.

    `MatMulNBits(A, B, scales, zero_points?, g_idx?, bias?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBits
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left factor, [..., M, K].

    Input 0. Type `T1`: bfloat16, float, float16.
    """

    B: Member[Value] = port_member()
    """The weights' codes packed into bytes, [N, blocks, bytes in a block].

    Input 1. Type `T2`: uint8.
    """

    scales: Member[Value] = port_member()
    """The real size of one step in each block, [N, blocks].

    Input 2. Type `T1`: bfloat16, float, float16.
    """

    zero_points: Member[Value | None] = port_member()
    """The code that means 0.0 in each block, packed or not; absent, the middle code.

    Optional input 3. Type `T3`: bfloat16, float, float16, uint8.
    """

    g_idx: Member[Value | None] = port_member()
    """Obsolete: which block each of the K inputs belongs to.

    Optional input 4. Type `T4`: int32.
    """

    bias: Member[Value | None] = port_member()
    """Added to each row of the product, [N].

    Optional input 5. Type `T1`: bfloat16, float, float16.
    """

    Y: Member[Value] = port_member()
    """The result, [..., M, N].

    Output 0. Type `T1`: bfloat16, float, float16.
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

    Required attribute.
    """

    weight_prepacked: AttributeMember[int] = attribute_member()
    """0 for the portable layout of `B`; 1 and 2 for ones arranged for CUDA's SM80 and SM90.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        scales: str | Value,
        zero_points: str | Value | None = None,
        g_idx: str | Value | None = None,
        bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        K: int,
        N: int,
        accuracy_level: int | None = None,
        bits: int | None = None,
        block_size: int,
        weight_prepacked: int | None = None,
    ) -> NodeProto:
        """A checked node `MatMulNBits(A, B, scales, zero_points?, g_idx?, bias?) -> Y`. Raises
        `OperatorError`.

        MatMul by weights of a few bits, scaled block by block: the dense layer of most
        quantized language models.

        Args:
            A: The left factor, [..., M, K].
            B: The weights' codes packed into bytes, [N, blocks, bytes in a block].
            scales: The real size of one step in each block, [N, blocks].
            zero_points: The code that means 0.0 in each block, packed or not; absent, the middle code.
            g_idx: Obsolete: which block each of the K inputs belongs to.
            bias: Added to each row of the product, [N].
            K: How many features go in.
            N: How many features come out.
            accuracy_level: The coarsest arithmetic allowed on the activations: 0 their own, 1 float32, 2 float16, 3 bfloat16, 4 int8.
            bits: The width of one weight's code.
            block_size: How many neighboring weights along K share a scale.
            weight_prepacked: 0 for the portable layout of `B`; 1 and 2 for ones arranged for CUDA's SM80 and SM90.
        """
        return make_node(
            cls,
            [A, B, scales, zero_points, g_idx, bias],
            outputs,
            name,
            {
                "K": K,
                "N": N,
                "accuracy_level": accuracy_level,
                "bits": bits,
                "block_size": block_size,
                "weight_prepacked": weight_prepacked,
            },
        )
