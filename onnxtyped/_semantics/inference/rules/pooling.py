"""Pools over a window or the whole image, and their inverse."""

from onnxtyped._semantics.inference.call import NodeCall, rule
from onnxtyped._semantics.inference.facts import Shape
from onnxtyped._semantics.inference.rules.demands import (
    RUNTIME,
    elements_of,
    expect,
    flag,
    refuse,
    stored_within,
)
from onnxtyped._semantics.inference.rules.windows import (
    AxisWindow,
    image_parts,
    image_shape,
    per_axis,
    pooled,
    read_windows,
    spread_out,
)
from onnxtyped._types.sizes import product


def _image_and_windows(call: NodeCall) -> tuple[Shape, list[AxisWindow]]:
    kernel = call.need(call.get_ints("kernel_shape"))
    if not kernel:
        call.fail("attribute", "the attribute 'kernel_shape' is empty")
    known = call.fact(0).shape is not None
    shape = call.need_shape(0, 3) if known else call.ranked(0, len(kernel) + 2)
    return shape, read_windows(call, per_axis(call, "kernel_shape", len(shape) - 2))


@rule("AveragePool LpPool MaxPool")
@rule("MaxpoolWithMask NhwcMaxPool QLinearAveragePool", RUNTIME)
def pool(call: NodeCall) -> None:
    if call.signature.standard:
        flag(call, "storage_order", refuse)
    shape, windows = _image_and_windows(call)
    batch, channels, spatial = image_parts(call, shape)
    sizes = [pooled(call, size, window) for size, window in zip(spatial, windows, strict=True)]
    for output in (0, 1):
        call.set(output, image_shape(call, batch, channels, sizes))


@rule("GlobalAveragePool GlobalLpPool GlobalMaxPool")
@rule("QLinearGlobalAveragePool", RUNTIME)
def global_pool(call: NodeCall) -> None:
    batch, channels, spatial = image_parts(call, call.need_shape(0, 3))
    call.set(0, image_shape(call, batch, channels, (1,) * len(spatial)))


@rule("MaxUnpool")
def max_unpool(call: NodeCall) -> None:
    shape, windows = _image_and_windows(call)
    batch, channels, *spatial = expect(call, 1, *shape)
    if not call.has(2):
        pairs = zip(spatial, windows, strict=True)
        sizes = (batch, channels, *[spread_out(call, *pair) for pair in pairs])
        call.set(0, sizes)
        return stored_within(call, 1, 0, product([call.need(size) for size in sizes]) - 1)
    stated = elements_of(call, 2, len(shape))
    for size, other in zip((batch, channels), stated, strict=False):
        if other is not None:
            call.unify(size, other, "the batch and the channels of X and of output_shape")
    call.set(0, (batch, channels, *stated[2:]))
    stored_within(call, 1, 0, product([call.need(size) for size in stated]) - 1)
