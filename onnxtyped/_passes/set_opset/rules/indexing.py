"""Gathering, scattering and picking."""

from onnxtyped._passes.set_opset.registry import down, extended, substitute, up, widened
from onnxtyped._passes.set_opset.rules.axes import count_axis_from_front
from onnxtyped._passes.set_opset.step import Step

extended("GatherND", 12)
extended("ScatterElements ScatterND", 16)
extended("ScatterElements ScatterND", 18)
extended("ScatterElements ScatterND", 29)


def _is_never_negative(step: Step, position: int) -> bool:
    indices = step.fact(position).constant
    return indices is not None and min(indices, default=0) >= 0


@widened("Gather Scatter", 11)
def count_indices_from_front(step: Step) -> None:
    count_axis_from_front(step)
    if not _is_never_negative(step, 1):
        indices, shape = step.input(1), step.add("Shape", step.input(0))
        size = step.cast_like(step.add("Gather", shape, step.constant(step.get("axis"))), 1)
        is_negative = step.add("Less", indices, step.constant_like(0, 1))
        step.set_input(1, step.add("Where", is_negative, step.add("Add", indices, size), indices))


@substitute("Scatter")
def scatter_as_elements(step: Step) -> None:
    step.require(step.site.target >= 11, "Scatter exists from opset 9 on")
    step.become("ScatterElements", 11)


@widened("OneHot", 11)
def require_indices_from_front(step: Step) -> None:
    step.require(
        _is_never_negative(step, 0), "its indices may be negative, which they cannot there"
    )
    if (axis := step.get("axis")) < -1:
        step.set("axis", step.axis(axis, len(step.shape(0)) + 1))


@up("TopK", 10)
def k_to_input(step: Step) -> None:
    step.set_input(1, step.constant([step.pop("k")], label="k"))


@down("TopK", 10)
def k_to_attribute(step: Step) -> None:
    step.set("k", int(step.number(1)))
    step.set_input(1, "")


@widened("TopK", 11)
def always_sorted(step: Step) -> None:
    step.drop("sorted")
    if step.get("axis") < -1:
        count_axis_from_front(step)
