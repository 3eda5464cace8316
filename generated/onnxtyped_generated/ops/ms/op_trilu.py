# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Trilu."""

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

SIGNATURES = signatures("com.microsoft", "Trilu")


class Trilu(Operator, domain="com.microsoft", op_type="Trilu"):
    """Zeroes one side of a diagonal in each matrix; ONNX has since adopted it.

    `Trilu(X, k?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Trilu
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """A stack of matrices, [..., rows, columns].

    Input 0. Type `T`: bfloat16, bool, double, float, float16, int8, int16, int32, int64,
    uint8, uint16, uint32, uint64.
    """

    k: Member[Value | None] = port_member()
    """A scalar that moves the dividing diagonal: positive is up and right, and absent is the
    main one.

    Optional input 1. Type: int64.
    """

    Y: Member[Value] = port_member()
    """The matrices with only a triangle left.

    Output 0. Type `T`: bfloat16, bool, double, float, float16, int8, int16, int32, int64,
    uint8, uint16, uint32, uint64.
    """

    upper: AttributeMember[int] = attribute_member()
    """1 keeps the diagonal and all above it; 0 the diagonal and all below.

    Attribute, by default 1.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        k: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        upper: int | None = None,
    ) -> NodeProto:
        """A checked node `Trilu(X, k?) -> Y`. Raises `OperatorError`.

        Zeroes one side of a diagonal in each matrix; ONNX has since adopted it.

        Args:
            X: A stack of matrices, [..., rows, columns].
            k: A scalar that moves the dividing diagonal: positive is up and right, and absent is the main one.
            upper: 1 keeps the diagonal and all above it; 0 the diagonal and all below.
        """
        return make_node(cls, [X, k], outputs, name, {"upper": upper})
