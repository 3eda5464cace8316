"""Draws a weight with matplotlib."""

import math
import sys

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

from onnxtyped._display.thumbnails import picture_kind
from onnxtyped._support.text import printable, quote, shape_text, shorten
from onnxtyped._tensors.numbers import widened
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped.errors import TensorError

_MOST_FILTERS = 64
_MOST_PIXELS = 2000
_Array = NDArray[np.float32 | np.float64]


def _range(values: _Array) -> tuple[float, float]:
    finite = values[np.isfinite(values)]
    return (float(finite.min()), float(finite.max())) if finite.size else (0.0, 1.0)


def _in_drawable_units(values: _Array) -> tuple[_Array, str]:
    """Near either end of a float's range, the arithmetic on axes and colours breaks down."""
    reach = max(map(abs, _range(values)))
    if not reach or 1e-30 <= reach <= 1e30:
        return values, ""
    power = max(math.floor(math.log10(reach)), sys.float_info.min_10_exp)
    return values.astype(np.float64) / 10.0**power, f", in units of 1e{power}"


def _filters(figure: Figure, values: _Array) -> str:
    values = values[:, :, None] if values.ndim == 3 else values
    inputs = values.shape[1]
    is_colour = inputs == 3 and values.shape[2] > 1
    if is_colour:
        images, noun = np.moveaxis(values, 1, -1), "filters, inputs as RGB"
    else:
        images = values.reshape(-1, *values.shape[2:])
        noun = "filters" if inputs == 1 else "kernels (output, input)"
    shown = images[:_MOST_FILTERS]
    low, high = _range(shown)
    columns = min(len(shown), 4 if len(shown) <= 16 else 8)
    rows = math.ceil(len(shown) / columns)
    side = 1.4 if columns <= 4 else 0.95
    figure.set_size_inches(max(columns * side + 1, 5), rows * (side + 0.2) + 0.7)
    for number, image in enumerate(shown):
        axes = figure.add_subplot(rows, columns, number + 1)
        if is_colour:
            image = np.clip(np.nan_to_num((image - low) / (high - low or 1)), 0, 1)
        drawn = axes.imshow(image, cmap="gray", vmin=low, vmax=high, interpolation="nearest")
        label = number if is_colour or inputs == 1 else divmod(number, inputs)
        axes.set_title(str(label), fontsize=8, pad=2)
        axes.set(xticks=[], yticks=[])
    if not is_colour:
        figure.colorbar(drawn, ax=figure.axes, shrink=0.8)
    return f"{f'first {len(shown)} of ' * (len(shown) < len(images))}{len(images):,} {noun}"


def _heatmap(figure: Figure, values: _Array) -> str:
    squeezed = np.atleast_2d(np.squeeze(values))
    matrix = squeezed.reshape(len(squeezed), -1)
    rows, columns = matrix.shape
    down, across = (math.ceil(size / _MOST_PIXELS) for size in matrix.shape)
    low, high = _range(matrix)
    reach, is_signed = max(-low, high), low < 0 < high
    axes = figure.add_subplot()
    drawn = axes.imshow(
        matrix[::down, ::across],
        cmap="RdBu_r" if is_signed else "viridis",
        vmin=-reach if is_signed else low,
        vmax=reach if is_signed else high,
        aspect="auto",
        interpolation="nearest",
        extent=(-0.5, columns - 0.5, rows - 0.5, -0.5),
    )
    axes.locator_params(integer=True, min_n_ticks=1)
    figure.colorbar(drawn, ax=axes)
    return f"as {rows:,} × {columns:,}" + ", sampled" * (down * across > 1)


def _histogram(figure: Figure, values: _Array) -> str:
    finite = values[np.isfinite(values)]
    low, high = _range(finite)
    margin = max(abs(low) * 0.01, 0.5) if high - low <= abs(low) * 1e-12 else 0
    edges = np.linspace(low - margin, high + margin, min(100, max(10, math.isqrt(finite.size))) + 1)
    axes = figure.add_subplot()
    axes.stairs(np.histogram(finite, edges)[0], edges, fill=True)
    axes.set(xlabel="value", ylabel="count")
    left_out = values.size - finite.size
    return f"{finite.size:,} values" + f", and {left_out:,} not finite" * bool(left_out)


def weight_figure(tensor: Tensor | SparseTensor, kind: str, title: str | None) -> Figure:
    name = tensor.name if title is None else title
    array = widened(tensor.numpy())
    if array.dtype == object or not array.size:
        raise TensorError(f"tensor {quote(name)} has no numbers to plot")
    values = np.abs(array) if array.dtype.kind == "c" else array
    values = values.astype(np.result_type(values.dtype, np.float32), copy=False)
    values, units = _in_drawable_units(values)
    kind = picture_kind(values.shape) if kind == "auto" else kind
    if kind == "filters" and values.ndim not in (3, 4):
        raise TensorError(f"tensor {quote(name)} has rank {values.ndim}, but filters have 3 or 4")
    figure = Figure(layout="constrained")
    note = {"filters": _filters, "heatmap": _heatmap, "histogram": _histogram}[kind](figure, values)
    heading = f"{printable(shorten(name, 60))}\n{tensor.dtype}{shape_text(tensor.shape)}, {note}"
    figure.suptitle(heading.strip() + units, fontsize=10, parse_math=False, usetex=False)
    return figure
