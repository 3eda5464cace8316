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
    """Stretches or shrinks a tensor by interpolation, most often an image's height and width.

    `Resize(X, roi?, scales?, sizes?) -> Y`, in any opset. Its versions: 10, 11, 13, 18, 19.

    https://onnx.ai/onnx/operators/onnx__Resize.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The tensor to resample.

    Input 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    roi: Member[Value | None] = port_member()
    """For `tf_crop_and_resize`, the part to read, in fractions of each axis: all starts and
    then all ends.

    From opset 10: absent (None). From opset 11: input 1. From opset 13: optional input 1.
    Type `T2`: double, float, float16.
    """

    scales: Member[Value | None] = port_member()
    """A factor per axis: [1, 1, 2, 2] doubles NCHW images; give this or `sizes`.

    From opset 10: input 1. From opset 11: input 2. From opset 13: optional input 2. Type:
    float.
    """

    sizes: Member[Value | None] = port_member()
    """The size wanted per axis; give this or `scales`.

    From opset 10: absent (None). From opset 11: optional input 3. Type: int64.
    """

    Y: Member[Value] = port_member()
    """The resampled tensor, with as many axes as before.

    Output 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64. From opset 13 also bfloat16.
    """

    antialias: AttributeMember[int | None] = attribute_member()
    """1 widens the linear or cubic filter when shrinking, so that fine detail blurs instead of
    aliasing.

    From opset 10: absent (None). From opset 18: attribute, by default 0.
    """

    axes: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Which axes `roi`, `scales` and `sizes` speak of; unset, all.

    From opset 10: absent (None). From opset 18: optional attribute.
    """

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
    """How the two grids line up: `half_pixel` matches their outer edges, `align_corners` their
    end samples, and `asymmetric` reads at `i / scale`.

    From opset 10: absent (None). From opset 11: attribute, by default 'half_pixel'.
    """

    cubic_coeff_a: AttributeMember[float | None] = attribute_member()
    """The cubic kernel's sharpness: -0.75 matches PyTorch, and -0.5 Pillow.

    From opset 10: absent (None). From opset 11: attribute, by default -0.75.
    """

    exclude_outside: AttributeMember[int | None] = attribute_member()
    """1 ignores taps that fall off the edge, and reweights the rest.

    From opset 10: absent (None). From opset 11: attribute, by default 0.
    """

    extrapolation_value: AttributeMember[float | None] = attribute_member()
    """Fills the places where `roi` reaches past the input.

    From opset 10: absent (None). From opset 11: attribute, by default 0.0.
    """

    keep_aspect_ratio_policy: AttributeMember[
        Literal["stretch", "not_larger", "not_smaller"] | None
    ] = attribute_member()
    """`stretch` meets `sizes` exactly; `not_larger` fits inside them and `not_smaller` covers
    them, both undistorted.

    From opset 10: absent (None). From opset 18: attribute, by default 'stretch'.
    """

    mode: AttributeMember[Literal["nearest", "linear", "cubic"]] = attribute_member()
    """`nearest` copies one element; `linear` blends two per axis, and `cubic` four.

    Attribute, by default 'nearest'.
    """

    nearest_mode: AttributeMember[
        Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"] | None
    ] = attribute_member()
    """How `nearest` rounds a position; the `round_prefer` pair differ only at halves.

    From opset 10: absent (None). From opset 11: attribute, by default 'round_prefer_floor'.
    """


class Resize_10(Operator, domain="", op_type="Resize"):
    """Stretches or shrinks a tensor by interpolation, most often an image's height and width.

    `Resize(X, scales) -> Y`, version 10.

    https://onnx.ai/onnx/operators/onnx__Resize.html
    """

    __slots__ = ()
    _made_for = 10
    _versions = (10,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The tensor to resample.

    Input 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    scales: Member[Value] = port_member()
    """A factor for every axis: [1, 1, 2, 2] doubles NCHW images.

    Input 1. Type: float.
    """

    Y: Member[Value] = port_member()
    """The resampled tensor, with as many axes as before.

    Output 0. Type `T`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    mode: AttributeMember[Literal["nearest", "linear"]] = attribute_member()
    """`nearest` copies one element; `linear` blends two per axis.

    Attribute, by default 'nearest'.
    """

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
        """A checked node `Resize(X, scales) -> Y`. Raises `OperatorError`.

        Stretches or shrinks a tensor by interpolation, most often an image's height and
        width.

        Args:
            X: The tensor to resample.
            scales: A factor for every axis: [1, 1, 2, 2] doubles NCHW images.
            mode: `nearest` copies one element; `linear` blends two per axis.
        """
        return make_node(cls, [X, scales], outputs, name, {"mode": mode})


class Resize_11(Operator, domain="", op_type="Resize"):
    """Stretches or shrinks a tensor by interpolation, most often an image's height and width.

    `Resize(X, roi, scales, sizes?) -> Y`, version 11.

    https://onnx.ai/onnx/operators/onnx__Resize.html
    """

    __slots__ = ()
    _made_for = 11
    _versions = (11,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The tensor to resample.

    Input 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

    roi: Member[Value] = port_member()
    """For `tf_crop_and_resize`, the part to read, in fractions of each axis: all starts and
    then all ends.

    Input 1. Type `T2`: double, float, float16.
    """

    scales: Member[Value] = port_member()
    """A factor per axis: [1, 1, 2, 2] doubles NCHW images; give this or `sizes`.

    Input 2. Type: float.
    """

    sizes: Member[Value | None] = port_member()
    """The size wanted per axis; give this or `scales`.

    Optional input 3. Type: int64.
    """

    Y: Member[Value] = port_member()
    """The resampled tensor, with as many axes as before.

    Output 0. Type `T1`: bool, complex64, complex128, double, float, float16, int8, int16,
    int32, int64, string, uint8, uint16, uint32, uint64.
    """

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
    """How the two grids line up: `half_pixel` matches their outer edges, `align_corners` their
    end samples, and `asymmetric` reads at `i / scale`.

    Attribute, by default 'half_pixel'.
    """

    cubic_coeff_a: AttributeMember[float] = attribute_member()
    """The cubic kernel's sharpness: -0.75 matches PyTorch, and -0.5 Pillow.

    Attribute, by default -0.75.
    """

    exclude_outside: AttributeMember[int] = attribute_member()
    """1 ignores taps that fall off the edge, and reweights the rest.

    Attribute, by default 0.
    """

    extrapolation_value: AttributeMember[float] = attribute_member()
    """Fills the places where `roi` reaches past the input.

    Attribute, by default 0.0.
    """

    mode: AttributeMember[Literal["nearest", "linear", "cubic"]] = attribute_member()
    """`nearest` copies one element; `linear` blends two per axis, and `cubic` four.

    Attribute, by default 'nearest'.
    """

    nearest_mode: AttributeMember[
        Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
    ] = attribute_member()
    """How `nearest` rounds a position; the `round_prefer` pair differ only at halves.

    Attribute, by default 'round_prefer_floor'.
    """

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
        """A checked node `Resize(X, roi, scales, sizes?) -> Y`. Raises `OperatorError`.

        Stretches or shrinks a tensor by interpolation, most often an image's height and
        width.

        Args:
            X: The tensor to resample.
            roi: For `tf_crop_and_resize`, the part to read, in fractions of each axis: all starts and then all ends.
            scales: A factor per axis: [1, 1, 2, 2] doubles NCHW images; give this or `sizes`.
            sizes: The size wanted per axis; give this or `scales`.
            coordinate_transformation_mode: How the two grids line up: `half_pixel` matches their outer edges, `align_corners` their end samples, and `asymmetric` reads at `i / scale`.
            cubic_coeff_a: The cubic kernel's sharpness: -0.75 matches PyTorch, and -0.5 Pillow.
            exclude_outside: 1 ignores taps that fall off the edge, and reweights the rest.
            extrapolation_value: Fills the places where `roi` reaches past the input.
            mode: `nearest` copies one element; `linear` blends two per axis, and `cubic` four.
            nearest_mode: How `nearest` rounds a position; the `round_prefer` pair differ only at halves.
        """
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
    """Stretches or shrinks a tensor by interpolation, most often an image's height and width.

    `Resize(X, roi?, scales?, sizes?) -> Y`, version 13.

    https://onnx.ai/onnx/operators/onnx__Resize.html
    """

    __slots__ = ()
    _made_for = 13
    _versions = (13,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The tensor to resample.

    Input 0. Type `T1`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    roi: Member[Value | None] = port_member()
    """For `tf_crop_and_resize`, the part to read, in fractions of each axis: all starts and
    then all ends.

    Optional input 1. Type `T2`: double, float, float16.
    """

    scales: Member[Value | None] = port_member()
    """A factor per axis: [1, 1, 2, 2] doubles NCHW images; give this or `sizes`.

    Optional input 2. Type: float.
    """

    sizes: Member[Value | None] = port_member()
    """The size wanted per axis; give this or `scales`.

    Optional input 3. Type: int64.
    """

    Y: Member[Value] = port_member()
    """The resampled tensor, with as many axes as before.

    Output 0. Type `T1`: bfloat16, bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    coordinate_transformation_mode: AttributeMember[
        Literal[
            "half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric", "tf_crop_and_resize"
        ]
    ] = attribute_member()
    """How the two grids line up: `half_pixel` matches their outer edges, `align_corners` their
    end samples, and `asymmetric` reads at `i / scale`.

    Attribute, by default 'half_pixel'.
    """

    cubic_coeff_a: AttributeMember[float] = attribute_member()
    """The cubic kernel's sharpness: -0.75 matches PyTorch, and -0.5 Pillow.

    Attribute, by default -0.75.
    """

    exclude_outside: AttributeMember[int] = attribute_member()
    """1 ignores taps that fall off the edge, and reweights the rest.

    Attribute, by default 0.
    """

    extrapolation_value: AttributeMember[float] = attribute_member()
    """Fills the places where `roi` reaches past the input.

    Attribute, by default 0.0.
    """

    mode: AttributeMember[Literal["nearest", "linear", "cubic"]] = attribute_member()
    """`nearest` copies one element; `linear` blends two per axis, and `cubic` four.

    Attribute, by default 'nearest'.
    """

    nearest_mode: AttributeMember[
        Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
    ] = attribute_member()
    """How `nearest` rounds a position; the `round_prefer` pair differ only at halves.

    Attribute, by default 'round_prefer_floor'.
    """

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
        """A checked node `Resize(X, roi?, scales?, sizes?) -> Y`. Raises `OperatorError`.

        Stretches or shrinks a tensor by interpolation, most often an image's height and
        width.

        Args:
            X: The tensor to resample.
            roi: For `tf_crop_and_resize`, the part to read, in fractions of each axis: all starts and then all ends.
            scales: A factor per axis: [1, 1, 2, 2] doubles NCHW images; give this or `sizes`.
            sizes: The size wanted per axis; give this or `scales`.
            coordinate_transformation_mode: How the two grids line up: `half_pixel` matches their outer edges, `align_corners` their end samples, and `asymmetric` reads at `i / scale`.
            cubic_coeff_a: The cubic kernel's sharpness: -0.75 matches PyTorch, and -0.5 Pillow.
            exclude_outside: 1 ignores taps that fall off the edge, and reweights the rest.
            extrapolation_value: Fills the places where `roi` reaches past the input.
            mode: `nearest` copies one element; `linear` blends two per axis, and `cubic` four.
            nearest_mode: How `nearest` rounds a position; the `round_prefer` pair differ only at halves.
        """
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
    """Stretches or shrinks a tensor by interpolation, most often an image's height and width.

    `Resize(X, roi?, scales?, sizes?) -> Y`, version 18.

    https://onnx.ai/onnx/operators/onnx__Resize.html
    """

    __slots__ = ()
    _made_for = 18
    _versions = (18,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The tensor to resample.

    Input 0. Type `T1`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    roi: Member[Value | None] = port_member()
    """For `tf_crop_and_resize`, the part to read, in fractions of each axis: all starts and
    then all ends.

    Optional input 1. Type `T2`: double, float, float16.
    """

    scales: Member[Value | None] = port_member()
    """A factor per axis: [1, 1, 2, 2] doubles NCHW images; give this or `sizes`.

    Optional input 2. Type: float.
    """

    sizes: Member[Value | None] = port_member()
    """The size wanted per axis; give this or `scales`.

    Optional input 3. Type: int64.
    """

    Y: Member[Value] = port_member()
    """The resampled tensor, with as many axes as before.

    Output 0. Type `T1`: bfloat16, bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    antialias: AttributeMember[int] = attribute_member()
    """1 widens the linear or cubic filter when shrinking, so that fine detail blurs instead of
    aliasing.

    Attribute, by default 0.
    """

    axes: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Which axes `roi`, `scales` and `sizes` speak of; unset, all.

    Optional attribute.
    """

    coordinate_transformation_mode: AttributeMember[
        Literal[
            "half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric", "tf_crop_and_resize"
        ]
    ] = attribute_member()
    """How the two grids line up: `half_pixel` matches their outer edges, `align_corners` their
    end samples, and `asymmetric` reads at `i / scale`.

    Attribute, by default 'half_pixel'.
    """

    cubic_coeff_a: AttributeMember[float] = attribute_member()
    """The cubic kernel's sharpness: -0.75 matches PyTorch, and -0.5 Pillow.

    Attribute, by default -0.75.
    """

    exclude_outside: AttributeMember[int] = attribute_member()
    """1 ignores taps that fall off the edge, and reweights the rest.

    Attribute, by default 0.
    """

    extrapolation_value: AttributeMember[float] = attribute_member()
    """Fills the places where `roi` reaches past the input.

    Attribute, by default 0.0.
    """

    keep_aspect_ratio_policy: AttributeMember[Literal["stretch", "not_larger", "not_smaller"]] = (
        attribute_member()
    )
    """`stretch` meets `sizes` exactly; `not_larger` fits inside them and `not_smaller` covers
    them, both undistorted.

    Attribute, by default 'stretch'.
    """

    mode: AttributeMember[Literal["nearest", "linear", "cubic"]] = attribute_member()
    """`nearest` copies one element; `linear` blends two per axis, and `cubic` four.

    Attribute, by default 'nearest'.
    """

    nearest_mode: AttributeMember[
        Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
    ] = attribute_member()
    """How `nearest` rounds a position; the `round_prefer` pair differ only at halves.

    Attribute, by default 'round_prefer_floor'.
    """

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
        """A checked node `Resize(X, roi?, scales?, sizes?) -> Y`. Raises `OperatorError`.

        Stretches or shrinks a tensor by interpolation, most often an image's height and
        width.

        Args:
            X: The tensor to resample.
            roi: For `tf_crop_and_resize`, the part to read, in fractions of each axis: all starts and then all ends.
            scales: A factor per axis: [1, 1, 2, 2] doubles NCHW images; give this or `sizes`.
            sizes: The size wanted per axis; give this or `scales`.
            antialias: 1 widens the linear or cubic filter when shrinking, so that fine detail blurs instead of aliasing.
            axes: Which axes `roi`, `scales` and `sizes` speak of; unset, all.
            coordinate_transformation_mode: How the two grids line up: `half_pixel` matches their outer edges, `align_corners` their end samples, and `asymmetric` reads at `i / scale`.
            cubic_coeff_a: The cubic kernel's sharpness: -0.75 matches PyTorch, and -0.5 Pillow.
            exclude_outside: 1 ignores taps that fall off the edge, and reweights the rest.
            extrapolation_value: Fills the places where `roi` reaches past the input.
            keep_aspect_ratio_policy: `stretch` meets `sizes` exactly; `not_larger` fits inside them and `not_smaller` covers them, both undistorted.
            mode: `nearest` copies one element; `linear` blends two per axis, and `cubic` four.
            nearest_mode: How `nearest` rounds a position; the `round_prefer` pair differ only at halves.
        """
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
    """Stretches or shrinks a tensor by interpolation, most often an image's height and width.

    `Resize(X, roi?, scales?, sizes?) -> Y`, version 19.

    https://onnx.ai/onnx/operators/onnx__Resize.html
    """

    __slots__ = ()
    _made_for = 19
    _versions = (19,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The tensor to resample.

    Input 0. Type `T1`: bfloat16, bool, complex64, complex128, double, float, float16, int8,
    int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    roi: Member[Value | None] = port_member()
    """For `tf_crop_and_resize`, the part to read, in fractions of each axis: all starts and
    then all ends.

    Optional input 1. Type `T2`: double, float, float16.
    """

    scales: Member[Value | None] = port_member()
    """A factor per axis: [1, 1, 2, 2] doubles NCHW images; give this or `sizes`.

    Optional input 2. Type: float.
    """

    sizes: Member[Value | None] = port_member()
    """The size wanted per axis; give this or `scales`.

    Optional input 3. Type: int64.
    """

    Y: Member[Value] = port_member()
    """The resampled tensor, with as many axes as before.

    Output 0. Type `T1`: bfloat16, bool, complex64, complex128, double, float, float16,
    int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
    """

    antialias: AttributeMember[int] = attribute_member()
    """1 widens the linear or cubic filter when shrinking, so that fine detail blurs instead of
    aliasing.

    Attribute, by default 0.
    """

    axes: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Which axes `roi`, `scales` and `sizes` speak of; unset, all.

    Optional attribute.
    """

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
    """How the two grids line up: `half_pixel` matches their outer edges, `align_corners` their
    end samples, and `asymmetric` reads at `i / scale`.

    Attribute, by default 'half_pixel'.
    """

    cubic_coeff_a: AttributeMember[float] = attribute_member()
    """The cubic kernel's sharpness: -0.75 matches PyTorch, and -0.5 Pillow.

    Attribute, by default -0.75.
    """

    exclude_outside: AttributeMember[int] = attribute_member()
    """1 ignores taps that fall off the edge, and reweights the rest.

    Attribute, by default 0.
    """

    extrapolation_value: AttributeMember[float] = attribute_member()
    """Fills the places where `roi` reaches past the input.

    Attribute, by default 0.0.
    """

    keep_aspect_ratio_policy: AttributeMember[Literal["stretch", "not_larger", "not_smaller"]] = (
        attribute_member()
    )
    """`stretch` meets `sizes` exactly; `not_larger` fits inside them and `not_smaller` covers
    them, both undistorted.

    Attribute, by default 'stretch'.
    """

    mode: AttributeMember[Literal["nearest", "linear", "cubic"]] = attribute_member()
    """`nearest` copies one element; `linear` blends two per axis, and `cubic` four.

    Attribute, by default 'nearest'.
    """

    nearest_mode: AttributeMember[
        Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
    ] = attribute_member()
    """How `nearest` rounds a position; the `round_prefer` pair differ only at halves.

    Attribute, by default 'round_prefer_floor'.
    """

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
        """A checked node `Resize(X, roi?, scales?, sizes?) -> Y`. Raises `OperatorError`.

        Stretches or shrinks a tensor by interpolation, most often an image's height and
        width.

        Args:
            X: The tensor to resample.
            roi: For `tf_crop_and_resize`, the part to read, in fractions of each axis: all starts and then all ends.
            scales: A factor per axis: [1, 1, 2, 2] doubles NCHW images; give this or `sizes`.
            sizes: The size wanted per axis; give this or `scales`.
            antialias: 1 widens the linear or cubic filter when shrinking, so that fine detail blurs instead of aliasing.
            axes: Which axes `roi`, `scales` and `sizes` speak of; unset, all.
            coordinate_transformation_mode: How the two grids line up: `half_pixel` matches their outer edges, `align_corners` their end samples, and `asymmetric` reads at `i / scale`.
            cubic_coeff_a: The cubic kernel's sharpness: -0.75 matches PyTorch, and -0.5 Pillow.
            exclude_outside: 1 ignores taps that fall off the edge, and reweights the rest.
            extrapolation_value: Fills the places where `roi` reaches past the input.
            keep_aspect_ratio_policy: `stretch` meets `sizes` exactly; `not_larger` fits inside them and `not_smaller` covers them, both undistorted.
            mode: `nearest` copies one element; `linear` blends two per axis, and `cubic` four.
            nearest_mode: How `nearest` rounds a position; the `round_prefer` pair differ only at halves.
        """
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
