# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Sign."""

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

SIGNATURES = standard_signatures("", "Sign")


class Sign(Operator, domain="", op_type="Sign"):
    """`Sign(input) -> output`, in any opset. Its versions: 9, 13.

    https://onnx.ai/onnx/operators/onnx__Sign.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""


class Sign_9(Operator, domain="", op_type="Sign"):
    """`Sign(input) -> output`, version 9 or 13.

    https://onnx.ai/onnx/operators/onnx__Sign.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9, 13)
    _made_for = 13

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    @classmethod
    def make(cls, input: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `Sign(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {})
