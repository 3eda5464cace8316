# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator NonMaxSuppression."""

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

SIGNATURES = standard_signatures("", "NonMaxSuppression")


class NonMaxSuppression(Operator, domain="", op_type="NonMaxSuppression"):
    """`NonMaxSuppression(boxes, scores, max_output_boxes_per_class?, iou_threshold?,
    score_threshold?) -> selected_indices`, in any opset. Its versions: 10, 11.

    https://onnx.ai/onnx/operators/onnx__NonMaxSuppression.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    boxes: Member[Value] = port_member()
    """Input 0."""

    scores: Member[Value] = port_member()
    """Input 1."""

    max_output_boxes_per_class: Member[Value | None] = port_member()
    """Optional input 2."""

    iou_threshold: Member[Value | None] = port_member()
    """Optional input 3."""

    score_threshold: Member[Value | None] = port_member()
    """Optional input 4."""

    selected_indices: Member[Value] = port_member()
    """Output 0."""

    center_point_box: AttributeMember[int] = attribute_member()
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

    boxes: Member[Value] = port_member()
    """Input 0."""

    scores: Member[Value] = port_member()
    """Input 1."""

    max_output_boxes_per_class: Member[Value | None] = port_member()
    """Optional input 2."""

    iou_threshold: Member[Value | None] = port_member()
    """Optional input 3."""

    score_threshold: Member[Value | None] = port_member()
    """Optional input 4."""

    selected_indices: Member[Value] = port_member()
    """Output 0."""

    center_point_box: AttributeMember[int] = attribute_member()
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
