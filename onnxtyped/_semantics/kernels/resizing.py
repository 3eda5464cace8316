"""Resize, as exporters use it on masks and tables of positions: one axis after another."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from onnxtyped._semantics.kernels.evaluation import Array, Evaluation, axes_of, kernel, require
from onnxtyped._semantics.kernels.numbers import is_native
from onnxtyped._semantics.op import Undecided

_ROUNDINGS: dict[str, Callable[[Array], Array]] = {
    "floor": np.floor,
    "ceil": np.ceil,
    "round_prefer_floor": lambda place: np.ceil(place - 0.5),
    "round_prefer_ceil": lambda place: np.floor(place + 0.5),
}


class _Axis(NamedTuple):
    number: int
    old: int
    new: int
    scale: float


def _changed_axes(op: Evaluation, shape: tuple[int, ...]) -> list[_Axis]:
    axes = axes_of(op.listed("axes") or range(len(shape)), len(shape))
    olds = [shape[axis] for axis in axes]
    given = op["scales"]
    scales = [] if given is None else given.reshape(-1).tolist()
    if news := op.listed("sizes"):
        require(not scales and op["keep_aspect_ratio_policy"] in (None, "stretch"))
        scales = [new / old for new, old in zip(news, olds, strict=True)]
    else:
        exact = [old * scale for old, scale in zip(olds, scales, strict=True)]
        news = tuple(map(int, exact))
        require(news == tuple(int(np.float32(length)) for length in exact))
        require(list(news) == exact or op["coordinate_transformation_mode"] != "align_corners")
    found = [_Axis(*row) for row in zip(axes, olds, news, scales, strict=True) if row[3] != 1]
    # Runtimes differ on a single sample, and onnxruntime skips a scale that changes no size.
    require(all(1 < axis.new != axis.old for axis in found))
    return sorted(found, key=lambda axis: axis.scale)


def _places(op: Evaluation, axis: _Axis, real: type[np.float32 | np.float64]) -> Array:
    """Where each sample of the result lies in the input."""
    samples: Array = np.arange(axis.new, dtype=real)
    match op["coordinate_transformation_mode"]:
        case "asymmetric":
            return np.asarray(samples / real(axis.scale))
        case "half_pixel" | "pytorch_half_pixel":
            return np.asarray((samples + 0.5) / real(axis.scale) - 0.5)
        case "align_corners":
            return np.asarray(samples * (axis.old - 1) / (axis.new - 1))
    raise Undecided


def _nearest(op: Evaluation, data: Array, axis: _Axis) -> Array:
    require(op["nearest_mode"] in _ROUNDINGS)
    rounding = _ROUNDINGS[op["nearest_mode"]]
    single, double = (rounding(_places(op, axis, real)) for real in (np.float32, np.float64))
    require((single == double).all())
    return np.asarray(data.take(double.astype(np.int64), axis.number, mode="clip"))


def _cubic(distance: Array, a: float) -> Array:
    near = ((a + 2) * distance - (a + 3)) * distance**2 + 1
    return np.asarray(np.where(distance <= 1, near, a * (distance - 1) * (distance - 2) ** 2))


def _blend(op: Evaluation, data: Array, axis: _Axis) -> Array:
    places, is_cubic = _places(op, axis, np.float32), op["mode"] == "cubic"
    trailing = [1] * (data.ndim - axis.number - 1)
    total: Array = np.zeros((), data.dtype)
    for offset in (-1, 0, 1, 2) if is_cubic else (0, 1):
        taps = np.floor(places) + offset
        distance = np.abs(places - taps)
        weights = _cubic(distance, op["cubic_coeff_a"]) if is_cubic else 1 - distance
        samples = data.take(taps.astype(np.int64), axis.number, mode="clip")
        total = total + samples * weights.reshape(-1, *trailing)
    return total


@kernel("Resize", since=11)
def _resize(op: Evaluation, data: Array, *_: Array) -> Array:
    require(data.ndim and data.size and is_native(data.dtype))
    require(not op["antialias"] and not op["exclude_outside"])
    axes = _changed_axes(op, data.shape)
    news = {axis.number: axis.new for axis in axes}
    op.reserve([news.get(axis, size) for axis, size in enumerate(data.shape)], data.dtype)
    if op["mode"] != "nearest":
        require(op["mode"] in ("linear", "cubic"))
        require(data.dtype == np.float32 and np.isfinite(data).all())
    for axis in axes:
        data = (_nearest if op["mode"] == "nearest" else _blend)(op, data, axis)
    return data
