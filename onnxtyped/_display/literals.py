"""A small constant's elements, to show in the place where it is read."""

import struct

from onnxtyped._graph.constants import held_by
from onnxtyped._graph.core import Slot
from onnxtyped._graph.weights import dims_of
from onnxtyped._semantics.inference.literals import FLOAT_CODES, fact_of_tensor
from onnxtyped._tensors.layout import element_count
from onnxtyped._wire.scalars import shortest_float32
from onnxtyped.proto import DataType

_MOST_ITEMS = 8


def _item_text(item: float, dtype: DataType) -> str:
    if dtype == DataType.BOOL:
        return str(bool(item))
    if dtype == DataType.FLOAT16 and abs(item) < 1000:  # from there on, its own digits are few
        short = (float(f"{item:.{digits}g}") for digits in range(1, 6))
        return str(next(x for x in short if struct.pack("e", x) == struct.pack("e", item)))
    return str(shortest_float32(item) if dtype == DataType.FLOAT else item)


def literal(slot: Slot) -> str:
    """Such as `0.5` or `[0, -1]`. Empty for anything else than a small constant."""
    held = held_by(slot)
    if held is None or not 0 <= element_count(dims := dims_of(held)) <= _MOST_ITEMS:
        return ""
    fact, rank = fact_of_tensor(held), len(dims)
    if slot.producer is None and fact.dtype in FLOAT_CODES and len(fact.values or ()) > 1:
        return ""  # a learnt vector, whose numbers say little
    if (items := fact.constant) is None or any(size != 1 for size in dims[:-1]):
        return ""
    return "[" * rank + ", ".join([_item_text(item, fact.dtype) for item in items]) + "]" * rank
