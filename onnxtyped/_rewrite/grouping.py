"""Sums and products as lists of operands, whatever their grouping."""

from collections.abc import Iterator
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from onnxtyped._graph.core import Entry, Slot
from onnxtyped._rewrite.sight import Sight
from onnxtyped._schema.domains import standard_domain
from onnxtyped._schema.traits import operators_with
from onnxtyped.proto import NodeProto

_T = TypeVar("_T")
Arithmetic: TypeAlias = frozenset[str]
"""The operators that a sum, or a product, is made of."""
SUM, PRODUCT = operators_with("adding"), operators_with("multiplying")
_INVERTING = (SUM | PRODUCT) - operators_with("commutative")
MOST_OPERANDS = 64


class SignedOperand(NamedTuple, Generic[_T]):
    """An operand of a sum or a product. An inverse one is subtracted, or divides."""

    value: _T
    is_inverse: bool


def arithmetic_of(node: NodeProto) -> Arithmetic | None:
    """Before opset 7, attributes may ask for a broadcast that is not numpy's."""
    if node._attribute or node._overload or (node._domain and standard_domain(node._domain)):
        return None
    return SUM if node._op_type in SUM else PRODUCT if node._op_type in PRODUCT else None


def inverse_position(op_type: str | None, inputs: int) -> int | None:
    """Of the input that is subtracted, or divides."""
    return inputs - 1 if op_type in _INVERTING else None


class Regrouping(NamedTuple):
    """A way to read a model's sum or product: its operands, each with its reader, and its nodes."""

    parts: tuple[SignedOperand[tuple[Slot, Entry]], ...]
    entries: tuple[Entry, ...]


def _parts(
    sight: Sight, entry: Entry, is_inverse: bool
) -> list[SignedOperand[tuple[Slot, Entry]]] | None:
    """None for a division that may be of integers, where the grouping decides the answer."""
    arithmetic, slots = arithmetic_of(entry.message), list(filter(None, entry.inputs))
    if arithmetic is None or not slots or len(slots) < len(entry.inputs):
        return None
    inverse = inverse_position(entry.message.op_type, len(slots))
    parts = [
        SignedOperand((slot, entry), is_inverse ^ (i == inverse)) for i, slot in enumerate(slots)
    ]
    if arithmetic is PRODUCT and inverse is not None:
        if not sight.has_fractions(entry):
            return None
        if len(slots) == 2 and sight.is_one(slots[0], beside=slots[1]):
            return parts[1:]
    return parts


def _inside(sight: Sight, slot: Slot, root: Entry) -> Entry | None:
    """The node behind `slot`, if it goes on with the arithmetic of `root` and for that alone."""
    for each in sight.copies(slot):
        if len(each.uses) > 1 or each.is_output or each.scope is not root.scope:
            return None
    entry = each.producer
    arithmetic = entry and arithmetic_of(entry.message)
    return entry if arithmetic and arithmetic is arithmetic_of(root.message) else None


def may_have(sight: Sight, root: Entry, count: int) -> bool:
    """A quick look at whether `root` can be read as `count` operands."""
    if len(root.inputs) >= count:
        return True
    return any(_inside(sight, slot, root) for slot in root.inputs if slot)


def regroupings(sight: Sight, root: Entry, count: int) -> Iterator[Regrouping | None]:
    """Each way to read `root` as `count` operands. It also yields None for each step of the search,
    so that the caller can stop it."""
    first = _parts(sight, root, False)
    waiting = [(Regrouping(tuple(first), (root,)), 0)] if first else []
    while waiting:
        grouping, start = waiting.pop()
        yield grouping if len(grouping.parts) == count else None
        for place in reversed(range(start, len(grouping.parts))):
            (slot, _), is_inverse = grouping.parts[place]
            inner = _inside(sight, slot, root)
            parts = inner and _parts(sight, inner, is_inverse)
            if inner and parts and len(grouping.parts) + len(parts) - 1 <= count:
                opened = (*grouping.parts[:place], *parts, *grouping.parts[place + 1 :])
                waiting.append((Regrouping(opened, (*grouping.entries, inner)), place))
