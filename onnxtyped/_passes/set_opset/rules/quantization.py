"""QuantizeLinear and DequantizeLinear."""

from onnxtyped._passes.set_opset.registry import down, extended, up, widened
from onnxtyped._passes.set_opset.step import Step
from onnxtyped.proto import DataType

extended("DequantizeLinear", 21)


@widened("DequantizeLinear QuantizeLinear", 13)
def require_one_scale(step: Step) -> None:
    step.require(all(size == 1 for size in step.shape(1)), "it has one scale for all axes there")
    step.drop("axis")


@up("QuantizeLinear", 19)
def integers_as_floats(step: Step) -> None:
    """Until opset 23, the input must now have the type of the scale."""
    dtypes = [fact.dtype for fact in step.site.cases(step.input(0))]
    if step.site.target < 23 and DataType.INT32 in dtypes:
        step.set_input(0, step.add("Cast", step.input(0), to=DataType.FLOAT))


@down("QuantizeLinear", 19)
def drop_saturate(step: Step) -> None:
    step.drop("saturate")  # it is for float 8 alone, which the older version does not take


@widened("QuantizeLinear", 21)
def type_by_zero_point(step: Step) -> None:
    dtype = step.pop("output_dtype")
    if dtype not in (DataType.UNDEFINED, DataType.UINT8) and not step.has(2):
        zero = step.constant(0, DataType(dtype), "zero")
        if step.fact(1).shape != ():
            zero = step.add("Expand", zero, step.add("Shape", step.input(1)))
        step.set_input(2, zero)


@widened("DequantizeLinear QuantizeLinear", 23)
def require_type_of_scale(step: Step) -> None:
    dtype = step.pop("precision" if step.node.op_type == "QuantizeLinear" else "output_dtype")
    step.require(not dtype or dtype == step.dtype(1), "it computes in its scale's type there")
