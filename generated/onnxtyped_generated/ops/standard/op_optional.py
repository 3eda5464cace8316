# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Optional."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    ValueType,
    attribute_member,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Optional")


class Optional(Operator, domain="", op_type="Optional"):
    """`Optional(input?) -> output`, in any opset. Its versions: 15, 28.

    https://onnx.ai/onnx/operators/onnx__Optional.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value | None] = port_member()
    """Optional input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    type: AttributeMember[ValueType | None] = attribute_member()
    """Optional attribute."""


class Optional_15(Operator, domain="", op_type="Optional"):
    """`Optional(input?) -> output`, version 15 or 28.

    https://onnx.ai/onnx/operators/onnx__Optional.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (15, 28)
    _made_for = 28

    input: Member[Value | None] = port_member()
    """Optional input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    type: AttributeMember[ValueType | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        input: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        type: ValueType | None = None,
    ) -> NodeProto:
        """A checked node `Optional(input?) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"type": type})
