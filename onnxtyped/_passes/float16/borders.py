"""Settles the steps that could have either type, so that few casts are needed."""

from onnxtyped._passes.float16 import operators as ops
from onnxtyped._passes.float16.flow import Flow, Mode, Precision, Read, Reason, Step
from onnxtyped._passes.float16.weights import is_large


def wants_half(read: Read) -> bool:
    return read.step.is_half and read.mode is not Mode.FLOAT32


def settle_borders(flow: Flow) -> None:
    for step in flow.steps:
        if _moves_batch_for_product(flow, step):
            step.keep(Precision.WIDE, Reason.NO_FORM)
    _keep_tied(flow)
    _keep_movers(flow)
    _keep_tied(flow)
    for step in reversed(flow.steps):
        if step.op in ops.CONSTANTS or step.op == "Cast":
            _follow_readers(flow, step)


def _moves_batch_for_product(flow: Flow, step: Step) -> bool:
    """onnxruntime 1.32 crashes as it optimises such a Transpose, if that is float16."""
    if step.op != "Transpose" or step.entry is None:
        return False
    perm = next((list(a.ints) for a in step.entry.message.attribute if a.name == "perm"), [])
    moves_batch = len(perm) > 2 and perm[:-2] == list(range(1, len(perm) - 1))
    return moves_batch and any(read.step.op == "MatMul" for read in flow.reads_of(step))


def _float_reads(flow: Flow, step: Step) -> list[Read]:
    reads = flow.reads_of(step)
    return [r for r in reads if flow.is_float(r.slot) and r.step.op not in ops.SHAPE_READERS]


def _keep_tied(flow: Flow) -> None:
    """No Cast takes a sequence or an optional, or fits between an input and itself as an output."""
    ties: dict[Step, list[Step]] = {}
    for slot, source in flow.writer.items():
        for read in flow.readers.get(slot, ()) if flow.is_float(slot) else ():
            is_end = read.step.op == ops.OUTPUT and slot.producer is None
            if is_end or flow.fact(slot).kind != "tensor":
                ties.setdefault(source, []).append(read.step)
                ties.setdefault(read.step, []).append(source)
                if read.mode is Mode.FLOAT32:
                    source.keep(Precision.WIDE, Reason.NO_FORM)
    pending = [step for step in ties if not step.is_half]
    while pending:
        for step in ties[pending.pop()]:
            if step.is_half:
                step.keep(Precision.WIDE, Reason.NEIGHBOURS)
                pending.append(step)


def _keep_movers(flow: Flow) -> None:
    """A value is not rounded only to be moved from one float32 step to others."""
    idle = {step for step in flow.steps if step.is_half and step.op in ops.MOVERS}
    pending = [
        step
        for step in idle
        if any(wants_half(read) and read.step not in idle for read in _float_reads(flow, step))
    ]
    while pending:
        if (step := pending.pop()) in idle:
            idle.remove(step)
            sources = (flow.writer.get(r.slot) for r in step.reads if flow.is_float(r.slot))
            pending += filter(None, sources)

    def is_whole(read: Read) -> bool:
        source = flow.writer.get(read.slot)
        if source is None or not flow.is_float(read.slot) or is_large(read.slot):
            return False
        return not source.is_half or source.op in ops.CONSTANTS or source.op == "Cast"

    def visit(step: Step) -> bool:
        if not (step in idle and step.is_half and any(map(is_whole, step.reads))):
            return False
        step.keep(Precision.WIDE, Reason.NEIGHBOURS)
        return True

    flow.spread(visit)


def _follow_readers(flow: Flow, step: Step) -> None:
    """A constant or a Cast gives float32 if any reader wants that. The others get a twin."""
    reads = [read for read in _float_reads(flow, step) if not wants_half(read)]
    if reads and is_large(step.writes[0]):
        reads = [r for r in reads if r.step.precision is Precision.EXACT or r.mode is Mode.FLOAT32]
    if reads:
        step.keep(Precision.WIDE, Reason.NEIGHBOURS)
