# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Unsqueeze."""

from __future__ import annotations

from collections.abc import Sequence

from onnxtyped._operators import (
    AttributeMember,
    Member,
    MovedMember,
    Names,
    NodeProto,
    Operator,
    Value,
    attribute_member,
    make_node,
    moved_member,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Unsqueeze")


class Unsqueeze(Operator, domain="", op_type="Unsqueeze"):
    """Adds axes of size 1.

    `Unsqueeze(data, axes) -> expanded`, in any opset. Its versions: 1, 11, 13, 21, 23, 24,
    25.

    https://onnx.ai/onnx/operators/onnx__Unsqueeze.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to rearrange.

    Input 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """

    axes: MovedMember[Value | tuple[int, ...], tuple[int, ...]] = moved_member()
    """Where the new axes stand, numbered as in the result.

    From opset 1: required attribute. From opset 13: input 1. Type: int64.
    """

    expanded: Member[Value] = port_member()
    """The same elements under more axes.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """


class Unsqueeze_1(Operator, domain="", op_type="Unsqueeze"):
    """Adds axes of size 1.

    `Unsqueeze(data) -> expanded`, versions 1, 11.

    https://onnx.ai/onnx/operators/onnx__Unsqueeze.html
    """

    __slots__ = ()
    _made_for = 11
    _versions = (1, 11)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to rearrange.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    expanded: Member[Value] = port_member()
    """The same elements under more axes.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    axes: AttributeMember[tuple[int, ...]] = attribute_member()
    """Where the new axes stand, numbered as in the result.

    Required attribute.
    """

    @classmethod
    def make(
        cls, data: str | Value, *, outputs: Names, name: str = "", axes: Sequence[int]
    ) -> NodeProto:
        """A checked node `Unsqueeze(data) -> expanded`. Raises `OperatorError`.

        Adds axes of size 1.

        Args:
            data: The tensor to rearrange.
            axes: Where the new axes stand, numbered as in the result.
        """
        return make_node(cls, [data], outputs, name, {"axes": axes})


class Unsqueeze_13(Operator, domain="", op_type="Unsqueeze"):
    """Adds axes of size 1.

    `Unsqueeze(data, axes) -> expanded`, versions 13, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Unsqueeze.html
    """

    __slots__ = ()
    _made_for = 25
    _versions = (13, 21, 23, 24, 25)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to rearrange.

    Input 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """

    axes: Member[Value] = port_member()
    """Where the new axes stand, numbered as in the result.

    Input 1. Type: int64.
    """

    expanded: Member[Value] = port_member()
    """The same elements under more axes.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """

    @classmethod
    def make(
        cls, data: str | Value, axes: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `Unsqueeze(data, axes) -> expanded`. Raises `OperatorError`.

        Adds axes of size 1.

        Args:
            data: The tensor to rearrange.
            axes: Where the new axes stand, numbered as in the result.
        """
        return make_node(cls, [data, axes], outputs, name, {})
