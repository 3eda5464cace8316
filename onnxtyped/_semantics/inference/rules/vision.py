"""Regions, boxes, sampling grids and images."""

from onnxtyped._semantics.inference.call import NodeCall, rule
from onnxtyped._semantics.inference.elements import rounded
from onnxtyped._semantics.inference.rules.demands import (
    RUNTIME,
    choice,
    doubt,
    elements_of,
    expect,
    flag,
    positive,
    refuse,
    single,
    stored_within,
    within,
)
from onnxtyped._semantics.inference.rules.windows import per_axis
from onnxtyped._types.size_math import differ
from onnxtyped._types.size_text import text


@rule("RoiAlign")
def roi_align(call: NodeCall) -> None:
    choice(call, "mode", ("avg", "max"))
    positive(call, "sampling_ratio", 0)
    batch, channels, _, _ = call.ranked(0, 4)
    stored_within(call, 2, 0, batch - 1)
    (regions,) = expect(call, 2, expect(call, 1, None, 4)[0])
    size = [
        call.at_least(call.get_int(name), 0, name) for name in ("output_height", "output_width")
    ]
    call.set(0, (regions, channels, *size))


@rule("MaxRoiPool")
def max_roi_pool(call: NodeCall) -> None:
    regions, _ = expect(call, 1, None, 5)
    batch, channels, _, _ = call.ranked(0, 4)
    call.set(0, (regions, channels, *per_axis(call, "pooled_shape", 2)))
    images = [rounded(value, "Trunc") for value in (call.fact(1).values or ())[::5]]
    within(call, "the first column of rois", images, 0, batch - 1)


@rule("NonMaxSuppression")
def non_max_suppression(call: NodeCall) -> None:
    batch, boxes, _ = expect(call, 0, None, None, 4)
    expect(call, 1, batch, None, boxes)
    flag(call, "center_point_box", refuse)
    single(call, 2, 3, 4, say=doubt)
    selects_none = not call.has(2) or call.scalar(2) == 0
    stored_within(call, 3, 0, 1, doubt)
    call.set(0, (0 if selects_none else call.varying(), 3))


@rule("GridSample")
@rule("GridSample", RUNTIME)
def grid_sample(call: NodeCall) -> None:
    known = 0 if call.fact(0).shape is not None else 1
    rank = len(call.need_shape(known, 3)) if call.version >= 20 else 4
    batch, channels, *_ = call.ranked(0, rank)
    batch, *spatial, _ = expect(call, 1, batch, *(None,) * (rank - 2), rank - 2)
    call.set(0, (batch, channels, *spatial), dtype=call.dtype(0))


@rule("AffineGrid")
def affine_grid(call: NodeCall) -> None:
    batch, rows, _ = call.ranked(0, 3)
    if differ(rows, 2) and differ(rows, 3):
        call.fail("shape", f"theta must have 2 or 3 rows, but has {text(rows)}")
    sizes = elements_of(call, 1, rows + 2 if isinstance(rows, int) else None)
    if len(sizes) not in (4, 5):
        call.fail("shape", f"size must have 4 or 5 elements, but has {len(sizes)}")
    stated, _, *spatial = sizes
    if stated is not None:
        batch = call.unify(batch, stated, "the batches of theta and size")
    expect(call, 0, batch, len(spatial), len(spatial) + 1)
    call.set(0, (batch, *spatial, len(spatial)))


@rule("ImageScaler")
def image_scaler(call: NodeCall) -> None:
    if len(shape := call.need_shape(0, 4)) == 4:
        call.set(0, shape)


@rule("Crop")
def crop(call: NodeCall) -> None:
    batch, channels, height, width = call.ranked(0, 4)
    left, top, right, bottom = per_axis(call, "border", 4, 0, 0)
    inside = call.get_ints("scale") or (height - top - bottom, width - left - right)
    call.set(0, (batch, channels, *[call.at_least(size, 0, "a cropped size") for size in inside]))


@rule("ImageDecoder")
def image_decoder(call: NodeCall) -> None:
    call.shape(0, 1)
    grey = choice(call, "pixel_format", ("RGB", "BGR", "Grayscale")) == "Grayscale"
    call.set(0, (call.varying(), call.varying(), 1 if grey else 3))
