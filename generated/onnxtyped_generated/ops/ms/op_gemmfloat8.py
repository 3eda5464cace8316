# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GemmFloat8."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
    DataType,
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

SIGNATURES = signatures("com.microsoft", "GemmFloat8")


class GemmFloat8(Operator, domain="com.microsoft", op_type="GemmFloat8"):
    """A dense layer, `alpha * A @ B + beta * C`, whose matrices may be 8-bit floats.

    `GemmFloat8(A, B, C?, scaleA?, scaleB?, scaleY?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GemmFloat8
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """The left factor, [..., M, K].

    Input 0. Type `TA`: bfloat16, float, float8e4m3fn, float8e5m2, float16.
    """

    B: Member[Value] = port_member()
    """The right factor, [..., K, N].

    Input 1. Type `TB`: bfloat16, float, float8e4m3fn, float8e5m2, float16.
    """

    C: Member[Value | None] = port_member()
    """The bias, broadcast onto the product.

    Optional input 2. Type `TC`: bfloat16, float, float16.
    """

    scaleA: Member[Value | None] = port_member()
    """Brings an 8-bit `A` back to its real size.

    Optional input 3. Type `TS`: float.
    """

    scaleB: Member[Value | None] = port_member()
    """Brings an 8-bit `B` back to its real size.

    Optional input 4. Type `TS`: float.
    """

    scaleY: Member[Value | None] = port_member()
    """The factor applied to the result when operands are 8-bit.

    Optional input 5. Type `TS`: float.
    """

    Y: Member[Value] = port_member()
    """The result, [..., M, N].

    Output 0. Type `TR`: bfloat16, float, float8e4m3fn, float8e5m2, float16.
    """

    activation: AttributeMember[str | None] = attribute_member()
    """Applied last: `RELU`, `GELU` or `NONE`.

    Optional attribute.
    """

    alpha: AttributeMember[float] = attribute_member()
    """Scales the product.

    Attribute, by default 1.0.
    """

    beta: AttributeMember[float] = attribute_member()
    """Scales the bias.

    Attribute, by default 0.0.
    """

    dtype: AttributeMember[DataType] = attribute_member()
    """The result's element type.

    Attribute, by default DataType(1).
    """

    transA: AttributeMember[int] = attribute_member()
    """1 swaps the two matrix axes of `A` first.

    Attribute, by default 0.
    """

    transB: AttributeMember[int] = attribute_member()
    """1 swaps the two matrix axes of `B` first.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        C: str | Value | None = None,
        scaleA: str | Value | None = None,
        scaleB: str | Value | None = None,
        scaleY: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        activation: str | None = None,
        alpha: float | None = None,
        beta: float | None = None,
        dtype: DataType | None = None,
        transA: int | None = None,
        transB: int | None = None,
    ) -> NodeProto:
        """A checked node `GemmFloat8(A, B, C?, scaleA?, scaleB?, scaleY?) -> Y`. Raises
        `OperatorError`.

        A dense layer, `alpha * A @ B + beta * C`, whose matrices may be 8-bit floats.

        Args:
            A: The left factor, [..., M, K].
            B: The right factor, [..., K, N].
            C: The bias, broadcast onto the product.
            scaleA: Brings an 8-bit `A` back to its real size.
            scaleB: Brings an 8-bit `B` back to its real size.
            scaleY: The factor applied to the result when operands are 8-bit.
            activation: Applied last: `RELU`, `GELU` or `NONE`.
            alpha: Scales the product.
            beta: Scales the bias.
            dtype: The result's element type.
            transA: 1 swaps the two matrix axes of `A` first.
            transB: 1 swaps the two matrix axes of `B` first.
        """
        return make_node(
            cls,
            [A, B, C, scaleA, scaleB, scaleY],
            outputs,
            name,
            {
                "activation": activation,
                "alpha": alpha,
                "beta": beta,
                "dtype": dtype,
                "transA": transA,
                "transB": transB,
            },
        )
