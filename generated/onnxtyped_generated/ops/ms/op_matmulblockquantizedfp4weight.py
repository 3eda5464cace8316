# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MatMulBlockQuantizedFp4Weight."""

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

SIGNATURES = signatures("com.microsoft", "MatMulBlockQuantizedFp4Weight")


class MatMulBlockQuantizedFp4Weight(
    Operator, domain="com.microsoft", op_type="MatMulBlockQuantizedFp4Weight"
):
    """`A @ B.T + bias` for weights held as 4-bit floats (NVFP4), scaled block by block.

    `MatMulBlockQuantizedFp4Weight(A, B, weight_scale, weight_scale_2, input_scale?, bias?)
    -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulBlockQuantizedFp4Weight
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left factor, [..., M, K].

    Input 0. Type `T`: bfloat16, float16.
    """

    B: Member[Value] = port_member()
    """The weights, two to a byte with the low half first: [N, K / 2].

    Input 1. Type `T1`: uint8.
    """

    weight_scale: Member[Value] = port_member()
    """An 8-bit float for each block, [N, blocks].

    Input 2. Type `T2`: uint8.
    """

    weight_scale_2: Member[Value] = port_member()
    """A scalar that multiplies every block's scale.

    Input 3. Type `T3`: float.
    """

    input_scale: Member[Value | None] = port_member()
    """A checkpoint's scalar for the activations, unused while they stay in 16 bits.

    Optional input 4. Type `T3`: float.
    """

    bias: Member[Value | None] = port_member()
    """Added to each row of the product, [N].

    Optional input 5. Type `T`: bfloat16, float16.
    """

    Y: Member[Value] = port_member()
    """The result, [..., M, N].

    Output 0. Type `T`: bfloat16, float16.
    """

    block_size: AttributeMember[int] = attribute_member()
    """How many neighboring weights along K share a scale.

    Attribute, by default 16.
    """

    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        weight_scale: str | Value,
        weight_scale_2: str | Value,
        input_scale: str | Value | None = None,
        bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        block_size: int | None = None,
    ) -> NodeProto:
        """A checked node `MatMulBlockQuantizedFp4Weight(A, B, weight_scale, weight_scale_2,
        input_scale?, bias?) -> Y`. Raises `OperatorError`.

        `A @ B.T + bias` for weights held as 4-bit floats (NVFP4), scaled block by block.

        Args:
            A: The left factor, [..., M, K].
            B: The weights, two to a byte with the low half first: [N, K / 2].
            weight_scale: An 8-bit float for each block, [N, blocks].
            weight_scale_2: A scalar that multiplies every block's scale.
            input_scale: A checkpoint's scalar for the activations, unused while they stay in 16 bits.
            bias: Added to each row of the product, [N].
            block_size: How many neighboring weights along K share a scale.
        """
        return make_node(
            cls,
            [A, B, weight_scale, weight_scale_2, input_scale, bias],
            outputs,
            name,
            {"block_size": block_size},
        )
