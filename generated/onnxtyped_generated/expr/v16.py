# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx in opset 16, as functions."""
# mypy: disable-error-code="overload-overlap"

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, Never, overload

from onnxtyped._expr.control import If, Loop, Scan
from onnxtyped._expr.elements import (
    bool_,
    float32,
    int64,
)
from onnxtyped._expr.namespace import arguments, bind
from onnxtyped._expr.operands import Integers, Numbers, Operand, Untyped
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
    ElementT2,
    FloatT,
    FloatT2,
    IndexT,
    NumberT,
    WideNumberT,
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
    LpPool,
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
    Pad,
    QuantizeLinear,
    Reciprocal,
    ReduceL1,
    ReduceL2,
    ReduceLogSum,
    ReduceLogSumExp,
    ReduceMax,
    ReduceMean,
    ReduceMin,
    ReduceProd,
    ReduceSum,
    ReduceSumSquare,
    Resize,
    Sigmoid,
    Sign,
    Size,
    Slice,
    Softmax,
    SoftmaxCrossEntropyLoss,
    SpaceToDepth,
    Split,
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
    "Cast",
    "CastLike",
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
    "GridSample",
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
    "Trilu",
    "Unique",
    "Unsqueeze",
    "Where",
    "Xor",
]


def GreaterOrEqual(A: Var[NumberT] | float, B: Operand[NumberT]) -> Var[bool_]:
    """True where `A >= B`.

    Args:
        A: The left operand. Type: bfloat16, double, float, float16, int8, int16, int32, int64,
            uint8, uint16, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def GridSample(
    X: Var[ElementT],
    grid: Var[FloatT2] | Numbers,
    *,
    align_corners: int | None = None,
    mode: Literal["bilinear", "nearest", "bicubic"] | Sequence[Never] | None = None,
    padding_mode: Literal["zeros", "border", "reflection"] | Sequence[Never] | None = None,
) -> Var[ElementT]: ...
@overload
def GridSample(
    X: Untyped,
    grid: Var[FloatT2] | Numbers,
    *,
    align_corners: int | None = None,
    mode: Literal["bilinear", "nearest", "bicubic"] | None = None,
    padding_mode: Literal["zeros", "border", "reflection"] | None = None,
) -> AnyVar: ...
def GridSample(
    X: Var[ElementT] | Untyped,
    grid: Var[FloatT2] | Numbers,
    *,
    align_corners: int | None = None,
    mode: Literal["bilinear", "nearest", "bicubic"] | Sequence[Never] | None = None,
    padding_mode: Literal["zeros", "border", "reflection"] | Sequence[Never] | None = None,
) -> AnyVar:
    """Warps images by reading them at given fractional coordinates.

    Args:
        X: The images or feature maps, [N, C, H, W]. Type: bool, complex64, complex128, double,
            float, float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        grid: Where each output pixel reads, [N, outH, outW, 2]: x before y, with the image
            spanning -1 to 1. Type: double, float, float16.
        align_corners: 1 puts -1 and 1 at the middle of the outermost pixels; 0 at their outer
            edges. By default 0.
        mode: How to read between pixels: copy the closest, or blend 2 (linear) or 4 (cubic) per
            axis. By default 'bilinear'.
        padding_mode: What lies outside the image: `zeros`, the closest `border` pixel, or its
            `reflection`. By default 'zeros'.

    Returns:
        Y: What was read: N and C from `X`, and the spatial sizes from the grid.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def LeakyRelu(X: Var[FloatT], *, alpha: float | None = None) -> Var[FloatT]:
    """`x` when positive, else `alpha * x`.

    Args:
        X: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.
        alpha: The slope below 0. By default 0.01.

    Returns:
        Y: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def LessOrEqual(A: Var[NumberT] | float, B: Operand[NumberT]) -> Var[bool_]:
    """True where `A <= B`.

    Args:
        A: The left operand. Type: bfloat16, double, float, float16, int8, int16, int32, int64,
            uint8, uint16, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def PRelu(X: Var[WideNumberT], slope: Operand[WideNumberT]) -> Var[WideNumberT]:
    """`x` when positive, else `slope * x`: a LeakyRelu whose slopes are learned.

    Args:
        X: The `x` of the formula; any shape. Type: bfloat16, double, float, float16, int32,
            int64, uint32, uint64.
        slope: The slopes below 0, broadcast onto `X`: [C, 1, 1] gives each image channel its own.
            Of the type of `X`.

    Returns:
        Y: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def RoiAlign(
    X: Var[FloatT2],
    rois: Operand[FloatT2],
    batch_indices: Var[int64] | Integers,
    *,
    coordinate_transformation_mode: Literal["half_pixel", "output_half_pixel"] | None = None,
    mode: Literal["avg", "max"] | None = None,
    output_height: int | None = None,
    output_width: int | None = None,
    sampling_ratio: int | None = None,
    spatial_scale: float | None = None,
) -> Var[FloatT2]:
    """Cuts each box out of a feature map at a fixed size, interpolating instead of snapping to
    cells.

    Args:
        X: The images or feature maps, [N, C, H, W]. Type: double, float, float16.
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


@overload
def ScatterElements(
    data: Var[ElementT2],
    indices: Var[IndexT] | Integers,
    updates: Operand[ElementT2] | Untyped,
    *,
    axis: int | None = None,
    reduction: Literal["none", "add", "mul"] | Sequence[Never] | None = None,
) -> Var[ElementT2]: ...
@overload
def ScatterElements(
    data: Untyped,
    indices: Var[IndexT] | Integers,
    updates: Operand[Any] | Untyped,
    *,
    axis: int | None = None,
    reduction: Literal["none", "add", "mul"] | None = None,
) -> AnyVar: ...
def ScatterElements(
    data: Var[ElementT2] | Untyped,
    indices: Var[IndexT] | Integers,
    updates: Operand[ElementT2] | Untyped,
    *,
    axis: int | None = None,
    reduction: Literal["none", "add", "mul"] | Sequence[Never] | None = None,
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
    reduction: Literal["none", "add", "mul"] | Sequence[Never] | None = None,
) -> Var[ElementT2]: ...
@overload
def ScatterND(
    data: Untyped,
    indices: Var[int64] | Integers,
    updates: Operand[Any] | Untyped,
    *,
    reduction: Literal["none", "add", "mul"] | None = None,
) -> AnyVar: ...
def ScatterND(
    data: Var[ElementT2] | Untyped,
    indices: Var[int64] | Integers,
    updates: Operand[ElementT2] | Untyped,
    *,
    reduction: Literal["none", "add", "mul"] | Sequence[Never] | None = None,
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
def Where(condition: Var[bool_], X: bool, Y: bool) -> Var[bool_]: ...
@overload
def Where(condition: Var[bool_], X: int, Y: int) -> Var[int64]: ...
@overload
def Where(condition: Var[bool_], X: float, Y: float) -> Var[float32]: ...
@overload
def Where(
    condition: Var[bool_], X: Var[ElementT2] | float, Y: Operand[ElementT2] | Untyped
) -> Var[ElementT2]: ...
@overload
def Where(condition: Var[bool_], X: Untyped, Y: Operand[Any] | Untyped) -> AnyVar: ...
def Where(
    condition: Var[bool_],
    X: Var[ElementT2] | float | Untyped,
    Y: Operand[ElementT2] | float | Untyped,
) -> AnyVar:
    """`X if condition else Y`, element by element, with all three broadcast together.

    Args:
        condition: Decides at each position which side is taken. Type: bool.
        X: Taken where the condition holds. Type: bfloat16, bool, complex64, complex128, double,
            float, float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        Y: Taken where it does not. Of the type of `X`.

    Returns:
        output: The mix of both sides.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


bind(globals(), "", 16)
