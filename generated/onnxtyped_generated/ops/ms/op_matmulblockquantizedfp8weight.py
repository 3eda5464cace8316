# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MatMulBlockQuantizedFp8Weight."""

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

SIGNATURES = signatures("com.microsoft", "MatMulBlockQuantizedFp8Weight")


class MatMulBlockQuantizedFp8Weight(
    Operator, domain="com.microsoft", op_type="MatMulBlockQuantizedFp8Weight"
):
    """`A @ B.T + bias` for weights held as 8-bit floats, scaled block by block.

    `MatMulBlockQuantizedFp8Weight(A, B, b_scale, a_scale?, bias?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulBlockQuantizedFp8Weight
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
    """The weights, [N, K].

    Input 1. Type `T1`: float8e4m3fn.
    """

    b_scale: Member[Value] = port_member()
    """A factor for each block, [N, blocks].

    Input 2. Type `T2`: float.
    """

    a_scale: Member[Value | None] = port_member()
    """A scalar that, if given, has the activations rounded to 8 bits too.

    Optional input 3. Type `T2`: float.
    """

    bias: Member[Value | None] = port_member()
    """Added to each row of the product, [N].

    Optional input 4. Type `T`: bfloat16, float16.
    """

    Y: Member[Value] = port_member()
    """The result, [..., M, N].

    Output 0. Type `T`: bfloat16, float16.
    """

    block_size: AttributeMember[int] = attribute_member()
    """How many neighboring weights along K share a scale.

    Attribute, by default 128.
    """

    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        b_scale: str | Value,
        a_scale: str | Value | None = None,
        bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        block_size: int | None = None,
    ) -> NodeProto:
        """A checked node `MatMulBlockQuantizedFp8Weight(A, B, b_scale, a_scale?, bias?) -> Y`.
        Raises `OperatorError`.

        `A @ B.T + bias` for weights held as 8-bit floats, scaled block by block.

        Args:
            A: The left factor, [..., M, K].
            B: The weights, [N, K].
            b_scale: A factor for each block, [N, blocks].
            a_scale: A scalar that, if given, has the activations rounded to 8 bits too.
            bias: Added to each row of the product, [N].
            block_size: How many neighboring weights along K share a scale.
        """
        return make_node(
            cls, [A, B, b_scale, a_scale, bias], outputs, name, {"block_size": block_size}
        )
