"""Convolutions: plain, quantised, fused, transposed, deformable and causal."""

from onnxtyped._semantics.inference.call import NodeCall, rule
from onnxtyped._semantics.inference.facts import Shape
from onnxtyped._semantics.inference.rules.demands import (
    RUNTIME,
    at_most,
    choice,
    divided,
    doubt,
    elements_of,
    expect,
    positive,
    reject,
    single,
)
from onnxtyped._semantics.inference.rules.windows import (
    AxisWindow,
    convolved,
    image_parts,
    image_shape,
    per_axis,
    read_windows,
    spread_out,
)
from onnxtyped._support.text import quote
from onnxtyped._types.size_math import differ
from onnxtyped._types.size_text import text
from onnxtyped._types.sizes import Size, product


def _operands(call: NodeCall, weights: int) -> tuple[Shape, Shape]:
    """The shapes of the image and the weights. The rank of either tells the other's."""
    known = [index for index in (0, weights) if call.fact(index).shape is not None]
    if known:
        rank = len(call.need_shape(known[0], 3))
    else:
        rank = 2 + len(call.need(call.get_ints("kernel_shape") or None))
    return call.ranked(0, rank), call.ranked(weights, rank)


def _windows(call: NodeCall, kernel: Shape) -> list[AxisWindow]:
    if call.get_ints("kernel_shape"):
        stated = per_axis(call, "kernel_shape", len(kernel))
        kernel = call.unify_shapes(stated, kernel, "'kernel_shape' and the weights' kernel")
    windows = read_windows(call, kernel, least_pad=None)  # onnxruntime lets a pad crop
    if 0 in kernel or min(call.get_ints("pads") or (0,)) < 0:
        reject(call, "the kernel is empty" if 0 in kernel else "the attribute 'pads' is negative")
    if windows[0].auto_pad != "NOTSET" and call.get_ints("pads"):
        call.fail("attribute", f"'pads' cannot go with 'auto_pad' {quote(windows[0].auto_pad)}")
    return windows


def _convolve(call: NodeCall, weights: int, bias: int | None) -> tuple[Size, Size, Shape]:
    """Sets the output, and returns its batch, its channels and its spatial sizes."""
    image, filters = _operands(call, weights)
    batch, channels, spatial = image_parts(call, image)
    if call.op == "NhwcConv":
        count, each, kernel = image_parts(call, filters)
    else:
        count, each, kernel = filters[0], filters[1], filters[2:]
    group = positive(call, "group")
    if differ(channels, each * group):
        taken = text(each) if group == 1 else f"{text(each)} in each of {group} groups"
        call.fail("shape", f"the input has {text(channels)} channels, but the weights take {taken}")
    call.unify(channels, each * group)
    divided(call, count, group, "the number of filters", "'group'")
    if bias is not None:
        (count,) = expect(call, bias, count)
    pairs = zip(spatial, _windows(call, kernel), strict=True)
    sizes = tuple([convolved(call, size, window) for size, window in pairs])
    call.set(0, image_shape(call, batch, count, sizes))
    return batch, count, sizes


@rule("Conv")
@rule("FusedConv NhwcConv NhwcFusedConv", RUNTIME)
def conv(call: NodeCall) -> None:
    batch, count, sizes = _convolve(call, 1, 2)
    if 0 not in (batch, count):
        expect(call, 3, *image_shape(call, batch, count, sizes))


def _per_filter(call: NodeCall, index: int, count: Size) -> None:
    shape = call.shape(index)
    if shape and (len(shape) > 1 or (differ(shape[0], 1) and differ(shape[0], count))):
        wanted = f"one element, or one for each of {text(count)} filters"
        call.fail("shape", f"{call.input_label(index)} must have {wanted}")


@rule("ConvInteger")
def conv_integer(call: NodeCall) -> None:
    single(call, 2)
    _, count, _ = _convolve(call, 1, None)
    _per_filter(call, 3, count)


@rule("QLinearConv")
@rule("QLinearConv", RUNTIME)
def quantised_conv(call: NodeCall) -> None:
    single(call, 1, 2, 6, 7)
    _, count, _ = _convolve(call, 3, 8)
    _per_filter(call, 4, count)
    _per_filter(call, 5, count)


@rule("DeformConv")
def deform_conv(call: NodeCall) -> None:
    batch, count, sizes = _convolve(call, 1, 3)
    image, filters = _operands(call, 1)
    groups = positive(call, "offset_group")
    divided(call, image[1], groups, "the number of channels", "'offset_group'")
    taps = groups * product(filters[2:])
    batch, _, *spatial = expect(call, 2, batch, taps * len(sizes), *sizes)
    expect(call, 4, batch, taps, *spatial)
    call.set(0, (batch, count, *spatial))


@rule("ConvTranspose")
def conv_transpose(call: NodeCall) -> None:
    (batch, channels, *spatial), filters = _operands(call, 1)
    group, axes = positive(call, "group"), len(spatial)
    channels = call.unify(channels, filters[0], "the input's channels and the weights' first size")
    divided(call, channels, group, "the number of channels", "'group'")
    (count,) = expect(call, 2, filters[1] * group)
    windows = _windows(call, filters[2:])
    extras = per_axis(call, "output_padding", axes, 0, 0)
    for extra, window in zip(extras, windows, strict=True):
        if extra >= max(window.stride, window.dilation):
            limit = "must be less than the stride or the dilation"
            call.fail("attribute", f"'output_padding' is {list(extras)}, but each value {limit}")
    if stated := call.get_ints("output_shape"):
        whole = len(stated) == axes + 2  # which onnxruntime accepts too
        sizes = stated[2:] if whole else per_axis(call, "output_shape", axes)
        for size, wanted, window in zip(spatial, sizes, windows, strict=True):
            most = size * window.stride + window.span - 1
            at_most(
                call, wanted, most, "a size in 'output_shape'", "what the input can give", doubt
            )
        return call.set(0, (batch, count, *sizes))
    parts = zip(spatial, windows, extras, strict=True)
    call.set(0, (batch, count, *[spread_out(call, *part) for part in parts]))


@rule("Col2Im")
def col2im(call: NodeCall) -> None:
    batch, rows, blocks = call.ranked(0, 3)
    image = elements_of(call, 1, len(call.sizes(2) or ()) or None)
    block = elements_of(call, 2, len(image))
    call.set(0, (batch, None, *image))
    kernel = [call.need(size) for size in block]
    channels = divided(call, rows, product(kernel), "the input's second size", "a block's size")
    call.set(0, (batch, channels, *image))
    pairs = zip(image, read_windows(call, kernel), strict=True)
    places = product([convolved(call, call.need(size), window) for size, window in pairs])
    call.unify(blocks, places, "the input's last size and the number of blocks in the image")


@rule("CausalConvWithState")
def causal_conv(call: NodeCall) -> None:
    choice(call, "activation", ("none", "silu", "swish"))
    batch, channels, length = call.ranked(0, 3)
    channels, _, kernel = expect(call, 1, channels, 1, None)
    expect(call, 2, channels)
    dilation = positive(call, "dilation") if call.version >= 29 else 1
    history = (call.at_least(kernel, 1, "the kernel's size") - 1) * dilation
    call.set(0, (batch, channels, length))
    call.set(1, expect(call, 3, batch, channels, history))
