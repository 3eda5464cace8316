# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator OneHot."""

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

SIGNATURES = standard_signatures("", "OneHot")


class OneHot(Operator, domain="", op_type="OneHot"):
    """`OneHot(indices, depth, values) -> output`, in any opset. Its versions: 9, 11, 28.

    https://onnx.ai/onnx/operators/onnx__OneHot.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    indices: Member[Value] = port_member()
    """Input 0."""

    depth: Member[Value] = port_member()
    """Input 1."""

    values: Member[Value] = port_member()
    """Input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default -1."""


class OneHot_9(Operator, domain="", op_type="OneHot"):
    """`OneHot(indices, depth, values) -> output`, version 9 or 11 or 28.

    https://onnx.ai/onnx/operators/onnx__OneHot.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (9, 11, 28)
    _made_for = 28

    indices: Member[Value] = port_member()
    """Input 0."""

    depth: Member[Value] = port_member()
    """Input 1."""

    values: Member[Value] = port_member()
    """Input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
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
