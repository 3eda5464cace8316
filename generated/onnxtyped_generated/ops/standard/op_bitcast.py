# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator BitCast."""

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
    standard_signatures,
)

SIGNATURES = standard_signatures("", "BitCast")


class BitCast(Operator, domain="", op_type="BitCast"):
    """Reads the same bits as another element type, like numpy's `view`.

    `BitCast(input) -> output`, in any opset. Its versions: 26.

    https://onnx.ai/onnx/operators/onnx__BitCast.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The tensor whose bits are kept.

    Input 0. Type `T1`: bfloat16, bool, complex64, complex128, double, float, float4e2m1,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2,
    int4, int8, int16, int32, int64, uint2, uint4, uint8, uint16, uint32, uint64.
    """

    output: Member[Value] = port_member()
    """Those bits under the new type.

    Output 0. Type `T2`: bfloat16, bool, complex64, complex128, double, float, float4e2m1,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2,
    int4, int8, int16, int32, int64, uint2, uint4, uint8, uint16, uint32, uint64.
    """

    to: AttributeMember[DataType] = attribute_member()
    """The new element type, exactly as wide as the old.

    Required attribute.
    """


class BitCast_26(Operator, domain="", op_type="BitCast"):
    """Reads the same bits as another element type, like numpy's `view`.

    `BitCast(input) -> output`, version 26.

    https://onnx.ai/onnx/operators/onnx__BitCast.html
    """

    __slots__ = ()
    _made_for = 26
    _versions = (26,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The tensor whose bits are kept.

    Input 0. Type `T1`: bfloat16, bool, complex64, complex128, double, float, float4e2m1,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2,
    int4, int8, int16, int32, int64, uint2, uint4, uint8, uint16, uint32, uint64.
    """

    output: Member[Value] = port_member()
    """Those bits under the new type.

    Output 0. Type `T2`: bfloat16, bool, complex64, complex128, double, float, float4e2m1,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2,
    int4, int8, int16, int32, int64, uint2, uint4, uint8, uint16, uint32, uint64.
    """

    to: AttributeMember[DataType] = attribute_member()
    """The new element type, exactly as wide as the old.

    Required attribute.
    """

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "", to: DataType) -> NodeProto:
        """A checked node `BitCast(input) -> output`. Raises `OperatorError`.

        Reads the same bits as another element type, like numpy's `view`.

        Args:
            input: The tensor whose bits are kept.
            to: The new element type, exactly as wide as the old.
        """
        return make_node(cls, [input], outputs, name, {"to": to})
