"""Finds a weight's scale behind MatMulInteger or ConvInteger, which take none themselves."""

from typing import NamedTuple

from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.weights import held_by
from onnxtyped._quantized.reader import Reader, Unreadable, op_of

_MOST_STEPS = 6


class Rescaling(NamedTuple):
    scale: Slot
    divisor: Slot | None = None
    """The other operand's scale, if `scale` is the product of both."""


def _only_reader(entry: Entry) -> tuple[Entry, int] | None:
    uses = entry.outputs[0].uses if entry.outputs and entry.outputs[0] else {}
    return next(iter(uses)) if len(uses) == 1 else None


def _factors(reader: Reader, index: int) -> list[Slot]:
    """An input of a Mul, or if that is a product itself, its two factors."""
    slot = reader.slot(index)
    if slot and slot.producer and op_of(slot.producer) == "Mul":
        return [each for i in (0, 1) if (each := reader.at(slot.producer).slot(i))]
    return [slot] if slot else []


def _scale_of(reader: Reader, index: int) -> Slot | None:
    """The scale with which a computed operand was quantised."""
    slot = reader.slot(index)
    for _ in range(_MOST_STEPS):
        if slot is None or slot.producer is None:
            break
        op = op_of(slot.producer)
        if op == "DynamicQuantizeLinear":
            return next(iter(slot.producer.outputs[1:]), None)
        if op == "QuantizeLinear":
            return reader.at(slot.producer).slot(1)
        slot = reader.at(slot.producer).slot(0) if op in ("Reshape", "Transpose") else None
    return None


def rescaling(product: Reader, weight: int) -> Rescaling:
    """The result is cast to floats, and multiplied by both operands' scales, in one step or two."""
    other = _scale_of(product, 1 - weight)
    factors: list[Slot] = []
    entry, is_float = product.entry, False
    for _ in range(_MOST_STEPS):
        if len(factors) > 1 or (use := _only_reader(entry)) is None:
            break
        entry, position = use
        if op_of(entry) == "Mul" and is_float:
            factors += _factors(product.at(entry), 1 - position)
        elif op_of(entry) == "Cast":
            is_float = True
        elif op_of(entry) != "Add" or is_float:  # an integer bias
            break
    stored = [slot for slot in factors if held_by(slot)]
    if len(factors) == 2 and other in factors:
        factors.remove(other)
        if held_by(factors[0]):
            return Rescaling(factors[0])
    elif len(stored) == 1 and len(factors) == 2 and other is None:
        return Rescaling(stored[0])
    elif stored and other and held_by(other) and stored[0] is factors[0]:
        return Rescaling(stored[0], other)
    raise Unreadable(f"its own scale cannot be told from what follows {product.op}")
