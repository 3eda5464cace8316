"""Keeps in float32 the steps whose values may leave float16's range.

Nothing is run. Data is taken to be of a moderate size, and a hazard is followed from the constant
or the operator that makes it to the operator that brings the value back.
"""

import math
from enum import IntEnum

from onnxtyped._graph.core import Slot
from onnxtyped._passes.float16 import operators as ops
from onnxtyped._passes.float16.flow import Flow, Precision, Reason, Step
from onnxtyped._passes.float16.weights import Extent

_HUGE = 2.0**15
"""Two such numbers add up to more than float16 holds."""
_LARGE = 2.0**8
"""Two such numbers multiply to more."""
_TINY = 2.0**-14
"""Below this, float16 loses digits."""


class Hazard(IntEnum):
    NONE = 0
    FACTOR = 1
    """A root or a reciprocal: it is gone once it has scaled some data."""
    PASSING = 2
    """A square, a sum or an epsilon: taken to be gone when a layer with weights reads it."""
    HUGE = 3


def _hazard_of_constant(extent: Extent, rank: int | None) -> Hazard:
    if extent.peak >= _HUGE:
        return Hazard.HUGE
    is_bias = rank == 1 and not extent.is_uniform  # a tiny one does nothing, and may round to 0
    if (0 < extent.peak < _TINY and not is_bias) or (extent.peak > _LARGE and extent.is_uniform):
        return Hazard.PASSING
    return Hazard.NONE


class Ranges:
    def __init__(self, flow: Flow, extents: dict[Step, Extent], data: set[Slot]) -> None:
        """`data` holds the values that are made of more than sizes and small constants."""
        self._flow, self._extents, self._data = flow, extents, data
        self._hazards: dict[Slot, Hazard] = {}
        self._gains: dict[Slot, float] = {}
        flow.spread(self._spread_gain)
        flow.spread(self._visit)

    def _spread_gain(self, step: Step) -> bool:
        """Layers whose weights all have one sign multiply the size of the data, each in turn."""
        if step.op in ops.BOUNDED:
            return False
        before = (self._gains.get(read.slot, 1.0) for read in self._flow.operands(step))
        gain = min(max(before, default=1.0) * self._gain_of(step), _HUGE)
        reals = filter(self._flow.is_real, step.writes)
        raised = [slot for slot in reals if gain > self._gains.get(slot, 1.0)]
        self._gains.update(dict.fromkeys(raised, gain))
        return bool(raised)

    def _gain_of(self, step: Step) -> float:
        if step.op not in ("Conv", "Gemm", "MatMul") or len(step.reads) < 2 or not step.entry:
            return 1.0
        weight = step.reads[1].slot
        source, shape = self._flow.writer.get(weight), self._flow.fact(weight).fixed_shape
        if source not in self._extents or source is None or not shape:
            return 1.0
        settings = {each.name: each.i for each in step.entry.message.attribute}
        summed = shape[1:] if step.op == "Conv" or settings.get("transB") else shape[-2:][:1]
        gain = self._extents[source].drift * math.prod(summed)
        return gain if gain >= 2 else 1.0

    def _of(self, slot: Slot) -> Hazard:
        return self._hazards.get(slot, Hazard.NONE)

    def _visit(self, step: Step) -> bool:
        flow = self._flow
        slots = [read.slot for read in flow.operands(step) if flow.is_real(read.slot)]
        worst = max(map(self._of, slots), default=Hazard.NONE)
        if step.op == ops.OUTPUT or step.op in ops.CONTRACTIONS:
            stored = (self._of(slot) for slot in slots if flow.writer.get(slot) in self._extents)
            worst = worst if worst is Hazard.HUGE else max(stored, default=Hazard.NONE)
        result = max(self._passed_on(step, slots, worst), self._made_by(step, slots))
        if worst or result or self._grows_within(step):
            step.keep(Precision.WIDE, Reason.RANGE)
        raised = [slot for slot in step.writes if flow.is_real(slot) and result > self._of(slot)]
        self._hazards.update(dict.fromkeys(raised, result))
        return bool(raised)

    def _grows_within(self, step: Step) -> bool:
        if step.entry is None:
            return False
        settings = {each.name: each.i for each in step.entry.message.attribute}
        if step.op == "GroupNormalization":
            return step.entry.scope.opsets(self._flow.model).get("", 0) < 21
        return step.op in ops.GROWING_WITHIN or bool(settings.get("training_mode"))

    def _made_by(self, step: Step, slots: list[Slot]) -> Hazard:
        flow, op = self._flow, step.op
        if step in self._extents:
            return _hazard_of_constant(self._extents[step], flow.fact(step.writes[0]).rank)
        if any(self._gains.get(slot, 1.0) >= _HUGE / 8 for slot in step.writes):
            return Hazard.HUGE
        if op == "Pow" and len(step.reads) == 2:
            exponent = flow.fact(step.reads[1].slot).constant
            is_root = exponent is not None and all(abs(each) <= 1 for each in exponent)
            return Hazard.FACTOR if is_root else Hazard.PASSING
        if op == "Reciprocal":
            return Hazard.FACTOR
        if op == "Mul" and len(slots) == 2 and self._data.issuperset(slots):
            is_summed = any(read.step.op.startswith("Reduce") for read in flow.reads_of(step))
            return Hazard.PASSING if slots[0] is slots[1] or is_summed else Hazard.NONE
        if op in ops.GROWING and slots:
            return Hazard.PASSING
        if step.entry and op not in ops.BOUNDED:  # such as an old Pad's value or Clip's limit
            numbers = [abs(a.f) for a in step.entry.message.attribute if a.f and math.isfinite(a.f)]
            if max(numbers, default=0) >= _HUGE and op != "Clip":
                return Hazard.HUGE
            if min(numbers, default=1) < _TINY and op == "Clip":
                return Hazard.PASSING
        return Hazard.NONE

    def _passed_on(self, step: Step, slots: list[Slot], worst: Hazard) -> Hazard:
        op = step.op
        if not worst or op in ops.BOUNDED:
            return Hazard.NONE
        if op == "Exp":
            return Hazard.PASSING
        if op in ("Sqrt", "Reciprocal", "Pow") and worst is not Hazard.HUGE:
            return Hazard.FACTOR
        if op == "Mul" and worst is Hazard.FACTOR:
            scales_data = any(slot in self._data and not self._of(slot) for slot in slots)
            return Hazard.NONE if scales_data else worst
        if op == "Div" and self._data.issuperset(slots) and not self._of(slots[0]):
            return Hazard.NONE
        if op in ("Div", "Clip"):
            return max(self._of(slots[0]), min(worst, Hazard.PASSING))
        return worst
