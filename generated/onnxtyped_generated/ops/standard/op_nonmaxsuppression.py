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
    """Thins out detections class by class: takes the best box, drops those that overlap it too
    much, and repeats.

    `NonMaxSuppression(boxes, scores, max_output_boxes_per_class?, iou_threshold?,
    score_threshold?) -> selected_indices`, in any opset. Its versions: 10, 11.

    https://onnx.ai/onnx/operators/onnx__NonMaxSuppression.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    boxes: Member[Value] = port_member()
    """The candidates, [batch, boxes, 4].

    Input 0. Type: float.
    """

    scores: Member[Value] = port_member()
    """Each candidate's confidence, [batch, classes, boxes].

    Input 1. Type: float.
    """

    max_output_boxes_per_class: Member[Value | None] = port_member()
    """A scalar cap for each image and class; absent, nothing is kept.

    Optional input 2. Type: int64.
    """

    iou_threshold: Member[Value | None] = port_member()
    """A scalar: a box goes when its intersection over union with a kept one exceeds this.

    Optional input 3. Type: float.
    """

    score_threshold: Member[Value | None] = port_member()
    """A scalar confidence that a box needs to be considered.

    Optional input 4. Type: float.
    """

    selected_indices: Member[Value] = port_member()
    """A row for each kept box, [kept, 3]: image, class, box.

    Output 0. Type: int64.
    """

    center_point_box: AttributeMember[int] = attribute_member()
    """0 reads a box as two opposite corners, y before x; 1 as center x, center y, width,
    height.

    Attribute, by default 0.
    """


class NonMaxSuppression_10(Operator, domain="", op_type="NonMaxSuppression"):
    """Thins out detections class by class: takes the best box, drops those that overlap it too
    much, and repeats.

    `NonMaxSuppression(boxes, scores, max_output_boxes_per_class?, iou_threshold?,
    score_threshold?) -> selected_indices`, versions 10, 11.

    https://onnx.ai/onnx/operators/onnx__NonMaxSuppression.html
    """

    __slots__ = ()
    _made_for = 11
    _versions = (10, 11)
    _signatures = SIGNATURES

    boxes: Member[Value] = port_member()
    """The candidates, [batch, boxes, 4].

    Input 0. Type: float.
    """

    scores: Member[Value] = port_member()
    """Each candidate's confidence, [batch, classes, boxes].

    Input 1. Type: float.
    """

    max_output_boxes_per_class: Member[Value | None] = port_member()
    """A scalar cap for each image and class; absent, nothing is kept.

    Optional input 2. Type: int64.
    """

    iou_threshold: Member[Value | None] = port_member()
    """A scalar: a box goes when its intersection over union with a kept one exceeds this.

    Optional input 3. Type: float.
    """

    score_threshold: Member[Value | None] = port_member()
    """A scalar confidence that a box needs to be considered.

    Optional input 4. Type: float.
    """

    selected_indices: Member[Value] = port_member()
    """A row for each kept box, [kept, 3]: image, class, box.

    Output 0. Type: int64.
    """

    center_point_box: AttributeMember[int] = attribute_member()
    """0 reads a box as two opposite corners, y before x; 1 as center x, center y, width,
    height.

    Attribute, by default 0.
    """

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

        Thins out detections class by class: takes the best box, drops those that overlap it
        too much, and repeats.

        Args:
            boxes: The candidates, [batch, boxes, 4].
            scores: Each candidate's confidence, [batch, classes, boxes].
            max_output_boxes_per_class: A scalar cap for each image and class; absent, nothing is kept.
            iou_threshold: A scalar: a box goes when its intersection over union with a kept one exceeds this.
            score_threshold: A scalar confidence that a box needs to be considered.
            center_point_box: 0 reads a box as two opposite corners, y before x; 1 as center x, center y, width, height.
        """
        return make_node(
            cls,
            [boxes, scores, max_output_boxes_per_class, iou_threshold, score_threshold],
            outputs,
            name,
            {"center_point_box": center_point_box},
        )
