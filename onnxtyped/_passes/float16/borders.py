"""Settles the units that could have either type: few casts, and none that onnxruntime trips on."""

import itertools
from collections import defaultdict
from collections.abc import Iterator

from onnxtyped._passes.float16.flow import Flow, Mode, Read, Reason, Unit
from onnxtyped._passes.float16.hazards import is_weight
from onnxtyped._passes.float16.magnitudes import WeighedRanges, is_layer
from onnxtyped._semantics.op import Undecided


def keep_batch_transposes(flow: Flow, sizes: WeighedRanges) -> None:
    """onnxruntime 1.32 fuses a Transpose of the first axis into the MatMul after it, once it has
    removed, moved or merged what stands between, and crashes if that Transpose is float16."""

    def is_idle(unit: Unit) -> bool:
        data = [read for read in unit.operands if sizes.origin(read.slot)]
        is_plain = unit.has_trait("elementwise", "random", "reshaping") and len(data) < 2
        return is_plain or unit.kind == "link" or unit.is_a("Transpose")

    products = [unit for unit in flow.units if unit.is_a("MatMul")]
    way = set(filter(is_idle, flow.before([r for u in products for r in u.operands], is_idle)))
    turns = [unit for unit in way if _moves_first_axis(unit)]
    near = flow.before([read for unit in turns for read in unit.operands], is_idle)
    for unit in (*turns, *flow.after(turns, way.__contains__), *near):
        if unit in way and unit.is_a("Transpose"):
            unit.keep(Reason.RUNTIME)


def _moves_first_axis(unit: Unit) -> bool:
    try:
        perm = unit.op.get_ints("perm") if unit.op and unit.is_a("Transpose") else None
    except Undecided:
        return True
    return perm is not None and len(perm) > 2 and perm[0] != 0


def _layer_norms(flow: Flow, sizes: WeighedRanges) -> Iterator[list[Unit]]:
    """For each layer norm that is written out, what gives its input, its scale and its shift.
    onnxruntime fuses it and any Casts in it into one node, and refuses that if they differ."""

    def is_idle(unit: Unit) -> bool:
        return unit.kind == "link" or unit.has_trait("cast", "reshaping", "random")

    def following(units: list[Unit], neutral: int) -> list[Unit]:
        after = flow.after(units, is_idle)
        return [unit for unit in after if unit.neutral == neutral and any(map(is_row, unit.reads))]

    def is_row(read: Read) -> bool:
        return not sizes.origin(read.slot) or flow.fact(read.slot).rank == 1

    for division in filter(sizes.divides_by_data, flow.units):
        centred = [u for u in flow.before(division.operands[:1], is_idle) if u.neutral == 0]
        scales = following([division], 1)
        if centred and (shifts := following(scales, 0)):
            sources = flow.before([read for unit in centred for read in unit.operands[:1]], is_idle)
            yield [*(unit for unit in sources if not unit.has_trait("cast")), *scales, *shifts]


def settle_borders(flow: Flow, sizes: WeighedRanges, *, saves_casts: bool = True) -> None:
    ties = _ties(flow)
    for group in _layer_norms(flow, sizes):
        for one, other in itertools.pairwise(group):
            ties[one].append(other)
            ties[other].append(one)
    _keep_tied(ties)
    if saves_casts:
        _keep_between(flow, sizes)
        _keep_tied(ties)
    _follow_readers(flow, sizes)
    _keep_tied(ties)


def keep_containers(flow: Flow) -> None:
    _keep_tied(_ties(flow))


def _ties(flow: Flow) -> dict[Unit, list[Unit]]:
    """No Cast takes a sequence or an optional, or fits between an input and itself as an output."""
    ties: dict[Unit, list[Unit]] = defaultdict(list)
    for slot, source in flow.writer.items():
        for read in flow.readers.get(slot, ()) if flow.is_old(slot) else ():
            is_end = read.unit.kind == "output" and slot.producer is None
            if is_end or flow.fact(slot).kind != "tensor":
                ties[source].append(read.unit)
                ties[read.unit].append(source)
                if read.mode is Mode.OLD:
                    source.keep(Reason.NO_FORM)
    return ties


def _keep_tied(ties: dict[Unit, list[Unit]]) -> None:
    pending = [unit for unit in ties if not unit.converts]
    while pending:
        for unit in ties[pending.pop()]:
            if unit.converts:
                unit.keep(Reason.NEIGHBOURS)
                pending.append(unit)


def _keep_between(flow: Flow, sizes: WeighedRanges) -> None:
    """A value is not rounded only to be moved from one kept unit to others, or to pass one step of
    arithmetic between kept nodes."""

    def is_whole(read: Read) -> bool:
        source = flow.writer.get(read.slot)
        if source is None or not flow.is_old(read.slot) or is_weight(read.slot):
            return False
        return (
            not source.converts or source.kind == "stored" or source.has_trait("cast", "creation")
        )

    def is_kept(unit: Unit | None) -> bool:
        return (
            unit is not None and unit.kind == "node" and unit.reason not in (None, Reason.NO_FORM)
        )

    for unit in flow.units:
        if unit.converts and unit.has_trait("elementwise") and not unit.has_trait("cast"):
            sources = (flow.writer.get(r.slot) for r in unit.operands if sizes.origin(r.slot))
            if any(map(is_kept, sources)) and all(is_kept(r.unit) for r in flow.reads_of(unit)):
                unit.keep(Reason.NEIGHBOURS)
    idle = {unit for unit in flow.units if unit.converts and unit.only_moves}
    wanted = [r for u in idle for r in flow.reads_of(u) if r.wants_new and r.unit not in idle]
    idle -= set(flow.before(wanted, idle.__contains__))

    def visit(unit: Unit) -> bool:
        if not (unit in idle and unit.converts and any(map(is_whole, unit.operands))):
            return False
        unit.keep(Reason.NEIGHBOURS)
        return True

    flow.spread(visit)


def _follow_readers(flow: Flow, sizes: WeighedRanges) -> None:
    """What is made of constants, and a Cast, keeps its type if any reader does. The others get a
    twin. A weight is rounded all the same, unless a reader is exact."""

    def follows(unit: Unit) -> bool:
        is_fixed = unit.kind != "input" and not any(map(sizes.origin, unit.writes))
        return is_fixed or unit.is_a("Cast")

    weights = [
        unit for unit in flow.units if unit.kind == "stored" and any(map(is_weight, unit.writes))
    ]
    heavy = flow.after(weights, lambda unit: follows(unit)).union(weights)
    for exact in (True, False):
        reads = [r for u in flow.units for r in u.reads if not r.wants_new and flow.is_real(r.slot)]
        reads = [read for read in reads if read.role != "type_only" or read.mode is Mode.OWN]
        reads = [read for read in reads if (read.unit.is_exact or read.mode is Mode.OLD) == exact]

        def is_kept(unit: Unit, exact: bool = exact) -> bool:
            return follows(unit) and (exact or unit not in heavy or unit.has_trait("cast"))

        for unit in flow.before(reads, lambda unit: is_kept(unit) and not is_layer(unit)):
            if is_kept(unit):
                unit.keep(Reason.NEIGHBOURS)
                for source in flow.before(unit.operands * is_layer(unit), lambda _: False):
                    if source.is_a("Cast"):  # as an earlier conversion left it
                        source.keep(Reason.NEIGHBOURS)
