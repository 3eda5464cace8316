# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator If."""

from __future__ import annotations

from onnxtyped._operators import (
    AttributeMember,
    Graph,
    GraphProto,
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

SIGNATURES = standard_signatures("", "If")


class If(Operator, domain="", op_type="If"):
    """`If(cond) -> outputs...`, in any opset. Its versions: 1, 11, 13, 16, 19, 21, 23, 24, 25.

    https://onnx.ai/onnx/operators/onnx__If.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    cond: Member[Value] = port_member()
    """Input 0."""

    outputs: Member[tuple[Value, ...]] = port_member()
    """Outputs from position 0 on."""

    else_branch: AttributeMember[Graph] = attribute_member()
    """Required attribute."""

    then_branch: AttributeMember[Graph] = attribute_member()
    """Required attribute."""


class If_1(Operator, domain="", op_type="If"):
    """`If(cond) -> outputs...`, version 1 or 11 or 13 or 16 or 19 or 21 or 23 or 24 or 25.

    https://onnx.ai/onnx/operators/onnx__If.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 11, 13, 16, 19, 21, 23, 24, 25)
    _made_for = 25

    cond: Member[Value] = port_member()
    """Input 0."""

    outputs: Member[tuple[Value, ...]] = port_member()
    """Outputs from position 0 on."""

    else_branch: AttributeMember[Graph] = attribute_member()
    """Required attribute."""

    then_branch: AttributeMember[Graph] = attribute_member()
    """Required attribute."""

    @classmethod
    def make(
        cls,
        cond: str | Value,
        *,
        outputs: Names,
        name: str = "",
        else_branch: Graph | GraphProto,
        then_branch: Graph | GraphProto,
    ) -> NodeProto:
        """A checked node `If(cond) -> outputs...`. Raises `OperatorError`."""
        return make_node(
            cls, [cond], outputs, name, {"else_branch": else_branch, "then_branch": then_branch}
        )
