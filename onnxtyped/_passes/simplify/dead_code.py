"""Removes what no output depends on, and moves Constant nodes into initializers."""

from onnxtyped._graph.constants import is_constant
from onnxtyped._passes.simplify.workspace import Workspace
from onnxtyped._wire.structure import shallow_copy


def remove_dead_code(work: Workspace) -> None:
    """Inputs stay, and so do the weights that may be fed."""
    slots = [slot for scope in work.scopes() for slot in scope.slots.values()]
    work.count("unused nodes removed", work.release(s for s in slots if s.producer and not s.uses))
    work.count("unused weights removed", work.discard_weights(s for s in slots if not s.uses))


def move_constants(work: Workspace) -> None:
    for entry in work.entries():
        slot = entry.outputs[0] if is_constant(entry.message) and entry.outputs else None
        if slot and work.takes_initializer(slot) and (tensor := work.stored(slot)):
            work.editor.remove(entry)
            work.hold(slot, shallow_copy(tensor))
            work.count("Constants made initializers")
