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
    """`ScatterElements(data, indices, updates) -> output`, in any opset. Its versions: 11, 13,
    16, 18, 29.

    https://onnx.ai/onnx/operators/onnx__ScatterElements.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """Input 0."""

    indices: Member[Value] = port_member()
    """Input 1."""

    updates: Member[Value] = port_member()
    """Input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    reduction: AttributeMember[Literal["none", "add", "mul", "max", "min", "mean"] | None] = (
        attribute_member()
    )
    """From opset 11: absent (None). From opset 16: attribute, by default 'none'."""


class ScatterElements_11(Operator, domain="", op_type="ScatterElements"):
    """`ScatterElements(data, indices, updates) -> output`, version 11 or 13.

    https://onnx.ai/onnx/operators/onnx__ScatterElements.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11, 13)
    _made_for = 13

    data: Member[Value] = port_member()
    """Input 0."""

    indices: Member[Value] = port_member()
    """Input 1."""

    updates: Member[Value] = port_member()
    """Input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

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
        """
        return make_node(cls, [data, indices, updates], outputs, name, {"axis": axis})


class ScatterElements_16(Operator, domain="", op_type="ScatterElements"):
    """`ScatterElements(data, indices, updates) -> output`, version 16.

    https://onnx.ai/onnx/operators/onnx__ScatterElements.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (16,)
    _made_for = 16

    data: Member[Value] = port_member()
    """Input 0."""

    indices: Member[Value] = port_member()
    """Input 1."""

    updates: Member[Value] = port_member()
    """Input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    reduction: AttributeMember[Literal["none", "add", "mul"]] = attribute_member()
    """Attribute, by default 'none'."""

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
        """
        return make_node(
            cls, [data, indices, updates], outputs, name, {"axis": axis, "reduction": reduction}
        )


class ScatterElements_18(Operator, domain="", op_type="ScatterElements"):
    """`ScatterElements(data, indices, updates) -> output`, version 18.

    https://onnx.ai/onnx/operators/onnx__ScatterElements.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (18,)
    _made_for = 18

    data: Member[Value] = port_member()
    """Input 0."""

    indices: Member[Value] = port_member()
    """Input 1."""

    updates: Member[Value] = port_member()
    """Input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    reduction: AttributeMember[Literal["none", "add", "mul", "max", "min"]] = attribute_member()
    """Attribute, by default 'none'."""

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
        """
        return make_node(
            cls, [data, indices, updates], outputs, name, {"axis": axis, "reduction": reduction}
        )


class ScatterElements_29(Operator, domain="", op_type="ScatterElements"):
    """`ScatterElements(data, indices, updates) -> output`, version 29.

    https://onnx.ai/onnx/operators/onnx__ScatterElements.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (29,)
    _made_for = 29

    data: Member[Value] = port_member()
    """Input 0."""

    indices: Member[Value] = port_member()
    """Input 1."""

    updates: Member[Value] = port_member()
    """Input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    reduction: AttributeMember[Literal["none", "add", "mul", "max", "min", "mean"]] = (
        attribute_member()
    )
    """Attribute, by default 'none'."""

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
        """
        return make_node(
            cls, [data, indices, updates], outputs, name, {"axis": axis, "reduction": reduction}
        )
