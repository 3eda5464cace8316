"""The experimental operators of early opsets, which ONNX dropped in opset 10 or redefined."""

from onnxtyped._passes.set_opset.registry import substitute
from onnxtyped._passes.set_opset.step import Step
from onnxtyped.proto import DataType

_END = 2**31 - 1


def _times(step: Step, name: str, attribute: str) -> str:
    return step.add("Mul", name, step.constant_like(step.get(attribute, 1.0)))


@substitute("Affine")
def affine(step: Step) -> None:
    offset = step.constant_like(step.get("beta", 0.0))
    step.replace("Add", _times(step, step.input(0), "alpha"), offset)


@substitute("Scale")
def scale(step: Step) -> None:
    step.replace("Mul", step.input(0), step.constant_like(step.get("scale", 1.0)))


@substitute("ImageScaler")
def image_scaler(step: Step) -> None:
    biases = step.constant_like(step.get("bias", (0.0,)))
    by_channel = step.add("Reshape", biases, step.constant([-1, 1, 1]))
    step.replace("Add", _times(step, step.input(0), "scale"), by_channel)


@substitute("ParametricSoftplus ScaledTanh")
def scaled_activation(step: Step) -> None:
    op_type = "Tanh" if step.node.op_type == "ScaledTanh" else "Softplus"
    curve = step.add(op_type, _times(step, step.input(0), "beta"))
    step.replace("Mul", curve, step.constant_like(step.get("alpha", 1.0)))


@substitute("Crop")
def crop(step: Step) -> None:
    border, size = step.get("border", ()), step.get("scale")
    step.require(len(border) == 4 and len(size or (0, 0)) == 2, "its border or scale is malformed")
    left, top, right, bottom = border
    ends = [top + size[0], left + size[1]] if size else [-bottom or _END, -right or _END]
    step.replace("Slice", step.input(0), *map(step.constant, ([top, left], ends, [2, 3])))


@substitute("DynamicSlice")
def dynamic_slice(step: Step) -> None:
    step.become("Slice", 10)


@substitute("ThresholdedRelu")
def thresholded_relu(step: Step) -> None:
    if step.site.target >= 10:
        step.become("ThresholdedRelu", 10)
        return
    is_above = step.add("Greater", step.input(0), step.constant_like(step.get("alpha", 1.0)))
    step.replace("Where", is_above, step.input(0), step.constant_like(0.0))


@substitute("MeanVarianceNormalization")
def mean_variance_normalization(step: Step) -> None:
    step.require(step.old is None, "MeanVarianceNormalization exists from opset 9 on")
    axes = [0, 1, 2, 3] if step.pop("across_channels", 0) else [0, 2, 3]
    if step.pop("normalize_variance", 1):
        step.replace("MeanVarianceNormalization", step.input(0), axes=axes)
    else:
        mean = step.add("ReduceMean", step.input(0), step.constant(axes))
        step.replace("Sub", step.input(0), mean)


@substitute("ConstantFill")
def constant_fill(step: Step) -> None:
    if not step.has(0):
        shape = step.constant(step.get("shape", ()))
    elif step.get("input_as_shape"):
        shape = step.add("Cast", step.input(0), to=DataType.INT64)
    else:
        shape = step.add("Shape", step.input(0))
    if extra := step.get("extra_shape"):
        shape = step.add("Concat", shape, step.constant(extra), axis=0)
    value = step.constant(step.get("value", 0.0), DataType(step.get("dtype", DataType.FLOAT)))
    step.replace("Expand", value, shape)
