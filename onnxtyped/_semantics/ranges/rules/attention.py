"""Attention, and the rotation of its inputs."""

from onnxtyped._semantics.ranges.arithmetic import mean, negated, plus, times
from onnxtyped._semantics.ranges.estimate import Estimate, rule
from onnxtyped._semantics.ranges.interval import ZERO, Range


@rule("Attention")
def attention(op: Estimate) -> list[Range]:
    """Each result is an average of values, or 0 in a row that is all masked."""
    keys, values = (op.range(new).union(op.range(new + 3, Range())) for new in (1, 2))
    count, op.is_open = op.count(None), False
    blend = mean(values.union(ZERO), count, op.dtype)
    return [blend._replace(nan=True), keys, values]


@rule("RotaryEmbedding")
def rotary(op: Estimate) -> Range:
    x = op.range(0)
    along, across = (times(x, op.range(index)).fitted(op.dtype) for index in (1, 2))
    return plus(along, across.union(negated(across))).union(x)
