# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx in opset 13, as functions."""
# mypy: disable-error-code="overload-overlap"

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, Never, overload

from onnxtyped._expr.control import If, Loop, Scan
from onnxtyped._expr.elements import (
    bool_,
    float32,
    int64,
    uint8,
)
from onnxtyped._expr.namespace import arguments, bind
from onnxtyped._expr.operands import Integers, Numbers, Operand, OperandOrNone, Untyped
from onnxtyped._expr.polymorphic import Constant, ConstantOfShape, Identity
from onnxtyped._expr.var import AnyVar, Outputs, Var
from onnxtyped_generated.expr.bounds import (
    ElementT2,
    FloatT,
    FloatT2,
    IndexT,
    IntegerT,
    IntegerT4,
    NumberOrBoolT,
    NumberT,
    NumberT2,
    SignedT2,
    SignedT3,
    SignedT6,
    WideNumberT,
    WideNumberT3,
)
from onnxtyped_generated.expr.v11 import (
    GRU,
    LSTM,
    RNN,
    Acos,
    Acosh,
    And,
    Asin,
    Asinh,
    Atan,
    Atanh,
    AveragePool,
    BatchNormalization,
    BitShift,
    Cast,
    Compress,
    ConcatFromSequence,
    Conv,
    ConvInteger,
    ConvTranspose,
    Cos,
    Cosh,
    CumSum,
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
    LeakyRelu,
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
    PRelu,
    QLinearConv,
    QLinearMatMul,
    RandomNormal,
    RandomNormalLike,
    RandomUniform,
    RandomUniformLike,
    Range,
    ReverseSequence,
    RoiAlign,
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
    Where,
    Xor,
)
from onnxtyped_generated.expr.v12 import (
    Celu,
    Einsum,
    GreaterOrEqual,
    LessOrEqual,
    MaxPool,
    NegativeLogLikelihoodLoss,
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


def Abs(X: Var[NumberT]) -> Var[NumberT]:
    """The magnitude `|x|` of every element.

    Args:
        X: The `x` of the formula; any shape. Type: bfloat16, double, float, float16, int8, int16,
            int32, int64, uint8, uint16, uint32, uint64.

    Returns:
        Y: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Add(A: Var[WideNumberT] | float, B: Operand[WideNumberT]) -> Var[WideNumberT]:
    """`A + B`, element by element.

    Args:
        A: The left operand. Type: bfloat16, double, float, float16, int32, int64, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ArgMax(
    data: Var[NumberT],
    *,
    axis: int | None = None,
    keepdims: int | None = None,
    select_last_index: int | None = None,
) -> Var[int64]:
    """Finds where along an axis the largest element stands.

    Args:
        data: The values to search. Type: bfloat16, double, float, float16, int8, int16, int32,
            int64, uint8, uint16, uint32, uint64.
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
    data: Var[NumberT],
    *,
    axis: int | None = None,
    keepdims: int | None = None,
    select_last_index: int | None = None,
) -> Var[int64]:
    """Finds where along an axis the smallest element stands.

    Args:
        data: The values to search. Type: bfloat16, double, float, float16, int8, int16, int32,
            int64, uint8, uint16, uint32, uint64.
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


def Ceil(X: Var[FloatT]) -> Var[FloatT]:
    """Rounds every `x` up to a whole number, so -1.5 becomes -1.0.

    Args:
        X: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        Y: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Clip(
    input: Var[NumberT], min: OperandOrNone[NumberT] = None, max: OperandOrNone[NumberT] = None
) -> Var[NumberT]:
    """Holds every `x` between two bounds: `minimum(maximum(x, min), max)`.

    Args:
        input: The `x` of the formula; any shape. Type: bfloat16, double, float, float16, int8,
            int16, int32, int64, uint8, uint16, uint32, uint64.
        min: A scalar floor, to which smaller elements rise. Of the type of `input`.
        max: A scalar ceiling, to which larger elements fall; it wins if the bounds cross. Of the
            type of `input`.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Concat(
    first: Var[ElementT2], *inputs: Operand[ElementT2] | Untyped, axis: int
) -> Var[ElementT2]: ...
@overload
def Concat(first: Untyped, *inputs: Operand[Any] | Untyped, axis: int) -> AnyVar: ...
def Concat(
    first: Var[ElementT2] | Untyped, *inputs: Operand[ElementT2] | Untyped, axis: int
) -> AnyVar:
    """Joins tensors end to end along an axis that they already have.

    Args:
        inputs: The parts, equal in size on every other axis. Type: bfloat16, bool, complex64,
            complex128, double, float, float16, int8, int16, int32, int64, string, uint8, uint16,
            uint32, uint64.
        axis: The axis that grows.

    Returns:
        concat_result: The parts end to end, in the order given.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def DepthToSpace(
    input: Var[ElementT2],
    *,
    blocksize: int,
    mode: Literal["DCR", "CRD"] | Sequence[Never] | None = None,
) -> Var[ElementT2]: ...
@overload
def DepthToSpace(
    input: Untyped, *, blocksize: int, mode: Literal["DCR", "CRD"] | None = None
) -> AnyVar: ...
def DepthToSpace(
    input: Var[ElementT2] | Untyped,
    *,
    blocksize: int,
    mode: Literal["DCR", "CRD"] | Sequence[Never] | None = None,
) -> AnyVar:
    """Trades channels for resolution, spreading them over squares of pixels (pixel shuffle).

    Args:
        input: Images, [N, C, H, W]. Type: bfloat16, bool, complex64, complex128, double, float,
            float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        blocksize: The side `b` of each square of pixels.
        mode: `DCR` reads the channels as [b, b, rest], like TensorFlow; `CRD` as [rest, b, b],
            like PyTorch. By default 'DCR'.

    Returns:
        output: Larger images, [N, C / b**2, H * b, W * b].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def DequantizeLinear(
    x: Var[IntegerT4],
    x_scale: Var[float32] | Numbers,
    x_zero_point: OperandOrNone[IntegerT4] = None,
    *,
    axis: int | None = None,
) -> Var[float32]:
    """Turns quantized codes back into real values: `(x - x_zero_point) * x_scale`.

    Args:
        x: The codes. Type: int8, int32, uint8.
        x_scale: The real size of one step: a scalar, or a vector along `axis`. Type: float.
        x_zero_point: The code that means 0.0, shaped like the scale; absent, 0. Of the type of
            `x`.
        axis: The axis along which scales vary, when there are several. By default 1.

    Returns:
        y: The real values, laid out like `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Div(A: Var[WideNumberT] | float, B: Operand[WideNumberT]) -> Var[WideNumberT]:
    """`A / B`, element by element; integers round toward zero, unlike Python's `//`.

    Args:
        A: The left operand. Type: bfloat16, double, float, float16, int32, int64, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Dropout(
    data: Var[FloatT],
    ratio: Var[FloatT2] | Numbers | None = None,
    training_mode: Var[bool_] | bool | Sequence[bool] | None = None,
    *,
    seed: int | None = None,
) -> Outputs[FloatT, Var[bool_]]:
    """In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a plain
    copy.

    Args:
        data: The values to thin out. Type: bfloat16, double, float, float16.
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


def Equal(A: Var[NumberOrBoolT] | float, B: Operand[NumberOrBoolT]) -> Var[bool_]:
    """True where `A == B`; NaN equals nothing.

    Args:
        A: The left operand. Type: bfloat16, bool, double, float, float16, int8, int16, int32,
            int64, uint8, uint16, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Erf(input: Var[FloatT]) -> Var[FloatT]:
    """Gauss's `erf(x)`, an S-curve from -1 to 1 that is mostly met inside a spelled-out Gelu.

    Args:
        input: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Exp(input: Var[FloatT]) -> Var[FloatT]:
    """Raises e to every element: `exp(x)`.

    Args:
        input: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Expand(input: Var[ElementT2], shape: Var[int64] | Integers) -> Var[ElementT2]: ...
@overload
def Expand(input: Untyped, shape: Var[int64] | Integers) -> AnyVar: ...
def Expand(input: Var[ElementT2] | Untyped, shape: Var[int64] | Integers) -> AnyVar:
    """Broadcasts a tensor against a shape, repeating it along axes of size 1.

    Args:
        input: The tensor to rearrange. Type: bfloat16, bool, complex64, complex128, double,
            float, float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        shape: The sizes to broadcast with; a 1 here leaves the input's size alone. Type: int64.

    Returns:
        output: The repeated tensor, which can be larger than `shape`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Flatten(input: Var[ElementT2], *, axis: int | None = None) -> Var[ElementT2]: ...
@overload
def Flatten(input: Untyped, *, axis: int | None = None) -> AnyVar: ...
def Flatten(input: Var[ElementT2] | Untyped, *, axis: int | None = None) -> AnyVar:
    """Reshapes to a matrix, merging the axes before `axis` into rows and the rest into columns.

    Args:
        input: The tensor to rearrange. Type: bfloat16, bool, complex64, complex128, double,
            float, float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        axis: The first axis that goes into the columns; 0 makes a single row. By default 1.

    Returns:
        output: Always two axes, with the elements in their old order.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Floor(X: Var[FloatT]) -> Var[FloatT]:
    """Rounds every `x` down to a whole number, so -1.5 becomes -2.0.

    Args:
        X: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        Y: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Gather(
    data: Var[ElementT2], indices: Var[IndexT] | Integers, *, axis: int | None = None
) -> Var[ElementT2]: ...
@overload
def Gather(
    data: Untyped, indices: Var[IndexT] | Integers, *, axis: int | None = None
) -> AnyVar: ...
def Gather(
    data: Var[ElementT2] | Untyped, indices: Var[IndexT] | Integers, *, axis: int | None = None
) -> AnyVar:
    """Looks up whole slices by position, like `numpy.take`; this is how embeddings are read.

    Args:
        data: The tensor to read from. Type: bfloat16, bool, complex64, complex128, double, float,
            float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        indices: Positions on `axis`, in any shape, with -1 the last; a scalar removes that axis.
            Type: int32, int64.
        axis: The axis that the indices count along. By default 0.

    Returns:
        output: Shaped like `data`, with the shape of `indices` in place of `axis`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def GatherElements(
    data: Var[ElementT2], indices: Var[IndexT] | Integers, *, axis: int | None = None
) -> Var[ElementT2]: ...
@overload
def GatherElements(
    data: Untyped, indices: Var[IndexT] | Integers, *, axis: int | None = None
) -> AnyVar: ...
def GatherElements(
    data: Var[ElementT2] | Untyped, indices: Var[IndexT] | Integers, *, axis: int | None = None
) -> AnyVar:
    """Looks up one element for each index, like `torch.gather`: on axis 1, `data[i, indices[i,
    j]]`.

    Args:
        data: The tensor to read from. Type: bfloat16, bool, complex64, complex128, double, float,
            float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        indices: Positions on `axis`, with as many axes as `data`; -1 is the last. Type: int32,
            int64.
        axis: The axis that the indices count along. By default 0.

    Returns:
        output: The elements found, shaped like `indices`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def GatherND(
    data: Var[ElementT2], indices: Var[int64] | Integers, *, batch_dims: int | None = None
) -> Var[ElementT2]: ...
@overload
def GatherND(
    data: Untyped, indices: Var[int64] | Integers, *, batch_dims: int | None = None
) -> AnyVar: ...
def GatherND(
    data: Var[ElementT2] | Untyped, indices: Var[int64] | Integers, *, batch_dims: int | None = None
) -> AnyVar:
    """Looks up elements or slices by coordinates that span several axes.

    Args:
        data: The tensor to read from. Type: bfloat16, bool, complex64, complex128, double, float,
            float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        indices: [..., k]: each innermost vector addresses k axes of `data`. Type: int64.
        batch_dims: How many first axes pair up between both inputs, and are skipped by the
            coordinates. By default 0.

    Returns:
        output: Shaped like `indices` without its last axis, followed by the axes left
            unaddressed.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Gemm(
    A: Var[WideNumberT],
    B: Operand[WideNumberT],
    C: OperandOrNone[WideNumberT] = None,
    *,
    alpha: float | None = None,
    beta: float | None = None,
    transA: int | None = None,
    transB: int | None = None,
) -> Var[WideNumberT]:
    """A dense layer: `alpha * A @ B + beta * C`, with either matrix transposed first if asked.

    Args:
        A: The left matrix: [M, K], or [K, M] with `transA`. Type: bfloat16, double, float,
            float16, int32, int64, uint32, uint64.
        B: The right matrix, usually the weights: [K, N], or [N, K] with `transB`. Of the type of
            `A`.
        C: The bias, broadcast onto the product; often [N]. Of the type of `A`.
        alpha: Scales the product. By default 1.0.
        beta: Scales the bias. By default 1.0.
        transA: 1 transposes `A` before multiplying. By default 0.
        transB: 1 transposes `B` first, so that it is stored [N, K]. By default 0.

    Returns:
        Y: The result, [M, N].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Greater(A: Var[NumberT] | float, B: Operand[NumberT]) -> Var[bool_]:
    """True where `A > B`.

    Args:
        A: The left operand. Type: bfloat16, double, float, float16, int8, int16, int32, int64,
            uint8, uint16, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Hardmax(input: Var[FloatT], *, axis: int | None = None) -> Var[FloatT]:
    """Marks the first largest element along one axis with 1, and the rest with 0.

    Args:
        input: Scores to pick winners from. Type: bfloat16, double, float, float16.
        axis: The one axis across which elements compete; -1 is the last. By default -1.

    Returns:
        output: Ones and zeros, laid out like the scores.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def IsNaN(X: Var[FloatT]) -> Var[bool_]:
    """Marks where `x` is not a number.

    Args:
        X: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        Y: True at each NaN.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def LRN(
    X: Var[FloatT],
    *,
    alpha: float | None = None,
    beta: float | None = None,
    bias: float | None = None,
    size: int,
) -> Var[FloatT]:
    """Damps each value by its neighbors across channels: `x / (bias + alpha * sum(neighbors**2) /
    size) ** beta`.

    Args:
        X: Channels first, [N, C, ...]. Type: bfloat16, double, float, float16.
        alpha: How strongly the neighbors count. By default 0.0001.
        beta: The power that the divisor is raised to. By default 0.75.
        bias: The divisor's base when all neighbors are zero. By default 1.0.
        size: How many adjacent channels form a neighborhood, the value's own included.

    Returns:
        Y: The normalized values, laid out like the input.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Less(A: Var[NumberT] | float, B: Operand[NumberT]) -> Var[bool_]:
    """True where `A < B`.

    Args:
        A: The left operand. Type: bfloat16, double, float, float16, int8, int16, int32, int64,
            uint8, uint16, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Log(input: Var[FloatT]) -> Var[FloatT]:
    """`log(x)` to base e: `-inf` at 0, and NaN below.

    Args:
        input: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def LogSoftmax(input: Var[FloatT], *, axis: int | None = None) -> Var[FloatT]:
    """Turns scores into log-probabilities along one axis: `x - log(sum(exp(x)))`.

    Args:
        input: Raw scores, or logits. Type: bfloat16, double, float, float16.
        axis: The one axis across which elements compete; -1 is the last. By default -1.

    Returns:
        output: Log-probabilities, laid out like the scores.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def MatMul(A: Var[WideNumberT], B: Operand[WideNumberT]) -> Var[WideNumberT]:
    """`A @ B`: multiplies over the last two axes, and broadcasts any before them.

    Args:
        A: The left matrices, [..., M, K]; a vector acts as one row. Type: bfloat16, double,
            float, float16, int32, int64, uint32, uint64.
        B: The right matrices, [..., K, N]; a vector acts as one column. Of the type of `A`.

    Returns:
        Y: The products, [..., M, N], less the axis that a vector lacked.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Max(first: Var[NumberT] | float, *data_0: Operand[NumberT]) -> Var[NumberT]:
    """Picks the largest operand at every position; ReduceMax looks within one tensor.

    Args:
        data_0: The operands, as many as you like, which broadcast together as in numpy. Type:
            bfloat16, double, float, float16, int8, int16, int32, int64, uint8, uint16, uint32,
            uint64.

    Returns:
        max: Each position's largest value.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Mean(first: Var[FloatT], *data_0: Operand[FloatT]) -> Var[FloatT]:
    """Averages the operands at every position; ReduceMean averages within one tensor.

    Args:
        data_0: The operands, as many as you like, which broadcast together as in numpy. Type:
            bfloat16, double, float, float16.

    Returns:
        mean: Each position's average.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def MeanVarianceNormalization(X: Var[FloatT], *, axes: Sequence[int] | None = None) -> Var[FloatT]:
    """Standardizes over chosen axes, with nothing learned: `(X - mean) / std`.

    Args:
        X: The values to standardize. Type: bfloat16, double, float, float16.
        axes: The axes that statistics span; [0, 2, 3] treats each image channel apart. By default
            (0, 2, 3).

    Returns:
        Y: The normalized values, laid out like the input.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Min(first: Var[NumberT] | float, *data_0: Operand[NumberT]) -> Var[NumberT]:
    """Picks the smallest operand at every position; ReduceMin looks within one tensor.

    Args:
        data_0: The operands, as many as you like, which broadcast together as in numpy. Type:
            bfloat16, double, float, float16, int8, int16, int32, int64, uint8, uint16, uint32,
            uint64.

    Returns:
        min: Each position's smallest value.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Mod(A: Var[NumberT] | float, B: Operand[NumberT], *, fmod: int | None = None) -> Var[NumberT]:
    """What is left over when `A` is divided by `B`, element by element.

    Args:
        A: The left operand. Type: bfloat16, double, float, float16, int8, int16, int32, int64,
            uint8, uint16, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.
        fmod: 0 takes the sign of `B`, like Python's `%`, and is for integers only; 1 takes that
            of `A`, like C. By default 0.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Mul(A: Var[WideNumberT] | float, B: Operand[WideNumberT]) -> Var[WideNumberT]:
    """`A * B`, element by element; MatMul is the matrix product.

    Args:
        A: The left operand. Type: bfloat16, double, float, float16, int32, int64, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Neg(X: Var[SignedT2]) -> Var[SignedT2]:
    """Changes every sign: `-x`.

    Args:
        X: The `x` of the formula; any shape. Type: bfloat16, double, float, float16, int8, int16,
            int32, int64.

    Returns:
        Y: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def NonZero(X: Var[ElementT2] | Untyped) -> Var[int64]:
    """Lists the coordinates of everything that is not zero or false.

    Args:
        X: The values to search. Type: bfloat16, bool, complex64, complex128, double, float,
            float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.

    Returns:
        Y: [rank, count]: a column for each hit, in row-major order.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Pad(
    data: Var[ElementT2],
    pads: Var[int64] | Integers,
    constant_value: OperandOrNone[ElementT2] | Untyped = None,
    *,
    mode: Literal["constant", "reflect", "edge"] | Sequence[Never] | None = None,
) -> Var[ElementT2]: ...
@overload
def Pad(
    data: Untyped,
    pads: Var[int64] | Integers,
    constant_value: OperandOrNone[Any] | Untyped = None,
    *,
    mode: Literal["constant", "reflect", "edge"] | None = None,
) -> AnyVar: ...
def Pad(
    data: Var[ElementT2] | Untyped,
    pads: Var[int64] | Integers,
    constant_value: OperandOrNone[ElementT2] | Untyped = None,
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
        mode: `constant` fills with one value, `edge` repeats the outermost element, and `reflect`
            mirrors around it. By default 'constant'.

    Returns:
        output: The tensor with its border.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Pow(X: Var[SignedT3], Y: Var[NumberT2] | Numbers) -> Var[SignedT3]:
    """`X ** Y`, element by element.

    Args:
        X: The bases. Type: bfloat16, double, float, float16, int32, int64.
        Y: The exponents; they and `X` broadcast together as in numpy. Type: double, float,
            float16, int8, int16, int32, int64, uint8, uint16, uint32, uint64.

    Returns:
        Z: The powers, typed like the bases.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def QuantizeLinear(
    x: Var[SignedT6],
    y_scale: Var[float32] | Numbers,
    y_zero_point: None = None,
    *,
    axis: int | None = None,
) -> Var[uint8]: ...
@overload
def QuantizeLinear(
    x: Var[SignedT6],
    y_scale: Var[float32] | Numbers,
    y_zero_point: Var[IntegerT],
    *,
    axis: int | None = None,
) -> Var[IntegerT]: ...
@overload
def QuantizeLinear(
    x: Var[SignedT6],
    y_scale: Var[float32] | Numbers,
    y_zero_point: Var[IntegerT] | Integers | None = None,
    *,
    axis: int | None = None,
) -> Var[Any]: ...
def QuantizeLinear(
    x: Var[SignedT6],
    y_scale: Var[float32] | Numbers,
    y_zero_point: Var[IntegerT] | Integers | None = None,
    *,
    axis: int | None = None,
) -> AnyVar:
    """Turns real values into codes: `round(x / y_scale) + y_zero_point`, with ties to even,
    clamped to the code's range.

    Args:
        x: The real values. Type: float, int32.
        y_scale: The real size of one step: a scalar, or a vector along `axis`. Type: float.
        y_zero_point: The code that means 0.0, shaped like the scale; its type is the result's.
            Type: int8, uint8.
        axis: The axis along which scales vary, when there are several. By default 1.

    Returns:
        y: The codes, laid out like `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Reciprocal(X: Var[FloatT]) -> Var[FloatT]:
    """`1 / x` for every element.

    Args:
        X: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        Y: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ReduceL1(
    data: Var[WideNumberT], axes: Sequence[int] | None = None, *, keepdims: int | None = None
) -> Var[WideNumberT]:
    """Collapses axes to their Manhattan length: `sum(|x|)`.

    Args:
        data: The values to reduce. Type: bfloat16, double, float, float16, int32, int64, uint32,
            uint64.
        axes: Which axes collapse, with -1 the last; left out, all do.
        keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops
            it. By default 1.

    Returns:
        reduced: One result for each position on the remaining axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ReduceL2(
    data: Var[WideNumberT], axes: Sequence[int] | None = None, *, keepdims: int | None = None
) -> Var[WideNumberT]:
    """Collapses axes to their Euclidean length: `sqrt(sum(x**2))`.

    Args:
        data: The values to reduce. Type: bfloat16, double, float, float16, int32, int64, uint32,
            uint64.
        axes: Which axes collapse, with -1 the last; left out, all do.
        keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops
            it. By default 1.

    Returns:
        reduced: One result for each position on the remaining axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ReduceLogSum(
    data: Var[WideNumberT], axes: Sequence[int] | None = None, *, keepdims: int | None = None
) -> Var[WideNumberT]:
    """Collapses axes to `log(sum(x))`.

    Args:
        data: The values to reduce. Type: bfloat16, double, float, float16, int32, int64, uint32,
            uint64.
        axes: Which axes collapse, with -1 the last; left out, all do.
        keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops
            it. By default 1.

    Returns:
        reduced: One result for each position on the remaining axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ReduceLogSumExp(
    data: Var[WideNumberT], axes: Sequence[int] | None = None, *, keepdims: int | None = None
) -> Var[WideNumberT]:
    """Collapses axes to `log(sum(exp(x)))`, a smooth maximum.

    Args:
        data: The values to reduce. Type: bfloat16, double, float, float16, int32, int64, uint32,
            uint64.
        axes: Which axes collapse, with -1 the last; left out, all do.
        keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops
            it. By default 1.

    Returns:
        reduced: One result for each position on the remaining axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ReduceMax(
    data: Var[WideNumberT3], axes: Sequence[int] | None = None, *, keepdims: int | None = None
) -> Var[WideNumberT3]:
    """Collapses axes to their largest element.

    Args:
        data: The values to reduce. Type: bfloat16, double, float, float16, int8, int32, int64,
            uint8, uint32, uint64.
        axes: Which axes collapse, with -1 the last; left out, all do.
        keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops
            it. By default 1.

    Returns:
        reduced: One result for each position on the remaining axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ReduceMean(
    data: Var[WideNumberT], axes: Sequence[int] | None = None, *, keepdims: int | None = None
) -> Var[WideNumberT]:
    """Collapses axes to their average.

    Args:
        data: The values to reduce. Type: bfloat16, double, float, float16, int32, int64, uint32,
            uint64.
        axes: Which axes collapse, with -1 the last; left out, all do.
        keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops
            it. By default 1.

    Returns:
        reduced: One result for each position on the remaining axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ReduceMin(
    data: Var[WideNumberT3], axes: Sequence[int] | None = None, *, keepdims: int | None = None
) -> Var[WideNumberT3]:
    """Collapses axes to their smallest element.

    Args:
        data: The values to reduce. Type: bfloat16, double, float, float16, int8, int32, int64,
            uint8, uint32, uint64.
        axes: Which axes collapse, with -1 the last; left out, all do.
        keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops
            it. By default 1.

    Returns:
        reduced: One result for each position on the remaining axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ReduceProd(
    data: Var[WideNumberT], axes: Sequence[int] | None = None, *, keepdims: int | None = None
) -> Var[WideNumberT]:
    """Collapses axes by multiplying their elements together.

    Args:
        data: The values to reduce. Type: bfloat16, double, float, float16, int32, int64, uint32,
            uint64.
        axes: Which axes collapse, with -1 the last; left out, all do.
        keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops
            it. By default 1.

    Returns:
        reduced: One result for each position on the remaining axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ReduceSum(
    data: Var[WideNumberT],
    axes: Var[int64] | Integers | None = None,
    *,
    keepdims: int | None = None,
    noop_with_empty_axes: int | None = None,
) -> Var[WideNumberT]:
    """Collapses axes by adding up their elements.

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
    data: Var[WideNumberT], axes: Sequence[int] | None = None, *, keepdims: int | None = None
) -> Var[WideNumberT]:
    """Collapses axes to `sum(x**2)`.

    Args:
        data: The values to reduce. Type: bfloat16, double, float, float16, int32, int64, uint32,
            uint64.
        axes: Which axes collapse, with -1 the last; left out, all do.
        keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops
            it. By default 1.

    Returns:
        reduced: One result for each position on the remaining axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Relu(X: Var[FloatT]) -> Var[FloatT]:
    """Replaces negative elements with zero: `max(x, 0)`.

    Args:
        X: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        Y: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Reshape(data: Var[ElementT2], shape: Var[int64] | Integers) -> Var[ElementT2]: ...
@overload
def Reshape(data: Untyped, shape: Var[int64] | Integers) -> AnyVar: ...
def Reshape(data: Var[ElementT2] | Untyped, shape: Var[int64] | Integers) -> AnyVar:
    """Regroups the same elements, in row-major order, under another shape.

    Args:
        data: The tensor to rearrange. Type: bfloat16, bool, complex64, complex128, double, float,
            float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        shape: The new sizes: one may be -1 for whatever is left, and 0 copies the old size at
            that place. Type: int64.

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
    coordinate_transformation_mode: Literal[
        "half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric", "tf_crop_and_resize"
    ]
    | Sequence[Never]
    | None = None,
    cubic_coeff_a: float | None = None,
    exclude_outside: int | None = None,
    extrapolation_value: float | None = None,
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
    coordinate_transformation_mode: Literal[
        "half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric", "tf_crop_and_resize"
    ]
    | None = None,
    cubic_coeff_a: float | None = None,
    exclude_outside: int | None = None,
    extrapolation_value: float | None = None,
    mode: Literal["nearest", "linear", "cubic"] | None = None,
    nearest_mode: Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"] | None = None,
) -> AnyVar: ...
def Resize(
    X: Var[ElementT2] | Untyped,
    roi: Var[FloatT2] | Numbers | None = None,
    scales: Var[float32] | Numbers | None = None,
    sizes: Var[int64] | Integers | None = None,
    *,
    coordinate_transformation_mode: Literal[
        "half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric", "tf_crop_and_resize"
    ]
    | Sequence[Never]
    | None = None,
    cubic_coeff_a: float | None = None,
    exclude_outside: int | None = None,
    extrapolation_value: float | None = None,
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
        coordinate_transformation_mode: How the two grids line up: `half_pixel` matches their
            outer edges, `align_corners` their end samples, and `asymmetric` reads at `i / scale`.
            By default 'half_pixel'.
        cubic_coeff_a: The cubic kernel's sharpness: -0.75 matches PyTorch, and -0.5 Pillow. By
            default -0.75.
        exclude_outside: 1 ignores taps that fall off the edge, and reweights the rest. By default
            0.
        extrapolation_value: Fills the places where `roi` reaches past the input. By default 0.0.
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
) -> Var[ElementT2]: ...
@overload
def ScatterElements(
    data: Untyped,
    indices: Var[IndexT] | Integers,
    updates: Operand[Any] | Untyped,
    *,
    axis: int | None = None,
) -> AnyVar: ...
def ScatterElements(
    data: Var[ElementT2] | Untyped,
    indices: Var[IndexT] | Integers,
    updates: Operand[ElementT2] | Untyped,
    *,
    axis: int | None = None,
) -> AnyVar:
    """A copy with single elements written along an axis: on axis 1, `output[i, indices[i, j]] =
    updates[i, j]`.

    Args:
        data: The tensor to start from. Type: bfloat16, bool, complex64, complex128, double,
            float, float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        indices: Where on `axis` each update lands; shaped like `updates`. Type: int32, int64.
        updates: What to write, one element for each index. Of the type of `data`.
        axis: The axis that the indices count along. By default 0.

    Returns:
        output: The changed copy of `data`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def ScatterND(
    data: Var[ElementT2], indices: Var[int64] | Integers, updates: Operand[ElementT2] | Untyped
) -> Var[ElementT2]: ...
@overload
def ScatterND(
    data: Untyped, indices: Var[int64] | Integers, updates: Operand[Any] | Untyped
) -> AnyVar: ...
def ScatterND(
    data: Var[ElementT2] | Untyped,
    indices: Var[int64] | Integers,
    updates: Operand[ElementT2] | Untyped,
) -> AnyVar:
    """A copy with elements or slices written at given coordinates, the reverse of GatherND.

    Args:
        data: The tensor to start from. Type: bfloat16, bool, complex64, complex128, double,
            float, float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        indices: [..., k]: each innermost vector addresses the leading k axes. Type: int64.
        updates: What to write: an element or a slice for each vector of `indices`. Of the type of
            `data`.

    Returns:
        output: The changed copy of `data`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Shape(data: Var[ElementT2] | Untyped) -> Var[int64]:
    """Reads a tensor's sizes at run time, as a vector.

    Args:
        data: The tensor to measure; its elements are not read. Type: bfloat16, bool, complex64,
            complex128, double, float, float16, int8, int16, int32, int64, string, uint8, uint16,
            uint32, uint64.

    Returns:
        shape: One size for each axis.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Sigmoid(X: Var[FloatT]) -> Var[FloatT]:
    """Squashes `x` to between 0 and 1: `1 / (1 + exp(-x))`.

    Args:
        X: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        Y: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Sign(input: Var[NumberT]) -> Var[NumberT]:
    """-1, 0 or 1, as `x` is negative, zero or positive.

    Args:
        input: The `x` of the formula; any shape. Type: bfloat16, double, float, float16, int8,
            int16, int32, int64, uint8, uint16, uint32, uint64.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Size(data: Var[ElementT2] | Untyped) -> Var[int64]:
    """Counts a tensor's elements at run time.

    Args:
        data: The tensor to measure; its elements are not read. Type: bfloat16, bool, complex64,
            complex128, double, float, float16, int8, int16, int32, int64, string, uint8, uint16,
            uint32, uint64.

    Returns:
        size: A scalar: all its sizes multiplied together.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Slice(
    data: Var[ElementT2],
    starts: Var[IndexT] | Integers,
    ends: Operand[IndexT],
    axes: OperandOrNone[IndexT] = None,
    steps: OperandOrNone[IndexT] = None,
) -> Var[ElementT2]: ...
@overload
def Slice(
    data: Untyped,
    starts: Var[IndexT] | Integers,
    ends: Operand[IndexT],
    axes: OperandOrNone[IndexT] = None,
    steps: OperandOrNone[IndexT] = None,
) -> AnyVar: ...
def Slice(
    data: Var[ElementT2] | Untyped,
    starts: Var[IndexT] | Integers,
    ends: Operand[IndexT],
    axes: OperandOrNone[IndexT] = None,
    steps: OperandOrNone[IndexT] = None,
) -> AnyVar:
    """Cuts out `data[start:end:step]` on chosen axes.

    Args:
        data: The tensor to read from. Type: bfloat16, bool, complex64, complex128, double, float,
            float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        starts: The first position taken on each of `axes`; -1 is the last element. Type: int32,
            int64.
        ends: The position to stop before on each of `axes`; one out of range is clamped, so a
            huge one means all the rest. Of the type of `starts`.
        axes: Which axes are cut; left out, the leading ones in order. Of the type of `starts`.
        steps: The stride on each of `axes`: negative walks backward, and absent is 1. Of the type
            of `starts`.

    Returns:
        output: The part cut out, with as many axes as before.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Softmax(input: Var[FloatT], *, axis: int | None = None) -> Var[FloatT]:
    """Turns scores into probabilities that total 1 along one axis: `exp(x) / sum(exp(x))`.

    Args:
        input: Raw scores, or logits. Type: bfloat16, double, float, float16.
        axis: The one axis across which elements compete; -1 is the last. By default -1.

    Returns:
        output: Probabilities, laid out like the scores.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def SoftmaxCrossEntropyLoss(
    scores: Var[FloatT],
    labels: Var[IndexT] | Integers,
    weights: OperandOrNone[FloatT] = None,
    *,
    ignore_index: int | None = None,
    reduction: Literal["none", "sum", "mean"] | None = None,
) -> Outputs[FloatT, Var[FloatT]]:
    """Scores logits against true classes: `-log(softmax(scores))[n, labels[n]]` for each sample.

    Args:
        scores: Logits, [N, classes, ...]. Type: bfloat16, double, float, float16.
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


@overload
def SpaceToDepth(input: Var[ElementT2], *, blocksize: int) -> Var[ElementT2]: ...
@overload
def SpaceToDepth(input: Untyped, *, blocksize: int) -> AnyVar: ...
def SpaceToDepth(input: Var[ElementT2] | Untyped, *, blocksize: int) -> AnyVar:
    """Trades resolution for channels, stacking each square of pixels into one (pixel unshuffle).

    Args:
        input: Images, [N, C, H, W], whose sides are multiples of `blocksize`. Type: bfloat16,
            bool, complex64, complex128, double, float, float16, int8, int16, int32, int64,
            string, uint8, uint16, uint32, uint64.
        blocksize: The side `b` of each square of pixels.

    Returns:
        output: Smaller images, [N, C * b**2, H / b, W / b].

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
        split: How long each piece is, adding up to the axis; absent, the pieces are equal. Type:
            int64.
        axis: The axis that is cut. By default 0.

    Returns:
        outputs: The pieces, in order.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Sqrt(X: Var[FloatT]) -> Var[FloatT]:
    """`sqrt(x)`, which is NaN below 0.

    Args:
        X: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        Y: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Squeeze(data: Var[ElementT2], axes: Var[int64] | Integers | None = None) -> Var[ElementT2]: ...
@overload
def Squeeze(data: Untyped, axes: Var[int64] | Integers | None = None) -> AnyVar: ...
def Squeeze(data: Var[ElementT2] | Untyped, axes: Var[int64] | Integers | None = None) -> AnyVar:
    """Drops axes of size 1.

    Args:
        data: The tensor to rearrange. Type: bfloat16, bool, complex64, complex128, double, float,
            float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        axes: Which to drop; left out, every axis of size 1 goes. Type: int64.

    Returns:
        squeezed: The same elements under fewer axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Sub(A: Var[WideNumberT] | float, B: Operand[WideNumberT]) -> Var[WideNumberT]:
    """`A - B`, element by element.

    Args:
        A: The left operand. Type: bfloat16, double, float, float16, int32, int64, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Sum(first: Var[FloatT], *data_0: Operand[FloatT]) -> Var[FloatT]:
    """Adds up the operands at every position; ReduceSum adds within one tensor.

    Args:
        data_0: The operands, as many as you like, which broadcast together as in numpy. Type:
            bfloat16, double, float, float16.

    Returns:
        sum: Each position's total.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Tanh(input: Var[FloatT]) -> Var[FloatT]:
    """Squashes `x` to between -1 and 1: `tanh(x)`.

    Args:
        input: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        output: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Tile(input: Var[ElementT2], repeats: Var[int64] | Integers) -> Var[ElementT2]: ...
@overload
def Tile(input: Untyped, repeats: Var[int64] | Integers) -> AnyVar: ...
def Tile(input: Var[ElementT2] | Untyped, repeats: Var[int64] | Integers) -> AnyVar:
    """Lays whole copies of a tensor side by side.

    Args:
        input: The tensor to copy. Type: bfloat16, bool, complex64, complex128, double, float,
            float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        repeats: How many copies along each axis, one count per axis. Type: int64.

    Returns:
        output: The copies; each size is the old one times its count.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Transpose(data: Var[ElementT2], *, perm: Sequence[int] | None = None) -> Var[ElementT2]: ...
@overload
def Transpose(data: Untyped, *, perm: Sequence[int] | None = None) -> AnyVar: ...
def Transpose(data: Var[ElementT2] | Untyped, *, perm: Sequence[int] | None = None) -> AnyVar:
    """Puts a tensor's axes in another order.

    Args:
        data: The tensor to rearrange. Type: bfloat16, bool, complex64, complex128, double, float,
            float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        perm: For each new axis, the old one that it was: [0, 2, 3, 1] turns NCHW into NHWC;
            unset, the order is reversed.

    Returns:
        transposed: The tensor with its axes reordered.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Unsqueeze(data: Var[ElementT2], axes: Var[int64] | Integers) -> Var[ElementT2]: ...
@overload
def Unsqueeze(data: Untyped, axes: Var[int64] | Integers) -> AnyVar: ...
def Unsqueeze(data: Var[ElementT2] | Untyped, axes: Var[int64] | Integers) -> AnyVar:
    """Adds axes of size 1.

    Args:
        data: The tensor to rearrange. Type: bfloat16, bool, complex64, complex128, double, float,
            float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        axes: Where the new axes stand, numbered as in the result. Type: int64.

    Returns:
        expanded: The same elements under more axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


bind(globals(), "", 13)
