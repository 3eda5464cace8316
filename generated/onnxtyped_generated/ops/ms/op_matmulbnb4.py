# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MatMulBnb4."""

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

SIGNATURES = signatures("com.microsoft", "MatMulBnb4")


class MatMulBnb4(Operator, domain="com.microsoft", op_type="MatMulBnb4"):
    """MatMul by 4-bit weights in the format of bitsandbytes.

    `MatMulBnb4(A, B, absmax) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulBnb4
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
    """All the weights' codes in one vector, two to a byte.

    Input 1. Type `T2`: uint8.
    """

    absmax: Member[Value] = port_member()
    """Each block's largest magnitude, which is its scale.

    Input 2. Type `T1`: bfloat16, float, float16.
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

    block_size: AttributeMember[int] = attribute_member()
    """How many neighboring weights along K share a scale.

    Required attribute.
    """

    quant_type: AttributeMember[int] = attribute_member()
    """What the 16 codes stand for: 0 tiny floats (FP4), 1 normal quantiles (NF4).

    Required attribute.
    """

    training_mode: AttributeMember[int] = attribute_member()
    """1 when the node is part of a training graph.

    Attribute, by default 0.
    """

    transB: AttributeMember[int] = attribute_member()
    """1 multiplies by the transpose of the stored [N, K] weights.

    Attribute, by default 1.
    """

    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        absmax: str | Value,
        *,
        outputs: Names,
        name: str = "",
        K: int,
        N: int,
        block_size: int,
        quant_type: int,
        training_mode: int | None = None,
        transB: int | None = None,
    ) -> NodeProto:
        """A checked node `MatMulBnb4(A, B, absmax) -> Y`. Raises `OperatorError`.

        MatMul by 4-bit weights in the format of bitsandbytes.

        Args:
            A: The left factor, [..., M, K].
            B: All the weights' codes in one vector, two to a byte.
            absmax: Each block's largest magnitude, which is its scale.
            K: How many features go in.
            N: How many features come out.
            block_size: How many neighboring weights along K share a scale.
            quant_type: What the 16 codes stand for: 0 tiny floats (FP4), 1 normal quantiles (NF4).
            training_mode: 1 when the node is part of a training graph.
            transB: 1 multiplies by the transpose of the stored [N, K] weights.
        """
        return make_node(
            cls,
            [A, B, absmax],
            outputs,
            name,
            {
                "K": K,
                "N": N,
                "block_size": block_size,
                "quant_type": quant_type,
                "training_mode": training_mode,
                "transB": transB,
            },
        )
