# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Transpose."""

from __future__ import annotations

from collections.abc import Sequence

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

SIGNATURES = standard_signatures("", "Transpose")


class Transpose(Operator, domain="", op_type="Transpose"):
    """`Transpose(data) -> transposed`, in any opset. Its versions: 1, 13, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Transpose.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """Input 0."""

    transposed: Member[Value] = port_member()
    """Output 0."""

    perm: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""


class Transpose_1(Operator, domain="", op_type="Transpose"):
    """`Transpose(data) -> transposed`, version 1 or 13 or 21 or 23 or 24 or 25.

    https://onnx.ai/onnx/operators/onnx__Transpose.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 13, 21, 23, 24, 25)
    _made_for = 25

    data: Member[Value] = port_member()
    """Input 0."""

    transposed: Member[Value] = port_member()
    """Output 0."""

    perm: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls, data: str | Value, *, outputs: Names, name: str = "", perm: Sequence[int] | None = None
    ) -> NodeProto:
        """A checked node `Transpose(data) -> transposed`. Raises `OperatorError`."""
        return make_node(cls, [data], outputs, name, {"perm": perm})
