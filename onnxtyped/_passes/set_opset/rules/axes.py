"""Axes: negative ones, those that became inputs, and Softmax's."""

from onnxtyped._passes.set_opset.registry import down, extended, up, widened
from onnxtyped._passes.set_opset.step import Step
from onnxtyped._types.size_math import at_most

_REDUCTIONS = (
    "ReduceL1 ReduceL2 ReduceLogSum ReduceLogSumExp ReduceMax ReduceMean ReduceMin ReduceProd "
    "ReduceSumSquare"
)
_PLAIN_REDUCTIONS = ("ReduceMax", "ReduceMean", "ReduceMin", "ReduceProd", "ReduceSum")
"""Over no axes these change nothing. The others still take a square or a logarithm."""
_SOFTMAXES = "Hardmax LogSoftmax Softmax"

extended("ArgMax ArgMin", 12)


@widened(f"ArgMax ArgMin Compress Concat Flatten Split {_SOFTMAXES}", 11)
def count_axis_from_front(step: Step) -> None:
    if (axis := step.get("axis", 0)) < 0:
        step.set("axis", step.axis(axis, len(step.shape(0))))


@widened(f"{_REDUCTIONS} ReduceSum Squeeze Unsqueeze", 11)
def count_axes_from_front(step: Step) -> None:
    axes = step.get("axes", ())
    if any(axis < 0 for axis in axes):
        rank = len(step.shape(0)) + len(axes) * (step.node.op_type == "Unsqueeze")
        step.set("axes", sorted(step.axis(axis, rank) for axis in axes))


@up(_REDUCTIONS, 18)
@up("ReduceSum Squeeze Unsqueeze", 13)
def axes_to_input(step: Step) -> None:
    axes = step.attribute("axes")
    if axes and not axes.ref_attr_name and not axes.ints and step.node.op_type != "Unsqueeze":
        step.drop("axes")
    step.set_input(1, step.pop_as_value("axes"))


@down(_REDUCTIONS, 18)
@down("ReduceSum Squeeze Unsqueeze", 13)
def axes_to_attribute(step: Step) -> None:
    op_type, is_given = step.node.op_type, step.has(1)
    axes = step.ints(1) if is_given else []
    step.set_input(1, "")
    keeps_all = step.pop("noop_with_empty_axes", op_type == "Unsqueeze")
    if axes:
        step.set("axes", axes)
    elif keeps_all:
        step.require(op_type in (*_PLAIN_REDUCTIONS, "Unsqueeze"), "it reduces over no axis")
        step.replace("Identity", step.input(0))
    else:
        step.require(op_type != "Squeeze" or not is_given, "runtimes differ on empty axes")


@up(_SOFTMAXES, 13)
def softmax_over_flattened(step: Step) -> None:
    if not step.difference(11, 13):
        return
    data, axis, sizes = step.input(0), step.attribute("axis"), step.fact(0).shape
    if sizes and not (axis and axis.ref_attr_name) and step.get("axis") == len(sizes) - 1:
        step.set("axis", -1)
        return
    shape = step.add("Shape", data)
    step.set_input(0, step.add("Flatten", data))
    step.before[-1][0].attribute = [axis] if axis else []  # both have the default 1
    step.set("axis", -1)
    flat, final = step.divert()
    if step.site.target > 13:
        step.add("Reshape", flat, shape, output=final, allowzero=1)
    elif sizes and all(size is not None and at_most(1, size) for size in sizes):
        step.add("Reshape", flat, shape, output=final)
    else:
        _reshape_maybe_empty(step, flat, shape, final)


def _reshape_maybe_empty(step: Step, data: str, shape: str, output: str) -> None:
    """Opset 13's Reshape reads a 0 as "keep this size". So pad each 0 to 1, and cut it again."""
    zero = step.constant([0])
    full = step.add("Max", shape, step.constant([1]))
    missing = step.add("Sub", step.add("ReduceProd", full), step.add("Size", data))
    flat = step.add("Reshape", data, step.constant([-1]))
    padded = step.add("Pad", flat, step.add("Concat", zero, missing, axis=0))
    starts = step.add("Mul", shape, zero)
    step.add("Slice", step.add("Reshape", padded, full), starts, shape, output=output)


@down(_SOFTMAXES, 13)
def softmax_over_last_axis(step: Step) -> None:
    if not step.difference(11, 13):
        return
    axis = step.get("axis")
    if axis != -1 and step.axis(axis, rank := len(step.shape(0))) != rank - 1:
        swap = list(range(rank))
        swap[axis], swap[-1] = swap[-1], swap[axis]
        step.set_input(0, step.add("Transpose", step.input(0), perm=swap))
        swapped, final = step.divert()
        step.add("Transpose", swapped, output=final, perm=swap)
    step.set("axis", -1)


@up("DFT", 20)
def dft_axis_to_input(step: Step) -> None:
    step.set_input(2, step.pop_as_value("axis"))


@down("DFT", 20)
def dft_axis_to_attribute(step: Step) -> None:
    axis, rank = int(step.number(2)) if step.has(2) else -2, step.fact(0).rank
    step.set("axis", step.axis(axis, rank) if rank else axis)
    step.set_input(2, "")
