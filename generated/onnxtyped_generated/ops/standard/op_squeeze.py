# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Squeeze."""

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

SIGNATURES = standard_signatures("", "Squeeze")


class Squeeze(Operator, domain="", op_type="Squeeze"):
    """Drops axes of size 1.

    `Squeeze(data, axes?) -> squeezed`, in any opset. Its versions: 1, 11, 13, 21, 23, 24,
    25.

    https://onnx.ai/onnx/operators/onnx__Squeeze.html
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

    axes: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None] = moved_member()
    """Which to drop; left out, every axis of size 1 goes.

    From opset 1: optional attribute. From opset 13: optional input 1. Type: int64.
    """

    squeezed: Member[Value] = port_member()
    """The same elements under fewer axes.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """


class Squeeze_1(Operator, domain="", op_type="Squeeze"):
    """Drops axes of size 1.

    `Squeeze(data) -> squeezed`, versions 1, 11.

    https://onnx.ai/onnx/operators/onnx__Squeeze.html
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

    squeezed: Member[Value] = port_member()
    """The same elements under fewer axes.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    axes: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Which to drop; left out, every axis of size 1 goes.

    Optional attribute.
    """

    @classmethod
    def make(
        cls, data: str | Value, *, outputs: Names, name: str = "", axes: Sequence[int] | None = None
    ) -> NodeProto:
        """A checked node `Squeeze(data) -> squeezed`. Raises `OperatorError`.

        Drops axes of size 1.

        Args:
            data: The tensor to rearrange.
            axes: Which to drop; left out, every axis of size 1 goes.
        """
        return make_node(cls, [data], outputs, name, {"axes": axes})


class Squeeze_13(Operator, domain="", op_type="Squeeze"):
    """Drops axes of size 1.

    `Squeeze(data, axes?) -> squeezed`, versions 13, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Squeeze.html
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

    axes: Member[Value | None] = port_member()
    """Which to drop; left out, every axis of size 1 goes.

    Optional input 1. Type: int64.
    """

    squeezed: Member[Value] = port_member()
    """The same elements under fewer axes.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """

    @classmethod
    def make(
        cls, data: str | Value, axes: str | Value | None = None, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `Squeeze(data, axes?) -> squeezed`. Raises `OperatorError`.

        Drops axes of size 1.

        Args:
            data: The tensor to rearrange.
            axes: Which to drop; left out, every axis of size 1 goes.
        """
        return make_node(cls, [data, axes], outputs, name, {})
