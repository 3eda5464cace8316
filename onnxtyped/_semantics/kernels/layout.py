"""Operators that rearrange, join, cut or repeat a tensor."""

import itertools
import math

import numpy as np

from onnxtyped._semantics.kernels.call import Array, Call, Kernel, axes_of, axis_of, require, scalar


def _reshape(call: Call, data: Array, *_: Array) -> Array:
    shape = call.required_ints("shape")
    require(min(shape, default=0) >= -1)
    if not call["allowzero"]:
        shape = [size or data.shape[axis] for axis, size in enumerate(shape)]
    return data.reshape(shape)


def _flatten(call: Call, data: Array) -> Array:
    axis = call["axis"]
    require(-data.ndim <= axis <= data.ndim)
    return data.reshape(math.prod(data.shape[:axis]), math.prod(data.shape[axis:]))


def _squeeze(call: Call, data: Array) -> Array:
    axes = call.ints("axes")
    require(axes != [])  # every axis of size 1 in onnxruntime, and none in the specification
    require(data.ndim or axes is None)
    return data.squeeze(None if axes is None else axes_of(axes, data.ndim))


def _unsqueeze(call: Call, data: Array, *given: Array) -> Array:
    axes = given[0].reshape(-1).tolist() if given else call.required_ints("axes")
    return np.expand_dims(data, axes_of(axes, data.ndim + len(axes)))


def _transpose(call: Call, data: Array) -> Array:
    order = call.ints("perm")
    require(order is None or sorted(order) == list(range(data.ndim)))
    return data.transpose(order)


def _concat(call: Call, *parts: Array) -> Array:
    call.reserve([sum(part.size for part in parts)], parts[0].dtype)
    return np.concatenate(parts, axis_of(call["axis"], parts[0].ndim))


def _split(call: Call, data: Array) -> list[Array]:
    axis = axis_of(call["axis"], data.ndim)
    length, sizes = data.shape[axis], call.ints("split")
    require(sizes is None or call["num_outputs"] is None)
    if sizes is None:
        each = -(-length // call.outputs)
        sizes = [each] * (call.outputs - 1) + [length - each * (call.outputs - 1)]
        is_uneven_allowed = call["num_outputs"] == call.outputs and sizes[-1] > 0
        require(is_uneven_allowed or (call.since < 18 and sizes[-1] == each))
    require(len(sizes) == call.outputs and sum(sizes) == length and min(sizes) >= 0)
    return np.split(data, list(itertools.accumulate(sizes[:-1])), axis)


def _range_along(length: int, start: int, end: int, step: int) -> slice:
    start, stop = (index + length if index < 0 else index for index in (start, end))
    if step > 0:
        return slice(max(start, 0), max(stop, 0), step)
    # onnxruntime reads the largest integer as "to the far end", whatever the direction.
    require(step and end not in (2**31 - 1, 2**63 - 1))
    return slice(max(start, 0), None if stop < 0 else stop, step)


def _slice(call: Call, data: Array, *_: Array) -> Array:
    starts, ends = call.required_ints("starts"), call.required_ints("ends")
    axes, steps = call.ints("axes"), call.ints("steps")
    chosen = axes_of(range(len(starts)) if axes is None else axes, data.ndim)
    require(chosen)
    steps = [1] * len(starts) if steps is None else steps
    index = [slice(None)] * data.ndim
    for axis, start, end, step in zip(chosen, starts, ends, steps, strict=True):
        index[axis] = _range_along(data.shape[axis], start, end, step)
    return data[tuple(index)]


def _expand(call: Call, data: Array, _: Array) -> Array:
    shape = np.broadcast_shapes(data.shape, call.required_ints("shape"))
    call.reserve(shape, data.dtype)
    return np.broadcast_to(data, shape)


def _tile(call: Call, data: Array, _: Array) -> Array:
    repeats = call.required_ints("repeats")
    shape = [size * times for size, times in zip(data.shape, repeats, strict=True)]
    require(min(repeats, default=0) >= 0)
    call.reserve(shape, data.dtype)
    return np.tile(data, repeats) if all(shape) else np.empty(shape, data.dtype)


def _pad(call: Call, data: Array, *_: Array) -> Array:
    pads, axes, mode = call.required_ints("pads"), call.ints("axes"), call["mode"]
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
    call.reserve(
        [size + sum(width) for size, width in zip(data.shape, widths, strict=True)], data.dtype
    )
    if mode != "constant":
        require(mode in ("edge", "reflect") or (mode == "wrap" and call.since >= 19))
        return np.asarray(np.pad(data, widths, mode))
    fill = call["value" if call.since < 11 else "constant_value"]
    return np.pad(data, widths, constant_values=0 if fill is None else scalar(np.asarray(fill)))


def _triangle(call: Call, data: Array) -> Array:
    require(data.ndim >= 2 and data.size and data.dtype.kind != "O")
    rows, columns = data.shape[-2:]
    diagonal = 0 if call["k"] is None else min(max(int(scalar(call["k"])), -rows), columns)
    return np.triu(data, diagonal) if call["upper"] else np.tril(data, diagonal)


KERNELS = {
    "Concat": Kernel(_concat, 4),
    "Expand": Kernel(_expand),
    "Flatten": Kernel(_flatten),
    "Identity": Kernel(lambda call, data: data),
    "Pad": Kernel(_pad, 2),
    "Reshape": Kernel(_reshape, 5),
    "Slice": Kernel(_slice),
    "Split": Kernel(_split, 2),
    "Squeeze": Kernel(_squeeze),
    "Tile": Kernel(_tile, 6),
    "Transpose": Kernel(_transpose),
    "Trilu": Kernel(_triangle),
    "Unsqueeze": Kernel(_unsqueeze),
}
