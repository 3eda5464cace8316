# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx in opset 15, as functions."""
# mypy: disable-error-code="overload-overlap"

from __future__ import annotations

from typing import Any, overload

import numpy as np

from onnxtyped._expr.control import If, Loop, Scan
from onnxtyped._expr.elements import (
    ElementType,
    OtherType,
    ResultT,
    float32,
    int64,
)
from onnxtyped._expr.namespace import arguments, bind
from onnxtyped._expr.operands import Numbers, Operand, Untyped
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
    ElementT4,
    ElementU4,
    FloatT,
    FloatT2,
    FloatU,
    FloatV,
    NumberT,
    SignedT3,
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
    ScatterElements,
    ScatterND,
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


def BatchNormalization(
    X: Var[FloatT],
    scale: Var[FloatU] | Numbers,
    B: Operand[FloatU],
    input_mean: Var[FloatV] | Numbers,
    input_var: Operand[FloatV],
    *,
    epsilon: float | None = None,
    momentum: float | None = None,
    training_mode: int | None = None,
) -> Outputs[FloatT, Var[FloatV], Var[FloatV]]:
    """Standardizes each channel, at inference with stored statistics: `(X - mean) / sqrt(var +
    epsilon) * scale + B`.

    Args:
        X: Channels first, [N, C, ...]. Type: bfloat16, double, float, float16.
        scale: The learned gain of each channel (gamma), [C]. Type: bfloat16, double, float,
            float16.
        B: The learned shift of each channel (beta), [C]. Of the type of `scale`.
        input_mean: Each channel's stored average, [C]. Type: bfloat16, double, float, float16.
        input_var: Each channel's stored variance, [C]. Of the type of `input_mean`.
        epsilon: A small amount added under the square root, so that flat data divides safely. By
            default 1e-05.
        momentum: The share of the stored statistics that survives a training step; PyTorch's is 1
            minus this. By default 0.9.
        training_mode: 1 standardizes with this batch's own statistics, and updates the stored
            ones. By default 0.

    Returns:
        Y: The normalized values, laid out like the input.
        running_mean: In training, the stored average moved toward this batch's.
        running_var: In training, the stored variance moved toward this batch's.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Bernoulli(
    input: Var[FloatT2], *, dtype: None = None, seed: float | None = None
) -> Var[FloatT2]: ...
@overload
def Bernoulli(
    input: Var[FloatT2], *, dtype: type[ResultT], seed: float | None = None
) -> Var[ResultT]: ...
@overload
def Bernoulli(
    input: Var[FloatT2], *, dtype: type[np.float32], seed: float | None = None
) -> Var[float32]: ...
@overload
def Bernoulli(
    input: Var[FloatT2], *, dtype: type[np.int64], seed: float | None = None
) -> Var[int64]: ...
@overload
def Bernoulli(input: Var[FloatT2], *, dtype: OtherType, seed: float | None = None) -> Var[Any]: ...
def Bernoulli(
    input: Var[FloatT2], *, dtype: ElementType | None = None, seed: float | None = None
) -> AnyVar:
    """Flips a weighted coin for every element.

    Args:
        input: Each coin's chance of giving 1. Type: double, float, float16.
        dtype: The result's element type; unset, the input's.
        seed: Makes the draws repeatable; unset, the runtime picks one.

    Returns:
        output: Ones and zeros, laid out like `input`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def CastLike(
    input: Var[ElementT4] | Untyped, target_type: Var[ElementU4] | Numbers
) -> Var[ElementU4]: ...
@overload
def CastLike(input: Var[ElementT4] | Untyped, target_type: Untyped) -> AnyVar: ...
def CastLike(
    input: Var[ElementT4] | Untyped, target_type: Var[ElementU4] | Numbers | Untyped
) -> AnyVar:
    """Converts values to whichever element type a second tensor has.

    Args:
        input: The values to convert. Type: bfloat16, bool, double, float, float16, int8, int16,
            int32, int64, string, uint8, uint16, uint32, uint64.
        target_type: Lends its element type; its shape and elements do not matter. Type: bfloat16,
            bool, double, float, float16, int8, int16, int32, int64, string, uint8, uint16,
            uint32, uint64.

    Returns:
        output: The converted values, laid out like `input`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Pow(X: Var[SignedT3], Y: Var[NumberT] | Numbers) -> Var[SignedT3]:
    """`X ** Y`, element by element.

    Args:
        X: The bases. Type: bfloat16, double, float, float16, int32, int64.
        Y: The exponents; they and `X` broadcast together as in numpy. Type: bfloat16, double,
            float, float16, int8, int16, int32, int64, uint8, uint16, uint32, uint64.

    Returns:
        Z: The powers, typed like the bases.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Shape(
    data: Var[ElementT2] | Untyped, *, end: int | None = None, start: int | None = None
) -> Var[int64]:
    """Reads a tensor's sizes at run time, as a vector.

    Args:
        data: The tensor to measure; its elements are not read. Type: bfloat16, bool, complex64,
            complex128, double, float, float16, int8, int16, int32, int64, string, uint8, uint16,
            uint32, uint64.
        end: The axis to stop before, as in `shape[start:end]`; unset, none is left off.
        start: The first axis to report, as in `shape[start:end]`. By default 0.

    Returns:
        shape: One size for each axis.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


bind(globals(), "", 15)
