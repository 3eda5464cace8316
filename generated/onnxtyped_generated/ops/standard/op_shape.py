# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Shape."""

from __future__ import annotations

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

SIGNATURES = standard_signatures("", "Shape")


class Shape(Operator, domain="", op_type="Shape"):
    """Reads a tensor's sizes at run time, as a vector.

    `Shape(data) -> shape`, in any opset. Its versions: 1, 13, 15, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Shape.html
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

    shape: Member[Value] = port_member()
    """One size for each axis.

    Output 0. Type `T1`: int64.
    """

    end: AttributeMember[int | None] = attribute_member()
    """The axis to stop before, as in `shape[start:end]`; unset, none is left off.

    From opset 1: absent (None). From opset 15: optional attribute.
    """

    start: AttributeMember[int | None] = attribute_member()
    """The first axis to report, as in `shape[start:end]`.

    From opset 1: absent (None). From opset 15: attribute, by default 0.
    """


class Shape_1(Operator, domain="", op_type="Shape"):
    """Reads a tensor's sizes at run time, as a vector.

    `Shape(data) -> shape`, versions 1, 13.

    https://onnx.ai/onnx/operators/onnx__Shape.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (1, 13)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to measure; its elements are not read.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    shape: Member[Value] = port_member()
    """One size for each axis.

    Output 0. Type `T1`: int64.
    """

    @classmethod
    def make(cls, data: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Shape(data) -> shape`. Raises `OperatorError`.

        Reads a tensor's sizes at run time, as a vector.

        Args:
            data: The tensor to measure; its elements are not read.
        """
        return make_node(cls, [data], outputs, name, {})


class Shape_15(Operator, domain="", op_type="Shape"):
    """Reads a tensor's sizes at run time, as a vector.

    `Shape(data) -> shape`, versions 15, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Shape.html
    """

    __slots__ = ()
    _made_for = 25
    _versions = (15, 19, 21, 23, 24, 25)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to measure; its elements are not read.

    Input 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """

    shape: Member[Value] = port_member()
    """One size for each axis.

    Output 0. Type `T1`: int64.
    """

    end: AttributeMember[int | None] = attribute_member()
    """The axis to stop before, as in `shape[start:end]`; unset, none is left off.

    Optional attribute.
    """

    start: AttributeMember[int] = attribute_member()
    """The first axis to report, as in `shape[start:end]`.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        end: int | None = None,
        start: int | None = None,
    ) -> NodeProto:
        """A checked node `Shape(data) -> shape`. Raises `OperatorError`.

        Reads a tensor's sizes at run time, as a vector.

        Args:
            data: The tensor to measure; its elements are not read.
            end: The axis to stop before, as in `shape[start:end]`; unset, none is left off.
            start: The first axis to report, as in `shape[start:end]`.
        """
        return make_node(cls, [data], outputs, name, {"end": end, "start": start})
