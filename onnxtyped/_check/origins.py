"""Says where a value, or its element type, came from."""

from onnxtyped._graph.core import Entry, Slot
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.domains import standard_domain
from onnxtyped._semantics.inference.frames import Frame
from onnxtyped._support.text import printable, quote


def _passed_on(slot: Slot, entry: Entry, frame: Frame) -> Slot | None:
    """The input whose type the node hands to its output `slot`, if it does that."""
    domain = standard_domain(entry.message.domain)
    signature = signature_of(domain, entry.message.op_type or "", frame.opsets.get(domain))
    port = signature and signature.output_at(entry.outputs.index(slot))
    if not (signature and port and port.homogeneous):
        return None
    for position, read in enumerate(entry.inputs):
        taken = signature.input_at(position)
        if read and taken and taken.type == port.type and frame.fact(read.name).dtype:
            return read
    return None


class Origins:
    def __init__(self) -> None:
        self._known: dict[tuple[int, Slot], Slot] = {}

    def of_type(self, slot: Slot, frame: Frame) -> Slot:
        """The first value on the way to `slot` that had its type."""
        way: dict[tuple[int, Slot], None] = {}
        while (key := (id(frame.arguments), slot)) not in way:
            way[key] = None
            source = self._known.get(key) or (
                slot.producer and _passed_on(slot, slot.producer, frame)
            )
            slot = source or slot
        self._known |= dict.fromkeys(way, slot)
        return slot


def _maker(entry: Entry) -> str:
    node = entry.message
    return printable(node.op_type or "") + (f" {quote(node.name)}" if node.name else "")


def _given(slot: Slot) -> str:
    return f"the {'input' if slot.is_input else 'initializer'} {quote(slot.name)}"


def describe(slot: Slot, origin: Slot, frame: Frame) -> str:
    """A value's type, with the node that makes it and the value that it has its type from."""
    fact = frame.fact(slot.name)
    if slot.producer is None:
        return f"{_given(slot)} is {fact}"
    stated, maker = f"{quote(slot.name)} is {fact}", _maker(slot.producer)
    if origin is slot:
        return f"{stated} from {maker}"
    first = (
        f"{quote(origin.name)} of {_maker(origin.producer)}" if origin.producer else _given(origin)
    )
    return f"{stated} through {maker} from {first}"
