# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Size."""

from __future__ import annotations

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Size")


class Size(Operator, domain="", op_type="Size"):
    """`Size(data) -> size`, in any opset. Its versions: 1, 13, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__Size.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """Input 0."""

    size: Member[Value] = port_member()
    """Output 0."""


class Size_1(Operator, domain="", op_type="Size"):
    """`Size(data) -> size`, version 1 or 13 or 19 or 21 or 23 or 24 or 25.

    https://onnx.ai/onnx/operators/onnx__Size.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 13, 19, 21, 23, 24, 25)
    _made_for = 25

    data: Member[Value] = port_member()
    """Input 0."""

    size: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(cls, data: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Size(data) -> size`. Raises `OperatorError`."""
        return make_node(cls, [data], outputs, name, {})
