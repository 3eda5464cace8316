# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operators of ai.onnx in opset 11, as functions."""
# mypy: disable-error-code="overload-overlap"

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, Never, overload

import numpy as np

from onnxtyped._expr.control import If, Loop, Scan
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
from onnxtyped._expr.polymorphic import Constant, ConstantOfShape, Identity
from onnxtyped._expr.var import AnyVar, Outputs, SequenceVar, Var
from onnxtyped_generated.expr.bounds import (
    ElementT,
    FloatT2,
    FloatT6,
    IndexT,
    IntegerT,
    IntegerT3,
    IntegerT4,
    IntegerU,
    IntegerV,
    LabelT2,
    NumberOrBoolT2,
    NumberT2,
    NumberU2,
    SignedT4,
    SignedT6,
    SignedT9,
    WideNumberT2,
    WideNumberT6,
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


def Abs(X: Var[NumberT2]) -> Var[NumberT2]:
    """The magnitude `|x|` of every element.

    Args:
        X: The `x` of the formula; any shape. Type: double, float, float16, int8, int16, int32,
            int64, uint8, uint16, uint32, uint64.

    Returns:
        Y: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Acos(input: Var[FloatT2]) -> Var[FloatT2]:
    """The angle in radians, from 0 to pi, whose cosine is `x`; NaN outside [-1, 1].

    Args:
        input: The `x` of the formula; any shape. Type: double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Acosh(input: Var[FloatT2]) -> Var[FloatT2]:
    """Undoes `cosh`: `log(x + sqrt(x**2 - 1))`, which is NaN below 1.

    Args:
        input: The `x` of the formula; any shape. Type: double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Add(A: Var[WideNumberT2] | float, B: Operand[WideNumberT2]) -> Var[WideNumberT2]:
    """`A + B`, element by element.

    Args:
        A: The left operand. Type: double, float, float16, int32, int64, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def And(A: Var[bool_], B: Var[bool_] | bool | Sequence[bool]) -> Var[bool_]:
    """True where both `A` and `B` are.

    Args:
        A: The left operand. Type: bool.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ArgMax(
    data: Var[NumberT2], *, axis: int | None = None, keepdims: int | None = None
) -> Var[int64]:
    """Finds where along an axis the largest element stands.

    Args:
        data: The values to search. Type: double, float, float16, int8, int16, int32, int64,
            uint8, uint16, uint32, uint64.
        axis: The axis to work along. By default 0.
        keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops
            it. By default 1.

    Returns:
        reduced: Positions along `axis`, counted from 0.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ArgMin(
    data: Var[NumberT2], *, axis: int | None = None, keepdims: int | None = None
) -> Var[int64]:
    """Finds where along an axis the smallest element stands.

    Args:
        data: The values to search. Type: double, float, float16, int8, int16, int32, int64,
            uint8, uint16, uint32, uint64.
        axis: The axis to work along. By default 0.
        keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops
            it. By default 1.

    Returns:
        reduced: Positions along `axis`, counted from 0.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Asin(input: Var[FloatT2]) -> Var[FloatT2]:
    """The angle in radians, from -pi/2 to pi/2, whose sine is `x`; NaN outside [-1, 1].

    Args:
        input: The `x` of the formula; any shape. Type: double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Asinh(input: Var[FloatT2]) -> Var[FloatT2]:
    """Undoes `sinh`: `log(x + sqrt(x**2 + 1))`.

    Args:
        input: The `x` of the formula; any shape. Type: double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Atan(input: Var[FloatT2]) -> Var[FloatT2]:
    """The angle in radians, from -pi/2 to pi/2, whose tangent is `x`.

    Args:
        input: The `x` of the formula; any shape. Type: double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Atanh(input: Var[FloatT2]) -> Var[FloatT2]:
    """Undoes `tanh`: `log((1 + x) / (1 - x)) / 2`, which is finite between -1 and 1.

    Args:
        input: The `x` of the formula; any shape. Type: double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def AveragePool(
    X: Var[FloatT2],
    *,
    auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
    ceil_mode: int | None = None,
    count_include_pad: int | None = None,
    kernel_shape: Sequence[int],
    pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None,
) -> Var[FloatT2]:
    """Slides a window over each channel, and keeps the mean of what it covers.

    Args:
        X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes. Type:
            double, float, float16.
        auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad
            to ceil(size / stride) outputs, any odd cell going last or first. By default 'NOTSET'.
        ceil_mode: 1 rounds the output's size up, keeping a last window that overhangs; 0 rounds
            down. By default 0.
        count_include_pad: 1 averages padding in as zeros; 0 divides by the real cells only. By
            default 0.
        kernel_shape: The window's extent per spatial axis, such as [3, 3].
        pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
        strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Returns:
        Y: The windows' means, [N, C, ...].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def BatchNormalization(
    X: Var[FloatT2],
    scale: Operand[FloatT2],
    B: Operand[FloatT2],
    mean: Operand[FloatT2],
    var: Operand[FloatT2],
    *,
    epsilon: float | None = None,
    momentum: float | None = None,
) -> Outputs[FloatT2, Var[FloatT2], Var[FloatT2], Var[FloatT2], Var[FloatT2]]:
    """Standardizes each channel, at inference with stored statistics: `(X - mean) / sqrt(var +
    epsilon) * scale + B`.

    Args:
        X: Channels first, [N, C, ...]. Type: double, float, float16.
        scale: The learned gain of each channel (gamma), [C]. Of the type of `X`.
        B: The learned shift of each channel (beta), [C]. Of the type of `X`.
        mean: Each channel's stored average, [C]. Of the type of `X`.
        var: Each channel's stored variance, [C]. Of the type of `X`.
        epsilon: A small amount added under the square root, so that flat data divides safely. By
            default 1e-05.
        momentum: The share of the stored statistics that survives a training step; PyTorch's is 1
            minus this. By default 0.9.

    Returns:
        Y: The normalized values, laid out like the input.
        mean: In training, the stored average moved toward this batch's.
        var: In training, the stored variance moved toward this batch's.
        saved_mean: In training, this batch's own average, kept for the backward pass.
        saved_var: In training, this batch's own variance, kept for the backward pass.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def BitShift(
    X: Var[IntegerT3], Y: Operand[IntegerT3], *, direction: Literal["LEFT", "RIGHT"]
) -> Var[IntegerT3]:
    """`X << Y` or `X >> Y`, element by element.

    Args:
        X: The integers whose bits move. Type: uint8, uint16, uint32, uint64.
        Y: How many places they move; broadcasts with `X`. Of the type of `X`.
        direction: `LEFT` doubles with each place, and `RIGHT` halves.

    Returns:
        Z: The shifted integers; bits pushed off the end are lost.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Cast(input: Var[E] | Untyped, to: type[ResultT]) -> Var[ResultT]: ...
@overload
def Cast(input: Var[E] | Untyped, to: type[np.float32]) -> Var[float32]: ...
@overload
def Cast(input: Var[E] | Untyped, to: type[np.float16]) -> Var[float16]: ...
@overload
def Cast(input: Var[E] | Untyped, to: type[np.float64]) -> Var[float64]: ...
@overload
def Cast(input: Var[E] | Untyped, to: type[np.int64]) -> Var[int64]: ...
@overload
def Cast(input: Var[E] | Untyped, to: type[np.int32]) -> Var[int32]: ...
@overload
def Cast(input: Var[E] | Untyped, to: type[np.int16]) -> Var[int16]: ...
@overload
def Cast(input: Var[E] | Untyped, to: type[np.int8]) -> Var[int8]: ...
@overload
def Cast(input: Var[E] | Untyped, to: type[np.uint8]) -> Var[uint8]: ...
@overload
def Cast(input: Var[E] | Untyped, to: type[np.uint16]) -> Var[uint16]: ...
@overload
def Cast(input: Var[E] | Untyped, to: type[np.uint32]) -> Var[uint32]: ...
@overload
def Cast(input: Var[E] | Untyped, to: type[np.uint64]) -> Var[uint64]: ...
@overload
def Cast(input: Var[E] | Untyped, to: type[np.bool_]) -> Var[bool_]: ...
@overload
def Cast(input: Var[E] | Untyped, to: type[np.str_]) -> Var[string]: ...
@overload
def Cast(input: Var[E] | Untyped, to: OtherType) -> Var[Any]: ...
def Cast(input: Var[E] | Untyped, to: ElementType) -> AnyVar:
    """Converts values to another element type, like numpy's `astype`.

    Args:
        input: The values to convert.
        to: The element type wanted.

    Returns:
        output: The converted values; a float loses its fraction on becoming an integer.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Ceil(X: Var[FloatT2]) -> Var[FloatT2]:
    """Rounds every `x` up to a whole number, so -1.5 becomes -1.0.

    Args:
        X: The `x` of the formula; any shape. Type: double, float, float16.

    Returns:
        Y: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Clip(
    input: Var[FloatT2], min: OperandOrNone[FloatT2] = None, max: OperandOrNone[FloatT2] = None
) -> Var[FloatT2]:
    """Holds every `x` between two bounds: `minimum(maximum(x, min), max)`.

    Args:
        input: The `x` of the formula; any shape. Type: double, float, float16.
        min: A scalar floor, to which smaller elements rise. Of the type of `input`.
        max: A scalar ceiling, to which larger elements fall; it wins if the bounds cross. Of the
            type of `input`.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Compress(
    input: Var[ElementT], condition: Var[bool_] | bool | Sequence[bool], *, axis: int | None = None
) -> Var[ElementT]: ...
@overload
def Compress(
    input: Untyped, condition: Var[bool_] | bool | Sequence[bool], *, axis: int | None = None
) -> AnyVar: ...
def Compress(
    input: Var[ElementT] | Untyped,
    condition: Var[bool_] | bool | Sequence[bool],
    *,
    axis: int | None = None,
) -> AnyVar:
    """Keeps the slices along an axis that a mask selects.

    Args:
        input: The tensor to filter. Type: bool, complex64, complex128, double, float, float16,
            int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        condition: A vector with a flag for each slice; slices beyond its end are dropped. Type:
            bool.
        axis: The axis to filter; unset, single elements of the flattened tensor.

    Returns:
        output: The chosen slices; how many is known only at run time.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Concat(
    first: Var[ElementT], *inputs: Operand[ElementT] | Untyped, axis: int
) -> Var[ElementT]: ...
@overload
def Concat(first: Untyped, *inputs: Operand[Any] | Untyped, axis: int) -> AnyVar: ...
def Concat(
    first: Var[ElementT] | Untyped, *inputs: Operand[ElementT] | Untyped, axis: int
) -> AnyVar:
    """Joins tensors end to end along an axis that they already have.

    Args:
        inputs: The parts, equal in size on every other axis. Type: bool, complex64, complex128,
            double, float, float16, int8, int16, int32, int64, string, uint8, uint16, uint32,
            uint64.
        axis: The axis that grows.

    Returns:
        concat_result: The parts end to end, in the order given.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ConcatFromSequence(
    input_sequence: SequenceVar[ElementT], *, axis: int, new_axis: int | None = None
) -> Var[ElementT]:
    """Joins a list's items into one tensor, end to end or stacked.

    Args:
        input_sequence: The list of tensors to work on. Type: a sequence of bool, complex64,
            complex128, double, float, float16, int8, int16, int32, int64, string, uint8, uint16,
            uint32, uint64.
        axis: The axis that grows, or that is added.
        new_axis: 1 stacks on a fresh axis; 0 extends one that is there. By default 0.

    Returns:
        concat_result: The list's tensors as one, in order.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Conv(
    X: Var[FloatT2],
    W: Operand[FloatT2],
    B: OperandOrNone[FloatT2] = None,
    *,
    auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
    dilations: Sequence[int] | None = None,
    group: int | None = None,
    kernel_shape: Sequence[int] | None = None,
    pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None,
) -> Var[FloatT2]:
    """Slides learned filters over the input, and at each place sums the products (without flipping
    the kernel).

    Args:
        X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes. Type:
            double, float, float16.
        W: The filters, [M, C / group, kH, kW], for M output channels. Of the type of `X`.
        B: One bias for each output channel, [M]. Of the type of `X`.
        auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad
            to ceil(size / stride) outputs, any odd cell going last or first. By default 'NOTSET'.
        dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
        group: Splits the channels into this many independent sets; C of them makes it depthwise.
            By default 1.
        kernel_shape: The window's extent per spatial axis, such as [3, 3].
        pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
        strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Returns:
        Y: The feature maps, [N, M, ...], sized by kernel, strides and padding.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ConvInteger(
    x: Var[IntegerT],
    w: Var[IntegerU] | Integers,
    x_zero_point: OperandOrNone[IntegerT] = None,
    w_zero_point: OperandOrNone[IntegerU] = None,
    *,
    auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
    dilations: Sequence[int] | None = None,
    group: int | None = None,
    kernel_shape: Sequence[int] | None = None,
    pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None,
) -> Var[int32]:
    """Conv on quantized integers, less their zero points, leaving the sums unscaled.

    Args:
        x: The quantized images, [N, C, ...]. Type: int8, uint8.
        w: The quantized filters, [M, C / group, ...]. Type: int8, uint8.
        x_zero_point: The code that means 0.0 in the input; a scalar. Of the type of `x`.
        w_zero_point: The code that means 0.0 in `w`: a scalar, or [M]. Of the type of `w`.
        auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad
            to ceil(size / stride) outputs, any odd cell going last or first. By default 'NOTSET'.
        dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
        group: Splits the channels into this many independent sets; C of them makes it depthwise.
            By default 1.
        kernel_shape: The window's extent per spatial axis, such as [3, 3].
        pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
        strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Returns:
        y: The raw sums, [N, M, ...]; times both scales they are real values.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ConvTranspose(
    X: Var[FloatT2],
    W: Operand[FloatT2],
    B: OperandOrNone[FloatT2] = None,
    *,
    auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
    dilations: Sequence[int] | None = None,
    group: int | None = None,
    kernel_shape: Sequence[int] | None = None,
    output_padding: Sequence[int] | None = None,
    output_shape: Sequence[int] | None = None,
    pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None,
) -> Var[FloatT2]:
    """Conv run backward: every input cell stamps a filter onto the output, which usually enlarges
    it.

    Args:
        X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes. Type:
            double, float, float16.
        W: The filters, [C, M / group, kH, kW]: input channels first, unlike Conv. Of the type of
            `X`.
        B: One bias for each output channel, [M]. Of the type of `X`.
        auto_pad: `NOTSET` obeys `pads`; `VALID` trims nothing; `SAME_UPPER` and `SAME_LOWER` trim
            to size * stride outputs, and differ in which end loses an odd cell. By default
            'NOTSET'.
        dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
        group: Splits the channels into this many independent sets; C of them makes it depthwise.
            By default 1.
        kernel_shape: The window's extent per spatial axis, such as [3, 3].
        output_padding: Extra cells on the far side, per spatial axis, to settle a size that the
            stride leaves open.
        output_shape: The spatial size wanted; `pads` is then worked out from it.
        pads: Cells trimmed off the result, all starts and then all ends.
        strides: How far apart the stamps land, per spatial axis; 2 roughly doubles the size.

    Returns:
        Y: The feature maps, [N, M, ...], sized by kernel, strides and padding.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Cos(input: Var[FloatT2]) -> Var[FloatT2]:
    """`cos(x)` for angles in radians.

    Args:
        input: The `x` of the formula; any shape. Type: double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Cosh(input: Var[FloatT2]) -> Var[FloatT2]:
    """`cosh(x)`, which is `(exp(x) + exp(-x)) / 2`.

    Args:
        input: The `x` of the formula; any shape. Type: double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def CumSum(
    x: Var[WideNumberT6],
    axis: Var[IndexT] | Integers,
    *,
    exclusive: int | None = None,
    reverse: int | None = None,
) -> Var[WideNumberT6]:
    """Running totals along an axis: [2, 3, 4] becomes [2, 5, 9].

    Args:
        x: The values to accumulate. Type: double, float, int32, int64, uint32, uint64.
        axis: A scalar naming the axis to run along; -1 is the last. Type: int32, int64.
        exclusive: 1 leaves each element out of its own result, which shifts the results by one
            place. By default 0.
        reverse: 1 runs from the far end back to the start. By default 0.

    Returns:
        y: The running results, laid out like `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def DepthToSpace(
    input: Var[ElementT],
    *,
    blocksize: int,
    mode: Literal["DCR", "CRD"] | Sequence[Never] | None = None,
) -> Var[ElementT]: ...
@overload
def DepthToSpace(
    input: Untyped, *, blocksize: int, mode: Literal["DCR", "CRD"] | None = None
) -> AnyVar: ...
def DepthToSpace(
    input: Var[ElementT] | Untyped,
    *,
    blocksize: int,
    mode: Literal["DCR", "CRD"] | Sequence[Never] | None = None,
) -> AnyVar:
    """Trades channels for resolution, spreading them over squares of pixels (pixel shuffle).

    Args:
        input: Images, [N, C, H, W]. Type: bool, complex64, complex128, double, float, float16,
            int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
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
) -> Var[float32]:
    """Turns quantized codes back into real values: `(x - x_zero_point) * x_scale`.

    Args:
        x: The codes. Type: int8, int32, uint8.
        x_scale: The real size of one step; a scalar. Type: float.
        x_zero_point: The code that means 0.0, shaped like the scale; absent, 0. Of the type of
            `x`.

    Returns:
        y: The real values, laid out like `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Det(X: Var[FloatT2]) -> Var[FloatT2]:
    """Reduces each square matrix to its determinant.

    Args:
        X: A stack of matrices, [..., M, M]. Type: double, float, float16.

    Returns:
        Y: One number for each matrix, [...].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Div(A: Var[WideNumberT2] | float, B: Operand[WideNumberT2]) -> Var[WideNumberT2]:
    """`A / B`, element by element; integers round toward zero, unlike Python's `//`.

    Args:
        A: The left operand. Type: double, float, float16, int32, int64, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Dropout(data: Var[FloatT2], ratio: float | None = None) -> Outputs[FloatT2, Var[bool_]]:
    """In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a plain
    copy.

    Args:
        data: The values to thin out. Type: double, float, float16.
        ratio: Each element's chance of being zeroed, from 0 up to but not 1. By default 0.5.

    Returns:
        output: What survives, laid out like `data`.
        mask: Marks the elements that were kept.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def DynamicQuantizeLinear(x: Var[float32]) -> tuple[Var[uint8], Var[float32], Var[uint8]]:
    """Quantizes to bytes, choosing scale and zero point from the data's own range.

    Args:
        x: The real values. Type: float.

    Returns:
        y: The codes, laid out like `x`.
        y_scale: The scalar step chosen: the range, widened to hold 0, over 255.
        y_zero_point: The scalar code that came to mean 0.0.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Elu(X: Var[FloatT2], *, alpha: float | None = None) -> Var[FloatT2]:
    """`x` when positive, else `alpha * (exp(x) - 1)`.

    Args:
        X: The `x` of the formula; any shape. Type: double, float, float16.
        alpha: Very negative inputs level off at `-alpha`. By default 1.0.

    Returns:
        Y: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Equal(A: Var[NumberOrBoolT2] | float, B: Operand[NumberOrBoolT2]) -> Var[bool_]:
    """True where `A == B`; NaN equals nothing.

    Args:
        A: The left operand. Type: bool, double, float, float16, int8, int16, int32, int64, uint8,
            uint16, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Erf(input: Var[NumberT2]) -> Var[NumberT2]:
    """Gauss's `erf(x)`, an S-curve from -1 to 1 that is mostly met inside a spelled-out Gelu.

    Args:
        input: The `x` of the formula; any shape. Type: double, float, float16, int8, int16,
            int32, int64, uint8, uint16, uint32, uint64.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Exp(input: Var[FloatT2]) -> Var[FloatT2]:
    """Raises e to every element: `exp(x)`.

    Args:
        input: The `x` of the formula; any shape. Type: double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Expand(input: Var[ElementT], shape: Var[int64] | Integers) -> Var[ElementT]: ...
@overload
def Expand(input: Untyped, shape: Var[int64] | Integers) -> AnyVar: ...
def Expand(input: Var[ElementT] | Untyped, shape: Var[int64] | Integers) -> AnyVar:
    """Broadcasts a tensor against a shape, repeating it along axes of size 1.

    Args:
        input: The tensor to rearrange. Type: bool, complex64, complex128, double, float, float16,
            int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        shape: The sizes to broadcast with; a 1 here leaves the input's size alone. Type: int64.

    Returns:
        output: The repeated tensor, which can be larger than `shape`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def EyeLike(
    input: Var[NumberOrBoolT2], *, dtype: None = None, k: int | None = None
) -> Var[NumberOrBoolT2]: ...
@overload
def EyeLike(
    input: Var[NumberOrBoolT2], *, dtype: type[ResultT], k: int | None = None
) -> Var[ResultT]: ...
@overload
def EyeLike(
    input: Var[NumberOrBoolT2], *, dtype: type[np.float32], k: int | None = None
) -> Var[float32]: ...
@overload
def EyeLike(
    input: Var[NumberOrBoolT2], *, dtype: type[np.int64], k: int | None = None
) -> Var[int64]: ...
@overload
def EyeLike(input: Var[NumberOrBoolT2], *, dtype: OtherType, k: int | None = None) -> Var[Any]: ...
def EyeLike(
    input: Var[NumberOrBoolT2], *, dtype: ElementType | None = None, k: int | None = None
) -> AnyVar:
    """A matrix as large as the input, with ones on a diagonal and zeros elsewhere.

    Args:
        input: Lends its shape, and its element type unless `dtype` is set; its elements are not
            read. Type: bool, double, float, float16, int8, int16, int32, int64, uint8, uint16,
            uint32, uint64.
        dtype: The result's element type.
        k: Which diagonal: 0 is the main one, and positive is up and right. By default 0.

    Returns:
        output: The diagonal matrix.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Flatten(input: Var[ElementT], *, axis: int | None = None) -> Var[ElementT]: ...
@overload
def Flatten(input: Untyped, *, axis: int | None = None) -> AnyVar: ...
def Flatten(input: Var[ElementT] | Untyped, *, axis: int | None = None) -> AnyVar:
    """Reshapes to a matrix, merging the axes before `axis` into rows and the rest into columns.

    Args:
        input: The tensor to rearrange. Type: bool, complex64, complex128, double, float, float16,
            int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        axis: The first axis that goes into the columns; 0 makes a single row. By default 1.

    Returns:
        output: Always two axes, with the elements in their old order.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Floor(X: Var[FloatT2]) -> Var[FloatT2]:
    """Rounds every `x` down to a whole number, so -1.5 becomes -2.0.

    Args:
        X: The `x` of the formula; any shape. Type: double, float, float16.

    Returns:
        Y: One result for each `x`, in the same layout.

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
    linear_before_reset: int | None = None,
) -> tuple[Var[FloatT2], Var[FloatT2]]:
    """Runs a gated recurrent unit over a sequence, blending old state and candidate at each step:
    `h = z * h + (1 - z) * candidate`.

    Args:
        X: The steps, time first: [time, batch, features]. Type: double, float, float16.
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
        linear_before_reset: 1 resets the state after `R` has acted on it, as PyTorch does; 0
            before. By default 0.

    Returns:
        Y: The hidden state after every step, [time, directions, batch, hidden].
        Y_h: The final hidden state, [directions, batch, hidden].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Gather(
    data: Var[ElementT], indices: Var[IndexT] | Integers, *, axis: int | None = None
) -> Var[ElementT]: ...
@overload
def Gather(
    data: Untyped, indices: Var[IndexT] | Integers, *, axis: int | None = None
) -> AnyVar: ...
def Gather(
    data: Var[ElementT] | Untyped, indices: Var[IndexT] | Integers, *, axis: int | None = None
) -> AnyVar:
    """Looks up whole slices by position, like `numpy.take`; this is how embeddings are read.

    Args:
        data: The tensor to read from. Type: bool, complex64, complex128, double, float, float16,
            int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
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
    data: Var[ElementT], indices: Var[IndexT] | Integers, *, axis: int | None = None
) -> Var[ElementT]: ...
@overload
def GatherElements(
    data: Untyped, indices: Var[IndexT] | Integers, *, axis: int | None = None
) -> AnyVar: ...
def GatherElements(
    data: Var[ElementT] | Untyped, indices: Var[IndexT] | Integers, *, axis: int | None = None
) -> AnyVar:
    """Looks up one element for each index, like `torch.gather`: on axis 1, `data[i, indices[i,
    j]]`.

    Args:
        data: The tensor to read from. Type: bool, complex64, complex128, double, float, float16,
            int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        indices: Positions on `axis`, with as many axes as `data`; -1 is the last. Type: int32,
            int64.
        axis: The axis that the indices count along. By default 0.

    Returns:
        output: The elements found, shaped like `indices`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def GatherND(data: Var[ElementT], indices: Var[int64] | Integers) -> Var[ElementT]: ...
@overload
def GatherND(data: Untyped, indices: Var[int64] | Integers) -> AnyVar: ...
def GatherND(data: Var[ElementT] | Untyped, indices: Var[int64] | Integers) -> AnyVar:
    """Looks up elements or slices by coordinates that span several axes.

    Args:
        data: The tensor to read from. Type: bool, complex64, complex128, double, float, float16,
            int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        indices: [..., k]: each innermost vector addresses k axes of `data`. Type: int64.

    Returns:
        output: Shaped like `indices` without its last axis, followed by the axes left
            unaddressed.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Gemm(
    A: Var[WideNumberT2],
    B: Operand[WideNumberT2],
    C: OperandOrNone[WideNumberT2] = None,
    *,
    alpha: float | None = None,
    beta: float | None = None,
    transA: int | None = None,
    transB: int | None = None,
) -> Var[WideNumberT2]:
    """A dense layer: `alpha * A @ B + beta * C`, with either matrix transposed first if asked.

    Args:
        A: The left matrix: [M, K], or [K, M] with `transA`. Type: double, float, float16, int32,
            int64, uint32, uint64.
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


def GlobalAveragePool(X: Var[FloatT2]) -> Var[FloatT2]:
    """Shrinks each channel's whole map to its mean.

    Args:
        X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes. Type:
            double, float, float16.

    Returns:
        Y: One mean per channel, [N, C, 1, 1] for images.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def GlobalLpPool(X: Var[FloatT2], *, p: int | None = None) -> Var[FloatT2]:
    """Shrinks each channel's whole map to `sum(|x|**p) ** (1 / p)`.

    Args:
        X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes. Type:
            double, float, float16.
        p: The norm's exponent: 1 adds magnitudes, and 2 is Euclidean. By default 2.

    Returns:
        Y: One norm per channel, [N, C, 1, 1] for images.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def GlobalMaxPool(X: Var[FloatT2]) -> Var[FloatT2]:
    """Shrinks each channel's whole map to its largest value.

    Args:
        X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes. Type:
            double, float, float16.

    Returns:
        Y: One peak per channel, [N, C, 1, 1] for images.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Greater(A: Var[NumberT2] | float, B: Operand[NumberT2]) -> Var[bool_]:
    """True where `A > B`.

    Args:
        A: The left operand. Type: double, float, float16, int8, int16, int32, int64, uint8,
            uint16, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def HardSigmoid(
    X: Var[FloatT2], *, alpha: float | None = None, beta: float | None = None
) -> Var[FloatT2]:
    """A straight-line stand-in for Sigmoid: `clip(alpha * x + beta, 0, 1)`.

    Args:
        X: The `x` of the formula; any shape. Type: double, float, float16.
        alpha: The ramp's slope. By default 0.2.
        beta: The ramp's height at 0. By default 0.5.

    Returns:
        Y: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Hardmax(input: Var[FloatT2], *, axis: int | None = None) -> Var[FloatT2]:
    """Views the input as a matrix, and marks each row's first largest element with 1 and the rest
    with 0.

    Args:
        input: Scores to pick winners from. Type: double, float, float16.
        axis: Where the input is cut into a matrix: this axis and all later ones together form a
            row. By default 1.

    Returns:
        output: Ones and zeros, laid out like the scores.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def InstanceNormalization(
    input: Var[FloatT2],
    scale: Operand[FloatT2],
    B: Operand[FloatT2],
    *,
    epsilon: float | None = None,
) -> Var[FloatT2]:
    """Standardizes each channel of each sample by its own mean and variance, then applies a gain
    and a shift.

    Args:
        input: Channels first, [N, C, ...]. Type: double, float, float16.
        scale: The learned gain of each channel (gamma), [C]. Of the type of `input`.
        B: The learned shift of each channel (beta), [C]. Of the type of `input`.
        epsilon: A small amount added under the square root, so that flat data divides safely. By
            default 1e-05.

    Returns:
        output: The normalized values, laid out like the input.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def IsInf(
    X: Var[FloatT6], *, detect_negative: int | None = None, detect_positive: int | None = None
) -> Var[bool_]:
    """Marks where `x` is infinite.

    Args:
        X: The `x` of the formula; any shape. Type: double, float.
        detect_negative: 0 overlooks `-inf`. By default 1.
        detect_positive: 0 overlooks `+inf`. By default 1.

    Returns:
        Y: True at each infinity of a chosen sign.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def IsNaN(X: Var[FloatT2]) -> Var[bool_]:
    """Marks where `x` is not a number.

    Args:
        X: The `x` of the formula; any shape. Type: double, float, float16.

    Returns:
        Y: True at each NaN.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def LRN(
    X: Var[FloatT2],
    *,
    alpha: float | None = None,
    beta: float | None = None,
    bias: float | None = None,
    size: int,
) -> Var[FloatT2]:
    """Damps each value by its neighbors across channels: `x / (bias + alpha * sum(neighbors**2) /
    size) ** beta`.

    Args:
        X: Channels first, [N, C, ...]. Type: double, float, float16.
        alpha: How strongly the neighbors count. By default 0.0001.
        beta: The power that the divisor is raised to. By default 0.75.
        bias: The divisor's base when all neighbors are zero. By default 1.0.
        size: How many adjacent channels form a neighborhood, the value's own included.

    Returns:
        Y: The normalized values, laid out like the input.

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
) -> tuple[Var[FloatT2], Var[FloatT2], Var[FloatT2]]:
    """Runs a long short-term memory over a sequence: `c = forget * c + input * candidate`, then `h
    = output * tanh(c)`.

    Args:
        X: The steps, time first: [time, batch, features]. Type: double, float, float16.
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

    Returns:
        Y: The hidden state after every step, [time, directions, batch, hidden].
        Y_h: The final hidden state, [directions, batch, hidden].
        Y_c: The final cell state, shaped like `Y_h`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def LeakyRelu(X: Var[FloatT2], *, alpha: float | None = None) -> Var[FloatT2]:
    """`x` when positive, else `alpha * x`.

    Args:
        X: The `x` of the formula; any shape. Type: double, float, float16.
        alpha: The slope below 0. By default 0.01.

    Returns:
        Y: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Less(A: Var[NumberT2] | float, B: Operand[NumberT2]) -> Var[bool_]:
    """True where `A < B`.

    Args:
        A: The left operand. Type: double, float, float16, int8, int16, int32, int64, uint8,
            uint16, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Log(input: Var[FloatT2]) -> Var[FloatT2]:
    """`log(x)` to base e: `-inf` at 0, and NaN below.

    Args:
        input: The `x` of the formula; any shape. Type: double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def LogSoftmax(input: Var[FloatT2], *, axis: int | None = None) -> Var[FloatT2]:
    """Views the input as a matrix, and turns each row into log-probabilities: `x -
    log(sum(exp(x)))`.

    Args:
        input: Raw scores, or logits. Type: double, float, float16.
        axis: Where the input is cut into a matrix: this axis and all later ones together form a
            row. By default 1.

    Returns:
        output: Log-probabilities, laid out like the scores.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def LpNormalization(
    input: Var[FloatT2], *, axis: int | None = None, p: int | None = None
) -> Var[FloatT2]:
    """Scales vectors to length 1: `x / norm(x)`.

    Args:
        input: The vectors, such as embeddings. Type: double, float, float16.
        axis: The axis that each vector lies along. By default -1.
        p: 1 measures length as `sum(|x|)`, and 2 as `sqrt(sum(x**2))`. By default 2.

    Returns:
        output: The normalized values, laid out like the input.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def LpPool(
    X: Var[FloatT2],
    *,
    auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
    kernel_shape: Sequence[int],
    p: int | None = None,
    pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None,
) -> Var[FloatT2]:
    """Slides a window over each channel, and keeps `sum(|x|**p) ** (1 / p)` of what it covers.

    Args:
        X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes. Type:
            double, float, float16.
        auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad
            to ceil(size / stride) outputs, any odd cell going last or first. By default 'NOTSET'.
        kernel_shape: The window's extent per spatial axis, such as [3, 3].
        p: The norm's exponent: 1 adds magnitudes, and 2 is Euclidean. By default 2.
        pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
        strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Returns:
        Y: The windows' norms, [N, C, ...].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def MatMul(A: Var[WideNumberT2], B: Operand[WideNumberT2]) -> Var[WideNumberT2]:
    """`A @ B`: multiplies over the last two axes, and broadcasts any before them.

    Args:
        A: The left matrices, [..., M, K]; a vector acts as one row. Type: double, float, float16,
            int32, int64, uint32, uint64.
        B: The right matrices, [..., K, N]; a vector acts as one column. Of the type of `A`.

    Returns:
        Y: The products, [..., M, N], less the axis that a vector lacked.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def MatMulInteger(
    A: Var[IntegerT],
    B: Var[IntegerU] | Integers,
    a_zero_point: OperandOrNone[IntegerT] = None,
    b_zero_point: OperandOrNone[IntegerU] = None,
) -> Var[int32]:
    """`(A - a_zero_point) @ (B - b_zero_point)` on quantized integers, leaving the sums unscaled.

    Args:
        A: The left codes, [..., M, K]. Type: int8, uint8.
        B: The right codes, [..., K, N]. Type: int8, uint8.
        a_zero_point: The code that means 0.0 on the left: one in all, or one per row. Of the type
            of `A`.
        b_zero_point: The code that means 0.0 on the right: one in all, or one per column. Of the
            type of `B`.

    Returns:
        Y: The raw sums, [..., M, N]; times both scales they are real values.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Max(first: Var[FloatT2] | float, *data_0: Operand[FloatT2]) -> Var[FloatT2]:
    """Picks the largest operand at every position; ReduceMax looks within one tensor.

    Args:
        data_0: The operands, as many as you like, which broadcast together as in numpy. Type:
            double, float, float16.

    Returns:
        max: Each position's largest value.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def MaxPool(
    X: Var[FloatT2],
    *,
    auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
    ceil_mode: int | None = None,
    dilations: Sequence[int] | None = None,
    kernel_shape: Sequence[int],
    pads: Sequence[int] | None = None,
    storage_order: int | None = None,
    strides: Sequence[int] | None = None,
) -> Outputs[FloatT2, Var[int64]]:
    """Slides a window over each channel, and keeps the largest value that it covers.

    Args:
        X: Channels first: [N, C, H, W] for images, or with more or fewer spatial axes. Type:
            double, float, float16.
        auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad
            to ceil(size / stride) outputs, any odd cell going last or first. By default 'NOTSET'.
        ceil_mode: 1 rounds the output's size up, keeping a last window that overhangs; 0 rounds
            down. By default 0.
        dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
        kernel_shape: The window's extent per spatial axis, such as [3, 3].
        pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
        storage_order: How positions are numbered: 0 along rows first, 1 along columns first. By
            default 0.
        strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Returns:
        Y: The windows' peaks, [N, C, ...].
        Indices: Where each peak stood, as an offset into all of `X` flattened; MaxUnpool takes
            these.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def MaxRoiPool(
    X: Var[FloatT2],
    rois: Operand[FloatT2],
    *,
    pooled_shape: Sequence[int],
    spatial_scale: float | None = None,
) -> Var[FloatT2]:
    """Cuts each box out of a feature map, and max-pools it to a fixed size.

    Args:
        X: The images or feature maps, [N, C, H, W]. Type: double, float, float16.
        rois: A row for each box, [boxes, 5]: its image's number, then left, top, right, bottom.
            Of the type of `X`.
        pooled_shape: How many rows and columns each patch has.
        spatial_scale: Converts box coordinates to cells of `X`: 1/16 for a map 16 times smaller
            than the picture. By default 1.0.

    Returns:
        Y: A patch for each box, [boxes, C, *pooled_shape].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def MaxUnpool(
    X: Var[FloatT2],
    I: Var[int64] | Integers,
    output_shape: Var[int64] | Integers | None = None,
    *,
    kernel_shape: Sequence[int],
    pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None,
) -> Var[FloatT2]:
    """Puts pooled peaks back where MaxPool found them, with zeros between.

    Args:
        X: The peaks, [N, C, ...]. Type: double, float, float16.
        I: The positions that MaxPool gave, laid out like `X`. Type: int64.
        output_shape: The full shape to restore, since several sizes pool to the same one. Of the
            type of `I`.
        kernel_shape: The window that the pooling used.
        pads: The `pads` that the pooling used.
        strides: The `strides` that the pooling used.

    Returns:
        output: The enlarged maps, mostly zeros.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Mean(first: Var[FloatT2], *data_0: Operand[FloatT2]) -> Var[FloatT2]:
    """Averages the operands at every position; ReduceMean averages within one tensor.

    Args:
        data_0: The operands, as many as you like, which broadcast together as in numpy. Type:
            double, float, float16.

    Returns:
        mean: Each position's average.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def MeanVarianceNormalization(
    X: Var[FloatT2], *, axes: Sequence[int] | None = None
) -> Var[FloatT2]:
    """Standardizes over chosen axes, with nothing learned: `(X - mean) / std`.

    Args:
        X: The values to standardize. Type: double, float, float16.
        axes: The axes that statistics span; [0, 2, 3] treats each image channel apart. By default
            (0, 2, 3).

    Returns:
        Y: The normalized values, laid out like the input.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Min(first: Var[FloatT2] | float, *data_0: Operand[FloatT2]) -> Var[FloatT2]:
    """Picks the smallest operand at every position; ReduceMin looks within one tensor.

    Args:
        data_0: The operands, as many as you like, which broadcast together as in numpy. Type:
            double, float, float16.

    Returns:
        min: Each position's smallest value.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Mod(
    A: Var[NumberT2] | float, B: Operand[NumberT2], *, fmod: int | None = None
) -> Var[NumberT2]:
    """What is left over when `A` is divided by `B`, element by element.

    Args:
        A: The left operand. Type: double, float, float16, int8, int16, int32, int64, uint8,
            uint16, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.
        fmod: 0 takes the sign of `B`, like Python's `%`, and is for integers only; 1 takes that
            of `A`, like C. By default 0.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Mul(A: Var[WideNumberT2] | float, B: Operand[WideNumberT2]) -> Var[WideNumberT2]:
    """`A * B`, element by element; MatMul is the matrix product.

    Args:
        A: The left operand. Type: double, float, float16, int32, int64, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Multinomial(
    input: Var[FloatT2],
    *,
    dtype: None = None,
    sample_size: int | None = None,
    seed: float | None = None,
) -> Var[int32]: ...
@overload
def Multinomial(
    input: Var[FloatT2],
    *,
    dtype: type[ResultT],
    sample_size: int | None = None,
    seed: float | None = None,
) -> Var[ResultT]: ...
@overload
def Multinomial(
    input: Var[FloatT2],
    *,
    dtype: type[np.int64],
    sample_size: int | None = None,
    seed: float | None = None,
) -> Var[int64]: ...
@overload
def Multinomial(
    input: Var[FloatT2],
    *,
    dtype: OtherType,
    sample_size: int | None = None,
    seed: float | None = None,
) -> Var[Any]: ...
def Multinomial(
    input: Var[FloatT2],
    *,
    dtype: ElementType | None = None,
    sample_size: int | None = None,
    seed: float | None = None,
) -> AnyVar:
    """Draws class numbers at random, with replacement, from each row's distribution.

    Args:
        input: Logits, [batch, classes]. Type: double, float, float16.
        dtype: The result's element type. By default DataType(6).
        sample_size: How many draws each row gets. By default 1.
        seed: Makes the draws repeatable; unset, the runtime picks one.

    Returns:
        output: The classes drawn, [batch, sample_size].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Neg(X: Var[SignedT9]) -> Var[SignedT9]:
    """Changes every sign: `-x`.

    Args:
        X: The `x` of the formula; any shape. Type: double, float, float16, int8, int16, int32,
            int64.

    Returns:
        Y: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def NonMaxSuppression(
    boxes: Var[float32],
    scores: Var[float32] | Numbers,
    max_output_boxes_per_class: Var[int64] | Integers | None = None,
    iou_threshold: Var[float32] | Numbers | None = None,
    score_threshold: Var[float32] | Numbers | None = None,
    *,
    center_point_box: int | None = None,
) -> Var[int64]:
    """Thins out detections class by class: takes the best box, drops those that overlap it too
    much, and repeats.

    Args:
        boxes: The candidates, [batch, boxes, 4]. Type: float.
        scores: Each candidate's confidence, [batch, classes, boxes]. Type: float.
        max_output_boxes_per_class: A scalar cap for each image and class; absent, nothing is
            kept. Type: int64.
        iou_threshold: A scalar: a box goes when its intersection over union with a kept one
            exceeds this. Type: float.
        score_threshold: A scalar confidence that a box needs to be considered. Type: float.
        center_point_box: 0 reads a box as two opposite corners, y before x; 1 as center x, center
            y, width, height. By default 0.

    Returns:
        selected_indices: A row for each kept box, [kept, 3]: image, class, box.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def NonZero(X: Var[ElementT] | Untyped) -> Var[int64]:
    """Lists the coordinates of everything that is not zero or false.

    Args:
        X: The values to search. Type: bool, complex64, complex128, double, float, float16, int8,
            int16, int32, int64, string, uint8, uint16, uint32, uint64.

    Returns:
        Y: [rank, count]: a column for each hit, in row-major order.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Not(X: Var[bool_]) -> Var[bool_]:
    """Swaps true and false: `not x`.

    Args:
        X: The `x` of the formula; any shape. Type: bool.

    Returns:
        Y: One result for each `x`, in the same layout.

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
    values: Var[ElementT] | Numbers,
    *,
    axis: int | None = None,
) -> Var[ElementT]: ...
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
    values: Var[ElementT] | Numbers | Untyped,
    *,
    axis: int | None = None,
) -> AnyVar:
    """Turns each class number into a vector that marks its position.

    Args:
        indices: The class numbers. Type: double, float, float16, int8, int16, int32, int64,
            uint8, uint16, uint32, uint64.
        depth: How many classes there are, as a single number. Type: double, float, float16, int8,
            int16, int32, int64, uint8, uint16, uint32, uint64.
        values: A pair: first the background, then the mark. Type: bool, complex64, complex128,
            double, float, float16, int8, int16, int32, int64, string, uint8, uint16, uint32,
            uint64.
        axis: Where the new axis stands; -1 is last. By default -1.

    Returns:
        output: Like `indices`, with one more axis that is `depth` long.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Or(A: Var[bool_], B: Var[bool_] | bool | Sequence[bool]) -> Var[bool_]:
    """True where at least one of `A` and `B` is.

    Args:
        A: The left operand. Type: bool.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def PRelu(X: Var[WideNumberT2], slope: Operand[WideNumberT2]) -> Var[WideNumberT2]:
    """`x` when positive, else `slope * x`: a LeakyRelu whose slopes are learned.

    Args:
        X: The `x` of the formula; any shape. Type: double, float, float16, int32, int64, uint32,
            uint64.
        slope: The slopes below 0, broadcast onto `X`: [C, 1, 1] gives each image channel its own.
            Of the type of `X`.

    Returns:
        Y: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Pad(
    data: Var[NumberT2],
    pads: Var[int64] | Integers,
    constant_value: OperandOrNone[NumberT2] = None,
    *,
    mode: Literal["constant", "reflect", "edge"] | None = None,
) -> Var[NumberT2]:
    """Adds a border around a tensor.

    Args:
        data: The tensor to surround. Type: double, float, float16, int8, int16, int32, int64,
            uint8, uint16, uint32, uint64.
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


def Pow(X: Var[FloatT2], Y: Operand[FloatT2]) -> Var[FloatT2]:
    """`X ** Y`, element by element.

    Args:
        X: The bases. Type: double, float, float16.
        Y: The exponents; they and `X` broadcast together as in numpy. Of the type of `X`.

    Returns:
        Z: The powers, typed like the bases.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def QLinearConv(
    x: Var[IntegerT],
    x_scale: Var[float32] | Numbers,
    x_zero_point: Operand[IntegerT],
    w: Var[IntegerU] | Integers,
    w_scale: Var[float32] | Numbers,
    w_zero_point: Operand[IntegerU],
    y_scale: Var[float32] | Numbers,
    y_zero_point: Var[IntegerV] | Integers,
    B: Var[int32] | Integers | None = None,
    *,
    auto_pad: Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"] | None = None,
    dilations: Sequence[int] | None = None,
    group: int | None = None,
    kernel_shape: Sequence[int] | None = None,
    pads: Sequence[int] | None = None,
    strides: Sequence[int] | None = None,
) -> Var[IntegerV]:
    """Conv from quantized input and filters to a quantized result.

    Args:
        x: The quantized images, [N, C, ...]. Type: int8, uint8.
        x_scale: The real size of one step of the input; a scalar. Type: float.
        x_zero_point: The code that means 0.0 in the input; a scalar. Of the type of `x`.
        w: The quantized filters, [M, C / group, ...]. Type: int8, uint8.
        w_scale: The real size of one step of `w`: a scalar, or [M]. Type: float.
        w_zero_point: The code that means 0.0 in `w`: a scalar, or [M]. Of the type of `w`.
        y_scale: The real size of one step of the result; a scalar. Type: float.
        y_zero_point: The code that means 0.0 in the result; a scalar. Type: int8, uint8.
        B: One bias for each output channel, in steps of `x_scale * w_scale`. Type: int32.
        auto_pad: `NOTSET` obeys `pads`; `VALID` pads nothing; `SAME_UPPER` and `SAME_LOWER` pad
            to ceil(size / stride) outputs, any odd cell going last or first. By default 'NOTSET'.
        dilations: The gap from one kernel tap to the next, per spatial axis; 1 is a solid kernel.
        group: Splits the channels into this many independent sets; C of them makes it depthwise.
            By default 1.
        kernel_shape: The window's extent per spatial axis, such as [3, 3].
        pads: Border widths, all starts and then all ends: [top, left, bottom, right] for images.
        strides: How far the window moves per step, per spatial axis; 2 roughly halves the size.

    Returns:
        y: The quantized feature maps, [N, M, ...].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def QLinearMatMul(
    a: Var[IntegerT],
    a_scale: Var[float32] | Numbers,
    a_zero_point: Operand[IntegerT],
    b: Var[IntegerU] | Integers,
    b_scale: Var[float32] | Numbers,
    b_zero_point: Operand[IntegerU],
    y_scale: Var[float32] | Numbers,
    y_zero_point: Var[IntegerV] | Integers,
) -> Var[IntegerV]:
    """MatMul from two quantized operands to a quantized result.

    Args:
        a: The left codes, [..., M, K]. Type: int8, uint8.
        a_scale: The real size of one step on the left: one in all, or one per row. Type: float.
        a_zero_point: The code that means 0.0 on the left: one in all, or one per row. Of the type
            of `a`.
        b: The right codes, [..., K, N]. Type: int8, uint8.
        b_scale: The real size of one step on the right: one in all, or one per column. Type:
            float.
        b_zero_point: The code that means 0.0 on the right: one in all, or one per column. Of the
            type of `b`.
        y_scale: The real size of one step of the result. Type: float.
        y_zero_point: The code that means 0.0 in the result. Type: int8, uint8.

    Returns:
        y: The product's codes, [..., M, N].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def QuantizeLinear(
    x: Var[SignedT6], y_scale: Var[float32] | Numbers, y_zero_point: None = None
) -> Var[uint8]: ...
@overload
def QuantizeLinear(
    x: Var[SignedT6], y_scale: Var[float32] | Numbers, y_zero_point: Var[IntegerT]
) -> Var[IntegerT]: ...
@overload
def QuantizeLinear(
    x: Var[SignedT6],
    y_scale: Var[float32] | Numbers,
    y_zero_point: Var[IntegerT] | Integers | None = None,
) -> Var[Any]: ...
def QuantizeLinear(
    x: Var[SignedT6],
    y_scale: Var[float32] | Numbers,
    y_zero_point: Var[IntegerT] | Integers | None = None,
) -> AnyVar:
    """Turns real values into codes: `round(x / y_scale) + y_zero_point`, with ties to even,
    clamped to the code's range.

    Args:
        x: The real values. Type: float, int32.
        y_scale: The real size of one step; a scalar. Type: float.
        y_zero_point: The code that means 0.0, shaped like the scale; its type is the result's.
            Type: int8, uint8.

    Returns:
        y: The codes, laid out like `x`.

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
) -> tuple[Var[FloatT2], Var[FloatT2]]:
    """Runs a plain recurrent layer over a sequence: `h = tanh(x @ W.T + h @ R.T + biases)`.

    Args:
        X: The steps, time first: [time, batch, features]. Type: double, float, float16.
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

    Returns:
        Y: The hidden state after every step, [time, directions, batch, hidden].
        Y_h: The final hidden state, [directions, batch, hidden].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def RandomNormal(
    *,
    dtype: None = None,
    mean: float | None = None,
    scale: float | None = None,
    seed: float | None = None,
    shape: Sequence[int],
) -> Var[float32]: ...
@overload
def RandomNormal(
    *,
    dtype: type[ResultT],
    mean: float | None = None,
    scale: float | None = None,
    seed: float | None = None,
    shape: Sequence[int],
) -> Var[ResultT]: ...
@overload
def RandomNormal(
    *,
    dtype: type[np.float32],
    mean: float | None = None,
    scale: float | None = None,
    seed: float | None = None,
    shape: Sequence[int],
) -> Var[float32]: ...
@overload
def RandomNormal(
    *,
    dtype: OtherType,
    mean: float | None = None,
    scale: float | None = None,
    seed: float | None = None,
    shape: Sequence[int],
) -> Var[Any]: ...
def RandomNormal(
    *,
    dtype: ElementType | None = None,
    mean: float | None = None,
    scale: float | None = None,
    seed: float | None = None,
    shape: Sequence[int],
) -> AnyVar:
    """Gaussian noise in a fixed shape.

    Args:
        dtype: The result's element type. By default DataType(1).
        mean: The center of the bell curve. By default 0.0.
        scale: The bell curve's width, as a standard deviation. By default 1.0.
        seed: Makes the draws repeatable; unset, the runtime picks one.
        shape: The result's sizes.

    Returns:
        output: The numbers drawn.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def RandomNormalLike(
    input: Var[ElementT],
    *,
    dtype: None = None,
    mean: float | None = None,
    scale: float | None = None,
    seed: float | None = None,
) -> Var[ElementT]: ...
@overload
def RandomNormalLike(
    input: Untyped,
    *,
    dtype: None = None,
    mean: float | None = None,
    scale: float | None = None,
    seed: float | None = None,
) -> AnyVar: ...
@overload
def RandomNormalLike(
    input: Var[ElementT] | Untyped,
    *,
    dtype: type[ResultT],
    mean: float | None = None,
    scale: float | None = None,
    seed: float | None = None,
) -> Var[ResultT]: ...
@overload
def RandomNormalLike(
    input: Var[ElementT] | Untyped,
    *,
    dtype: type[np.float32],
    mean: float | None = None,
    scale: float | None = None,
    seed: float | None = None,
) -> Var[float32]: ...
@overload
def RandomNormalLike(
    input: Var[ElementT] | Untyped,
    *,
    dtype: OtherType,
    mean: float | None = None,
    scale: float | None = None,
    seed: float | None = None,
) -> Var[Any]: ...
def RandomNormalLike(
    input: Var[ElementT] | Untyped,
    *,
    dtype: ElementType | None = None,
    mean: float | None = None,
    scale: float | None = None,
    seed: float | None = None,
) -> AnyVar:
    """Gaussian noise shaped like another tensor.

    Args:
        input: Lends its shape, and its element type unless `dtype` is set; its elements are not
            read. Type: bool, complex64, complex128, double, float, float16, int8, int16, int32,
            int64, string, uint8, uint16, uint32, uint64.
        dtype: The result's element type.
        mean: The center of the bell curve. By default 0.0.
        scale: The bell curve's width, as a standard deviation. By default 1.0.
        seed: Makes the draws repeatable; unset, the runtime picks one.

    Returns:
        output: The numbers drawn.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def RandomUniform(
    *,
    dtype: None = None,
    high: float | None = None,
    low: float | None = None,
    seed: float | None = None,
    shape: Sequence[int],
) -> Var[float32]: ...
@overload
def RandomUniform(
    *,
    dtype: type[ResultT],
    high: float | None = None,
    low: float | None = None,
    seed: float | None = None,
    shape: Sequence[int],
) -> Var[ResultT]: ...
@overload
def RandomUniform(
    *,
    dtype: type[np.float32],
    high: float | None = None,
    low: float | None = None,
    seed: float | None = None,
    shape: Sequence[int],
) -> Var[float32]: ...
@overload
def RandomUniform(
    *,
    dtype: OtherType,
    high: float | None = None,
    low: float | None = None,
    seed: float | None = None,
    shape: Sequence[int],
) -> Var[Any]: ...
def RandomUniform(
    *,
    dtype: ElementType | None = None,
    high: float | None = None,
    low: float | None = None,
    seed: float | None = None,
    shape: Sequence[int],
) -> AnyVar:
    """Noise spread evenly from `low` to `high`, in a fixed shape.

    Args:
        dtype: The result's element type. By default DataType(1).
        high: Where the range ends. By default 1.0.
        low: Where the range begins. By default 0.0.
        seed: Makes the draws repeatable; unset, the runtime picks one.
        shape: The result's sizes.

    Returns:
        output: The numbers drawn.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def RandomUniformLike(
    input: Var[ElementT],
    *,
    dtype: None = None,
    high: float | None = None,
    low: float | None = None,
    seed: float | None = None,
) -> Var[ElementT]: ...
@overload
def RandomUniformLike(
    input: Untyped,
    *,
    dtype: None = None,
    high: float | None = None,
    low: float | None = None,
    seed: float | None = None,
) -> AnyVar: ...
@overload
def RandomUniformLike(
    input: Var[ElementT] | Untyped,
    *,
    dtype: type[ResultT],
    high: float | None = None,
    low: float | None = None,
    seed: float | None = None,
) -> Var[ResultT]: ...
@overload
def RandomUniformLike(
    input: Var[ElementT] | Untyped,
    *,
    dtype: type[np.float32],
    high: float | None = None,
    low: float | None = None,
    seed: float | None = None,
) -> Var[float32]: ...
@overload
def RandomUniformLike(
    input: Var[ElementT] | Untyped,
    *,
    dtype: OtherType,
    high: float | None = None,
    low: float | None = None,
    seed: float | None = None,
) -> Var[Any]: ...
def RandomUniformLike(
    input: Var[ElementT] | Untyped,
    *,
    dtype: ElementType | None = None,
    high: float | None = None,
    low: float | None = None,
    seed: float | None = None,
) -> AnyVar:
    """Noise spread evenly from `low` to `high`, shaped like another tensor.

    Args:
        input: Lends its shape, and its element type unless `dtype` is set; its elements are not
            read. Type: bool, complex64, complex128, double, float, float16, int8, int16, int32,
            int64, string, uint8, uint16, uint32, uint64.
        dtype: The result's element type.
        high: Where the range ends. By default 1.0.
        low: Where the range begins. By default 0.0.
        seed: Makes the draws repeatable; unset, the runtime picks one.

    Returns:
        output: The numbers drawn.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Range(start: int, limit: int, delta: int) -> Var[int64]: ...
@overload
def Range(start: float, limit: float, delta: float) -> Var[float32]: ...
@overload
def Range(
    start: Var[SignedT4] | float, limit: Operand[SignedT4], delta: Operand[SignedT4]
) -> Var[SignedT4]: ...
def Range(
    start: Var[SignedT4] | float, limit: Operand[SignedT4] | float, delta: Operand[SignedT4] | float
) -> AnyVar:
    """Counts in even steps, like `numpy.arange(start, limit, delta)`.

    Args:
        start: The scalar to count from. Type: double, float, int16, int32, int64.
        limit: The scalar to stop short of. Of the type of `start`.
        delta: The scalar step; negative counts down. Of the type of `start`.

    Returns:
        output: A vector of `ceil((limit - start) / delta)` numbers, or an empty one.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Reciprocal(X: Var[FloatT2]) -> Var[FloatT2]:
    """`1 / x` for every element.

    Args:
        X: The `x` of the formula; any shape. Type: double, float, float16.

    Returns:
        Y: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ReduceL1(
    data: Var[WideNumberT2], axes: Sequence[int] | None = None, *, keepdims: int | None = None
) -> Var[WideNumberT2]:
    """Collapses axes to their Manhattan length: `sum(|x|)`.

    Args:
        data: The values to reduce. Type: double, float, float16, int32, int64, uint32, uint64.
        axes: Which axes collapse, with -1 the last; left out, all do.
        keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops
            it. By default 1.

    Returns:
        reduced: One result for each position on the remaining axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ReduceL2(
    data: Var[WideNumberT2], axes: Sequence[int] | None = None, *, keepdims: int | None = None
) -> Var[WideNumberT2]:
    """Collapses axes to their Euclidean length: `sqrt(sum(x**2))`.

    Args:
        data: The values to reduce. Type: double, float, float16, int32, int64, uint32, uint64.
        axes: Which axes collapse, with -1 the last; left out, all do.
        keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops
            it. By default 1.

    Returns:
        reduced: One result for each position on the remaining axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ReduceLogSum(
    data: Var[WideNumberT2], axes: Sequence[int] | None = None, *, keepdims: int | None = None
) -> Var[WideNumberT2]:
    """Collapses axes to `log(sum(x))`.

    Args:
        data: The values to reduce. Type: double, float, float16, int32, int64, uint32, uint64.
        axes: Which axes collapse, with -1 the last; left out, all do.
        keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops
            it. By default 1.

    Returns:
        reduced: One result for each position on the remaining axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ReduceLogSumExp(
    data: Var[WideNumberT2], axes: Sequence[int] | None = None, *, keepdims: int | None = None
) -> Var[WideNumberT2]:
    """Collapses axes to `log(sum(exp(x)))`, a smooth maximum.

    Args:
        data: The values to reduce. Type: double, float, float16, int32, int64, uint32, uint64.
        axes: Which axes collapse, with -1 the last; left out, all do.
        keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops
            it. By default 1.

    Returns:
        reduced: One result for each position on the remaining axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ReduceMax(
    data: Var[WideNumberT2], axes: Sequence[int] | None = None, *, keepdims: int | None = None
) -> Var[WideNumberT2]:
    """Collapses axes to their largest element.

    Args:
        data: The values to reduce. Type: double, float, float16, int32, int64, uint32, uint64.
        axes: Which axes collapse, with -1 the last; left out, all do.
        keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops
            it. By default 1.

    Returns:
        reduced: One result for each position on the remaining axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ReduceMean(
    data: Var[WideNumberT2], axes: Sequence[int] | None = None, *, keepdims: int | None = None
) -> Var[WideNumberT2]:
    """Collapses axes to their average.

    Args:
        data: The values to reduce. Type: double, float, float16, int32, int64, uint32, uint64.
        axes: Which axes collapse, with -1 the last; left out, all do.
        keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops
            it. By default 1.

    Returns:
        reduced: One result for each position on the remaining axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ReduceMin(
    data: Var[WideNumberT2], axes: Sequence[int] | None = None, *, keepdims: int | None = None
) -> Var[WideNumberT2]:
    """Collapses axes to their smallest element.

    Args:
        data: The values to reduce. Type: double, float, float16, int32, int64, uint32, uint64.
        axes: Which axes collapse, with -1 the last; left out, all do.
        keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops
            it. By default 1.

    Returns:
        reduced: One result for each position on the remaining axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ReduceProd(
    data: Var[WideNumberT2], axes: Sequence[int] | None = None, *, keepdims: int | None = None
) -> Var[WideNumberT2]:
    """Collapses axes by multiplying their elements together.

    Args:
        data: The values to reduce. Type: double, float, float16, int32, int64, uint32, uint64.
        axes: Which axes collapse, with -1 the last; left out, all do.
        keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops
            it. By default 1.

    Returns:
        reduced: One result for each position on the remaining axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ReduceSum(
    data: Var[WideNumberT2], axes: Sequence[int] | None = None, *, keepdims: int | None = None
) -> Var[WideNumberT2]:
    """Collapses axes by adding up their elements.

    Args:
        data: The values to reduce. Type: double, float, float16, int32, int64, uint32, uint64.
        axes: Which axes collapse, with -1 the last; left out, all do.
        keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops
            it. By default 1.

    Returns:
        reduced: One result for each position on the remaining axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ReduceSumSquare(
    data: Var[WideNumberT2], axes: Sequence[int] | None = None, *, keepdims: int | None = None
) -> Var[WideNumberT2]:
    """Collapses axes to `sum(x**2)`.

    Args:
        data: The values to reduce. Type: double, float, float16, int32, int64, uint32, uint64.
        axes: Which axes collapse, with -1 the last; left out, all do.
        keepdims: 1 leaves each collapsed axis in place with size 1, ready to broadcast; 0 drops
            it. By default 1.

    Returns:
        reduced: One result for each position on the remaining axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Relu(X: Var[FloatT2]) -> Var[FloatT2]:
    """Replaces negative elements with zero: `max(x, 0)`.

    Args:
        X: The `x` of the formula; any shape. Type: double, float, float16.

    Returns:
        Y: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Reshape(data: Var[ElementT], shape: Var[int64] | Integers) -> Var[ElementT]: ...
@overload
def Reshape(data: Untyped, shape: Var[int64] | Integers) -> AnyVar: ...
def Reshape(data: Var[ElementT] | Untyped, shape: Var[int64] | Integers) -> AnyVar:
    """Regroups the same elements, in row-major order, under another shape.

    Args:
        data: The tensor to rearrange. Type: bool, complex64, complex128, double, float, float16,
            int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        shape: The new sizes: one may be -1 for whatever is left, and 0 copies the old size at
            that place. Type: int64.

    Returns:
        reshaped: The elements in their old order and new shape.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Resize(
    X: Var[ElementT],
    roi: Var[FloatT2] | Numbers,
    scales: Var[float32] | Numbers,
    sizes: Var[int64] | Integers | None = None,
    *,
    coordinate_transformation_mode: Literal[
        "half_pixel",
        "pytorch_half_pixel",
        "align_corners",
        "asymmetric",
        "tf_half_pixel_for_nn",
        "tf_crop_and_resize",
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
) -> Var[ElementT]: ...
@overload
def Resize(
    X: Untyped,
    roi: Var[FloatT2] | Numbers,
    scales: Var[float32] | Numbers,
    sizes: Var[int64] | Integers | None = None,
    *,
    coordinate_transformation_mode: Literal[
        "half_pixel",
        "pytorch_half_pixel",
        "align_corners",
        "asymmetric",
        "tf_half_pixel_for_nn",
        "tf_crop_and_resize",
    ]
    | None = None,
    cubic_coeff_a: float | None = None,
    exclude_outside: int | None = None,
    extrapolation_value: float | None = None,
    mode: Literal["nearest", "linear", "cubic"] | None = None,
    nearest_mode: Literal["round_prefer_floor", "round_prefer_ceil", "floor", "ceil"] | None = None,
) -> AnyVar: ...
def Resize(
    X: Var[ElementT] | Untyped,
    roi: Var[FloatT2] | Numbers,
    scales: Var[float32] | Numbers,
    sizes: Var[int64] | Integers | None = None,
    *,
    coordinate_transformation_mode: Literal[
        "half_pixel",
        "pytorch_half_pixel",
        "align_corners",
        "asymmetric",
        "tf_half_pixel_for_nn",
        "tf_crop_and_resize",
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
        X: The tensor to resample. Type: bool, complex64, complex128, double, float, float16,
            int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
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
def ReverseSequence(
    input: Var[ElementT],
    sequence_lens: Var[int64] | Integers,
    *,
    batch_axis: int | None = None,
    time_axis: int | None = None,
) -> Var[ElementT]: ...
@overload
def ReverseSequence(
    input: Untyped,
    sequence_lens: Var[int64] | Integers,
    *,
    batch_axis: int | None = None,
    time_axis: int | None = None,
) -> AnyVar: ...
def ReverseSequence(
    input: Var[ElementT] | Untyped,
    sequence_lens: Var[int64] | Integers,
    *,
    batch_axis: int | None = None,
    time_axis: int | None = None,
) -> AnyVar:
    """Turns each sequence of a padded batch back to front, leaving its padding in place.

    Args:
        input: The padded batch, whose first two axes are time and batch in either order. Type:
            bool, complex64, complex128, double, float, float16, int8, int16, int32, int64,
            string, uint8, uint16, uint32, uint64.
        sequence_lens: How many leading steps to turn in each sequence, [batch]. Type: int64.
        batch_axis: Which of axes 0 and 1 runs over sequences. By default 1.
        time_axis: Which of axes 0 and 1 runs over steps. By default 0.

    Returns:
        Y: The turned batch, laid out like `input`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def RoiAlign(
    X: Var[FloatT2],
    rois: Operand[FloatT2],
    batch_indices: Var[int64] | Integers,
    *,
    mode: Literal["avg", "max"] | None = None,
    output_height: int | None = None,
    output_width: int | None = None,
    sampling_ratio: int | None = None,
    spatial_scale: float | None = None,
) -> Var[FloatT2]:
    """Cuts each box out of a feature map at a fixed size, interpolating instead of snapping to
    cells.

    Args:
        X: The images or feature maps, [N, C, H, W]. Type: double, float, float16.
        rois: A row for each box, [boxes, 4]: left, top, right, bottom. Of the type of `X`.
        batch_indices: Which image each box lies in, [boxes]. Type: int64.
        mode: Whether a cell's samples are averaged, or the largest is taken. By default 'avg'.
        output_height: How many rows each patch has. By default 1.
        output_width: How many columns each patch has. By default 1.
        sampling_ratio: Samples per cell along each side; 0 suits them to the box's size. By
            default 0.
        spatial_scale: Converts box coordinates to cells of `X`: 1/16 for a map 16 times smaller
            than the picture. By default 1.0.

    Returns:
        Y: A patch for each box, [boxes, C, output_height, output_width].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Round(X: Var[FloatT2]) -> Var[FloatT2]:
    """The whole number closest to `x`; a tie goes to the even one, so 2.5 becomes 2.0.

    Args:
        X: The `x` of the formula; any shape. Type: double, float, float16.

    Returns:
        Y: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def ScatterElements(
    data: Var[ElementT],
    indices: Var[IndexT] | Integers,
    updates: Operand[ElementT] | Untyped,
    *,
    axis: int | None = None,
) -> Var[ElementT]: ...
@overload
def ScatterElements(
    data: Untyped,
    indices: Var[IndexT] | Integers,
    updates: Operand[Any] | Untyped,
    *,
    axis: int | None = None,
) -> AnyVar: ...
def ScatterElements(
    data: Var[ElementT] | Untyped,
    indices: Var[IndexT] | Integers,
    updates: Operand[ElementT] | Untyped,
    *,
    axis: int | None = None,
) -> AnyVar:
    """A copy with single elements written along an axis: on axis 1, `output[i, indices[i, j]] =
    updates[i, j]`.

    Args:
        data: The tensor to start from. Type: bool, complex64, complex128, double, float, float16,
            int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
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
    data: Var[ElementT], indices: Var[int64] | Integers, updates: Operand[ElementT] | Untyped
) -> Var[ElementT]: ...
@overload
def ScatterND(
    data: Untyped, indices: Var[int64] | Integers, updates: Operand[Any] | Untyped
) -> AnyVar: ...
def ScatterND(
    data: Var[ElementT] | Untyped,
    indices: Var[int64] | Integers,
    updates: Operand[ElementT] | Untyped,
) -> AnyVar:
    """A copy with elements or slices written at given coordinates, the reverse of GatherND.

    Args:
        data: The tensor to start from. Type: bool, complex64, complex128, double, float, float16,
            int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        indices: [..., k]: each innermost vector addresses the leading k axes. Type: int64.
        updates: What to write: an element or a slice for each vector of `indices`. Of the type of
            `data`.

    Returns:
        output: The changed copy of `data`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Selu(
    X: Var[FloatT2], *, alpha: float | None = None, gamma: float | None = None
) -> Var[FloatT2]:
    """A self-normalizing Elu: `gamma * x` when positive, else `gamma * alpha * (exp(x) - 1)`.

    Args:
        X: The `x` of the formula; any shape. Type: double, float, float16.
        alpha: Very negative inputs level off at `-gamma * alpha`. By default 1.6732632.
        gamma: Multiplies both halves of the curve. By default 1.050701.

    Returns:
        Y: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def SequenceAt(
    input_sequence: SequenceVar[ElementT], position: Var[IndexT] | Integers
) -> Var[ElementT]:
    """Reads one tensor of a list: `sequence[position]`.

    Args:
        input_sequence: The list of tensors to work on. Type: a sequence of bool, complex64,
            complex128, double, float, float16, int8, int16, int32, int64, string, uint8, uint16,
            uint32, uint64.
        position: A scalar index into the list; -1 is the last. Type: int32, int64.

    Returns:
        tensor: The item found.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def SequenceConstruct(
    first: Var[ElementT], *inputs: Operand[ElementT] | Untyped
) -> SequenceVar[ElementT]: ...
@overload
def SequenceConstruct(first: Untyped, *inputs: Operand[Any] | Untyped) -> AnyVar: ...
def SequenceConstruct(
    first: Var[ElementT] | Untyped, *inputs: Operand[ElementT] | Untyped
) -> AnyVar:
    """Gathers tensors into a list.

    Args:
        inputs: The items in order, of one element type and any shapes. Type: bool, complex64,
            complex128, double, float, float16, int8, int16, int32, int64, string, uint8, uint16,
            uint32, uint64.

    Returns:
        output_sequence: The new list.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def SequenceEmpty(*, dtype: None = None) -> SequenceVar[float32]: ...
@overload
def SequenceEmpty(*, dtype: type[ResultT]) -> SequenceVar[ResultT]: ...
@overload
def SequenceEmpty(*, dtype: type[np.float32]) -> SequenceVar[float32]: ...
@overload
def SequenceEmpty(*, dtype: type[np.int64]) -> SequenceVar[int64]: ...
@overload
def SequenceEmpty(*, dtype: OtherType) -> SequenceVar[Any]: ...
def SequenceEmpty(*, dtype: ElementType | None = None) -> AnyVar:
    """Starts a list with nothing in it.

    Args:
        dtype: The element type of its future items; unset, FLOAT.

    Returns:
        output: The empty list.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def SequenceErase(
    input_sequence: SequenceVar[ElementT], position: Var[IndexT] | Integers | None = None
) -> SequenceVar[ElementT]:
    """A copy of a list without one of its tensors.

    Args:
        input_sequence: The list of tensors to work on. Type: a sequence of bool, complex64,
            complex128, double, float, float16, int8, int16, int32, int64, string, uint8, uint16,
            uint32, uint64.
        position: A scalar index of the item to drop; absent, the last. Type: int32, int64.

    Returns:
        output_sequence: The new list.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def SequenceInsert(
    input_sequence: SequenceVar[ElementT],
    tensor: Operand[ElementT] | Untyped,
    position: Var[IndexT] | Integers | None = None,
) -> SequenceVar[ElementT]:
    """A copy of a list with one more tensor.

    Args:
        input_sequence: The list of tensors to work on. Type: a sequence of bool, complex64,
            complex128, double, float, float16, int8, int16, int32, int64, string, uint8, uint16,
            uint32, uint64.
        tensor: The new item, of the list's element type. Type: bool, complex64, complex128,
            double, float, float16, int8, int16, int32, int64, string, uint8, uint16, uint32,
            uint64.
        position: A scalar index that the item goes before; absent, it is appended. Type: int32,
            int64.

    Returns:
        output_sequence: The new list.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def SequenceLength(input_sequence: SequenceVar[ElementT]) -> Var[int64]:
    """Counts a list's tensors: `len(sequence)`.

    Args:
        input_sequence: The list of tensors to work on. Type: a sequence of bool, complex64,
            complex128, double, float, float16, int8, int16, int32, int64, string, uint8, uint16,
            uint32, uint64.

    Returns:
        length: The count, as a scalar.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Shape(data: Var[ElementT] | Untyped) -> Var[int64]:
    """Reads a tensor's sizes at run time, as a vector.

    Args:
        data: The tensor to measure; its elements are not read. Type: bool, complex64, complex128,
            double, float, float16, int8, int16, int32, int64, string, uint8, uint16, uint32,
            uint64.

    Returns:
        shape: One size for each axis.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Shrink(
    input: Var[NumberT2], *, bias: float | None = None, lambd: float | None = None
) -> Var[NumberT2]:
    """Zeroes every `x` within `lambd` of 0, and moves the others by `bias` toward 0.

    Args:
        input: The `x` of the formula; any shape. Type: double, float, float16, int8, int16,
            int32, int64, uint8, uint16, uint32, uint64.
        bias: How far survivors move: 0 thresholds hard, and `lambd` softly. By default 0.0.
        lambd: Half the width of the band that becomes zero. By default 0.5.

    Returns:
        output: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Sigmoid(X: Var[FloatT2]) -> Var[FloatT2]:
    """Squashes `x` to between 0 and 1: `1 / (1 + exp(-x))`.

    Args:
        X: The `x` of the formula; any shape. Type: double, float, float16.

    Returns:
        Y: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Sign(input: Var[NumberT2]) -> Var[NumberT2]:
    """-1, 0 or 1, as `x` is negative, zero or positive.

    Args:
        input: The `x` of the formula; any shape. Type: double, float, float16, int8, int16,
            int32, int64, uint8, uint16, uint32, uint64.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Sin(input: Var[FloatT2]) -> Var[FloatT2]:
    """`sin(x)` for angles in radians.

    Args:
        input: The `x` of the formula; any shape. Type: double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Sinh(input: Var[FloatT2]) -> Var[FloatT2]:
    """`sinh(x)`, which is `(exp(x) - exp(-x)) / 2`.

    Args:
        input: The `x` of the formula; any shape. Type: double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Size(data: Var[ElementT] | Untyped) -> Var[int64]:
    """Counts a tensor's elements at run time.

    Args:
        data: The tensor to measure; its elements are not read. Type: bool, complex64, complex128,
            double, float, float16, int8, int16, int32, int64, string, uint8, uint16, uint32,
            uint64.

    Returns:
        size: A scalar: all its sizes multiplied together.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Slice(
    data: Var[ElementT],
    starts: Var[IndexT] | Integers,
    ends: Operand[IndexT],
    axes: OperandOrNone[IndexT] = None,
    steps: OperandOrNone[IndexT] = None,
) -> Var[ElementT]: ...
@overload
def Slice(
    data: Untyped,
    starts: Var[IndexT] | Integers,
    ends: Operand[IndexT],
    axes: OperandOrNone[IndexT] = None,
    steps: OperandOrNone[IndexT] = None,
) -> AnyVar: ...
def Slice(
    data: Var[ElementT] | Untyped,
    starts: Var[IndexT] | Integers,
    ends: Operand[IndexT],
    axes: OperandOrNone[IndexT] = None,
    steps: OperandOrNone[IndexT] = None,
) -> AnyVar:
    """Cuts out `data[start:end:step]` on chosen axes.

    Args:
        data: The tensor to read from. Type: bool, complex64, complex128, double, float, float16,
            int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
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


def Softmax(input: Var[FloatT2], *, axis: int | None = None) -> Var[FloatT2]:
    """Views the input as a matrix, and turns each row into probabilities: `exp(x) / sum(exp(x))`.

    Args:
        input: Raw scores, or logits. Type: double, float, float16.
        axis: Where the input is cut into a matrix: this axis and all later ones together form a
            row. By default 1.

    Returns:
        output: Probabilities, laid out like the scores.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Softplus(X: Var[FloatT2]) -> Var[FloatT2]:
    """A smooth Relu that stays positive: `log(1 + exp(x))`.

    Args:
        X: The `x` of the formula; any shape. Type: double, float, float16.

    Returns:
        Y: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Softsign(input: Var[FloatT2]) -> Var[FloatT2]:
    """Squashes `x` to between -1 and 1, more gently than Tanh: `x / (1 + |x|)`.

    Args:
        input: The `x` of the formula; any shape. Type: double, float, float16.

    Returns:
        output: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def SpaceToDepth(input: Var[ElementT], *, blocksize: int) -> Var[ElementT]: ...
@overload
def SpaceToDepth(input: Untyped, *, blocksize: int) -> AnyVar: ...
def SpaceToDepth(input: Var[ElementT] | Untyped, *, blocksize: int) -> AnyVar:
    """Trades resolution for channels, stacking each square of pixels into one (pixel unshuffle).

    Args:
        input: Images, [N, C, H, W], whose sides are multiples of `blocksize`. Type: bool,
            complex64, complex128, double, float, float16, int8, int16, int32, int64, string,
            uint8, uint16, uint32, uint64.
        blocksize: The side `b` of each square of pixels.

    Returns:
        output: Smaller images, [N, C * b**2, H / b, W / b].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Split(
    input: Var[ElementT],
    split: Sequence[int] | None = None,
    *,
    axis: int | None = None,
    num_outputs: Literal[2],
) -> tuple[Var[ElementT], Var[ElementT]]: ...
@overload
def Split(
    input: Untyped,
    split: Sequence[int] | None = None,
    *,
    axis: int | None = None,
    num_outputs: Literal[2],
) -> tuple[AnyVar, AnyVar]: ...
@overload
def Split(
    input: Var[ElementT],
    split: Sequence[int] | None = None,
    *,
    axis: int | None = None,
    num_outputs: Literal[3],
) -> tuple[Var[ElementT], Var[ElementT], Var[ElementT]]: ...
@overload
def Split(
    input: Untyped,
    split: Sequence[int] | None = None,
    *,
    axis: int | None = None,
    num_outputs: Literal[3],
) -> tuple[AnyVar, AnyVar, AnyVar]: ...
@overload
def Split(
    input: Var[ElementT],
    split: Sequence[int] | None = None,
    *,
    axis: int | None = None,
    num_outputs: Literal[4],
) -> tuple[Var[ElementT], Var[ElementT], Var[ElementT], Var[ElementT]]: ...
@overload
def Split(
    input: Untyped,
    split: Sequence[int] | None = None,
    *,
    axis: int | None = None,
    num_outputs: Literal[4],
) -> tuple[AnyVar, AnyVar, AnyVar, AnyVar]: ...
@overload
def Split(
    input: Var[ElementT],
    split: Sequence[int] | None = None,
    *,
    axis: int | None = None,
    num_outputs: int | None = None,
) -> tuple[Var[ElementT], ...]: ...
@overload
def Split(
    input: Untyped,
    split: Sequence[int] | None = None,
    *,
    axis: int | None = None,
    num_outputs: int | None = None,
) -> tuple[AnyVar, ...]: ...
def Split(
    input: Var[ElementT] | Untyped,
    split: Sequence[int] | None = None,
    *,
    axis: int | None = None,
    num_outputs: int | None = None,
) -> tuple[AnyVar, ...]:
    """Cuts a tensor into consecutive pieces along an axis, the reverse of Concat.

    Args:
        input: The tensor to cut. Type: bool, complex64, complex128, double, float, float16, int8,
            int16, int32, int64, string, uint8, uint16, uint32, uint64.
        axis: The axis that is cut. By default 0.
        split: How long each piece is, adding up to the axis; absent, the pieces are equal.

    Returns:
        outputs: The pieces, in order.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def SplitToSequence(
    input: Var[ElementT],
    split: Var[IndexT] | Integers | None = None,
    *,
    axis: int | None = None,
    keepdims: int | None = None,
) -> SequenceVar[ElementT]: ...
@overload
def SplitToSequence(
    input: Untyped,
    split: Var[IndexT] | Integers | None = None,
    *,
    axis: int | None = None,
    keepdims: int | None = None,
) -> AnyVar: ...
def SplitToSequence(
    input: Var[ElementT] | Untyped,
    split: Var[IndexT] | Integers | None = None,
    *,
    axis: int | None = None,
    keepdims: int | None = None,
) -> AnyVar:
    """Like Split, but gives one list, so the count of pieces can vary at run time.

    Args:
        input: The tensor to cut. Type: bool, complex64, complex128, double, float, float16, int8,
            int16, int32, int64, string, uint8, uint16, uint32, uint64.
        split: A scalar length for all pieces, or a vector with each one's; absent, every piece is
            1 long. Type: int32, int64.
        axis: The axis that is cut. By default 0.
        keepdims: Without `split`, 0 drops the cut axis from the pieces. By default 1.

    Returns:
        output_sequence: The new list.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Sqrt(X: Var[FloatT2]) -> Var[FloatT2]:
    """`sqrt(x)`, which is NaN below 0.

    Args:
        X: The `x` of the formula; any shape. Type: double, float, float16.

    Returns:
        Y: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Squeeze(data: Var[ElementT], axes: Sequence[int] | None = None) -> Var[ElementT]: ...
@overload
def Squeeze(data: Untyped, axes: Sequence[int] | None = None) -> AnyVar: ...
def Squeeze(data: Var[ElementT] | Untyped, axes: Sequence[int] | None = None) -> AnyVar:
    """Drops axes of size 1.

    Args:
        data: The tensor to rearrange. Type: bool, complex64, complex128, double, float, float16,
            int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        axes: Which to drop; left out, every axis of size 1 goes.

    Returns:
        squeezed: The same elements under fewer axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def StringNormalizer(
    X: Var[string],
    *,
    case_change_action: Literal["LOWER", "UPPER", "NONE"] | None = None,
    is_case_sensitive: int | None = None,
    locale: str | None = None,
    stopwords: Sequence[str] | None = None,
) -> Var[string]:
    """Cleans a row of words: drops stop words, then changes case.

    Args:
        X: The words, [count] or [1, count]. Type: string.
        case_change_action: Which case the remaining words get; `NONE` leaves them be. By default
            'NONE'.
        is_case_sensitive: 1 drops a stop word only when its case matches too. By default 0.
        locale: Whose rules of case apply, such as `en_US`.
        stopwords: The words to drop.

    Returns:
        Y: The words that remain, or one empty string if none does.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Sub(A: Var[WideNumberT2] | float, B: Operand[WideNumberT2]) -> Var[WideNumberT2]:
    """`A - B`, element by element.

    Args:
        A: The left operand. Type: double, float, float16, int32, int64, uint32, uint64.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Sum(first: Var[FloatT2], *data_0: Operand[FloatT2]) -> Var[FloatT2]:
    """Adds up the operands at every position; ReduceSum adds within one tensor.

    Args:
        data_0: The operands, as many as you like, which broadcast together as in numpy. Type:
            double, float, float16.

    Returns:
        sum: Each position's total.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Tan(input: Var[FloatT2]) -> Var[FloatT2]:
    """`tan(x)` for angles in radians.

    Args:
        input: The `x` of the formula; any shape. Type: double, float, float16.

    Returns:
        output: One result for each `x`, in the same layout.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Tanh(input: Var[FloatT2]) -> Var[FloatT2]:
    """Squashes `x` to between -1 and 1: `tanh(x)`.

    Args:
        input: The `x` of the formula; any shape. Type: double, float, float16.

    Returns:
        output: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def TfIdfVectorizer(
    X: Var[LabelT2] | Integers,
    *,
    max_gram_length: int,
    max_skip_count: int,
    min_gram_length: int,
    mode: Literal["TF", "IDF", "TFIDF"],
    ngram_counts: Sequence[int],
    ngram_indexes: Sequence[int],
    pool_int64s: Sequence[int] | None = None,
    pool_strings: Sequence[str] | None = None,
    weights: Sequence[float] | None = None,
) -> Var[float32]:
    """Counts known n-grams in rows of tokens, giving a bag-of-words vector for each.

    Args:
        X: The tokens, [count] or [rows, count]. Type: int32, int64, string.
        max_gram_length: The longest run of tokens that is counted.
        max_skip_count: The widest gap allowed between the tokens of an n-gram.
        min_gram_length: The shortest run of tokens that is counted.
        mode: `TF` gives counts, `IDF` the weight of whatever occurs at all, and `TFIDF` count
            times weight.
        ngram_counts: Offsets, not counts: where the pool's single tokens begin, then its pairs,
            and so on.
        ngram_indexes: Which feature each known n-gram goes to.
        pool_int64s: The known n-grams of integer tokens, end to end, shortest first.
        pool_strings: The known n-grams of string tokens, end to end, shortest first.
        weights: A factor for each known n-gram, usually its rarity.

    Returns:
        Y: A feature for each known n-gram, [features] or [rows, features].

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def ThresholdedRelu(X: Var[FloatT2], *, alpha: float | None = None) -> Var[FloatT2]:
    """Keeps `x` where it exceeds `alpha`, and is zero elsewhere.

    Args:
        X: The `x` of the formula; any shape. Type: double, float, float16.
        alpha: The level that an element must exceed to survive. By default 1.0.

    Returns:
        Y: The activations, one for each `x`.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Tile(input: Var[ElementT], repeats: Var[int64] | Integers) -> Var[ElementT]: ...
@overload
def Tile(input: Untyped, repeats: Var[int64] | Integers) -> AnyVar: ...
def Tile(input: Var[ElementT] | Untyped, repeats: Var[int64] | Integers) -> AnyVar:
    """Lays whole copies of a tensor side by side.

    Args:
        input: The tensor to copy. Type: bool, complex64, complex128, double, float, float16,
            int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        repeats: How many copies along each axis, one count per axis. Type: int64.

    Returns:
        output: The copies; each size is the old one times its count.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def TopK(
    X: Var[NumberT2],
    K: Var[int64] | Integers,
    *,
    axis: int | None = None,
    largest: int | None = None,
    sorted: int | None = None,
) -> tuple[Var[NumberT2], Var[int64]]:
    """Picks the k highest or lowest elements along an axis, and tells where they stood.

    Args:
        X: The values to rank. Type: double, float, float16, int8, int16, int32, int64, uint8,
            uint16, uint32, uint64.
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
def Transpose(data: Var[ElementT], *, perm: Sequence[int] | None = None) -> Var[ElementT]: ...
@overload
def Transpose(data: Untyped, *, perm: Sequence[int] | None = None) -> AnyVar: ...
def Transpose(data: Var[ElementT] | Untyped, *, perm: Sequence[int] | None = None) -> AnyVar:
    """Puts a tensor's axes in another order.

    Args:
        data: The tensor to rearrange. Type: bool, complex64, complex128, double, float, float16,
            int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        perm: For each new axis, the old one that it was: [0, 2, 3, 1] turns NCHW into NHWC;
            unset, the order is reversed.

    Returns:
        transposed: The tensor with its axes reordered.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Unique(
    X: Var[ElementT], *, axis: int | None = None, sorted: int | None = None
) -> Outputs[ElementT, Var[int64], Var[int64], Var[int64]]: ...
@overload
def Unique(
    X: Untyped, *, axis: int | None = None, sorted: int | None = None
) -> tuple[AnyVar, Var[int64], Var[int64], Var[int64]]: ...
def Unique(
    X: Var[ElementT] | Untyped, *, axis: int | None = None, sorted: int | None = None
) -> tuple[AnyVar, Var[int64], Var[int64], Var[int64]]:
    """Drops repeats among a tensor's elements, or among its slices along an axis.

    Args:
        X: The values, with repeats. Type: bool, complex64, complex128, double, float, float16,
            int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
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


@overload
def Unsqueeze(data: Var[ElementT], axes: Sequence[int]) -> Var[ElementT]: ...
@overload
def Unsqueeze(data: Untyped, axes: Sequence[int]) -> AnyVar: ...
def Unsqueeze(data: Var[ElementT] | Untyped, axes: Sequence[int]) -> AnyVar:
    """Adds axes of size 1.

    Args:
        data: The tensor to rearrange. Type: bool, complex64, complex128, double, float, float16,
            int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        axes: Where the new axes stand, numbered as in the result.

    Returns:
        expanded: The same elements under more axes.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


@overload
def Where(condition: Var[bool_], X: bool, Y: bool) -> Var[bool_]: ...
@overload
def Where(condition: Var[bool_], X: int, Y: int) -> Var[int64]: ...
@overload
def Where(condition: Var[bool_], X: float, Y: float) -> Var[float32]: ...
@overload
def Where(
    condition: Var[bool_], X: Var[ElementT] | float, Y: Operand[ElementT] | Untyped
) -> Var[ElementT]: ...
@overload
def Where(condition: Var[bool_], X: Untyped, Y: Operand[Any] | Untyped) -> AnyVar: ...
def Where(
    condition: Var[bool_],
    X: Var[ElementT] | float | Untyped,
    Y: Operand[ElementT] | float | Untyped,
) -> AnyVar:
    """`X if condition else Y`, element by element, with all three broadcast together.

    Args:
        condition: Decides at each position which side is taken. Type: bool.
        X: Taken where the condition holds. Type: bool, complex64, complex128, double, float,
            float16, int8, int16, int32, int64, string, uint8, uint16, uint32, uint64.
        Y: Taken where it does not. Of the type of `X`.

    Returns:
        output: The mix of both sides.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


def Xor(A: Var[bool_], B: Var[bool_] | bool | Sequence[bool]) -> Var[bool_]:
    """True where exactly one of `A` and `B` is.

    Args:
        A: The left operand. Type: bool.
        B: The right operand; it and `A` broadcast together as in numpy. Of the type of `A`.

    Returns:
        C: One result for each pair, in the shape that the operands broadcast to.

    Raises `OperatorError` if the types or shapes do not fit.
    """
    return arguments(locals())


bind(globals(), "", 11)
