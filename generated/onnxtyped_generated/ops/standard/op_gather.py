# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Gather."""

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

SIGNATURES = standard_signatures("", "Gather")


class Gather(Operator, domain="", op_type="Gather"):
    """`Gather(data, indices) -> output`, in any opset. Its versions: 1, 11, 13.

    https://onnx.ai/onnx/operators/onnx__Gather.html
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


class Gather_1(Operator, domain="", op_type="Gather"):
    """`Gather(data, indices) -> output`, version 1 or 11 or 13.

    https://onnx.ai/onnx/operators/onnx__Gather.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 11, 13)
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
        """A checked node `Gather(data, indices) -> output`. Raises `OperatorError`."""
        return make_node(cls, [data, indices], outputs, name, {"axis": axis})
