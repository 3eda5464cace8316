# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx in opset 29, as functions."""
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
from onnxtyped._expr.var import AnyVar, Var
from onnxtyped_generated.expr.bounds import (
    ElementT2,
    FloatT,
    FloatT3,
    FloatU3,
    IndexT,
    IntegerT5,
    WideNumberT,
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
    Greater,
    Hardmax,
    Less,
    Log,
    LogSoftmax,
    MatMul,
    Max,
    Mean,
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
from onnxtyped_generated.expr.v27 import Range
from onnxtyped_generated.expr.v28 import (
    BitShift,
    Celu,
    Compress,
    DequantizeLinear,
    Einsum,
    Mod,
    OneHot,
    QuantizeLinear,
    ReduceLogSum,
    ReduceLogSumExp,
    ReverseSequence,
    SpaceToDepth,
    SwiGLU,
    Unique,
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
    "DequantizePacked",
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
    "Expm1",
    "EyeLike",
    "Flatten",
    "Floor",
    "GRU",
    "Gather",
    "GatherElements",
    "GatherND",
    "GeGLU",
    "Gelu",
    "Gemm",
    "GlobalAveragePool",
    "GlobalLpPool",
    "GlobalMaxPool",
    "Greater",
    "GreaterOrEqual",
    "GridSample",
    "GroupNormalization",
    "GroupedMatMul",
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
    "Log1p",
    "LogCumSumExp",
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
    "Pack",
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
    "Unpack",
    "Unsqueeze",
    "Where",
    "Xor",
]


def CausalConvWithState(
    input: Var[FloatT3],
    weight: Operand[FloatT3],
    bias: OperandOrNone[FloatT3] = None,
    past_state: OperandOrNone[FloatT3] = None,
    *,
    activation: Literal["none", "silu", "swish"] | None = None,
    dilation: int | None = None,
) -> tuple[Var[FloatT3], Var[FloatT3]]:
    """Filters each channel over time, looking only backward, and carries recent samples over to
    the next call.

    Args:
        input: The new samples, [batch, channels, time]. Type: bfloat16, float, float16.
        weight: One filter of K taps for each channel, [channels, 1, K]. Of the type of `input`.
        bias: One offset for each channel. Of the type of `input`.
        past_state: The previous call's `present_state`; silence if absent. Of the type of
            `input`.
        activation: `silu` and `swish` both apply `z * sigmoid(z)` afterwards; `none` applies
            nothing. By default 'none'.
        dilation: The gap in time from one tap to the next. By default 1.

    Returns:
        output: The filtered samples, laid out like `input`.
        present_state: The newest raw samples, as many as the filter reaches back, to feed to the
            next call.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def DequantizePacked(
    x: Var[uint8], *, format: str, output_dtype: None = None, shape: Sequence[int]
) -> Var[Any]: ...
@overload
def DequantizePacked(
    x: Var[uint8], *, format: str, output_dtype: type[ResultT], shape: Sequence[int]
) -> Var[ResultT]: ...
@overload
def DequantizePacked(
    x: Var[uint8], *, format: str, output_dtype: type[np.float32], shape: Sequence[int]
) -> Var[float32]: ...
@overload
def DequantizePacked(
    x: Var[uint8], *, format: str, output_dtype: OtherType, shape: Sequence[int]
) -> Var[Any]: ...
def DequantizePacked(
    x: Var[uint8], *, format: str, output_dtype: ElementType | None = None, shape: Sequence[int]
) -> AnyVar:
    """Decodes a weight from the raw bytes of a block format, such as GGUF's.

    Args:
        x: The encoded blocks, as one vector of bytes. Type: uint8.
        format: Names the encoding, such as `gguf:q4_0`.
        output_dtype: The float type to decode into. By default DataType(1).
        shape: The decoded weight's sizes.

    Returns:
        y: The real values, in `shape`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Expm1(input: Var[FloatT]) -> Var[FloatT]:
    """`exp(x) - 1`, without the loss of digits that subtracting causes near 0.

    Args:
        input: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def GatherND(
    data: Var[ElementT2], indices: Var[IndexT] | Integers, *, batch_dims: int | None = None
) -> Var[ElementT2]: ...
@overload
def GatherND(
    data: Untyped, indices: Var[IndexT] | Integers, *, batch_dims: int | None = None
) -> AnyVar: ...
def GatherND(
    data: Var[ElementT2] | Untyped,
    indices: Var[IndexT] | Integers,
    *,
    batch_dims: int | None = None,
) -> AnyVar:
    """Looks up elements or slices by coordinates that span several axes.

    Args:
        data: The tensor to read from. Type: bfloat16, bool, complex64, complex128, double, float,
            float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        indices: [..., k]: each innermost vector addresses k axes of `data`. Type: int32, int64.
        batch_dims: How many first axes pair up between both inputs, and are skipped by the
            coordinates. By default 0.

    Returns:
        output: Shaped like `indices` without its last axis, followed by the axes left
            unaddressed.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def GeGLU(
    A: Var[FloatT], B: Operand[FloatT], *, approximate: Literal["none", "tanh"] | None = None
) -> Var[FloatT]:
    """Gates one tensor with another: `Gelu(A) * B`.

    Args:
        A: The gate, which passes through the activation. Type: bfloat16, double, float, float16.
        B: What the gate multiplies; shaped exactly like `A`. Of the type of `A`.
        approximate: `none` evaluates `erf` exactly; `tanh` takes a cheaper curve that is close to
            it. By default 'none'.

    Returns:
        Y: The gated values, shaped like `A`.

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
        A: The left factor: [..., K] once `transA` is applied. Type: bfloat16, double, float,
            float16, int32, int64, uint32, uint64.
        B: The right matrix, usually the weights: [K, N], or [N, K] with `transB`. Of the type of
            `A`.
        C: The bias, broadcast onto the product; often [N]. Of the type of `A`.
        alpha: Scales the product. By default 1.0.
        beta: Scales the bias. By default 1.0.
        transA: 1 transposes `A` before multiplying. By default 0.
        transB: 1 transposes `B` first, so that it is stored [N, K]. By default 0.

    Returns:
        Y: The result, [..., N].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def GroupedMatMul(
    input: Var[FloatT],
    weights: Operand[FloatT],
    group_indices: Var[IndexT] | Integers,
    bias: OperandOrNone[FloatT] = None,
    *,
    transB: int | None = None,
) -> Var[FloatT]:
    """Sends each row through the weight matrices chosen for it, as a mixture of experts does.

    Args:
        input: A row for each token, [M, K]. Type: bfloat16, double, float, float16.
        weights: A matrix for each expert: [G, K, N], or [G, N, K] with `transB`. Of the type of
            `input`.
        group_indices: The S experts that each row goes to, [M, S]; never negative. Type: int32,
            int64.
        bias: Added after an expert's product, [G, N]. Of the type of `input`.
        transB: 1 when each expert's matrix is stored [N, K]. By default 0.

    Returns:
        output: Each row's result from each of its experts, [M, S, N].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def HammingWindow(
    size: Var[IndexT] | Integers,
    *,
    alpha: float | None = None,
    beta: float | None = None,
    output_datatype: None = None,
    periodic: int | None = None,
) -> Var[float32]: ...
@overload
def HammingWindow(
    size: Var[IndexT] | Integers,
    *,
    alpha: float | None = None,
    beta: float | None = None,
    output_datatype: type[ResultT],
    periodic: int | None = None,
) -> Var[ResultT]: ...
@overload
def HammingWindow(
    size: Var[IndexT] | Integers,
    *,
    alpha: float | None = None,
    beta: float | None = None,
    output_datatype: type[np.float32],
    periodic: int | None = None,
) -> Var[float32]: ...
@overload
def HammingWindow(
    size: Var[IndexT] | Integers,
    *,
    alpha: float | None = None,
    beta: float | None = None,
    output_datatype: type[np.int64],
    periodic: int | None = None,
) -> Var[int64]: ...
@overload
def HammingWindow(
    size: Var[IndexT] | Integers,
    *,
    alpha: float | None = None,
    beta: float | None = None,
    output_datatype: OtherType,
    periodic: int | None = None,
) -> Var[Any]: ...
def HammingWindow(
    size: Var[IndexT] | Integers,
    *,
    alpha: float | None = None,
    beta: float | None = None,
    output_datatype: ElementType | None = None,
    periodic: int | None = None,
) -> AnyVar:
    """A taper that usually stops short of zero at its ends: `alpha - beta * cos(2 * pi * n / N)`.

    Args:
        size: A scalar: how many samples the window has. Type: int32, int64.
        alpha: The level that the curve swings around. By default 0.54.
        beta: How far it swings. By default 0.46.
        output_datatype: The result's element type. By default DataType(1).
        periodic: 1 makes the period N equal `size`, which suits an STFT; 0 makes it `size - 1`,
            so both ends match. By default 1.

    Returns:
        output: The window's weights, [size].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def LinearAttention(
    query: Var[FloatT3],
    key: Operand[FloatT3],
    value: Operand[FloatT3],
    past_state: Var[FloatU3] | Numbers | None = None,
    decay: OperandOrNone[FloatT3] = None,
    beta: OperandOrNone[FloatT3] = None,
    *,
    chunk_size: int | None = None,
    kv_num_heads: int,
    q_num_heads: int,
    scale: float | None = None,
    update_rule: Literal["linear", "gated", "delta", "gated_delta"] | None = None,
    v_num_heads: int | None = None,
) -> tuple[Var[FloatT3], Var[FloatU3], Var[FloatU3]]:
    """Attention in constant memory: each token writes its key and value into a state matrix, which
    its query then reads.

    Args:
        query: What reads the state, [batch, time, heads * key width]. Type: bfloat16, float,
            float16.
        key: Where each token writes, [batch, time, kv heads * key width]. Of the type of `query`.
        value: What each token writes, [batch, time, value heads * value width]. Of the type of
            `query`.
        past_state: The previous call's `present_state`; absent, zeros. Type: bfloat16, float,
            float16.
        decay: For gated rules, the log of how much state survives each token; per head, or per
            head and key feature. Of the type of `query`.
        beta: For delta rules, how strongly each token corrects the state; per head, or one for
            all. Of the type of `query`.
        chunk_size: How many tokens a runtime might handle at once; affects only speed. By default
            64.
        kv_num_heads: How many heads keys and values are cut into; with fewer than the queries,
            heads are shared.
        q_num_heads: How many heads the queries are cut into.
        scale: Multiplies what is read; 0 means one over the root of the key width. By default
            0.0.
        update_rule: `linear` only adds; `gated` fades the state first; `delta` writes just the
            error in what the key recalls; `gated_delta` does both. By default 'gated_delta'.
        v_num_heads: Gives values and state more heads than the keys have; 0 keeps `kv_num_heads`.
            By default 0.

    Returns:
        output: What each query read, [batch, time, heads * value width].
        present_state: What to pass as `past_state` next time, [batch, value heads, key width,
            value width].
        states: The state after every token, [batch, time, value heads, key width, value width].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Log1p(input: Var[FloatT]) -> Var[FloatT]:
    """`log(1 + x)`, without the loss of digits that adding causes near 0.

    Args:
        input: The `x` of the formula; any shape. Type: bfloat16, double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def LogCumSumExp(X: Var[FloatT], *, axis: int | None = None) -> Var[FloatT]:
    """Running totals of values held as logarithms: `log(cumsum(exp(x)))`, without overflow.

    Args:
        X: The logarithms to accumulate. Type: bfloat16, double, float, float16.
        axis: The axis to work along. By default 0.

    Returns:
        Y: The running results, laid out like `X`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def MeanVarianceNormalization(
    X: Var[FloatT], *, axes: Sequence[int] | None = None, epsilon: float | None = None
) -> Var[FloatT]:
    """Standardizes over chosen axes, with nothing learned: `(X - mean) / std`.

    Args:
        X: The values to standardize. Type: bfloat16, double, float, float16.
        axes: The axes that statistics span; [0, 2, 3] treats each image channel apart. By default
            (0, 2, 3).
        epsilon: A small amount added to `std` itself, outside the square root. By default 1e-09.

    Returns:
        Y: The normalized values, laid out like the input.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Pack(
    X: Var[uint8],
    *,
    axis: int | None = None,
    bits: int | None = None,
    group_size: int | None = None,
    output_type: None = None,
    radix: int | None = None,
) -> Var[uint8]: ...
@overload
def Pack(
    X: Var[uint8],
    *,
    axis: int | None = None,
    bits: int | None = None,
    group_size: int | None = None,
    output_type: type[ResultT],
    radix: int | None = None,
) -> Var[ResultT]: ...
@overload
def Pack(
    X: Var[uint8],
    *,
    axis: int | None = None,
    bits: int | None = None,
    group_size: int | None = None,
    output_type: OtherType,
    radix: int | None = None,
) -> Var[Any]: ...
def Pack(
    X: Var[uint8],
    *,
    axis: int | None = None,
    bits: int | None = None,
    group_size: int | None = None,
    output_type: ElementType | None = None,
    radix: int | None = None,
) -> AnyVar:
    """Squeezes small unsigned codes into whole words, lowest bits first.

    Args:
        X: The codes, one to a byte. Type: uint8.
        axis: The axis whose neighbors share words. By default -1.
        bits: The width of one code, from 1 to 8; give this, or `radix` with `group_size`.
        group_size: How many such digits make up one number.
        output_type: The element type of a word. By default DataType(2).
        radix: How many values a code can take, when codes are digits of a larger number.

    Returns:
        Y: The words: like `X`, but repacked on `axis`, with spare bits zero.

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
    reduction: Literal["none", "add", "mul", "max", "min", "mean"] | Sequence[Never] | None = None,
) -> Var[ElementT2]: ...
@overload
def ScatterElements(
    data: Untyped,
    indices: Var[IndexT] | Integers,
    updates: Operand[Any] | Untyped,
    *,
    axis: int | None = None,
    reduction: Literal["none", "add", "mul", "max", "min", "mean"] | None = None,
) -> AnyVar: ...
def ScatterElements(
    data: Var[ElementT2] | Untyped,
    indices: Var[IndexT] | Integers,
    updates: Operand[ElementT2] | Untyped,
    *,
    axis: int | None = None,
    reduction: Literal["none", "add", "mul", "max", "min", "mean"] | Sequence[Never] | None = None,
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
    indices: Var[IndexT] | Integers,
    updates: Operand[ElementT2] | Untyped,
    *,
    reduction: Literal["none", "add", "mul", "max", "min", "mean"] | Sequence[Never] | None = None,
) -> Var[ElementT2]: ...
@overload
def ScatterND(
    data: Untyped,
    indices: Var[IndexT] | Integers,
    updates: Operand[Any] | Untyped,
    *,
    reduction: Literal["none", "add", "mul", "max", "min", "mean"] | None = None,
) -> AnyVar: ...
def ScatterND(
    data: Var[ElementT2] | Untyped,
    indices: Var[IndexT] | Integers,
    updates: Operand[ElementT2] | Untyped,
    *,
    reduction: Literal["none", "add", "mul", "max", "min", "mean"] | Sequence[Never] | None = None,
) -> AnyVar:
    """A copy with elements or slices written at given coordinates, the reverse of GatherND.

    Args:
        data: The tensor to start from. Type: bfloat16, bool, complex64, complex128, double,
            float, float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        indices: [..., k]: each innermost vector addresses the leading k axes. Type: int32, int64.
        updates: What to write: an element or a slice for each vector of `indices`. Of the type of
            `data`.
        reduction: `none` overwrites, so no place may be named twice; the others combine every
            update with what is there. By default 'none'.

    Returns:
        output: The changed copy of `data`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Unpack(
    X: Var[IntegerT5],
    count: Var[int64] | Integers,
    *,
    axis: int | None = None,
    bits: int | None = None,
    group_size: int | None = None,
    radix: int | None = None,
) -> Var[uint8]:
    """Takes small unsigned codes back out of the words that Pack made.

    Args:
        X: The packed words. Type: uint8, uint32.
        count: A scalar: how many codes there are on `axis`, not counting spare bits. Type: int64.
        axis: The axis whose neighbors share words. By default -1.
        bits: The width of one code, from 1 to 8; give this, or `radix` with `group_size`.
        group_size: How many such digits make up one number.
        radix: How many values a code can take, when codes are digits of a larger number.

    Returns:
        Y: The codes, one to a byte.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


bind(globals(), "", 29)
