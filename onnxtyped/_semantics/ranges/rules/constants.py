"""Operators that make a tensor from nothing but attributes and sizes."""

from onnxtyped._semantics.ranges.arithmetic import rounding
from onnxtyped._semantics.ranges.estimate import Estimate, rule
from onnxtyped._semantics.ranges.interval import FORMATS, ZERO, Range
from onnxtyped._semantics.ranges.stored import range_of_stored
from onnxtyped.proto import SparseTensorProto, TensorProto


@rule("Constant ConstantOfShape")
def constant(op: Estimate) -> Range | None:
    if not op.attributes:
        return ZERO
    (value,) = [op.attribute(name or "") for name in op.attributes]
    if isinstance(value, TensorProto) and op.op_type == "Constant":
        op.result = op.result._replace(stored=value)
    if isinstance(value, (TensorProto, SparseTensorProto)):
        return range_of_stored(value)
    numbers = value if isinstance(value, tuple) else (value,)
    return Range.exactly(*numbers) if all(isinstance(n, (int, float)) for n in numbers) else None


@rule("SequenceEmpty")
def nothing(op: Estimate) -> Range:
    return Range()


@rule("EyeLike Bernoulli")
def zeros_and_ones(op: Estimate) -> Range:
    return Range.exactly(0, 1)


@rule("Range")
def range_(op: Estimate) -> Range | None:
    start, limit, delta = every = [op.range(index) for index in range(3)]
    if not all(each.is_finite for each in every):
        return None
    whole, gap = start.whole and delta.whole, int(op.dtype not in FORMATS)
    low = min(start.low, limit.low + gap) if delta.negative else start.low
    high = max(start.high, limit.high - gap) if delta.positive else start.high
    found = Range.between(low, high, whole=whole)
    if gap:
        return found if high - low < 1 << 53 else None
    if whole and found.peak + delta.peak <= 1 << FORMATS[op.dtype].digits:
        return found
    # The steps are added up one by one, and each sum is rounded.
    count = op.count(op.frame.fact(op.node.output[0]).shape)[1]
    drift = 2 * found.peak * rounding(op.dtype, count + 1)
    low, high = low - drift * bool(delta.negative), high + drift * bool(delta.positive)
    return Range.between(low, high, whole=whole)
