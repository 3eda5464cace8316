# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx in opset 18, as functions."""
# mypy: disable-error-code="overload-overlap"

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, Never, overload

from onnxtyped._expr.control import If, Loop, Scan, SequenceMap
from onnxtyped._expr.elements import (
    float32,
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
from onnxtyped._expr.var import AnyVar, Var
from onnxtyped_generated.expr.bounds import (
    ElementT2,
    FloatT2,
    IndexT,
    IntegerT2,
    WideNumberT,
    WideNumberT3,
)
from onnxtyped_generated.expr.v11 import (
    Acos,
    Acosh,
    And,
    Asin,
    Asinh,
    Atan,
    Atanh,
    AveragePool,
    BitShift,
    Cast,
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
    DequantizeLinear,
    Dropout,
    Equal,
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
    QuantizeLinear,
    Reciprocal,
    ReduceSum,
    Sigmoid,
    Sign,
    Size,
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
    Reshape,
    Sub,
    Trilu,
)
from onnxtyped_generated.expr.v15 import BatchNormalization, Bernoulli, CastLike, Pow, Shape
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


def BitwiseAnd(A: Var[IntegerT2] | Integers, B: Operand[IntegerT2]) -> Var[IntegerT2]:
    """`A & B`: keeps the bits that both integers have.

    Args:
        A: The left operand. Type: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def BitwiseNot(X: Var[IntegerT2] | Integers) -> Var[IntegerT2]:
    """Flips every bit of every integer: `~x`.

    Args:
        X: The `x` of the formula; any shape. Type: int8, int16, int32, int64, uint8, uint16,
            uint32, uint64.

    Returns:
        Y: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def BitwiseOr(A: Var[IntegerT2] | Integers, B: Operand[IntegerT2]) -> Var[IntegerT2]:
    """`A | B`: keeps the bits that either integer has.

    Args:
        A: The left operand. Type: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def BitwiseXor(A: Var[IntegerT2] | Integers, B: Operand[IntegerT2]) -> Var[IntegerT2]:
    """`A ^ B`: keeps the bits in which two integers differ.

    Args:
        A: The left operand. Type: int8, int16, int32, int64, uint8, uint16, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def CenterCropPad(
    input_data: Var[ElementT2], shape: Var[IndexT] | Integers, *, axes: Sequence[int] | None = None
) -> Var[ElementT2]: ...
@overload
def CenterCropPad(
    input_data: Untyped, shape: Var[IndexT] | Integers, *, axes: Sequence[int] | None = None
) -> AnyVar: ...
def CenterCropPad(
    input_data: Var[ElementT2] | Untyped,
    shape: Var[IndexT] | Integers,
    *,
    axes: Sequence[int] | None = None,
) -> AnyVar:
    """Brings axes to a wanted size by trimming or zero-filling both ends evenly.

    Args:
        input_data: The tensor to fit. Type: bfloat16, bool, complex64, complex128, double, float,
            float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        shape: The size wanted for each of `axes`. Type: int32, int64.
        axes: Which axes `shape` speaks of; unset, all.

    Returns:
        output_data: The fitted tensor, with the original centered.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Col2Im(
    input: Var[ElementT2],
    image_shape: Var[int64] | Integers,
    block_shape: Var[int64] | Integers,
    *,
    dilations: Sequence[int] | None = None,
    pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None,
) -> Var[ElementT2]: ...
@overload
def Col2Im(
    input: Untyped,
    image_shape: Var[int64] | Integers,
    block_shape: Var[int64] | Integers,
    *,
    dilations: Sequence[int] | None = None,
    pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None,
) -> AnyVar: ...
def Col2Im(
    input: Var[ElementT2] | Untyped,
    image_shape: Var[int64] | Integers,
    block_shape: Var[int64] | Integers,
    *,
    dilations: Sequence[int] | None = None,
    pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None,
) -> AnyVar:
    """Lays patches back onto an image and adds them where they overlap, like PyTorch's `fold`.

    Args:
        input: A column for each patch, [N, C * cells in a patch, patches]. Type: bfloat16, bool,
            complex64, complex128, double, float, float16, int8, int16, int32, int64, string,
            uint8, uint16, uint32, uint64.
        image_shape: The spatial size to build, such as [H, W]. Type: int64.
        block_shape: The spatial size of a patch. Type: int64.
        dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
        pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
        strides: How far apart neighboring patches lie, per spatial axis.

    Returns:
        output: The assembled images, [N, C, *image_shape].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def LpPool(
    X: Var[FloatT2],
    *,
    auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
    ceil_mode: int | None = None,
    dilations: Sequence[int] | None = None,
    kernel_shape: Sequence[int],
    p: int | None = None,
    pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None,
) -> Var[FloatT2]:
    """Slides a window over each channel, and keeps `sum(|x|**p) ** (1 / p)` of what it covers.

    Args:
        X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes. Type:
            double, float, float16.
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


def Mish(X: Var[FloatT2]) -> Var[FloatT2]:
    """A smooth Relu with a shallow dip below 0: `x * tanh(log(1 + exp(x)))`.

    Args:
        X: The `x` of the formula; any shape. Type: double, float, float16.

    Returns:
        Y: The activations, one for each `x`.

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
    mode: Literal["constant", "reflect", "edge"] | Sequence[Never] | None = None,
) -> Var[ElementT2]: ...
@overload
def Pad(
    data: Untyped,
    pads: Var[int64] | Integers,
    constant_value: OperandOrNone[Any] | Untyped = None,
    axes: Var[IndexT] | Integers | None = None,
    *,
    mode: Literal["constant", "reflect", "edge"] | None = None,
) -> AnyVar: ...
def Pad(
    data: Var[ElementT2] | Untyped,
    pads: Var[int64] | Integers,
    constant_value: OperandOrNone[ElementT2] | Untyped = None,
    axes: Var[IndexT] | Integers | None = None,
    *,
    mode: Literal["constant", "reflect", "edge"] | Sequence[Never] | None = None,
) -> AnyVar:
    """Adds a border around a tensor.

    Args:
        data: The tensor to surround. Type: bfloat16, bool, complex64, complex128, double, float,
            float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        pads: Border widths, all starts and then all ends: [top, left, bottom, right] for a
            matrix; negative ones crop. Type: int64.
        constant_value: The scalar that fills a `constant` border. Of the type of `data`.
        axes: Which axes `pads` speaks of; absent, all. Type: int32, int64.
        mode: `constant` fills with one value, `edge` repeats the outermost element, and `reflect`
            mirrors around it. By default 'constant'.

    Returns:
        output: The tensor with its border.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ReduceL1(
    data: Var[WideNumberT],
    axes: Var[int64] | Integers | None = None,
    *,
    keepdims: int | None = None,
    noop_with_empty_axes: int | None = None,
) -> Var[WideNumberT]:
    """Collapses axes to their Manhattan length: `sum(|x|)`.

    Args:
        data: The values to reduce. Type: bfloat16, double, float, float16, int32, int64, uint32,
            uint64.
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


def ReduceL2(
    data: Var[WideNumberT],
    axes: Var[int64] | Integers | None = None,
    *,
    keepdims: int | None = None,
    noop_with_empty_axes: int | None = None,
) -> Var[WideNumberT]:
    """Collapses axes to their Euclidean length: `sqrt(sum(x**2))`.

    Args:
        data: The values to reduce. Type: bfloat16, double, float, float16, int32, int64, uint32,
            uint64.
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


def ReduceLogSum(
    data: Var[WideNumberT],
    axes: Var[int64] | Integers | None = None,
    *,
    keepdims: int | None = None,
    noop_with_empty_axes: int | None = None,
) -> Var[WideNumberT]:
    """Collapses axes to `log(sum(x))`.

    Args:
        data: The values to reduce. Type: bfloat16, double, float, float16, int32, int64, uint32,
            uint64.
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


def ReduceLogSumExp(
    data: Var[WideNumberT],
    axes: Var[int64] | Integers | None = None,
    *,
    keepdims: int | None = None,
    noop_with_empty_axes: int | None = None,
) -> Var[WideNumberT]:
    """Collapses axes to `log(sum(exp(x)))`, a smooth maximum.

    Args:
        data: The values to reduce. Type: bfloat16, double, float, float16, int32, int64, uint32,
            uint64.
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


def ReduceMax(
    data: Var[WideNumberT3],
    axes: Var[int64] | Integers | None = None,
    *,
    keepdims: int | None = None,
    noop_with_empty_axes: int | None = None,
) -> Var[WideNumberT3]:
    """Collapses axes to their largest element.

    Args:
        data: The values to reduce. Type: bfloat16, double, float, float16, int8, int32, int64,
            uint8, uint32, uint64.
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


def ReduceMean(
    data: Var[WideNumberT],
    axes: Var[int64] | Integers | None = None,
    *,
    keepdims: int | None = None,
    noop_with_empty_axes: int | None = None,
) -> Var[WideNumberT]:
    """Collapses axes to their average.

    Args:
        data: The values to reduce. Type: bfloat16, double, float, float16, int32, int64, uint32,
            uint64.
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
    data: Var[WideNumberT3],
    axes: Var[int64] | Integers | None = None,
    *,
    keepdims: int | None = None,
    noop_with_empty_axes: int | None = None,
) -> Var[WideNumberT3]:
    """Collapses axes to their smallest element.

    Args:
        data: The values to reduce. Type: bfloat16, double, float, float16, int8, int32, int64,
            uint8, uint32, uint64.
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


def ReduceProd(
    data: Var[WideNumberT],
    axes: Var[int64] | Integers | None = None,
    *,
    keepdims: int | None = None,
    noop_with_empty_axes: int | None = None,
) -> Var[WideNumberT]:
    """Collapses axes by multiplying their elements together.

    Args:
        data: The values to reduce. Type: bfloat16, double, float, float16, int32, int64, uint32,
            uint64.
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


def ReduceSumSquare(
    data: Var[WideNumberT],
    axes: Var[int64] | Integers | None = None,
    *,
    keepdims: int | None = None,
    noop_with_empty_axes: int | None = None,
) -> Var[WideNumberT]:
    """Collapses axes to `sum(x**2)`.

    Args:
        data: The values to reduce. Type: bfloat16, double, float, float16, int32, int64, uint32,
            uint64.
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
        "half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric", "tf_crop_and_resize"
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
        "half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric", "tf_crop_and_resize"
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
        "half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric", "tf_crop_and_resize"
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


@overload
def ScatterElements(
    data: Var[ElementT2],
    indices: Var[IndexT] | Integers,
    updates: Operand[ElementT2] | Untyped,
    *,
    axis: int | None = None,
    reduction: Literal["none", "add", "mul", "max", "min"] | Sequence[Never] | None = None,
) -> Var[ElementT2]: ...
@overload
def ScatterElements(
    data: Untyped,
    indices: Var[IndexT] | Integers,
    updates: Operand[Any] | Untyped,
    *,
    axis: int | None = None,
    reduction: Literal["none", "add", "mul", "max", "min"] | None = None,
) -> AnyVar: ...
def ScatterElements(
    data: Var[ElementT2] | Untyped,
    indices: Var[IndexT] | Integers,
    updates: Operand[ElementT2] | Untyped,
    *,
    axis: int | None = None,
    reduction: Literal["none", "add", "mul", "max", "min"] | Sequence[Never] | None = None,
) -> AnyVar:
    """A copy with single elements written along an axis: on axis 1, `output[i, indices[i, j]] =
    updates[i, j]`.

    Args:
        data: The tensor to start from. Type: bfloat16, bool, complex64, complex128, double,
            float, float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        indices: Where on `axis` each update lands; shaped like `updates`. Type: int32, int64.
        updates: What to write, one element for each index. Of the type of `data`.
        axis: The axis that the indices count along. By default 0.
        reduction: `none` overwrites, so no place may be named twice; the others combine every
            update with what is there. By default 'none'.

    Returns:
        output: The changed copy of `data`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def ScatterND(
    data: Var[ElementT2],
    indices: Var[int64] | Integers,
    updates: Operand[ElementT2] | Untyped,
    *,
    reduction: Literal["none", "add", "mul", "max", "min"] | Sequence[Never] | None = None,
) -> Var[ElementT2]: ...
@overload
def ScatterND(
    data: Untyped,
    indices: Var[int64] | Integers,
    updates: Operand[Any] | Untyped,
    *,
    reduction: Literal["none", "add", "mul", "max", "min"] | None = None,
) -> AnyVar: ...
def ScatterND(
    data: Var[ElementT2] | Untyped,
    indices: Var[int64] | Integers,
    updates: Operand[ElementT2] | Untyped,
    *,
    reduction: Literal["none", "add", "mul", "max", "min"] | Sequence[Never] | None = None,
) -> AnyVar:
    """A copy with elements or slices written at given coordinates, the reverse of GatherND.

    Args:
        data: The tensor to start from. Type: bfloat16, bool, complex64, complex128, double,
            float, float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        indices: [..., k]: each innermost vector addresses the leading k axes. Type: int64.
        updates: What to write: an element or a slice for each vector of `indices`. Of the type of
            `data`.
        reduction: `none` overwrites, so no place may be named twice; the others combine every
            update with what is there. By default 'none'.

    Returns:
        output: The changed copy of `data`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Split(
    input: Var[ElementT2],
    split: Var[int64] | Integers | None = None,
    *,
    axis: int | None = None,
    num_outputs: Literal[2],
) -> tuple[Var[ElementT2], Var[ElementT2]]: ...
@overload
def Split(
    input: Untyped,
    split: Var[int64] | Integers | None = None,
    *,
    axis: int | None = None,
    num_outputs: Literal[2],
) -> tuple[AnyVar, AnyVar]: ...
@overload
def Split(
    input: Var[ElementT2],
    split: Var[int64] | Integers | None = None,
    *,
    axis: int | None = None,
    num_outputs: Literal[3],
) -> tuple[Var[ElementT2], Var[ElementT2], Var[ElementT2]]: ...
@overload
def Split(
    input: Untyped,
    split: Var[int64] | Integers | None = None,
    *,
    axis: int | None = None,
    num_outputs: Literal[3],
) -> tuple[AnyVar, AnyVar, AnyVar]: ...
@overload
def Split(
    input: Var[ElementT2],
    split: Var[int64] | Integers | None = None,
    *,
    axis: int | None = None,
    num_outputs: Literal[4],
) -> tuple[Var[ElementT2], Var[ElementT2], Var[ElementT2], Var[ElementT2]]: ...
@overload
def Split(
    input: Untyped,
    split: Var[int64] | Integers | None = None,
    *,
    axis: int | None = None,
    num_outputs: Literal[4],
) -> tuple[AnyVar, AnyVar, AnyVar, AnyVar]: ...
@overload
def Split(
    input: Var[ElementT2],
    split: Var[int64] | Integers | None = None,
    *,
    axis: int | None = None,
    num_outputs: int | None = None,
) -> tuple[Var[ElementT2], ...]: ...
@overload
def Split(
    input: Untyped,
    split: Var[int64] | Integers | None = None,
    *,
    axis: int | None = None,
    num_outputs: int | None = None,
) -> tuple[AnyVar, ...]: ...
def Split(
    input: Var[ElementT2] | Untyped,
    split: Var[int64] | Integers | None = None,
    *,
    axis: int | None = None,
    num_outputs: int | None = None,
) -> tuple[AnyVar, ...]:
    """Cuts a tensor into consecutive pieces along an axis, the reverse of Concat.

    Args:
        input: The tensor to cut. Type: bfloat16, bool, complex64, complex128, double, float,
            float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        split: How long each piece is, adding up to the axis; give this or `num_outputs`. Type:
            int64.
        axis: The axis that is cut. By default 0.
        num_outputs: How many equal pieces to cut; the last is shorter if they do not come out
            even.

    Returns:
        outputs: The pieces, in order.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


bind(globals(), "", 18)
