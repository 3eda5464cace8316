"""Finds a weight's scale behind MatMulInteger or ConvInteger, which take none themselves.

The result is cast to floats and multiplied by some factors. Their product, over the scale with
which the other operand was quantised, is the weight's scale.
"""

from collections.abc import Iterator
from typing import NamedTuple

from onnxtyped._graph.constants import held_by
from onnxtyped._graph.core import Slot
from onnxtyped._quantized.reader import RecipeReader
from onnxtyped._semantics.op import Undecided
from onnxtyped._semantics.ranges.interval import FORMATS

_MOST_STEPS = 64


class Factor(NamedTuple):
    """An input of a node, by which something is multiplied or divided."""

    reader: RecipeReader
    position: int
    divides: bool = False

    @property
    def slot(self) -> Slot | None:
        slot, casts = self.reader.uncast(self.position)
        types = (cast.get_dtype("to") for cast in casts)
        return slot if all(dtype in FORMATS for dtype in types) else self.reader.slot(self.position)

    @property
    def is_stored(self) -> bool:
        return bool((slot := self.slot) and held_by(slot))


def operand_scale(reader: RecipeReader, index: int) -> Factor | None:
    """The scale with which a computed operand was quantised, if the graph shows it."""
    writer = reader.writer(index)
    for _ in range(_MOST_STEPS):
        if writer is None:
            break
        if writer.op == "DynamicQuantizeLinear":
            return _MadeScale(writer, 1)
        if writer.op in ("QuantizeLinear", "Div"):
            return Factor(writer, 1)
        has_one_source = all(writer.role(i) for i in range(1, len(writer.entry.inputs)))
        is_rounding = writer.has_trait("cast") or writer.op in ("Round", "Clip")
        if not (is_rounding or (writer.has_trait("movement") and has_one_source)):
            break
        writer = writer.writer(0)
    return None


class _MadeScale(Factor):
    """An output of the node instead."""

    @property
    def slot(self) -> Slot | None:
        return next(iter(self.reader.entry.outputs[self.position :]), None)


def _factors(step: RecipeReader, position: int, whole: Slot | None) -> list[Factor] | None:
    """What `step` multiplies that input by, with each product but `whole` taken apart."""
    if step.op != "Mul" and (step.op != "Div" or position):
        return None
    found, pending = [], [Factor(step, 1 - position, step.op == "Div")]
    for _ in range(_MOST_STEPS):
        factor = pending.pop()
        slot = factor.slot
        inner = step.at(slot.producer) if slot and slot.producer and slot is not whole else None
        if inner and inner.op in ("Mul", "Div"):
            divides = factor.divides != (inner.op == "Div")
            pending += [Factor(inner, 1, divides), Factor(inner, 0, factor.divides)]
        else:
            found.append(factor)
        if not pending:
            return found
    return None


def _uses(step: RecipeReader) -> Iterator[tuple[RecipeReader, int]]:
    for slot in filter(None, step.entry.outputs[:1]):
        yield from ((step.at(entry), position) for entry, position in slot.uses)


def rescaling(product: RecipeReader, weight: int) -> list[Factor]:
    """The stored factors that make up the scale of the input `weight`."""
    other = operand_scale(product, 1 - weight)
    scale, operand = other and other.slot, product.slot(1 - weight)
    is_given = bool(operand and not operand.producer and not held_by(operand))

    def is_others(factor: Factor) -> bool:
        """Of an operand that comes in as integers, the scale must come in too."""
        if factor.divides or (slot := factor.slot) is None:
            return False
        return slot is scale or (is_given and not slot.producer and not factor.is_stored)

    found: list[Factor] = []
    step, is_float, is_cancelled = product, False, False
    unknown = Undecided(f"its own scale cannot be told from what follows {product.op}")
    for _ in range(_MOST_STEPS):
        uses = list(_uses(step))
        if len(uses) != 1 or any(slot and slot.is_output for slot in step.entry.outputs):
            ahead = (_factors(*use, scale) for use in uses)
            goes_on = any(each and all(f.is_stored for f in each) for each in ahead)
            if goes_on and not is_cancelled:  # each reader may finish the scale in its own way
                raise unknown
            break
        step, position = uses[0]
        if step.op == "Cast" and step.get_dtype("to") in FORMATS:
            is_float = True
        elif step.op != "Identity" and (is_float or step.op != "Add"):  # an integer bias
            if not is_float or (factors := _factors(step, position, scale)) is None:
                break
            theirs = None if is_cancelled else next(filter(is_others, factors), None)
            own = [factor for factor in factors if factor is not theirs]
            if not all(factor.is_stored for factor in own):
                if theirs or not is_cancelled or any(factor.is_stored for factor in own):
                    raise unknown
                break  # such as a gate
            found, is_cancelled = found + own, is_cancelled or theirs is not None
    else:
        raise unknown
    if not found or not (is_cancelled or (other and other.is_stored)):
        raise unknown
    if other and other.is_stored and other.reader.scale(other.position).size != 1:
        raise unknown
    return found if is_cancelled or not other else [*found, other._replace(divides=True)]
