"""Operators that join, cut or repeat a tensor."""

import itertools

import numpy as np

from onnxtyped._semantics.kernels.evaluation import (
    Array,
    Evaluation,
    axes_of,
    axis_of,
    kernel,
    require,
    scalar,
)


@kernel("Concat", since=4)
def _concat(op: Evaluation, *parts: Array) -> Array:
    op.reserve([sum(part.size for part in parts)], parts[0].dtype)
    return np.concatenate(parts, axis_of(op["axis"], parts[0].ndim))


@kernel("Split", since=2)
def _split(op: Evaluation, data: Array) -> list[Array]:
    axis = axis_of(op["axis"], data.ndim)
    length, sizes, count = data.shape[axis], op.listed("split"), len(op.node.output)
    require(sizes is None or op["num_outputs"] is None)
    if sizes is None:
        each = -(-length // count)
        sizes = (*[each] * (count - 1), length - each * (count - 1))
        is_uneven_allowed = op["num_outputs"] == count and sizes[-1] > 0
        require(is_uneven_allowed or (op.version < 18 and sizes[-1] == each))
    require(len(sizes) == count and sum(sizes) == length and min(sizes) >= 0)
    return np.split(data, list(itertools.accumulate(sizes[:-1])), axis)


def _range_along(length: int, start: int, end: int, step: int) -> slice:
    start, stop = (index + length if index < 0 else index for index in (start, end))
    if step > 0:
        return slice(max(start, 0), max(stop, 0), step)
    # onnxruntime reads the largest integer as "to the far end", whatever the direction.
    require(step and end not in (2**31 - 1, 2**63 - 1))
    return slice(max(start, 0), None if stop < 0 else stop, step)


@kernel("Slice")
def _slice(op: Evaluation, data: Array, *_: Array) -> Array:
    starts, ends = op.need(op.listed("starts")), op.need(op.listed("ends"))
    axes, steps = op.listed("axes"), op.listed("steps")
    chosen = axes_of(range(len(starts)) if axes is None else axes, data.ndim)
    require(chosen)
    steps = (1,) * len(starts) if steps is None else steps
    index = [slice(None)] * data.ndim
    for axis, start, end, step in zip(chosen, starts, ends, steps, strict=True):
        index[axis] = _range_along(data.shape[axis], start, end, step)
    return data[tuple(index)]


@kernel("Expand")
def _expand(op: Evaluation, data: Array, _: Array) -> Array:
    shape = np.broadcast_shapes(data.shape, op.need(op.listed("shape")))
    op.reserve(shape, data.dtype)
    return np.broadcast_to(data, shape)


@kernel("Tile", since=6)
def _tile(op: Evaluation, data: Array, _: Array) -> Array:
    repeats = op.need(op.listed("repeats"))
    shape = [size * times for size, times in zip(data.shape, repeats, strict=True)]
    require(min(repeats, default=0) >= 0)
    op.reserve(shape, data.dtype)
    return np.tile(data, repeats) if all(shape) else np.empty(shape, data.dtype)


@kernel("Pad", since=2)
def _pad(op: Evaluation, data: Array, *_: Array) -> Array:
    pads, axes, mode = op.need(op.listed("pads")), op.listed("axes"), op["mode"]
    chosen = axes_of(range(data.ndim) if axes is None else axes, data.ndim)
    require(len(pads) == 2 * len(chosen) and data.ndim and data.size and data.dtype.kind != "O")
    widths, kept = [(0, 0)] * data.ndim, [slice(None)] * data.ndim
    for axis, before, after in zip(chosen, pads, pads[len(chosen) :], strict=False):
        length = data.shape[axis]
        start, stop = max(-before, 0), length - max(-after, 0)
        require(start < stop)
        require(mode == "constant" or min(before, after) >= 0)
        require(mode in ("constant", "edge") or max(before, after) < length)
        widths[axis], kept[axis] = (max(before, 0), max(after, 0)), slice(start, stop)
    data = data[tuple(kept)]
    op.reserve(
        [size + sum(width) for size, width in zip(data.shape, widths, strict=True)], data.dtype
    )
    if mode != "constant":
        require(mode in ("edge", "reflect") or (mode == "wrap" and op.version >= 19))
        return np.asarray(np.pad(data, widths, mode))
    fill = op["value" if op.version < 11 else "constant_value"]
    return np.pad(data, widths, constant_values=0 if fill is None else scalar(np.asarray(fill)))
