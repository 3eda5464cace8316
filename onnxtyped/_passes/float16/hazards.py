"""Keeps the units in which a number would overflow, vanish, meet a pole or gather errors."""

from onnxtyped._graph.constants import held_by
from onnxtyped._graph.core import Scope, Slot
from onnxtyped._passes.float16.flow import Flow, Read, Reason, Unit
from onnxtyped._passes.float16.magnitudes import (
    MODERATE,
    STEEP,
    Provenance,
    WeighedRanges,
    is_layer,
)
from onnxtyped._semantics.op import Op
from onnxtyped._tensors.layout import element_count

_MOST_SMALL = 1024
"""In elements. A second copy of such a constant costs little."""
_NEAR = 1 / 16
"""So close to a pole, the rounding of a number near 1 is already a hundredth of the distance."""
_FEW = 8
"""So many iterations, or so high a power, multiply an error by little."""
_LONG = 4096
"""So many products of numbers near 4 overflow."""
_LEAST_DIGITS = 32
"""A constant below so many of the type's least numbers is off by over a hundredth."""


def is_weight(slot: Slot) -> bool:
    """Whether it is a stored matrix that is worth storing in fewer bits, whoever reads it."""
    stored = held_by(slot)
    return stored is not None and max(_MOST_SMALL, *stored.dims, 0) < element_count(stored.dims)


def keep_since_layer(flow: Flow, reads: list[Read], reason: Reason, exact: bool = False) -> None:
    """Keeps all that computes these values from the results of the layers before."""
    for unit in flow.before(reads, lambda unit: not is_layer(unit)):
        if not is_layer(unit) and unit.kind != "input":
            unit.keep(reason, exact=exact)


def keep_overflowing(flow: Flow, sizes: WeighedRanges) -> None:
    """What only may overflow is kept if something brings it back into range, or takes it whole.
    A mere product is not kept for a layer, which would round it."""
    largest = sizes.format.largest
    large = {slot for slot in filter(flow.is_real, flow.writer) if sizes.range(slot).peak > largest}

    def takes_whole(read: Read) -> bool:
        unit = read.unit
        if not (unit.converts and sizes.range(read.slot).open) or read.role == "mask":
            return True
        if is_layer(unit):
            return sizes.range(read.slot).peak > STEEP
        return not (unit.kind == "output" or large.intersection(unit.writes))

    over = {unit: [read for read in unit.operands if read.slot in large] for unit in flow.units}
    reads = [read for each in over.values() for read in each if takes_whole(read)]
    pending, seen = [read.unit for read in reads], set[Unit]()
    while pending:
        if (unit := pending.pop()) not in seen:
            seen.add(unit)
            unit.keep(Reason.RANGE)
            pending += filter(None, (flow.writer.get(read.slot) for read in over.get(unit, ())))
    for unit in flow.units:
        if unit.op and _squares_unguarded(unit, unit.op):
            unit.keep(Reason.RANGE)


def _squares_unguarded(unit: Unit, op: Op) -> bool:
    """`stash_type` has an operator sum its squares in float32."""
    settings = op.signature.attributes
    is_training = "momentum" in settings and len(op.node._output) > 1
    return (is_training or unit.has_trait("squaring")) and "stash_type" not in settings


def keep_near_poles(flow: Flow, sizes: WeighedRanges) -> None:
    """Keeps a reader whose operand can come near a pole, and all that sets the distance."""

    def is_unsigned(unit: Unit) -> bool:
        return not any(sizes.range(slot).is_signed for slot in unit.writes)

    def is_statistic(unit: Unit) -> bool:
        return unit.has_trait("contraction", "reduction", "normalisation", "pooling")

    reads = [read for unit in flow.units for read in unit.operands if _is_near_pole(read, sizes)]
    for read in reads:
        source = flow.writer.get(read.slot)
        is_overflow = source is not None and source.reason is Reason.RANGE
        read.unit.keep(Reason.RANGE if is_overflow else Reason.POLE, exact=True)
    near = flow.before(reads, lambda unit: not is_statistic(unit))
    # A sum is only as small as its terms if they have one sign. Then they must not vanish either.
    terms = [r for unit in near if is_statistic(unit) and is_unsigned(unit) for r in unit.operands]
    summed = flow.before(terms, lambda unit: is_unsigned(unit) and not unit.has_trait("logits"))
    for unit in (*near, *filter(is_unsigned, summed)):
        if unit.kind != "input" and (is_unsigned(unit) or not is_layer(unit)):
            unit.keep(Reason.POLE, exact=is_layer(unit) or not is_statistic(unit))


def _is_near_pole(read: Read, sizes: WeighedRanges) -> bool:
    if not (poles := read.poles):
        return False
    found, last = sizes.range(read.slot), read.unit.reads[-1]
    if last is not read:  # a power, whose exponent multiplies an error
        exponent = sizes.range(last.slot)
        if exponent.peak > _FEW or (exponent.whole and not exponent.is_signed):
            return exponent.peak > _FEW
    if not sizes.origin(read.slot) and poles == (0,):
        return found.least < sizes.format.normal
    reach = max(_NEAR, found.peak * sizes.format.epsilon)
    return not found.whole and any(found.distance(pole) < reach for pole in poles)


def keep_odd_constants(flow: Flow, sizes: WeighedRanges) -> None:
    """A tiny number would vanish. A large one, or a tiny factor, shows that the data which it meets
    is not moderate either."""
    form, scaled = sizes.format, list[Read]()
    for unit in (unit for unit in flow.units if unit.kind != "output"):
        neutral = unit.neutral
        if neutral == 0 and _constants_cancel(unit, sizes):
            unit.keep(Reason.SCALE)
        for read in unit.operands:
            found, is_fixed = sizes.range(read.slot), not sizes.origin(read.slot)
            is_bias = is_fixed and (neutral == 0 or (is_layer(unit) and read.position > 1))
            is_large = neutral is not None and _is_large_constant(read.slot, sizes)
            if is_large or (0 < found.peak < form.normal and not is_bias):
                scaled += [read] if neutral is None else unit.operands
                unit.keep(Reason.SCALE, exact=True)
            elif is_fixed and not is_bias and found.least < _LEAST_DIGITS * form.smallest:
                is_entrywise = unit.has_trait("elementwise", "normalisation")
                if is_entrywise and not (unit.has_trait("cast") or is_weight(read.slot)):
                    unit.keep(Reason.SCALE)
    keep_since_layer(flow, scaled, Reason.SCALE)


def _is_large_constant(slot: Slot, sizes: WeighedRanges) -> bool:
    """A value that is either 0 or large, such as a mask, counts too."""
    found, large = sizes.range(slot), min(MODERATE, 1 / sizes.format.epsilon)
    return found.peak > large and (found.least > large or not sizes.origin(slot))


def _constants_cancel(unit: Unit, sizes: WeighedRanges) -> bool:
    if not (unit.operands and unit.writes) or sizes.origin(unit.writes[0]):
        return False
    peak = max(sizes.range(read.slot).peak for read in unit.operands)
    return sizes.range(unit.writes[0]).least < peak * _NEAR


def keep_sums(flow: Flow, sizes: WeighedRanges) -> None:
    """Keeps what adds up many terms outside a layer, or carries a state through many steps."""
    terms: list[Read] = []
    for unit in flow.units:
        if unit.has_trait("accumulation") or unit.is_a("ReduceProd"):
            terms += unit.operands
        if unit.has_trait("accumulation", "recurrent") or _is_long_sum(unit, sizes):
            unit.keep(Reason.SUM)
    for unit in carrying(flow, sizes):
        unit.keep(Reason.SUM, exact=True)
        terms += unit.operands if unit.neutral == 1 else ()  # a factor's error is raised to a power
    keep_since_layer(flow, terms, Reason.SUM)


def keep_long_products(flow: Flow, sizes: WeighedRanges) -> None:
    """A product of data with data, such as a Gram matrix, has no weights whose signs cancel. It is
    kept if it is known to be long, or if a division by a large number follows."""

    def is_data(read: Read) -> bool:
        return sizes.origin(read.slot) is Provenance.DATA

    def shrinks(read: Read) -> bool:
        peak = sizes.range(read.slot).peak
        return not is_data(read) and (peak > MODERATE if read.poles else peak < 1 / MODERATE)

    def is_product(unit: Unit) -> bool:
        return is_layer(unit) and sum(map(is_data, unit.operands[:2])) == 2

    for unit in flow.units:
        if unit.neutral == 1 and any(map(shrinks, unit.operands)):
            way = flow.before([*filter(is_data, unit.operands)], lambda each: each.only_moves)
            for each in (unit, *way) if any(map(is_product, way)) else ():
                each.keep(Reason.RANGE)
        elif unit.is_a("MatMul") and is_product(unit):
            slots = [read.slot for read in unit.operands]
            length = (flow.fact(slots[0]).shape or [0])[-1]
            is_long = isinstance(length, int) and length >= _LONG
            if is_long and all(sizes.range(slot).peak > 1 for slot in slots):
                for each in (unit, *(read.unit for read in flow.reads_of(unit))):
                    each.keep(Reason.RANGE)


def keep_differences(flow: Flow, sizes: WeighedRanges) -> None:
    """Inputs such as times and coordinates may be large and near one another."""

    def passes(unit: Unit) -> bool:
        return unit.only_moves or unit.has_trait("reduction")

    inputs = [u for u in flow.units if u.kind == "input" and not u.converts and u.writes]
    raw = {*inputs, *filter(passes, flow.after(inputs, passes))}
    for unit in (each for each in flow.units if each.is_a("Sub") and each.operands):
        slots = [read.slot for read in unit.operands]
        if all(flow.writer.get(s) in raw and sizes.origin(s) is Provenance.DATA for s in slots):
            for each in (unit, *raw.intersection(flow.before(unit.operands, passes))):
                each.keep(Reason.DIFFERENCE)


def _is_long_sum(unit: Unit, sizes: WeighedRanges) -> bool:
    """A reduction that picks one element has its input's range."""
    if not (unit.has_trait("reduction") and unit.operands and unit.writes):
        return False
    return sizes.range(unit.writes[0]).peak != sizes.range(unit.operands[0].slot).peak


def carrying(flow: Flow, sizes: WeighedRanges) -> list[Unit]:
    """The units through which a loop's state comes back to itself with its errors. A curve or a
    normalisation on the way forgets them, and mere movement makes none."""

    def remembers(unit: Unit) -> bool:
        return not (unit.has_trait("normalisation", "approximate") or sizes.divides_by_data(unit))

    def cycle_of(link: Unit, body: Scope) -> set[Unit]:
        back = [read for read in link.operands if read.place is body]

        def is_inside(unit: Unit) -> bool:
            scope = unit.writes[0].scope
            return remembers(unit) and (scope is body or not body.is_within(scope))

        inside = {
            link,
            *filter(is_inside, flow.before(back, lambda u: u is not link and is_inside(u))),
        }
        cycle = flow.after([link], inside.__contains__) & inside
        return cycle if link in cycle and not all(unit.only_moves for unit in cycle) else set()

    def is_long(body: Scope) -> bool:
        runs = (frame.runs for frame in flow.inference.frames(body.body))
        return not all(isinstance(count, int) and count <= _FEW for count in runs)

    return [unit for link, body in flow.carriers if is_long(body) for unit in cycle_of(link, body)]


def keep_masks(flow: Flow, sizes: WeighedRanges) -> None:
    """An input that reaches logits or a mask without passing a layer may hold float32's minimum.
    And a constant mask that fits would still swallow the scores of a row that is all masked."""

    def passes(unit: Unit) -> bool:
        is_curve = unit.has_trait("approximate") or sizes.divides_by_data(unit)
        return unit.only_moves or (unit.has_trait("elementwise") and not is_curve)

    ends = [r for u in flow.units for r in u.operands if r.role == "mask" or u.has_trait("logits")]
    way = flow.before(ends, passes)
    inputs = [unit for unit in way if unit.kind == "input"]
    inputs += [unit for unit in way if any(_is_large_constant(s, sizes) for s in unit.writes)]
    inner = set(filter(passes, way))
    kept = flow.after(inputs, inner.__contains__) & inner
    sources = kept.union(inputs)
    ends = [read for read in ends if flow.writer.get(read.slot) in sources]
    for unit in (*kept, *(read.unit for read in ends)):
        unit.keep(Reason.MASK)
    masks = [read for read in ends if read.role == "mask"]
    for unit in kept:
        data = [read for read in unit.operands if sizes.origin(read.slot) is Provenance.DATA]
        masks += data if len(data) > 1 else ()
    for unit in flow.before(masks, kept.__contains__):
        if unit.kind == "input":
            unit.keep(Reason.MASK)
