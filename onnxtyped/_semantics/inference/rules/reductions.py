"""Operators that reduce, accumulate or rank along axes."""

from functools import partial, reduce
from itertools import accumulate

from onnxtyped._semantics.inference.call import NodeCall, rule
from onnxtyped._semantics.inference.elements import accumulated, fitted
from onnxtyped._semantics.inference.facts import Element
from onnxtyped._semantics.inference.rules.demands import (
    check_axis,
    doubt,
    flag,
    refuse,
    reject,
    single,
)
from onnxtyped._semantics.inference.rules.reshaping import fixed_axes, given_axes
from onnxtyped._types.size_math import differ
from onnxtyped._types.size_text import text
from onnxtyped._types.sizes import upper


def _step(call: NodeCall, step: str, left: Element, right: Element) -> Element:
    return accumulated(step, left, right, call.dtype(0), call.knowledge)


def reduce_(call: NodeCall, step: str = "") -> None:
    """`step` is the operator that combines two elements, if the result's are followed."""
    keep, source = flag(call, "keepdims"), call.shape(0)
    if keep and source is not None:
        call.set(0, [1 if size == 1 else None for size in source])
    given = given_axes(call)
    if not given and flag(call, "noop_with_empty_axes"):
        return call.set(0, source)
    if not given and not keep:
        call.set(0, ())
    source = call.need(source)
    if not source and given:  # onnxruntime's kernel lets a scalar be reduced along any axis
        (reject if call.version >= 11 else doubt)(call, "a scalar has no axis to reduce")
        given = None
    axes = fixed_axes(call, given, len(source)) if given else range(len(source))
    if axes is None:
        if not keep and given and len(given) <= len(source):
            call.set(0, [None] * (len(source) - len(given)))
        return None
    shape = [1 if i in axes else size for i, size in enumerate(source) if keep or i not in axes]
    values, total = call.fact(0).values, None
    if values and step and all(size == 1 for size in shape):
        total = [reduce(partial(_step, call, step), values)]
    elif values == () and step in ("Add", "Mul") and len(source) == 1:
        total = [fitted(int(step == "Mul"), call.dtype(0))]
    call.set(0, shape, total)


@rule("ArgMax ArgMin")
def arg_extreme(call: NodeCall) -> None:
    shape = call.need_shape(0)
    axis = call.axis(call.get_int("axis"), len(shape))
    if shape[axis] == 0:
        doubt(call, f"axis {axis} is empty, so it has no index to give")
    call.set(0, (*shape[:axis], *((1,) if flag(call, "keepdims") else ()), *shape[axis + 1 :]))


def cumulative(call: NodeCall, step: str = "") -> None:
    single(call, 1)
    altered = flag(call, "exclusive", refuse) | flag(call, "reverse", refuse)
    shape = call.need_shape(0, 1)
    call.set(0, shape)
    axis = call.scalar(1) if call.has(1) else call.get_int("axis")
    if isinstance(axis, int):
        check_axis(call, axis, shape)
    values = call.fact(0).values
    if values and len(shape) == 1 and step and not altered:
        call.set(0, shape, accumulate(values, partial(_step, call, step)))


rule("ReduceL1 ReduceL2 ReduceLogSum ReduceLogSumExp ReduceMean ReduceSumSquare")(reduce_)
rule("ReduceSum")(partial(reduce_, step="Add"))
rule("ReduceProd")(partial(reduce_, step="Mul"))
rule("ReduceMin")(partial(reduce_, step="Min"))
rule("ReduceMax")(partial(reduce_, step="Max"))
rule("LogCumSumExp")(cumulative)
rule("CumSum")(partial(cumulative, step="Add"))
rule("CumProd")(partial(cumulative, step="Mul"))


@rule("TopK")
def top_k(call: NodeCall) -> None:
    shape = call.need_shape(0, 1)
    axis = call.axis(call.get_int("axis"), len(shape))
    count = call.scalar(1) if call.version >= 10 else call.get_int("k")
    if call.has(1) and differ(call.ranked(1, 1)[0], 1):
        call.fail("shape", "K must have one element")
    if count is not None:
        call.at_least(count, 0, "K")
        if count == 0:
            doubt(call, "K must be at least 1, but is 0")
        if upper(shape[axis] - count) < 0:
            call.fail("shape", f"K is {text(count)}, but the axis has only {text(shape[axis])}")
        call.demand((count, "<=", shape[axis]))
    for index in range(2):
        call.set(index, (*shape[:axis], count, *shape[axis + 1 :]))


@rule("Det")
def determinant(call: NodeCall) -> None:
    *batch, rows, columns = call.need_shape(0, 2)
    call.unify(rows, columns, "the last two dimensions")
    call.set(0, batch)
