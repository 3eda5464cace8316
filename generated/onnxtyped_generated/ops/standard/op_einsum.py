# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Einsum."""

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

SIGNATURES = standard_signatures("", "Einsum")


class Einsum(Operator, domain="", op_type="Einsum"):
    """`Einsum(Inputs...) -> Output`, in any opset. Its versions: 12, 28.

    https://onnx.ai/onnx/operators/onnx__Einsum.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    Inputs: Member[tuple[Value, ...]] = port_member()
    """Inputs from position 0 on."""

    Output: Member[Value] = port_member()
    """Output 0."""

    equation: AttributeMember[str] = attribute_member()
    """Required attribute."""


class Einsum_12(Operator, domain="", op_type="Einsum"):
    """`Einsum(Inputs...) -> Output`, version 12 or 28.

    https://onnx.ai/onnx/operators/onnx__Einsum.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (12, 28)
    _made_for = 28

    Inputs: Member[tuple[Value, ...]] = port_member()
    """Inputs from position 0 on."""

    Output: Member[Value] = port_member()
    """Output 0."""

    equation: AttributeMember[str] = attribute_member()
    """Required attribute."""

    @classmethod
    def make(cls, *Inputs: str | Value, outputs: Names, name: str = "", equation: str) -> NodeProto:
        """A checked node `Einsum(Inputs...) -> Output`. Raises `OperatorError`."""
        return make_node(cls, [*Inputs], outputs, name, {"equation": equation})
