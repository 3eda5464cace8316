# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx in opset 14, as functions."""
# mypy: disable-error-code="overload-overlap"

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, overload

from onnxtyped._expr.control import If, Loop, Scan
from onnxtyped._expr.elements import (
    int32,
    int64,
)
from onnxtyped._expr.namespace import arguments, bind
from onnxtyped._expr.operands import Integers, Numbers, Operand, OperandOrNone, Untyped
from onnxtyped._expr.polymorphic import Constant, ConstantOfShape, Identity
from onnxtyped._expr.var import AnyVar, Outputs, Var
from onnxtyped_generated.expr.bounds import (
    ElementT2,
    FloatT,
    FloatT2,
    FloatU,
    IndexT,
    NumberT,
    SignedT2,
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
    Pow,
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
    Shape,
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


def Add(A: Var[NumberT] | float, B: Operand[NumberT]) -> Var[NumberT]:
    """`A + B`, element by element.

    Args:
        A: The left operand. Type: bfloat16, double, float, float16, int8, int16, int32, int64,
            uint8, uint16, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def BatchNormalization(
    X: Var[FloatT],
    scale: Operand[FloatT],
    B: Operand[FloatT],
    input_mean: Var[FloatU] | Numbers,
    input_var: Operand[FloatU],
    *,
    epsilon: float | None = None,
    momentum: float | None = None,
    training_mode: int | None = None,
) -> Outputs[FloatT, Var[FloatU], Var[FloatU]]:
    """Standardizes each channel, at inference with stored statistics: `(X - mean) / sqrt(var +
    epsilon) * scale + B`.

    Args:
        X: Channels first, [N, C, ...]. Type: bfloat16, double, float, float16.
        scale: The learned gain of each channel (gamma), [C]. Of the type of `X`.
        B: The learned shift of each channel (beta), [C]. Of the type of `X`.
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


def CumSum(
    x: Var[WideNumberT],
    axis: Var[IndexT] | Integers,
    *,
    exclusive: int | None = None,
    reverse: int | None = None,
) -> Var[WideNumberT]:
    """Running totals along an axis: [2, 3, 4] becomes [2, 5, 9].

    Args:
        x: The values to accumulate. Type: bfloat16, double, float, float16, int32, int64, uint32,
            uint64.
        axis: A scalar naming the axis to run along; -1 is the last. Type: int32, int64.
        exclusive: 1 leaves each element out of its own result, which shifts the results by one
            place. By default 0.
        reverse: 1 runs from the far end back to the start. By default 0.

    Returns:
        y: The running results, laid out like `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Div(A: Var[NumberT] | float, B: Operand[NumberT]) -> Var[NumberT]:
    """`A / B`, element by element; integers round toward zero, unlike Python's `//`.

    Args:
        A: The left operand. Type: bfloat16, double, float, float16, int8, int16, int32, int64,
            uint8, uint16, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def GRU(
    X: Var[FloatT2],
    W: Operand[FloatT2],
    R: Operand[FloatT2],
    B: OperandOrNone[FloatT2] = None,
    sequence_lens: Var[int32] | Integers | None = None,
    initial_h: OperandOrNone[FloatT2] = None,
    *,
    activation_alpha: Sequence[float] | None = None,
    activation_beta: Sequence[float] | None = None,
    activations: Sequence[str] | None = None,
    clip: float | None = None,
    direction: Literal["forward", "reverse", "bidirectional"] | None = None,
    hidden_size: int | None = None,
    layout: int | None = None,
    linear_before_reset: int | None = None,
) -> tuple[Var[FloatT2], Var[FloatT2]]:
    """Runs a gated recurrent unit over a sequence, blending old state and candidate at each step:
    `h = z * h + (1 - z) * candidate`.

    Args:
        X: The steps: [time, batch, features], or batch first with `layout`. Type: double, float,
            float16.
        W: Weights on the input, [directions, 3 * hidden, features], with gates stacked as update,
            reset, candidate. Of the type of `X`.
        R: Weights on the previous state, [directions, 3 * hidden, hidden], stacked like `W`. Of
            the type of `X`.
        B: The biases of `W` and then those of `R`, [directions, 6 * hidden]. Of the type of `X`.
        sequence_lens: How many steps of each sample are real, [batch]; absent, all. Type: int32.
        initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros. Of the type
            of `X`.
        activation_alpha: The `alpha` of each listed activation that takes one, in order.
        activation_beta: The `beta` of each listed activation that takes one, in order.
        activations: Two names per direction: for the gates and the candidate; unset, Sigmoid,
            Tanh.
        clip: Limits what enters each activation to plus or minus this; unset, no limit.
        direction: Which way time is read; `bidirectional` does both, with two sets of weights. By
            default 'forward'.
        hidden_size: The width of the state.
        layout: 0 has time before batch in inputs and outputs; 1 has batch first. By default 0.
        linear_before_reset: 1 resets the state after `R` has acted on it, as PyTorch does; 0
            before. By default 0.

    Returns:
        Y: The hidden state after every step: [time, directions, batch, hidden], or [batch, time,
            directions, hidden] with `layout`.
        Y_h: The final hidden state: [directions, batch, hidden], or batch first with `layout`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def HardSwish(X: Var[FloatT2]) -> Var[FloatT2]:
    """A cheap stand-in for Swish: `x * clip(x / 6 + 0.5, 0, 1)`.

    Args:
        X: The `x` of the formula; any shape. Type: double, float, float16.

    Returns:
        Y: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def LSTM(
    X: Var[FloatT2],
    W: Operand[FloatT2],
    R: Operand[FloatT2],
    B: OperandOrNone[FloatT2] = None,
    sequence_lens: Var[int32] | Integers | None = None,
    initial_h: OperandOrNone[FloatT2] = None,
    initial_c: OperandOrNone[FloatT2] = None,
    P: OperandOrNone[FloatT2] = None,
    *,
    activation_alpha: Sequence[float] | None = None,
    activation_beta: Sequence[float] | None = None,
    activations: Sequence[str] | None = None,
    clip: float | None = None,
    direction: Literal["forward", "reverse", "bidirectional"] | None = None,
    hidden_size: int | None = None,
    input_forget: int | None = None,
    layout: int | None = None,
) -> tuple[Var[FloatT2], Var[FloatT2], Var[FloatT2]]:
    """Runs a long short-term memory over a sequence: `c = forget * c + input * candidate`, then `h
    = output * tanh(c)`.

    Args:
        X: The steps: [time, batch, features], or batch first with `layout`. Type: double, float,
            float16.
        W: Weights on the input, [directions, 4 * hidden, features], with gates stacked as input,
            output, forget, cell. Of the type of `X`.
        R: Weights on the previous state, [directions, 4 * hidden, hidden], stacked like `W`. Of
            the type of `X`.
        B: The biases of `W` and then those of `R`, [directions, 8 * hidden]. Of the type of `X`.
        sequence_lens: How many steps of each sample are real, [batch]; absent, all. Type: int32.
        initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros. Of the type
            of `X`.
        initial_c: The cell state to begin with, shaped like `Y_c`; absent, zeros. Of the type of
            `X`.
        P: Peepholes, which let gates see the cell: [directions, 3 * hidden], stacked as input,
            output, forget. Of the type of `X`.
        activation_alpha: The `alpha` of each listed activation that takes one, in order.
        activation_beta: The `beta` of each listed activation that takes one, in order.
        activations: Three names per direction: for the gates, the candidate and the cell's
            output; unset, Sigmoid, Tanh, Tanh.
        clip: Limits what enters each activation to plus or minus this; unset, no limit.
        direction: Which way time is read; `bidirectional` does both, with two sets of weights. By
            default 'forward'.
        hidden_size: The width of the state.
        input_forget: 1 ties the forget gate to 1 minus the input gate. By default 0.
        layout: 0 has time before batch in inputs and outputs; 1 has batch first. By default 0.

    Returns:
        Y: The hidden state after every step: [time, directions, batch, hidden], or [batch, time,
            directions, hidden] with `layout`.
        Y_h: The final hidden state: [directions, batch, hidden], or batch first with `layout`.
        Y_c: The final cell state, shaped like `Y_h`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Mul(A: Var[NumberT] | float, B: Operand[NumberT]) -> Var[NumberT]:
    """`A * B`, element by element; MatMul is the matrix product.

    Args:
        A: The left operand. Type: bfloat16, double, float, float16, int8, int16, int32, int64,
            uint8, uint16, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def RNN(
    X: Var[FloatT2],
    W: Operand[FloatT2],
    R: Operand[FloatT2],
    B: OperandOrNone[FloatT2] = None,
    sequence_lens: Var[int32] | Integers | None = None,
    initial_h: OperandOrNone[FloatT2] = None,
    *,
    activation_alpha: Sequence[float] | None = None,
    activation_beta: Sequence[float] | None = None,
    activations: Sequence[str] | None = None,
    clip: float | None = None,
    direction: Literal["forward", "reverse", "bidirectional"] | None = None,
    hidden_size: int | None = None,
    layout: int | None = None,
) -> tuple[Var[FloatT2], Var[FloatT2]]:
    """Runs a plain recurrent layer over a sequence: `h = tanh(x @ W.T + h @ R.T + biases)`.

    Args:
        X: The steps: [time, batch, features], or batch first with `layout`. Type: double, float,
            float16.
        W: Weights on the input, [directions, hidden, features]. Of the type of `X`.
        R: Weights on the previous state, [directions, hidden, hidden]. Of the type of `X`.
        B: The biases of `W` and then those of `R`, [directions, 2 * hidden]. Of the type of `X`.
        sequence_lens: How many steps of each sample are real, [batch]; absent, all. Type: int32.
        initial_h: The hidden state to begin with, shaped like `Y_h`; absent, zeros. Of the type
            of `X`.
        activation_alpha: The `alpha` of each listed activation that takes one, in order.
        activation_beta: The `beta` of each listed activation that takes one, in order.
        activations: What stands in for `tanh`, one name per direction. By default ('Tanh',
            'Tanh').
        clip: Limits what enters each activation to plus or minus this; unset, no limit.
        direction: Which way time is read; `bidirectional` does both, with two sets of weights. By
            default 'forward'.
        hidden_size: The width of the state.
        layout: 0 has time before batch in inputs and outputs; 1 has batch first. By default 0.

    Returns:
        Y: The hidden state after every step: [time, directions, batch, hidden], or [batch, time,
            directions, hidden] with `layout`.
        Y_h: The final hidden state: [directions, batch, hidden], or batch first with `layout`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Relu(X: Var[SignedT2]) -> Var[SignedT2]:
    """Replaces negative elements with zero: `max(x, 0)`.

    Args:
        X: The `x` of the formula; any shape. Type: bfloat16, double, float, float16, int8, int16,
            int32, int64.

    Returns:
        Y: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Reshape(
    data: Var[ElementT2], shape: Var[int64] | Integers, *, allowzero: int | None = None
) -> Var[ElementT2]: ...
@overload
def Reshape(
    data: Untyped, shape: Var[int64] | Integers, *, allowzero: int | None = None
) -> AnyVar: ...
def Reshape(
    data: Var[ElementT2] | Untyped, shape: Var[int64] | Integers, *, allowzero: int | None = None
) -> AnyVar:
    """Regroups the same elements, in row-major order, under another shape.

    Args:
        data: The tensor to rearrange. Type: bfloat16, bool, complex64, complex128, double, float,
            float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        shape: The new sizes: one may be -1 for whatever is left, and 0 copies the old size at
            that place unless `allowzero`. Type: int64.
        allowzero: 1 takes a 0 in `shape` literally, as an empty axis. By default 0.

    Returns:
        reshaped: The elements in their old order and new shape.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Sub(A: Var[NumberT] | float, B: Operand[NumberT]) -> Var[NumberT]:
    """`A - B`, element by element.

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
def Trilu(
    input: Var[ElementT2], k: Var[int64] | Integers | None = None, *, upper: int | None = None
) -> Var[ElementT2]: ...
@overload
def Trilu(
    input: Untyped, k: Var[int64] | Integers | None = None, *, upper: int | None = None
) -> AnyVar: ...
def Trilu(
    input: Var[ElementT2] | Untyped,
    k: Var[int64] | Integers | None = None,
    *,
    upper: int | None = None,
) -> AnyVar:
    """Zeroes one side of a diagonal in each matrix, as a causal mask needs.

    Args:
        input: A stack of matrices, [..., rows, columns]. Type: bfloat16, bool, complex64,
            complex128, double, float, float16, int8, int16, int32, int64, string, uint8, uint16,
            uint32, uint64.
        k: A scalar that moves the dividing diagonal: positive is up and right, and absent is the
            main one. Type: int64.
        upper: 1 keeps the diagonal and all above it; 0 the diagonal and all below. By default 1.

    Returns:
        output: The matrices with only a triangle left.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


bind(globals(), "", 14)
