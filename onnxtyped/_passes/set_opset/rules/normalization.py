"""The normalizations."""

from onnxtyped._passes.set_opset.registry import as_it_is, down, extended, finish, substitute, up
from onnxtyped._passes.set_opset.step import Step
from onnxtyped.proto import DataType

extended("MeanVarianceNormalization", 29)
extended("LayerNormalization", 17)  # before that it is onnxruntime's own
down("BatchNormalization", 9)(as_it_is)


@finish("MeanVarianceNormalization")
def state_axes(step: Step) -> None:
    """From opset 18 on, onnx's checker cannot do without them."""
    if step.site.target >= 18 and not step.attribute("axes"):
        step.set("axes", step.get("axes"))


@up("BatchNormalization", 9)
def flatten_if_not_spatial(step: Step) -> None:
    if step.pop("spatial"):
        return
    data, *parameters = step.node.input
    flat = (step.add("Reshape", each, step.constant([-1])) for each in parameters)
    step.node.input = [step.add("Flatten", data), *flat]
    for position in [position for position, name in enumerate(step.node.output) if name]:
        result, final = step.divert(position)
        shape = step.add("Shape", parameters[0] if position else data)
        step.add("Reshape", result, shape, output=final)


def _with_outputs(step: Step, count: int) -> None:
    step.node.output = [step.output(i) or step.fresh("unused") for i in range(count)]


@up("BatchNormalization", 14)
def state_training(step: Step) -> None:
    if any(step.node.output[1:]):
        is_read = step.is_read(3) or step.is_read(4)
        step.require(not is_read, "its saved mean or variance is read, and those are gone there")
        step.set("training_mode", 1)
        _with_outputs(step, 3)


@down("BatchNormalization", 14)
def train_by_outputs(step: Step) -> None:
    _with_outputs(step, 5 if step.pop("training_mode") else 1)


def _channels(step: Step) -> str:
    return step.add("Shape", step.input(0), start=1, end=2)


@up("GroupNormalization", 21)
def repeat_for_each_channel(step: Step) -> None:
    groups, shape = step.get("num_groups"), step.fact(0).shape or ()
    step.require(groups > 0, "it has no groups")
    if len(shape) > 1 and isinstance(shape[1], int):
        rows = step.constant([groups, shape[1] // groups])
    else:
        size = step.add("Div", _channels(step), step.constant(groups))
        rows = step.add("Concat", step.constant([groups]), size, axis=0)
    for position in (1, 2):
        column = step.add("Reshape", step.input(position), step.constant([-1, 1]))
        repeated = step.add("Expand", column, rows)
        step.set_input(position, step.add("Reshape", repeated, step.constant([-1])))
    if step.fact(0).dtype == DataType.DOUBLE:
        step.set("stash_type", DataType.DOUBLE)


def _standardised(step: Step, x: str, axes: list[int], *, centred: bool) -> tuple[str, str, str]:
    """`x` scaled to unit variance, and its mean and deviation, which have the stash type."""
    dtype = step.dtype(0)
    stash = DataType.DOUBLE if dtype == DataType.DOUBLE else DataType(step.get("stash_type", 1))
    over = step.constant(axes, label="axes")
    x = x if stash == dtype else step.add("Cast", x, to=stash)
    mean = step.add("ReduceMean", x, over) if centred else ""
    x = step.add("Sub", x, mean) if centred else x
    variance = step.add("ReduceMean", step.add("Mul", x, x), over)
    epsilon = step.constant(step.get("epsilon"), stash, "epsilon")
    deviation = step.add("Sqrt", step.add("Add", variance, epsilon))
    x = step.add("Div", x, deviation)
    return x if stash == dtype else step.add("Cast", x, to=dtype), mean, deviation


@substitute("GroupNormalization")
def group_normalization(step: Step) -> None:
    """Version 18 is deprecated, so only opsets from 21 on have the operator."""
    step.require(step.old, "GroupNormalization exists from opset 18 on")
    data, groups = step.input(0), step.get("num_groups")
    shape = step.add("Shape", data)
    grouped = step.add("Reshape", data, step.constant([0, groups, -1]))
    result = _standardised(step, grouped, [2], centred=True)[0]
    if step.opset >= 21:
        by_channel = [step.constant([0]), _channels(step), step.constant([-1])]
        result = step.add("Reshape", result, step.add("Concat", *by_channel, axis=0))
    for op_type, position in (("Mul", 1), ("Add", 2)):
        column = step.add("Reshape", step.input(position), step.constant([-1, 1]))
        result = step.add(op_type, result, column)
    step.replace("Reshape", result, shape)


down("GroupNormalization", 21)(group_normalization)


@substitute("LayerNormalization RMSNormalization")
def layer_normalization(step: Step) -> None:
    step.require(step.old, "RMSNormalization exists from opset 23 on")
    axis, is_layer = step.get("axis"), step.node.op_type == "LayerNormalization"
    axes = list(range(axis, 0 if axis < 0 else len(step.shape(0))))
    result, mean, deviation = _standardised(step, step.input(0), axes, centred=is_layer)
    if step.output(1):
        step.add("Cast", mean, output=step.output(1), to=step.get("stash_type"))
    if step.output(2):
        inverse = step.add("Reciprocal", deviation)
        step.add("Cast", inverse, output=step.output(2), to=step.get("stash_type"))
    if step.has(2):
        step.replace("Add", step.add("Mul", result, step.input(1)), step.input(2))
    else:
        step.replace("Mul", step.cast_like(result, 1), step.input(1))
