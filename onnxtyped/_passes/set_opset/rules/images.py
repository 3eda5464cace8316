"""Pools, resizing and sampling."""

from onnxtyped._passes.set_opset.registry import down, extended, substitute, up, widened
from onnxtyped._passes.set_opset.step import Step
from onnxtyped.proto import AttributeType, DataType

_MODE = "coordinate_transformation_mode"
_SHIFTED_ROUNDING = {"floor": "round_prefer_ceil", "round_prefer_floor": "ceil"}
_GRID_MODES = {"bilinear": "linear", "bicubic": "cubic"}

extended("AveragePool", 10)
extended("DepthToSpace", 11)
extended("SpaceToDepth", 28)
extended("Resize", 19)
extended("Upsample", 10)  # it is only deprecated


@widened("MaxPool", 8)
def drop_indices(step: Step) -> None:
    if not step.is_read(1):
        step.drop("storage_order")
        step.node.output = step.node.output[:1]


@widened("MaxPool", 10)
@widened("LpPool", 18)
@widened("AveragePool", 19)
def drop_unit_dilations(step: Step) -> None:
    if all(dilation == 1 for dilation in step.get("dilations", ())):
        step.drop("dilations")


@up("AveragePool MaxPool", 22)
def keep_windows(step: Step) -> None:
    """Runtimes drop a window that starts in the padding in every version. The older formula for
    the shape counted it, so declarations may have to follow."""
    if step.attribute("ceil_mode") and step.difference(21, 22):
        step.site.shapes_may_change = True


@down("AveragePool MaxPool", 22)
def require_same_windows(step: Step) -> None:
    for attribute in step.node.attribute if step.attribute("ceil_mode") else ():
        step.get(attribute.name or "")
    cause = step.difference(21, 22)
    step.require(cause is None, cause or "")


@up("RoiAlign", 16)
def state_unshifted(step: Step) -> None:
    step.set(_MODE, "output_half_pixel")


@down("RoiAlign", 16)
def require_unshifted(step: Step) -> None:
    step.require(step.pop(_MODE) == "output_half_pixel", "it cannot shift by half a pixel there")


@up("GridSample", 20)
def respell_mode(step: Step) -> None:
    if step.attribute("mode") and step.get("mode") in _GRID_MODES:
        step.set("mode", _GRID_MODES[step.get("mode")])


@down("GridSample", 20)
def spell_mode_as_before(step: Step) -> None:
    step.require(len(step.shape(0)) == 4, "it takes only rank 4 there")
    if step.attribute("mode") and step.get("mode") in _GRID_MODES.values():
        step.set("mode", f"bi{step.get('mode')}")


@up("Upsample", 9)
def scales_to_input(step: Step) -> None:
    step.set_input(1, step.pop_as_value("scales"))


@down("Upsample", 9)
def scales_to_attribute(step: Step) -> None:
    step.set("scales", step.numbers(1), AttributeType.FLOATS)
    step.set_input(1, "")


@substitute("Upsample")
def upsample_as_resize(step: Step) -> None:
    if step.attribute("scales"):
        scales_to_input(step)
    if step.site.target == 10:
        step.become("Resize", 10)
    else:
        _state_old_coordinates(step, "floor")
        step.become("Resize", 11)


def _empty(step: Step) -> str:
    return step.constant([], DataType.FLOAT, "empty")


def _state_old_coordinates(step: Step, rounding: str) -> None:
    step.node.input = [step.input(0), _empty(step), step.input(1)]
    step.set(_MODE, "asymmetric")
    step.set("nearest_mode", rounding)


@up("Resize", 11)
def state_old_coordinates(step: Step) -> None:
    """The nearest pixel was found by rounding down on an axis that grows, and else up."""
    scales = step.fact(1).constant
    if step.get("mode") != "nearest" or (scales and min(scales) >= 1):
        _state_old_coordinates(step, "floor")
        return
    if not (scales and max(scales) <= 1):
        one = step.constant(1.0, DataType.FLOAT)
        growth, shrinkage = (step.add(op_type, step.input(1), one) for op_type in ("Max", "Min"))
        settings = {_MODE: "asymmetric", "nearest_mode": "floor"}
        step.node.input = [step.add("Resize", step.input(0), "", growth, **settings), shrinkage]
    _state_old_coordinates(step, "ceil")


def _is_empty(step: Step, position: int) -> bool:
    return not step.has(position) or step.fact(position).shape == (0,)


@down("Resize", 11)
def require_old_coordinates(step: Step) -> None:
    step.require(step.pop(_MODE) == "asymmetric", "its coordinates are 'asymmetric' there")
    step.require(_is_empty(step, 3), "it takes no sizes there")
    rounding = step.pop("nearest_mode")
    if step.get("mode") == "nearest":
        is_alike = all(
            rounding == ("floor" if s > 1 else "ceil") for s in step.numbers(2) if s != 1
        )
        step.require(is_alike, "it rounds down on an axis that grows there, and else up")
    step.drop("cubic_coeff_a", "exclude_outside", "extrapolation_value")
    step.node.input = [step.input(0), step.input(2)]


@substitute("Resize")
def resize_as_upsample(step: Step) -> None:
    step.require(step.old is not None, "Resize exists from opset 10 on")
    if step.opset > 10:
        step.require(not step.get("antialias") and not step.get("axes"), "it is Upsample there")
        step.drop("antialias", "keep_aspect_ratio_policy")
        require_old_coordinates(step)
    step.require(step.get("mode") != "cubic", "it is Upsample there, which has no cubic mode")
    step.require(min(step.numbers(1), default=1) >= 1, "it is Upsample there, which cannot shrink")
    step.become("Upsample", 9)


@up("Resize", 13)
def omit_empty_inputs(step: Step) -> None:
    if step.get(_MODE) == "tf_half_pixel_for_nn":  # half a pixel on from 'half_pixel'
        rounding = step.get("mode") == "nearest" and _SHIFTED_ROUNDING.get(step.get("nearest_mode"))
        step.require(rounding, "'tf_half_pixel_for_nn' is gone, and nothing there matches it")
        step.set(_MODE, "half_pixel")
        step.set("nearest_mode", rounding)
    for position in (1, 2, 3):
        if _is_empty(step, position):
            step.set_input(position, "")
    if step.input(3) and step.fact(3).fixed_shape:
        step.set_input(2, "")


@down("Resize", 13)
def give_empty_inputs(step: Step) -> None:
    for position in (1, 2):
        if not step.has(position):
            step.set_input(position, _empty(step))


@widened("Resize", 18)
def spread_over_all_axes(step: Step) -> None:
    if step.get("mode") == "nearest":
        step.drop("antialias")
    if not (given := step.pop("axes")):
        return
    rank = len(step.shape(0))
    axes = [step.axis(axis, rank) for axis in given]
    picks = [rank + axes.index(axis) if axis in axes else axis for axis in range(rank)]

    def spread(position: int, others: str, indices: list[int]) -> None:
        both = step.add("Concat", others, step.input(position), axis=0)
        step.set_input(position, step.add("Gather", both, step.constant(indices)))

    if not _is_empty(step, 1):
        starts = [2 + axes.index(axis) if axis in axes else 0 for axis in range(rank)]
        ends = [start + len(axes) if start else 1 for start in starts]
        spread(1, step.constant_like([0, 1], 1), starts + ends)
    if not _is_empty(step, 2):
        spread(2, step.constant([1] * rank, DataType.FLOAT), picks)
    if not _is_empty(step, 3):
        spread(3, step.add("Shape", step.input(0)), picks)
