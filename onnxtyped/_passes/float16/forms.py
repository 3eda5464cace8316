"""Finds the units that have no form in the new type, and the inputs that must keep the old."""

from onnxtyped._graph.core import Slot
from onnxtyped._passes.float16.flow import Flow, Mode, Reason, Unit
from onnxtyped._schema.signature import Port
from onnxtyped._semantics.op import Op, Undecided
from onnxtyped._semantics.ranges.rules import RULES
from onnxtyped._types.elements import INTEGER_TYPES
from onnxtyped.proto import DataType

_DTYPES = ("dtype", "output_dtype", "output_datatype")
_TYPING = ("to", *_DTYPES, "value", "type")


def typing_attribute(op: Op) -> str | None:
    """The attribute that gives the operator's result its element type."""
    named = filter(op.signature.attributes.__contains__, _TYPING)
    return next((name for name in named if name != "value" or op.has_trait("creation")), None)


def is_opaque(unit: Unit) -> bool:
    """Whether nothing is known of what a standard or runtime operator does to its numbers."""
    op = unit.op
    return op is not None and unit.has_trait("other") and (op.domain, op.op_type) not in RULES


def keep_formless(flow: Flow) -> None:
    for unit in list(flow.units):
        if not _has_form(flow, unit):
            unit.keep(Reason.NO_FORM, exact=True)
        elif unit.op and unit.entry and len(unit.writes) > 1:
            bound = {read.port.type for read in unit.reads if read.port}
            for position, slot in enumerate(unit.entry.outputs[1:], 1):
                port = unit.op.signature.output_at(position)
                if slot and flow.is_old(slot) and not (port and port.type in bound):
                    unit.writes.remove(slot)  # such as LayerNormalization's Mean
                    flow.writer[slot] = Unit("foreign", [slot], reason=Reason.NO_FORM)
                    flow.units.append(flow.writer[slot])


def _lacks_new(flow: Flow, slot: Slot, port: Port | None) -> bool:
    if not flow.is_old(slot):
        return False
    fact = flow.fact(slot)
    if port and fact.kind == "tensor":
        return flow.new not in port.allowed.elements
    return port is None or not port.allowed.takes(flow.retyped(fact.to_type()))


def _has_form(flow: Flow, unit: Unit) -> bool:
    if unit.kind == "link":
        is_old = all(map(flow.is_old, (*unit.writes, *(read.slot for read in unit.reads))))
        return is_old and not any(_lacks_new(flow, *end) for end in unit.ends)
    op, entry, narrows = unit.op, unit.entry, flow.old == DataType.FLOAT
    if op is None or entry is None or unit.kind == "foreign":
        return unit.kind != "foreign"
    for read in unit.reads:
        is_any = unit.has_trait("cast") and read.position == 0
        if is_any or (read.role == "type_only" and not any(map(flow.is_real, unit.writes))):
            read.mode = Mode.EITHER
        elif _lacks_new(flow, read.slot, read.port) or (narrows and read.role == "size"):
            read.mode = Mode.OLD
    typing = typing_attribute(op)
    if entry.children or (typing == "to" and not unit.has_trait("cast")):
        return False
    if any(value is None and (typing or "type") in (k or "") for k, value in op.attributes.items()):
        return False  # its function's caller gives the type
    if narrows and _is_float32_only(flow, unit, op):
        return False
    own = [(read.slot, read.port) for read in unit.reads if read.mode is not Mode.EITHER]
    results = [(slot, op.signature.output_at(i)) for i, slot in enumerate(entry.outputs) if slot]
    for slot, port in (*own, *results):
        is_whole = port and port.allowed.elements and port.allowed.elements <= INTEGER_TYPES
        if flow.dtype(slot) == DataType.UNDEFINED and not is_whole:
            return False
    made = [(slot, port) for slot, port in results if flow.is_old(slot)]
    if made and _lacks_new(flow, *made[0]):
        return False
    bound = {
        r.port.type for r in unit.reads if r.port and r.mode is Mode.OWN and flow.is_old(r.slot)
    }
    if not (typing or bound):
        return not made and not any(flow.is_old(slot) for slot, _ in own)
    # In onnxruntime's operators, a parameter that no input binds may be set by an attribute.
    free = {port.type for slot, port in made if port and not _lacks_new(flow, slot, port)}
    return op.signature.standard or free <= bound


def _is_float32_only(flow: Flow, unit: Unit, op: Op) -> bool:
    """Its signature may allow 16 bits, but they would spoil it, or onnxruntime cannot run it so."""
    if is_opaque(unit) or unit.has_trait("quantisation") or op.domain.startswith("ai.onnx"):
        return True
    if unit.has_trait("scattering"):
        try:
            return op.get_text("reduction", "none") != "none"
        except Undecided:
            return True
    is_tensor = any(flow.fact(slot).kind == "tensor" for slot in unit.writes)
    is_made_up = unit.has_trait("creation") or (unit.has_trait("random") and not unit.operands)
    return is_made_up and is_tensor and typing_attribute(op) in _DTYPES
