# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Shrink."""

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

SIGNATURES = standard_signatures("", "Shrink")


class Shrink(Operator, domain="", op_type="Shrink"):
    """`Shrink(input) -> output`, in any opset. Its versions: 9.

    https://onnx.ai/onnx/operators/onnx__Shrink.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    bias: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.0."""

    lambd: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.5."""


class Shrink_9(Operator, domain="", op_type="Shrink"):
    """`Shrink(input) -> output`, version 9.

    https://onnx.ai/onnx/operators/onnx__Shrink.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9,)
    _made_for = 9

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    bias: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.0."""

    lambd: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.5."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        bias: float | None = None,
        lambd: float | None = None,
    ) -> NodeProto:
        """A checked node `Shrink(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"bias": bias, "lambd": lambd})
