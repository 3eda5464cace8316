# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx in opset 24, as functions."""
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
from onnxtyped._expr.var import AnyVar, Outputs, SequenceVar, Var
from onnxtyped_generated.expr.bounds import (
    ElementT2,
    ElementT6,
    ElementT15,
    ElementU15,
    FloatT,
    FloatT7,
    FloatU,
    IndexT,
    NumberOrBoolT,
    NumberT,
    QuantizedT7,
    QuantizedT8,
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
    q_num_heads: int | None = None,
    qk_matmul_output_mode: int | None = None,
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
        q_num_heads: How many heads the queries are cut into.
        qk_matmul_output_mode: When the scores are copied out: 0 at once, 1 once capped, 2 once
            masked too, 3 after Softmax. By default 0.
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
def Cast(
    input: Var[E] | Untyped,
    to: type[ResultT],
    *,
    round_mode: Literal["up", "down", "nearest"] | None = None,
    saturate: int | None = None,
) -> Var[ResultT]: ...
@overload
def Cast(
    input: Var[E] | Untyped,
    to: type[np.float32],
    *,
    round_mode: Literal["up", "down", "nearest"] | None = None,
    saturate: int | None = None,
) -> Var[float32]: ...
@overload
def Cast(
    input: Var[E] | Untyped,
    to: type[np.float16],
    *,
    round_mode: Literal["up", "down", "nearest"] | None = None,
    saturate: int | None = None,
) -> Var[float16]: ...
@overload
def Cast(
    input: Var[E] | Untyped,
    to: type[np.float64],
    *,
    round_mode: Literal["up", "down", "nearest"] | None = None,
    saturate: int | None = None,
) -> Var[float64]: ...
@overload
def Cast(
    input: Var[E] | Untyped,
    to: type[np.int64],
    *,
    round_mode: Literal["up", "down", "nearest"] | None = None,
    saturate: int | None = None,
) -> Var[int64]: ...
@overload
def Cast(
    input: Var[E] | Untyped,
    to: type[np.int32],
    *,
    round_mode: Literal["up", "down", "nearest"] | None = None,
    saturate: int | None = None,
) -> Var[int32]: ...
@overload
def Cast(
    input: Var[E] | Untyped,
    to: type[np.int16],
    *,
    round_mode: Literal["up", "down", "nearest"] | None = None,
    saturate: int | None = None,
) -> Var[int16]: ...
@overload
def Cast(
    input: Var[E] | Untyped,
    to: type[np.int8],
    *,
    round_mode: Literal["up", "down", "nearest"] | None = None,
    saturate: int | None = None,
) -> Var[int8]: ...
@overload
def Cast(
    input: Var[E] | Untyped,
    to: type[np.uint8],
    *,
    round_mode: Literal["up", "down", "nearest"] | None = None,
    saturate: int | None = None,
) -> Var[uint8]: ...
@overload
def Cast(
    input: Var[E] | Untyped,
    to: type[np.uint16],
    *,
    round_mode: Literal["up", "down", "nearest"] | None = None,
    saturate: int | None = None,
) -> Var[uint16]: ...
@overload
def Cast(
    input: Var[E] | Untyped,
    to: type[np.uint32],
    *,
    round_mode: Literal["up", "down", "nearest"] | None = None,
    saturate: int | None = None,
) -> Var[uint32]: ...
@overload
def Cast(
    input: Var[E] | Untyped,
    to: type[np.uint64],
    *,
    round_mode: Literal["up", "down", "nearest"] | None = None,
    saturate: int | None = None,
) -> Var[uint64]: ...
@overload
def Cast(
    input: Var[E] | Untyped,
    to: type[np.bool_],
    *,
    round_mode: Literal["up", "down", "nearest"] | None = None,
    saturate: int | None = None,
) -> Var[bool_]: ...
@overload
def Cast(
    input: Var[E] | Untyped,
    to: type[np.str_],
    *,
    round_mode: Literal["up", "down", "nearest"] | None = None,
    saturate: int | None = None,
) -> Var[string]: ...
@overload
def Cast(
    input: Var[E] | Untyped,
    to: OtherType,
    *,
    round_mode: Literal["up", "down", "nearest"] | None = None,
    saturate: int | None = None,
) -> Var[Any]: ...
def Cast(
    input: Var[E] | Untyped,
    to: ElementType,
    *,
    round_mode: Literal["up", "down", "nearest"] | None = None,
    saturate: int | None = None,
) -> AnyVar:
    """Converts values to another element type, like numpy's `astype`.

    Args:
        input: The values to convert.
        round_mode: For FLOAT8E8M0 targets, which power of two is taken: the one above, the one
            below or the closer. By default 'up'.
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
    input: Var[ElementT15] | Untyped,
    target_type: Var[ElementU15] | Numbers,
    *,
    round_mode: Literal["up", "down", "nearest"] | Sequence[Never] | None = None,
    saturate: int | None = None,
) -> Var[ElementU15]: ...
@overload
def CastLike(
    input: Var[ElementT15] | Untyped,
    target_type: Untyped,
    *,
    round_mode: Literal["up", "down", "nearest"] | None = None,
    saturate: int | None = None,
) -> AnyVar: ...
def CastLike(
    input: Var[ElementT15] | Untyped,
    target_type: Var[ElementU15] | Numbers | Untyped,
    *,
    round_mode: Literal["up", "down", "nearest"] | Sequence[Never] | None = None,
    saturate: int | None = None,
) -> AnyVar:
    """Converts values to whichever element type a second tensor has.

    Args:
        input: The values to convert. Type: bfloat16, bool, double, float, float4e2m1,
            float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int4,
            int8, int16, int32, int64, string, uint4, uint8, uint16, uint32, uint64.
        target_type: Lends its element type; its shape and elements do not matter. Type: bfloat16,
            bool, double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2,
            float8e5m2fnuz, float8e8m0, float16, int4, int8, int16, int32, int64, string, uint4,
            uint8, uint16, uint32, uint64.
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
    x: Var[QuantizedT7],
    x_scale: float | Sequence[float],
    x_zero_point: OperandOrNone[QuantizedT7] = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: None = None,
) -> Var[float32]: ...
@overload
def DequantizeLinear(
    x: Var[QuantizedT7],
    x_scale: Var[FloatT7] | Numbers,
    x_zero_point: OperandOrNone[QuantizedT7] = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: None = None,
) -> Var[FloatT7]: ...
@overload
def DequantizeLinear(
    x: Var[QuantizedT7],
    x_scale: Var[FloatT7] | Numbers,
    x_zero_point: OperandOrNone[QuantizedT7] = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: type[ResultT],
) -> Var[ResultT]: ...
@overload
def DequantizeLinear(
    x: Var[QuantizedT7],
    x_scale: Var[FloatT7] | Numbers,
    x_zero_point: OperandOrNone[QuantizedT7] = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: type[np.float32],
) -> Var[float32]: ...
@overload
def DequantizeLinear(
    x: Var[QuantizedT7],
    x_scale: Var[FloatT7] | Numbers,
    x_zero_point: OperandOrNone[QuantizedT7] = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: OtherType,
) -> Var[Any]: ...
def DequantizeLinear(
    x: Var[QuantizedT7],
    x_scale: Var[FloatT7] | Numbers,
    x_zero_point: OperandOrNone[QuantizedT7] = None,
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: ElementType | None = None,
) -> AnyVar:
    """Turns quantized codes back into real values: `(x - x_zero_point) * x_scale`.

    Args:
        x: The codes. Type: float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
            int4, int8, int16, int32, uint4, uint8, uint16.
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
def Flatten(input: Var[ElementT6], *, axis: int | None = None) -> Var[ElementT6]: ...
@overload
def Flatten(input: Untyped, *, axis: int | None = None) -> AnyVar: ...
def Flatten(input: Var[ElementT6] | Untyped, *, axis: int | None = None) -> AnyVar:
    """Reshapes to a matrix, merging the axes before `axis` into rows and the rest into columns.

    Args:
        input: The tensor to rearrange. Type: bfloat16, bool, complex64, complex128, double,
            float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz,
            float8e8m0, float16, int4, int8, int16, int32, int64, string, uint4, uint8, uint16,
            uint32, uint64.
        axis: The first axis that goes into the columns; 0 makes a single row. By default 1.

    Returns:
        output: Always two axes, with the elements in their old order.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Pad(
    data: Var[ElementT6],
    pads: Var[int64] | Integers,
    constant_value: OperandOrNone[ElementT6] | Untyped = None,
    axes: Var[IndexT] | Integers | None = None,
    *,
    mode: Literal["constant", "reflect", "edge", "wrap"] | Sequence[Never] | None = None,
) -> Var[ElementT6]: ...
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
    data: Var[ElementT6] | Untyped,
    pads: Var[int64] | Integers,
    constant_value: OperandOrNone[ElementT6] | Untyped = None,
    axes: Var[IndexT] | Integers | None = None,
    *,
    mode: Literal["constant", "reflect", "edge", "wrap"] | Sequence[Never] | None = None,
) -> AnyVar:
    """Adds a border around a tensor.

    Args:
        data: The tensor to surround. Type: bfloat16, bool, complex64, complex128, double, float,
            float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0,
            float16, int4, int8, int16, int32, int64, string, uint4, uint8, uint16, uint32,
            uint64.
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
    y_zero_point: Var[QuantizedT8],
    *,
    axis: int | None = None,
    block_size: int | None = None,
    output_dtype: ElementType | None = None,
    precision: ElementType | None = None,
    saturate: int | None = None,
) -> Var[QuantizedT8]: ...
@overload
def QuantizeLinear(
    x: Var[SignedT5],
    y_scale: Var[SignedT7] | Numbers,
    y_zero_point: Var[QuantizedT8] | Numbers | None = None,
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
    y_zero_point: Var[QuantizedT8] | Numbers | None = None,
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
    y_zero_point: Var[QuantizedT8] | Numbers | None = None,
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
            Type: float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int4,
            int8, int16, uint4, uint8, uint16.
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
    data: Var[ElementT6], shape: Var[int64] | Integers, *, allowzero: int | None = None
) -> Var[ElementT6]: ...
@overload
def Reshape(
    data: Untyped, shape: Var[int64] | Integers, *, allowzero: int | None = None
) -> AnyVar: ...
def Reshape(
    data: Var[ElementT6] | Untyped, shape: Var[int64] | Integers, *, allowzero: int | None = None
) -> AnyVar:
    """Regroups the same elements, in row-major order, under another shape.

    Args:
        data: The tensor to rearrange. Type: bfloat16, bool, complex64, complex128, double, float,
            float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0,
            float16, int4, int8, int16, int32, int64, string, uint4, uint8, uint16, uint32,
            uint64.
        shape: The new sizes: one may be -1 for whatever is left, and 0 copies the old size at
            that place unless `allowzero`. Type: int64.
        allowzero: 1 takes a 0 in `shape` literally, as an empty axis. By default 0.

    Returns:
        reshaped: The elements in their old order and new shape.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Shape(
    data: Var[ElementT6] | Untyped, *, end: int | None = None, start: int | None = None
) -> Var[int64]:
    """Reads a tensor's sizes at run time, as a vector.

    Args:
        data: The tensor to measure; its elements are not read. Type: bfloat16, bool, complex64,
            complex128, double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2,
            float8e5m2fnuz, float8e8m0, float16, int4, int8, int16, int32, int64, string, uint4,
            uint8, uint16, uint32, uint64.
        end: The axis to stop before, as in `shape[start:end]`; unset, none is left off.
        start: The first axis to report, as in `shape[start:end]`. By default 0.

    Returns:
        shape: One size for each axis.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Size(data: Var[ElementT6] | Untyped) -> Var[int64]:
    """Counts a tensor's elements at run time.

    Args:
        data: The tensor to measure; its elements are not read. Type: bfloat16, bool, complex64,
            complex128, double, float, float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2,
            float8e5m2fnuz, float8e8m0, float16, int4, int8, int16, int32, int64, string, uint4,
            uint8, uint16, uint32, uint64.

    Returns:
        size: A scalar: all its sizes multiplied together.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def SplitToSequence(
    input: Var[ElementT2],
    split: Var[IndexT] | Integers | None = None,
    *,
    axis: int | None = None,
    keepdims: int | None = None,
) -> SequenceVar[ElementT2]: ...
@overload
def SplitToSequence(
    input: Untyped,
    split: Var[IndexT] | Integers | None = None,
    *,
    axis: int | None = None,
    keepdims: int | None = None,
) -> AnyVar: ...
def SplitToSequence(
    input: Var[ElementT2] | Untyped,
    split: Var[IndexT] | Integers | None = None,
    *,
    axis: int | None = None,
    keepdims: int | None = None,
) -> AnyVar:
    """Like Split, but gives one list, so the count of pieces can vary at run time.

    Args:
        input: The tensor to cut. Type: bfloat16, bool, complex64, complex128, double, float,
            float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        split: A scalar length for all pieces, or a vector with each one's; absent, every piece is
            1 long. Type: int32, int64.
        axis: The axis that is cut. By default 0.
        keepdims: Without `split`, 0 drops the cut axis from the pieces. By default 1.

    Returns:
        output_sequence: The new list.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Squeeze(data: Var[ElementT6], axes: Var[int64] | Integers | None = None) -> Var[ElementT6]: ...
@overload
def Squeeze(data: Untyped, axes: Var[int64] | Integers | None = None) -> AnyVar: ...
def Squeeze(data: Var[ElementT6] | Untyped, axes: Var[int64] | Integers | None = None) -> AnyVar:
    """Drops axes of size 1.

    Args:
        data: The tensor to rearrange. Type: bfloat16, bool, complex64, complex128, double, float,
            float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0,
            float16, int4, int8, int16, int32, int64, string, uint4, uint8, uint16, uint32,
            uint64.
        axes: Which to drop; left out, every axis of size 1 goes. Type: int64.

    Returns:
        squeezed: The same elements under fewer axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Swish(X: Var[FloatT], *, alpha: float | None = None) -> Var[FloatT]:
    """Lets `x` gate itself: `x * sigmoid(alpha * x)`.

    Args:
        X: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.
        alpha: How sharply the gate opens; 1 makes it SiLU. By default 1.0.

    Returns:
        Y: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def TensorScatter(
    past_cache: Var[ElementT6],
    update: Operand[ElementT6] | Untyped,
    write_indices: Var[int64] | Integers | None = None,
    *,
    axis: int | None = None,
    mode: Literal["linear", "circular"] | Sequence[Never] | None = None,
) -> Var[ElementT6]: ...
@overload
def TensorScatter(
    past_cache: Untyped,
    update: Operand[Any] | Untyped,
    write_indices: Var[int64] | Integers | None = None,
    *,
    axis: int | None = None,
    mode: Literal["linear", "circular"] | None = None,
) -> AnyVar: ...
def TensorScatter(
    past_cache: Var[ElementT6] | Untyped,
    update: Operand[ElementT6] | Untyped,
    write_indices: Var[int64] | Integers | None = None,
    *,
    axis: int | None = None,
    mode: Literal["linear", "circular"] | Sequence[Never] | None = None,
) -> AnyVar:
    """Writes new tokens into a key or value cache whose size is fixed.

    Args:
        past_cache: The whole buffer, with the batch first and its capacity on `axis`. Type:
            bfloat16, bool, complex64, complex128, double, float, float4e2m1, float8e4m3fn,
            float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0, float16, int4, int8, int16,
            int32, int64, string, uint4, uint8, uint16, uint32, uint64.
        update: The new entries: like the buffer, but only as long on `axis` as there are new
            tokens. Of the type of `past_cache`.
        write_indices: Where writing begins for each sample, [batch]; absent, at 0. Type: int64.
        axis: The axis that runs over tokens; never the batch's. By default -2.
        mode: `linear` must fit before the buffer's end; `circular` carries on from its start. By
            default 'linear'.

    Returns:
        present_cache: The buffer after writing.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def TopK(
    X: Var[NumberT],
    K: Var[int64] | Integers,
    *,
    axis: int | None = None,
    largest: int | None = None,
    sorted: int | None = None,
) -> tuple[Var[NumberT], Var[int64]]:
    """Picks the k highest or lowest elements along an axis, and tells where they stood.

    Args:
        X: The values to rank. Type: bfloat16, double, float, float16, int8, int16, int32, int64,
            uint8, uint16, uint32, uint64.
        K: How many to pick, as a vector of one element. Type: int64.
        axis: The axis to work along. By default -1.
        largest: 1 picks from the top, and 0 from the bottom. By default 1.
        sorted: 1 puts the best pick first; 0 promises no order. By default 1.

    Returns:
        Values: The picks: like `X`, but k long on `axis`.
        Indices: Where each pick stood on `axis`; among equals the earlier wins.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Transpose(data: Var[ElementT6], *, perm: Sequence[int] | None = None) -> Var[ElementT6]: ...
@overload
def Transpose(data: Untyped, *, perm: Sequence[int] | None = None) -> AnyVar: ...
def Transpose(data: Var[ElementT6] | Untyped, *, perm: Sequence[int] | None = None) -> AnyVar:
    """Puts a tensor's axes in another order.

    Args:
        data: The tensor to rearrange. Type: bfloat16, bool, complex64, complex128, double, float,
            float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0,
            float16, int4, int8, int16, int32, int64, string, uint4, uint8, uint16, uint32,
            uint64.
        perm: For each new axis, the old one that it was: [0, 2, 3, 1] turns NCHW into NHWC;
            unset, the order is reversed.

    Returns:
        transposed: The tensor with its axes reordered.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Unsqueeze(data: Var[ElementT6], axes: Var[int64] | Integers) -> Var[ElementT6]: ...
@overload
def Unsqueeze(data: Untyped, axes: Var[int64] | Integers) -> AnyVar: ...
def Unsqueeze(data: Var[ElementT6] | Untyped, axes: Var[int64] | Integers) -> AnyVar:
    """Adds axes of size 1.

    Args:
        data: The tensor to rearrange. Type: bfloat16, bool, complex64, complex128, double, float,
            float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, float8e8m0,
            float16, int4, int8, int16, int32, int64, string, uint4, uint8, uint16, uint32,
            uint64.
        axes: Where the new axes stand, numbered as in the result. Type: int64.

    Returns:
        expanded: The same elements under more axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


bind(globals(), "", 24)
