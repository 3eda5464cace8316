# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Scatter."""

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

SIGNATURES = standard_signatures("", "Scatter")


class Scatter(Operator, domain="", op_type="Scatter"):
    """`Scatter(data, indices, updates) -> output`, in any opset. Its versions: 9, 11.

    https://onnx.ai/onnx/operators/onnx__Scatter.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """Input 0."""

    indices: Member[Value] = port_member()
    """Input 1."""

    updates: Member[Value] = port_member()
    """Input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""


class Scatter_9(Operator, domain="", op_type="Scatter"):
    """`Scatter(data, indices, updates) -> output`, version 9.

    https://onnx.ai/onnx/operators/onnx__Scatter.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9,)
    _made_for = 9

    data: Member[Value] = port_member()
    """Input 0."""

    indices: Member[Value] = port_member()
    """Input 1."""

    updates: Member[Value] = port_member()
    """Input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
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

    data: Member[Value] = port_member()
    """Input 0."""

    indices: Member[Value] = port_member()
    """Input 1."""

    updates: Member[Value] = port_member()
    """Input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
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
