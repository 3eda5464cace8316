# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MatMulFpQ4."""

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

SIGNATURES = signatures("com.microsoft", "MatMulFpQ4")


class MatMulFpQ4(Operator, domain="com.microsoft", op_type="MatMulFpQ4"):
    """MatMul by 4-bit weights that are packed together with their scales.

    `MatMulFpQ4(A, B, B_shape) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulFpQ4
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left factor, [..., M, K].

    Input 0. Type `T1`: float.
    """

    B: Member[Value] = port_member()
    """The packed blocks, as one vector of bytes.

    Input 1. Type `T2`: uint8.
    """

    B_shape: Member[Value] = port_member()
    """The sizes that the weights unpack to, [K, N].

    Input 2. Type `T3`: int64.
    """

    Y: Member[Value] = port_member()
    """The result, [..., M, N].

    Output 0. Type `T1`: float.
    """

    blk_quant_type: AttributeMember[int] = attribute_member()
    """The blocks: 0 has 32 weights, 1 has 32 and a zero point, 2 has 64.

    Attribute, by default 1.
    """

    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        B_shape: str | Value,
        *,
        outputs: Names,
        name: str = "",
        blk_quant_type: int | None = None,
    ) -> NodeProto:
        """A checked node `MatMulFpQ4(A, B, B_shape) -> Y`. Raises `OperatorError`.

        MatMul by 4-bit weights that are packed together with their scales.

        Args:
            A: The left factor, [..., M, K].
            B: The packed blocks, as one vector of bytes.
            B_shape: The sizes that the weights unpack to, [K, N].
            blk_quant_type: The blocks: 0 has 32 weights, 1 has 32 and a zero point, 2 has 64.
        """
        return make_node(cls, [A, B, B_shape], outputs, name, {"blk_quant_type": blk_quant_type})
