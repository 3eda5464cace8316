# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx in opset 22, as functions."""
# mypy: disable-error-code="overload-overlap"

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, Never, overload

import numpy as np

from onnxtyped._expr.control import If, Loop, Scan, SequenceMap
from onnxtyped._expr.elements import (
    ElementType,
    OtherType,
    ResultT,
    bool_,
    float32,
    int32,
    int64,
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
from onnxtyped._expr.var import AnyVar, Outputs, Var
from onnxtyped_generated.expr.bounds import (
    ElementT2,
    FloatT,
    FloatT4,
    FloatU4,
    IndexT,
    NumberOrBoolT,
    WideNumberT5,
)
from onnxtyped_generated.expr.v11 import (
    And,
    BitShift,
    Compress,
    ConcatFromSequence,
    ConvInteger,
    DynamicQuantizeLinear,
    MatMulInteger,
    NonMaxSuppression,
    Not,
    OneHot,
    Or,
    QLinearConv,
    RandomNormal,
    RandomUniform,
    Range,
    ReverseSequence,
    SequenceAt,
    SequenceConstruct,
    SequenceEmpty,
    SequenceErase,
    SequenceInsert,
    SequenceLength,
    Shrink,
    SplitToSequence,
    StringNormalizer,
    TfIdfVectorizer,
    TopK,
    Unique,
    Xor,
)
from onnxtyped_generated.expr.v12 import Celu, Einsum
from onnxtyped_generated.expr.v13 import (
    LRN,
    Abs,
    ArgMax,
    ArgMin,
    Ceil,
    Clip,
    Concat,
    DepthToSpace,
    Erf,
    Exp,
    Expand,
    Floor,
    Gather,
    GatherElements,
    GatherND,
    Gemm,
    Greater,
    Hardmax,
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
    Sum,
    Tanh,
    Tile,
)
from onnxtyped_generated.expr.v14 import Add, CumSum, Div, Mul, Relu, Sub, Trilu
from onnxtyped_generated.expr.v15 import BatchNormalization, Pow
from onnxtyped_generated.expr.v16 import GreaterOrEqual, LeakyRelu, LessOrEqual, PRelu, Where
from onnxtyped_generated.expr.v17 import (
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
    ReduceL1,
    ReduceL2,
    ReduceLogSum,
    ReduceLogSumExp,
    ReduceMean,
    ReduceProd,
    ReduceSumSquare,
    ScatterElements,
    ScatterND,
    Split,
)
from onnxtyped_generated.expr.v19 import Cast, Equal, Resize
from onnxtyped_generated.expr.v20 import (
    DFT,
    AffineGrid,
    Gelu,
    ImageDecoder,
    IsInf,
    IsNaN,
    ReduceMax,
    ReduceMin,
    RegexFullMatch,
    StringConcat,
    StringSplit,
)
from onnxtyped_generated.expr.v21 import (
    CastLike,
    DequantizeLinear,
    Flatten,
    GroupNormalization,
    Pad,
    QLinearMatMul,
    QuantizeLinear,
    Reshape,
    Shape,
    Size,
    Squeeze,
    Transpose,
    Unsqueeze,
)

__all__ = [
    "Abs",
    "Acos",
    "Acosh",
    "Add",
    "AffineGrid",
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
    "Gelu",
    "Gemm",
    "GlobalAveragePool",
    "GlobalLpPool",
    "GlobalMaxPool",
    "Greater",
    "GreaterOrEqual",
    "GridSample",
    "GroupNormalization",
    "HammingWindow",
    "HannWindow",
    "HardSigmoid",
    "HardSwish",
    "Hardmax",
    "Identity",
    "If",
    "ImageDecoder",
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
    "RegexFullMatch",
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
    "StringConcat",
    "StringNormalizer",
    "StringSplit",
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


def Acos(input: Var[FloatT]) -> Var[FloatT]:
    """The angle in radians, from 0 to pi, whose cosine is `x`; NaN outside [-1, 1].

    Args:
        input: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Acosh(input: Var[FloatT]) -> Var[FloatT]:
    """Undoes `cosh`: `log(x + sqrt(x**2 - 1))`, which is NaN below 1.

    Args:
        input: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Asin(input: Var[FloatT]) -> Var[FloatT]:
    """The angle in radians, from -pi/2 to pi/2, whose sine is `x`; NaN outside [-1, 1].

    Args:
        input: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Asinh(input: Var[FloatT]) -> Var[FloatT]:
    """Undoes `sinh`: `log(x + sqrt(x**2 + 1))`.

    Args:
        input: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Atan(input: Var[FloatT]) -> Var[FloatT]:
    """The angle in radians, from -pi/2 to pi/2, whose tangent is `x`.

    Args:
        input: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Atanh(input: Var[FloatT]) -> Var[FloatT]:
    """Undoes `tanh`: `log((1 + x) / (1 - x)) / 2`, which is finite between -1 and 1.

    Args:
        input: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def AveragePool(
    X: Var[FloatT],
    *,
    auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
    ceil_mode: int | None = None,
    count_include_pad: int | None = None,
    dilations: Sequence[int] | None = None,
    kernel_shape: Sequence[int],
    pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None,
) -> Var[FloatT]:
    """Slides a window over each channel, and keeps the mean of what it covers.

    Args:
        X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes. Type:
            bfloat16, double, float, float16.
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
def Bernoulli(
    input: Var[FloatT], *, dtype: None = None, seed: float | None = None
) -> Var[FloatT]: ...
@overload
def Bernoulli(
    input: Var[FloatT], *, dtype: type[ResultT], seed: float | None = None
) -> Var[ResultT]: ...
@overload
def Bernoulli(
    input: Var[FloatT], *, dtype: type[np.float32], seed: float | None = None
) -> Var[float32]: ...
@overload
def Bernoulli(
    input: Var[FloatT], *, dtype: type[np.int64], seed: float | None = None
) -> Var[int64]: ...
@overload
def Bernoulli(input: Var[FloatT], *, dtype: OtherType, seed: float | None = None) -> Var[Any]: ...
def Bernoulli(
    input: Var[FloatT], *, dtype: ElementType | None = None, seed: float | None = None
) -> AnyVar:
    """Flips a weighted coin for every element.

    Args:
        input: Each coin's chance of giving 1. Type: bfloat16, double, float, float16.
        dtype: The result's element type; unset, the input's.
        seed: Makes the draws repeatable; unset, the runtime picks one.

    Returns:
        output: Ones and zeros, laid out like `input`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Conv(
    X: Var[FloatT],
    W: Operand[FloatT],
    B: OperandOrNone[FloatT] = None,
    *,
    auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
    dilations: Sequence[int] | None = None,
    group: int | None = None,
    kernel_shape: Sequence[int] | None = None,
    pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None,
) -> Var[FloatT]:
    """Slides learned filters over the input, and at each place sums the products (without flipping
    the kernel).

    Args:
        X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes. Type:
            bfloat16, double, float, float16.
        W: The filters, [M, C / group, kH, kW], for M output channels. Of the type of `X`.
        B: One bias for each output channel, [M]. Of the type of `X`.
        auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad
            to ceil(size / stride) outputs, any odd cell going last or first. By default 'NOTSET'.
        dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
        group: Splits the channels into this many independent sets; C of them makes it depthwise.
            By default 1.
        kernel_shape: The window's extent per spatial axis, such as [3, 3].
        pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
        strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Returns:
        Y: The feature maps, [N, M, ...], sized by kernel, strides and padding.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ConvTranspose(
    X: Var[FloatT],
    W: Operand[FloatT],
    B: OperandOrNone[FloatT] = None,
    *,
    auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
    dilations: Sequence[int] | None = None,
    group: int | None = None,
    kernel_shape: Sequence[int] | None = None,
    output_padding: Sequence[int] | None = None,
    output_shape: Sequence[int] | None = None,
    pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None,
) -> Var[FloatT]:
    """Conv run backward: every input cell stamps a filter onto the output, which usually enlarges
    it.

    Args:
        X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes. Type:
            bfloat16, double, float, float16.
        W: The filters, [C, M / group, kH, kW]: input channels first, unlike Conv. Of the type of
            `X`.
        B: One bias for each output channel, [M]. Of the type of `X`.
        auto_pad: `NOTSET` obeys `pads`; `VALID` trims nothing; `SAME_UPPER` and `SAME_LOWER` trim
            to size * stride outputs, and differ in which end loses an odd cell. By default
            'NOTSET'.
        dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
        group: Splits the channels into this many independent sets; C of them makes it depthwise.
            By default 1.
        kernel_shape: The window's extent per spatial axis, such as [3, 3].
        output_padding: Extra cells on the far side, per spatial axis, to settle a size that the
            stride leaves open.
        output_shape: The spatial size wanted; `pads` is then worked out from it.
        pads: Cells trimmed off the result, all starts and then all ends.
        strides: How far apart the stamps land, per spatial axis; 2 roughly doubles the size.

    Returns:
        Y: The feature maps, [N, M, ...], sized by kernel, strides and padding.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Cos(input: Var[FloatT]) -> Var[FloatT]:
    """`cos(x)` for angles in radians.

    Args:
        input: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Cosh(input: Var[FloatT]) -> Var[FloatT]:
    """`cosh(x)`, which is `(exp(x) + exp(-x)) / 2`.

    Args:
        input: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def DeformConv(
    X: Var[FloatT],
    W: Operand[FloatT],
    offset: Operand[FloatT],
    B: OperandOrNone[FloatT] = None,
    mask: OperandOrNone[FloatT] = None,
    *,
    dilations: Sequence[int] | None = None,
    group: int | None = None,
    kernel_shape: Sequence[int] | None = None,
    offset_group: int | None = None,
    pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None,
) -> Var[FloatT]:
    """A Conv whose taps each read from a shifted, interpolated position.

    Args:
        X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes. Type:
            bfloat16, double, float, float16.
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


def Det(X: Var[FloatT]) -> Var[FloatT]:
    """Reduces each square matrix to its determinant.

    Args:
        X: A stack of matrices, [..., M, M]. Type: bfloat16, double, float, float16.

    Returns:
        Y: One number for each matrix, [...].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Dropout(
    data: Var[FloatT4],
    ratio: Var[FloatU4] | Numbers | None = None,
    training_mode: Var[bool_] | bool | Sequence[bool] | None = None,
    *,
    seed: int | None = None,
) -> Outputs[FloatT4, Var[bool_]]:
    """In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a plain
    copy.

    Args:
        data: The values to thin out. Type: bfloat16, double, float, float8e4m3fn, float8e4m3fnuz,
            float8e5m2, float8e5m2fnuz, float16.
        ratio: Each element's chance of being zeroed, from 0 up to but not 1. Type: bfloat16,
            double, float, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float16.
        training_mode: A scalar: only when true is anything dropped. Type: bool.
        seed: Makes the random choice repeatable.

    Returns:
        output: What survives, laid out like `data`.
        mask: Marks the elements that were kept.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Elu(X: Var[FloatT], *, alpha: float | None = None) -> Var[FloatT]:
    """`x` when positive, else `alpha * (exp(x) - 1)`.

    Args:
        X: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.
        alpha: Very negative inputs level off at `-alpha`. By default 1.0.

    Returns:
        Y: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def EyeLike(
    input: Var[NumberOrBoolT], *, dtype: None = None, k: int | None = None
) -> Var[NumberOrBoolT]: ...
@overload
def EyeLike(
    input: Var[NumberOrBoolT], *, dtype: type[ResultT], k: int | None = None
) -> Var[ResultT]: ...
@overload
def EyeLike(
    input: Var[NumberOrBoolT], *, dtype: type[np.float32], k: int | None = None
) -> Var[float32]: ...
@overload
def EyeLike(
    input: Var[NumberOrBoolT], *, dtype: type[np.int64], k: int | None = None
) -> Var[int64]: ...
@overload
def EyeLike(input: Var[NumberOrBoolT], *, dtype: OtherType, k: int | None = None) -> Var[Any]: ...
def EyeLike(
    input: Var[NumberOrBoolT], *, dtype: ElementType | None = None, k: int | None = None
) -> AnyVar:
    """A matrix as large as the input, with ones on a diagonal and zeros elsewhere.

    Args:
        input: Lends its shape, and its element type unless `dtype` is set; its elements are not
            read. Type: bfloat16, bool, double, float, float16, int8, int16, int32, int64, uint8,
            uint16, uint32, uint64.
        dtype: The result's element type.
        k: Which diagonal: 0 is the main one, and positive is up and right. By default 0.

    Returns:
        output: The diagonal matrix.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def GRU(
    X: Var[FloatT],
    W: Operand[FloatT],
    R: Operand[FloatT],
    B: OperandOrNone[FloatT] = None,
    sequence_lens: Var[int32] | Integers | None = None,
    initial_h: OperandOrNone[FloatT] = None,
    *,
    activation_alpha: Sequence[float] | None = None,
    activation_beta: Sequence[float] | None = None,
    activations: Sequence[str] | None = None,
    clip: float | None = None,
    direction: Literal["forward", "reverse", "bidirectional"] | None = None,
    hidden_size: int | None = None,
    layout: int | None = None,
    linear_before_reset: int | None = None,
) -> tuple[Var[FloatT], Var[FloatT]]:
    """Runs a gated recurrent unit over a sequence, blending old state and candidate at each step:
    `h = z * h + (1 - z) * candidate`.

    Args:
        X: The steps: [time, batch, features], or batch first with `layout`. Type: bfloat16,
            double, float, float16.
        W: Weights on the input, [directions, 3 * hidden, features], with gates stacked as update,
            reset, candidate. Of the type of `X`.
        R: Weights on the previous state, [directions, 3 * hidden, hidden], stacked like `W`. Of
            the type of `X`.
        B: The biases of `W` and then those of `R`, [directions, 6 * hidden]. Of the type of `X`.
        sequence_lens: How many steps of each sample are real, [batch]; absent, all. Type: int32.
        initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros. Of the type
            of `X`.
        activation_alpha: The `alpha` of each listed activation that takes one, in order.
        activation_beta: The `beta` of each listed activation that takes one, in order.
        activations: Two names per direction: for the gates and the candidate; unset, Sigmoid,
            Tanh.
        clip: Limits what enters each activation to plus or minus this; unset, no limit.
        direction: Which way time is read; `bidirectional` does both, with two sets of weights. By
            default 'forward'.
        hidden_size: The width of the state.
        layout: 0 has time before batch in inputs and outputs; 1 has batch first. By default 0.
        linear_before_reset: 1 resets the state after `R` has acted on it, as PyTorch does; 0
            before. By default 0.

    Returns:
        Y: The hidden state after every step: [time, directions, batch, hidden], or [batch, time,
            directions, hidden] with `layout`.
        Y_h: The final hidden state: [directions, batch, hidden], or batch first with `layout`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def GlobalAveragePool(X: Var[FloatT]) -> Var[FloatT]:
    """Shrinks each channel's whole map to its mean.

    Args:
        X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes. Type:
            bfloat16, double, float, float16.

    Returns:
        Y: One mean per channel, [N, C, 1, 1] for images.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def GlobalLpPool(X: Var[FloatT], *, p: int | None = None) -> Var[FloatT]:
    """Shrinks each channel's whole map to `sum(|x|**p) ** (1 / p)`.

    Args:
        X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes. Type:
            bfloat16, double, float, float16.
        p: The norm's exponent: 1 adds magnitudes, and 2 is Euclidean. By default 2.

    Returns:
        Y: One norm per channel, [N, C, 1, 1] for images.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def GlobalMaxPool(X: Var[FloatT]) -> Var[FloatT]:
    """Shrinks each channel's whole map to its largest value.

    Args:
        X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes. Type:
            bfloat16, double, float, float16.

    Returns:
        Y: One peak per channel, [N, C, 1, 1] for images.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def GridSample(
    X: Var[ElementT2],
    grid: Var[FloatT] | Numbers,
    *,
    align_corners: int | None = None,
    mode: Literal["linear", "nearest", "cubic"] | Sequence[Never] | None = None,
    padding_mode: Literal["zeros", "border", "reflection"] | Sequence[Never] | None = None,
) -> Var[ElementT2]: ...
@overload
def GridSample(
    X: Untyped,
    grid: Var[FloatT] | Numbers,
    *,
    align_corners: int | None = None,
    mode: Literal["linear", "nearest", "cubic"] | None = None,
    padding_mode: Literal["zeros", "border", "reflection"] | None = None,
) -> AnyVar: ...
def GridSample(
    X: Var[ElementT2] | Untyped,
    grid: Var[FloatT] | Numbers,
    *,
    align_corners: int | None = None,
    mode: Literal["linear", "nearest", "cubic"] | Sequence[Never] | None = None,
    padding_mode: Literal["zeros", "border", "reflection"] | Sequence[Never] | None = None,
) -> AnyVar:
    """Warps images by reading them at given fractional coordinates.

    Args:
        X: Channels first, [N, C, ...], with any number of spatial axes. Type: bfloat16, bool,
            complex64, complex128, double, float, float16, int8, int16, int32, int64, string,
            uint8, uint16, uint32, uint64.
        grid: Where each output cell reads, [N, ..., spatial axes]: last axis first (x before y),
            with the input spanning -1 to 1. Type: bfloat16, double, float, float16.
        align_corners: 1 puts -1 and 1 at the middle of the outermost pixels; 0 at their outer
            edges. By default 0.
        mode: How to read between pixels: copy the closest, or blend 2 (linear) or 4 (cubic) per
            axis. By default 'linear'.
        padding_mode: What lies outside the image: `zeros`, the closest `border` pixel, or its
            `reflection`. By default 'zeros'.

    Returns:
        Y: What was read: N and C from `X`, and the spatial sizes from the grid.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def HardSigmoid(
    X: Var[FloatT], *, alpha: float | None = None, beta: float | None = None
) -> Var[FloatT]:
    """A straight-line stand-in for Sigmoid: `clip(alpha * x + beta, 0, 1)`.

    Args:
        X: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.
        alpha: The ramp's slope. By default 0.2.
        beta: The ramp's height at 0. By default 0.5.

    Returns:
        Y: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def HardSwish(X: Var[FloatT]) -> Var[FloatT]:
    """A cheap stand-in for Swish: `x * clip(x / 6 + 0.5, 0, 1)`.

    Args:
        X: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        Y: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def InstanceNormalization(
    input: Var[FloatT], scale: Operand[FloatT], B: Operand[FloatT], *, epsilon: float | None = None
) -> Var[FloatT]:
    """Standardizes each channel of each sample by its own mean and variance, then applies a gain
    and a shift.

    Args:
        input: Channels first, [N, C, ...]. Type: bfloat16, double, float, float16.
        scale: The learned gain of each channel (gamma), [C]. Of the type of `input`.
        B: The learned shift of each channel (beta), [C]. Of the type of `input`.
        epsilon: A small amount added under the square root, so that flat data divides safely. By
            default 1e-05.

    Returns:
        output: The normalized values, laid out like the input.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def LSTM(
    X: Var[FloatT],
    W: Operand[FloatT],
    R: Operand[FloatT],
    B: OperandOrNone[FloatT] = None,
    sequence_lens: Var[int32] | Integers | None = None,
    initial_h: OperandOrNone[FloatT] = None,
    initial_c: OperandOrNone[FloatT] = None,
    P: OperandOrNone[FloatT] = None,
    *,
    activation_alpha: Sequence[float] | None = None,
    activation_beta: Sequence[float] | None = None,
    activations: Sequence[str] | None = None,
    clip: float | None = None,
    direction: Literal["forward", "reverse", "bidirectional"] | None = None,
    hidden_size: int | None = None,
    input_forget: int | None = None,
    layout: int | None = None,
) -> tuple[Var[FloatT], Var[FloatT], Var[FloatT]]:
    """Runs a long short-term memory over a sequence: `c = forget * c + input * candidate`, then `h
    = output * tanh(c)`.

    Args:
        X: The steps: [time, batch, features], or batch first with `layout`. Type: bfloat16,
            double, float, float16.
        W: Weights on the input, [directions, 4 * hidden, features], with gates stacked as input,
            output, forget, cell. Of the type of `X`.
        R: Weights on the previous state, [directions, 4 * hidden, hidden], stacked like `W`. Of
            the type of `X`.
        B: The biases of `W` and then those of `R`, [directions, 8 * hidden]. Of the type of `X`.
        sequence_lens: How many steps of each sample are real, [batch]; absent, all. Type: int32.
        initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros. Of the type
            of `X`.
        initial_c: The cell state to begin with, shaped like `Y_c`; absent, zeros. Of the type of
            `X`.
        P: Peepholes, which let gates see the cell: [directions, 3 * hidden], stacked as input,
            output, forget. Of the type of `X`.
        activation_alpha: The `alpha` of each listed activation that takes one, in order.
        activation_beta: The `beta` of each listed activation that takes one, in order.
        activations: Three names per direction: for the gates, the candidate and the cell's
            output; unset, Sigmoid, Tanh, Tanh.
        clip: Limits what enters each activation to plus or minus this; unset, no limit.
        direction: Which way time is read; `bidirectional` does both, with two sets of weights. By
            default 'forward'.
        hidden_size: The width of the state.
        input_forget: 1 ties the forget gate to 1 minus the input gate. By default 0.
        layout: 0 has time before batch in inputs and outputs; 1 has batch first. By default 0.

    Returns:
        Y: The hidden state after every step: [time, directions, batch, hidden], or [batch, time,
            directions, hidden] with `layout`.
        Y_h: The final hidden state: [directions, batch, hidden], or batch first with `layout`.
        Y_c: The final cell state, shaped like `Y_h`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def LpNormalization(
    input: Var[FloatT], *, axis: int | None = None, p: int | None = None
) -> Var[FloatT]:
    """Scales vectors to length 1: `x / norm(x)`.

    Args:
        input: The vectors, such as embeddings. Type: bfloat16, double, float, float16.
        axis: The axis that each vector lies along. By default -1.
        p: 1 measures length as `sum(|x|)`, and 2 as `sqrt(sum(x**2))`. By default 2.

    Returns:
        output: The normalized values, laid out like the input.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def LpPool(
    X: Var[FloatT],
    *,
    auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
    ceil_mode: int | None = None,
    dilations: Sequence[int] | None = None,
    kernel_shape: Sequence[int],
    p: int | None = None,
    pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None,
) -> Var[FloatT]:
    """Slides a window over each channel, and keeps `sum(|x|**p) ** (1 / p)` of what it covers.

    Args:
        X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes. Type:
            bfloat16, double, float, float16.
        auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad
            to ceil(size / stride) outputs, any odd cell going last or first. By default 'NOTSET'.
        ceil_mode: 1 rounds the output's size up, keeping a last window that overhangs; 0 rounds
            down. By default 0.
        dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
        kernel_shape: The window's extent per spatial axis, such as [3, 3].
        p: The norm's exponent: 1 adds magnitudes, and 2 is Euclidean. By default 2.
        pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
        strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Returns:
        Y: The windows' norms, [N, C, ...].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def MaxPool(
    X: Var[WideNumberT5],
    *,
    auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
    ceil_mode: int | None = None,
    dilations: Sequence[int] | None = None,
    kernel_shape: Sequence[int],
    pads: Sequence[int] | None = None,
    storage_order: int | None = None,
    strides: Sequence[int] | None = None,
) -> Outputs[WideNumberT5, Var[int64]]:
    """Slides a window over each channel, and keeps the largest value that it covers.

    Args:
        X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes. Type:
            bfloat16, double, float, float16, int8, uint8.
        auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad
            to ceil(size / stride) outputs, any odd cell going last or first. By default 'NOTSET'.
        ceil_mode: 1 rounds the output's size up, keeping a last window that overhangs; 0 rounds
            down. By default 0.
        dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
        kernel_shape: The window's extent per spatial axis, such as [3, 3].
        pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
        storage_order: How positions are numbered: 0 along rows first, 1 along columns first. By
            default 0.
        strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Returns:
        Y: The windows' peaks, [N, C, ...].
        Indices: Where each peak stood, as an offset into all of `X` flattened; MaxUnpool takes
            these.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def MaxRoiPool(
    X: Var[FloatT],
    rois: Operand[FloatT],
    *,
    pooled_shape: Sequence[int],
    spatial_scale: float | None = None,
) -> Var[FloatT]:
    """Cuts each box out of a feature map, and max-pools it to a fixed size.

    Args:
        X: The images or feature maps, [N, C, H, W]. Type: bfloat16, double, float, float16.
        rois: A row for each box, [boxes, 5]: its image's number, then left, top, right, bottom.
            Of the type of `X`.
        pooled_shape: How many rows and columns each patch has.
        spatial_scale: Converts box coordinates to cells of `X`: 1/16 for a map 16 times smaller
            than the picture. By default 1.0.

    Returns:
        Y: A patch for each box, [boxes, C, *pooled_shape].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def MaxUnpool(
    X: Var[FloatT],
    I: Var[int64] | Integers,
    output_shape: Var[int64] | Integers | None = None,
    *,
    kernel_shape: Sequence[int],
    pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None,
) -> Var[FloatT]:
    """Puts pooled peaks back where MaxPool found them, with zeros between.

    Args:
        X: The peaks, [N, C, ...]. Type: bfloat16, double, float, float16.
        I: The positions that MaxPool gave, laid out like `X`. Type: int64.
        output_shape: The full shape to restore, since several sizes pool to the same one. Of the
            type of `I`.
        kernel_shape: The window that the pooling used.
        pads: The `pads` that the pooling used.
        strides: The `strides` that the pooling used.

    Returns:
        output: The enlarged maps, mostly zeros.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Mish(X: Var[FloatT]) -> Var[FloatT]:
    """A smooth Relu with a shallow dip below 0: `x * tanh(log(1 + exp(x)))`.

    Args:
        X: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        Y: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Multinomial(
    input: Var[FloatT],
    *,
    dtype: None = None,
    sample_size: int | None = None,
    seed: float | None = None,
) -> Var[int32]: ...
@overload
def Multinomial(
    input: Var[FloatT],
    *,
    dtype: type[ResultT],
    sample_size: int | None = None,
    seed: float | None = None,
) -> Var[ResultT]: ...
@overload
def Multinomial(
    input: Var[FloatT],
    *,
    dtype: type[np.int64],
    sample_size: int | None = None,
    seed: float | None = None,
) -> Var[int64]: ...
@overload
def Multinomial(
    input: Var[FloatT],
    *,
    dtype: OtherType,
    sample_size: int | None = None,
    seed: float | None = None,
) -> Var[Any]: ...
def Multinomial(
    input: Var[FloatT],
    *,
    dtype: ElementType | None = None,
    sample_size: int | None = None,
    seed: float | None = None,
) -> AnyVar:
    """Draws class numbers at random, with replacement, from each row's distribution.

    Args:
        input: Logits, [batch, classes]. Type: bfloat16, double, float, float16.
        dtype: The result's element type. By default DataType(6).
        sample_size: How many draws each row gets. By default 1.
        seed: Makes the draws repeatable; unset, the runtime picks one.

    Returns:
        output: The classes drawn, [batch, sample_size].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def NegativeLogLikelihoodLoss(
    input: Var[FloatT],
    target: Var[IndexT] | Integers,
    weight: OperandOrNone[FloatT] = None,
    *,
    ignore_index: int | None = None,
    reduction: Literal["none", "sum", "mean"] | None = None,
) -> Var[FloatT]:
    """Scores log-probabilities against true classes: `-input[n, target[n]]` for each sample.

    Args:
        input: Log-probabilities, [N, classes, ...]. Type: bfloat16, double, float, float16.
        target: The true class numbers, [N, ...]. Type: int32, int64.
        weight: How much each class counts, [classes]. Of the type of `input`.
        ignore_index: A label whose samples count for nothing, such as padding.
        reduction: `none` keeps each sample's loss, `sum` totals them, and `mean` divides that
            total by the weights used. By default 'mean'.

    Returns:
        loss: A scalar, or shaped like `target` when not reduced.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def RNN(
    X: Var[FloatT],
    W: Operand[FloatT],
    R: Operand[FloatT],
    B: OperandOrNone[FloatT] = None,
    sequence_lens: Var[int32] | Integers | None = None,
    initial_h: OperandOrNone[FloatT] = None,
    *,
    activation_alpha: Sequence[float] | None = None,
    activation_beta: Sequence[float] | None = None,
    activations: Sequence[str] | None = None,
    clip: float | None = None,
    direction: Literal["forward", "reverse", "bidirectional"] | None = None,
    hidden_size: int | None = None,
    layout: int | None = None,
) -> tuple[Var[FloatT], Var[FloatT]]:
    """Runs a plain recurrent layer over a sequence: `h = tanh(x @ W.T + h @ R.T + biases)`.

    Args:
        X: The steps: [time, batch, features], or batch first with `layout`. Type: bfloat16,
            double, float, float16.
        W: Weights on the input, [directions, hidden, features]. Of the type of `X`.
        R: Weights on the previous state, [directions, hidden, hidden]. Of the type of `X`.
        B: The biases of `W` and then those of `R`, [directions, 2 * hidden]. Of the type of `X`.
        sequence_lens: How many steps of each sample are real, [batch]; absent, all. Type: int32.
        initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros. Of the type
            of `X`.
        activation_alpha: The `alpha` of each listed activation that takes one, in order.
        activation_beta: The `beta` of each listed activation that takes one, in order.
        activations: What stands in for `tanh`, one name per direction. By default ('Tanh',
            'Tanh').
        clip: Limits what enters each activation to plus or minus this; unset, no limit.
        direction: Which way time is read; `bidirectional` does both, with two sets of weights. By
            default 'forward'.
        hidden_size: The width of the state.
        layout: 0 has time before batch in inputs and outputs; 1 has batch first. By default 0.

    Returns:
        Y: The hidden state after every step: [time, directions, batch, hidden], or [batch, time,
            directions, hidden] with `layout`.
        Y_h: The final hidden state: [directions, batch, hidden], or batch first with `layout`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def RandomNormalLike(
    input: Var[ElementT2],
    *,
    dtype: None = None,
    mean: float | None = None,
    scale: float | None = None,
    seed: float | None = None,
) -> Var[ElementT2]: ...
@overload
def RandomNormalLike(
    input: Untyped,
    *,
    dtype: None = None,
    mean: float | None = None,
    scale: float | None = None,
    seed: float | None = None,
) -> AnyVar: ...
@overload
def RandomNormalLike(
    input: Var[ElementT2] | Untyped,
    *,
    dtype: type[ResultT],
    mean: float | None = None,
    scale: float | None = None,
    seed: float | None = None,
) -> Var[ResultT]: ...
@overload
def RandomNormalLike(
    input: Var[ElementT2] | Untyped,
    *,
    dtype: type[np.float32],
    mean: float | None = None,
    scale: float | None = None,
    seed: float | None = None,
) -> Var[float32]: ...
@overload
def RandomNormalLike(
    input: Var[ElementT2] | Untyped,
    *,
    dtype: OtherType,
    mean: float | None = None,
    scale: float | None = None,
    seed: float | None = None,
) -> Var[Any]: ...
def RandomNormalLike(
    input: Var[ElementT2] | Untyped,
    *,
    dtype: ElementType | None = None,
    mean: float | None = None,
    scale: float | None = None,
    seed: float | None = None,
) -> AnyVar:
    """Gaussian noise shaped like another tensor.

    Args:
        input: Lends its shape, and its element type unless `dtype` is set; its elements are not
            read. Type: bfloat16, bool, complex64, complex128, double, float, float16, int8,
            int16, int32, int64, string, uint8, uint16, uint32, uint64.
        dtype: The result's element type.
        mean: The center of the bell curve. By default 0.0.
        scale: The bell curve's width, as a standard deviation. By default 1.0.
        seed: Makes the draws repeatable; unset, the runtime picks one.

    Returns:
        output: The numbers drawn.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def RandomUniformLike(
    input: Var[ElementT2],
    *,
    dtype: None = None,
    high: float | None = None,
    low: float | None = None,
    seed: float | None = None,
) -> Var[ElementT2]: ...
@overload
def RandomUniformLike(
    input: Untyped,
    *,
    dtype: None = None,
    high: float | None = None,
    low: float | None = None,
    seed: float | None = None,
) -> AnyVar: ...
@overload
def RandomUniformLike(
    input: Var[ElementT2] | Untyped,
    *,
    dtype: type[ResultT],
    high: float | None = None,
    low: float | None = None,
    seed: float | None = None,
) -> Var[ResultT]: ...
@overload
def RandomUniformLike(
    input: Var[ElementT2] | Untyped,
    *,
    dtype: type[np.float32],
    high: float | None = None,
    low: float | None = None,
    seed: float | None = None,
) -> Var[float32]: ...
@overload
def RandomUniformLike(
    input: Var[ElementT2] | Untyped,
    *,
    dtype: OtherType,
    high: float | None = None,
    low: float | None = None,
    seed: float | None = None,
) -> Var[Any]: ...
def RandomUniformLike(
    input: Var[ElementT2] | Untyped,
    *,
    dtype: ElementType | None = None,
    high: float | None = None,
    low: float | None = None,
    seed: float | None = None,
) -> AnyVar:
    """Noise spread evenly from `low` to `high`, shaped like another tensor.

    Args:
        input: Lends its shape, and its element type unless `dtype` is set; its elements are not
            read. Type: bfloat16, bool, complex64, complex128, double, float, float16, int8,
            int16, int32, int64, string, uint8, uint16, uint32, uint64.
        dtype: The result's element type.
        high: Where the range ends. By default 1.0.
        low: Where the range begins. By default 0.0.
        seed: Makes the draws repeatable; unset, the runtime picks one.

    Returns:
        output: The numbers drawn.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def RoiAlign(
    X: Var[FloatT],
    rois: Operand[FloatT],
    batch_indices: Var[int64] | Integers,
    *,
    coordinate_transformation_mode: Literal["half_pixel", "output_half_pixel"] | None = None,
    mode: Literal["avg", "max"] | None = None,
    output_height: int | None = None,
    output_width: int | None = None,
    sampling_ratio: int | None = None,
    spatial_scale: float | None = None,
) -> Var[FloatT]:
    """Cuts each box out of a feature map at a fixed size, interpolating instead of snapping to
    cells.

    Args:
        X: The images or feature maps, [N, C, H, W]. Type: bfloat16, double, float, float16.
        rois: A row for each box, [boxes, 4]: left, top, right, bottom. Of the type of `X`.
        batch_indices: Which image each box lies in, [boxes]. Type: int64.
        coordinate_transformation_mode: `half_pixel` moves boxes back by half a cell, like
            torchvision's `aligned`; `output_half_pixel` does not. By default 'half_pixel'.
        mode: Whether a cell's samples are averaged, or the largest is taken. By default 'avg'.
        output_height: How many rows each patch has. By default 1.
        output_width: How many columns each patch has. By default 1.
        sampling_ratio: Samples per cell along each side; 0 suits them to the box's size. By
            default 0.
        spatial_scale: Converts box coordinates to cells of `X`: 1/16 for a map 16 times smaller
            than the picture. By default 1.0.

    Returns:
        Y: A patch for each box, [boxes, C, output_height, output_width].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Round(X: Var[FloatT]) -> Var[FloatT]:
    """The whole number closest to `x`; a tie goes to the even one, so 2.5 becomes 2.0.

    Args:
        X: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        Y: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Selu(X: Var[FloatT], *, alpha: float | None = None, gamma: float | None = None) -> Var[FloatT]:
    """A self-normalizing Elu: `gamma * x` when positive, else `gamma * alpha * (exp(x) - 1)`.

    Args:
        X: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.
        alpha: Very negative inputs level off at `-gamma * alpha`. By default 1.6732632.
        gamma: Multiplies both halves of the curve. By default 1.050701.

    Returns:
        Y: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Sin(input: Var[FloatT]) -> Var[FloatT]:
    """`sin(x)` for angles in radians.

    Args:
        input: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Sinh(input: Var[FloatT]) -> Var[FloatT]:
    """`sinh(x)`, which is `(exp(x) - exp(-x)) / 2`.

    Args:
        input: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Softplus(X: Var[FloatT]) -> Var[FloatT]:
    """A smooth Relu that stays positive: `log(1 + exp(x))`.

    Args:
        X: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        Y: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Softsign(input: Var[FloatT]) -> Var[FloatT]:
    """Squashes `x` to between -1 and 1, more gently than Tanh: `x / (1 + |x|)`.

    Args:
        input: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        output: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Tan(input: Var[FloatT]) -> Var[FloatT]:
    """`tan(x)` for angles in radians.

    Args:
        input: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ThresholdedRelu(X: Var[FloatT], *, alpha: float | None = None) -> Var[FloatT]:
    """Keeps `x` where it exceeds `alpha`, and is zero elsewhere.

    Args:
        X: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.
        alpha: The level that an element must exceed to survive. By default 1.0.

    Returns:
        Y: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


bind(globals(), "", 22)
