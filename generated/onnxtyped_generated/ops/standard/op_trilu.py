# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Trilu."""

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

SIGNATURES = standard_signatures("", "Trilu")


class Trilu(Operator, domain="", op_type="Trilu"):
    """`Trilu(input, k?) -> output`, in any opset. Its versions: 14.

    https://onnx.ai/onnx/operators/onnx__Trilu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    k: Member[Value | None] = port_member()
    """Optional input 1."""

    output: Member[Value] = port_member()
    """Output 0."""

    upper: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""


class Trilu_14(Operator, domain="", op_type="Trilu"):
    """`Trilu(input, k?) -> output`, version 14.

    https://onnx.ai/onnx/operators/onnx__Trilu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (14,)
    _made_for = 14

    input: Member[Value] = port_member()
    """Input 0."""

    k: Member[Value | None] = port_member()
    """Optional input 1."""

    output: Member[Value] = port_member()
    """Output 0."""

    upper: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        k: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        upper: int | None = None,
    ) -> NodeProto:
        """A checked node `Trilu(input, k?) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input, k], outputs, name, {"upper": upper})
