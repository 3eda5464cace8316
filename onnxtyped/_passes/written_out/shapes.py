"""Operators that move elements, or make them from sizes."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise

from onnxtyped._expr.leaves import const
from onnxtyped._passes.written_out.basics import (
    DOUBLE,
    FLOAT,
    INT64,
    MS,
    V,
    arange,
    cast,
    cast_like,
    dtype_of,
    from_front,
    known,
    rank_of,
    require,
    scalar,
    share,
    size_of,
    stands_for,
    wide,
)
from onnxtyped._passes.written_out.elementwise import where
from onnxtyped._types.elements import INTEGER_TYPES
from onnxtyped.proto import DataType
from onnxtyped_generated.expr import v21 as op


def reshape(x: V, shape: V) -> V:
    """Reshape with `allowzero`. Without it a 0 copies the input's size, so the input is first given
    a 0 on those axes. It is empty then, and otherwise stays as it is."""
    zeros_and_ones = cast(cast(shape, DataType.BOOL), INT64)
    return op.Reshape(op.Expand(op.Reshape(x, [-1]), zeros_and_ones), shape)


def split(x: V, sizes: V, *, axis: int = 0, count: int = 1) -> list[V]:
    ends = accumulate(sizes[index : index + 1] for index in range(count))
    return [op.Slice(x, start, end, [axis]) for start, end in pairwise([const([0]), *ends])]


@stands_for("Trilu")
@stands_for("Trilu", MS)
def trilu(x: V, k: V | None = None, *, upper: int = 1) -> V:
    diagonal = arange(size_of(x, -1)) - arange(size_of(x, -2))[:, None]
    limit = const(0) if k is None else k
    blank = const("") if dtype_of(x) == DataType.STRING else const(0, dtype_of(x))
    return where(~(diagonal < limit if upper else diagonal > limit), x, blank)


def pick_for_each(x: V, places: V, axis: int) -> V:
    """Gather along an axis, with a row of `places` for each item of the batch."""
    others = [each for each in range(1, rank_of(x)) if each != axis]
    shape = [size_of(places, 1) if i == axis else size_of(x, i) for i in range(rank_of(x))]
    places = op.Unsqueeze(places, others) if others else places
    return op.GatherElements(x, op.Expand(places, shape), axis=axis)


@stands_for("TensorScatter")
def tensor_scatter(
    cache: V, update: V, starts: V | None = None, *, axis: int = -2, mode: str = "linear"
) -> V:
    axis = from_front(axis, rank_of(cache))
    places = arange(length := size_of(cache, axis))[None]
    steps = places if starts is None else places - starts[:, None]
    steps = steps % op.Max(scalar(length), 1) if mode == "circular" else steps
    is_new = (steps > -1) & (steps < size_of(update, axis))
    joined = op.Concat(cache, update, axis=axis)
    return pick_for_each(joined, op.Where(is_new, steps + length, places), axis)


@stands_for("CenterCropPad")
def center_crop_pad(x: V, shape: V, *, axes: Sequence[int] = ()) -> V:
    axes = [from_front(axis, rank_of(x)) for axis in axes or range(rank_of(x))]
    wanted = cast(shape, INT64)
    spare = op.Shape(x)[axes] - wanted
    start, missing = op.Max(spare, 0) / 2, op.Max(-spare, 0)
    pads = op.Concat(missing / 2, missing - missing / 2, axis=0)
    return op.Pad(op.Slice(x, start, start + wanted, axes), pads, axes=axes)


@stands_for("Crop")
def crop(x: V, *, border: Sequence[int] = (), scale: Sequence[int] = ()) -> V:
    require(len(border) == 4 and len(scale) in (0, 2), "its border or scale is malformed")
    left, top, right, bottom = border
    if scale:
        return x[:, :, top : top + scale[0], left : left + scale[1]]
    return x[:, :, top : -bottom or None, left : -right or None]


@stands_for("DepthToSpace")
def depth_to_space(x: V, *, blocksize: int = 1, mode: str = "DCR") -> V:
    n, (batch, depth, height, width) = blocksize, (size_of(x, axis) for axis in range(4))
    depth = share(depth, n * n)
    parts = [n, n, depth] if mode == "DCR" else [depth, n, n]
    blocks = op.Reshape(x, [batch, *parts, height, width], allowzero=1)
    moved = op.Transpose(blocks, perm=[0, 3, 4, 1, 5, 2] if mode == "DCR" else [0, 1, 4, 2, 5, 3])
    return op.Reshape(moved, [batch, depth, height * n, width * n], allowzero=1)


@stands_for("SpaceToDepth")
def space_to_depth(x: V, *, blocksize: int = 1, mode: str = "DCR") -> V:
    n, (batch, depth, height, width) = blocksize, (size_of(x, axis) for axis in range(4))
    height, width = share(height, n), share(width, n)
    blocks = op.Reshape(x, [batch, depth, height, n, width, n], allowzero=1)
    moved = op.Transpose(blocks, perm=[0, 3, 5, 1, 2, 4] if mode == "DCR" else [0, 1, 3, 5, 2, 4])
    return op.Reshape(moved, [batch, depth * (n * n), height, width], allowzero=1)


@stands_for("Range")
def range_(start: V, limit: V, delta: V, *, stash_type: int = FLOAT) -> V:
    common = INT64 if dtype_of(start) in INTEGER_TYPES else dtype_of(wide(start))
    first, last, step = (cast(each, common) for each in (start, limit, delta))
    if common == INT64:
        whole = (span := last - first) / step
        is_ahead = ~((span > 0) ^ (step > 0))
        count = (whole + cast(whole * step != span, INT64)) * cast(is_ahead, INT64)
    else:
        ratio = cast(last - first, DOUBLE) / cast(step, DOUBLE)
        count = cast(ratio, INT64) + cast(cast(cast(ratio, INT64), DOUBLE) < ratio, INT64)
        count = count * cast(ratio > 0, INT64)
    steps = op.NonZero(op.ConstantOfShape(op.Reshape(count, [1]), value=1.0))[0]
    return cast_like(first + cast(steps, common) * step, start)


def _window(size: V, periodic: int, dtype: int, *weights: float) -> V:
    length = scalar(cast(size, INT64))
    angles = cast(arange(length), FLOAT) * (2 * math.pi / cast(length - (not periodic) * 1, FLOAT))
    waves = [op.Cos(angles * turns) * weight for turns, weight in enumerate(weights) if turns]
    return cast(sum(waves[1:], waves[0] + weights[0]), DataType(dtype))


@stands_for("HannWindow")
def hann_window(size: V, *, periodic: int = 1, output_datatype: int = FLOAT) -> V:
    return _window(size, periodic, output_datatype, 0.5, -0.5)


@stands_for("BlackmanWindow")
def blackman_window(size: V, *, periodic: int = 1, output_datatype: int = FLOAT) -> V:
    return _window(size, periodic, output_datatype, 0.42, -0.5, 0.08)


@stands_for("HammingWindow")
def hamming_window(
    size: V,
    *,
    periodic: int = 1,
    output_datatype: int = FLOAT,
    alpha: float = 25 / 46,
    beta: float = 21 / 46,
) -> V:
    return _window(size, periodic, output_datatype, alpha, -beta)


@stands_for("AffineGrid")
def affine_grid(theta: V, size: V, *, align_corners: int = 0) -> V:
    stated = (size_of(theta, 1), size_of(size, 0) - 2)
    count = known(next((n for n in stated if isinstance(n, int)), None), "the number of its axes")
    columns = wide(theta)[(slice(None), *[None] * count)]
    grid = columns[..., count]
    for axis in range(count):
        length = cast_like(size[axis + 2], columns)
        steps = cast_like(arange(size[axis + 2]), columns) * 2
        places = steps / op.Max(length - 1, 1) if align_corners else (steps + 1) / length
        along = op.Unsqueeze(places - 1, list(range(1, count - axis + 1)))
        grid = grid + columns[..., count - 1 - axis] * along
    return cast_like(grid, theta)
