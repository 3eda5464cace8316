# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Scatter."""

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

SIGNATURES = standard_signatures("", "Scatter")


class Scatter(Operator, domain="", op_type="Scatter"):
    """`Scatter(data, indices, updates) -> output`, in any opset. Its versions: 9, 11.

    https://onnx.ai/onnx/operators/onnx__Scatter.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = member()
    """Input 0."""

    indices: Member[Value] = member()
    """Input 1."""

    updates: Member[Value] = member()
    """Input 2."""

    output: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default 0."""


class Scatter_9(Operator, domain="", op_type="Scatter"):
    """`Scatter(data, indices, updates) -> output`, version 9.

    https://onnx.ai/onnx/operators/onnx__Scatter.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9,)
    _made_for = 9

    data: Member[Value] = member()
    """Input 0."""

    indices: Member[Value] = member()
    """Input 1."""

    updates: Member[Value] = member()
    """Input 2."""

    output: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        updates: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto:
        """A checked node `Scatter(data, indices, updates) -> output`. Raises `OperatorError`."""
        return make_node(cls, [data, indices, updates], outputs, name, {"axis": axis})


class Scatter_11(Operator, domain="", op_type="Scatter"):
    """`Scatter(data, indices, updates) -> output`, version 11. Deprecated.

    https://onnx.ai/onnx/operators/onnx__Scatter.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11,)
    _made_for = 11

    data: Member[Value] = member()
    """Input 0."""

    indices: Member[Value] = member()
    """Input 1."""

    updates: Member[Value] = member()
    """Input 2."""

    output: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        indices: str | Value,
        updates: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
    ) -> NodeProto:
        """A checked node `Scatter(data, indices, updates) -> output`. Raises `OperatorError`."""
        return make_node(cls, [data, indices, updates], outputs, name, {"axis": axis})
