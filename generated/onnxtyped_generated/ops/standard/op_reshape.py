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
    """`Reshape(data, shape) -> reshaped`, in any opset. Its versions: 1, 5, 13, 14, 19, 21,
    23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Reshape.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """Input 0."""

    shape: MovedMember[Value | tuple[int, ...] | None, tuple[int, ...] | None] = moved_member()
    """From opset 1: optional attribute. From opset 5: input 1."""

    reshaped: Member[Value] = port_member()
    """Output 0."""

    allowzero: AttributeMember[int | None] = attribute_member()
    """From opset 1: absent (None). From opset 14: attribute, by default 0."""

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """From opset 1: optional attribute. From opset 5: absent (None)."""


class Reshape_1(Operator, domain="", op_type="Reshape"):
    """`Reshape(data) -> reshaped`, version 1.

    https://onnx.ai/onnx/operators/onnx__Reshape.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    data: Member[Value] = port_member()
    """Input 0."""

    reshaped: Member[Value] = port_member()
    """Output 0."""

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    shape: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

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
        """A checked node `Reshape(data) -> reshaped`. Raises `OperatorError`."""
        return make_node(
            cls, [data], outputs, name, {"consumed_inputs": consumed_inputs, "shape": shape}
        )


class Reshape_5(Operator, domain="", op_type="Reshape"):
    """`Reshape(data, shape) -> reshaped`, version 5 or 13.

    https://onnx.ai/onnx/operators/onnx__Reshape.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (5, 13)
    _made_for = 13

    data: Member[Value] = port_member()
    """Input 0."""

    shape: Member[Value] = port_member()
    """Input 1."""

    reshaped: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(
        cls, data: str | Value, shape: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `Reshape(data, shape) -> reshaped`. Raises `OperatorError`."""
        return make_node(cls, [data, shape], outputs, name, {})


class Reshape_14(Operator, domain="", op_type="Reshape"):
    """`Reshape(data, shape) -> reshaped`, version 14 or 19 or 21 or 23 or 24 or 25.

    https://onnx.ai/onnx/operators/onnx__Reshape.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (14, 19, 21, 23, 24, 25)
    _made_for = 25

    data: Member[Value] = port_member()
    """Input 0."""

    shape: Member[Value] = port_member()
    """Input 1."""

    reshaped: Member[Value] = port_member()
    """Output 0."""

    allowzero: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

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
        """A checked node `Reshape(data, shape) -> reshaped`. Raises `OperatorError`."""
        return make_node(cls, [data, shape], outputs, name, {"allowzero": allowzero})
