"""A weight as a few hundred cells of 16 shades: enough to see it by, too little to rebuild it."""

import math
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from onnxtyped._tensors.numbers import Statistics, widened
from onnxtyped._tensors.tensor import Tensor

_SIDE = 24
_MOST_FILTERS = 16
_WIDEST_FILTER = 7
_BINS = 48
_SAMPLE = 1 << 16


class Thumbnail(NamedTuple):
    kind: Literal["filters", "heatmap", "histogram"]
    shape: tuple[int, int, int]
    """Tiles, rows and columns."""
    cells: str
    """A hexadecimal digit for each: a shade, or the height of a bar."""
    is_signed: bool
    """Whether 0 lies in the middle of the shades."""
    caption: str


def picture_kind(shape: Sequence[int]) -> Literal["filters", "heatmap", "histogram"]:
    if len(shape) == 4 and min(shape[2:]) > 1:
        return "filters"
    return "heatmap" if sum(size != 1 for size in shape) == 2 else "histogram"


def _spread(size: int, most: int) -> NDArray[np.int64]:
    count = min(size, most)
    return np.arange(count, dtype=np.int64) * size // count


def _picked(slices: Iterable[NDArray[Any]], positions: NDArray[np.int64]) -> NDArray[np.float64]:
    """The elements at these ascending positions. A complex one gives its magnitude."""
    found, start = [], 0
    for piece in slices:
        low, high = np.searchsorted(positions, [start, start + piece.size])
        found.append(widened(piece[positions[low:high] - start]))
        start += piece.size
        if high == len(positions):
            break
    values = np.concatenate(found)
    return (np.abs(values) if values.dtype.kind == "c" else values).astype(np.float64)


def _digits(shares: NDArray[np.float64]) -> str:
    levels = np.clip(np.nan_to_num(shares * 16, nan=8), 0, 15).astype(int)
    return "".join(f"{level:x}" for level in levels.tolist())


def _histogram(tensor: Tensor, low: float, high: float) -> Thumbnail:
    positions = np.arange(min(tensor.size, _SAMPLE), dtype=np.int64)
    if tensor.size > _SAMPLE:  # steps of the golden ratio do not fall in with any axis
        positions = np.sort((positions * 0.6180339887498949 % 1 * tensor.size).astype(np.int64))
    values = _picked(tensor._slices(), positions)
    reach = max(-low, high)
    shares = (values[np.isfinite(values)] / reach - low / reach) / (high / reach - low / reach or 1)
    bins = min(_BINS, max(8, 2 * math.isqrt(tensor.size)))
    counts = np.bincount(np.clip((shares * bins).astype(int), 0, bins - 1), minlength=bins)
    heights = np.ceil(counts / max(counts.max(), 1) * 15) / 16
    caption = f"histogram from {low:.3g} to {high:.3g}" + ", sampled" * (tensor.size > _SAMPLE)
    return Thumbnail("histogram", (1, 1, bins), _digits(heights), False, caption)


@np.errstate(all="ignore")
def thumbnail(tensor: Tensor, stats: Statistics) -> Thumbnail | None:
    """None if there is nothing to see. The tensor is read a slice at a time."""
    if stats.min is None or stats.max is None or stats.min == stats.max:
        return None
    kind = picture_kind(tensor.shape)
    if kind == "histogram":
        return _histogram(tensor, stats.min, stats.max)
    height, width = tensor.shape[2:] if kind == "filters" else (n for n in tensor.shape if n != 1)
    count, side = tensor.size // (height * width), _WIDEST_FILTER if kind == "filters" else _SIDE
    tiles = np.arange(min(count, _MOST_FILTERS), dtype=np.int64)
    rows, columns = _spread(height, side), _spread(width, side)
    positions = (tiles[:, None, None] * height + rows[:, None]) * width + columns
    values = _picked(tensor._slices(), positions.reshape(-1))
    finite = values[np.isfinite(values)]
    values /= np.abs(finite).max(initial=0) or 1
    low, high = (pick(values[np.isfinite(values)].tolist(), default=0.0) for pick in (min, max))
    if is_signed := kind == "heatmap" and low < 0 < high:
        low, high = -1.0, 1.0
    if kind == "filters":
        noun = "filters" if tensor.shape[1] == 1 else "kernels"
        caption = f"first {len(tiles)} of " * (len(tiles) < count) + f"{count:,} {noun}"
    else:
        caption = f"{height:,} × {width:,}" + ", red above 0 and blue below" * is_signed
    caption += ", sampled" * (max(height, width) > side)
    shape = len(tiles), len(rows), len(columns)
    return Thumbnail(kind, shape, _digits((values - low) / (high - low)), is_signed, caption)
