# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx in opset 28, as functions."""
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
    int64,
    uint8,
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
    FloatT7,
    IntegerT2,
    NumberT,
    NumberT2,
    NumberU2,
    QuantizedT9,
    QuantizedT10,
    SignedT5,
    SignedT7,
)
from onnxtyped_generated.expr.v11 import (
    And,
    ConcatFromSequence,
    ConvInteger,
    DynamicQuantizeLinear,
    MatMulInteger,
    NonMaxSuppression,
    Not,
    Or,
    QLinearConv,
    RandomNormal,
    RandomUniform,
    SequenceAt,
    SequenceConstruct,
    SequenceEmpty,
    SequenceErase,
    SequenceInsert,
    SequenceLength,
    Shrink,
    StringNormalizer,
    TfIdfVectorizer,
    Xor,
)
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
    Neg,
    NonZero,
    Reciprocal,
    ReduceSum,
    Sigmoid,
    Sign,
    Slice,
    Softmax,
    SoftmaxCrossEntropyLoss,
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
    ReduceMean,
    ReduceProd,
    ReduceSumSquare,
    ScatterElements,
    ScatterND,
    Split,
)
from onnxtyped_generated.expr.v19 import Equal, Resize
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
from onnxtyped_generated.expr.v21 import GroupNormalization, QLinearMatMul
from onnxtyped_generated.expr.v22 import (
    GRU,
    LSTM,
    RNN,
    Acos,
    Acosh,
    Asin,
    Asinh,
    Atan,
    Atanh,
    AveragePool,
    Bernoulli,
    Conv,
    ConvTranspose,
    Cos,
    Cosh,
    DeformConv,
    Det,
    Dropout,
    Elu,
    EyeLike,
    GlobalAveragePool,
    GlobalLpPool,
    GlobalMaxPool,
    GridSample,
    HardSigmoid,
    HardSwish,
    InstanceNormalization,
    LpNormalization,
    LpPool,
    MaxPool,
    MaxRoiPool,
    MaxUnpool,
    Mish,
    Multinomial,
    NegativeLogLikelihoodLoss,
    RandomNormalLike,
    RandomUniformLike,
    RoiAlign,
    Round,
    Selu,
    Sin,
    Sinh,
    Softplus,
    Softsign,
    Tan,
    ThresholdedRelu,
)
from onnxtyped_generated.expr.v23 import RMSNormalization, RotaryEmbedding
from onnxtyped_generated.expr.v24 import Cast, SplitToSequence, Swish, TensorScatter, TopK
from onnxtyped_generated.expr.v25 import (
    Attention,
    CastLike,
    Flatten,
    Pad,
    Reshape,
    Shape,
    Size,
    Squeeze,
    Transpose,
    Unsqueeze,
)
from onnxtyped_generated.expr.v26 import BitCast, CumProd
from onnxtyped_generated.expr.v27 import CausalConvWithState, LinearAttention, Range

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
    "Attention",
    "AveragePool",
    "BatchNormalization",
    "Bernoulli",
    "BitCast",
    "BitShift",
    "BitwiseAnd",
    "BitwiseNot",
    "BitwiseOr",
    "BitwiseXor",
    "BlackmanWindow",
    "Cast",
    "CastLike",
    "CausalConvWithState",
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
    "CumProd",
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
    "LinearAttention",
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
    "RMSNormalization",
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
    "RotaryEmbedding",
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
    "SwiGLU",
    "Swish",
    "Tan",
    "Tanh",
    "TensorScatter",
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


def BitShift(
    X: Var[IntegerT2] | Integers, Y: Operand[IntegerT2], *, direction: Literal["LEFT", "RIGHT"]
) -> Var[IntegerT2]:
    """`X << Y` or `X >> Y`, element by element.

    Args:
        X: The integers whose bits move. Type: int8, int16, int32, int64, uint8, uint16, uint32,
            uint64.
        Y: How many places they move; broadcasts with `X`. Of the type of `X`.
        direction: `LEFT` doubles with each place, and `RIGHT` halves.

    Returns:
        Z: The shifted integers; bits pushed off the end are lost.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Celu(X: Var[FloatT], *, alpha: float | None = None) -> Var[FloatT]:
    """`x` when positive, else `alpha * (exp(x / alpha) - 1)`: an Elu whose slope has no jump at 0.

    Args:
        X: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.
        alpha: Very negative inputs level off at `-alpha`. By default 1.0.

    Returns:
        Y: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Compress(
    input: Var[ElementT2], condition: Var[bool_] | bool | Sequence[bool], *, axis: int | None = None
) -> Var[ElementT2]: ...
@overload
def Compress(
    input: Untyped, condition: Var[bool_] | bool | Sequence[bool], *, axis: int | None = None
) -> AnyVar: ...
def Compress(
    input: Var[ElementT2] | Untyped,
    condition: Var[bool_] | bool | Sequence[bool],
    *,
    axis: int | None = None,
) -> AnyVar:
    """Keeps the slices along an axis that a mask selects.

    Args:
        input: The tensor to filter. Type: bfloat16, bool, complex64, complex128, double, float,
            float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        condition: A vector with a flag for each slice; slices beyond its end are dropped. Type:
            bool.
        axis: The axis to filter; unset, single elements of the flattened tensor.

    Returns:
        output: The chosen slices; how many is known only at run time.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def DequantizeLinear(
    x: Var[QuantizedT9],
    x_scale: float | Sequence[float],
    x_zero_point: OperandOrNone[QuantizedT9] = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: None = None,
) -> Var[float32]: ...
@overload
def DequantizeLinear(
    x: Var[QuantizedT9],
    x_scale: Var[FloatT7] | Numbers,
    x_zero_point: OperandOrNone[QuantizedT9] = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: None = None,
) -> Var[FloatT7]: ...
@overload
def DequantizeLinear(
    x: Var[QuantizedT9],
    x_scale: Var[FloatT7] | Numbers,
    x_zero_point: OperandOrNone[QuantizedT9] = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: type[ResultT],
) -> Var[ResultT]: ...
@overload
def DequantizeLinear(
    x: Var[QuantizedT9],
    x_scale: Var[FloatT7] | Numbers,
    x_zero_point: OperandOrNone[QuantizedT9] = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: type[np.float32],
) -> Var[float32]: ...
@overload
def DequantizeLinear(
    x: Var[QuantizedT9],
    x_scale: Var[FloatT7] | Numbers,
    x_zero_point: OperandOrNone[QuantizedT9] = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: OtherType,
) -> Var[Any]: ...
def DequantizeLinear(
    x: Var[QuantizedT9],
    x_scale: Var[FloatT7] | Numbers,
    x_zero_point: OperandOrNone[QuantizedT9] = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: ElementType | None = None,
) -> AnyVar:
    """Turns quantized codes back into real values: `(x - x_zero_point) * x_scale`.

    Args:
        x: The codes. Type: float4e2m1, float6e2m3, float6e3m2, float8e4m3fn, float8e4m3fnuz,
            float8e5m2, float8e5m2fnuz, int2, int4, int8, int16, int32, uint2, uint4, uint8,
            uint16.
        x_scale: The real size of one step: a scalar, a vector along `axis`, or one for each
            block. Type: bfloat16, float, float8e8m0, float16.
        x_zero_point: The code that means 0.0, shaped like the scale; absent, 0. Of the type of
            `x`.
        axis: The axis along which scales vary, when there are several. By default 1.
        block_size: How many neighbors on `axis` share a scale; 0 means no blocks. By default 0.
        output_dtype: The result's element type; 0 takes the scale's. By default DataType(0).

    Returns:
        y: The real values, laid out like `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Einsum(first: Var[NumberT], *Inputs: Operand[NumberT], equation: str) -> Var[NumberT]:
    """Multiplies, sums and transposes tensors as an index formula says, like `numpy.einsum`.

    Args:
        Inputs: One operand for each comma-separated term. Type: bfloat16, double, float, float16,
            int8, int16, int32, int64, uint8, uint16, uint32, uint64.
        equation: Such as `bij,bjk->bik`: a letter names an axis, and one missing after `->` is
            summed over.

    Returns:
        Output: Has the axes that the formula's right side names.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Mod(A: Var[NumberT] | float, B: Operand[NumberT], *, fmod: int | None = None) -> Var[NumberT]:
    """What is left over when `A` is divided by `B`, element by element.

    Args:
        A: The left operand. Type: bfloat16, double, float, float16, int8, int16, int32, int64,
            uint8, uint16, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.
        fmod: 0 takes the sign of `B`, like Python's `%`; 1 takes that of `A`, like C. By default
            0.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def OneHot(
    indices: Var[NumberT2],
    depth: Var[NumberU2] | Numbers,
    values: Numbers,
    *,
    axis: int | None = None,
) -> Var[Any]: ...
@overload
def OneHot(
    indices: Var[NumberT2],
    depth: Var[NumberU2] | Numbers,
    values: Var[ElementT2] | Numbers,
    *,
    axis: int | None = None,
) -> Var[ElementT2]: ...
@overload
def OneHot(
    indices: Var[NumberT2],
    depth: Var[NumberU2] | Numbers,
    values: Untyped,
    *,
    axis: int | None = None,
) -> AnyVar: ...
def OneHot(
    indices: Var[NumberT2],
    depth: Var[NumberU2] | Numbers,
    values: Var[ElementT2] | Numbers | Untyped,
    *,
    axis: int | None = None,
) -> AnyVar:
    """Turns each class number into a vector that marks its position.

    Args:
        indices: The class numbers. Type: double, float, float16, int8, int16, int32, int64,
            uint8, uint16, uint32, uint64.
        depth: How many classes there are, as a single number. Type: double, float, float16, int8,
            int16, int32, int64, uint8, uint16, uint32, uint64.
        values: A pair: first the background, then the mark. Type: bfloat16, bool, complex64,
            complex128, double, float, float16, int8, int16, int32, int64, string, uint8, uint16,
            uint32, uint64.
        axis: Where the new axis stands; -1 is last. By default -1.

    Returns:
        output: Like `indices`, with one more axis that is `depth` long.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def QuantizeLinear(
    x: Var[SignedT5],
    y_scale: Var[SignedT7] | Numbers,
    y_zero_point: None = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: None = None,
    precision: ElementType | None = None,
    saturate: int | None = None,
) -> Var[uint8]: ...
@overload
def QuantizeLinear(
    x: Var[SignedT5],
    y_scale: Var[SignedT7] | Numbers,
    y_zero_point: Var[QuantizedT10],
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: ElementType | None = None,
    precision: ElementType | None = None,
    saturate: int | None = None,
) -> Var[QuantizedT10]: ...
@overload
def QuantizeLinear(
    x: Var[SignedT5],
    y_scale: Var[SignedT7] | Numbers,
    y_zero_point: Var[QuantizedT10] | Numbers | None = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: type[ResultT],
    precision: ElementType | None = None,
    saturate: int | None = None,
) -> Var[ResultT]: ...
@overload
def QuantizeLinear(
    x: Var[SignedT5],
    y_scale: Var[SignedT7] | Numbers,
    y_zero_point: Var[QuantizedT10] | Numbers | None = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: OtherType,
    precision: ElementType | None = None,
    saturate: int | None = None,
) -> Var[Any]: ...
def QuantizeLinear(
    x: Var[SignedT5],
    y_scale: Var[SignedT7] | Numbers,
    y_zero_point: Var[QuantizedT10] | Numbers | None = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: ElementType | None = None,
    precision: ElementType | None = None,
    saturate: int | None = None,
) -> AnyVar:
    """Turns real values into codes: `round(x / y_scale) + y_zero_point`, with ties to even,
    clamped to the code's range.

    Args:
        x: The real values. Type: bfloat16, float, float16, int32.
        y_scale: The real size of one step: a scalar, a vector along `axis`, or one for each
            block. Type: bfloat16, float, float8e8m0, float16, int32.
        y_zero_point: The code that means 0.0, shaped like the scale; its type is the result's.
            Type: float4e2m1, float6e2m3, float6e3m2, float8e4m3fn, float8e4m3fnuz, float8e5m2,
            float8e5m2fnuz, int2, int4, int8, int16, uint2, uint4, uint8, uint16.
        axis: The axis along which scales vary, when there are several. By default 1.
        block_size: How many neighbors on `axis` share a scale; 0 means no blocks. By default 0.
        output_dtype: The codes' element type; 0 takes the zero point's, or UINT8 without one. By
            default DataType(0).
        precision: The element type in which to divide; 0 takes the scale's. By default
            DataType(0).
        saturate: For 8-bit float codes: 1 clamps what is too large, and 0 lets it become infinity
            or NaN. By default 1.

    Returns:
        y: The codes, laid out like `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ReduceLogSum(
    data: Var[FloatT],
    axes: Var[int64] | Integers | None = None,
    *,
    keepdims: int | None = None,
    noop_with_empty_axes: int | None = None,
) -> Var[FloatT]:
    """Collapses axes to `log(sum(x))`.

    Args:
        data: The values to reduce. Type: bfloat16, double, float, float16.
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
    data: Var[FloatT],
    axes: Var[int64] | Integers | None = None,
    *,
    keepdims: int | None = None,
    noop_with_empty_axes: int | None = None,
) -> Var[FloatT]:
    """Collapses axes to `log(sum(exp(x)))`, a smooth maximum.

    Args:
        data: The values to reduce. Type: bfloat16, double, float, float16.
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
def ReverseSequence(
    input: Var[ElementT2],
    sequence_lens: Var[int64] | Integers,
    *,
    batch_axis: int | None = None,
    time_axis: int | None = None,
) -> Var[ElementT2]: ...
@overload
def ReverseSequence(
    input: Untyped,
    sequence_lens: Var[int64] | Integers,
    *,
    batch_axis: int | None = None,
    time_axis: int | None = None,
) -> AnyVar: ...
def ReverseSequence(
    input: Var[ElementT2] | Untyped,
    sequence_lens: Var[int64] | Integers,
    *,
    batch_axis: int | None = None,
    time_axis: int | None = None,
) -> AnyVar:
    """Turns each sequence of a padded batch back to front, leaving its padding in place.

    Args:
        input: The padded batch, whose first two axes are time and batch in either order. Type:
            bfloat16, bool, complex64, complex128, double, float, float16, int8, int16, int32,
            int64, string, uint8, uint16, uint32, uint64.
        sequence_lens: How many leading steps to turn in each sequence, [batch]. Type: int64.
        batch_axis: Which of axes 0 and 1 runs over sequences. By default 1.
        time_axis: Which of axes 0 and 1 runs over steps. By default 0.

    Returns:
        Y: The turned batch, laid out like `input`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def SpaceToDepth(
    input: Var[ElementT2],
    *,
    blocksize: int,
    mode: Literal["DCR", "CRD"] | Sequence[Never] | None = None,
) -> Var[ElementT2]: ...
@overload
def SpaceToDepth(
    input: Untyped, *, blocksize: int, mode: Literal["DCR", "CRD"] | None = None
) -> AnyVar: ...
def SpaceToDepth(
    input: Var[ElementT2] | Untyped,
    *,
    blocksize: int,
    mode: Literal["DCR", "CRD"] | Sequence[Never] | None = None,
) -> AnyVar:
    """Trades resolution for channels, stacking each square of pixels into one (pixel unshuffle).

    Args:
        input: Images, [N, C, H, W], whose sides are multiples of `blocksize`. Type: bfloat16,
            bool, complex64, complex128, double, float, float16, int8, int16, int32, int64,
            string, uint8, uint16, uint32, uint64.
        blocksize: The side `b` of each square of pixels.
        mode: `DCR` orders the new channels as [b, b, C], like TensorFlow; `CRD` as [C, b, b],
            like PyTorch. By default 'DCR'.

    Returns:
        output: Smaller images, [N, C * b**2, H / b, W / b].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def SwiGLU(A: Var[FloatT], B: Operand[FloatT], *, alpha: float | None = None) -> Var[FloatT]:
    """Gates one tensor with another: `A * sigmoid(alpha * A) * B`.

    Args:
        A: The gate, which passes through the activation. Type: bfloat16, double, float, float16.
        B: What the gate multiplies; shaped exactly like `A`. Of the type of `A`.
        alpha: How sharply the gate opens; 1 makes it SiLU. By default 1.0.

    Returns:
        Y: The gated values, shaped like `A`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Unique(
    X: Var[ElementT2], *, axis: int | None = None, sorted: int | None = None
) -> Outputs[ElementT2, Var[int64], Var[int64], Var[int64]]: ...
@overload
def Unique(
    X: Untyped, *, axis: int | None = None, sorted: int | None = None
) -> tuple[AnyVar, Var[int64], Var[int64], Var[int64]]: ...
def Unique(
    X: Var[ElementT2] | Untyped, *, axis: int | None = None, sorted: int | None = None
) -> tuple[AnyVar, Var[int64], Var[int64], Var[int64]]:
    """Drops repeats among a tensor's elements, or among its slices along an axis.

    Args:
        X: The values, with repeats. Type: bfloat16, bool, complex64, complex128, double, float,
            float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        axis: Compares whole slices along this axis; unset, single elements of the flattened
            tensor.
        sorted: 1 orders `Y` from low to high; 0 by first appearance. By default 1.

    Returns:
        Y: Each distinct element or slice, once.
        indices: For each entry of `Y`, where `X` first has it.
        inverse_indices: For each entry of `X`, where `Y` has it; gathering with these rebuilds
            `X`.
        counts: How often each entry of `Y` occurred.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


bind(globals(), "", 28)
