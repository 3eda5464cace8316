# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator OptionalGetElement."""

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

SIGNATURES = standard_signatures("", "OptionalGetElement")


class OptionalGetElement(Operator, domain="", op_type="OptionalGetElement"):
    """Unwraps an optional value, and fails if it is missing.

    `OptionalGetElement(input) -> output`, in any opset. Its versions: 15, 18, 28.

    https://onnx.ai/onnx/operators/onnx__OptionalGetElement.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The wrapper, which must be full; a plain value passes through.

    Input 0. Type `O`: an optional bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64; an optional sequence
    of those. From opset 18 also bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64; a sequence of those. From
    opset 28 also bfloat16, float4e2m1, float6e2m3, float6e3m2, float8e4m3fn,
    float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int2, int4, uint2, uint4; a
    sequence of those; an optional those; an optional sequence of those.
    """

    output: Member[Value] = port_member()
    """What was inside.

    Output 0. Type `V`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64; a sequence of those. From opset 28
    also bfloat16, float4e2m1, float6e2m3, float6e3m2, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float8e8m0, int2, int4, uint2, uint4; a sequence of those.
    """


class OptionalGetElement_15(Operator, domain="", op_type="OptionalGetElement"):
    """Unwraps an optional value, and fails if it is missing.

    `OptionalGetElement(input) -> output`, versions 15, 18, 28.

    https://onnx.ai/onnx/operators/onnx__OptionalGetElement.html
    """

    __slots__ = ()
    _made_for = 28
    _versions = (15, 18, 28)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The wrapper, which must be full; a plain value passes through.

    Input 0. Type `O`: an optional bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64; an optional sequence
    of those. From opset 18 also bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64; a sequence of those. From
    opset 28 also bfloat16, float4e2m1, float6e2m3, float6e3m2, float8e4m3fn,
    float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int2, int4, uint2, uint4; a
    sequence of those; an optional those; an optional sequence of those.
    """

    output: Member[Value] = port_member()
    """What was inside.

    Output 0. Type `V`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64; a sequence of those. From opset 28
    also bfloat16, float4e2m1, float6e2m3, float6e3m2, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float8e8m0, int2, int4, uint2, uint4; a sequence of those.
    """

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `OptionalGetElement(input) -> output`. Raises `OperatorError`.

        Unwraps an optional value, and fails if it is missing.

        Args:
            input: The wrapper, which must be full; a plain value passes through.
        """
        return make_node(cls, [input], outputs, name, {})
