"""Operators that rescale their input by its statistics.

GroupNormalization and SkipLayerNormalization have no rule. onnxruntime takes their variance as a
difference of squares, and on a nearly constant row their results exceed any bound.
"""

import math

import numpy as np

from onnxtyped._semantics.ranges.arithmetic import plus, rounding, times
from onnxtyped._semantics.ranges.estimate import RUNTIME, Estimate, rule
from onnxtyped._semantics.ranges.interval import FORMATS, ONE, ZERO, Range, of_type
from onnxtyped._semantics.ranges.stored import Floats
from onnxtyped.proto import DataType

_ROUNDINGS = 8
_VECTOR = 8
"""onnxruntime normalises a shorter row, and any row of doubles, in one pass."""


def _by_channel(x: Range, gain: Floats, shift: Floats, error: Floats) -> tuple[float, float]:
    ends = np.array([gain * x.low + shift, gain * x.high + shift])
    return float((ends - error).min()), float((ends + error).max())


def _scaled(op: Estimate, x: Range, scale: int, bias: int) -> Range:
    """`x` times one input plus another, with a bound for each channel if they are stored."""
    found = plus(times(x, op.range(scale, ONE)).fitted(op.dtype), op.range(bias, ZERO))
    slack = rounding(op.dtype, _ROUNDINGS)
    found = found.loosened(slack)
    gain, shift = op.channels(scale), op.channels(bias)
    if gain is None or shift is None or gain.shape != shift.shape:
        return found
    return found.within(*_by_channel(x, gain, shift, (abs(gain) * x.peak + abs(shift)) * slack))


def _standardised(op: Estimate, x: Range, count: float, room: float = 1) -> Range:
    """Elements that are divided by the root of their mean square, of which each is a part."""
    epsilon, dtype = op.attribute("epsilon"), op.fact(0).dtype
    held = FORMATS[DataType.DOUBLE if dtype == DataType.DOUBLE else DataType.FLOAT]
    if not epsilon >= held.normal or op.get_int("stash_type", 1) != DataType.FLOAT:
        return op.need(None)
    bound = room * math.sqrt(count) * (1 + rounding(DataType.FLOAT, count + _ROUNDINGS))
    bound = min(bound, 2.1 * room * x.peak / math.sqrt(epsilon))
    may_overflow = 4 * x.peak * x.peak * count > FORMATS[DataType.FLOAT].largest
    return Range.between(-bound, bound, nan=may_overflow or not x.is_finite).fitted(op.dtype)


@rule("LayerNormalization RMSNormalization SimplifiedLayerNormalization")
def layer_norm(op: Estimate) -> Range:
    fewest, most = op.length(0, slice(op.get_int("axis"), None))
    x, dtype = op.range(0), op.fact(0).dtype
    found = _standardised(op, x, most)
    if op.op_type == "LayerNormalization" and (fewest < _VECTOR or dtype == DataType.DOUBLE):
        # A running mean can round onto each element in turn, and leave the variance at 0.
        gaps = rounding(dtype if dtype == DataType.DOUBLE else DataType.FLOAT, 4) * x.peak
        stray = gaps / math.sqrt(op.attribute("epsilon"))
        found = found.union(Range.between(-stray, stray)).fitted(op.dtype)
    return _scaled(op, found, 1, 2)


@rule("SkipSimplifiedLayerNormalization", RUNTIME)
def skip_norm(op: Estimate) -> Range:
    x = plus(plus(op.range(0), op.range(1)), op.range(3, ZERO)).fitted(op.dtype)
    return _scaled(op, _standardised(op, x, op.length(2, slice(None))[1]), 2, len(op.operands))


@rule("InstanceNormalization")
def instance_norm(op: Estimate) -> Range | None:
    """onnxruntime scales the input and the mean apart, and their difference has their errors."""
    x, scale = op.range(0), op.range(1)
    found = _standardised(op, x, op.length(0, slice(2, None))[1], room=3)
    found = _scaled(op, found, 1, 2).loosened(0, op.range(2).peak)
    gain = scale.peak / math.sqrt(op.attribute("epsilon"))
    if gain * max(x.peak, 1) < of_type(op.dtype).high / 4:
        return found
    return found._replace(minus_inf=True, plus_inf=True, nan=True)


@rule("BatchNormalization")
def batch_norm(op: Estimate) -> Range | None:
    if op.get_int("training_mode") or any(op.node.output[1:]) or op.dtype not in FORMATS:
        return None
    x, (scale, bias, mean, variance) = op.range(0), (op.need(op.channels(i)) for i in range(1, 5))
    gain = scale / np.sqrt(variance + op.attribute("epsilon"))
    reach = abs(gain) * (x.peak + abs(mean)) + abs(bias)
    if not (reach + abs(gain) < of_type(op.dtype).high / 2).all() or (variance < 0).any():
        return None
    error = reach * rounding(op.dtype, _ROUNDINGS) + FORMATS[op.dtype].normal
    found = Range.between(*_by_channel(x, gain, bias - mean * gain, error))
    return found if x.is_finite else found._replace(minus_inf=True, plus_inf=True, nan=True)


@rule("LpNormalization")
def lp_norm(op: Estimate) -> Range:
    x, normal = op.range(0), FORMATS[op.dtype].normal
    # A square without all its digits can be rounded down by a third.
    most = 1.25 if x.least**2 < normal and op.get_int("p") == 2 else 1
    found = Range.between(-most * x.is_signed, most * (x.high > 0), nan=not x.is_finite)
    return found.loosened(rounding(op.dtype, _ROUNDINGS))


@rule("Dropout")
def dropout(op: Estimate) -> Range | None:
    is_idle = op.range(2, ZERO) == ZERO and (op.version >= 7 or op.get_int("is_test"))
    if is_idle:
        op.result = op.operand(0)
    return op.range(0) if is_idle else None
