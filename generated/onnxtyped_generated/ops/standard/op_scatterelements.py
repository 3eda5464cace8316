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
    indices: Member[Value] = port_member()
    updates: Member[Value] = port_member()
    output: Member[Value] = port_member()
    axis: AttributeMember[int] = attribute_member()
    reduction: AttributeMember[Literal["none", "add", "mul", "max", "min", "mean"] | None] = (
        attribute_member()
    )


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
    indices: Member[Value] = port_member()
    updates: Member[Value] = port_member()
    output: Member[Value] = port_member()
    axis: AttributeMember[int] = attribute_member()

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
    indices: Member[Value] = port_member()
    updates: Member[Value] = port_member()
    output: Member[Value] = port_member()
    axis: AttributeMember[int] = attribute_member()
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
    indices: Member[Value] = port_member()
    updates: Member[Value] = port_member()
    output: Member[Value] = port_member()
    axis: AttributeMember[int] = attribute_member()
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
    indices: Member[Value] = port_member()
    updates: Member[Value] = port_member()
    output: Member[Value] = port_member()
    axis: AttributeMember[int] = attribute_member()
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
