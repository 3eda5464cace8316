"""Reads the sizes of the stored numbers, and converts them."""

from typing import NamedTuple

import numpy as np

from onnxtyped._graph.core import Slot
from onnxtyped._graph.weights import held_by
from onnxtyped._passes.float16.flow import Flow, Step
from onnxtyped._tensors.layout import element_count
from onnxtyped._tensors.numbers import widened
from onnxtyped._tensors.scratch import Scratch
from onnxtyped._tensors.tensor import Tensor
from onnxtyped.proto import SparseTensorProto, TensorProto

_MOST_SMALL = 1024
"""In elements. A second copy of such a constant costs little."""


class Extent(NamedTuple):
    """Of a constant's finite elements."""

    peak: float
    """The largest magnitude."""
    is_uniform: bool
    """Whether there is but one number other than 0."""
    drift: float
    """The mean magnitude if all have one sign, so that nothing cancels in a sum. Otherwise 0."""


def elements_of(stored: TensorProto | SparseTensorProto) -> TensorProto:
    return stored if isinstance(stored, TensorProto) else stored.values or TensorProto()


def is_large(slot: Slot) -> bool:
    stored = held_by(slot)
    return stored is not None and element_count(stored.dims) > _MOST_SMALL


def filler_of(step: Step) -> TensorProto | None:
    """The tensor of a ConstantOfShape, if it states one."""
    attributes = step.entry.message.attribute if step.entry else ()
    return next((each.t for each in attributes if each.name == "value"), None)


def extent_of(flow: Flow, step: Step) -> Extent:
    """For a weight, a Constant or a ConstantOfShape."""
    slot = step.writes[0]
    if stored := filler_of(step) if step.op == "ConstantOfShape" else held_by(slot):
        numbers = widened(Tensor(elements_of(stored)).numpy()).reshape(-1)
    else:  # it refers to an attribute of its function
        facts = [frame.fact(slot.name) for frame in flow.inference.frames(slot.scope.body)]
        numbers = np.array([x for fact in facts for x in fact.constant or [fact.fill or 0.0]])
    low, high = float(numbers.min(initial=0)), float(numbers.max(initial=0))
    if not np.isfinite([low, high]).all():
        numbers = numbers[np.isfinite(numbers)]
        low, high = float(numbers.min(initial=0)), float(numbers.max(initial=0))
    extreme = high if high > -low else low
    is_uniform = np.count_nonzero(numbers == extreme) == np.count_nonzero(numbers)
    drift = abs(float(numbers.mean(dtype=np.float64))) if extreme and not low * high else 0.0
    return Extent(abs(extreme), bool(is_uniform), drift)


@np.errstate(all="ignore")
def half_of(tensor: TensorProto, name: str, scratch: Scratch) -> TensorProto:
    return scratch.tensor(Tensor(tensor).numpy().astype(np.float16), name, like=[tensor])
