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
    """Scores log-probabilities against true classes: `-input[n, target[n]]` for each sample.

    `NegativeLogLikelihoodLoss(input, target, weight?) -> loss`, in any opset. Its versions:
    12, 13, 22.

    https://onnx.ai/onnx/operators/onnx__NegativeLogLikelihoodLoss.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Log-probabilities, [N, classes, ...].

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    target: Member[Value] = port_member()
    """The true class numbers, [N, ...].

    Input 1. Type `Tind`: int32, int64.
    """

    weight: Member[Value | None] = port_member()
    """How much each class counts, [classes].

    Optional input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    loss: Member[Value] = port_member()
    """A scalar, or shaped like `target` when not reduced.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    ignore_index: AttributeMember[int | None] = attribute_member()
    """A label whose samples count for nothing, such as padding.

    Optional attribute.
    """

    reduction: AttributeMember[Literal["none", "sum", "mean"]] = attribute_member()
    """`none` keeps each sample's loss, `sum` totals them, and `mean` divides that total by the
    weights used.

    Attribute, by default 'mean'.
    """


class NegativeLogLikelihoodLoss_12(Operator, domain="", op_type="NegativeLogLikelihoodLoss"):
    """Scores log-probabilities against true classes: `-input[n, target[n]]` for each sample.

    `NegativeLogLikelihoodLoss(input, target, weight?) -> loss`, versions 12, 13, 22.

    https://onnx.ai/onnx/operators/onnx__NegativeLogLikelihoodLoss.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (12, 13, 22)
    _signatures = SIGNATURES

    input: Member[Value] = port_member()
    """Log-probabilities, [N, classes, ...].

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    target: Member[Value] = port_member()
    """The true class numbers, [N, ...].

    Input 1. Type `Tind`: int32, int64.
    """

    weight: Member[Value | None] = port_member()
    """How much each class counts, [classes].

    Optional input 2. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    loss: Member[Value] = port_member()
    """A scalar, or shaped like `target` when not reduced.

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    ignore_index: AttributeMember[int | None] = attribute_member()
    """A label whose samples count for nothing, such as padding.

    Optional attribute.
    """

    reduction: AttributeMember[Literal["none", "sum", "mean"]] = attribute_member()
    """`none` keeps each sample's loss, `sum` totals them, and `mean` divides that total by the
    weights used.

    Attribute, by default 'mean'.
    """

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

        Scores log-probabilities against true classes: `-input[n, target[n]]` for each
        sample.

        Args:
            input: Log-probabilities, [N, classes, ...].
            target: The true class numbers, [N, ...].
            weight: How much each class counts, [classes].
            ignore_index: A label whose samples count for nothing, such as padding.
            reduction: `none` keeps each sample's loss, `sum` totals them, and `mean` divides that total by the weights used.
        """
        return make_node(
            cls,
            [input, target, weight],
            outputs,
            name,
            {"ignore_index": ignore_index, "reduction": reduction},
        )
