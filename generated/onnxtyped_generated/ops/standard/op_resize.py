# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Resize."""

from __future__ import annotations

from collections.abc import Sequence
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

SIGNATURES = standard_signatures("", "Resize")


class Resize(Operator, domain="", op_type="Resize"):
    """`Resize(X, roi?, scales?, sizes?) -> Y`, in any opset. Its versions: 10, 11, 13, 18, 19.

    https://onnx.ai/onnx/operators/onnx__Resize.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    roi: Member[Value | None] = port_member()
    """From opset 10: absent (None). From opset 11: input 1. From opset 13: optional input 1."""

    scales: Member[Value | None] = port_member()
    """From opset 10: input 1. From opset 11: input 2. From opset 13: optional input 2."""

    sizes: Member[Value | None] = port_member()
    """From opset 10: absent (None). From opset 11: optional input 3."""

    Y: Member[Value] = port_member()
    """Output 0."""

    antialias: AttributeMember[int | None] = attribute_member()
    """From opset 10: absent (None). From opset 18: attribute, by default 0."""

    axes: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """From opset 10: absent (None). From opset 18: optional attribute."""

    coordinate_transformation_mode: AttributeMember[
        Literal[
            "half_pixel",
            "half_pixel_symmetric",
            "pytorch_half_pixel",
            "align_corners",
            "asymmetric",
            "tf_crop_and_resize",
            "tf_half_pixel_for_nn",
        ]
        | None
    ] = attribute_member()
    """From opset 10: absent (None). From opset 11: attribute, by default 'half_pixel'."""

    cubic_coeff_a: AttributeMember[float | None] = attribute_member()
    """From opset 10: absent (None). From opset 11: attribute, by default -0.75."""

    exclude_outside: AttributeMember[int | None] = attribute_member()
    """From opset 10: absent (None). From opset 11: attribute, by default 0."""

    extrapolation_value: AttributeMember[float | None] = attribute_member()
    """From opset 10: absent (None). From opset 11: attribute, by default 0.0."""

    keep_aspect_ratio_policy: AttributeMember[
        Literal["stretch", "not_larger", "not_smaller"] | None
    ] = attribute_member()
    """From opset 10: absent (None). From opset 18: attribute, by default 'stretch'."""

    mode: AttributeMember[Literal["nearest", "linear", "cubic"]] = attribute_member()
    """Attribute, by default 'nearest'."""

    nearest_mode: AttributeMember[
        Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"] | None
    ] = attribute_member()
    """From opset 10: absent (None). From opset 11: attribute, by default 'round_prefer_floor'."""


class Resize_10(Operator, domain="", op_type="Resize"):
    """`Resize(X, scales) -> Y`, version 10.

    https://onnx.ai/onnx/operators/onnx__Resize.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (10,)
    _made_for = 10

    X: Member[Value] = port_member()
    """Input 0."""

    scales: Member[Value] = port_member()
    """Input 1."""

    Y: Member[Value] = port_member()
    """Output 0."""

    mode: AttributeMember[Literal["nearest", "linear"]] = attribute_member()
    """Attribute, by default 'nearest'."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        scales: str | Value,
        *,
        outputs: Names,
        name: str = "",
        mode: Literal["nearest", "linear"] | None = None,
    ) -> NodeProto:
        """A checked node `Resize(X, scales) -> Y`. Raises `OperatorError`."""
        return make_node(cls, [X, scales], outputs, name, {"mode": mode})


class Resize_11(Operator, domain="", op_type="Resize"):
    """`Resize(X, roi, scales, sizes?) -> Y`, version 11.

    https://onnx.ai/onnx/operators/onnx__Resize.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11,)
    _made_for = 11

    X: Member[Value] = port_member()
    """Input 0."""

    roi: Member[Value] = port_member()
    """Input 1."""

    scales: Member[Value] = port_member()
    """Input 2."""

    sizes: Member[Value | None] = port_member()
    """Optional input 3."""

    Y: Member[Value] = port_member()
    """Output 0."""

    coordinate_transformation_mode: AttributeMember[
        Literal[
            "half_pixel",
            "pytorch_half_pixel",
            "align_corners",
            "asymmetric",
            "tf_half_pixel_for_nn",
            "tf_crop_and_resize",
        ]
    ] = attribute_member()
    """Attribute, by default 'half_pixel'."""

    cubic_coeff_a: AttributeMember[float] = attribute_member()
    """Attribute, by default -0.75."""

    exclude_outside: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    extrapolation_value: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.0."""

    mode: AttributeMember[Literal["nearest", "linear", "cubic"]] = attribute_member()
    """Attribute, by default 'nearest'."""

    nearest_mode: AttributeMember[
        Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
    ] = attribute_member()
    """Attribute, by default 'round_prefer_floor'."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        roi: str | Value,
        scales: str | Value,
        sizes: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        coordinate_transformation_mode: Literal[
            "half_pixel",
            "pytorch_half_pixel",
            "align_corners",
            "asymmetric",
            "tf_half_pixel_for_nn",
            "tf_crop_and_resize",
        ]
        | None = None,
        cubic_coeff_a: float | None = None,
        exclude_outside: int | None = None,
        extrapolation_value: float | None = None,
        mode: Literal["nearest", "linear", "cubic"] | None = None,
        nearest_mode: Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
        | None = None,
    ) -> NodeProto:
        """A checked node `Resize(X, roi, scales, sizes?) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X, roi, scales, sizes],
            outputs,
            name,
            {
                "coordinate_transformation_mode": coordinate_transformation_mode,
                "cubic_coeff_a": cubic_coeff_a,
                "exclude_outside": exclude_outside,
                "extrapolation_value": extrapolation_value,
                "mode": mode,
                "nearest_mode": nearest_mode,
            },
        )


class Resize_13(Operator, domain="", op_type="Resize"):
    """`Resize(X, roi?, scales?, sizes?) -> Y`, version 13.

    https://onnx.ai/onnx/operators/onnx__Resize.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (13,)
    _made_for = 13

    X: Member[Value] = port_member()
    """Input 0."""

    roi: Member[Value | None] = port_member()
    """Optional input 1."""

    scales: Member[Value | None] = port_member()
    """Optional input 2."""

    sizes: Member[Value | None] = port_member()
    """Optional input 3."""

    Y: Member[Value] = port_member()
    """Output 0."""

    coordinate_transformation_mode: AttributeMember[
        Literal[
            "half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric", "tf_crop_and_resize"
        ]
    ] = attribute_member()
    """Attribute, by default 'half_pixel'."""

    cubic_coeff_a: AttributeMember[float] = attribute_member()
    """Attribute, by default -0.75."""

    exclude_outside: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    extrapolation_value: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.0."""

    mode: AttributeMember[Literal["nearest", "linear", "cubic"]] = attribute_member()
    """Attribute, by default 'nearest'."""

    nearest_mode: AttributeMember[
        Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
    ] = attribute_member()
    """Attribute, by default 'round_prefer_floor'."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        roi: str | Value | None = None,
        scales: str | Value | None = None,
        sizes: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        coordinate_transformation_mode: Literal[
            "half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric", "tf_crop_and_resize"
        ]
        | None = None,
        cubic_coeff_a: float | None = None,
        exclude_outside: int | None = None,
        extrapolation_value: float | None = None,
        mode: Literal["nearest", "linear", "cubic"] | None = None,
        nearest_mode: Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
        | None = None,
    ) -> NodeProto:
        """A checked node `Resize(X, roi?, scales?, sizes?) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X, roi, scales, sizes],
            outputs,
            name,
            {
                "coordinate_transformation_mode": coordinate_transformation_mode,
                "cubic_coeff_a": cubic_coeff_a,
                "exclude_outside": exclude_outside,
                "extrapolation_value": extrapolation_value,
                "mode": mode,
                "nearest_mode": nearest_mode,
            },
        )


class Resize_18(Operator, domain="", op_type="Resize"):
    """`Resize(X, roi?, scales?, sizes?) -> Y`, version 18.

    https://onnx.ai/onnx/operators/onnx__Resize.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (18,)
    _made_for = 18

    X: Member[Value] = port_member()
    """Input 0."""

    roi: Member[Value | None] = port_member()
    """Optional input 1."""

    scales: Member[Value | None] = port_member()
    """Optional input 2."""

    sizes: Member[Value | None] = port_member()
    """Optional input 3."""

    Y: Member[Value] = port_member()
    """Output 0."""

    antialias: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    axes: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    coordinate_transformation_mode: AttributeMember[
        Literal[
            "half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric", "tf_crop_and_resize"
        ]
    ] = attribute_member()
    """Attribute, by default 'half_pixel'."""

    cubic_coeff_a: AttributeMember[float] = attribute_member()
    """Attribute, by default -0.75."""

    exclude_outside: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    extrapolation_value: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.0."""

    keep_aspect_ratio_policy: AttributeMember[Literal["stretch", "not_larger", "not_smaller"]] = (
        attribute_member()
    )
    """Attribute, by default 'stretch'."""

    mode: AttributeMember[Literal["nearest", "linear", "cubic"]] = attribute_member()
    """Attribute, by default 'nearest'."""

    nearest_mode: AttributeMember[
        Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
    ] = attribute_member()
    """Attribute, by default 'round_prefer_floor'."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        roi: str | Value | None = None,
        scales: str | Value | None = None,
        sizes: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        antialias: int | None = None,
        axes: Sequence[int] | None = None,
        coordinate_transformation_mode: Literal[
            "half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric", "tf_crop_and_resize"
        ]
        | None = None,
        cubic_coeff_a: float | None = None,
        exclude_outside: int | None = None,
        extrapolation_value: float | None = None,
        keep_aspect_ratio_policy: Literal["stretch", "not_larger", "not_smaller"] | None = None,
        mode: Literal["nearest", "linear", "cubic"] | None = None,
        nearest_mode: Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
        | None = None,
    ) -> NodeProto:
        """A checked node `Resize(X, roi?, scales?, sizes?) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X, roi, scales, sizes],
            outputs,
            name,
            {
                "antialias": antialias,
                "axes": axes,
                "coordinate_transformation_mode": coordinate_transformation_mode,
                "cubic_coeff_a": cubic_coeff_a,
                "exclude_outside": exclude_outside,
                "extrapolation_value": extrapolation_value,
                "keep_aspect_ratio_policy": keep_aspect_ratio_policy,
                "mode": mode,
                "nearest_mode": nearest_mode,
            },
        )


class Resize_19(Operator, domain="", op_type="Resize"):
    """`Resize(X, roi?, scales?, sizes?) -> Y`, version 19.

    https://onnx.ai/onnx/operators/onnx__Resize.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (19,)
    _made_for = 19

    X: Member[Value] = port_member()
    """Input 0."""

    roi: Member[Value | None] = port_member()
    """Optional input 1."""

    scales: Member[Value | None] = port_member()
    """Optional input 2."""

    sizes: Member[Value | None] = port_member()
    """Optional input 3."""

    Y: Member[Value] = port_member()
    """Output 0."""

    antialias: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    axes: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    coordinate_transformation_mode: AttributeMember[
        Literal[
            "half_pixel",
            "half_pixel_symmetric",
            "pytorch_half_pixel",
            "align_corners",
            "asymmetric",
            "tf_crop_and_resize",
        ]
    ] = attribute_member()
    """Attribute, by default 'half_pixel'."""

    cubic_coeff_a: AttributeMember[float] = attribute_member()
    """Attribute, by default -0.75."""

    exclude_outside: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    extrapolation_value: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.0."""

    keep_aspect_ratio_policy: AttributeMember[Literal["stretch", "not_larger", "not_smaller"]] = (
        attribute_member()
    )
    """Attribute, by default 'stretch'."""

    mode: AttributeMember[Literal["nearest", "linear", "cubic"]] = attribute_member()
    """Attribute, by default 'nearest'."""

    nearest_mode: AttributeMember[
        Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
    ] = attribute_member()
    """Attribute, by default 'round_prefer_floor'."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        roi: str | Value | None = None,
        scales: str | Value | None = None,
        sizes: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        antialias: int | None = None,
        axes: Sequence[int] | None = None,
        coordinate_transformation_mode: Literal[
            "half_pixel",
            "half_pixel_symmetric",
            "pytorch_half_pixel",
            "align_corners",
            "asymmetric",
            "tf_crop_and_resize",
        ]
        | None = None,
        cubic_coeff_a: float | None = None,
        exclude_outside: int | None = None,
        extrapolation_value: float | None = None,
        keep_aspect_ratio_policy: Literal["stretch", "not_larger", "not_smaller"] | None = None,
        mode: Literal["nearest", "linear", "cubic"] | None = None,
        nearest_mode: Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
        | None = None,
    ) -> NodeProto:
        """A checked node `Resize(X, roi?, scales?, sizes?) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X, roi, scales, sizes],
            outputs,
            name,
            {
                "antialias": antialias,
                "axes": axes,
                "coordinate_transformation_mode": coordinate_transformation_mode,
                "cubic_coeff_a": cubic_coeff_a,
                "exclude_outside": exclude_outside,
                "extrapolation_value": extrapolation_value,
                "keep_aspect_ratio_policy": keep_aspect_ratio_policy,
                "mode": mode,
                "nearest_mode": nearest_mode,
            },
        )
