# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx in opset 19, as functions."""
# mypy: disable-error-code="overload-overlap"

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, Never, overload

import numpy as np

from onnxtyped._expr.control import If, Loop, Scan, SequenceMap
from onnxtyped._expr.elements import (
    E,
    ElementType,
    OtherType,
    ResultT,
    bool_,
    float16,
    float32,
    float64,
    int8,
    int16,
    int32,
    int64,
    string,
    uint8,
    uint16,
    uint32,
    uint64,
)
from onnxtyped._expr.namespace import arguments, bind
from onnxtyped._expr.operands import Integers, Numbers, Operand, OperandOrNone, Untyped
from onnxtyped._expr.polymorphic import (
    Constant,
    ConstantOfShape,
    Identity,
    Optional,
    OptionalGetElement,
    OptionalHasElement,
)
from onnxtyped._expr.var import AnyVar, Var
from onnxtyped_generated.expr.bounds import (
    ElementT2,
    ElementT4,
    ElementT7,
    ElementT11,
    ElementU11,
    FloatT2,
    FloatT3,
    IndexT,
    QuantizedT,
    QuantizedT4,
    SignedT5,
)
from onnxtyped_generated.expr.v11 import (
    Acos,
    Acosh,
    And,
    Asin,
    Asinh,
    Atan,
    Atanh,
    BitShift,
    Compress,
    ConcatFromSequence,
    Conv,
    ConvInteger,
    ConvTranspose,
    Cos,
    Cosh,
    Det,
    DynamicQuantizeLinear,
    Elu,
    EyeLike,
    GlobalAveragePool,
    GlobalLpPool,
    GlobalMaxPool,
    HardSigmoid,
    InstanceNormalization,
    IsInf,
    LpNormalization,
    MatMulInteger,
    MaxRoiPool,
    MaxUnpool,
    Multinomial,
    NonMaxSuppression,
    Not,
    OneHot,
    Or,
    QLinearConv,
    QLinearMatMul,
    RandomNormal,
    RandomNormalLike,
    RandomUniform,
    RandomUniformLike,
    Range,
    ReverseSequence,
    Round,
    Selu,
    SequenceAt,
    SequenceConstruct,
    SequenceEmpty,
    SequenceErase,
    SequenceInsert,
    SequenceLength,
    Shrink,
    Sin,
    Sinh,
    Softplus,
    Softsign,
    SplitToSequence,
    StringNormalizer,
    Tan,
    TfIdfVectorizer,
    ThresholdedRelu,
    TopK,
    Unique,
    Xor,
)
from onnxtyped_generated.expr.v12 import Celu, Einsum, MaxPool, NegativeLogLikelihoodLoss
from onnxtyped_generated.expr.v13 import (
    LRN,
    Abs,
    ArgMax,
    ArgMin,
    Ceil,
    Clip,
    Concat,
    DepthToSpace,
    Dropout,
    Erf,
    Exp,
    Expand,
    Flatten,
    Floor,
    Gather,
    GatherElements,
    GatherND,
    Gemm,
    Greater,
    Hardmax,
    IsNaN,
    Less,
    Log,
    LogSoftmax,
    MatMul,
    Max,
    Mean,
    MeanVarianceNormalization,
    Min,
    Mod,
    Neg,
    NonZero,
    Reciprocal,
    ReduceSum,
    Sigmoid,
    Sign,
    Slice,
    Softmax,
    SoftmaxCrossEntropyLoss,
    SpaceToDepth,
    Sqrt,
    Squeeze,
    Sum,
    Tanh,
    Tile,
    Transpose,
    Unsqueeze,
)
from onnxtyped_generated.expr.v14 import (
    GRU,
    LSTM,
    RNN,
    Add,
    CumSum,
    Div,
    HardSwish,
    Mul,
    Relu,
    Sub,
    Trilu,
)
from onnxtyped_generated.expr.v15 import BatchNormalization, Bernoulli, Pow
from onnxtyped_generated.expr.v16 import (
    GreaterOrEqual,
    GridSample,
    LeakyRelu,
    LessOrEqual,
    PRelu,
    RoiAlign,
    Where,
)
from onnxtyped_generated.expr.v17 import (
    DFT,
    STFT,
    BlackmanWindow,
    HammingWindow,
    HannWindow,
    LayerNormalization,
    MelWeightMatrix,
)
from onnxtyped_generated.expr.v18 import (
    BitwiseAnd,
    BitwiseNot,
    BitwiseOr,
    BitwiseXor,
    CenterCropPad,
    Col2Im,
    LpPool,
    Mish,
    ReduceL1,
    ReduceL2,
    ReduceLogSum,
    ReduceLogSumExp,
    ReduceMax,
    ReduceMean,
    ReduceMin,
    ReduceProd,
    ReduceSumSquare,
    ScatterElements,
    ScatterND,
    Split,
)

__all__ = [
    "Abs",
    "Acos",
    "Acosh",
    "Add",
    "And",
    "ArgMax",
    "ArgMin",
    "Asin",
    "Asinh",
    "Atan",
    "Atanh",
    "AveragePool",
    "BatchNormalization",
    "Bernoulli",
    "BitShift",
    "BitwiseAnd",
    "BitwiseNot",
    "BitwiseOr",
    "BitwiseXor",
    "BlackmanWindow",
    "Cast",
    "CastLike",
    "Ceil",
    "Celu",
    "CenterCropPad",
    "Clip",
    "Col2Im",
    "Compress",
    "Concat",
    "ConcatFromSequence",
    "Constant",
    "ConstantOfShape",
    "Conv",
    "ConvInteger",
    "ConvTranspose",
    "Cos",
    "Cosh",
    "CumSum",
    "DFT",
    "DeformConv",
    "DepthToSpace",
    "DequantizeLinear",
    "Det",
    "Div",
    "Dropout",
    "DynamicQuantizeLinear",
    "Einsum",
    "Elu",
    "Equal",
    "Erf",
    "Exp",
    "Expand",
    "EyeLike",
    "Flatten",
    "Floor",
    "GRU",
    "Gather",
    "GatherElements",
    "GatherND",
    "Gemm",
    "GlobalAveragePool",
    "GlobalLpPool",
    "GlobalMaxPool",
    "Greater",
    "GreaterOrEqual",
    "GridSample",
    "HammingWindow",
    "HannWindow",
    "HardSigmoid",
    "HardSwish",
    "Hardmax",
    "Identity",
    "If",
    "InstanceNormalization",
    "IsInf",
    "IsNaN",
    "LRN",
    "LSTM",
    "LayerNormalization",
    "LeakyRelu",
    "Less",
    "LessOrEqual",
    "Log",
    "LogSoftmax",
    "Loop",
    "LpNormalization",
    "LpPool",
    "MatMul",
    "MatMulInteger",
    "Max",
    "MaxPool",
    "MaxRoiPool",
    "MaxUnpool",
    "Mean",
    "MeanVarianceNormalization",
    "MelWeightMatrix",
    "Min",
    "Mish",
    "Mod",
    "Mul",
    "Multinomial",
    "Neg",
    "NegativeLogLikelihoodLoss",
    "NonMaxSuppression",
    "NonZero",
    "Not",
    "OneHot",
    "Optional",
    "OptionalGetElement",
    "OptionalHasElement",
    "Or",
    "PRelu",
    "Pad",
    "Pow",
    "QLinearConv",
    "QLinearMatMul",
    "QuantizeLinear",
    "RNN",
    "RandomNormal",
    "RandomNormalLike",
    "RandomUniform",
    "RandomUniformLike",
    "Range",
    "Reciprocal",
    "ReduceL1",
    "ReduceL2",
    "ReduceLogSum",
    "ReduceLogSumExp",
    "ReduceMax",
    "ReduceMean",
    "ReduceMin",
    "ReduceProd",
    "ReduceSum",
    "ReduceSumSquare",
    "Relu",
    "Reshape",
    "Resize",
    "ReverseSequence",
    "RoiAlign",
    "Round",
    "STFT",
    "Scan",
    "ScatterElements",
    "ScatterND",
    "Selu",
    "SequenceAt",
    "SequenceConstruct",
    "SequenceEmpty",
    "SequenceErase",
    "SequenceInsert",
    "SequenceLength",
    "SequenceMap",
    "Shape",
    "Shrink",
    "Sigmoid",
    "Sign",
    "Sin",
    "Sinh",
    "Size",
    "Slice",
    "Softmax",
    "SoftmaxCrossEntropyLoss",
    "Softplus",
    "Softsign",
    "SpaceToDepth",
    "Split",
    "SplitToSequence",
    "Sqrt",
    "Squeeze",
    "StringNormalizer",
    "Sub",
    "Sum",
    "Tan",
    "Tanh",
    "TfIdfVectorizer",
    "ThresholdedRelu",
    "Tile",
    "TopK",
    "Transpose",
    "Trilu",
    "Unique",
    "Unsqueeze",
    "Where",
    "Xor",
]


def AveragePool(
    X: Var[FloatT2],
    *,
    auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
    ceil_mode: int | None = None,
    count_include_pad: int | None = None,
    dilations: Sequence[int] | None = None,
    kernel_shape: Sequence[int],
    pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None,
) -> Var[FloatT2]:
    """Slides a window over each channel, and keeps the mean of what it covers.

    Args:
        X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes. Type:
            double, float, float16.
        auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad
            to ceil(size / stride) outputs, any odd cell going last or first. By default 'NOTSET'.
        ceil_mode: 1 rounds the output's size up, keeping a last window that overhangs; 0 rounds
            down. By default 0.
        count_include_pad: 1 averages padding in as zeros; 0 divides by the real cells only. By
            default 0.
        dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
        kernel_shape: The window's extent per spatial axis, such as [3, 3].
        pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
        strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Returns:
        Y: The windows' means, [N, C, ...].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Cast(
    input: Var[E] | Untyped, to: type[ResultT], *, saturate: int | None = None
) -> Var[ResultT]: ...
@overload
def Cast(
    input: Var[E] | Untyped, to: type[np.float32], *, saturate: int | None = None
) -> Var[float32]: ...
@overload
def Cast(
    input: Var[E] | Untyped, to: type[np.float16], *, saturate: int | None = None
) -> Var[float16]: ...
@overload
def Cast(
    input: Var[E] | Untyped, to: type[np.float64], *, saturate: int | None = None
) -> Var[float64]: ...
@overload
def Cast(
    input: Var[E] | Untyped, to: type[np.int64], *, saturate: int | None = None
) -> Var[int64]: ...
@overload
def Cast(
    input: Var[E] | Untyped, to: type[np.int32], *, saturate: int | None = None
) -> Var[int32]: ...
@overload
def Cast(
    input: Var[E] | Untyped, to: type[np.int16], *, saturate: int | None = None
) -> Var[int16]: ...
@overload
def Cast(
    input: Var[E] | Untyped, to: type[np.int8], *, saturate: int | None = None
) -> Var[int8]: ...
@overload
def Cast(
    input: Var[E] | Untyped, to: type[np.uint8], *, saturate: int | None = None
) -> Var[uint8]: ...
@overload
def Cast(
    input: Var[E] | Untyped, to: type[np.uint16], *, saturate: int | None = None
) -> Var[uint16]: ...
@overload
def Cast(
    input: Var[E] | Untyped, to: type[np.uint32], *, saturate: int | None = None
) -> Var[uint32]: ...
@overload
def Cast(
    input: Var[E] | Untyped, to: type[np.uint64], *, saturate: int | None = None
) -> Var[uint64]: ...
@overload
def Cast(
    input: Var[E] | Untyped, to: type[np.bool_], *, saturate: int | None = None
) -> Var[bool_]: ...
@overload
def Cast(
    input: Var[E] | Untyped, to: type[np.str_], *, saturate: int | None = None
) -> Var[string]: ...
@overload
def Cast(input: Var[E] | Untyped, to: OtherType, *, saturate: int | None = None) -> Var[Any]: ...
def Cast(input: Var[E] | Untyped, to: ElementType, *, saturate: int | None = None) -> AnyVar:
    """Converts values to another element type, like numpy's `astype`.

    Args:
        input: The values to convert.
        saturate: For 8-bit float targets: 1 clamps what is too large, and 0 lets it become
            infinity or NaN. By default 1.
        to: The element type wanted.

    Returns:
        output: The converted values; a float loses its fraction on becoming an integer.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def CastLike(
    input: Var[ElementT11] | Untyped,
    target_type: Var[ElementU11] | Numbers,
    *,
    saturate: int | None = None,
) -> Var[ElementU11]: ...
@overload
def CastLike(
    input: Var[ElementT11] | Untyped, target_type: Untyped, *, saturate: int | None = None
) -> AnyVar: ...
def CastLike(
    input: Var[ElementT11] | Untyped,
    target_type: Var[ElementU11] | Numbers | Untyped,
    *,
    saturate: int | None = None,
) -> AnyVar:
    """Converts values to whichever element type a second tensor has.

    Args:
        input: The values to convert. Type: bfloat16, bool, double, float, float8e4m3fn,
            float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float16, int8, int16, int32, int64,
            string, uint8, uint16, uint32, uint64.
        target_type: Lends its element type; its shape and elements do not matter. Type: bfloat16,
            bool, double, float, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
            float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        saturate: For 8-bit float targets: 1 clamps what is too large, and 0 lets it become
            infinity or NaN. By default 1.

    Returns:
        output: The converted values, laid out like `input`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def DeformConv(
    X: Var[FloatT2],
    W: Operand[FloatT2],
    offset: Operand[FloatT2],
    B: OperandOrNone[FloatT2] = None,
    mask: OperandOrNone[FloatT2] = None,
    *,
    dilations: Sequence[int] | None = None,
    group: int | None = None,
    kernel_shape: Sequence[int] | None = None,
    offset_group: int | None = None,
    pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None,
) -> Var[FloatT2]:
    """A Conv whose taps each read from a shifted, interpolated position.

    Args:
        X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes. Type:
            double, float, float16.
        W: The filters, [M, C / group, kH, kW], for M output channels. Of the type of `X`.
        offset: How far each tap strays, in cells: [N, offset_group * kH * kW * 2, outH, outW] for
            images. Of the type of `X`.
        B: One bias for each output channel, [M]. Of the type of `X`.
        mask: A weight for each tap at each place: [N, offset_group * kH * kW, outH, outW] for
            images. Of the type of `X`.
        dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
        group: Splits the channels into this many independent sets; C of them makes it depthwise.
            By default 1.
        kernel_shape: The window's extent per spatial axis, such as [3, 3].
        offset_group: How many sets of channels have shifts of their own. By default 1.
        pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
        strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Returns:
        Y: The feature maps, [N, M, ...], sized by kernel, strides and padding.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def DequantizeLinear(
    x: Var[QuantizedT4],
    x_scale: float | Sequence[float],
    x_zero_point: OperandOrNone[QuantizedT4] = None,
    *,
    axis: int | None = None,
) -> Var[float32]: ...
@overload
def DequantizeLinear(
    x: Var[QuantizedT4],
    x_scale: Var[FloatT3] | Numbers,
    x_zero_point: OperandOrNone[QuantizedT4] = None,
    *,
    axis: int | None = None,
) -> Var[FloatT3]: ...
def DequantizeLinear(
    x: Var[QuantizedT4],
    x_scale: Var[FloatT3] | Numbers,
    x_zero_point: OperandOrNone[QuantizedT4] = None,
    *,
    axis: int | None = None,
) -> AnyVar:
    """Turns quantized codes back into real values: `(x - x_zero_point) * x_scale`.

    Args:
        x: The codes. Type: float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int8, int32,
            uint8.
        x_scale: The real size of one step: a scalar, or a vector along `axis`. Type: bfloat16,
            float, float16.
        x_zero_point: The code that means 0.0, shaped like the scale; absent, 0. Of the type of
            `x`.
        axis: The axis along which scales vary, when there are several. By default 1.

    Returns:
        y: The real values, laid out like `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Equal(A: Var[ElementT4] | float | Untyped, B: Operand[ElementT4] | Untyped) -> Var[bool_]:
    """True where `A == B`; NaN equals nothing.

    Args:
        A: The left operand. Type: bfloat16, bool, double, float, float16, int8, int16, int32,
            int64, string, uint8, uint16, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Pad(
    data: Var[ElementT2],
    pads: Var[int64] | Integers,
    constant_value: OperandOrNone[ElementT2] | Untyped = None,
    axes: Var[IndexT] | Integers | None = None,
    *,
    mode: Literal["constant", "reflect", "edge", "wrap"] | Sequence[Never] | None = None,
) -> Var[ElementT2]: ...
@overload
def Pad(
    data: Untyped,
    pads: Var[int64] | Integers,
    constant_value: OperandOrNone[Any] | Untyped = None,
    axes: Var[IndexT] | Integers | None = None,
    *,
    mode: Literal["constant", "reflect", "edge", "wrap"] | None = None,
) -> AnyVar: ...
def Pad(
    data: Var[ElementT2] | Untyped,
    pads: Var[int64] | Integers,
    constant_value: OperandOrNone[ElementT2] | Untyped = None,
    axes: Var[IndexT] | Integers | None = None,
    *,
    mode: Literal["constant", "reflect", "edge", "wrap"] | Sequence[Never] | None = None,
) -> AnyVar:
    """Adds a border around a tensor.

    Args:
        data: The tensor to surround. Type: bfloat16, bool, complex64, complex128, double, float,
            float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        pads: Border widths, all starts and then all ends: [top, left, bottom, right] for a
            matrix; negative ones crop. Type: int64.
        constant_value: The scalar that fills a `constant` border. Of the type of `data`.
        axes: Which axes `pads` speaks of; absent, all. Type: int32, int64.
        mode: `constant` fills with one value, `edge` repeats the outermost element, `reflect`
            mirrors around it, and `wrap` continues from the far side. By default 'constant'.

    Returns:
        output: The tensor with its border.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def QuantizeLinear(
    x: Var[SignedT5],
    y_scale: Operand[SignedT5],
    y_zero_point: None = None,
    *,
    axis: int | None = None,
    saturate: int | None = None,
) -> Var[uint8]: ...
@overload
def QuantizeLinear(
    x: Var[SignedT5],
    y_scale: Operand[SignedT5],
    y_zero_point: Var[QuantizedT],
    *,
    axis: int | None = None,
    saturate: int | None = None,
) -> Var[QuantizedT]: ...
@overload
def QuantizeLinear(
    x: Var[SignedT5],
    y_scale: Operand[SignedT5],
    y_zero_point: Var[QuantizedT] | Numbers | None = None,
    *,
    axis: int | None = None,
    saturate: int | None = None,
) -> Var[Any]: ...
def QuantizeLinear(
    x: Var[SignedT5],
    y_scale: Operand[SignedT5],
    y_zero_point: Var[QuantizedT] | Numbers | None = None,
    *,
    axis: int | None = None,
    saturate: int | None = None,
) -> AnyVar:
    """Turns real values into codes: `round(x / y_scale) + y_zero_point`, with ties to even,
    clamped to the code's range.

    Args:
        x: The real values. Type: bfloat16, float, float16, int32.
        y_scale: The real size of one step: a scalar, or a vector along `axis`. Of the type of
            `x`.
        y_zero_point: The code that means 0.0, shaped like the scale; its type is the result's.
            Type: float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int8, uint8.
        axis: The axis along which scales vary, when there are several. By default 1.
        saturate: For 8-bit float codes: 1 clamps what is too large, and 0 lets it become infinity
            or NaN. By default 1.

    Returns:
        y: The codes, laid out like `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Reshape(
    data: Var[ElementT7], shape: Var[int64] | Integers, *, allowzero: int | None = None
) -> Var[ElementT7]: ...
@overload
def Reshape(
    data: Untyped, shape: Var[int64] | Integers, *, allowzero: int | None = None
) -> AnyVar: ...
def Reshape(
    data: Var[ElementT7] | Untyped, shape: Var[int64] | Integers, *, allowzero: int | None = None
) -> AnyVar:
    """Regroups the same elements, in row-major order, under another shape.

    Args:
        data: The tensor to rearrange. Type: bfloat16, bool, complex64, complex128, double, float,
            float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float16, int8, int16, int32,
            int64, string, uint8, uint16, uint32, uint64.
        shape: The new sizes: one may be -1 for whatever is left, and 0 copies the old size at
            that place unless `allowzero`. Type: int64.
        allowzero: 1 takes a 0 in `shape` literally, as an empty axis. By default 0.

    Returns:
        reshaped: The elements in their old order and new shape.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Resize(
    X: Var[ElementT2],
    roi: Var[FloatT2] | Numbers | None = None,
    scales: Var[float32] | Numbers | None = None,
    sizes: Var[int64] | Integers | None = None,
    *,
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
    | Sequence[Never]
    | None = None,
    cubic_coeff_a: float | None = None,
    exclude_outside: int | None = None,
    extrapolation_value: float | None = None,
    keep_aspect_ratio_policy: Literal["stretch", "not_larger", "not_smaller"]
    | Sequence[Never]
    | None = None,
    mode: Literal["nearest", "linear", "cubic"] | Sequence[Never] | None = None,
    nearest_mode: Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
    | Sequence[Never]
    | None = None,
) -> Var[ElementT2]: ...
@overload
def Resize(
    X: Untyped,
    roi: Var[FloatT2] | Numbers | None = None,
    scales: Var[float32] | Numbers | None = None,
    sizes: Var[int64] | Integers | None = None,
    *,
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
    nearest_mode: Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"] | None = None,
) -> AnyVar: ...
def Resize(
    X: Var[ElementT2] | Untyped,
    roi: Var[FloatT2] | Numbers | None = None,
    scales: Var[float32] | Numbers | None = None,
    sizes: Var[int64] | Integers | None = None,
    *,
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
    | Sequence[Never]
    | None = None,
    cubic_coeff_a: float | None = None,
    exclude_outside: int | None = None,
    extrapolation_value: float | None = None,
    keep_aspect_ratio_policy: Literal["stretch", "not_larger", "not_smaller"]
    | Sequence[Never]
    | None = None,
    mode: Literal["nearest", "linear", "cubic"] | Sequence[Never] | None = None,
    nearest_mode: Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"]
    | Sequence[Never]
    | None = None,
) -> AnyVar:
    """Stretches or shrinks a tensor by interpolation, most often an image's height and width.

    Args:
        X: The tensor to resample. Type: bfloat16, bool, complex64, complex128, double, float,
            float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        roi: For `tf_crop_and_resize`, the part to read, in fractions of each axis: all starts and
            then all ends. Type: double, float, float16.
        scales: A factor per axis: [1, 1, 2, 2] doubles NCHW images; give this or `sizes`. Type:
            float.
        sizes: The size wanted per axis; give this or `scales`. Type: int64.
        antialias: 1 widens the linear or cubic filter when shrinking, so that fine detail blurs
            instead of aliasing. By default 0.
        axes: Which axes `roi`, `scales` and `sizes` speak of; unset, all.
        coordinate_transformation_mode: How the two grids line up: `half_pixel` matches their
            outer edges, `align_corners` their end samples, and `asymmetric` reads at `i / scale`.
            By default 'half_pixel'.
        cubic_coeff_a: The cubic kernel's sharpness: -0.75 matches PyTorch, and -0.5 Pillow. By
            default -0.75.
        exclude_outside: 1 ignores taps that fall off the edge, and reweights the rest. By default
            0.
        extrapolation_value: Fills the places where `roi` reaches past the input. By default 0.0.
        keep_aspect_ratio_policy: `stretch` meets `sizes` exactly; `not_larger` fits inside them
            and `not_smaller` covers them, both undistorted. By default 'stretch'.
        mode: `nearest` copies one element; `linear` blends two per axis, and `cubic` four. By
            default 'nearest'.
        nearest_mode: How `nearest` rounds a position; the `round_prefer` pair differ only at
            halves. By default 'round_prefer_floor'.

    Returns:
        Y: The resampled tensor, with as many axes as before.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Shape(
    data: Var[ElementT7] | Untyped, *, end: int | None = None, start: int | None = None
) -> Var[int64]:
    """Reads a tensor's sizes at run time, as a vector.

    Args:
        data: The tensor to measure; its elements are not read. Type: bfloat16, bool, complex64,
            complex128, double, float, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
            float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        end: The axis to stop before, as in `shape[start:end]`; unset, none is left off.
        start: The first axis to report, as in `shape[start:end]`. By default 0.

    Returns:
        shape: One size for each axis.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Size(data: Var[ElementT7] | Untyped) -> Var[int64]:
    """Counts a tensor's elements at run time.

    Args:
        data: The tensor to measure; its elements are not read. Type: bfloat16, bool, complex64,
            complex128, double, float, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
            float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.

    Returns:
        size: A scalar: all its sizes multiplied together.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


bind(globals(), "", 19)
