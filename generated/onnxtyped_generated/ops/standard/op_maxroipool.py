# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MaxRoiPool."""

from __future__ import annotations

from collections.abc import Sequence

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

SIGNATURES = standard_signatures("", "MaxRoiPool")


class MaxRoiPool(Operator, domain="", op_type="MaxRoiPool"):
    """Cuts each box out of a feature map, and max-pools it to a fixed size.

    `MaxRoiPool(X, rois) -> Y`, in any opset. Its versions: 1, 22.

    https://onnx.ai/onnx/operators/onnx__MaxRoiPool.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The images or feature maps, [N, C, H, W].

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    rois: Member[Value] = port_member()
    """A row for each box, [boxes, 5]: its image's number, then left, top, right, bottom.

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """A patch for each box, [boxes, C, *pooled_shape].

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    pooled_shape: AttributeMember[tuple[int, ...]] = attribute_member()
    """How many rows and columns each patch has.

    Required attribute.
    """

    spatial_scale: AttributeMember[float] = attribute_member()
    """Converts box coordinates to cells of `X`: 1/16 for a map 16 times smaller than the
    picture.

    Attribute, by default 1.0.
    """


class MaxRoiPool_1(Operator, domain="", op_type="MaxRoiPool"):
    """Cuts each box out of a feature map, and max-pools it to a fixed size.

    `MaxRoiPool(X, rois) -> Y`, versions 1, 22.

    https://onnx.ai/onnx/operators/onnx__MaxRoiPool.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (1, 22)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The images or feature maps, [N, C, H, W].

    Input 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    rois: Member[Value] = port_member()
    """A row for each box, [boxes, 5]: its image's number, then left, top, right, bottom.

    Input 1. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    Y: Member[Value] = port_member()
    """A patch for each box, [boxes, C, *pooled_shape].

    Output 0. Type `T`: double, float, float16. From opset 22 also bfloat16.
    """

    pooled_shape: AttributeMember[tuple[int, ...]] = attribute_member()
    """How many rows and columns each patch has.

    Required attribute.
    """

    spatial_scale: AttributeMember[float] = attribute_member()
    """Converts box coordinates to cells of `X`: 1/16 for a map 16 times smaller than the
    picture.

    Attribute, by default 1.0.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        rois: str | Value,
        *,
        outputs: Names,
        name: str = "",
        pooled_shape: Sequence[int],
        spatial_scale: float | None = None,
    ) -> NodeProto:
        """A checked node `MaxRoiPool(X, rois) -> Y`. Raises `OperatorError`.

        Cuts each box out of a feature map, and max-pools it to a fixed size.

        Args:
            X: The images or feature maps, [N, C, H, W].
            rois: A row for each box, [boxes, 5]: its image's number, then left, top, right, bottom.
            pooled_shape: How many rows and columns each patch has.
            spatial_scale: Converts box coordinates to cells of `X`: 1/16 for a map 16 times smaller than the picture.
        """
        return make_node(
            cls,
            [X, rois],
            outputs,
            name,
            {"pooled_shape": pooled_shape, "spatial_scale": spatial_scale},
        )
