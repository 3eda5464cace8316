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
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Trilu")


class Trilu(Operator, domain="", op_type="Trilu"):
    """Zeroes one side of a diagonal in each matrix, as a causal mask needs.

    `Trilu(input, k?) -> output`, in any opset. Its versions: 14.

    https://onnx.ai/onnx/operators/onnx__Trilu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """A stack of matrices, [..., rows, columns].

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    k: Member[Value | None] = port_member()
    """A scalar that moves the dividing diagonal: positive is up and right, and absent is the
    main one.

    Optional input 1. Type: int64.
    """

    output: Member[Value] = port_member()
    """The matrices with only a triangle left.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    upper: AttributeMember[int] = attribute_member()
    """1 keeps the diagonal and all above it; 0 the diagonal and all below.

    Attribute, by default 1.
    """


class Trilu_14(Operator, domain="", op_type="Trilu"):
    """Zeroes one side of a diagonal in each matrix, as a causal mask needs.

    `Trilu(input, k?) -> output`, version 14.

    https://onnx.ai/onnx/operators/onnx__Trilu.html
    """

    __slots__ = ()
    _made_for = 14
    _versions = (14,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """A stack of matrices, [..., rows, columns].

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    k: Member[Value | None] = port_member()
    """A scalar that moves the dividing diagonal: positive is up and right, and absent is the
    main one.

    Optional input 1. Type: int64.
    """

    output: Member[Value] = port_member()
    """The matrices with only a triangle left.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    upper: AttributeMember[int] = attribute_member()
    """1 keeps the diagonal and all above it; 0 the diagonal and all below.

    Attribute, by default 1.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        k: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        upper: int | None = None,
    ) -> NodeProto:
        """A checked node `Trilu(input, k?) -> output`. Raises `OperatorError`.

        Zeroes one side of a diagonal in each matrix, as a causal mask needs.

        Args:
            input: A stack of matrices, [..., rows, columns].
            k: A scalar that moves the dividing diagonal: positive is up and right, and absent is the main one.
            upper: 1 keeps the diagonal and all above it; 0 the diagonal and all below.
        """
        return make_node(cls, [input, k], outputs, name, {"upper": upper})
