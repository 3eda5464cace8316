# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Optional."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    ValueType,
    attribute_member,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Optional")


class Optional(Operator, domain="", op_type="Optional"):
    """Wraps a value as one that might be missing, or makes a missing one.

    `Optional(input?) -> output`, in any opset. Its versions: 15, 28.

    https://onnx.ai/onnx/operators/onnx__Optional.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value | None] = port_member()
    """The value to wrap; leave it out for a missing one.

    Optional input 0. Type `V`: bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64; a sequence of those. From
    opset 28 also bfloat16, float4e2m1, float6e2m3, float6e3m2, float8e4m3fn,
    float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int2, int4, uint2, uint4; a
    sequence of those.
    """

    output: Member[Value] = port_member()
    """The wrapper, full or empty.

    Output 0. Type `O`: an optional bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64; an optional sequence
    of those. From opset 28 also an optional bfloat16, float4e2m1, float6e2m3, float6e3m2,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int2, int4, uint2,
    uint4; an optional sequence of those.
    """

    type: AttributeMember[ValueType | None] = attribute_member()
    """What an empty wrapper would have held.

    Optional attribute.
    """


class Optional_15(Operator, domain="", op_type="Optional"):
    """Wraps a value as one that might be missing, or makes a missing one.

    `Optional(input?) -> output`, versions 15, 28.

    https://onnx.ai/onnx/operators/onnx__Optional.html
    """

    __slots__ = ()
    _made_for = 28
    _versions = (15, 28)
    _signatures = SIGNATURES

    input: Member[Value | None] = port_member()
    """The value to wrap; leave it out for a missing one.

    Optional input 0. Type `V`: bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64; a sequence of those. From
    opset 28 also bfloat16, float4e2m1, float6e2m3, float6e3m2, float8e4m3fn,
    float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int2, int4, uint2, uint4; a
    sequence of those.
    """

    output: Member[Value] = port_member()
    """The wrapper, full or empty.

    Output 0. Type `O`: an optional bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64; an optional sequence
    of those. From opset 28 also an optional bfloat16, float4e2m1, float6e2m3, float6e3m2,
    float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, int2, int4, uint2,
    uint4; an optional sequence of those.
    """

    type: AttributeMember[ValueType | None] = attribute_member()
    """What an empty wrapper would have held.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        input: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        type: ValueType | None = None,
    ) -> NodeProto:
        """A checked node `Optional(input?) -> output`. Raises `OperatorError`.

        Wraps a value as one that might be missing, or makes a missing one.

        Args:
            input: The value to wrap; leave it out for a missing one.
            type: What an empty wrapper would have held.
        """
        return make_node(cls, [input], outputs, name, {"type": type})
