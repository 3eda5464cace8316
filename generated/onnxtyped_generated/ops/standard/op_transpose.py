# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Transpose."""

from __future__ import annotations

from collections.abc import Sequence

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

SIGNATURES = standard_signatures("", "Transpose")


class Transpose(Operator, domain="", op_type="Transpose"):
    """Puts a tensor's axes in another order.

    `Transpose(data) -> transposed`, in any opset. Its versions: 1, 13, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Transpose.html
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

    transposed: Member[Value] = port_member()
    """The tensor with its axes reordered.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """

    perm: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each new axis, the old one that it was: [0, 2, 3, 1] turns NCHW into NHWC; unset,
    the order is reversed.

    Optional attribute.
    """


class Transpose_1(Operator, domain="", op_type="Transpose"):
    """Puts a tensor's axes in another order.

    `Transpose(data) -> transposed`, versions 1, 13, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Transpose.html
    """

    __slots__ = ()
    _made_for = 25
    _versions = (1, 13, 21, 23, 24, 25)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to rearrange.

    Input 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """

    transposed: Member[Value] = port_member()
    """The tensor with its axes reordered.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """

    perm: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each new axis, the old one that it was: [0, 2, 3, 1] turns NCHW into NHWC; unset,
    the order is reversed.

    Optional attribute.
    """

    @classmethod
    def make(
        cls, data: str | Value, *, outputs: Names, name: str = "", perm: Sequence[int] | None = None
    ) -> NodeProto:
        """A checked node `Transpose(data) -> transposed`. Raises `OperatorError`.

        Puts a tensor's axes in another order.

        Args:
            data: The tensor to rearrange.
            perm: For each new axis, the old one that it was: [0, 2, 3, 1] turns NCHW into NHWC; unset, the order is reversed.
        """
        return make_node(cls, [data], outputs, name, {"perm": perm})
