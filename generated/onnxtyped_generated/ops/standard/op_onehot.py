# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator OneHot."""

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

SIGNATURES = standard_signatures("", "OneHot")


class OneHot(Operator, domain="", op_type="OneHot"):
    """`OneHot(indices, depth, values) -> output`, in any opset. Its versions: 9, 11, 28.

    https://onnx.ai/onnx/operators/onnx__OneHot.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    indices: Member[Value] = member()
    """Input 0."""

    depth: Member[Value] = member()
    """Input 1."""

    values: Member[Value] = member()
    """Input 2."""

    output: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default -1."""


class OneHot_9(Operator, domain="", op_type="OneHot"):
    """`OneHot(indices, depth, values) -> output`, version 9 or 11 or 28.

    https://onnx.ai/onnx/operators/onnx__OneHot.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9, 11, 28)
    _made_for = 28

    indices: Member[Value] = member()
    """Input 0."""

    depth: Member[Value] = member()
    """Input 1."""

    values: Member[Value] = member()
    """Input 2."""

    output: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default -1."""

    @classmethod
    def make(
        cls,
        indices: str | Value,
        depth: str | Value,
        values: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto:
        """A checked node `OneHot(indices, depth, values) -> output`. Raises `OperatorError`."""
        return make_node(cls, [indices, depth, values], outputs, name, {"axis": axis})
