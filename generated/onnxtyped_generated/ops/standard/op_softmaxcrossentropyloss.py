# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator SoftmaxCrossEntropyLoss."""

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

SIGNATURES = standard_signatures("", "SoftmaxCrossEntropyLoss")


class SoftmaxCrossEntropyLoss(Operator, domain="", op_type="SoftmaxCrossEntropyLoss"):
    """`SoftmaxCrossEntropyLoss(scores, labels, weights?) -> output, log_prob?`, in any opset.
    Its versions: 12, 13.

    https://onnx.ai/onnx/operators/onnx__SoftmaxCrossEntropyLoss.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    scores: Member[Value] = port_member()
    """Input 0."""

    labels: Member[Value] = port_member()
    """Input 1."""

    weights: Member[Value | None] = port_member()
    """Optional input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    log_prob: Member[Value | None] = port_member()
    """Optional output 1."""

    ignore_index: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    reduction: AttributeMember[Literal["none", "sum", "mean"]] = attribute_member()
    """Attribute, by default 'mean'."""


class SoftmaxCrossEntropyLoss_12(Operator, domain="", op_type="SoftmaxCrossEntropyLoss"):
    """`SoftmaxCrossEntropyLoss(scores, labels, weights?) -> output, log_prob?`, version 12 or
    13.

    https://onnx.ai/onnx/operators/onnx__SoftmaxCrossEntropyLoss.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (12, 13)
    _made_for = 13

    scores: Member[Value] = port_member()
    """Input 0."""

    labels: Member[Value] = port_member()
    """Input 1."""

    weights: Member[Value | None] = port_member()
    """Optional input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    log_prob: Member[Value | None] = port_member()
    """Optional output 1."""

    ignore_index: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    reduction: AttributeMember[Literal["none", "sum", "mean"]] = attribute_member()
    """Attribute, by default 'mean'."""

    @classmethod
    def make(
        cls,
        scores: str | Value,
        labels: str | Value,
        weights: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        ignore_index: int | None = None,
        reduction: Literal["none", "sum", "mean"] | None = None,
    ) -> NodeProto:
        """A checked node `SoftmaxCrossEntropyLoss(scores, labels, weights?) -> output,
        log_prob?`. Raises `OperatorError`.
        """
        return make_node(
            cls,
            [scores, labels, weights],
            outputs,
            name,
            {"ignore_index": ignore_index, "reduction": reduction},
        )
