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
    """Wraps a value as one that might be missing, or makes a missing one.

    `Optional(input?) -> output`, in any opset. Its versions: 15, 28.

    https://onnx.ai/onnx/operators/onnx__Optional.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value | None] = port_member()
    output: Member[Value] = port_member()
    type: AttributeMember[ValueType | None] = attribute_member()


class Optional_15(Operator, domain="", op_type="Optional"):
    """Wraps a value as one that might be missing, or makes a missing one.

    `Optional(input?) -> output`, versions 15, 28.

    https://onnx.ai/onnx/operators/onnx__Optional.html
    """

    __slots__ = ()
    _made_for = 28
    _versions = (15, 28)
    _signatures = SIGNATURES

    input: Member[Value | None] = port_member()
    output: Member[Value] = port_member()
    type: AttributeMember[ValueType | None] = attribute_member()

    @classmethod
    def make(
        cls,
        input: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        type: ValueType | None = None,
    ) -> NodeProto:
        """A checked node `Optional(input?) -> output`. Raises `OperatorError`.

        Wraps a value as one that might be missing, or makes a missing one.

        Args:
            input: The value to wrap; leave it out for a missing one.
            type: What an empty wrapper would have held.
        """
        return make_node(cls, [input], outputs, name, {"type": type})
