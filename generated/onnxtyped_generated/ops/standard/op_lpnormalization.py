# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator LpNormalization."""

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

SIGNATURES = standard_signatures("", "LpNormalization")


class LpNormalization(Operator, domain="", op_type="LpNormalization"):
    """`LpNormalization(input) -> output`, in any opset. Its versions: 1, 22.

    https://onnx.ai/onnx/operators/onnx__LpNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default -1."""

    p: Member[int] = member()
    """Attribute, by default 2."""


class LpNormalization_1(Operator, domain="", op_type="LpNormalization"):
    """`LpNormalization(input) -> output`, version 1 or 22.

    https://onnx.ai/onnx/operators/onnx__LpNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 22)
    _made_for = 22

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default -1."""

    p: Member[int] = member()
    """Attribute, by default 2."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        p: int | None = None,
    ) -> NodeProto:
        """A checked node `LpNormalization(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"axis": axis, "p": p})
