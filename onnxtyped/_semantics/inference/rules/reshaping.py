"""Operators that read a shape, or give the same elements another."""

from collections.abc import Sequence

from onnxtyped._semantics.inference.call import NodeCall, rule
from onnxtyped._semantics.inference.contents import gathered, small, strides
from onnxtyped._semantics.inference.demanded import Count
from onnxtyped._semantics.inference.facts import Shape, show_shape
from onnxtyped._semantics.inference.rules.demands import (
    divided,
    doubt,
    flag,
    has_rank,
    positive,
    reject,
)
from onnxtyped._types.size_math import differ, is_resolved, minimum
from onnxtyped._types.size_text import text
from onnxtyped._types.sizes import Expr, Size, exact_quotient, lower, product


@rule("Shape")
def shape_of(call: NodeCall) -> None:
    call.set(0, (None,))
    sizes = call.need_shape(0)[call.get_int("start") : call.attribute("end")]
    call.set(0, (len(sizes),), sizes)


@rule("Size")
def size_of(call: NodeCall) -> None:
    call.set(0, ())
    call.set(0, (), (product(call.need_shape(0)),))


def _cancelled(one: Sequence[Size], other: Sequence[Size], least: int) -> tuple[Size, Size]:
    """The two products, without the symbolic factors that they share and that reach `least`."""
    left, right = list(one), []
    for size in other:
        if isinstance(size, Expr) and size in left and (not least or lower(size) >= least):
            left.remove(size)
        else:
            right.append(size)
    return product(left), product(right)


def _requested(
    call: NodeCall, target: Sequence[Size | None], axis: int, source: Shape | None
) -> Size | None:
    """The size that one element of Reshape's target stands for. None for -1, or if it may be."""
    size = target[axis]
    if size is None or size == -1:
        return None
    if lower(size) >= 1:
        return size
    if isinstance(size, int) and size < 0:
        call.fail("shape", f"the target shape has the dimension {size}")
    if lower(size) < 0 and -1 not in target and size not in (source or ()):
        return None
    if flag(call, "allowzero"):
        if size == 0 and -1 in target:
            reject(call, "with 'allowzero', the target shape cannot have both 0 and -1")
        return size
    if source is None:
        return None
    if axis >= len(source):
        if size == 0:
            call.fail("shape", f"the target's 0 copies dimension {axis}, which the data lacks")
        return size
    if size == 0:
        return source[axis]
    if exact_quotient(source[axis], size) is not None:  # where it is 0, so is what it copies
        return size
    others = [*target[:axis], *target[axis + 1 :]]
    alone = all(other is not None and lower(other) >= 1 for other in others)
    if alone and exact_quotient(product(source), size) is not None:
        return size  # where it is 0 the data is empty, and no other size can make the result so
    exact = size + source[axis] * (1 - minimum(size, 1))
    return exact if is_resolved(exact) else None


@rule("Reshape")
def reshape(call: NodeCall) -> None:
    if call.version >= 5:
        call.shape(1, 1)
    target = call.need(call.sizes(1) if call.version >= 5 else call.get_ints("shape"))
    if target.count(-1) > 1:
        call.fail("shape", f"the target shape {show_shape(target)} has more than one -1")
    source = call.shape(0)
    shape = [_requested(call, target, axis, source) for axis in range(len(target))]
    known = [size for size in shape if size is not None]
    if source is not None and len(known) >= len(shape) - 1:
        have, want = _cancelled(source, known, 1)
        if call.demands is not None and have != want:
            call.demands.append(Count(source, tuple(known), len(known) == len(shape)))
        if len(known) == len(shape):
            fits = not differ(have, want)
            call.knowledge.equate(have, want)
        else:
            fits = not (isinstance(have, int) and isinstance(want, int) and want and have % want)
            if want != 0 and (-1 in target or lower(want) >= 1):
                shape[shape.index(None)] = _remaining(source, known)
        if not fits:
            count = f"{text(product(source))} elements"
            call.fail("shape", f"{show_shape(source)}, {count}, cannot become {show_shape(target)}")
    call.set(0, shape, call.fact(0).values)


def _remaining(source: Shape, known: Sequence[Size]) -> Size:
    have, want = _cancelled(source, known, 0)
    return have // want


@rule("Flatten")
def flatten(call: NodeCall) -> None:
    axis = call.get_int("axis")
    if call.version < 11:
        positive(call, "axis", 0, reject)
    call.set(0, (None if axis else 1, None))
    shape = call.need_shape(0)
    if axis != len(shape):
        axis = call.axis(axis, len(shape))
    call.set(0, (product(shape[:axis]), product(shape[axis:])), call.fact(0).values)


def given_axes(call: NodeCall, index: int = 1) -> tuple[Size | None, ...] | None:
    """The axes, from the attribute or the input. None if absent. Ends the rule if uncounted."""
    if "axes" in call.signature.attributes:
        return call.get_ints("axes")
    has_rank(call, index, *((0, 1) if call.op == "Unsqueeze" else (1,)))
    return call.need(call.sizes(index)) if call.has(index) else None


def fixed_axes(call: NodeCall, axes: Sequence[Size | None], rank: int) -> list[int] | None:
    """The axes counted from the front, if all are numbers."""
    numbers = [call.axis(axis, rank) for axis in axes if isinstance(axis, int)]
    return numbers if len(numbers) == len(axes) else None


def distinct(call: NodeCall, axes: Sequence[int]) -> None:
    if len(set(axes)) < len(axes):
        call.fail("axis", f"the axes {list(axes)} repeat")


@rule("Squeeze")
def squeeze(call: NodeCall) -> None:
    shape, given = call.need_shape(0), given_axes(call)
    if not given:
        # With an empty list, onnxruntime drops every 1 and the specification none.
        if all(
            lower(size) > 1 or differ(size, 1) or (size == 1 and given is None) for size in shape
        ):
            call.set(0, [size for size in shape if size != 1], call.fact(0).values)
        return
    axes = fixed_axes(call, given, len(shape))
    if axes is None:
        if len(given) > len(shape):
            call.fail("axis", f"{len(given)} axes are too many for rank {len(shape)}")
        kept = [size for size in shape if differ(size, 1)]
        rank = len(shape) - len(given)
        return call.set(0, kept if len(kept) == rank else [None] * rank)
    for axis in axes:
        if differ(shape[axis], 1):
            call.fail("shape", f"axis {axis} has size {text(shape[axis])}, not 1")
        call.unify(1, shape[axis])
    call.set(0, [size for i, size in enumerate(shape) if i not in axes], call.fact(0).values)


@rule("Unsqueeze")
def unsqueeze(call: NodeCall) -> None:
    shape, given = call.need_shape(0), call.need(given_axes(call))
    rank = len(shape) + len(given)
    axes = fixed_axes(call, given, rank)
    if axes is None:
        return call.set(0, [1 if all(size == 1 for size in shape) else None] * rank)
    distinct(call, axes)
    rest = iter(shape)
    call.set(0, [1 if i in axes else next(rest) for i in range(rank)], call.fact(0).values)


@rule("Transpose")
def transpose(call: NodeCall) -> None:
    perm = call.get_ints("perm")
    if perm and sorted(perm) != list(range(len(perm))):
        call.fail("attribute", f"perm {list(perm)} is not a permutation of 0 to {len(perm) - 1}")
    shape = call.ranked(0, len(perm)) if perm and call.fact(0).shape is None else call.need_shape(0)
    if perm == () and shape:
        doubt(call, f"perm is empty, but the input has rank {len(shape)}")
    if perm and len(perm) != len(shape):
        call.fail("axis", f"perm {list(perm)} does not fit rank {len(shape)}")
    order = perm or range(len(shape) - 1, -1, -1)
    values, fixed = call.fact(0).values, small(shape)
    moved = None
    if values is not None and fixed is not None:
        steps = strides(fixed)
        moved = gathered(values, ([i * steps[a] for i in range(fixed[a])] for a in order))
    call.set(0, [shape[axis] for axis in order], moved)


@rule("DepthToSpace SpaceToDepth")
def move_blocks(call: NodeCall) -> None:
    batch, depth, *plane = call.ranked(0, 4)
    block = positive(call, "blocksize")
    if call.op == "DepthToSpace":
        depth = divided(call, depth, block * block, "the channels", "the block's area")
        call.set(0, (batch, depth, *(size * block for size in plane)))
    else:
        plane = [divided(call, size, block, "a spatial size", "blocksize") for size in plane]
        call.set(0, (batch, depth * block * block, *plane))
