# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Gelu."""

from __future__ import annotations

from typing import Literal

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

SIGNATURES = standard_signatures("", "Gelu")


class Gelu(Operator, domain="", op_type="Gelu"):
    """`Gelu(X) -> Y`, in any opset. Its versions: 20.

    https://onnx.ai/onnx/operators/onnx__Gelu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    approximate: AttributeMember[Literal["none", "tanh"]] = attribute_member()
    """Attribute, by default 'none'."""


class Gelu_20(Operator, domain="", op_type="Gelu"):
    """`Gelu(X) -> Y`, version 20.

    https://onnx.ai/onnx/operators/onnx__Gelu.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (20,)
    _made_for = 20

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    approximate: AttributeMember[Literal["none", "tanh"]] = attribute_member()
    """Attribute, by default 'none'."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        approximate: Literal["none", "tanh"] | None = None,
    ) -> NodeProto:
        """A checked node `Gelu(X) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X], outputs, name, {"approximate": approximate})
