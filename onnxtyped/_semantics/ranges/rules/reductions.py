"""Operators that reduce, accumulate or rank along axes."""

import math

import numpy as np

from onnxtyped._semantics.inference.magnitudes import Span
from onnxtyped._semantics.op import Undecided
from onnxtyped._semantics.ranges import covers
from onnxtyped._semantics.ranges.arithmetic import (
    absolute,
    mean,
    rounding,
    squared,
    through,
    total,
)
from onnxtyped._semantics.ranges.estimate import Cover, Estimate, rule
from onnxtyped._semantics.ranges.interval import FORMATS, INF, Range, of_type
from onnxtyped._semantics.ranges.rules.elementwise import approximated
from onnxtyped._semantics.ranges.rules.indexing import positions


def _count(op: Estimate) -> Span:
    """How many elements go into each result."""
    try:
        axes = op.listed("axes")
    except Undecided:
        sizes = [op.count([size]) for size in op.fact(0).shape or [None]]
        return min(*(low for low, _ in sizes), 1), math.prod(max(high, 1) for _, high in sizes)
    if op.fact(0).rank == 0 or (not axes and op.get_int("noop_with_empty_axes")):
        return 1, 1
    return op.length(0, axes or slice(None))


def _keep(op: Estimate, cover: Cover | None, power: float = 1, factor: float = 1) -> None:
    if op.get_int("keepdims"):
        covers.keep(op, cover, power, factor)


@rule("ReduceSum")
def sum_(op: Estimate) -> Range:
    _keep(op, covers.cover_of(op.operand(0)))
    return total(op.range(0), _count(op), op.dtype)


@rule("ReduceMean")
def mean_(op: Estimate) -> Range:
    count = _count(op)
    _keep(op, covers.cover_of(op.operand(0)), 1, 1 / max(count[1], 1))
    return mean(op.range(0), count, op.dtype)


@rule("ReduceL1")
def l1(op: Estimate) -> Range:
    _keep(op, covers.cover_of_magnitude(op.operand(0)))
    return total(absolute(op.range(0)), _count(op), op.dtype)


@rule("ReduceSumSquare")
def sum_square(op: Estimate) -> Range:
    _keep(op, covers.cover_of_magnitude(op.operand(0)), 2)
    return total(squared(op.range(0)), _count(op), op.dtype)


@rule("ReduceL2")
def l2(op: Estimate) -> Range:
    _keep(op, covers.cover_of_magnitude(op.operand(0)), 2)
    covers.keep(op, op.result.cover, 0.5)
    squares = total(squared(op.range(0)), _count(op), op.dtype)
    found = through(squares, np.sqrt).loosened(rounding(op.dtype, 2))
    # Where the squares overflow, a runtime that sums in a wider type has a finite answer.
    most = op.range(0).peak * math.sqrt(_count(op)[1]) * 2
    return found.union(Range.between(found.high, most)) if squares.plus_inf else found


@rule("ReduceLogSumExp")
def log_sum_exp(op: Estimate) -> Range | None:
    x, (fewest, most) = op.range(0), _count(op)
    if not x.is_finite or op.dtype not in FORMATS:
        return None
    found = approximated(op, Range.between(x.low, x.high + math.log(3 * max(most, 1))), x.peak + 1)
    return found._replace(minus_inf=found.minus_inf or fewest < 1)


@rule("ReduceMax ReduceMin")
def extreme(op: Estimate) -> Range:
    x, full, is_max = op.range(0), of_type(op.dtype), op.op_type == "ReduceMax"
    if is_max and not x.nan and op.get_int("keepdims"):
        covers.keep(op, covers.cover_of(op.operand(0)))
        op.result = op.result._replace(tops=op.operand(0).token)
    fewest, op.is_open = _count(op)[0], False
    if fewest >= 1:
        return x
    if op.dtype in FORMATS:
        return x.union(Range.exactly(-INF if is_max else INF))
    op.is_open = True
    return x.union(Range.exactly(full.low if is_max else full.high))


@rule("ReduceProd")
def product(op: Estimate) -> Range | None:
    x, (_, most) = op.range(0), _count(op)
    if not x.is_finite:
        return None
    peak = float(np.float64(max(x.peak, 1) * (1 + rounding(op.dtype))) ** most)
    if peak > min(of_type(op.dtype).high, INF if op.dtype in FORMATS else 1 << 52):
        return None
    return Range.between(-peak * x.is_signed, peak, whole=x.whole)


@rule("CumSum")
def running_sum(op: Estimate) -> Range:
    axis = op.ints(1)
    most = op.length(0, axis)[1] if axis else op.count(op.fact(0).shape)[1]
    return total(op.range(0), (1 - op.get_int("exclusive"), most), op.dtype)


@rule("ArgMax ArgMin")
def arg_extreme(op: Estimate) -> Range:
    return positions(op.length(0, [op.get_int("axis")])[1])


@rule("TopK")
def top_k(op: Estimate) -> list[Range]:
    return [op.range(0), positions(op.length(0, [op.get_int("axis")])[1])]
