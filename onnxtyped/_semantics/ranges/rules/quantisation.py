"""Operators that turn real numbers into codes, or back."""

from onnxtyped._semantics.ranges.arithmetic import minus, rounding, times
from onnxtyped._semantics.ranges.estimate import RUNTIME, Estimate, rule
from onnxtyped._semantics.ranges.interval import ZERO, Range


@rule("DequantizeLinear")
@rule("DequantizeLinear", RUNTIME)
def dequantize(op: Estimate) -> Range:
    return times(minus(op.range(0), op.range(2, ZERO)), op.range(1)).loosened(rounding(op.dtype, 2))


@rule("DynamicQuantizeLinear")
def dynamic_quantize(op: Estimate) -> list[Range] | None:
    x, codes = op.range(0).union(ZERO), Range.between(0, 255, whole=True)
    scale = Range.between(0, (x.high - x.low) / 254).union(Range.exactly(1))
    return [codes, scale] if x.is_finite and not x.open else None
