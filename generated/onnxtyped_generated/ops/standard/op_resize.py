# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Resize."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        10,
        (
            Port("X", "X", "single", "T"),
            Port("scales", "scales", "single", "tensor(float)"),
        ),
        (Port("Y", "Y", "single", "T"),),
        {"mode": Setting(AttributeType.STRING, choices=("nearest", "linear"), default="nearest")},
        (2, 2),
        (1, 1),
        {
            "T": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)"
        },
    ),
    Signature(
        11,
        (
            Port("X", "X", "single", "T1"),
            Port("roi", "roi", "single", "T2"),
            Port("scales", "scales", "single", "tensor(float)"),
            Port("sizes", "sizes", "optional", "tensor(int64)"),
        ),
        (Port("Y", "Y", "single", "T1"),),
        {
            "coordinate_transformation_mode": Setting(
                AttributeType.STRING,
                choices=(
                    "half_pixel",
                    "pytorch_half_pixel",
                    "align_corners",
                    "asymmetric",
                    "tf_half_pixel_for_nn",
                    "tf_crop_and_resize",
                ),
                default="half_pixel",
            ),
            "cubic_coeff_a": Setting(AttributeType.FLOAT, default=-0.75),
            "exclude_outside": Setting(AttributeType.INT, default=0),
            "extrapolation_value": Setting(AttributeType.FLOAT, default=0.0),
            "mode": Setting(
                AttributeType.STRING, choices=("nearest", "linear", "cubic"), default="nearest"
            ),
            "nearest_mode": Setting(
                AttributeType.STRING,
                choices=("round_prefer_floor", "round_prefer_ceil", "floor", "ceil"),
                default="round_prefer_floor",
            ),
        },
        (3, 4),
        (1, 1),
        {
            "T1": "tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(double)|tensor(float)|tensor(float16)",
        },
    ),
    Signature(
        13,
        (
            Port("X", "X", "single", "T1"),
            Port("roi", "roi", "optional", "T2"),
            Port("scales", "scales", "optional", "tensor(float)"),
            Port("sizes", "sizes", "optional", "tensor(int64)"),
        ),
        (Port("Y", "Y", "single", "T1"),),
        {
            "coordinate_transformation_mode": Setting(
                AttributeType.STRING,
                choices=(
                    "half_pixel",
                    "pytorch_half_pixel",
                    "align_corners",
                    "asymmetric",
                    "tf_crop_and_resize",
                ),
                default="half_pixel",
            ),
            "cubic_coeff_a": Setting(AttributeType.FLOAT, default=-0.75),
            "exclude_outside": Setting(AttributeType.INT, default=0),
            "extrapolation_value": Setting(AttributeType.FLOAT, default=0.0),
            "mode": Setting(
                AttributeType.STRING, choices=("nearest", "linear", "cubic"), default="nearest"
            ),
            "nearest_mode": Setting(
                AttributeType.STRING,
                choices=("round_prefer_floor", "round_prefer_ceil", "floor", "ceil"),
                default="round_prefer_floor",
            ),
        },
        (1, 4),
        (1, 1),
        {
            "T1": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(double)|tensor(float)|tensor(float16)",
        },
    ),
    Signature(
        18,
        (
            Port("X", "X", "single", "T1"),
            Port("roi", "roi", "optional", "T2"),
            Port("scales", "scales", "optional", "tensor(float)"),
            Port("sizes", "sizes", "optional", "tensor(int64)"),
        ),
        (Port("Y", "Y", "single", "T1"),),
        {
            "antialias": Setting(AttributeType.INT, default=0),
            "axes": Setting(AttributeType.INTS),
            "coordinate_transformation_mode": Setting(
                AttributeType.STRING,
                choices=(
                    "half_pixel",
                    "pytorch_half_pixel",
                    "align_corners",
                    "asymmetric",
                    "tf_crop_and_resize",
                ),
                default="half_pixel",
            ),
            "cubic_coeff_a": Setting(AttributeType.FLOAT, default=-0.75),
            "exclude_outside": Setting(AttributeType.INT, default=0),
            "extrapolation_value": Setting(AttributeType.FLOAT, default=0.0),
            "keep_aspect_ratio_policy": Setting(
                AttributeType.STRING,
                choices=("stretch", "not_larger", "not_smaller"),
                default="stretch",
            ),
            "mode": Setting(
                AttributeType.STRING, choices=("nearest", "linear", "cubic"), default="nearest"
            ),
            "nearest_mode": Setting(
                AttributeType.STRING,
                choices=("round_prefer_floor", "round_prefer_ceil", "floor", "ceil"),
                default="round_prefer_floor",
            ),
        },
        (1, 4),
        (1, 1),
        {
            "T1": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(double)|tensor(float)|tensor(float16)",
        },
    ),
    Signature(
        19,
        (
            Port("X", "X", "single", "T1"),
            Port("roi", "roi", "optional", "T2"),
            Port("scales", "scales", "optional", "tensor(float)"),
            Port("sizes", "sizes", "optional", "tensor(int64)"),
        ),
        (Port("Y", "Y", "single", "T1"),),
        {
            "antialias": Setting(AttributeType.INT, default=0),
            "axes": Setting(AttributeType.INTS),
            "coordinate_transformation_mode": Setting(
                AttributeType.STRING,
                choices=(
                    "half_pixel",
                    "half_pixel_symmetric",
                    "pytorch_half_pixel",
                    "align_corners",
                    "asymmetric",
                    "tf_crop_and_resize",
                ),
                default="half_pixel",
            ),
            "cubic_coeff_a": Setting(AttributeType.FLOAT, default=-0.75),
            "exclude_outside": Setting(AttributeType.INT, default=0),
            "extrapolation_value": Setting(AttributeType.FLOAT, default=0.0),
            "keep_aspect_ratio_policy": Setting(
                AttributeType.STRING,
                choices=("stretch", "not_larger", "not_smaller"),
                default="stretch",
            ),
            "mode": Setting(
                AttributeType.STRING, choices=("nearest", "linear", "cubic"), default="nearest"
            ),
            "nearest_mode": Setting(
                AttributeType.STRING,
                choices=("round_prefer_floor", "round_prefer_ceil", "floor", "ceil"),
                default="round_prefer_floor",
            ),
        },
        (1, 4),
        (1, 1),
        {
            "T1": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(int16)|tensor(int32)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint64)|tensor(uint8)",
            "T2": "tensor(double)|tensor(float)|tensor(float16)",
        },
    ),
)


class Resize(Operator, domain="", op_type="Resize"):
    """`Resize(X, roi?, scales?, sizes?) -> Y`, in any opset. Its versions: 10, 11, 13, 18, 19.

    https://onnx.ai/onnx/operators/onnx__Resize.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    roi: Member[Value | None] = member()
    """From opset 10: absent (None). From opset 11: input 1. From opset 13: optional input 1."""

    scales: Member[Value | None] = member()
    """From opset 10: input 1. From opset 11: input 2. From opset 13: optional input 2."""

    sizes: Member[Value | None] = member()
    """From opset 10: absent (None). From opset 11: optional input 3."""

    Y: Member[Value] = member()
    """Output 0."""

    antialias: Member[int | None] = member()
    """From opset 10: absent (None). From opset 18: attribute, by default 0."""

    axes: Member[tuple[int, ...] | None] = member()
    """From opset 10: absent (None). From opset 18: optional attribute."""

    coordinate_transformation_mode: Member[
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
    ] = member()
    """From opset 10: absent (None). From opset 11: attribute, by default 'half_pixel'."""

    cubic_coeff_a: Member[float | None] = member()
    """From opset 10: absent (None). From opset 11: attribute, by default -0.75."""

    exclude_outside: Member[int | None] = member()
    """From opset 10: absent (None). From opset 11: attribute, by default 0."""

    extrapolation_value: Member[float | None] = member()
    """From opset 10: absent (None). From opset 11: attribute, by default 0.0."""

    keep_aspect_ratio_policy: Member[Literal["stretch", "not_larger", "not_smaller"] | None] = (
        member()
    )
    """From opset 10: absent (None). From opset 18: attribute, by default 'stretch'."""

    mode: Member[Literal["nearest", "linear", "cubic"]] = member()
    """Attribute, by default 'nearest'."""

    nearest_mode: Member[
        Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"] | None
    ] = member()
    """From opset 10: absent (None). From opset 11: attribute, by default 'round_prefer_floor'."""


class Resize_10(Operator, domain="", op_type="Resize"):
    """`Resize(X, scales) -> Y`, version 10.

    https://onnx.ai/onnx/operators/onnx__Resize.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (10,)

    X: Member[Value] = member()
    """Input 0."""

    scales: Member[Value] = member()
    """Input 1."""

    Y: Member[Value] = member()
    """Output 0."""

    mode: Member[Literal["nearest", "linear"]] = member()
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

    X: Member[Value] = member()
    """Input 0."""

    roi: Member[Value] = member()
    """Input 1."""

    scales: Member[Value] = member()
    """Input 2."""

    sizes: Member[Value | None] = member()
    """Optional input 3."""

    Y: Member[Value] = member()
    """Output 0."""

    coordinate_transformation_mode: Member[
        Literal[
            "half_pixel",
            "pytorch_half_pixel",
            "align_corners",
            "asymmetric",
            "tf_half_pixel_for_nn",
            "tf_crop_and_resize",
        ]
    ] = member()
    """Attribute, by default 'half_pixel'."""

    cubic_coeff_a: Member[float] = member()
    """Attribute, by default -0.75."""

    exclude_outside: Member[int] = member()
    """Attribute, by default 0."""

    extrapolation_value: Member[float] = member()
    """Attribute, by default 0.0."""

    mode: Member[Literal["nearest", "linear", "cubic"]] = member()
    """Attribute, by default 'nearest'."""

    nearest_mode: Member[Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]] = (
        member()
    )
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

    X: Member[Value] = member()
    """Input 0."""

    roi: Member[Value | None] = member()
    """Optional input 1."""

    scales: Member[Value | None] = member()
    """Optional input 2."""

    sizes: Member[Value | None] = member()
    """Optional input 3."""

    Y: Member[Value] = member()
    """Output 0."""

    coordinate_transformation_mode: Member[
        Literal[
            "half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric", "tf_crop_and_resize"
        ]
    ] = member()
    """Attribute, by default 'half_pixel'."""

    cubic_coeff_a: Member[float] = member()
    """Attribute, by default -0.75."""

    exclude_outside: Member[int] = member()
    """Attribute, by default 0."""

    extrapolation_value: Member[float] = member()
    """Attribute, by default 0.0."""

    mode: Member[Literal["nearest", "linear", "cubic"]] = member()
    """Attribute, by default 'nearest'."""

    nearest_mode: Member[Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]] = (
        member()
    )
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

    X: Member[Value] = member()
    """Input 0."""

    roi: Member[Value | None] = member()
    """Optional input 1."""

    scales: Member[Value | None] = member()
    """Optional input 2."""

    sizes: Member[Value | None] = member()
    """Optional input 3."""

    Y: Member[Value] = member()
    """Output 0."""

    antialias: Member[int] = member()
    """Attribute, by default 0."""

    axes: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    coordinate_transformation_mode: Member[
        Literal[
            "half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric", "tf_crop_and_resize"
        ]
    ] = member()
    """Attribute, by default 'half_pixel'."""

    cubic_coeff_a: Member[float] = member()
    """Attribute, by default -0.75."""

    exclude_outside: Member[int] = member()
    """Attribute, by default 0."""

    extrapolation_value: Member[float] = member()
    """Attribute, by default 0.0."""

    keep_aspect_ratio_policy: Member[Literal["stretch", "not_larger", "not_smaller"]] = member()
    """Attribute, by default 'stretch'."""

    mode: Member[Literal["nearest", "linear", "cubic"]] = member()
    """Attribute, by default 'nearest'."""

    nearest_mode: Member[Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]] = (
        member()
    )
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

    X: Member[Value] = member()
    """Input 0."""

    roi: Member[Value | None] = member()
    """Optional input 1."""

    scales: Member[Value | None] = member()
    """Optional input 2."""

    sizes: Member[Value | None] = member()
    """Optional input 3."""

    Y: Member[Value] = member()
    """Output 0."""

    antialias: Member[int] = member()
    """Attribute, by default 0."""

    axes: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    coordinate_transformation_mode: Member[
        Literal[
            "half_pixel",
            "half_pixel_symmetric",
            "pytorch_half_pixel",
            "align_corners",
            "asymmetric",
            "tf_crop_and_resize",
        ]
    ] = member()
    """Attribute, by default 'half_pixel'."""

    cubic_coeff_a: Member[float] = member()
    """Attribute, by default -0.75."""

    exclude_outside: Member[int] = member()
    """Attribute, by default 0."""

    extrapolation_value: Member[float] = member()
    """Attribute, by default 0.0."""

    keep_aspect_ratio_policy: Member[Literal["stretch", "not_larger", "not_smaller"]] = member()
    """Attribute, by default 'stretch'."""

    mode: Member[Literal["nearest", "linear", "cubic"]] = member()
    """Attribute, by default 'nearest'."""

    nearest_mode: Member[Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]] = (
        member()
    )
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
