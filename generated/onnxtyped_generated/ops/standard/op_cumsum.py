# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator CumSum."""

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

SIGNATURES = standard_signatures("", "CumSum")


class CumSum(Operator, domain="", op_type="CumSum"):
    """`CumSum(x, axis) -> y`, in any opset. Its versions: 11, 14.

    https://onnx.ai/onnx/operators/onnx__CumSum.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    x: Member[Value] = port_member()
    """Input 0."""

    axis: Member[Value] = port_member()
    """Input 1."""

    y: Member[Value] = port_member()
    """Output 0."""

    exclusive: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    reverse: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""


class CumSum_11(Operator, domain="", op_type="CumSum"):
    """`CumSum(x, axis) -> y`, version 11 or 14.

    https://onnx.ai/onnx/operators/onnx__CumSum.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11, 14)
    _made_for = 14

    x: Member[Value] = port_member()
    """Input 0."""

    axis: Member[Value] = port_member()
    """Input 1."""

    y: Member[Value] = port_member()
    """Output 0."""

    exclusive: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    reverse: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        x: str | Value,
        axis: str | Value,
        *,
        outputs: Names,
        name: str = "",
        exclusive: int | None = None,
        reverse: int | None = None,
    ) -> NodeProto:
        """A checked node `CumSum(x, axis) -> y`. Raises `OperatorError`."""
        return make_node(
            cls, [x, axis], outputs, name, {"exclusive": exclusive, "reverse": reverse}
        )
