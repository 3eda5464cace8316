# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx in opset 25, as functions."""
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
    ElementT3,
    ElementT8,
    ElementU8,
    FloatT,
    FloatT7,
    FloatU,
    IndexT,
    NumberOrBoolT,
    QuantizedT2,
    QuantizedT3,
    SignedT5,
    SignedT7,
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
    StringNormalizer,
    TfIdfVectorizer,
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


def Attention(
    Q: Var[FloatT],
    K: Operand[FloatT],
    V: Var[FloatU] | Numbers,
    attn_mask: Var[NumberOrBoolT] | Numbers | None = None,
    past_key: OperandOrNone[FloatT] = None,
    past_value: OperandOrNone[FloatU] = None,
    nonpad_kv_seqlen: Var[int64] | Integers | None = None,
    *,
    is_causal: int | None = None,
    kv_num_heads: int | None = None,
    left_window_size: int | None = None,
    q_num_heads: int | None = None,
    qk_matmul_output_mode: int | None = None,
    right_window_size: int | None = None,
    scale: float | None = None,
    softcap: float | None = None,
    softmax_precision: ElementType | None = None,
) -> Outputs[FloatT, Var[FloatT], Var[FloatU], Var[FloatT]]:
    """Mixes values by how well their keys match each query: `softmax(scale * Q @ K.T + mask) @ V`,
    head by head.

    Args:
        Q: The queries: [batch, heads, queries, width], or [batch, queries, heads * width]. Type:
            bfloat16, double, float, float16.
        K: The new keys: [batch, kv heads, keys, width], or [batch, keys, kv heads * width]. Of
            the type of `Q`.
        V: The new values, laid out like `K`, though their width may differ. Type: bfloat16,
            double, float, float16.
        attn_mask: Broadcast onto [batch, heads, queries, all keys]: true lets a pair attend, and
            a number is added to its score. Type: bfloat16, bool, double, float, float16, int8,
            int16, int32, int64, uint8, uint16, uint32, uint64.
        past_key: Keys of earlier calls, [batch, kv heads, past, width]. Of the type of `Q`.
        past_value: Values of earlier calls, [batch, kv heads, past, value width]. Of the type of
            `V`.
        nonpad_kv_seqlen: How many keys are real in each sample, [batch], when `K` and `V` are a
            padded cache. Type: int64.
        is_causal: 1 hides from each query the keys that come after it. By default 0.
        kv_num_heads: How many heads keys and values are cut into; with fewer than the queries,
            heads are shared.
        left_window_size: How many earlier tokens a query can see; -1 for all. By default -1.
        q_num_heads: How many heads the queries are cut into.
        qk_matmul_output_mode: When the scores are copied out: 0 at once, 1 once capped, 2 once
            masked too, 3 after Softmax. By default 0.
        right_window_size: How many later tokens a query can see; -1 for all. By default -1.
        scale: Multiplies the scores; unset, one over the root of the head's width.
        softcap: Bends scores with `tanh` so that they stay within plus or minus this; 0 is off.
            By default 0.0.
        softmax_precision: The element type in which Softmax is worked out.

    Returns:
        Y: A mix of values for each query, laid out like `Q` with the values' width.
        present_key: `past_key` with the new keys appended, for the next call.
        present_value: `past_value` with the new values appended, for the next call.
        qk_matmul_output: The scores, for inspection: [batch, heads, queries, all keys].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def CastLike(
    input: Var[ElementT8] | Untyped,
    target_type: Var[ElementU8] | Numbers,
    *,
    round_mode: Literal["up", "down", "nearest"] | Sequence[Never] | None = None,
    saturate: int | None = None,
) -> Var[ElementU8]: ...
@overload
def CastLike(
    input: Var[ElementT8] | Untyped,
    target_type: Untyped,
    *,
    round_mode: Literal["up", "down", "nearest"] | None = None,
    saturate: int | None = None,
) -> AnyVar: ...
def CastLike(
    input: Var[ElementT8] | Untyped,
    target_type: Var[ElementU8] | Numbers | Untyped,
    *,
    round_mode: Literal["up", "down", "nearest"] | Sequence[Never] | None = None,
    saturate: int | None = None,
) -> AnyVar:
    """Converts values to whichever element type a second tensor has.

    Args:
        input: The values to convert. Type: bfloat16, bool, double, float, float4e2m1,
            float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int2,
            int4, int8, int16, int32, int64, string, uint2, uint4, uint8, uint16, uint32, uint64.
        target_type: Lends its element type; its shape and elements do not matter. Type: bfloat16,
            bool, double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2,
            float8e5m2fnuz, float8e8m0, float16, int2, int4, int8, int16, int32, int64, string,
            uint2, uint4, uint8, uint16, uint32, uint64.
        round_mode: For FLOAT8E8M0 targets, which power of two is taken: the one above, the one
            below or the closer. By default 'up'.
        saturate: For 8-bit float targets: 1 clamps what is too large, and 0 lets it become
            infinity or NaN. By default 1.

    Returns:
        output: The converted values, laid out like `input`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def DequantizeLinear(
    x: Var[QuantizedT2],
    x_scale: float | Sequence[float],
    x_zero_point: OperandOrNone[QuantizedT2] = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: None = None,
) -> Var[float32]: ...
@overload
def DequantizeLinear(
    x: Var[QuantizedT2],
    x_scale: Var[FloatT7] | Numbers,
    x_zero_point: OperandOrNone[QuantizedT2] = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: None = None,
) -> Var[FloatT7]: ...
@overload
def DequantizeLinear(
    x: Var[QuantizedT2],
    x_scale: Var[FloatT7] | Numbers,
    x_zero_point: OperandOrNone[QuantizedT2] = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: type[ResultT],
) -> Var[ResultT]: ...
@overload
def DequantizeLinear(
    x: Var[QuantizedT2],
    x_scale: Var[FloatT7] | Numbers,
    x_zero_point: OperandOrNone[QuantizedT2] = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: type[np.float32],
) -> Var[float32]: ...
@overload
def DequantizeLinear(
    x: Var[QuantizedT2],
    x_scale: Var[FloatT7] | Numbers,
    x_zero_point: OperandOrNone[QuantizedT2] = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: OtherType,
) -> Var[Any]: ...
def DequantizeLinear(
    x: Var[QuantizedT2],
    x_scale: Var[FloatT7] | Numbers,
    x_zero_point: OperandOrNone[QuantizedT2] = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: ElementType | None = None,
) -> AnyVar:
    """Turns quantized codes back into real values: `(x - x_zero_point) * x_scale`.

    Args:
        x: The codes. Type: float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
            int2, int4, int8, int16, int32, uint2, uint4, uint8, uint16.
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


@overload
def Flatten(input: Var[ElementT3], *, axis: int | None = None) -> Var[ElementT3]: ...
@overload
def Flatten(input: Untyped, *, axis: int | None = None) -> AnyVar: ...
def Flatten(input: Var[ElementT3] | Untyped, *, axis: int | None = None) -> AnyVar:
    """Reshapes to a matrix, merging the axes before `axis` into rows and the rest into columns.

    Args:
        input: The tensor to rearrange. Type: bfloat16, bool, complex64, complex128, double,
            float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
            float8e8m0, float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4,
            uint8, uint16, uint32, uint64.
        axis: The first axis that goes into the columns; 0 makes a single row. By default 1.

    Returns:
        output: Always two axes, with the elements in their old order.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Pad(
    data: Var[ElementT3],
    pads: Var[int64] | Integers,
    constant_value: OperandOrNone[ElementT3] | Untyped = None,
    axes: Var[IndexT] | Integers | None = None,
    *,
    mode: Literal["constant", "reflect", "edge", "wrap"] | Sequence[Never] | None = None,
) -> Var[ElementT3]: ...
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
    data: Var[ElementT3] | Untyped,
    pads: Var[int64] | Integers,
    constant_value: OperandOrNone[ElementT3] | Untyped = None,
    axes: Var[IndexT] | Integers | None = None,
    *,
    mode: Literal["constant", "reflect", "edge", "wrap"] | Sequence[Never] | None = None,
) -> AnyVar:
    """Adds a border around a tensor.

    Args:
        data: The tensor to surround. Type: bfloat16, bool, complex64, complex128, double, float,
            float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0,
            float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8, uint16,
            uint32, uint64.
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
    y_zero_point: Var[QuantizedT3],
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: ElementType | None = None,
    precision: ElementType | None = None,
    saturate: int | None = None,
) -> Var[QuantizedT3]: ...
@overload
def QuantizeLinear(
    x: Var[SignedT5],
    y_scale: Var[SignedT7] | Numbers,
    y_zero_point: Var[QuantizedT3] | Numbers | None = None,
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
    y_zero_point: Var[QuantizedT3] | Numbers | None = None,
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
    y_zero_point: Var[QuantizedT3] | Numbers | None = None,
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
            Type: float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int2,
            int4, int8, int16, uint2, uint4, uint8, uint16.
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


@overload
def Reshape(
    data: Var[ElementT3], shape: Var[int64] | Integers, *, allowzero: int | None = None
) -> Var[ElementT3]: ...
@overload
def Reshape(
    data: Untyped, shape: Var[int64] | Integers, *, allowzero: int | None = None
) -> AnyVar: ...
def Reshape(
    data: Var[ElementT3] | Untyped, shape: Var[int64] | Integers, *, allowzero: int | None = None
) -> AnyVar:
    """Regroups the same elements, in row-major order, under another shape.

    Args:
        data: The tensor to rearrange. Type: bfloat16, bool, complex64, complex128, double, float,
            float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0,
            float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8, uint16,
            uint32, uint64.
        shape: The new sizes: one may be -1 for whatever is left, and 0 copies the old size at
            that place unless `allowzero`. Type: int64.
        allowzero: 1 takes a 0 in `shape` literally, as an empty axis. By default 0.

    Returns:
        reshaped: The elements in their old order and new shape.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Shape(
    data: Var[ElementT3] | Untyped, *, end: int | None = None, start: int | None = None
) -> Var[int64]:
    """Reads a tensor's sizes at run time, as a vector.

    Args:
        data: The tensor to measure; its elements are not read. Type: bfloat16, bool, complex64,
            complex128, double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2,
            float8e5m2fnuz, float8e8m0, float16, int2, int4, int8, int16, int32, int64, string,
            uint2, uint4, uint8, uint16, uint32, uint64.
        end: The axis to stop before, as in `shape[start:end]`; unset, none is left off.
        start: The first axis to report, as in `shape[start:end]`. By default 0.

    Returns:
        shape: One size for each axis.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Size(data: Var[ElementT3] | Untyped) -> Var[int64]:
    """Counts a tensor's elements at run time.

    Args:
        data: The tensor to measure; its elements are not read. Type: bfloat16, bool, complex64,
            complex128, double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2,
            float8e5m2fnuz, float8e8m0, float16, int2, int4, int8, int16, int32, int64, string,
            uint2, uint4, uint8, uint16, uint32, uint64.

    Returns:
        size: A scalar: all its sizes multiplied together.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Squeeze(data: Var[ElementT3], axes: Var[int64] | Integers | None = None) -> Var[ElementT3]: ...
@overload
def Squeeze(data: Untyped, axes: Var[int64] | Integers | None = None) -> AnyVar: ...
def Squeeze(data: Var[ElementT3] | Untyped, axes: Var[int64] | Integers | None = None) -> AnyVar:
    """Drops axes of size 1.

    Args:
        data: The tensor to rearrange. Type: bfloat16, bool, complex64, complex128, double, float,
            float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0,
            float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8, uint16,
            uint32, uint64.
        axes: Which to drop; left out, every axis of size 1 goes. Type: int64.

    Returns:
        squeezed: The same elements under fewer axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Transpose(data: Var[ElementT3], *, perm: Sequence[int] | None = None) -> Var[ElementT3]: ...
@overload
def Transpose(data: Untyped, *, perm: Sequence[int] | None = None) -> AnyVar: ...
def Transpose(data: Var[ElementT3] | Untyped, *, perm: Sequence[int] | None = None) -> AnyVar:
    """Puts a tensor's axes in another order.

    Args:
        data: The tensor to rearrange. Type: bfloat16, bool, complex64, complex128, double, float,
            float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0,
            float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8, uint16,
            uint32, uint64.
        perm: For each new axis, the old one that it was: [0, 2, 3, 1] turns NCHW into NHWC;
            unset, the order is reversed.

    Returns:
        transposed: The tensor with its axes reordered.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Unsqueeze(data: Var[ElementT3], axes: Var[int64] | Integers) -> Var[ElementT3]: ...
@overload
def Unsqueeze(data: Untyped, axes: Var[int64] | Integers) -> AnyVar: ...
def Unsqueeze(data: Var[ElementT3] | Untyped, axes: Var[int64] | Integers) -> AnyVar:
    """Adds axes of size 1.

    Args:
        data: The tensor to rearrange. Type: bfloat16, bool, complex64, complex128, double, float,
            float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0,
            float16, int2, int4, int8, int16, int32, int64, string, uint2, uint4, uint8, uint16,
            uint32, uint64.
        axes: Where the new axes stand, numbered as in the result. Type: int64.

    Returns:
        expanded: The same elements under more axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


bind(globals(), "", 25)
