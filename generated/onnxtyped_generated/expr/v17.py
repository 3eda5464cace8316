# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx in opset 17, as functions."""
# mypy: disable-error-code="overload-overlap"

from __future__ import annotations

from typing import Any, overload

import numpy as np

from onnxtyped._expr.control import If, Loop, Scan, SequenceMap
from onnxtyped._expr.elements import (
    ElementType,
    OtherType,
    ResultT,
    float32,
    int64,
)
from onnxtyped._expr.namespace import arguments, bind
from onnxtyped._expr.operands import Integers, Numbers, Operand, OperandOrNone
from onnxtyped._expr.polymorphic import (
    Constant,
    ConstantOfShape,
    Identity,
    Optional,
    OptionalGetElement,
    OptionalHasElement,
)
from onnxtyped._expr.var import AnyVar, Outputs, Var
from onnxtyped_generated.expr.bounds import FloatT, IndexT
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
from onnxtyped_generated.expr.v16 import (
    GreaterOrEqual,
    GridSample,
    LeakyRelu,
    LessOrEqual,
    PRelu,
    RoiAlign,
    ScatterElements,
    ScatterND,
    Where,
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
    "BlackmanWindow",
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
    "DFT",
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
    "HammingWindow",
    "HannWindow",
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


@overload
def BlackmanWindow(
    size: Var[IndexT] | Integers, *, output_datatype: None = None, periodic: int | None = None
) -> Var[float32]: ...
@overload
def BlackmanWindow(
    size: Var[IndexT] | Integers, *, output_datatype: type[ResultT], periodic: int | None = None
) -> Var[ResultT]: ...
@overload
def BlackmanWindow(
    size: Var[IndexT] | Integers, *, output_datatype: type[np.float32], periodic: int | None = None
) -> Var[float32]: ...
@overload
def BlackmanWindow(
    size: Var[IndexT] | Integers, *, output_datatype: type[np.int64], periodic: int | None = None
) -> Var[int64]: ...
@overload
def BlackmanWindow(
    size: Var[IndexT] | Integers, *, output_datatype: OtherType, periodic: int | None = None
) -> Var[Any]: ...
def BlackmanWindow(
    size: Var[IndexT] | Integers,
    *,
    output_datatype: ElementType | None = None,
    periodic: int | None = None,
) -> AnyVar:
    """A taper with very low side lobes: `0.42 - 0.5 * cos(t) + 0.08 * cos(2 * t)`, where `t = 2 *
    pi * n / N`.

    Args:
        size: A scalar: how many samples the window has. Type: int32, int64.
        output_datatype: The result's element type. By default DataType(1).
        periodic: 1 makes the period N equal `size`, which suits an STFT; 0 makes it `size - 1`,
            so both ends match. By default 1.

    Returns:
        output: The window's weights, [size].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def DFT(
    input: Var[FloatT],
    dft_length: Var[IndexT] | Integers | None = None,
    axis: int | None = None,
    *,
    inverse: int | None = None,
    onesided: int | None = None,
) -> Var[FloatT]:
    """Takes a signal to its frequencies along one axis, or back, like `numpy.fft`.

    Args:
        input: The signal, whose last axis is 1 long if real, or 2 for real and imaginary parts.
            Type: bfloat16, double, float, float16.
        dft_length: A scalar length to which the signal is first cut or zero-filled. Type: int32,
            int64.
        axis: The axis to transform; never the last, which holds the parts. By default 1.
        inverse: 1 goes from frequencies back to the signal, dividing by the length. By default 0.
        onesided: 1 works with just the `n // 2 + 1` bins that a real signal needs. By default 0.

    Returns:
        output: The transform, with real and imaginary parts on its last axis; a one-sided inverse
            has only the real.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def HammingWindow(
    size: Var[IndexT] | Integers, *, output_datatype: None = None, periodic: int | None = None
) -> Var[float32]: ...
@overload
def HammingWindow(
    size: Var[IndexT] | Integers, *, output_datatype: type[ResultT], periodic: int | None = None
) -> Var[ResultT]: ...
@overload
def HammingWindow(
    size: Var[IndexT] | Integers, *, output_datatype: type[np.float32], periodic: int | None = None
) -> Var[float32]: ...
@overload
def HammingWindow(
    size: Var[IndexT] | Integers, *, output_datatype: type[np.int64], periodic: int | None = None
) -> Var[int64]: ...
@overload
def HammingWindow(
    size: Var[IndexT] | Integers, *, output_datatype: OtherType, periodic: int | None = None
) -> Var[Any]: ...
def HammingWindow(
    size: Var[IndexT] | Integers,
    *,
    output_datatype: ElementType | None = None,
    periodic: int | None = None,
) -> AnyVar:
    """A taper that stops short of zero at its ends: `25/46 - 21/46 * cos(2 * pi * n / N)`.

    Args:
        size: A scalar: how many samples the window has. Type: int32, int64.
        output_datatype: The result's element type. By default DataType(1).
        periodic: 1 makes the period N equal `size`, which suits an STFT; 0 makes it `size - 1`,
            so both ends match. By default 1.

    Returns:
        output: The window's weights, [size].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def HannWindow(
    size: Var[IndexT] | Integers, *, output_datatype: None = None, periodic: int | None = None
) -> Var[float32]: ...
@overload
def HannWindow(
    size: Var[IndexT] | Integers, *, output_datatype: type[ResultT], periodic: int | None = None
) -> Var[ResultT]: ...
@overload
def HannWindow(
    size: Var[IndexT] | Integers, *, output_datatype: type[np.float32], periodic: int | None = None
) -> Var[float32]: ...
@overload
def HannWindow(
    size: Var[IndexT] | Integers, *, output_datatype: type[np.int64], periodic: int | None = None
) -> Var[int64]: ...
@overload
def HannWindow(
    size: Var[IndexT] | Integers, *, output_datatype: OtherType, periodic: int | None = None
) -> Var[Any]: ...
def HannWindow(
    size: Var[IndexT] | Integers,
    *,
    output_datatype: ElementType | None = None,
    periodic: int | None = None,
) -> AnyVar:
    """A taper that falls to zero at its ends: `0.5 - 0.5 * cos(2 * pi * n / N)`.

    Args:
        size: A scalar: how many samples the window has. Type: int32, int64.
        output_datatype: The result's element type. By default DataType(1).
        periodic: 1 makes the period N equal `size`, which suits an STFT; 0 makes it `size - 1`,
            so both ends match. By default 1.

    Returns:
        output: The window's weights, [size].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def LayerNormalization(
    X: Var[FloatT],
    Scale: Operand[FloatT],
    B: OperandOrNone[FloatT] = None,
    *,
    axis: int | None = None,
    epsilon: float | None = None,
    stash_type: ElementType | None = None,
) -> Outputs[FloatT, Var[float32], Var[float32]]:
    """Standardizes over the trailing axes, as transformers do: `(X - mean) / sqrt(var + epsilon) *
    Scale + B`.

    Args:
        X: The activations, often [batch, sequence, hidden]. Type: bfloat16, double, float,
            float16.
        Scale: The learned gain (gamma), usually shaped like the axes from `axis` on. Of the type
            of `X`.
        B: The learned shift (beta), usually shaped like `Scale`. Of the type of `X`.
        axis: Statistics span this axis and all later ones; -1 is just the features. By default
            -1.
        epsilon: A small amount added under the square root, so that flat data divides safely. By
            default 1e-05.
        stash_type: The element type in which the statistics are worked out. By default
            DataType(1).

    Returns:
        Y: The normalized values, laid out like the input.
        Mean: The averages that were subtracted, with size 1 from `axis` on.
        InvStdDev: `1 / sqrt(var + epsilon)`, with size 1 from `axis` on.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def MelWeightMatrix(
    num_mel_bins: Var[IndexT] | Integers,
    dft_length: Operand[IndexT],
    sample_rate: Operand[IndexT],
    lower_edge_hertz: Var[FloatT] | Numbers,
    upper_edge_hertz: Operand[FloatT],
    *,
    output_datatype: None = None,
) -> Var[float32]: ...
@overload
def MelWeightMatrix(
    num_mel_bins: Var[IndexT] | Integers,
    dft_length: Operand[IndexT],
    sample_rate: Operand[IndexT],
    lower_edge_hertz: Var[FloatT] | Numbers,
    upper_edge_hertz: Operand[FloatT],
    *,
    output_datatype: type[ResultT],
) -> Var[ResultT]: ...
@overload
def MelWeightMatrix(
    num_mel_bins: Var[IndexT] | Integers,
    dft_length: Operand[IndexT],
    sample_rate: Operand[IndexT],
    lower_edge_hertz: Var[FloatT] | Numbers,
    upper_edge_hertz: Operand[FloatT],
    *,
    output_datatype: type[np.float32],
) -> Var[float32]: ...
@overload
def MelWeightMatrix(
    num_mel_bins: Var[IndexT] | Integers,
    dft_length: Operand[IndexT],
    sample_rate: Operand[IndexT],
    lower_edge_hertz: Var[FloatT] | Numbers,
    upper_edge_hertz: Operand[FloatT],
    *,
    output_datatype: type[np.int64],
) -> Var[int64]: ...
@overload
def MelWeightMatrix(
    num_mel_bins: Var[IndexT] | Integers,
    dft_length: Operand[IndexT],
    sample_rate: Operand[IndexT],
    lower_edge_hertz: Var[FloatT] | Numbers,
    upper_edge_hertz: Operand[FloatT],
    *,
    output_datatype: OtherType,
) -> Var[Any]: ...
def MelWeightMatrix(
    num_mel_bins: Var[IndexT] | Integers,
    dft_length: Operand[IndexT],
    sample_rate: Operand[IndexT],
    lower_edge_hertz: Var[FloatT] | Numbers,
    upper_edge_hertz: Operand[FloatT],
    *,
    output_datatype: ElementType | None = None,
) -> AnyVar:
    """Builds the triangular filters that, by a MatMul, turn a spectrogram's bins into mel bands.

    Args:
        num_mel_bins: A scalar: how many bands to make. Type: int32, int64.
        dft_length: A scalar: the frame length that the spectrogram was made with. Of the type of
            `num_mel_bins`.
        sample_rate: A scalar: the audio's rate in Hz. Of the type of `num_mel_bins`.
        lower_edge_hertz: A scalar: where the first band begins. Type: bfloat16, double, float,
            float16.
        upper_edge_hertz: A scalar: where the last band ends. Of the type of `lower_edge_hertz`.
        output_datatype: The result's element type. By default DataType(1).

    Returns:
        output: A column for each band, [dft_length // 2 + 1, num_mel_bins].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def STFT(
    signal: Var[FloatT],
    frame_step: Var[IndexT] | Integers,
    window: OperandOrNone[FloatT] = None,
    frame_length: OperandOrNone[IndexT] = None,
    *,
    onesided: int | None = None,
) -> Var[FloatT]:
    """Makes a complex spectrogram: cuts a signal into frames, tapers each and takes its DFT, with
    no padding.

    Args:
        signal: [batch, samples, 1] if real, or [batch, samples, 2] if complex. Type: bfloat16,
            double, float, float16.
        frame_step: A scalar: the hop from one frame's start to the next, in samples. Type: int32,
            int64.
        window: The taper, with a weight for each sample of a frame; absent, flat. Of the type of
            `signal`.
        frame_length: A scalar: the samples in a frame; absent, as many as `window` has. Of the
            type of `frame_step`.
        onesided: 1 keeps just the `frame_length // 2 + 1` bins that a real signal needs. By
            default 1.

    Returns:
        output: A complex number for each frame and frequency, [batch, frames, bins, 2].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


bind(globals(), "", 17)
