# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator NegativeLogLikelihoodLoss."""

from __future__ import annotations

from typing import Literal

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

SIGNATURES = standard_signatures("", "NegativeLogLikelihoodLoss")


class NegativeLogLikelihoodLoss(Operator, domain="", op_type="NegativeLogLikelihoodLoss"):
    """`NegativeLogLikelihoodLoss(input, target, weight?) -> loss`, in any opset. Its versions:
    12, 13, 22.

    https://onnx.ai/onnx/operators/onnx__NegativeLogLikelihoodLoss.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Input 0."""

    target: Member[Value] = port_member()
    """Input 1."""

    weight: Member[Value | None] = port_member()
    """Optional input 2."""

    loss: Member[Value] = port_member()
    """Output 0."""

    ignore_index: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    reduction: AttributeMember[Literal["none", "sum", "mean"]] = attribute_member()
    """Attribute, by default 'mean'."""


class NegativeLogLikelihoodLoss_12(Operator, domain="", op_type="NegativeLogLikelihoodLoss"):
    """`NegativeLogLikelihoodLoss(input, target, weight?) -> loss`, version 12 or 13 or 22.

    https://onnx.ai/onnx/operators/onnx__NegativeLogLikelihoodLoss.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (12, 13, 22)
    _made_for = 22

    input: Member[Value] = port_member()
    """Input 0."""

    target: Member[Value] = port_member()
    """Input 1."""

    weight: Member[Value | None] = port_member()
    """Optional input 2."""

    loss: Member[Value] = port_member()
    """Output 0."""

    ignore_index: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    reduction: AttributeMember[Literal["none", "sum", "mean"]] = attribute_member()
    """Attribute, by default 'mean'."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        target: str | Value,
        weight: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        ignore_index: int | None = None,
        reduction: Literal["none", "sum", "mean"] | None = None,
    ) -> NodeProto:
        """A checked node `NegativeLogLikelihoodLoss(input, target, weight?) -> loss`. Raises
        `OperatorError`.
        """
        return make_node(
            cls,
            [input, target, weight],
            outputs,
            name,
            {"ignore_index": ignore_index, "reduction": reduction},
        )
