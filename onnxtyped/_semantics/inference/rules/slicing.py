"""Operators that cut, join, pad and repeat along axes."""

import math
from collections.abc import Sequence

from onnxtyped._semantics.inference import contents
from onnxtyped._semantics.inference.call import NodeCall, rule
from onnxtyped._semantics.inference.facts import Element, Shape
from onnxtyped._semantics.inference.rules.constants import shape_input
from onnxtyped._semantics.inference.rules.demands import (
    concat_shape,
    divided,
    doubt,
    expect,
    has_rank,
    refuse,
    reject,
    single,
    stored_within,
)
from onnxtyped._semantics.inference.rules.reshaping import distinct, fixed_axes, given_axes
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._types.size_math import ceil_divide, clamp, is_less, maximum, minimum
from onnxtyped._types.sizes import Size, fresh, lower, total
from onnxtyped.proto import DataType

ENDLESS = (1 << 31) - 1
"""Exporters write this, or more, for "to the end"."""


def _position(index: Size, size: Size) -> Size:
    if isinstance(index, int) and abs(index) >= ENDLESS and not isinstance(size, int):
        return size if index > 0 else -1
    return index + size * is_less(index, 0)


def _span(size: Size, start: Size, end: Size, step: int) -> tuple[Size, Size] | None:
    """A slice's first index and its length."""
    if step > 0:
        first = maximum(_position(start, size), 0)
        return first, ceil_divide(maximum(minimum(_position(end, size), size) - first, 0), step)
    if end in (ENDLESS, (1 << 63) - 1):  # onnxruntime goes to the front, the specification nowhere
        return None
    first = clamp(_position(start, size), 0, size - 1)
    return first, ceil_divide(maximum(first - maximum(_position(end, size), -1), 0), -step)


@rule("Slice")
def slice_(call: NodeCall) -> None:
    source = call.need_shape(0)
    call.set(0, [None] * len(source))
    starts: Sequence[Size | None] | None
    ends: Sequence[Size | None] | None
    if call.version < 10:
        starts, ends = call.get_ints("starts"), call.get_ints("ends")
    else:
        starts, ends = call.sizes(1), call.sizes(2)
        for index in range(1, len(call.inputs)):
            call.shape(index, 1)
    given = given_axes(call, 3)
    if given is None:
        given = tuple(range(len(call.need(ends if starts is None else starts))))
    unknown = [None] * len(given)
    steps = call.sizes(4) if call.has(4) else [1] * len(given)
    columns = [unknown if column is None else column for column in (starts, ends, steps)]
    if any(len(column) != len(given) for column in columns):
        call.fail("shape", "starts, ends, axes and steps must have one length")
    axes = call.need(fixed_axes(call, given, len(source)))
    distinct(call, axes)
    shape: list[Size | None] = list(source)
    kept: dict[int, Sequence[int]] = {}
    for axis, start, end, step in zip(axes, *columns, strict=True):
        if step == 0:
            call.fail("shape", f"the step for axis {axis} is 0")
        shape[axis] = None
        if start is not None and end is not None and isinstance(step, int):
            first, length = _span(source[axis], start, end, step) or (None, None)
            shape[axis] = length
            if isinstance(first, int) and isinstance(length, int):
                kept[axis] = range(first, first + length * step, step)
    call.set(0, shape, contents.taken(call.fact(0), kept) if len(kept) == len(axes) else None)


@rule("Concat")
def concat(call: NodeCall) -> None:
    shapes = [call.shape(i) for i in range(len(call.inputs)) if call.has(i)]
    ranked = [shape for shape in shapes if shape is not None]
    axis = call.axis(call.get_int("axis"), len(call.need(ranked[0] if ranked else None)))
    result = list(concat_shape(call, ranked, axis))
    if len(ranked) < len(shapes):
        result[axis] = fresh()
    call.set(0, result, _joined(call, result, axis))


def _joined(call: NodeCall, shape: Sequence[Size], axis: int) -> list[Element] | None:
    fixed = contents.small(shape)
    parts = [contents.elements(call.fact(i)) for i in range(len(call.inputs)) if call.has(i)]
    if fixed is None or None in parts:
        return None
    rows = math.prod(fixed[:axis])
    return [
        value
        for row in range(rows)
        for part in parts
        if part
        for value in part[row * len(part) // rows : (row + 1) * len(part) // rows]
    ]


def _split_sizes(call: NodeCall, whole: Size) -> Sequence[Size | None]:
    count = len(call.outputs)
    sizes = call.sizes(1) if call.has(1) else call.get_ints("split")
    parts = call.attribute("num_outputs")
    if call.has(1) and parts is not None:
        reject(call, "it takes the input 'split' or the attribute 'num_outputs', but not both")
    has_rank(call, 1, 1)
    if sizes == () and call.has(1):
        reject(call, "the input split is empty")
    if call.has(1) and sizes is None:
        return [None] * count
    if sizes:
        if len(sizes) != count:
            call.fail("arity", f"it has {count} outputs, but {len(sizes)} sizes to split into")
        known = [call.at_least(size, 0, "a part") for size in sizes if size is not None]
        if len(known) == count:
            call.unify(whole, total(known), "the axis and the sum of its parts")
        return sizes
    if parts is None:
        if call.version >= 18 and not call.has(1):
            call.fail("attribute", "it needs either the input 'split' or 'num_outputs'")
        return [divided(call, whole, count, "the axis to split", "the outputs")] * count
    if parts < count:
        call.fail("attribute", f"num_outputs is {parts}, but it has {count} outputs")
    if parts > count:
        doubt(call, f"num_outputs is {parts}, but it has {count} outputs")
    chunk = ceil_divide(whole, parts)
    last = call.at_least(whole - chunk * (parts - 1), 0, "the last part")
    return [last if index == parts - 1 else chunk for index in range(count)]


@rule("Split")
def split(call: NodeCall) -> None:
    shape = call.need_shape(0)
    axis = call.axis(call.get_int("axis"), len(shape))
    start: Size | None = 0
    for index, size in enumerate(_split_sizes(call, shape[axis])):
        values = None
        if isinstance(start, int) and isinstance(size, int) and call.fact(0).values:
            values = contents.taken(call.fact(0), {axis: range(start, start + size)})
        call.set(index, (*shape[:axis], size, *shape[axis + 1 :]), values)
        start = None if start is None or size is None else start + size


@rule("Pad")
def pad(call: NodeCall) -> None:
    source = call.need_shape(0)
    shape: list[Size | None] = [None] * len(source)
    call.set(0, shape)
    given = given_axes(call, 3)
    axes = range(len(source)) if given is None else call.need(fixed_axes(call, given, len(source)))
    distinct(call, axes)
    has_rank(call, 1, 1, say=reject)
    single(call, 2, say=refuse if call.get_text("mode") == "constant" else doubt)
    old_name = "paddings" if call.version == 1 else "pads"
    pads = call.sizes(1) if call.version >= 11 else call.get_ints(old_name)
    if pads is None:
        pads = (None,) * (2 * len(axes))
    if len(pads) != 2 * len(axes):
        call.fail("shape", f"{len(axes)} axes need {2 * len(axes)} pads, not {len(pads)}")
    shape = list(source)
    for axis, before, after in zip(axes, pads, pads[len(axes) :], strict=False):
        shape[axis] = None
        if before is not None and after is not None:
            shape[axis] = call.at_least(source[axis] + before + after, 0, "a padded size")
            if source[axis] == 0 != shape[axis] and call.get_text("mode") != "constant":
                doubt(call, f"axis {axis} is empty, so it has no elements to pad with")
            if call.get_text("mode") == "reflect" and min(lower(before), lower(after)) >= 0:
                call.demand_unless_empty((maximum(before, after) + 1, "<=", source[axis]))
    call.set(0, shape, _padded_vector(call, pads) if contents.small(shape) else None)


def _padded_vector(call: NodeCall, pads: Sequence[Size | None]) -> list[Element] | None:
    values = call.fact(0).values
    fill = call.fact(2).values if call.has(2) else (0,)
    plain = call.version >= 11 and call.get_text("mode") == "constant" and call.fact(0).rank == 1
    match pads:
        case [int(before), int(after)] if plain and values and fill and min(before, after) >= 0:
            return [*fill[:1] * before, *values, *fill[:1] * after]
    return None


@rule("Tile")
def tile(call: NodeCall) -> None:
    if call.version < 6:
        return call.set(0, [None] * len(call.need_shape(0)))
    if (rank := call.fact(0).rank) is not None:
        call.set(0, [None] * rank)
    repeats = shape_input(call, 1, refuse)
    if rank is not None and len(repeats) != rank:
        call.fail("shape", f"rank {rank} needs {rank} repeats, not {len(repeats)}")
    source = call.ranked(0, len(repeats))
    shape = [None if n is None else size * n for size, n in zip(source, repeats, strict=True)]
    before, after = contents.small(source), contents.small(shape)
    values = None
    if before is not None and after is not None:
        indices = {a: [i % before[a] for i in range(size)] for a, size in enumerate(after)}
        values = contents.taken(call.fact(0), dict(indices))
    call.set(0, shape, values)


@rule("Expand")
def expand(call: NodeCall) -> None:
    target: Shape = tuple(fresh() if size is None else size for size in shape_input(call, 1))
    shape = call.broadcast(call.need_shape(0), target)
    call.set(0, shape, call.fact(0).values and contents.spread(call.fact(0), shape))


@rule("CenterCropPad")
def center_crop_pad(call: NodeCall) -> None:
    shape: list[Size | None] = list(call.need_shape(0))
    given = call.get_ints("axes")
    axes = range(len(shape)) if given is None else [call.axis(a, len(shape)) for a in given]
    distinct(call, axes)
    expect(call, 1, len(axes))
    stored_within(call, 1, 0, fresh(), doubt)
    for axis, size in zip(axes, call.sizes(1) or [None] * len(axes), strict=True):
        shape[axis] = None if isinstance(size, int) and size < 0 else size
    call.set(0, shape)


@rule("Pack Unpack")
def pack(call: NodeCall) -> None:
    packs = call.op == "Pack"
    dtype = call.get_dtype("output_type", DataType.UINT8)
    call.set(0, None, dtype=dtype)
    shape: list[Size | None] = list(source := call.need_shape(0, 1))
    axis = call.axis(call.get_int("axis", -1), len(shape))
    bits, radix, group = (call.get_int(name) for name in ("bits", "radix", "group_size"))
    by_bits = 1 <= bits <= 8 and radix == group == 0
    if not by_bits and (
        bits or not (2 <= radix <= 256 and 0 < group < 64 and radix**group < 1 << 63)
    ):
        call.fail("attribute", "it needs either bits, from 1 to 8, or radix and group_size")
    width = bits or (radix**group - 1).bit_length()
    word = ELEMENTS[call.need((dtype if packs else call.dtype(0)) or None)].bits
    has_rank(call, 1, 0)
    count = source[axis] if packs else call.scalar(1)
    shape[axis] = count
    if count is not None:
        words = ceil_divide(ceil_divide(call.at_least(count, 0, "count"), group or 1) * width, word)
        if packs:
            shape[axis] = words
            stored_within(call, 0, 0, (radix or 1 << bits) - 1, doubt)
        else:
            call.unify(source[axis], words, f"the size of axis {axis} and the words for count")
    call.set(0, shape)
