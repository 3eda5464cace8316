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
    """The left factor, [..., M, K].

    Input 0. Type `T1`: bfloat16, float16.
    """

    B: Member[Value] = port_member()
    """The encoded weights, [N, bytes in a row].

    Input 1. Type `T2`: uint8.
    """

    global_scale: Member[Value | None] = port_member()
    """For NVFP4 weights, a scalar that multiplies the whole product.

    Optional input 2. Type `Tscale`: float.
    """

    Y: Member[Value] = port_member()
    """The result, [..., M, N].

    Output 0. Type `T1`: bfloat16, float16.
    """

    K: AttributeMember[int] = attribute_member()
    """How many features go in.

    Required attribute.
    """

    N: AttributeMember[int] = attribute_member()
    """How many features come out.

    Required attribute.
    """

    activation_type: AttributeMember[str] = attribute_member()
    """Applied last: `silu`, `relu2` for a squared Relu, or `none`.

    Attribute, by default 'none'.
    """

    packed_type: AttributeMember[int] = attribute_member()
    """The number of the block format that `B` is in.

    Required attribute.
    """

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
