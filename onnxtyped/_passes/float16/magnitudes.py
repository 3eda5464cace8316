"""The range of each value when data is of a moderate size, and what the value is made of.

True bounds grow with each layer until they say nothing. So each input and each layer's result is
taken to stay within `MODERATE`. What still leaves a type's range does so for one of two causes.
A constant, such as a mask's minimum, makes it overflow on any data. A square, a sum or a quotient
only may: such a range is marked as open, and the next layer is taken to bring it back.
"""

from collections import deque
from collections.abc import Sequence
from enum import IntEnum
from itertools import zip_longest

from onnxtyped._graph.constants import held_by
from onnxtyped._graph.core import Slot
from onnxtyped._passes.float16.flow import Flow, Read, Unit
from onnxtyped._semantics.ranges.analysis import Ranges
from onnxtyped._semantics.ranges.estimate import Estimate, ValueRange, element_type
from onnxtyped._semantics.ranges.interval import FORMATS, Range, of_type
from onnxtyped._semantics.ranges.stored import range_of_stored
from onnxtyped._tensors.to_numpy import slices
from onnxtyped._types.elements import INTEGER_TYPES
from onnxtyped.proto import TensorProto

MODERATE = 300.0
"""A little more than the root of float16's largest number, so that a product of two overflows."""
_PRODUCT = MODERATE * MODERATE
STEEP = 64 * _PRODUCT
"""What can pass this, such as a cube or an exponential, overflows on quite small data."""
_GAIN = 32
"""A layer's result is taken to reach so many times its largest weight."""


class Provenance(IntEnum):
    CONSTANT = 0
    COUNT = 1
    """Constants and integers, such as sizes and positions."""
    DATA = 2


def is_layer(unit: Unit) -> bool:
    return unit.has_trait("contraction")


class WeighedRanges(Ranges):
    """Raises `TensorError` for a weight that cannot be read."""

    def __init__(self, flow: Flow) -> None:
        self._flow, self.format = flow, FORMATS[flow.new]
        self._largest = self.format.largest
        self._origins: dict[Slot, Provenance] = {}
        self._ranges: dict[Slot, Range] = {}
        self._units = {id(unit.entry.message): unit for unit in flow.units if unit.entry}
        flow.spread(self._raise_origin)

        divisions = list(filter(self.divides_by_data, flow.units))
        roots = [unit for unit in flow.units if len(unit.operands) == 1 and unit.operands[0].poles]
        reads = [read for unit in (*divisions, *roots) for read in unit.operands]
        self._divided = set(flow.before(reads, _is_plain))
        """A layer among these may be a dot product, which is large until it is divided."""
        divisors = flow.before([unit.operands[-1] for unit in divisions], _is_pointwise)
        statistics = [unit for unit in divisors if unit.has_trait("reduction")]
        self._normalising = flow.after(statistics, _is_pointwise).intersection(divisions)
        """These divide by a statistic, such as a norm or a count."""

        stored = {
            slot: held for slot in filter(flow.is_real, flow.writer) if (held := held_by(slot))
        }
        fed = (slot for slot in stored if flow.writer[slot].kind == "input")
        defaults = {slot.name: range_of_stored(stored[slot]) for slot in fed}
        moderate = Range.between(-MODERATE, MODERATE)
        super().__init__(flow.model, floats=moderate, given=defaults, inference=flow.inference)
        for slot, held in stored.items():
            if self.range(slot).open and isinstance(held, TensorProto):
                deque(slices(held), 0)  # raises what kept its range from being read

    def range(self, slot: Slot) -> Range:
        if slot not in self._ranges:
            self._ranges[slot] = self.of(slot.scope.body, slot.name)
        return self._ranges[slot]

    def origin(self, slot: Slot) -> Provenance:
        return self._origins.get(slot, Provenance.CONSTANT)

    def divides_by_data(self, unit: Unit) -> bool:
        divisor = unit.operands[-1] if unit.operands and unit.operands[-1].position else None
        return bool(divisor and divisor.poles and self.origin(divisor.slot) is Provenance.DATA)

    def _raise_origin(self, unit: Unit) -> bool:
        origin = self._origin_of(unit)
        raised = [slot for slot in unit.writes if origin > self.origin(slot)]
        self._origins.update(dict.fromkeys(raised, origin))
        return bool(raised)

    def _origin_of(self, unit: Unit) -> Provenance:
        flow = self._flow
        if unit.kind in ("stored", "input", "foreign"):
            is_fixed = unit.kind == "stored" or (unit.kind == "input" and unit.writes[0].weight)
            return Provenance.CONSTANT if is_fixed else Provenance.DATA
        read = (each.slot for each in unit.reads if each.role not in ("size", "type_only"))
        whole = [slot for slot in read if not flow.is_real(slot)]
        if whole and unit.has_trait("cast") and flow.dtype(whole[0]) in INTEGER_TYPES:
            return Provenance.COUNT
        if any(map(self.origin, whole)) or (unit.has_trait("random") and not unit.operands):
            return Provenance.DATA
        if unit.op and unit.has_trait("creation") and "value" not in unit.op.signature.attributes:
            return Provenance.COUNT
        origin = max(
            (self.origin(each.slot) for each in unit.operands), default=Provenance.CONSTANT
        )
        return (
            Provenance.DATA if origin and unit.has_trait("contraction", "normalisation") else origin
        )

    def estimate(self, op: Estimate) -> Sequence[ValueRange]:
        unit = self._units.get(id(op.node))
        if unit is None or unit.entry is None or not unit.operands:
            return super().estimate(op)
        pairs = ((read, op.operands[read.position]) for read in unit.operands)
        given = {read: each for read, each in pairs if each and read.role != "mask"}
        limit = self._limit(unit, given)
        if limit is not None and limit < self._largest and is_layer(unit):
            # The bound for each column would cost another reading of the weight.
            op.operands = [each and each._replace(stored=None) for each in op.operands]
        made = list(super().estimate(op))
        for index, (slot, each) in enumerate(zip_longest(unit.entry.outputs, made)):
            if each is None:  # the operator has no rule
                dtype = element_type(op.frame.fact(op.node.output[index]))
                made.append(each := ValueRange(of_type(dtype), object()))
            found = each.range
            if slot is None or not self._flow.is_real(slot):
                continue
            peak = found.peak
            if limit is not None and limit < _PRODUCT < peak and _reads_steep(unit, given):
                found = found.within(-_PRODUCT, _PRODUCT)._replace(open=True)
            elif limit is not None and (peak > limit or found.open):
                found = found.within(-limit, limit)._replace(open=False)
            elif peak > self._largest and self._mixes_in_counts(unit, given):
                found = found._replace(open=False)
            elif peak > self._largest and not found.open and self._grows_by_data(unit, given):
                found = found._replace(open=True)
            made[index] = each if found is each.range else each._replace(range=found)
        return made

    def _limit(self, unit: Unit, given: dict[Read, ValueRange]) -> float | None:
        """How large its results are taken to be. None leaves that to the operator's rule."""
        if unit.only_moves:
            return None
        if _has_own_norm(list(given.values())):
            return MODERATE
        if unit in self._normalising:
            peak = next(iter(given.values())).range.peak
            return max(MODERATE, peak) if peak <= self._largest else None
        if not unit.has_trait("contraction", "normalisation", "pooling", "sampling", "random"):
            return None
        fixed = {read: each.range for read, each in given.items() if not self.origin(read.slot)}
        data = {read: each.range for read, each in given.items() if read not in fixed}
        peak = max((found.peak for found in data.values() if not found.open), default=0)
        unbounded = [self.origin(read.slot) for read, found in data.items() if found.open]
        if not unit.has_trait("contraction", "normalisation"):
            return None if unbounded else max(MODERATE, peak)
        if is_layer(unit):
            weights = [found for read, found in fixed.items() if read.position < 2]
            cancels = all(found.negative and found.positive for found in weights)
            if (
                not cancels
                or Provenance.COUNT in unbounded
                or (not weights and unit in self._divided)
            ):
                return None
        heaviest = max((found.peak for found in fixed.values()), default=0)
        stays_large = peak > self._largest and not unit.has_trait("squaring")
        return max(MODERATE, _GAIN * heaviest, peak * stays_large)

    def _mixes_in_counts(self, unit: Unit, given: dict[Read, ValueRange]) -> bool:
        """Integers that nothing bounds are not moderate, and nor is data that they become part of.
        But a factor is mostly a mask, and a divisor a length."""
        is_mixed = self.origin(unit.writes[0]) is Provenance.DATA
        counts = (e for read, e in given.items() if self.origin(read.slot) is Provenance.COUNT)
        is_whole = unit.only_moves or unit.neutral == 0 or is_layer(unit)
        return is_mixed and is_whole and any(each.range.open for each in counts)

    def _grows_by_data(self, unit: Unit, given: dict[Read, ValueRange]) -> bool:
        """Whether nothing that it reads is too large already, and no constant makes it so."""
        if any(e.range.peak > self._largest and not e.range.open for e in given.values()):
            return False
        fixed = {read: each.range for read, each in given.items() if not self.origin(read.slot)}
        if is_layer(unit):
            return not any(read.position < 2 for read in fixed)
        return all(read.gain(found) <= MODERATE for read, found in fixed.items())


def _is_pointwise(unit: Unit) -> bool:
    return unit.only_moves or unit.has_trait("elementwise")


def _is_plain(unit: Unit) -> bool:
    return _is_pointwise(unit) or unit.has_trait("reduction")


def _reads_steep(unit: Unit, given: dict[Read, ValueRange]) -> bool:
    return is_layer(unit) and any(each.range.peak > STEEP for each in given.values())


def _has_own_norm(operands: list[ValueRange]) -> bool:
    """Whether a value meets its own norm, as in a normalisation that is written out."""
    return any(
        a.cover and a.cover.base is b.token for a in operands for b in operands if a is not b
    )
