# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx in opset 21, as functions."""
# mypy: disable-error-code="overload-overlap"

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, Never, overload

from onnxtyped._expr.control import If, Loop, Scan, SequenceMap
from onnxtyped._expr.elements import (
    ElementType,
    OtherType,
    ResultT,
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
from onnxtyped._expr.var import AnyVar, Var
from onnxtyped_generated.expr.bounds import (
    ElementT5,
    ElementT12,
    ElementU12,
    FloatT,
    FloatT3,
    IndexT,
    QuantizedT,
    QuantizedT5,
    QuantizedT6,
    QuantizedU,
    QuantizedV,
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
from onnxtyped_generated.expr.v19 import AveragePool, Cast, DeformConv, Equal, Resize
from onnxtyped_generated.expr.v20 import (
    DFT,
    AffineGrid,
    Gelu,
    GridSample,
    ImageDecoder,
    IsInf,
    IsNaN,
    ReduceMax,
    ReduceMin,
    RegexFullMatch,
    StringConcat,
    StringSplit,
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


@overload
def CastLike(
    input: Var[ElementT12] | Untyped,
    target_type: Var[ElementU12] | Numbers,
    *,
    saturate: int | None = None,
) -> Var[ElementU12]: ...
@overload
def CastLike(
    input: Var[ElementT12] | Untyped, target_type: Untyped, *, saturate: int | None = None
) -> AnyVar: ...
def CastLike(
    input: Var[ElementT12] | Untyped,
    target_type: Var[ElementU12] | Numbers | Untyped,
    *,
    saturate: int | None = None,
) -> AnyVar:
    """Converts values to whichever element type a second tensor has.

    Args:
        input: The values to convert. Type: bfloat16, bool, double, float, float8e4m3fn,
            float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float16, int4, int8, int16, int32, int64,
            string, uint4, uint8, uint16, uint32, uint64.
        target_type: Lends its element type; its shape and elements do not matter. Type: bfloat16,
            bool, double, float, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
            float16, int4, int8, int16, int32, int64, string, uint4, uint8, uint16, uint32,
            uint64.
        saturate: For 8-bit float targets: 1 clamps what is too large, and 0 lets it become
            infinity or NaN. By default 1.

    Returns:
        output: The converted values, laid out like `input`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def DequantizeLinear(
    x: Var[QuantizedT5],
    x_scale: float | Sequence[float],
    x_zero_point: OperandOrNone[QuantizedT5] = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
) -> Var[float32]: ...
@overload
def DequantizeLinear(
    x: Var[QuantizedT5],
    x_scale: Var[FloatT3] | Numbers,
    x_zero_point: OperandOrNone[QuantizedT5] = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
) -> Var[FloatT3]: ...
def DequantizeLinear(
    x: Var[QuantizedT5],
    x_scale: Var[FloatT3] | Numbers,
    x_zero_point: OperandOrNone[QuantizedT5] = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
) -> AnyVar:
    """Turns quantized codes back into real values: `(x - x_zero_point) * x_scale`.

    Args:
        x: The codes. Type: float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int4, int8,
            int16, int32, uint4, uint8, uint16.
        x_scale: The real size of one step: a scalar, a vector along `axis`, or one for each
            block. Type: bfloat16, float, float16.
        x_zero_point: The code that means 0.0, shaped like the scale; absent, 0. Of the type of
            `x`.
        axis: The axis along which scales vary, when there are several. By default 1.
        block_size: How many neighbors on `axis` share a scale; 0 means no blocks. By default 0.

    Returns:
        y: The real values, laid out like `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Flatten(input: Var[ElementT5], *, axis: int | None = None) -> Var[ElementT5]: ...
@overload
def Flatten(input: Untyped, *, axis: int | None = None) -> AnyVar: ...
def Flatten(input: Var[ElementT5] | Untyped, *, axis: int | None = None) -> AnyVar:
    """Reshapes to a matrix, merging the axes before `axis` into rows and the rest into columns.

    Args:
        input: The tensor to rearrange. Type: bfloat16, bool, complex64, complex128, double,
            float, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float16, int4, int8,
            int16, int32, int64, string, uint4, uint8, uint16, uint32, uint64.
        axis: The first axis that goes into the columns; 0 makes a single row. By default 1.

    Returns:
        output: Always two axes, with the elements in their old order.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def GroupNormalization(
    X: Var[FloatT],
    scale: Operand[FloatT],
    bias: Operand[FloatT],
    *,
    epsilon: float | None = None,
    num_groups: int,
    stash_type: ElementType | None = None,
) -> Var[FloatT]:
    """Standardizes each sample over sets of neighboring channels, then applies a gain and a shift.

    Args:
        X: Channels first, [N, C, ...]. Type: bfloat16, double, float, float16.
        scale: The learned gain of each channel, [C]. Of the type of `X`.
        bias: The learned shift of each channel, [C]. Of the type of `X`.
        epsilon: A small amount added under the square root, so that flat data divides safely. By
            default 1e-05.
        num_groups: How many equal sets the channels form: 1 pools them all, and C none.
        stash_type: The element type in which the statistics are worked out. By default
            DataType(1).

    Returns:
        Y: The normalized values, laid out like the input.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Pad(
    data: Var[ElementT5],
    pads: Var[int64] | Integers,
    constant_value: OperandOrNone[ElementT5] | Untyped = None,
    axes: Var[IndexT] | Integers | None = None,
    *,
    mode: Literal["constant", "reflect", "edge", "wrap"] | Sequence[Never] | None = None,
) -> Var[ElementT5]: ...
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
    data: Var[ElementT5] | Untyped,
    pads: Var[int64] | Integers,
    constant_value: OperandOrNone[ElementT5] | Untyped = None,
    axes: Var[IndexT] | Integers | None = None,
    *,
    mode: Literal["constant", "reflect", "edge", "wrap"] | Sequence[Never] | None = None,
) -> AnyVar:
    """Adds a border around a tensor.

    Args:
        data: The tensor to surround. Type: bfloat16, bool, complex64, complex128, double, float,
            float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float16, int4, int8, int16,
            int32, int64, string, uint4, uint8, uint16, uint32, uint64.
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


def QLinearMatMul(
    a: Var[QuantizedT],
    a_scale: Var[FloatT3] | Numbers,
    a_zero_point: Operand[QuantizedT],
    b: Var[QuantizedU] | Numbers,
    b_scale: Operand[FloatT3],
    b_zero_point: Operand[QuantizedU],
    y_scale: Operand[FloatT3],
    y_zero_point: Var[QuantizedV] | Numbers,
) -> Var[QuantizedV]:
    """MatMul from two quantized operands to a quantized result.

    Args:
        a: The left codes, [..., M, K]. Type: float8e4m3fn, float8e4m3fnuz, float8e5m2,
            float8e5m2fnuz, int8, uint8.
        a_scale: The real size of one step on the left: one in all, or one per row. Type:
            bfloat16, float, float16.
        a_zero_point: The code that means 0.0 on the left: one in all, or one per row. Of the type
            of `a`.
        b: The right codes, [..., K, N]. Type: float8e4m3fn, float8e4m3fnuz, float8e5m2,
            float8e5m2fnuz, int8, uint8.
        b_scale: The real size of one step on the right: one in all, or one per column. Of the
            type of `a_scale`.
        b_zero_point: The code that means 0.0 on the right: one in all, or one per column. Of the
            type of `b`.
        y_scale: The real size of one step of the result. Of the type of `a_scale`.
        y_zero_point: The code that means 0.0 in the result. Type: float8e4m3fn, float8e4m3fnuz,
            float8e5m2, float8e5m2fnuz, int8, uint8.

    Returns:
        y: The product's codes, [..., M, N].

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
    block_size: int | None = None,
    output_dtype: None = None,
    saturate: int | None = None,
) -> Var[uint8]: ...
@overload
def QuantizeLinear(
    x: Var[SignedT5],
    y_scale: Operand[SignedT5],
    y_zero_point: Var[QuantizedT6],
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: ElementType | None = None,
    saturate: int | None = None,
) -> Var[QuantizedT6]: ...
@overload
def QuantizeLinear(
    x: Var[SignedT5],
    y_scale: Operand[SignedT5],
    y_zero_point: Var[QuantizedT6] | Numbers | None = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: type[ResultT],
    saturate: int | None = None,
) -> Var[ResultT]: ...
@overload
def QuantizeLinear(
    x: Var[SignedT5],
    y_scale: Operand[SignedT5],
    y_zero_point: Var[QuantizedT6] | Numbers | None = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: OtherType,
    saturate: int | None = None,
) -> Var[Any]: ...
def QuantizeLinear(
    x: Var[SignedT5],
    y_scale: Operand[SignedT5],
    y_zero_point: Var[QuantizedT6] | Numbers | None = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: ElementType | None = None,
    saturate: int | None = None,
) -> AnyVar:
    """Turns real values into codes: `round(x / y_scale) + y_zero_point`, with ties to even,
    clamped to the code's range.

    Args:
        x: The real values. Type: bfloat16, float, float16, int32.
        y_scale: The real size of one step: a scalar, a vector along `axis`, or one for each
            block. Of the type of `x`.
        y_zero_point: The code that means 0.0, shaped like the scale; its type is the result's.
            Type: float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int4, int8, int16,
            uint4, uint8, uint16.
        axis: The axis along which scales vary, when there are several. By default 1.
        block_size: How many neighbors on `axis` share a scale; 0 means no blocks. By default 0.
        output_dtype: The codes' element type; 0 takes the zero point's, or UINT8 without one. By
            default DataType(0).
        saturate: For 8-bit float codes: 1 clamps what is too large, and 0 lets it become infinity
            or NaN. By default 1.

    Returns:
        y: The codes, laid out like `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Reshape(
    data: Var[ElementT5], shape: Var[int64] | Integers, *, allowzero: int | None = None
) -> Var[ElementT5]: ...
@overload
def Reshape(
    data: Untyped, shape: Var[int64] | Integers, *, allowzero: int | None = None
) -> AnyVar: ...
def Reshape(
    data: Var[ElementT5] | Untyped, shape: Var[int64] | Integers, *, allowzero: int | None = None
) -> AnyVar:
    """Regroups the same elements, in row-major order, under another shape.

    Args:
        data: The tensor to rearrange. Type: bfloat16, bool, complex64, complex128, double, float,
            float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float16, int4, int8, int16,
            int32, int64, string, uint4, uint8, uint16, uint32, uint64.
        shape: The new sizes: one may be -1 for whatever is left, and 0 copies the old size at
            that place unless `allowzero`. Type: int64.
        allowzero: 1 takes a 0 in `shape` literally, as an empty axis. By default 0.

    Returns:
        reshaped: The elements in their old order and new shape.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Shape(
    data: Var[ElementT5] | Untyped, *, end: int | None = None, start: int | None = None
) -> Var[int64]:
    """Reads a tensor's sizes at run time, as a vector.

    Args:
        data: The tensor to measure; its elements are not read. Type: bfloat16, bool, complex64,
            complex128, double, float, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
            float16, int4, int8, int16, int32, int64, string, uint4, uint8, uint16, uint32,
            uint64.
        end: The axis to stop before, as in `shape[start:end]`; unset, none is left off.
        start: The first axis to report, as in `shape[start:end]`. By default 0.

    Returns:
        shape: One size for each axis.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Size(data: Var[ElementT5] | Untyped) -> Var[int64]:
    """Counts a tensor's elements at run time.

    Args:
        data: The tensor to measure; its elements are not read. Type: bfloat16, bool, complex64,
            complex128, double, float, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
            float16, int4, int8, int16, int32, int64, string, uint4, uint8, uint16, uint32,
            uint64.

    Returns:
        size: A scalar: all its sizes multiplied together.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Squeeze(data: Var[ElementT5], axes: Var[int64] | Integers | None = None) -> Var[ElementT5]: ...
@overload
def Squeeze(data: Untyped, axes: Var[int64] | Integers | None = None) -> AnyVar: ...
def Squeeze(data: Var[ElementT5] | Untyped, axes: Var[int64] | Integers | None = None) -> AnyVar:
    """Drops axes of size 1.

    Args:
        data: The tensor to rearrange. Type: bfloat16, bool, complex64, complex128, double, float,
            float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float16, int4, int8, int16,
            int32, int64, string, uint4, uint8, uint16, uint32, uint64.
        axes: Which to drop; left out, every axis of size 1 goes. Type: int64.

    Returns:
        squeezed: The same elements under fewer axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Transpose(data: Var[ElementT5], *, perm: Sequence[int] | None = None) -> Var[ElementT5]: ...
@overload
def Transpose(data: Untyped, *, perm: Sequence[int] | None = None) -> AnyVar: ...
def Transpose(data: Var[ElementT5] | Untyped, *, perm: Sequence[int] | None = None) -> AnyVar:
    """Puts a tensor's axes in another order.

    Args:
        data: The tensor to rearrange. Type: bfloat16, bool, complex64, complex128, double, float,
            float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float16, int4, int8, int16,
            int32, int64, string, uint4, uint8, uint16, uint32, uint64.
        perm: For each new axis, the old one that it was: [0, 2, 3, 1] turns NCHW into NHWC;
            unset, the order is reversed.

    Returns:
        transposed: The tensor with its axes reordered.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Unsqueeze(data: Var[ElementT5], axes: Var[int64] | Integers) -> Var[ElementT5]: ...
@overload
def Unsqueeze(data: Untyped, axes: Var[int64] | Integers) -> AnyVar: ...
def Unsqueeze(data: Var[ElementT5] | Untyped, axes: Var[int64] | Integers) -> AnyVar:
    """Adds axes of size 1.

    Args:
        data: The tensor to rearrange. Type: bfloat16, bool, complex64, complex128, double, float,
            float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float16, int4, int8, int16,
            int32, int64, string, uint4, uint8, uint16, uint32, uint64.
        axes: Where the new axes stand, numbered as in the result. Type: int64.

    Returns:
        expanded: The same elements under more axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


bind(globals(), "", 21)
