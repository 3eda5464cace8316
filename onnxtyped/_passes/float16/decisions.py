"""Keeps the units in which an absolute error counts: before a size, a decision or an angle."""

from onnxtyped._passes.float16.flow import Flow, Read, Reason, Unit
from onnxtyped._passes.float16.forms import is_opaque
from onnxtyped._passes.float16.hazards import carrying, keep_since_layer
from onnxtyped._passes.float16.magnitudes import Provenance, WeighedRanges, is_layer
from onnxtyped._semantics.ranges.interval import ZERO
from onnxtyped.proto import DataType

_MANY_TURNS = 64
"""With such a factor, rounding a number near 1 moves an angle by degrees."""


def keep_sizes(flow: Flow) -> None:
    """Keeps all that a size or an index is computed from, however far back that goes."""
    pending = [r.slot for unit in flow.units for r in unit.reads if r.role in ("size", "index")]
    seen: set[Unit] = set()
    while pending:
        unit = flow.writer.get(slot := pending.pop())
        if unit is None or (unit in seen and flow.is_real(slot)):
            continue
        # An integer stands for a float only if it was cast: ArgMax and the like decide instead.
        is_cast = unit.has_trait("cast") and flow.dtype(slot) != DataType.BOOL
        if is_number := flow.is_real(slot) or is_cast:
            unit.keep(Reason.EXACT, exact=True)
        if unit not in seen:
            seen.add(unit)
            slots = (read.slot for read in unit.reads if read.role != "type_only")
            pending += [each for each in slots if is_number or not flow.is_real(each)]


def keep_counts(flow: Flow, sizes: WeighedRanges) -> None:
    """Keeps arithmetic on integers that are too long for the new type."""
    for slot, unit in flow.writer.items():
        is_count = sizes.origin(slot) is Provenance.COUNT and flow.is_real(slot)
        if is_count and (found := sizes.range(slot)).peak > 1 << sizes.format.digits:
            for each in (unit, *(read.unit for read in flow.reads_of(unit))):
                if each.kind != "output" or found.whole:
                    each.keep(Reason.EXACT, exact=not is_layer(each))


def keep_angles(flow: Flow, sizes: WeighedRanges) -> None:
    """Keeps an angle from its last layer on. If it is a sum over time or has a large factor, so
    that it makes many turns, all that it is computed from is kept."""

    def passes(unit: Unit) -> bool:
        return not (unit.has_trait("contraction", "normalisation") or sizes.divides_by_data(unit))

    def magnifies(read: Read) -> bool:
        is_factor = read.unit.neutral == 1 or is_layer(read.unit)
        is_known = sizes.origin(read.slot) is not Provenance.DATA
        return is_factor and is_known and read.gain(sizes.range(read.slot)) > _MANY_TURNS

    turning = [unit for unit in flow.units if unit.has_trait("periodic")]
    way = flow.before([read for unit in turning for read in unit.operands], passes)
    summing = {*carrying(flow, sizes), *(unit for unit in way if unit.has_trait("accumulation"))}
    wide = [unit for unit in way if unit in summing or any(map(magnifies, unit.operands))]
    whole = flow.before([read for unit in wide for read in unit.operands], lambda unit: True)
    for unit in (*turning, *way, *whole):
        unit.keep(Reason.ANGLE, exact=True)
    _keep_unrounded(flow, way, Reason.ANGLE)


def keep_decisions(flow: Flow, sizes: WeighedRanges) -> None:
    """Keeps what leads up to a rounding, a comparison or a coordinate, from its last layer on."""
    signs, others, coded = list[Read](), list[Read](), list[Read]()
    for unit in flow.units:
        if any(_is_requantised(flow, read) for read in unit.operands):
            unit.keep(Reason.NO_FORM, exact=True)
        is_whole = bool(unit.writes) and not flow.is_real(unit.writes[0])
        is_coded = is_whole and unit.has_trait("cast", "quantisation", "random")
        is_deciding = is_coded or unit.has_trait("stepwise") or is_opaque(unit)
        if reads := [read for read in unit.operands if is_deciding or read.role == "coordinate"]:
            unit.keep(Reason.EXACT, exact=True)
            is_sign = unit.has_trait("comparison") and ZERO in (sizes.range(r.slot) for r in reads)
            (signs if is_sign else others).extend(reads)
            coded += reads if is_coded else ()
    keep_since_layer(flow, signs, Reason.EXACT, exact=True)  # rounding changes no sign
    way = flow.before(others, lambda unit: not is_layer(unit))
    for unit in way:
        if unit.kind != "input":
            unit.keep(Reason.EXACT, exact=not is_layer(unit))
    _keep_unrounded(flow, way, Reason.EXACT)
    for unit in flow.before(coded, lambda unit: not is_layer(unit)):
        unit.keep(Reason.EXACT)


def _keep_unrounded(flow: Flow, way: list[Unit], reason: Reason) -> None:
    """Before a kept layer, keeps what no layer has rounded yet, such as an input's scaling."""
    if reads := [read for unit in way if not unit.converts for read in unit.operands]:
        layers = [unit for unit in flow.units if is_layer(unit) and unit.converts]
        rounded = flow.after(layers, lambda unit: True).union(layers)
        for unit in flow.before(reads, lambda unit: unit not in rounded and not is_layer(unit)):
            if unit not in rounded and unit.kind in ("node", "link"):
                unit.keep(reason)


def _is_requantised(flow: Flow, read: Read) -> bool:
    """Runtimes fuse the reader of such a value into an integer operator; a Cast would stop them."""
    unit = flow.writer.get(read.slot)
    if not (unit and unit.has_trait("quantisation") and unit.reads):
        return False
    source = flow.writer.get(unit.reads[0].slot)
    return source is not None and source.has_trait("quantisation") and len(source.reads) > 1
