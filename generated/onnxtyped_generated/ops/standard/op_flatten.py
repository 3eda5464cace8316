# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Flatten."""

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

SIGNATURES = standard_signatures("", "Flatten")


class Flatten(Operator, domain="", op_type="Flatten"):
    """Reshapes to a matrix, merging the axes before `axis` into rows and the rest into
    columns.

    `Flatten(input) -> output`, in any opset. Its versions: 1, 9, 11, 13, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Flatten.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The tensor to rearrange.

    Input 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """

    output: Member[Value] = port_member()
    """Always two axes, with the elements in their old order.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """

    axis: AttributeMember[int] = attribute_member()
    """The first axis that goes into the columns; 0 makes a single row.

    Attribute, by default 1.
    """


class Flatten_1(Operator, domain="", op_type="Flatten"):
    """Reshapes to a matrix, merging the axes before `axis` into rows and the rest into
    columns.

    `Flatten(input) -> output`, versions 1, 9, 11, 13, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Flatten.html
    """

    __slots__ = ()
    _made_for = 25
    _versions = (1, 9, 11, 13, 21, 23, 24, 25)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """The tensor to rearrange.

    Input 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """

    output: Member[Value] = port_member()
    """Always two axes, with the elements in their old order.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """

    axis: AttributeMember[int] = attribute_member()
    """The first axis that goes into the columns; 0 makes a single row.

    Attribute, by default 1.
    """

    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", axis: int | None = None
    ) -> NodeProto:
        """A checked node `Flatten(input) -> output`. Raises `OperatorError`.

        Reshapes to a matrix, merging the axes before `axis` into rows and the rest into
        columns.

        Args:
            input: The tensor to rearrange.
            axis: The first axis that goes into the columns; 0 makes a single row.
        """
        return make_node(cls, [input], outputs, name, {"axis": axis})
