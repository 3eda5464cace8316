# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Shrink."""

from __future__ import annotations

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Shrink")


class Shrink(Operator, domain="", op_type="Shrink"):
    """`Shrink(input) -> output`, in any opset. Its versions: 9.

    https://onnx.ai/onnx/operators/onnx__Shrink.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    bias: Member[float] = member()
    """Attribute, by default 0.0."""

    lambd: Member[float] = member()
    """Attribute, by default 0.5."""


class Shrink_9(Operator, domain="", op_type="Shrink"):
    """`Shrink(input) -> output`, version 9.

    https://onnx.ai/onnx/operators/onnx__Shrink.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9,)
    _made_for = 9

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    bias: Member[float] = member()
    """Attribute, by default 0.0."""

    lambd: Member[float] = member()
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
