# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GatherElements."""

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

SIGNATURES = standard_signatures("", "GatherElements")


class GatherElements(Operator, domain="", op_type="GatherElements"):
    """`GatherElements(data, indices) -> output`, in any opset. Its versions: 11, 13.

    https://onnx.ai/onnx/operators/onnx__GatherElements.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """Input 0."""

    indices: Member[Value] = port_member()
    """Input 1."""

    output: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""


class GatherElements_11(Operator, domain="", op_type="GatherElements"):
    """`GatherElements(data, indices) -> output`, version 11 or 13.

    https://onnx.ai/onnx/operators/onnx__GatherElements.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11, 13)
    _made_for = 13

    data: Member[Value] = port_member()
    """Input 0."""

    indices: Member[Value] = port_member()
    """Input 1."""

    output: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto:
        """A checked node `GatherElements(data, indices) -> output`. Raises `OperatorError`."""
        return make_node(cls, [data, indices], outputs, name, {"axis": axis})
