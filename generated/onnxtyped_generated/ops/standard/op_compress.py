# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Compress."""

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

SIGNATURES = standard_signatures("", "Compress")


class Compress(Operator, domain="", op_type="Compress"):
    """`Compress(input, condition) -> output`, in any opset. Its versions: 9, 11, 28.

    https://onnx.ai/onnx/operators/onnx__Compress.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    condition: Member[Value] = port_member()
    """Input 1."""

    output: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""


class Compress_9(Operator, domain="", op_type="Compress"):
    """`Compress(input, condition) -> output`, version 9 or 11 or 28.

    https://onnx.ai/onnx/operators/onnx__Compress.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9, 11, 28)
    _made_for = 28

    input: Member[Value] = port_member()
    """Input 0."""

    condition: Member[Value] = port_member()
    """Input 1."""

    output: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        condition: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto:
        """A checked node `Compress(input, condition) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input, condition], outputs, name, {"axis": axis})
