"""Resize, as exporters use it on masks and tables of positions: one axis after another."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from onnxtyped._semantics.kernels.call import Array, Call, Declined, Kernel, axes_of, require
from onnxtyped._semantics.kernels.numbers import is_native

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


def _changed_axes(call: Call, shape: tuple[int, ...]) -> list[_Axis]:
    axes = axes_of(call.ints("axes") or range(len(shape)), len(shape))
    olds = [shape[axis] for axis in axes]
    given = call["scales"]
    scales = [] if given is None else given.reshape(-1).tolist()
    if news := call.ints("sizes"):
        require(not scales and call["keep_aspect_ratio_policy"] in (None, "stretch"))
        scales = [new / old for new, old in zip(news, olds, strict=True)]
    else:
        exact = [old * scale for old, scale in zip(olds, scales, strict=True)]
        news = [int(length) for length in exact]
        require(news == [int(np.float32(length)) for length in exact])
        require(news == exact or call["coordinate_transformation_mode"] != "align_corners")
    found = [_Axis(*row) for row in zip(axes, olds, news, scales, strict=True) if row[3] != 1]
    # Runtimes differ on a single sample, and onnxruntime skips a scale that changes no size.
    require(all(1 < axis.new != axis.old for axis in found))
    return sorted(found, key=lambda axis: axis.scale)


def _places(call: Call, axis: _Axis, real: type[np.float32 | np.float64]) -> Array:
    """Where each sample of the result lies in the input."""
    samples: Array = np.arange(axis.new, dtype=real)
    match call["coordinate_transformation_mode"]:
        case "asymmetric":
            return np.asarray(samples / real(axis.scale))
        case "half_pixel" | "pytorch_half_pixel":
            return np.asarray((samples + 0.5) / real(axis.scale) - 0.5)
        case "align_corners":
            return np.asarray(samples * (axis.old - 1) / (axis.new - 1))
    raise Declined


def _nearest(call: Call, data: Array, axis: _Axis) -> Array:
    require(call["nearest_mode"] in _ROUNDINGS)
    rounding = _ROUNDINGS[call["nearest_mode"]]
    single, double = (rounding(_places(call, axis, real)) for real in (np.float32, np.float64))
    require((single == double).all())
    return np.asarray(data.take(double.astype(np.int64), axis.number, mode="clip"))


def _cubic(distance: Array, a: float) -> Array:
    near = ((a + 2) * distance - (a + 3)) * distance**2 + 1
    return np.asarray(np.where(distance <= 1, near, a * (distance - 1) * (distance - 2) ** 2))


def _blend(call: Call, data: Array, axis: _Axis) -> Array:
    places, is_cubic = _places(call, axis, np.float32), call["mode"] == "cubic"
    trailing = [1] * (data.ndim - axis.number - 1)
    total: Array = np.zeros((), data.dtype)
    for offset in (-1, 0, 1, 2) if is_cubic else (0, 1):
        taps = np.floor(places) + offset
        distance = np.abs(places - taps)
        weights = _cubic(distance, call["cubic_coeff_a"]) if is_cubic else 1 - distance
        samples = data.take(taps.astype(np.int64), axis.number, mode="clip")
        total = total + samples * weights.reshape(-1, *trailing)
    return total


def _resize(call: Call, data: Array, *_: Array) -> Array:
    require(data.ndim and data.size and is_native(data.dtype))
    require(not call["antialias"] and not call["exclude_outside"])
    axes = _changed_axes(call, data.shape)
    news = {axis.number: axis.new for axis in axes}
    call.reserve([news.get(axis, size) for axis, size in enumerate(data.shape)], data.dtype)
    if call["mode"] != "nearest":
        require(call["mode"] in ("linear", "cubic"))
        require(data.dtype == np.float32 and np.isfinite(data).all())
    for axis in axes:
        data = (_nearest if call["mode"] == "nearest" else _blend)(call, data, axis)
    return data


KERNELS = {"Resize": Kernel(_resize, 11)}
