# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MatMulPacked."""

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

SIGNATURES = signatures("com.microsoft", "MatMulPacked")


class MatMulPacked(Operator, domain="com.microsoft", op_type="MatMulPacked"):
    """`A @ B.T` for weights whose rows are stored in a self-contained block format.

    `MatMulPacked(A, B, global_scale?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulPacked
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    B: Member[Value] = port_member()
    global_scale: Member[Value | None] = port_member()
    Y: Member[Value] = port_member()
    K: AttributeMember[int] = attribute_member()
    N: AttributeMember[int] = attribute_member()
    activation_type: AttributeMember[str] = attribute_member()
    packed_type: AttributeMember[int] = attribute_member()

    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        global_scale: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        K: int,
        N: int,
        activation_type: str | None = None,
        packed_type: int,
    ) -> NodeProto:
        """A checked node `MatMulPacked(A, B, global_scale?) -> Y`. Raises `OperatorError`.

        `A @ B.T` for weights whose rows are stored in a self-contained block format.

        Args:
            A: The left factor, [..., M, K].
            B: The encoded weights, [N, bytes in a row].
            global_scale: For NVFP4 weights, a scalar that multiplies the whole product.
            K: How many features go in.
            N: How many features come out.
            activation_type: Applied last: `silu`, `relu2` for a squared Relu, or `none`.
            packed_type: The number of the block format that `B` is in.
        """
        return make_node(
            cls,
            [A, B, global_scale],
            outputs,
            name,
            {"K": K, "N": N, "activation_type": activation_type, "packed_type": packed_type},
        )
