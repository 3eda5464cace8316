# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Unique."""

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

SIGNATURES = standard_signatures("", "Unique")


class Unique(Operator, domain="", op_type="Unique"):
    """`Unique(X) -> Y, indices?, inverse_indices?, counts?`, in any opset. Its versions: 11,
    28.

    https://onnx.ai/onnx/operators/onnx__Unique.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    indices: Member[Value | None] = port_member()
    """Optional output 1."""

    inverse_indices: Member[Value | None] = port_member()
    """Optional output 2."""

    counts: Member[Value | None] = port_member()
    """Optional output 3."""

    axis: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    sorted: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""


class Unique_11(Operator, domain="", op_type="Unique"):
    """`Unique(X) -> Y, indices?, inverse_indices?, counts?`, version 11 or 28.

    https://onnx.ai/onnx/operators/onnx__Unique.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11, 28)
    _made_for = 28

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    indices: Member[Value | None] = port_member()
    """Optional output 1."""

    inverse_indices: Member[Value | None] = port_member()
    """Optional output 2."""

    counts: Member[Value | None] = port_member()
    """Optional output 3."""

    axis: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    sorted: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        sorted: int | None = None,
    ) -> NodeProto:
        """A checked node `Unique(X) -> Y, indices?, inverse_indices?, counts?`. Raises
        `OperatorError`.
        """
        return make_node(cls, [X], outputs, name, {"axis": axis, "sorted": sorted})
