"""Operators that pick or place elements by index, or by what the elements are."""

import math

from onnxtyped._semantics.inference import contents
from onnxtyped._semantics.inference.call import NodeCall, rule
from onnxtyped._semantics.inference.elements import rounded
from onnxtyped._semantics.inference.facts import Shape
from onnxtyped._semantics.inference.rules.demands import (
    at_most,
    doubt,
    expect,
    has_rank,
    refuse,
    reject,
    single,
    stored_within,
    within,
)
from onnxtyped._types.size_math import differ
from onnxtyped._types.sizes import Size, fresh, product


def _checked_indices(call: NodeCall, size: Size) -> list[int] | None:
    """The second input's elements counted from the front, if they and `size` are numbers."""
    indices = call.ints(1) if call.fact(1).values is not None else None
    if call.demands is not None and not (indices and isinstance(size, int)):
        call.demand_within(1, -size, size - 1)
    if indices is None or not isinstance(size, int):
        return None
    for index in indices:
        if not -size <= index < size:
            call.fail("shape", f"index {index} is out of range for an axis of size {size}")
    return [index % size for index in indices]


@rule("Gather")
def gather(call: NodeCall) -> None:
    data = call.need_shape(0, 1)
    axis = call.axis(call.get_int("axis"), len(data))
    shape = (*data[:axis], *call.need_shape(1), *data[axis + 1 :])
    indices = _checked_indices(call, data[axis])
    call.set(0, shape, None if indices is None else contents.taken(call.fact(0), {axis: indices}))


def _check_other_axes(call: NodeCall, data: Shape, indices: Shape, axis: int) -> None:
    say = doubt if 0 in indices else refuse
    for other in range(len(data)):
        if other != axis:
            at_most(call, indices[other], data[other], f"indices' size {other}", "data's", say)


@rule("GatherElements")
def gather_elements(call: NodeCall) -> None:
    call.set(0, call.fact(1).shape)
    data = call.need_shape(0, 1)
    axis = call.axis(call.get_int("axis"), len(data))
    shape = call.ranked(1, len(data))
    _check_other_axes(call, data, shape, axis)
    indices = _checked_indices(call, data[axis])
    plain = indices is not None and len(data) == 1
    call.set(0, shape, contents.taken(call.fact(0), {0: indices or ()}) if plain else None)


def _indexed_part(call: NodeCall, data: Shape, indices: Shape, batch: int) -> Shape:
    """The shape of what N-dimensional indices pick out."""
    depth = indices[-1]
    depth = call.need(depth if isinstance(depth, int) else None)
    if batch + depth > len(data):
        call.fail("shape", f"indices of length {depth} reach past the data's rank, {len(data)}")
    for column, size in enumerate(data[batch : batch + depth]):
        given = (call.fact(1).values or ())[column::depth]
        say = doubt if 0 in data[batch + depth :] else refuse
        within(call, f"column {column} of {call.input_label(1)}", given, -size, size - 1, say)
        call.demand_within(1, -size, size - 1, column)
    return (*indices[:-1], *data[batch + depth :])


@rule("GatherND")
def gather_nd(call: NodeCall) -> None:
    data, indices = call.need_shape(0, 1), call.need_shape(1, 1)
    batch = call.get_int("batch_dims")
    if not 0 <= batch < min(len(data), len(indices)):
        say = doubt if batch == len(indices) < len(data) else refuse
        return say(call, f"the attribute 'batch_dims', {batch}, must be less than both ranks")
    if indices[-1] == 0:
        doubt(call, "the indices' last size must be at least 1")
    if any(map(differ, data[:batch], indices[:batch])):
        # onnxruntime compares only the numbers of slices.
        fills = product(indices[:-1]) % (product(data[:batch]) or 1)
        say = refuse if isinstance(fills, int) and fills and 0 not in data + indices else doubt
        say(call, f"data and indices must have the same sizes along the first {batch} axes")
    call.set(0, _indexed_part(call, data, indices, batch))


@rule("Scatter ScatterElements")
def scatter_elements(call: NodeCall) -> None:
    call.set(0, call.fact(0).shape)
    data = call.need_shape(0, 1)
    axis = call.axis(call.get_int("axis"), len(data))
    indices, updates = call.ranked(1, len(data)), call.ranked(2, len(data))
    call.unify_shapes(indices, updates, "the shapes of indices and updates")
    _check_other_axes(call, data, indices, axis)
    _place_in_vector(call, _checked_indices(call, data[axis]))


@rule("ScatterND")
def scatter_nd(call: NodeCall) -> None:
    call.set(0, call.fact(0).shape)
    data, indices = call.need_shape(0, 1), call.need_shape(1, 1)
    what = "the shapes of the updates and of what the indices pick"
    call.unify_shapes(call.need_shape(2), _indexed_part(call, data, indices, 0), what)
    if len(data) == 1 and indices[-1] == 1:
        _place_in_vector(call, _checked_indices(call, data[0]))


def _place_in_vector(call: NodeCall, indices: list[int] | None) -> None:
    data, updates = call.fact(0), call.fact(2).values
    if data.rank != 1 or data.values is None or indices is None or updates is None:
        return
    if call.get_text("reduction", "none") == "none" and len(set(indices)) == len(indices):
        placed = dict(zip(indices, updates, strict=True))
        call.set(0, data.shape, [placed.get(i, value) for i, value in enumerate(data.values)])


@rule("TensorScatter")
def tensor_scatter(call: NodeCall) -> None:
    cache = call.need_shape(0, 2)
    call.set(0, cache)
    axis = call.axis(call.get_int("axis"), len(cache))
    if axis == 0:
        call.fail("axis", "axis 0 holds the batch, not the sequence")
    length = expect(call, 1, *cache[:axis], None, *cache[axis + 1 :])[axis]
    at_most(call, length, cache[axis], "the update's length", "the cache's")
    expect(call, 2, cache[0])
    stored_within(
        call, 2, 0, cache[axis] - length if call.get_text("mode") == "linear" else fresh()
    )


@rule("Trilu")
def trilu(call: NodeCall) -> None:
    single(call, 1)
    call.set(0, call.need_shape(0, 2))


@rule("ReverseSequence")
def reverse_sequence(call: NodeCall) -> None:
    shape = call.need_shape(0, 2)
    call.set(0, shape)
    batch, time = call.get_int("batch_axis"), call.get_int("time_axis")
    if {batch, time} != {0, 1}:
        cause = f"batch_axis and time_axis must be 0 and 1, but are {batch} and {time}"
        if batch == time or max(batch, time) > 1:
            call.fail("axis", cause)
        return doubt(call, cause)
    stored_within(call, 1, 0, shape[time])
    call.unify(shape[batch], call.ranked(1, 1)[0], "the batch and the number of lengths")


@rule("OneHot")
def one_hot(call: NodeCall) -> None:
    single(call, 1)
    has_rank(call, 1, 0, 1, say=reject)
    has_rank(call, 2, 1, say=reject)
    if call.fact(0).shape == ():
        reject(call, "the input indices must have rank 1 or more, not 0")
    shape = call.need_shape(0)
    axis = call.axis(call.get_int("axis"), len(shape) + 1)
    given = call.fact(1).values
    depth = rounded(given[0], "Trunc") if given and len(given) == 1 else None
    if depth is not None:
        call.at_least(depth, 1, "the depth")
    call.set(0, (*shape[:axis], depth, *shape[axis:]))
    if (values := call.shape(2)) is not None:
        call.unify(2, product(values), "the numbers of values needed and given")


def _count_true(call: NodeCall, index: int) -> Size:
    fact = call.fact(index)
    if (constant := fact.constant) is not None:
        return sum(value != 0 for value in constant)
    if fact.fill is not None and (shape := call.shape(index)) is not None:  # torch's old `arange`
        return product(shape) if fact.fill else 0
    return call.varying()


@rule("NonZero")
def non_zero(call: NodeCall) -> None:
    # For a scalar, the specification has no rows and onnxruntime one.
    call.set(0, (call.fact(0).rank or None, _count_true(call, 0)))


@rule("Compress")
def compress(call: NodeCall) -> None:
    has_rank(call, 1, 1, say=doubt)
    axis = call.attribute("axis")
    if axis is None:
        call.set(0, (call.varying(),))
    shape = call.need_shape(0, 1)
    if axis is None:
        shape, axis = (product(shape),), 0
    axis = call.axis(axis, len(shape))
    condition, size = call.shape(1), shape[axis]  # of any rank, since onnxruntime flattens it
    tested = None if condition is None else product(condition)
    within = isinstance(tested, int) and isinstance(size, int) and tested <= size
    call.set(
        0, (*shape[:axis], _count_true(call, 1) if within else call.varying(), *shape[axis + 1 :])
    )


@rule("Unique")
def unique(call: NodeCall) -> None:
    if call.get_int("sorted") not in (0, 1):
        doubt(call, "the attribute 'sorted' must be 0 or 1")
    axis, shape, constant = call.attribute("axis"), call.shape(0), call.fact(0).constant
    count = call.varying()
    if constant is not None and (axis is None or call.fact(0).rank == 1):
        count = count if any(map(math.isnan, constant)) else len(set(constant))
    for index in (1, 3):
        call.set(index, (count,))
    if axis is None:
        call.set(0, (count,))
        return call.set(2, (None if shape is None else product(shape),))
    call.set(2, (None,))
    shape = call.need(shape)
    axis = call.axis(axis, len(shape))
    call.set(0, (*shape[:axis], count, *shape[axis + 1 :]))
    call.set(2, (shape[axis],))
