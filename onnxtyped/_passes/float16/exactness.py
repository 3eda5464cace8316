"""Keeps in float32 the steps that compute sizes and indices, and those before a decision."""

from collections.abc import Iterable
from enum import IntEnum

from onnxtyped._graph.core import Entry, Slot
from onnxtyped._passes.float16 import operators as ops
from onnxtyped._passes.float16.flow import (
    Flow,
    Precision,
    Read,
    Reason,
    Step,
    takes_only_integers,
)
from onnxtyped._passes.float16.weights import is_large
from onnxtyped.proto import DataType

_WIDE_INTEGERS = frozenset({DataType.INT32, DataType.INT64, DataType.UINT32, DataType.UINT64})


class _Origin(IntEnum):
    CONSTANT = 0
    """Of scalars and short vectors alone."""
    COUNT = 1
    """Of those and of integers, which float16 holds only up to 2,048."""
    DATA = 2


def keep_counts(flow: Flow) -> set[Slot]:
    """Keeps arithmetic on sizes and positions exact. Returns the values that are real data."""
    origins: dict[Slot, _Origin] = {}

    def visit(step: Step) -> bool:
        origin = _origin_of(flow, step, origins)
        origin = _Origin.DATA if origin is _Origin.COUNT and step.op in ops.BOUNDED else origin
        raised = [slot for slot in step.writes if origin > origins.get(slot, _Origin.CONSTANT)]
        origins.update(dict.fromkeys(raised, origin))
        return bool(raised)

    flow.spread(visit)
    for step in flow.steps:
        slots = [read.slot for read in flow.operands(step) if flow.is_real(read.slot)]
        if step.op == ops.OUTPUT:
            continue
        if _origin_of(flow, step, origins) is _Origin.COUNT:
            step.keep(Precision.EXACT, Reason.EXACT)
        elif _Origin.COUNT in map(origins.get, slots):
            step.keep(Precision.WIDE, Reason.EXACT)
    return {slot for slot, origin in origins.items() if origin is _Origin.DATA}


def _origin_of(flow: Flow, step: Step, origins: dict[Slot, _Origin]) -> _Origin:
    slots = [read.slot for read in flow.operands(step)]
    if step.op == "Range":
        return _Origin.COUNT
    if step.op == "Constant" and step.writes:
        long_axes = [size for size in flow.fact(step.writes[0]).shape or () if size != 1]
        is_weight = len(long_axes) > 1 or is_large(step.writes[0])
        return _Origin.DATA if is_weight else _Origin.CONSTANT
    if reals := [origins.get(slot, _Origin.CONSTANT) for slot in slots if flow.is_real(slot)]:
        return max(reals)
    if step.op in ops.CASTS and slots and flow.dtype(slots[0]) in _WIDE_INTEGERS:
        return _Origin.COUNT
    return _Origin.CONSTANT if step.op == "ConstantOfShape" else _Origin.DATA


def keep_sizes(flow: Flow) -> None:
    """Keeps exact all that a size or an index is computed from, however far back that goes."""
    pending = [read.slot for step in flow.steps for read in step.reads if _is_size(read)]
    seen: set[Step] = set()
    while pending:
        step = flow.writer.get(slot := pending.pop())
        if step is None or (step in seen and flow.is_real(slot)):
            continue
        # An integer stands for a float only if it was cast: ArgMax and the like decide instead.
        is_number = flow.is_real(slot) or (
            step.op in ops.CASTS and flow.dtype(slot) != DataType.BOOL
        )
        if is_number:
            step.keep(Precision.EXACT, Reason.EXACT)
        if step not in seen:
            seen.add(step)
            slots = (read.slot for read in flow.operands(step))
            pending += [each for each in slots if is_number or not flow.is_real(each)]


def _is_size(read: Read) -> bool:
    op, port = read.step.op, read.port
    if isinstance(place := read.place, Entry) and place.message.op_type == "Loop":
        return read.position == 0
    if port is None:
        return False
    is_index = takes_only_integers(port) and port.allowed.elements <= _WIDE_INTEGERS
    return is_index or port.name in ops.SIZE_PORTS.get(op, ())


def keep_decisions(flow: Flow) -> None:
    """Keeps what leads up to a rounding, a comparison or a coordinate, back to the last layer."""
    exact, wide = list[Step](), list[Step]()
    for step in flow.steps:
        is_rounding = step.op in ops.CASTS and not _WIDE_INTEGERS.isdisjoint(
            map(flow.dtype, step.writes)
        )
        if is_rounding or step.op == "QuantizeLinear":
            exact.append(step)
        elif step.op in ops.DECISIONS:
            wide.append(step)
        for read in step.reads:
            source = flow.writer.get(read.slot)
            if source and read.port and read.port.name in ops.COORDINATE_PORTS.get(step.op, ()):
                step.keep(Precision.WIDE, Reason.EXACT)
                wide.append(source)
            elif source and _is_requantized(flow, source):
                step.keep(Precision.EXACT, Reason.NO_FORM)
    _keep_back_to_layers(flow, exact, Precision.EXACT)
    _keep_back_to_layers(flow, wide, Precision.WIDE)


def _is_requantized(flow: Flow, step: Step) -> bool:
    """Runtimes fuse the reader of such a value into an integer operator; a Cast would stop them."""
    source = flow.writer.get(step.reads[0].slot) if step.reads else None
    return step.op == "DequantizeLinear" and source is not None and source.op == "QuantizeLinear"


def _keep_back_to_layers(flow: Flow, steps: Iterable[Step], precision: Precision) -> None:
    pending, seen = list(steps), set[Step]()
    while pending:
        step = pending.pop()
        if step in seen or step.op in ops.CONTRACTIONS:
            continue
        seen.add(step)
        if step.op not in (ops.INPUT, *ops.CONSTANTS) or precision is Precision.EXACT:
            step.keep(precision, Reason.EXACT)
        slots = (read.slot for read in flow.operands(step) if flow.is_real(read.slot))
        pending += filter(None, map(flow.writer.get, slots))
