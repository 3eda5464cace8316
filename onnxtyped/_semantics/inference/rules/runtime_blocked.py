"""onnxruntime's layout for CPUs, in which the channels are padded to whole blocks."""

from onnxtyped._semantics.inference.call import NodeCall, rule
from onnxtyped._semantics.inference.rules.convolution import conv
from onnxtyped._semantics.inference.rules.demands import positive
from onnxtyped._semantics.inference.rules.pooling import global_pool, pool
from onnxtyped._semantics.inference.rules.windows import image_parts, image_shape, per_axis

_BLOCKED = "com.microsoft.nchwc"
_LARGEST_BLOCK = 16
"""The block's size depends on the processor, and divides this."""

rule("Conv", _BLOCKED)(conv)
rule("AveragePool MaxPool", _BLOCKED)(pool)
rule("GlobalAveragePool GlobalMaxPool", _BLOCKED)(global_pool)


@rule("ReorderInput", _BLOCKED)
def reorder_input(call: NodeCall) -> None:
    batch, channels, spatial = image_parts(call, call.need_shape(0, 2))
    call.set(0, (batch, channels if channels % _LARGEST_BLOCK == 0 else None, *spatial))


@rule("ReorderOutput", _BLOCKED)
def reorder_output(call: NodeCall) -> None:
    batch, _, *spatial = call.need_shape(0, 2)
    call.set(0, image_shape(call, batch, positive(call, "channels"), spatial))


@rule("Upsample", _BLOCKED)
def upsample(call: NodeCall) -> None:
    pairs = zip(call.ranked(0, 4), per_axis(call, "scales", 4), strict=True)
    call.set(0, [size * scale for size, scale in pairs])
