# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Expand."""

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

SIGNATURES = standard_signatures("", "Expand")


class Expand(Operator, domain="", op_type="Expand"):
    """`Expand(input, shape) -> output`, in any opset. Its versions: 8, 13.

    https://onnx.ai/onnx/operators/onnx__Expand.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    shape: Member[Value] = port_member()
    """Input 1."""

    output: Member[Value] = port_member()
    """Output 0."""


class Expand_8(Operator, domain="", op_type="Expand"):
    """`Expand(input, shape) -> output`, version 8 or 13.

    https://onnx.ai/onnx/operators/onnx__Expand.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (8, 13)
    _made_for = 13

    input: Member[Value] = port_member()
    """Input 0."""

    shape: Member[Value] = port_member()
    """Input 1."""

    output: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(
        cls, input: str | Value, shape: str | Value, *, outputs: Names, name: str = ""
    ) -> NodeProto:
        """A checked node `Expand(input, shape) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input, shape], outputs, name, {})
