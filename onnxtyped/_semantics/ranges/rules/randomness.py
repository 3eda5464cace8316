"""Random numbers."""

from onnxtyped._semantics.ranges.arithmetic import rounding
from onnxtyped._semantics.ranges.estimate import Estimate, rule
from onnxtyped._semantics.ranges.interval import Range

_DEVIATIONS = 40
"""No generator that starts from uniform doubles gets further from the mean."""


@rule("RandomUniform RandomUniformLike")
def uniform(op: Estimate) -> Range:
    ends = Range.exactly(op.attribute("low"), op.attribute("high"))
    return Range.between(ends.low, ends.high).loosened(rounding(op.dtype, 2))


@rule("RandomNormal RandomNormalLike")
def normal(op: Estimate) -> Range:
    mean, reach = op.attribute("mean"), abs(op.attribute("scale")) * _DEVIATIONS
    return Range.between(mean - reach, mean + reach)
