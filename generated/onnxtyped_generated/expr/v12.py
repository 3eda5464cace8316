# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx in opset 12, as functions."""
# mypy: disable-error-code="overload-overlap"

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, overload

from onnxtyped._expr.control import If, Loop, Scan
from onnxtyped._expr.elements import (
    bool_,
    float32,
    int64,
)
from onnxtyped._expr.namespace import arguments, bind
from onnxtyped._expr.operands import Integers, Numbers, Operand, OperandOrNone, Untyped
from onnxtyped._expr.polymorphic import Constant, ConstantOfShape, Identity
from onnxtyped._expr.var import AnyVar, Outputs, Var
from onnxtyped_generated.expr.bounds import (
    ElementT,
    FloatT2,
    FloatU2,
    IndexT,
    NumberT2,
    SignedT10,
    WideNumberT4,
    WideNumberT7,
)
from onnxtyped_generated.expr.v11 import (
    GRU,
    LRN,
    LSTM,
    RNN,
    Abs,
    Acos,
    Acosh,
    Add,
    And,
    Asin,
    Asinh,
    Atan,
    Atanh,
    AveragePool,
    BatchNormalization,
    BitShift,
    Cast,
    Ceil,
    Compress,
    Concat,
    ConcatFromSequence,
    Conv,
    ConvInteger,
    ConvTranspose,
    Cos,
    Cosh,
    CumSum,
    DepthToSpace,
    DequantizeLinear,
    Det,
    Div,
    DynamicQuantizeLinear,
    Elu,
    Equal,
    Erf,
    Exp,
    Expand,
    EyeLike,
    Flatten,
    Floor,
    Gather,
    GatherElements,
    Gemm,
    GlobalAveragePool,
    GlobalLpPool,
    GlobalMaxPool,
    Greater,
    Hardmax,
    HardSigmoid,
    InstanceNormalization,
    IsInf,
    IsNaN,
    LeakyRelu,
    Less,
    Log,
    LogSoftmax,
    LpNormalization,
    LpPool,
    MatMul,
    MatMulInteger,
    MaxRoiPool,
    MaxUnpool,
    Mean,
    MeanVarianceNormalization,
    Mod,
    Mul,
    Multinomial,
    Neg,
    NonMaxSuppression,
    NonZero,
    Not,
    OneHot,
    Or,
    Pad,
    PRelu,
    QLinearConv,
    QLinearMatMul,
    QuantizeLinear,
    RandomNormal,
    RandomNormalLike,
    RandomUniform,
    RandomUniformLike,
    Range,
    Reciprocal,
    ReduceL1,
    ReduceL2,
    ReduceLogSum,
    ReduceLogSumExp,
    ReduceMean,
    ReduceProd,
    ReduceSum,
    ReduceSumSquare,
    Relu,
    Reshape,
    Resize,
    ReverseSequence,
    RoiAlign,
    Round,
    ScatterElements,
    ScatterND,
    Selu,
    SequenceAt,
    SequenceConstruct,
    SequenceEmpty,
    SequenceErase,
    SequenceInsert,
    SequenceLength,
    Shape,
    Shrink,
    Sigmoid,
    Sign,
    Sin,
    Sinh,
    Size,
    Slice,
    Softmax,
    Softplus,
    Softsign,
    SpaceToDepth,
    Split,
    SplitToSequence,
    Sqrt,
    Squeeze,
    StringNormalizer,
    Sub,
    Sum,
    Tan,
    Tanh,
    TfIdfVectorizer,
    ThresholdedRelu,
    Tile,
    TopK,
    Transpose,
    Unique,
    Unsqueeze,
    Where,
    Xor,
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
    "BitShift",
    "Cast",
    "Ceil",
    "Celu",
    "Clip",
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
    "HardSigmoid",
    "Hardmax",
    "Identity",
    "If",
    "InstanceNormalization",
    "IsInf",
    "IsNaN",
    "LRN",
    "LSTM",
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
    "Min",
    "Mod",
    "Mul",
    "Multinomial",
    "Neg",
    "NegativeLogLikelihoodLoss",
    "NonMaxSuppression",
    "NonZero",
    "Not",
    "OneHot",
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
    "Unique",
    "Unsqueeze",
    "Where",
    "Xor",
]


def ArgMax(
    data: Var[NumberT2],
    *,
    axis: int | None = None,
    keepdims: int | None = None,
    select_last_index: int | None = None,
) -> Var[int64]:
    """Finds where along an axis the largest element stands.

    Args:
        data: The values to search. Type: double, float, float16, int8, int16, int32, int64,
            uint8, uint16, uint32, uint64.
        axis: The axis to work along. By default 0.
        keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops
            it. By default 1.
        select_last_index: Breaks ties: 0 for the earliest position, 1 for the latest. By default
            0.

    Returns:
        reduced: Positions along `axis`, counted from 0.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ArgMin(
    data: Var[NumberT2],
    *,
    axis: int | None = None,
    keepdims: int | None = None,
    select_last_index: int | None = None,
) -> Var[int64]:
    """Finds where along an axis the smallest element stands.

    Args:
        data: The values to search. Type: double, float, float16, int8, int16, int32, int64,
            uint8, uint16, uint32, uint64.
        axis: The axis to work along. By default 0.
        keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops
            it. By default 1.
        select_last_index: Breaks ties: 0 for the earliest position, 1 for the latest. By default
            0.

    Returns:
        reduced: Positions along `axis`, counted from 0.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Celu(X: Var[float32], *, alpha: float | None = None) -> Var[float32]:
    """`x` when positive, else `alpha * (exp(x / alpha) - 1)`: an Elu whose slope has no jump at 0.

    Args:
        X: The `x` of the formula; any shape. Type: float.
        alpha: Very negative inputs level off at `-alpha`. By default 1.0.

    Returns:
        Y: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Clip(
    input: Var[NumberT2], min: OperandOrNone[NumberT2] = None, max: OperandOrNone[NumberT2] = None
) -> Var[NumberT2]:
    """Holds every `x` between two bounds: `minimum(maximum(x, min), max)`.

    Args:
        input: The `x` of the formula; any shape. Type: double, float, float16, int8, int16,
            int32, int64, uint8, uint16, uint32, uint64.
        min: A scalar floor, to which smaller elements rise. Of the type of `input`.
        max: A scalar ceiling, to which larger elements fall; it wins if the bounds cross. Of the
            type of `input`.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Dropout(
    data: Var[FloatT2],
    ratio: Var[FloatU2] | Numbers | None = None,
    training_mode: Var[bool_] | bool | Sequence[bool] | None = None,
    *,
    seed: int | None = None,
) -> Outputs[FloatT2, Var[bool_]]:
    """In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a plain
    copy.

    Args:
        data: The values to thin out. Type: double, float, float16.
        ratio: Each element's chance of being zeroed, from 0 up to but not 1. Type: double, float,
            float16.
        training_mode: A scalar: only when true is anything dropped. Type: bool.
        seed: Makes the random choice repeatable.

    Returns:
        output: What survives, laid out like `data`.
        mask: Marks the elements that were kept.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Einsum(first: Var[NumberT2], *Inputs: Operand[NumberT2], equation: str) -> Var[NumberT2]:
    """Multiplies, sums and transposes tensors as an index formula says, like `numpy.einsum`.

    Args:
        Inputs: One operand for each comma-separated term. Type: double, float, float16, int8,
            int16, int32, int64, uint8, uint16, uint32, uint64.
        equation: Such as `bij,bjk->bik`: a letter names an axis, and one missing after `->` is
            summed over.

    Returns:
        Output: Has the axes that the formula's right side names.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def GatherND(
    data: Var[ElementT], indices: Var[int64] | Integers, *, batch_dims: int | None = None
) -> Var[ElementT]: ...
@overload
def GatherND(
    data: Untyped, indices: Var[int64] | Integers, *, batch_dims: int | None = None
) -> AnyVar: ...
def GatherND(
    data: Var[ElementT] | Untyped, indices: Var[int64] | Integers, *, batch_dims: int | None = None
) -> AnyVar:
    """Looks up elements or slices by coordinates that span several axes.

    Args:
        data: The tensor to read from. Type: bool, complex64, complex128, double, float, float16,
            int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        indices: [..., k]: each innermost vector addresses k axes of `data`. Type: int64.
        batch_dims: How many first axes pair up between both inputs, and are skipped by the
            coordinates. By default 0.

    Returns:
        output: Shaped like `indices` without its last axis, followed by the axes left
            unaddressed.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def GreaterOrEqual(A: Var[NumberT2] | float, B: Operand[NumberT2]) -> Var[bool_]:
    """True where `A >= B`.

    Args:
        A: The left operand. Type: double, float, float16, int8, int16, int32, int64, uint8,
            uint16, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def LessOrEqual(A: Var[NumberT2] | float, B: Operand[NumberT2]) -> Var[bool_]:
    """True where `A <= B`.

    Args:
        A: The left operand. Type: double, float, float16, int8, int16, int32, int64, uint8,
            uint16, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Max(first: Var[NumberT2] | float, *data_0: Operand[NumberT2]) -> Var[NumberT2]:
    """Picks the largest operand at every position; ReduceMax looks within one tensor.

    Args:
        data_0: The operands, as many as you like, which broadcast together as in numpy. Type:
            double, float, float16, int8, int16, int32, int64, uint8, uint16, uint32, uint64.

    Returns:
        max: Each position's largest value.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def MaxPool(
    X: Var[WideNumberT4],
    *,
    auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
    ceil_mode: int | None = None,
    dilations: Sequence[int] | None = None,
    kernel_shape: Sequence[int],
    pads: Sequence[int] | None = None,
    storage_order: int | None = None,
    strides: Sequence[int] | None = None,
) -> Outputs[WideNumberT4, Var[int64]]:
    """Slides a window over each channel, and keeps the largest value that it covers.

    Args:
        X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes. Type:
            double, float, float16, int8, uint8.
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


def Min(first: Var[NumberT2] | float, *data_0: Operand[NumberT2]) -> Var[NumberT2]:
    """Picks the smallest operand at every position; ReduceMin looks within one tensor.

    Args:
        data_0: The operands, as many as you like, which broadcast together as in numpy. Type:
            double, float, float16, int8, int16, int32, int64, uint8, uint16, uint32, uint64.

    Returns:
        min: Each position's smallest value.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def NegativeLogLikelihoodLoss(
    input: Var[FloatT2],
    target: Var[IndexT] | Integers,
    weight: OperandOrNone[FloatT2] = None,
    *,
    ignore_index: int | None = None,
    reduction: Literal["none", "sum", "mean"] | None = None,
) -> Var[FloatT2]:
    """Scores log-probabilities against true classes: `-input[n, target[n]]` for each sample.

    Args:
        input: Log-probabilities, [N, classes, ...]. Type: double, float, float16.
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


def Pow(X: Var[SignedT10], Y: Var[NumberT2] | Numbers) -> Var[SignedT10]:
    """`X ** Y`, element by element.

    Args:
        X: The bases. Type: double, float, float16, int32, int64.
        Y: The exponents; they and `X` broadcast together as in numpy. Type: double, float,
            float16, int8, int16, int32, int64, uint8, uint16, uint32, uint64.

    Returns:
        Z: The powers, typed like the bases.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ReduceMax(
    data: Var[WideNumberT7], axes: Sequence[int] | None = None, *, keepdims: int | None = None
) -> Var[WideNumberT7]:
    """Collapses axes to their largest element.

    Args:
        data: The values to reduce. Type: double, float, float16, int8, int32, int64, uint8,
            uint32, uint64.
        axes: Which axes collapse, with -1 the last; left out, all do.
        keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops
            it. By default 1.

    Returns:
        reduced: One result for each position on the remaining axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ReduceMin(
    data: Var[WideNumberT7], axes: Sequence[int] | None = None, *, keepdims: int | None = None
) -> Var[WideNumberT7]:
    """Collapses axes to their smallest element.

    Args:
        data: The values to reduce. Type: double, float, float16, int8, int32, int64, uint8,
            uint32, uint64.
        axes: Which axes collapse, with -1 the last; left out, all do.
        keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops
            it. By default 1.

    Returns:
        reduced: One result for each position on the remaining axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def SoftmaxCrossEntropyLoss(
    scores: Var[FloatT2],
    labels: Var[IndexT] | Integers,
    weights: OperandOrNone[FloatT2] = None,
    *,
    ignore_index: int | None = None,
    reduction: Literal["none", "sum", "mean"] | None = None,
) -> Outputs[FloatT2, Var[FloatT2]]:
    """Scores logits against true classes: `-log(softmax(scores))[n, labels[n]]` for each sample.

    Args:
        scores: Logits, [N, classes, ...]. Type: double, float, float16.
        labels: The true class numbers, [N, ...]. Type: int32, int64.
        weights: How much each class counts, [classes]. Of the type of `scores`.
        ignore_index: A label whose samples count for nothing, such as padding.
        reduction: `none` keeps each sample's loss, `sum` totals them, and `mean` divides that
            total by the weights used. By default 'mean'.

    Returns:
        output: The loss: a scalar, or shaped like `labels` when not reduced.
        log_prob: LogSoftmax of the logits over the classes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


bind(globals(), "", 12)
