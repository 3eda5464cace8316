"""Replaces arithmetic on shapes whose result inference found to be constant."""

import numpy as np

from onnxtyped._graph.core import Slot
from onnxtyped._passes.simplify.budget import bytes_of, orphans
from onnxtyped._passes.simplify.operation import Operation, is_pinned
from onnxtyped._passes.simplify.workspace import Workspace
from onnxtyped._semantics.inference.facts import Shape
from onnxtyped._types.elements import ELEMENTS

SHAPES = "shape computations replaced"


def sole_maker(work: Workspace, slot: Slot) -> Operation | None:
    """The node that makes the value and nothing else."""
    entry = slot.producer
    if entry is None or len(entry.outputs) != 1 or entry.message.op_type == "Constant":
        return None
    return work.operation(entry)


def settle_known_values(work: Workspace) -> None:
    """Makes a constant of each value whose elements are the same for every input. Going
    backwards skips the nodes that only served a later one."""
    for entry in work.entries(backwards=True):
        for slot in filter(None, entry.outputs):
            sizes = work.sizes(slot) if slot.is_needed and not work.stored(slot) else None
            if sizes is not None and all(isinstance(size, int) for size in sizes):
                _settle(work, slot, sizes)


def _settle(work: Workspace, slot: Slot, numbers: Shape) -> None:
    fact, entry = work.fact(slot), slot.producer
    if not entry or entry in work.frozen or is_pinned(slot) or not work.can_hold(slot, fact.dtype):
        return
    array = np.array(numbers, ELEMENTS[fact.dtype].numpy_name).reshape(fact.fixed_shape or ())
    if array.size > 16 and not work.budget.spend(array.nbytes - bytes_of(*orphans([entry]))):
        return
    if sole_maker(work, slot):
        work.make_constant(entry, [array])
    elif slot.uses and entry.message.op_type != "Constant":
        work.merge(slot, work.new_constant(slot.scope, array, slot.name))
    else:
        return
    work.count(SHAPES)
