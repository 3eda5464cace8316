# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ConstantOfShape."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
    Member,
    Names,
    NodeProto,
    Operator,
    Tensor,
    Value,
    attribute_member,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "ConstantOfShape")


class ConstantOfShape(Operator, domain="", op_type="ConstantOfShape"):
    """`ConstantOfShape(input) -> output`, in any opset. Its versions: 9, 20, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__ConstantOfShape.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    value: AttributeMember[Tensor | None] = attribute_member()
    """Optional attribute."""


class ConstantOfShape_9(Operator, domain="", op_type="ConstantOfShape"):
    """`ConstantOfShape(input) -> output`, version 9 or 20 or 21 or 23 or 24 or 25.

    https://onnx.ai/onnx/operators/onnx__ConstantOfShape.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9, 20, 21, 23, 24, 25)
    _made_for = 25

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    value: AttributeMember[Tensor | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls, input: str | Value, *, outputs: Names, name: str = "", value: Tensor | None = None
    ) -> NodeProto:
        """A checked node `ConstantOfShape(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"value": value})
