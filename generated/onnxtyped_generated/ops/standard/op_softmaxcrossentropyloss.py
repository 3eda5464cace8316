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
    """Scores logits against true classes: `-log(softmax(scores))[n, labels[n]]` for each
    sample.

    `SoftmaxCrossEntropyLoss(scores, labels, weights?) -> output, log_prob?`, in any opset.
    Its versions: 12, 13.

    https://onnx.ai/onnx/operators/onnx__SoftmaxCrossEntropyLoss.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    scores: Member[Value] = port_member()
    """Logits, [N, classes, ...].

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

    labels: Member[Value] = port_member()
    """The true class numbers, [N, ...].

    Input 1. Type `Tind`: int32, int64.
    """

    weights: Member[Value | None] = port_member()
    """How much each class counts, [classes].

    Optional input 2. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

    output: Member[Value] = port_member()
    """The loss: a scalar, or shaped like `labels` when not reduced.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

    log_prob: Member[Value | None] = port_member()
    """LogSoftmax of the logits over the classes.

    Optional output 1. Type `T`: double, float, float16. From opset 13 also bfloat16.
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


class SoftmaxCrossEntropyLoss_12(Operator, domain="", op_type="SoftmaxCrossEntropyLoss"):
    """Scores logits against true classes: `-log(softmax(scores))[n, labels[n]]` for each
    sample.

    `SoftmaxCrossEntropyLoss(scores, labels, weights?) -> output, log_prob?`, versions 12,
    13.

    https://onnx.ai/onnx/operators/onnx__SoftmaxCrossEntropyLoss.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (12, 13)
    _signatures = SIGNATURES

    scores: Member[Value] = port_member()
    """Logits, [N, classes, ...].

    Input 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

    labels: Member[Value] = port_member()
    """The true class numbers, [N, ...].

    Input 1. Type `Tind`: int32, int64.
    """

    weights: Member[Value | None] = port_member()
    """How much each class counts, [classes].

    Optional input 2. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

    output: Member[Value] = port_member()
    """The loss: a scalar, or shaped like `labels` when not reduced.

    Output 0. Type `T`: double, float, float16. From opset 13 also bfloat16.
    """

    log_prob: Member[Value | None] = port_member()
    """LogSoftmax of the logits over the classes.

    Optional output 1. Type `T`: double, float, float16. From opset 13 also bfloat16.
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

        Scores logits against true classes: `-log(softmax(scores))[n, labels[n]]` for each
        sample.

        Args:
            scores: Logits, [N, classes, ...].
            labels: The true class numbers, [N, ...].
            weights: How much each class counts, [classes].
            ignore_index: A label whose samples count for nothing, such as padding.
            reduction: `none` keeps each sample's loss, `sum` totals them, and `mean` divides that total by the weights used.
        """
        return make_node(
            cls,
            [scores, labels, weights],
            outputs,
            name,
            {"ignore_index": ignore_index, "reduction": reduction},
        )
