# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ScatterND."""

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

SIGNATURES = standard_signatures("", "ScatterND")


class ScatterND(Operator, domain="", op_type="ScatterND"):
    """A copy with elements or slices written at given coordinates, the reverse of GatherND.

    `ScatterND(data, indices, updates) -> output`, in any opset. Its versions: 11, 13, 16,
    18, 29.

    https://onnx.ai/onnx/operators/onnx__ScatterND.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """The tensor to start from.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    indices: Member[Value] = port_member()
    """[..., k]: each innermost vector addresses the leading k axes.

    Input 1. Type `Tind`: int64. From opset 29 also int32.
    """

    updates: Member[Value] = port_member()
    """What to write: an element or a slice for each vector of `indices`.

    Input 2. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    output: Member[Value] = port_member()
    """The changed copy of `data`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    reduction: AttributeMember[Literal["none", "add", "mul", "max", "min", "mean"] | None] = (
        attribute_member()
    )
    """`none` overwrites, so no place may be named twice; the others combine every update with
    what is there.

    From opset 11: absent (None). From opset 16: attribute, by default 'none'.
    """


class ScatterND_11(Operator, domain="", op_type="ScatterND"):
    """A copy with elements or slices written at given coordinates, the reverse of GatherND.

    `ScatterND(data, indices, updates) -> output`, versions 11, 13.

    https://onnx.ai/onnx/operators/onnx__ScatterND.html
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
    """[..., k]: each innermost vector addresses the leading k axes.

    Input 1. Type: int64.
    """

    updates: Member[Value] = port_member()
    """What to write: an element or a slice for each vector of `indices`.

    Input 2. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    output: Member[Value] = port_member()
    """The changed copy of `data`.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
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
    ) -> NodeProto:
        """A checked node `ScatterND(data, indices, updates) -> output`. Raises
        `OperatorError`.

        A copy with elements or slices written at given coordinates, the reverse of
        GatherND.

        Args:
            data: The tensor to start from.
            indices: [..., k]: each innermost vector addresses the leading k axes.
            updates: What to write: an element or a slice for each vector of `indices`.
        """
        return make_node(cls, [data, indices, updates], outputs, name, {})


class ScatterND_16(Operator, domain="", op_type="ScatterND"):
    """A copy with elements or slices written at given coordinates, the reverse of GatherND.

    `ScatterND(data, indices, updates) -> output`, version 16.

    https://onnx.ai/onnx/operators/onnx__ScatterND.html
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
    """[..., k]: each innermost vector addresses the leading k axes.

    Input 1. Type: int64.
    """

    updates: Member[Value] = port_member()
    """What to write: an element or a slice for each vector of `indices`.

    Input 2. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    output: Member[Value] = port_member()
    """The changed copy of `data`.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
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
        reduction: Literal["none", "add", "mul"] | None = None,
    ) -> NodeProto:
        """A checked node `ScatterND(data, indices, updates) -> output`. Raises
        `OperatorError`.

        A copy with elements or slices written at given coordinates, the reverse of
        GatherND.

        Args:
            data: The tensor to start from.
            indices: [..., k]: each innermost vector addresses the leading k axes.
            updates: What to write: an element or a slice for each vector of `indices`.
            reduction: `none` overwrites, so no place may be named twice; the others combine every update with what is there.
        """
        return make_node(cls, [data, indices, updates], outputs, name, {"reduction": reduction})


class ScatterND_18(Operator, domain="", op_type="ScatterND"):
    """A copy with elements or slices written at given coordinates, the reverse of GatherND.

    `ScatterND(data, indices, updates) -> output`, version 18.

    https://onnx.ai/onnx/operators/onnx__ScatterND.html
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
    """[..., k]: each innermost vector addresses the leading k axes.

    Input 1. Type: int64.
    """

    updates: Member[Value] = port_member()
    """What to write: an element or a slice for each vector of `indices`.

    Input 2. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    output: Member[Value] = port_member()
    """The changed copy of `data`.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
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
        reduction: Literal["none", "add", "mul", "max", "min"] | None = None,
    ) -> NodeProto:
        """A checked node `ScatterND(data, indices, updates) -> output`. Raises
        `OperatorError`.

        A copy with elements or slices written at given coordinates, the reverse of
        GatherND.

        Args:
            data: The tensor to start from.
            indices: [..., k]: each innermost vector addresses the leading k axes.
            updates: What to write: an element or a slice for each vector of `indices`.
            reduction: `none` overwrites, so no place may be named twice; the others combine every update with what is there.
        """
        return make_node(cls, [data, indices, updates], outputs, name, {"reduction": reduction})


class ScatterND_29(Operator, domain="", op_type="ScatterND"):
    """A copy with elements or slices written at given coordinates, the reverse of GatherND.

    `ScatterND(data, indices, updates) -> output`, version 29.

    https://onnx.ai/onnx/operators/onnx__ScatterND.html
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
    """[..., k]: each innermost vector addresses the leading k axes.

    Input 1. Type `Tind`: int32, int64.
    """

    updates: Member[Value] = port_member()
    """What to write: an element or a slice for each vector of `indices`.

    Input 2. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    output: Member[Value] = port_member()
    """The changed copy of `data`.

    Output 0. Type `T`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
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
        reduction: Literal["none", "add", "mul", "max", "min", "mean"] | None = None,
    ) -> NodeProto:
        """A checked node `ScatterND(data, indices, updates) -> output`. Raises
        `OperatorError`.

        A copy with elements or slices written at given coordinates, the reverse of
        GatherND.

        Args:
            data: The tensor to start from.
            indices: [..., k]: each innermost vector addresses the leading k axes.
            updates: What to write: an element or a slice for each vector of `indices`.
            reduction: `none` overwrites, so no place may be named twice; the others combine every update with what is there.
        """
        return make_node(cls, [data, indices, updates], outputs, name, {"reduction": reduction})
