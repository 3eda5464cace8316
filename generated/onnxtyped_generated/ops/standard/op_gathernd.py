# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GatherND."""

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

SIGNATURES = standard_signatures("", "GatherND")


class GatherND(Operator, domain="", op_type="GatherND"):
    """`GatherND(data, indices) -> output`, in any opset. Its versions: 11, 12, 13, 29.

    https://onnx.ai/onnx/operators/onnx__GatherND.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """Input 0."""

    indices: Member[Value] = port_member()
    """Input 1."""

    output: Member[Value] = port_member()
    """Output 0."""

    batch_dims: AttributeMember[int | None] = attribute_member()
    """From opset 11: absent (None). From opset 12: attribute, by default 0."""


class GatherND_11(Operator, domain="", op_type="GatherND"):
    """`GatherND(data, indices) -> output`, version 11.

    https://onnx.ai/onnx/operators/onnx__GatherND.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11,)
    _made_for = 11

    data: Member[Value] = port_member()
    """Input 0."""

    indices: Member[Value] = port_member()
    """Input 1."""

    output: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(
        cls, data: str | Value, indices: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `GatherND(data, indices) -> output`. Raises `OperatorError`."""
        return make_node(cls, [data, indices], outputs, name, {})


class GatherND_12(Operator, domain="", op_type="GatherND"):
    """`GatherND(data, indices) -> output`, version 12 or 13 or 29.

    https://onnx.ai/onnx/operators/onnx__GatherND.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (12, 13, 29)
    _made_for = 29

    data: Member[Value] = port_member()
    """Input 0."""

    indices: Member[Value] = port_member()
    """Input 1."""

    output: Member[Value] = port_member()
    """Output 0."""

    batch_dims: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        *,
        outputs: Names,
        name: str = "",
        batch_dims: int | None = None,
    ) -> NodeProto:
        """A checked node `GatherND(data, indices) -> output`. Raises `OperatorError`."""
        return make_node(cls, [data, indices], outputs, name, {"batch_dims": batch_dims})
