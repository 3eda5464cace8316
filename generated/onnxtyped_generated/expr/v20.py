# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx in opset 20, as functions."""
# mypy: disable-error-code="overload-overlap"

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, Never, overload

from onnxtyped._expr.control import If, Loop, Scan, SequenceMap
from onnxtyped._expr.elements import (
    bool_,
    int64,
    string,
    uint8,
)
from onnxtyped._expr.namespace import arguments, bind
from onnxtyped._expr.operands import Integers, Numbers, Untyped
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
    ElementT,
    FloatT,
    FloatT2,
    FloatT4,
    IndexT,
    NumberOrBoolT3,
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
    LeakyRelu,
    LessOrEqual,
    PRelu,
    RoiAlign,
    Where,
)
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
    LpPool,
    Mish,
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
from onnxtyped_generated.expr.v19 import (
    AveragePool,
    Cast,
    CastLike,
    DeformConv,
    DequantizeLinear,
    Equal,
    Pad,
    QuantizeLinear,
    Reshape,
    Resize,
    Shape,
    Size,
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


def AffineGrid(
    theta: Var[FloatT], size: Var[int64] | Integers, *, align_corners: int | None = None
) -> Var[FloatT]:
    """Works out where each output pixel comes from under an affine map, for GridSample to read.

    Args:
        theta: A matrix for each sample: [N, 2, 3], or [N, 3, 4] for volumes. Type: bfloat16,
            double, float, float16.
        size: The shape to be produced: [N, C, H, W], or [N, C, D, H, W]. Type: int64.
        align_corners: 1 puts -1 and 1 at the middle of the outermost pixels; 0 at their outer
            edges. By default 0.

    Returns:
        grid: Source coordinates: [N, H, W, 2], or [N, D, H, W, 3].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def DFT(
    input: Var[FloatT],
    dft_length: Var[IndexT] | Integers | None = None,
    axis: Var[int64] | Integers | None = None,
    *,
    inverse: int | None = None,
    onesided: int | None = None,
) -> Var[FloatT]:
    """Takes a signal to its frequencies along one axis, or back, like `numpy.fft`.

    Args:
        input: The signal, whose last axis is 1 long if real, or 2 for real and imaginary parts.
            Type: bfloat16, double, float, float16.
        dft_length: A scalar length to which the signal is first cut or zero-filled. Type: int32,
            int64.
        axis: A scalar naming the axis to transform; never the last, and -2 if absent. Type:
            int64.
        inverse: 1 goes from frequencies back to the signal, dividing by the length. By default 0.
        onesided: 1 works with just the `n // 2 + 1` bins that a real signal needs. By default 0.

    Returns:
        output: The transform, with real and imaginary parts on its last axis; a one-sided inverse
            has only the real.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Gelu(X: Var[FloatT], *, approximate: Literal["none", "tanh"] | None = None) -> Var[FloatT]:
    """A smooth Relu that weights `x` by the normal distribution: `x * (1 + erf(x / sqrt(2))) / 2`.

    Args:
        X: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.
        approximate: `none` evaluates `erf` exactly; `tanh` takes a cheaper curve that is close to
            it. By default 'none'.

    Returns:
        Y: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def GridSample(
    X: Var[ElementT],
    grid: Var[FloatT2] | Numbers,
    *,
    align_corners: int | None = None,
    mode: Literal["linear", "nearest", "cubic"] | Sequence[Never] | None = None,
    padding_mode: Literal["zeros", "border", "reflection"] | Sequence[Never] | None = None,
) -> Var[ElementT]: ...
@overload
def GridSample(
    X: Untyped,
    grid: Var[FloatT2] | Numbers,
    *,
    align_corners: int | None = None,
    mode: Literal["linear", "nearest", "cubic"] | None = None,
    padding_mode: Literal["zeros", "border", "reflection"] | None = None,
) -> AnyVar: ...
def GridSample(
    X: Var[ElementT] | Untyped,
    grid: Var[FloatT2] | Numbers,
    *,
    align_corners: int | None = None,
    mode: Literal["linear", "nearest", "cubic"] | Sequence[Never] | None = None,
    padding_mode: Literal["zeros", "border", "reflection"] | Sequence[Never] | None = None,
) -> AnyVar:
    """Warps images by reading them at given fractional coordinates.

    Args:
        X: Channels first, [N, C, ...], with any number of spatial axes. Type: bool, complex64,
            complex128, double, float, float16, int8, int16, int32, int64, string, uint8, uint16,
            uint32, uint64.
        grid: Where each output cell reads, [N, ..., spatial axes]: last axis first (x before y),
            with the input spanning -1 to 1. Type: double, float, float16.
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


def ImageDecoder(
    encoded_stream: Var[uint8], *, pixel_format: Literal["RGB", "BGR", "Grayscale"] | None = None
) -> Var[uint8]:
    """Turns the bytes of a picture file, such as a JPEG or a PNG, into pixels.

    Args:
        encoded_stream: The file's contents, as a vector of bytes. Type: uint8.
        pixel_format: Three channels in the order named, or one for `Grayscale`. By default 'RGB'.

    Returns:
        image: The pixels, channels last: [H, W, C].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def IsInf(
    X: Var[FloatT4], *, detect_negative: int | None = None, detect_positive: int | None = None
) -> Var[bool_]:
    """Marks where `x` is infinite.

    Args:
        X: The `x` of the formula; any shape. Type: bfloat16, double, float, float8e4m3fn,
            float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float16.
        detect_negative: 0 overlooks `-inf`. By default 1.
        detect_positive: 0 overlooks `+inf`. By default 1.

    Returns:
        Y: True at each infinity of a chosen sign.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def IsNaN(X: Var[FloatT4]) -> Var[bool_]:
    """Marks where `x` is not a number.

    Args:
        X: The `x` of the formula; any shape. Type: bfloat16, double, float, float8e4m3fn,
            float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float16.

    Returns:
        Y: True at each NaN.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ReduceMax(
    data: Var[NumberOrBoolT3],
    axes: Var[int64] | Integers | None = None,
    *,
    keepdims: int | None = None,
    noop_with_empty_axes: int | None = None,
) -> Var[NumberOrBoolT3]:
    """Collapses axes to their largest element.

    Args:
        data: The values to reduce. Type: bfloat16, bool, double, float, float16, int8, int32,
            int64, uint8, uint32, uint64.
        axes: Which axes collapse, with -1 the last; left out, all do. Type: int64.
        keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops
            it. By default 1.
        noop_with_empty_axes: What having no `axes` means: 0 collapses every axis, and 1 none. By
            default 0.

    Returns:
        reduced: One result for each position on the remaining axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ReduceMin(
    data: Var[NumberOrBoolT3],
    axes: Var[int64] | Integers | None = None,
    *,
    keepdims: int | None = None,
    noop_with_empty_axes: int | None = None,
) -> Var[NumberOrBoolT3]:
    """Collapses axes to their smallest element.

    Args:
        data: The values to reduce. Type: bfloat16, bool, double, float, float16, int8, int32,
            int64, uint8, uint32, uint64.
        axes: Which axes collapse, with -1 the last; left out, all do. Type: int64.
        keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops
            it. By default 1.
        noop_with_empty_axes: What having no `axes` means: 0 collapses every axis, and 1 none. By
            default 0.

    Returns:
        reduced: One result for each position on the remaining axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def RegexFullMatch(X: Var[string], *, pattern: str | None = None) -> Var[bool_]:
    """Tests whether each string, from first character to last, fits a regular expression.

    Args:
        X: The strings to test. Type: string.
        pattern: The expression, in RE2's dialect.

    Returns:
        Y: True for each string that fits.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def StringConcat(X: Var[string], Y: Var[string]) -> Var[string]:
    """Joins strings pair by pair: `X + Y`, broadcast as in numpy.

    Args:
        X: The beginnings. Type: string.
        Y: The endings. Of the type of `X`.

    Returns:
        Z: The joined strings.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def StringSplit(
    X: Var[string], *, delimiter: str | None = None, maxsplit: int | None = None
) -> tuple[Var[string], Var[int64]]:
    """Breaks each string into pieces, like Python's `str.split`.

    Args:
        X: The strings to break. Type: string.
        delimiter: The text between pieces; unset or empty, any run of blanks.
        maxsplit: The most cuts to make in one string, beginning at its left.

    Returns:
        Y: The pieces, on a new last axis that empty strings fill out.
        Z: How many pieces each string really had.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


bind(globals(), "", 20)
