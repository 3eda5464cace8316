"""The arithmetic of a window that slides along the spatial axes."""

from collections.abc import Sequence
from typing import NamedTuple

from onnxtyped._semantics.inference.call import NodeCall
from onnxtyped._semantics.inference.facts import Shape
from onnxtyped._semantics.inference.rules.demands import agreed, choice, flag
from onnxtyped._support.text import counted, quote
from onnxtyped._types.size_math import ceil_divide, maximum, minimum
from onnxtyped._types.size_text import text
from onnxtyped._types.sizes import Size, lower, upper

_SAME = ("SAME_UPPER", "SAME_LOWER")


class AxisWindow(NamedTuple):
    """A window along one axis of the input."""

    axis: int
    kernel: Size
    stride: int
    dilation: int
    before: int
    after: int
    auto_pad: str

    @property
    def span(self) -> Size:
        return (self.kernel - 1) * self.dilation + 1

    def slack(self, size: Size) -> Size:
        """How far the window can move within the padded input."""
        return size + self.before + self.after - self.span


def per_axis(
    call: NodeCall, name: str, count: int, default: int = 1, least: int | None = 1
) -> tuple[int, ...]:
    """An attribute that holds `count` numbers, each `least` or more."""
    values = call.get_ints(name) or (default,) * count
    found = f"the attribute {quote(name)} is {list(values)}"
    if len(values) != count:
        call.fail("attribute", f"{found}, but the spatial axes need {counted(count, 'value')}")
    if least is not None and any(value < least for value in values):
        call.fail("attribute", f"{found}, but each value must be at least {least}")
    return values


def read_windows(
    call: NodeCall, kernel: Sequence[Size], least_pad: int | None = 0
) -> list[AxisWindow]:
    """The window for each spatial axis, from the node's attributes."""
    count = len(kernel)
    auto_pad = choice(call, "auto_pad", ("", "NOTSET", "VALID", *_SAME)) or "NOTSET"
    strides, dilations = per_axis(call, "strides", count), per_axis(call, "dilations", count)
    pads = per_axis(call, "pads", 2 * count, 0, least_pad)
    first = 1 if channels_last(call) else 2
    return [
        AxisWindow(
            first + i, kernel[i], strides[i], dilations[i], pads[i], pads[count + i], auto_pad
        )
        for i in range(count)
    ]


def channels_last(call: NodeCall) -> bool:
    return call.op.startswith("Nhwc") or bool(call.get_int("channels_last"))


def image_parts(call: NodeCall, shape: Shape) -> tuple[Size, Size, Shape]:
    """The batch, the channels and the spatial sizes."""
    if channels_last(call):
        return shape[0], shape[-1], shape[1:-1]
    return shape[0], shape[1], shape[2:]


def image_shape(
    call: NodeCall, batch: Size, channels: Size, spatial: Sequence[Size | None]
) -> tuple[Size | None, ...]:
    return (batch, *spatial, channels) if channels_last(call) else (batch, channels, *spatial)


def _must_reach(call: NodeCall, size: Size, window: AxisWindow, places: Size, least: int) -> None:
    if upper(places) < least:
        padded = text(size + window.before + window.after)
        found = f"the kernel spans {text(window.span)}, but the padded input is only {padded}"
        call.fail("shape", f"along axis {window.axis} {found}")
    call.at_least(places, least, "the output's size")


def convolved(call: NodeCall, size: Size, window: AxisWindow) -> Size:
    """The number of places for a window that must fit at least once."""
    if window.auto_pad in _SAME:
        return ceil_divide(size, window.stride)
    places = window.slack(size) // window.stride + 1
    _must_reach(call, size, window, places, 1)
    return places


def spread_out(call: NodeCall, size: Size, window: AxisWindow, extra: int = 0) -> Size | None:
    """The size that a convolution would have shrunk to `size`, with `extra` at its end."""
    full = (size - 1) * window.stride + window.span + extra
    if window.auto_pad in _SAME:  # onnxruntime only ever crops
        return agreed(size * window.stride, minimum(size * window.stride, full))
    padded = full - window.before - window.after
    return call.at_least(padded, 1, f"the output's size along axis {window.axis}")


def pooled(call: NodeCall, size: Size, window: AxisWindow) -> Size | None:
    """The number of places for a pool's window.

    Unlike the specification, onnxruntime pools once over an input that is a little too small. A
    number is claimed only where they agree, and an expression gives what onnxruntime computes.
    """
    ceil = flag(call, "ceil_mode")
    rounded = _rounded_up if ceil else _rounded_toward_one
    if window.auto_pad == "NOTSET":
        specified, computed = window.slack(size) // window.stride + 1, rounded(size, window)
        if ceil:
            trims = call.version >= 22 and window.after < lower(window.span)
            specified = computed if trims else ceil_divide(window.slack(size), window.stride) + 1
    else:
        bare = window._replace(before=0, after=0)
        if window.auto_pad == "VALID":
            specified, computed = bare.slack(size) // window.stride + 1, rounded(size, bare)
        else:
            specified = computed = ceil_divide(size, window.stride)
            if window.span != window.kernel:  # onnxruntime pads as if there were no dilation
                return None
        if window != bare and isinstance(size, int):  # ONNX lets `pads` win, unlike onnxruntime
            specified = rounded(size, window)
    _must_reach(call, size, window, computed, 0)
    disputed = isinstance(size, int) and call.signature.standard
    return agreed(specified, computed) if disputed else computed


def _rounded_toward_one(size: Size, window: AxisWindow) -> Size:
    slack, stride = window.slack(size), window.stride
    return maximum(slack // stride + 1, minimum(ceil_divide(slack, stride) + 1, 1))


def _rounded_up(size: Size, window: AxisWindow) -> Size:
    """A last window that would start in the padding is dropped."""
    if window.stride + window.after > lower(window.span):
        return ceil_divide(size + window.before, window.stride)
    return ceil_divide(window.slack(size), window.stride) + 1
