# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Mod."""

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

SIGNATURES = standard_signatures("", "Mod")


class Mod(Operator, domain="", op_type="Mod"):
    """`Mod(A, B) -> C`, in any opset. Its versions: 10, 13, 28.

    https://onnx.ai/onnx/operators/onnx__Mod.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """Input 0."""

    B: Member[Value] = port_member()
    """Input 1."""

    C: Member[Value] = port_member()
    """Output 0."""

    fmod: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""


class Mod_10(Operator, domain="", op_type="Mod"):
    """`Mod(A, B) -> C`, version 10 or 13 or 28.

    https://onnx.ai/onnx/operators/onnx__Mod.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (10, 13, 28)
    _made_for = 28

    A: Member[Value] = port_member()
    """Input 0."""

    B: Member[Value] = port_member()
    """Input 1."""

    C: Member[Value] = port_member()
    """Output 0."""

    fmod: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        fmod: int | None = None,
    ) -> NodeProto:
        """A checked node `Mod(A, B) -> C`. Raises `OperatorError`."""
        return make_node(cls, [A, B], outputs, name, {"fmod": fmod})
