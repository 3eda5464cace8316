# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx in opset 27, as functions."""
# mypy: disable-error-code="overload-overlap"

from __future__ import annotations

from typing import Literal, overload

from onnxtyped._expr.control import If, Loop, Scan, SequenceMap
from onnxtyped._expr.elements import (
    ElementType,
    float32,
    int64,
)
from onnxtyped._expr.namespace import arguments, bind
from onnxtyped._expr.operands import Numbers, Operand, OperandOrNone
from onnxtyped._expr.polymorphic import (
    Constant,
    ConstantOfShape,
    Identity,
    Optional,
    OptionalGetElement,
    OptionalHasElement,
)
from onnxtyped._expr.var import AnyVar, Var
from onnxtyped_generated.expr.bounds import FloatT3, FloatU3, SignedT8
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
from onnxtyped_generated.expr.v25 import (
    Attention,
    CastLike,
    DequantizeLinear,
    Flatten,
    Pad,
    QuantizeLinear,
    Reshape,
    Shape,
    Size,
    Squeeze,
    Transpose,
    Unsqueeze,
)
from onnxtyped_generated.expr.v26 import BitCast, CumProd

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


def CausalConvWithState(
    input: Var[FloatT3],
    weight: Operand[FloatT3],
    bias: OperandOrNone[FloatT3] = None,
    past_state: OperandOrNone[FloatT3] = None,
    *,
    activation: Literal["none", "silu", "swish"] | None = None,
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

    Returns:
        output: The filtered samples, laid out like `input`.
        present_state: The newest raw samples, as many as the filter reaches back, to feed to the
            next call.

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
) -> tuple[Var[FloatT3], Var[FloatU3]]:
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

    Returns:
        output: What each query read, [batch, time, heads * value width].
        present_state: What to pass as `past_state` next time, [batch, value heads, key width,
            value width].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Range(
    start: int, limit: int, delta: int, *, stash_type: ElementType | None = None
) -> Var[int64]: ...
@overload
def Range(
    start: float, limit: float, delta: float, *, stash_type: ElementType | None = None
) -> Var[float32]: ...
@overload
def Range(
    start: Var[SignedT8] | float,
    limit: Operand[SignedT8],
    delta: Operand[SignedT8],
    *,
    stash_type: ElementType | None = None,
) -> Var[SignedT8]: ...
def Range(
    start: Var[SignedT8] | float,
    limit: Operand[SignedT8] | float,
    delta: Operand[SignedT8] | float,
    *,
    stash_type: ElementType | None = None,
) -> AnyVar:
    """Counts in even steps, like `numpy.arange(start, limit, delta)`.

    Args:
        start: The scalar to count from. Type: bfloat16, double, float, float16, int16, int32,
            int64.
        limit: The scalar to stop short of. Of the type of `start`.
        delta: The scalar step; negative counts down. Of the type of `start`.
        stash_type: The element type in which 16-bit floats are counted. By default DataType(1).

    Returns:
        output: A vector of `ceil((limit - start) / delta)` numbers, or an empty one.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


bind(globals(), "", 27)
