# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ScatterElements."""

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

SIGNATURES = standard_signatures("", "ScatterElements")


class ScatterElements(Operator, domain="", op_type="ScatterElements"):
    """A copy with single elements written along an axis: on axis 1, `output[i, indices[i, j]]
    = updates[i, j]`.

    `ScatterElements(data, indices, updates) -> output`, in any opset. Its versions: 11, 13,
    16, 18, 29.

    https://onnx.ai/onnx/operators/onnx__ScatterElements.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to start from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    indices: Member[Value] = port_member()
    """Where on `axis` each update lands; shaped like `updates`.

    Input 1. Type `Tind`: int32, int64.
    """

    updates: Member[Value] = port_member()
    """What to write, one element for each index.

    Input 2. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    output: Member[Value] = port_member()
    """The changed copy of `data`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that the indices count along.

    Attribute, by default 0.
    """

    reduction: AttributeMember[Literal["none", "add", "mul", "max", "min", "mean"] | None] = (
        attribute_member()
    )
    """`none` overwrites, so no place may be named twice; the others combine every update with
    what is there.

    From opset 11: absent (None). From opset 16: attribute, by default 'none'.
    """


class ScatterElements_11(Operator, domain="", op_type="ScatterElements"):
    """A copy with single elements written along an axis: on axis 1, `output[i, indices[i, j]]
    = updates[i, j]`.

    `ScatterElements(data, indices, updates) -> output`, versions 11, 13.

    https://onnx.ai/onnx/operators/onnx__ScatterElements.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (11, 13)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to start from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    indices: Member[Value] = port_member()
    """Where on `axis` each update lands; shaped like `updates`.

    Input 1. Type `Tind`: int32, int64.
    """

    updates: Member[Value] = port_member()
    """What to write, one element for each index.

    Input 2. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    output: Member[Value] = port_member()
    """The changed copy of `data`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that the indices count along.

    Attribute, by default 0.
    """

    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        updates: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto:
        """A checked node `ScatterElements(data, indices, updates) -> output`. Raises
        `OperatorError`.

        A copy with single elements written along an axis: on axis 1, `output[i, indices[i,
        j]] = updates[i, j]`.

        Args:
            data: The tensor to start from.
            indices: Where on `axis` each update lands; shaped like `updates`.
            updates: What to write, one element for each index.
            axis: The axis that the indices count along.
        """
        return make_node(cls, [data, indices, updates], outputs, name, {"axis": axis})


class ScatterElements_16(Operator, domain="", op_type="ScatterElements"):
    """A copy with single elements written along an axis: on axis 1, `output[i, indices[i, j]]
    = updates[i, j]`.

    `ScatterElements(data, indices, updates) -> output`, version 16.

    https://onnx.ai/onnx/operators/onnx__ScatterElements.html
    """

    __slots__ = ()
    _made_for = 16
    _versions = (16,)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to start from.

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    indices: Member[Value] = port_member()
    """Where on `axis` each update lands; shaped like `updates`.

    Input 1. Type `Tind`: int32, int64.
    """

    updates: Member[Value] = port_member()
    """What to write, one element for each index.

    Input 2. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    output: Member[Value] = port_member()
    """The changed copy of `data`.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that the indices count along.

    Attribute, by default 0.
    """

    reduction: AttributeMember[Literal["none", "add", "mul"]] = attribute_member()
    """`none` overwrites, so no place may be named twice; the others combine every update with
    what is there.

    Attribute, by default 'none'.
    """

    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        updates: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        reduction: Literal["none", "add", "mul"] | None = None,
    ) -> NodeProto:
        """A checked node `ScatterElements(data, indices, updates) -> output`. Raises
        `OperatorError`.

        A copy with single elements written along an axis: on axis 1, `output[i, indices[i,
        j]] = updates[i, j]`.

        Args:
            data: The tensor to start from.
            indices: Where on `axis` each update lands; shaped like `updates`.
            updates: What to write, one element for each index.
            axis: The axis that the indices count along.
            reduction: `none` overwrites, so no place may be named twice; the others combine every update with what is there.
        """
        return make_node(
            cls, [data, indices, updates], outputs, name, {"axis": axis, "reduction": reduction}
        )


class ScatterElements_18(Operator, domain="", op_type="ScatterElements"):
    """A copy with single elements written along an axis: on axis 1, `output[i, indices[i, j]]
    = updates[i, j]`.

    `ScatterElements(data, indices, updates) -> output`, version 18.

    https://onnx.ai/onnx/operators/onnx__ScatterElements.html
    """

    __slots__ = ()
    _made_for = 18
    _versions = (18,)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to start from.

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    indices: Member[Value] = port_member()
    """Where on `axis` each update lands; shaped like `updates`.

    Input 1. Type `Tind`: int32, int64.
    """

    updates: Member[Value] = port_member()
    """What to write, one element for each index.

    Input 2. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    output: Member[Value] = port_member()
    """The changed copy of `data`.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that the indices count along.

    Attribute, by default 0.
    """

    reduction: AttributeMember[Literal["none", "add", "mul", "max", "min"]] = attribute_member()
    """`none` overwrites, so no place may be named twice; the others combine every update with
    what is there.

    Attribute, by default 'none'.
    """

    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        updates: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        reduction: Literal["none", "add", "mul", "max", "min"] | None = None,
    ) -> NodeProto:
        """A checked node `ScatterElements(data, indices, updates) -> output`. Raises
        `OperatorError`.

        A copy with single elements written along an axis: on axis 1, `output[i, indices[i,
        j]] = updates[i, j]`.

        Args:
            data: The tensor to start from.
            indices: Where on `axis` each update lands; shaped like `updates`.
            updates: What to write, one element for each index.
            axis: The axis that the indices count along.
            reduction: `none` overwrites, so no place may be named twice; the others combine every update with what is there.
        """
        return make_node(
            cls, [data, indices, updates], outputs, name, {"axis": axis, "reduction": reduction}
        )


class ScatterElements_29(Operator, domain="", op_type="ScatterElements"):
    """A copy with single elements written along an axis: on axis 1, `output[i, indices[i, j]]
    = updates[i, j]`.

    `ScatterElements(data, indices, updates) -> output`, version 29.

    https://onnx.ai/onnx/operators/onnx__ScatterElements.html
    """

    __slots__ = ()
    _made_for = 29
    _versions = (29,)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to start from.

    Input 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    indices: Member[Value] = port_member()
    """Where on `axis` each update lands; shaped like `updates`.

    Input 1. Type `Tind`: int32, int64.
    """

    updates: Member[Value] = port_member()
    """What to write, one element for each index.

    Input 2. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    output: Member[Value] = port_member()
    """The changed copy of `data`.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    axis: AttributeMember[int] = attribute_member()
    """The axis that the indices count along.

    Attribute, by default 0.
    """

    reduction: AttributeMember[Literal["none", "add", "mul", "max", "min", "mean"]] = (
        attribute_member()
    )
    """`none` overwrites, so no place may be named twice; the others combine every update with
    what is there.

    Attribute, by default 'none'.
    """

    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        updates: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        reduction: Literal["none", "add", "mul", "max", "min", "mean"] | None = None,
    ) -> NodeProto:
        """A checked node `ScatterElements(data, indices, updates) -> output`. Raises
        `OperatorError`.

        A copy with single elements written along an axis: on axis 1, `output[i, indices[i,
        j]] = updates[i, j]`.

        Args:
            data: The tensor to start from.
            indices: Where on `axis` each update lands; shaped like `updates`.
            updates: What to write, one element for each index.
            axis: The axis that the indices count along.
            reduction: `none` overwrites, so no place may be named twice; the others combine every update with what is there.
        """
        return make_node(
            cls, [data, indices, updates], outputs, name, {"axis": axis, "reduction": reduction}
        )
