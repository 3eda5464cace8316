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
    indices: Member[Value] = port_member()
    updates: Member[Value] = port_member()
    output: Member[Value] = port_member()
    reduction: AttributeMember[Literal["none", "add", "mul", "max", "min", "mean"] | None] = (
        attribute_member()
    )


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
    indices: Member[Value] = port_member()
    updates: Member[Value] = port_member()
    output: Member[Value] = port_member()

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
    indices: Member[Value] = port_member()
    updates: Member[Value] = port_member()
    output: Member[Value] = port_member()
    reduction: AttributeMember[Literal["none", "add", "mul"]] = attribute_member()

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
    indices: Member[Value] = port_member()
    updates: Member[Value] = port_member()
    output: Member[Value] = port_member()
    reduction: AttributeMember[Literal["none", "add", "mul", "max", "min"]] = attribute_member()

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
    indices: Member[Value] = port_member()
    updates: Member[Value] = port_member()
    output: Member[Value] = port_member()
    reduction: AttributeMember[Literal["none", "add", "mul", "max", "min", "mean"]] = (
        attribute_member()
    )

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
