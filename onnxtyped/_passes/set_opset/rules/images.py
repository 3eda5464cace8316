"""Pools, resizing and sampling."""

from onnxtyped._expr.leaves import const
from onnxtyped._passes.set_opset.move import Move
from onnxtyped._passes.set_opset.registry import down, extended, substitute, up, widened
from onnxtyped._passes.set_opset.rules.shapes import folded
from onnxtyped._passes.written_out.basics import FLOAT, V, cast_like, from_front, require
from onnxtyped.proto import AttributeType
from onnxtyped_generated.expr import v21 as op

_MODE = "coordinate_transformation_mode"
_SHIFTED_ROUNDING = {"floor": "round_prefer_ceil", "round_prefer_floor": "ceil"}
_GRID_MODES = {"bilinear": "linear", "bicubic": "cubic"}

extended("DepthToSpace", 11)
extended("SpaceToDepth", 28)
extended("Resize", 19)
extended("Upsample", 10)  # it is only deprecated


@widened("MaxPool", 8)
def drop_indices(move: Move) -> None:
    if not move.is_read(1):
        move.drop("storage_order")
        move.node.output = move.node.output[:1]


@widened("AveragePool MaxPool", 10)
@widened("LpPool", 18)
def round_down(move: Move) -> None:
    """Says `ceil_mode` by more padding at the end, in which no window may start."""
    kernel, dilations = move.attribute("kernel_shape"), move.attribute("dilations", ())
    if move.next_opset < 10 or move.op_type == "LpPool":
        drop_unit_dilations(move)
    if not move.pop("ceil_mode") or move.get_text("auto_pad").startswith("SAME"):
        return
    rank = len(kernel)
    move.site.shapes_may_change |= move.opset < 22  # as in `keep_windows`
    pads = move.attribute("pads") if move.pop("auto_pad") == "NOTSET" else None
    pads, strides = list(pads or (0, 0) * rank), move.attribute("strides") or (1,) * rank
    require(len(pads) == 2 * len(strides) == 2 * rank, "its pads or strides do not fit its kernel")
    sizes = (move.fact(0).shape or ())[2:]
    ends = []
    for axis, (size, stride) in enumerate(zip(kernel, strides, strict=True)):
        reach, (before, after) = (size - 1) * (dilations or (1,) * rank)[axis] + 1, pads[axis::rank]
        length = sizes[axis] if len(sizes) == rank else None
        end = min(after + stride - 1, reach - 1)
        if isinstance(length, int) and stride > 0:  # no more than its last window needs
            end = max(0, end - (length + before + end - reach) % stride)
        require(end < size, "`ceil_mode` needs more padding there than runtimes take")
        ends.append(max(end, after))
    if move.attribute("count_include_pad") and ends != pads[rank:]:  # the added padding must not
        move.give(0, op.Pad(move[0], [0, 0, *pads[:rank], 0, 0, *pads[rank:]]))
        ends = [max(0, end - pad) for end, pad in zip(ends, pads[rank:], strict=True)]
        pads = [0] * rank
        move.drop("count_include_pad")
    move.set("pads", pads[:rank] + ends)


@widened("AveragePool", 19)
def drop_unit_dilations(move: Move) -> None:
    if all(dilation == 1 for dilation in move.attribute("dilations", ())):
        move.drop("dilations")


@up("AveragePool LpPool MaxPool", 22)
def keep_windows(move: Move) -> None:
    """Runtimes drop a window that starts in the padding in every version. The older formula for
    the shape counted it, so declarations may have to follow."""
    if "ceil_mode" in move.attributes and move.difference(21, 22):
        move.site.shapes_may_change = True


@down("AveragePool LpPool MaxPool", 22)
def keep_fewer_windows(move: Move) -> None:
    """onnxruntime 1.20 and older count what a last window has beyond the padding."""
    is_miscounted = move.site.runtime and move.attribute("count_include_pad")
    if "ceil_mode" in move.attributes and (is_miscounted or move.difference(21, 22)):
        round_down(move)


@up("RoiAlign", 16)
def state_unshifted(move: Move) -> None:
    move.set(_MODE, "output_half_pixel")


@down("RoiAlign", 16)
def require_unshifted(move: Move) -> None:
    require(move.pop(_MODE) == "output_half_pixel", "it cannot shift by half a pixel there")


@up("GridSample", 20)
def respell_mode(move: Move) -> None:
    if "mode" in move.attributes and move.attribute("mode") in _GRID_MODES:
        move.set("mode", _GRID_MODES[move.attribute("mode")])


@down("GridSample", 20)
def spell_mode_as_before(move: Move) -> None:
    require(move.rank(0) == 4, "it takes only rank 4 there")
    if "mode" in move.attributes and move.attribute("mode") in _GRID_MODES.values():
        move.set("mode", f"bi{move.attribute('mode')}")


@up("Upsample", 7)
def scale_every_axis(move: Move) -> None:
    """Version 1 takes only images, and has another name for the linear mode."""
    scales = [1.0, 1.0, move.pop("height_scale"), move.pop("width_scale")]
    move.set("scales", scales, AttributeType.FLOATS)
    if move.attribute("mode") == "bilinear":
        move.set("mode", "linear")


@up("Upsample", 9)
def scales_to_input(move: Move) -> None:
    move.give(1, move.pop_as_value("scales"))


@down("Upsample", 9)
def scales_to_attribute(move: Move) -> None:
    move.set("scales", move.numbers(1), AttributeType.FLOATS)
    move.give(1, None)


@substitute("Upsample")
def upsample_as_resize(move: Move) -> None:
    if move.opset < 7:
        scale_every_axis(move)
        move.become("Upsample", 7)
        return
    if "scales" in move.attributes:
        scales_to_input(move)
    if move.site.target == 10:
        move.become("Resize", 10)
    else:
        _state_old_coordinates(move, "floor")
        move.become("Resize", 11)


def _empty() -> V:
    return const([], FLOAT, name="empty")


def _state_old_coordinates(move: Move, rounding: str) -> None:
    move.node.input = [move.name(0), "", move.name(1)]
    move.give(1, _empty())
    move.set(_MODE, "asymmetric")
    move.set("nearest_mode", rounding)


@up("Resize", 11)
def state_old_coordinates(move: Move) -> None:
    """The nearest pixel was found by rounding down on an axis that grows, and else up."""
    scales = move.fact(1).constant
    if move.attribute("mode") != "nearest" or (scales and min(scales) >= 1):
        _state_old_coordinates(move, "floor")
        return
    if not (scales and max(scales) <= 1):
        grown = op.Resize(
            move[0],
            scales=op.Max(move[1], 1),
            coordinate_transformation_mode="asymmetric",
            nearest_mode="floor",
        )
        move.give(0, grown, op.Min(move[1], 1))
    _state_old_coordinates(move, "ceil")


def _is_empty(move: Move, position: int) -> bool:
    return not move.has(position) or move.fact(position).shape == (0,)


@down("Resize", 11)
def require_old_coordinates(move: Move) -> None:
    require(move.pop(_MODE) == "asymmetric", "its coordinates are 'asymmetric' there")
    require(_is_empty(move, 3), "it takes no sizes there")
    rounding = move.pop("nearest_mode")
    if move.attribute("mode") == "nearest":
        is_alike = all(
            rounding == ("floor" if s > 1 else "ceil") for s in move.numbers(2) if s != 1
        )
        require(is_alike, "it rounds down on an axis that grows there, and else up")
    move.drop("cubic_coeff_a", "exclude_outside", "extrapolation_value")
    move.node.input = [move.name(0), move.name(2)]


@substitute("Resize")
def resize_as_upsample(move: Move) -> None:
    require(move.is_known, "Resize exists from opset 10 on")
    if move.opset > 10:
        spread_over_all_axes(move)
        require(not move.attribute("antialias"), "it is Upsample there")
        move.drop("antialias", "keep_aspect_ratio_policy")
        require_old_coordinates(move)
    require(move.attribute("mode") != "cubic", "it is Upsample there, which has no cubic mode")
    require(min(move.numbers(1), default=1) >= 1, "it is Upsample there, which cannot shrink")
    move.become("Upsample", 9)


@up("Resize", 13)
def omit_empty_inputs(move: Move) -> None:
    if move.attribute(_MODE) == "tf_half_pixel_for_nn":  # half a pixel on from 'half_pixel'
        rounding = move.attribute("mode") == "nearest" and _SHIFTED_ROUNDING.get(
            move.attribute("nearest_mode")
        )
        require(rounding, "'tf_half_pixel_for_nn' is gone, and nothing there matches it")
        move.set(_MODE, "half_pixel")
        move.set("nearest_mode", rounding)
    for position in (1, 2, 3):
        if _is_empty(move, position):
            move.give(position, None)
    if move.name(3) and move.fact(3).fixed_shape:
        move.give(2, None)


@down("Resize", 13)
def give_empty_inputs(move: Move) -> None:
    for position in (1, 2):
        if not move.has(position):
            move.give(position, _empty())


@widened("Resize", 18)
def spread_over_all_axes(move: Move) -> None:
    if move.attribute("mode") == "nearest":
        move.drop("antialias")
    if not (given := move.pop("axes")):
        return
    rank = move.rank(0)
    axes = [from_front(axis, rank) for axis in given]
    picks = [rank + axes.index(axis) if axis in axes else axis for axis in range(rank)]
    if not _is_empty(move, 1):
        starts = [2 + axes.index(axis) if axis in axes else 0 for axis in range(rank)]
        ends = [start + len(axes) if start else 1 for start in starts]
        move.give(
            1, folded(op.Concat(cast_like(const([0, 1]), move[1]), move[1], axis=0)[starts + ends])
        )
    if not _is_empty(move, 2):
        move.give(2, folded(op.Concat(const([1.0] * rank), move[2], axis=0)[picks]))
    if not _is_empty(move, 3):
        move.give(3, folded(op.Concat(op.Shape(move[0]), move[3], axis=0)[picks]))
