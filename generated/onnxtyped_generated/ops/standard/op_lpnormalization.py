# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator LpNormalization."""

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

SIGNATURES = standard_signatures("", "LpNormalization")


class LpNormalization(Operator, domain="", op_type="LpNormalization"):
    """`LpNormalization(input) -> output`, in any opset. Its versions: 1, 22.

    https://onnx.ai/onnx/operators/onnx__LpNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default -1."""

    p: AttributeMember[int] = attribute_member()
    """Attribute, by default 2."""


class LpNormalization_1(Operator, domain="", op_type="LpNormalization"):
    """`LpNormalization(input) -> output`, version 1 or 22.

    https://onnx.ai/onnx/operators/onnx__LpNormalization.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 22)
    _made_for = 22

    input: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    axis: AttributeMember[int] = attribute_member()
    """Attribute, by default -1."""

    p: AttributeMember[int] = attribute_member()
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
