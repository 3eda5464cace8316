"""Sequences and optionals."""

from collections.abc import Sequence
from functools import reduce

from onnxtyped._semantics.inference.call import NodeCall, rule
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact, join, map_sizes, tensor
from onnxtyped._semantics.inference.rules.demands import (
    concat_shape,
    doubt,
    elements_of,
    flag,
    has_rank,
    single,
    stated_dtype,
)
from onnxtyped._types.size_math import ceil_divide
from onnxtyped._types.sizes import Size
from onnxtyped._types.value_types import read_type
from onnxtyped.proto import DataType

_MOST_ITEMS = 128
"""Of a longer sequence, only what all its items share is kept."""


def _listed(dtype: DataType, items: Sequence[Fact], shared: Fact | None = None) -> Fact:
    """The sequence of these items. `shared` holds for them all, if the caller knows it."""
    shared = shared or (reduce(join, items) if items else tensor())
    kept = tuple(items) if len(items) <= _MOST_ITEMS else None
    return Fact("sequence", item=shared._replace(dtype=dtype), items=kept, length=len(items))


def _tensor(call: NodeCall, index: int, dtype: DataType) -> Fact:
    return call.fact(index)._replace(kind="tensor", dtype=dtype)


def _item(call: NodeCall) -> Fact:
    return (call.fact(0).item or UNKNOWN)._replace(kind="tensor")


def _position(call: NodeCall, index: int, spare: int = 0) -> int | None:
    """The position counted from the front, if it is a number. With `spare`, it may be the end."""
    single(call, index, say=doubt)
    length = call.fact(0).length
    if length == 0 and not spare:
        call.fail("shape", "the sequence is empty")
    position = call.scalar(index)
    if not isinstance(length, int) or not isinstance(position, int):
        return None
    if not -length <= position < length + spare:
        call.fail("shape", f"position {position} is out of range for a sequence of {length}")
    return position + length if position < 0 else position


@rule("SequenceEmpty")
def sequence_empty(call: NodeCall) -> None:
    call.put(0, _listed(stated_dtype(call, "dtype", DataType.FLOAT), ()))


@rule("SequenceConstruct")
def sequence_construct(call: NodeCall) -> None:
    indices = range(len(call.inputs))
    dtype = max(map(call.dtype, indices))
    call.put(0, _listed(dtype, [_tensor(call, index, dtype) for index in indices]))


@rule("SequenceInsert")
def sequence_insert(call: NodeCall) -> None:
    sequence, item = call.fact(0), _item(call)
    if item.dtype and call.dtype(1) and item.dtype != call.dtype(1):
        call.fail("type", f"a sequence of {item.dtype} cannot hold a tensor of {call.dtype(1)}")
    dtype = item.dtype or call.dtype(1)
    new = _tensor(call, 1, dtype)
    shared = new if sequence.length == 0 else join(item._replace(dtype=dtype), new)
    at = _position(call, 2, spare=1) if call.has(2) else len(sequence.items or ())
    if sequence.items is not None and at is not None:
        return call.put(
            0, _listed(dtype, [*sequence.items[:at], new, *sequence.items[at:]], shared)
        )
    length = None if sequence.length is None else sequence.length + 1
    call.put(0, Fact("sequence", item=shared, length=length))


@rule("SequenceErase")
def sequence_erase(call: NodeCall) -> None:
    sequence, item, at = call.fact(0), _item(call), _position(call, 1)
    items = list(sequence.items or ())
    if items and (at is not None or not call.has(1)):
        del items[-1 if at is None else at]
        return call.put(0, _listed(item.dtype, items))
    length = None if sequence.length is None else sequence.length - 1
    call.put(0, Fact("sequence", item=item, length=length))


@rule("SequenceAt")
def sequence_at(call: NodeCall) -> None:
    items, at = call.fact(0).items, _position(call, 1)
    call.put(0, _item(call) if items is None or at is None else items[at])


@rule("SequenceLength")
def sequence_length(call: NodeCall) -> None:
    length = call.fact(0).length
    call.set(0, (), (call.varying() if length is None else length,))


@rule("ConcatFromSequence")
def concat_from_sequence(call: NodeCall) -> None:
    sequence, item = call.fact(0), _item(call)
    call.set(0, None, dtype=item.dtype)
    if sequence.length == 0:
        call.fail("shape", "the sequence is empty")
    stacks = flag(call, "new_axis")
    shapes = [part.shape for part in sequence.items or (item,)]
    first = call.need(next((shape for shape in shapes if shape is not None), None))
    axis = call.axis(call.get_int("axis"), len(first) + stacks)
    parts = []
    for shape in shapes:
        given = (None,) * len(first) if shape is None else shape
        sizes = [call.varying() if size is None else size for size in given]
        parts.append((*sizes[:axis], 1, *sizes[axis:]) if stacks else tuple(sizes))
    result = list(concat_shape(call, parts, axis))
    if sequence.items is None:
        alike = stacks or first[axis] is not None
        count = call.varying(1) if sequence.length is None else sequence.length
        result[axis] = result[axis] * count if alike else call.varying()
    call.set(0, result)


@rule("SplitToSequence")
def split_to_sequence(call: NodeCall) -> None:
    dtype = call.dtype(0)
    call.put(0, Fact("sequence", item=tensor(dtype)))
    shape = call.need_shape(0, 1)
    axis = call.axis(call.get_int("axis"), len(shape))
    whole, keeps = shape[axis], flag(call, "keepdims")

    def piece(*size: Size | None) -> Fact:
        return tensor(dtype, (*shape[:axis], *size, *shape[axis + 1 :]))

    def repeated(item: Fact, count: Size | None) -> None:
        call.put(0, Fact("sequence", item=item, length=count))

    if not call.has(1):
        return repeated(piece(1) if keeps else piece(), whole)
    if keeps:
        repeated(piece(None), None)
    has_rank(call, 1, 0, 1, say=doubt)
    if len(counts := call.need_shape(1)) > 1:
        return None
    if counts:
        repeated(piece(None), counts[0])
        sizes = elements_of(call, 1)
        call.put(0, _listed(dtype, [piece(size) for size in sizes]))
        total = sum(call.need(size) for size in sizes)
        call.unify(whole, total, f"the size of axis {axis} and the sum of the split")
    elif keeps:  # otherwise onnxruntime drops the axis, and the specification does not
        step = call.at_least(call.need(call.scalar(1)), 1, "the split")
        count = ceil_divide(whole, step)
        if isinstance(count, int) and 0 < count <= _MOST_ITEMS:
            last = whole - step * (count - 1)
            call.put(0, _listed(dtype, [piece(step)] * (count - 1) + [piece(last)]))
        else:
            repeated(piece(step if whole % step == 0 else None), count)


@rule("Optional")
def optional(call: NodeCall) -> None:
    if call.has(0):
        return call.put(0, Fact("optional", item=call.fact(0), length=1))
    if (stated := call.attribute("type")) is None:
        call.fail("attribute", "it needs an input or the attribute 'type'")
    item = map_sizes(Fact.of_type(read_type(stated)), lambda _: None)
    call.put(0, Fact("optional", item=item, length=0))


@rule("OptionalHasElement")
def optional_has_element(call: NodeCall) -> None:
    fact = call.fact(0)
    present = fact.length if fact.kind == "optional" else 1 if fact.kind else None
    call.set(0, (), (present if call.has(0) else 0,))


@rule("OptionalGetElement")
def optional_get_element(call: NodeCall) -> None:
    fact = call.fact(0)
    if fact.kind != "optional":
        return call.put(0, fact)
    if fact.length == 0:
        call.fail("shape", "the optional is empty")
    call.put(0, fact.item or UNKNOWN)
