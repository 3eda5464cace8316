# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator GroupedMatMul."""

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

SIGNATURES = standard_signatures("", "GroupedMatMul")


class GroupedMatMul(Operator, domain="", op_type="GroupedMatMul"):
    """`GroupedMatMul(input, weights, group_indices, bias?) -> output`, in any opset. Its
    versions: 29.

    https://onnx.ai/onnx/operators/onnx__GroupedMatMul.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    weights: Member[Value] = port_member()
    """Input 1."""

    group_indices: Member[Value] = port_member()
    """Input 2."""

    bias: Member[Value | None] = port_member()
    """Optional input 3."""

    output: Member[Value] = port_member()
    """Output 0."""

    transB: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""


class GroupedMatMul_29(Operator, domain="", op_type="GroupedMatMul"):
    """`GroupedMatMul(input, weights, group_indices, bias?) -> output`, version 29.

    https://onnx.ai/onnx/operators/onnx__GroupedMatMul.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (29,)
    _made_for = 29

    input: Member[Value] = port_member()
    """Input 0."""

    weights: Member[Value] = port_member()
    """Input 1."""

    group_indices: Member[Value] = port_member()
    """Input 2."""

    bias: Member[Value | None] = port_member()
    """Optional input 3."""

    output: Member[Value] = port_member()
    """Output 0."""

    transB: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        weights: str | Value,
        group_indices: str | Value,
        bias: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        transB: int | None = None,
    ) -> NodeProto:
        """A checked node `GroupedMatMul(input, weights, group_indices, bias?) -> output`.
        Raises `OperatorError`.
        """
        return make_node(
            cls, [input, weights, group_indices, bias], outputs, name, {"transB": transB}
        )
