# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Cast."""

from __future__ import annotations

from typing import Literal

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

SIGNATURES = standard_signatures("", "Cast")


class Cast(Operator, domain="", op_type="Cast"):
    """Converts values to another element type, like numpy's `astype`.

    `Cast(input) -> output`, in any opset. Its versions: 1, 6, 9, 13, 19, 21, 23, 24, 25,
    28.

    https://onnx.ai/onnx/operators/onnx__Cast.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The values to convert.

    Input 0. Type `T1` from opset 28 (fewer before): bfloat16, bool, double, float,
    float4e2m1, float6e2m3, float6e3m2, float8e4m3fn, float8e4m3fnuz, float8e5m2,
    float8e5m2fnuz, float8e8m0, float16, int2, int4, int8, int16, int32, int64, string,
    uint2, uint4, uint8, uint16, uint32, uint64.
    """

    output: Member[Value] = port_member()
    """The converted values; a float loses its fraction on becoming an integer.

    Output 0. Type `T2` from opset 28 (fewer before): bfloat16, bool, double, float,
    float4e2m1, float6e2m3, float6e3m2, float8e4m3fn, float8e4m3fnuz, float8e5m2,
    float8e5m2fnuz, float8e8m0, float16, int2, int4, int8, int16, int32, int64, string,
    uint2, uint4, uint8, uint16, uint32, uint64.
    """

    round_mode: AttributeMember[Literal["up", "down", "nearest"] | None] = attribute_member()
    """For FLOAT8E8M0 targets, which power of two is taken: the one above, the one below or the
    closer.

    From opset 1: absent (None). From opset 24: attribute, by default 'up'.
    """

    saturate: AttributeMember[int | None] = attribute_member()
    """For 8-bit float targets: 1 clamps what is too large, and 0 lets it become infinity or
    NaN.

    From opset 1: absent (None). From opset 19: attribute, by default 1.
    """

    to: AttributeMember[DataType] = attribute_member()
    """The element type wanted.

    Required attribute.
    """


class Cast_1(Operator, domain="", op_type="Cast"):
    """Converts values to another element type, like numpy's `astype`.

    `Cast(input) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__Cast.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The values to convert.

    Input 0. Type `T1`: bool, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64.
    """

    output: Member[Value] = port_member()
    """The converted values; a float loses its fraction on becoming an integer.

    Output 0. Type `T2`: bool, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64.
    """

    to: AttributeMember[DataType] = attribute_member()
    """The element type wanted.

    Required attribute.
    """

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "", to: DataType) -> NodeProto:
        """A checked node `Cast(input) -> output`. Raises `OperatorError`.

        Converts values to another element type, like numpy's `astype`.

        Args:
            input: The values to convert.
            to: The element type wanted.
        """
        return make_node(cls, [input], outputs, name, {"to": to})


class Cast_6(Operator, domain="", op_type="Cast"):
    """Converts values to another element type, like numpy's `astype`.

    `Cast(input) -> output`, versions 6, 9, 13.

    https://onnx.ai/onnx/operators/onnx__Cast.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (6, 9, 13)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The values to convert.

    Input 0. Type `T1`: bool, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64. From opset 9 also string. From opset 13 also bfloat16.
    """

    output: Member[Value] = port_member()
    """The converted values; a float loses its fraction on becoming an integer.

    Output 0. Type `T2`: bool, double, float, float16, int8, int16, int32, int64, uint8,
    uint16, uint32, uint64. From opset 9 also string. From opset 13 also bfloat16.
    """

    to: AttributeMember[DataType] = attribute_member()
    """The element type wanted.

    Required attribute.
    """

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "", to: DataType) -> NodeProto:
        """A checked node `Cast(input) -> output`. Raises `OperatorError`.

        Converts values to another element type, like numpy's `astype`.

        Args:
            input: The values to convert.
            to: The element type wanted.
        """
        return make_node(cls, [input], outputs, name, {"to": to})


class Cast_19(Operator, domain="", op_type="Cast"):
    """Converts values to another element type, like numpy's `astype`.

    `Cast(input) -> output`, versions 19, 21, 23.

    https://onnx.ai/onnx/operators/onnx__Cast.html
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

    output: Member[Value] = port_member()
    """The converted values; a float loses its fraction on becoming an integer.

    Output 0. Type `T2`: bfloat16, bool, double, float, float8e4m3fn, float8e4m3fnuz,
    float8e5m2, float8e5m2fnuz, float16, int8, int16, int32, int64, string, uint8, uint16,
    uint32, uint64. From opset 21 also int4, uint4. From opset 23 also float4e2m1.
    """

    saturate: AttributeMember[int] = attribute_member()
    """For 8-bit float targets: 1 clamps what is too large, and 0 lets it become infinity or
    NaN.

    Attribute, by default 1.
    """

    to: AttributeMember[DataType] = attribute_member()
    """The element type wanted.

    Required attribute.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        saturate: int | None = None,
        to: DataType,
    ) -> NodeProto:
        """A checked node `Cast(input) -> output`. Raises `OperatorError`.

        Converts values to another element type, like numpy's `astype`.

        Args:
            input: The values to convert.
            saturate: For 8-bit float targets: 1 clamps what is too large, and 0 lets it become infinity or NaN.
            to: The element type wanted.
        """
        return make_node(cls, [input], outputs, name, {"saturate": saturate, "to": to})


class Cast_24(Operator, domain="", op_type="Cast"):
    """Converts values to another element type, like numpy's `astype`.

    `Cast(input) -> output`, versions 24, 25, 28.

    https://onnx.ai/onnx/operators/onnx__Cast.html
    """

    __slots__ = ()
    _made_for = 28
    _versions = (24, 25, 28)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The values to convert.

    Input 0. Type `T1`: bfloat16, bool, double, float, float4e2m1, float8e4m3fn,
    float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int4, int8, int16,
    int32, int64, string, uint4, uint8, uint16, uint32, uint64. From opset 25 also int2,
    uint2. From opset 28 also float6e2m3, float6e3m2.
    """

    output: Member[Value] = port_member()
    """The converted values; a float loses its fraction on becoming an integer.

    Output 0. Type `T2`: bfloat16, bool, double, float, float4e2m1, float8e4m3fn,
    float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int4, int8, int16,
    int32, int64, string, uint4, uint8, uint16, uint32, uint64. From opset 25 also int2,
    uint2. From opset 28 also float6e2m3, float6e3m2.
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

    to: AttributeMember[DataType] = attribute_member()
    """The element type wanted.

    Required attribute.
    """

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        round_mode: Literal["up", "down", "nearest"] | None = None,
        saturate: int | None = None,
        to: DataType,
    ) -> NodeProto:
        """A checked node `Cast(input) -> output`. Raises `OperatorError`.

        Converts values to another element type, like numpy's `astype`.

        Args:
            input: The values to convert.
            round_mode: For FLOAT8E8M0 targets, which power of two is taken: the one above, the one below or the closer.
            saturate: For 8-bit float targets: 1 clamps what is too large, and 0 lets it become infinity or NaN.
            to: The element type wanted.
        """
        return make_node(
            cls, [input], outputs, name, {"round_mode": round_mode, "saturate": saturate, "to": to}
        )
