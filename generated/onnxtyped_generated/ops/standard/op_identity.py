# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Identity."""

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

SIGNATURES = standard_signatures("", "Identity")


class Identity(Operator, domain="", op_type="Identity"):
    """Passes a value on unchanged, under another name.

    `Identity(input) -> output`, in any opset. Its versions: 1, 13, 14, 16, 19, 21, 23, 24,
    25.

    https://onnx.ai/onnx/operators/onnx__Identity.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The value to pass on.

    Input 0. Type `V` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64; a sequence of bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64; an optional
    those; an optional sequence of those.
    """

    output: Member[Value] = port_member()
    """That same value.

    Output 0. Type `V` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64; a sequence of bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64; an optional
    those; an optional sequence of those.
    """


class Identity_1(Operator, domain="", op_type="Identity"):
    """Passes a value on unchanged, under another name.

    `Identity(input) -> output`, versions 1, 13, 14, 16, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Identity.html
    """

    __slots__ = ()
    _made_for = 25
    _versions = (1, 13, 14, 16, 19, 21, 23, 24, 25)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The value to pass on.

    Input 0. Type `V` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64; a sequence of bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64; an optional
    those; an optional sequence of those.
    """

    output: Member[Value] = port_member()
    """That same value.

    Output 0. Type `V` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64; a sequence of bool, complex64, complex128, double, float,
    float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64; an optional
    those; an optional sequence of those.
    """

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Identity(input) -> output`. Raises `OperatorError`.

        Passes a value on unchanged, under another name.

        Args:
            input: The value to pass on.
        """
        return make_node(cls, [input], outputs, name, {})
