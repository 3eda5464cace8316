# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Size."""

from __future__ import annotations

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Size")


class Size(Operator, domain="", op_type="Size"):
    """Counts a tensor's elements at run time.

    `Size(data) -> size`, in any opset. Its versions: 1, 13, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Size.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to measure; its elements are not read.

    Input 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """

    size: Member[Value] = port_member()
    """A scalar: all its sizes multiplied together.

    Output 0. Type `T1`: int64.
    """


class Size_1(Operator, domain="", op_type="Size"):
    """Counts a tensor's elements at run time.

    `Size(data) -> size`, versions 1, 13, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Size.html
    """

    __slots__ = ()
    _made_for = 25
    _versions = (1, 13, 19, 21, 23, 24, 25)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to measure; its elements are not read.

    Input 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """

    size: Member[Value] = port_member()
    """A scalar: all its sizes multiplied together.

    Output 0. Type `T1`: int64.
    """

    @classmethod
    def make(cls, data: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Size(data) -> size`. Raises `OperatorError`.

        Counts a tensor's elements at run time.

        Args:
            data: The tensor to measure; its elements are not read.
        """
        return make_node(cls, [data], outputs, name, {})
