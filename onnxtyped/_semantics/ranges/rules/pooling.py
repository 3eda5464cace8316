"""Operators that combine the elements of each window."""

import math

from onnxtyped._semantics.ranges.arithmetic import mean
from onnxtyped._semantics.ranges.estimate import Estimate, rule
from onnxtyped._semantics.ranges.interval import INF, ZERO, Range, of_type
from onnxtyped._semantics.ranges.rules.convolution import is_padded


def _may_be_empty(op: Estimate) -> bool:
    """Whether a window can miss the input altogether."""
    shape = op.fact(0).shape
    if not op.op_type.startswith("Global"):
        is_spread = any(step > 1 for step in op.get_ints("dilations") or ())
        kernel = min(op.get_ints("kernel_shape") or (1,))
        return (is_spread and is_padded(op)) or max(op.get_ints("pads") or (0,)) >= kernel
    return op.count(shape and shape[2:])[0] < 1


@rule("MaxPool GlobalMaxPool")
def max_pool(op: Estimate) -> Range:
    x, is_empty = op.range(0), _may_be_empty(op)
    op.is_open = is_empty
    if x.nan or x.minus_inf or is_empty:  # the search starts from the type's least number
        return x.union(Range.exactly(of_type(op.dtype).low, *[-INF] * (not x.whole or x.nan)))
    return x


@rule("AveragePool GlobalAveragePool")
def average_pool(op: Estimate) -> Range:
    kernel = op.get_ints("kernel_shape")
    most = math.prod(kernel) if kernel else op.length(0, slice(2, None))[1]
    has_zeros = op.get_int("count_include_pad") and (is_padded(op) or op.get_int("ceil_mode"))
    x, count = op.range(0).union(*[ZERO] * bool(has_zeros)), (1 - _may_be_empty(op), most)
    op.is_open = False
    return mean(x, count, op.dtype)
