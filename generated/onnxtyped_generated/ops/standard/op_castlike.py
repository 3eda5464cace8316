# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator CastLike."""

from __future__ import annotations

from typing import Literal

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

SIGNATURES = standard_signatures("", "CastLike")


class CastLike(Operator, domain="", op_type="CastLike"):
    """Converts values to whichever element type a second tensor has.

    `CastLike(input, target_type) -> output`, in any opset. Its versions: 15, 19, 21, 23,
    24, 25.

    https://onnx.ai/onnx/operators/onnx__CastLike.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The values to convert.

    Input 0. Type `T1` from opset 25 (fewer before): bfloat16, bool, double, float,
    float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0,
    float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8, uint16,
    uint32, uint64.
    """

    target_type: Member[Value] = port_member()
    """Lends its element type; its shape and elements do not matter.

    Input 1. Type `T2` from opset 25 (fewer before): bfloat16, bool, double, float,
    float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0,
    float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8, uint16,
    uint32, uint64.
    """

    output: Member[Value] = port_member()
    """The converted values, laid out like `input`.

    Output 0. Type `T2` from opset 25 (fewer before): bfloat16, bool, double, float,
    float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0,
    float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8, uint16,
    uint32, uint64.
    """

    round_mode: AttributeMember[Literal["up", "down", "nearest"] | None] = attribute_member()
    """For FLOAT8E8M0 targets, which power of two is taken: the one above, the one below or the
    closer.

    From opset 15: absent (None). From opset 24: attribute, by default 'up'.
    """

    saturate: AttributeMember[int | None] = attribute_member()
    """For 8-bit float targets: 1 clamps what is too large, and 0 lets it become infinity or
    NaN.

    From opset 15: absent (None). From opset 19: attribute, by default 1.
    """


class CastLike_15(Operator, domain="", op_type="CastLike"):
    """Converts values to whichever element type a second tensor has.

    `CastLike(input, target_type) -> output`, version 15.

    https://onnx.ai/onnx/operators/onnx__CastLike.html
    """

    __slots__ = ()
    _made_for = 15
    _versions = (15,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The values to convert.

    Input 0. Type `T1`: bfloat16, bool, double, float, float16, int8, int16, int32, int64,
    string, uint8, uint16, uint32, uint64.
    """

    target_type: Member[Value] = port_member()
    """Lends its element type; its shape and elements do not matter.

    Input 1. Type `T2`: bfloat16, bool, double, float, float16, int8, int16, int32, int64,
    string, uint8, uint16, uint32, uint64.
    """

    output: Member[Value] = port_member()
    """The converted values, laid out like `input`.

    Output 0. Type `T2`: bfloat16, bool, double, float, float16, int8, int16, int32, int64,
    string, uint8, uint16, uint32, uint64.
    """

    @classmethod
    def make(
        cls, input: str | Value, target_type: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `CastLike(input, target_type) -> output`. Raises `OperatorError`.

        Converts values to whichever element type a second tensor has.

        Args:
            input: The values to convert.
            target_type: Lends its element type; its shape and elements do not matter.
        """
        return make_node(cls, [input, target_type], outputs, name, {})


class CastLike_19(Operator, domain="", op_type="CastLike"):
    """Converts values to whichever element type a second tensor has.

    `CastLike(input, target_type) -> output`, versions 19, 21, 23.

    https://onnx.ai/onnx/operators/onnx__CastLike.html
    """

    __slots__ = ()
    _made_for = 23
    _versions = (19, 21, 23)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The values to convert.

    Input 0. Type `T1`: bfloat16, bool, double, float, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float16, int8, int16, int32, int64, string, uint8, uint16,
    uint32, uint64. From opset 21 also int4, uint4. From opset 23 also float4e2m1.
    """

    target_type: Member[Value] = port_member()
    """Lends its element type; its shape and elements do not matter.

    Input 1. Type `T2`: bfloat16, bool, double, float, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float16, int8, int16, int32, int64, string, uint8, uint16,
    uint32, uint64. From opset 21 also int4, uint4. From opset 23 also float4e2m1.
    """

    output: Member[Value] = port_member()
    """The converted values, laid out like `input`.

    Output 0. Type `T2`: bfloat16, bool, double, float, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float16, int8, int16, int32, int64, string, uint8, uint16,
    uint32, uint64. From opset 21 also int4, uint4. From opset 23 also float4e2m1.
    """

    saturate: AttributeMember[int] = attribute_member()
    """For 8-bit float targets: 1 clamps what is too large, and 0 lets it become infinity or
    NaN.

    Attribute, by default 1.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        target_type: str | Value,
        *,
        outputs: Names,
        name: str = "",
        saturate: int | None = None,
    ) -> NodeProto:
        """A checked node `CastLike(input, target_type) -> output`. Raises `OperatorError`.

        Converts values to whichever element type a second tensor has.

        Args:
            input: The values to convert.
            target_type: Lends its element type; its shape and elements do not matter.
            saturate: For 8-bit float targets: 1 clamps what is too large, and 0 lets it become infinity or NaN.
        """
        return make_node(cls, [input, target_type], outputs, name, {"saturate": saturate})


class CastLike_24(Operator, domain="", op_type="CastLike"):
    """Converts values to whichever element type a second tensor has.

    `CastLike(input, target_type) -> output`, versions 24, 25.

    https://onnx.ai/onnx/operators/onnx__CastLike.html
    """

    __slots__ = ()
    _made_for = 25
    _versions = (24, 25)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The values to convert.

    Input 0. Type `T1`: bfloat16, bool, double, float, float4e2m1, float8e4m3fn,
    float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int4, int8, int16,
    int32, int64, string, uint4, uint8, uint16, uint32, uint64. From opset 25 also int2,
    uint2.
    """

    target_type: Member[Value] = port_member()
    """Lends its element type; its shape and elements do not matter.

    Input 1. Type `T2`: bfloat16, bool, double, float, float4e2m1, float8e4m3fn,
    float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int4, int8, int16,
    int32, int64, string, uint4, uint8, uint16, uint32, uint64. From opset 25 also int2,
    uint2.
    """

    output: Member[Value] = port_member()
    """The converted values, laid out like `input`.

    Output 0. Type `T2`: bfloat16, bool, double, float, float4e2m1, float8e4m3fn,
    float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int4, int8, int16,
    int32, int64, string, uint4, uint8, uint16, uint32, uint64. From opset 25 also int2,
    uint2.
    """

    round_mode: AttributeMember[Literal["up", "down", "nearest"]] = attribute_member()
    """For FLOAT8E8M0 targets, which power of two is taken: the one above, the one below or the
    closer.

    Attribute, by default 'up'.
    """

    saturate: AttributeMember[int] = attribute_member()
    """For 8-bit float targets: 1 clamps what is too large, and 0 lets it become infinity or
    NaN.

    Attribute, by default 1.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        target_type: str | Value,
        *,
        outputs: Names,
        name: str = "",
        round_mode: Literal["up", "down", "nearest"] | None = None,
        saturate: int | None = None,
    ) -> NodeProto:
        """A checked node `CastLike(input, target_type) -> output`. Raises `OperatorError`.

        Converts values to whichever element type a second tensor has.

        Args:
            input: The values to convert.
            target_type: Lends its element type; its shape and elements do not matter.
            round_mode: For FLOAT8E8M0 targets, which power of two is taken: the one above, the one below or the closer.
            saturate: For 8-bit float targets: 1 clamps what is too large, and 0 lets it become infinity or NaN.
        """
        return make_node(
            cls,
            [input, target_type],
            outputs,
            name,
            {"round_mode": round_mode, "saturate": saturate},
        )
