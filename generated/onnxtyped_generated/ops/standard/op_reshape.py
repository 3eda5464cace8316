# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Reshape."""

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

SIGNATURES = standard_signatures("", "Reshape")


class Reshape(Operator, domain="", op_type="Reshape"):
    """Regroups the same elements, in row-major order, under another shape.

    `Reshape(data, shape) -> reshaped`, in any opset. Its versions: 1, 5, 13, 14, 19, 21,
    23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Reshape.html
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

    shape: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None] = moved_member()
    """The new sizes: one may be -1 for whatever is left, and 0 copies the old size at that
    place unless `allowzero`.

    From opset 1: optional attribute. From opset 5: input 1. Type: int64.
    """

    reshaped: Member[Value] = port_member()
    """The elements in their old order and new shape.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """

    allowzero: AttributeMember[int | None] = attribute_member()
    """1 takes a 0 in `shape` literally, as an empty axis.

    From opset 1: absent (None). From opset 14: attribute, by default 0.
    """

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """An obsolete hint on reusing memory, with no effect on results.

    From opset 1: optional attribute. From opset 5: absent (None).
    """


class Reshape_1(Operator, domain="", op_type="Reshape"):
    """Regroups the same elements, in row-major order, under another shape.

    `Reshape(data) -> reshaped`, version 1.

    https://onnx.ai/onnx/operators/onnx__Reshape.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to rearrange.

    Input 0. Type `T`: double, float, float16.
    """

    reshaped: Member[Value] = port_member()
    """The elements in their old order and new shape.

    Output 0. Type `T`: double, float, float16.
    """

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """An obsolete hint on reusing memory, with no effect on results.

    Optional attribute.
    """

    shape: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The new sizes: one may be -1 for whatever is left, and 0 copies the old size at that
    place.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
        shape: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `Reshape(data) -> reshaped`. Raises `OperatorError`.

        Regroups the same elements, in row-major order, under another shape.

        Args:
            data: The tensor to rearrange.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
            shape: The new sizes: one may be -1 for whatever is left, and 0 copies the old size at that place.
        """
        return make_node(
            cls, [data], outputs, name, {"consumed_inputs": consumed_inputs, "shape": shape}
        )


class Reshape_5(Operator, domain="", op_type="Reshape"):
    """Regroups the same elements, in row-major order, under another shape.

    `Reshape(data, shape) -> reshaped`, versions 5, 13.

    https://onnx.ai/onnx/operators/onnx__Reshape.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (5, 13)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to rearrange.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    shape: Member[Value] = port_member()
    """The new sizes: one may be -1 for whatever is left, and 0 copies the old size at that
    place.

    Input 1. Type: int64.
    """

    reshaped: Member[Value] = port_member()
    """The elements in their old order and new shape.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    @classmethod
    def make(
        cls, data: str | Value, shape: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `Reshape(data, shape) -> reshaped`. Raises `OperatorError`.

        Regroups the same elements, in row-major order, under another shape.

        Args:
            data: The tensor to rearrange.
            shape: The new sizes: one may be -1 for whatever is left, and 0 copies the old size at that place.
        """
        return make_node(cls, [data, shape], outputs, name, {})


class Reshape_14(Operator, domain="", op_type="Reshape"):
    """Regroups the same elements, in row-major order, under another shape.

    `Reshape(data, shape) -> reshaped`, versions 14, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Reshape.html
    """

    __slots__ = ()
    _made_for = 25
    _versions = (14, 19, 21, 23, 24, 25)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to rearrange.

    Input 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """

    shape: Member[Value] = port_member()
    """The new sizes: one may be -1 for whatever is left, and 0 copies the old size at that
    place unless `allowzero`.

    Input 1. Type: int64.
    """

    reshaped: Member[Value] = port_member()
    """The elements in their old order and new shape.

    Output 0. Type `T` from opset 25 (fewer before): bfloat16, bool, complex64, complex128,
    double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
    float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8,
    uint16, uint32, uint64.
    """

    allowzero: AttributeMember[int] = attribute_member()
    """1 takes a 0 in `shape` literally, as an empty axis.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        data: str | Value,
        shape: str | Value,
        *,
        outputs: Names,
        name: str = "",
        allowzero: int | None = None,
    ) -> NodeProto:
        """A checked node `Reshape(data, shape) -> reshaped`. Raises `OperatorError`.

        Regroups the same elements, in row-major order, under another shape.

        Args:
            data: The tensor to rearrange.
            shape: The new sizes: one may be -1 for whatever is left, and 0 copies the old size at that place unless `allowzero`.
            allowzero: 1 takes a 0 in `shape` literally, as an empty axis.
        """
        return make_node(cls, [data, shape], outputs, name, {"allowzero": allowzero})
