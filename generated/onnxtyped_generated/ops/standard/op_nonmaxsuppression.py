# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator NonMaxSuppression."""

from __future__ import annotations

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "NonMaxSuppression")


class NonMaxSuppression(Operator, domain="", op_type="NonMaxSuppression"):
    """`NonMaxSuppression(boxes, scores, max_output_boxes_per_class?, iou_threshold?,
    score_threshold?) -> selected_indices`, in any opset. Its versions: 10, 11.

    https://onnx.ai/onnx/operators/onnx__NonMaxSuppression.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    boxes: Member[Value] = member()
    """Input 0."""

    scores: Member[Value] = member()
    """Input 1."""

    max_output_boxes_per_class: Member[Value | None] = member()
    """Optional input 2."""

    iou_threshold: Member[Value | None] = member()
    """Optional input 3."""

    score_threshold: Member[Value | None] = member()
    """Optional input 4."""

    selected_indices: Member[Value] = member()
    """Output 0."""

    center_point_box: Member[int] = member()
    """Attribute, by default 0."""


class NonMaxSuppression_10(Operator, domain="", op_type="NonMaxSuppression"):
    """`NonMaxSuppression(boxes, scores, max_output_boxes_per_class?, iou_threshold?,
    score_threshold?) -> selected_indices`, version 10 or 11.

    https://onnx.ai/onnx/operators/onnx__NonMaxSuppression.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (10, 11)
    _made_for = 11

    boxes: Member[Value] = member()
    """Input 0."""

    scores: Member[Value] = member()
    """Input 1."""

    max_output_boxes_per_class: Member[Value | None] = member()
    """Optional input 2."""

    iou_threshold: Member[Value | None] = member()
    """Optional input 3."""

    score_threshold: Member[Value | None] = member()
    """Optional input 4."""

    selected_indices: Member[Value] = member()
    """Output 0."""

    center_point_box: Member[int] = member()
    """Attribute, by default 0."""

    @classmethod
    def make(
        cls,
        boxes: str | Value,
        scores: str | Value,
        max_output_boxes_per_class: str | Value | None = None,
        iou_threshold: str | Value | None = None,
        score_threshold: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        center_point_box: int | None = None,
    ) -> NodeProto:
        """A checked node `NonMaxSuppression(boxes, scores, max_output_boxes_per_class?,
        iou_threshold?, score_threshold?) -> selected_indices`. Raises `OperatorError`.
        """
        return make_node(
            cls,
            [boxes, scores, max_output_boxes_per_class, iou_threshold, score_threshold],
            outputs,
            name,
            {"center_point_box": center_point_box},
        )
