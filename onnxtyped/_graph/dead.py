"""Removes what an edit has left unused, without looking at the rest of the graph."""

from collections.abc import Container, Iterable

from onnxtyped._graph.constants import can_be_fed
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.mentions import Role


def is_unused(slot: Slot) -> bool:
    if slot.uses or not slot.mentions:
        return not slot.uses
    return not slot.is_needed and slot.mentioned(Role.PARAMETER) is None


def remove_with_outputs(editor: Editor, entry: Entry) -> None:
    """Removes a node, and the declarations of its outputs."""
    editor.remove(entry)
    forget_undefined(editor, entry.outputs)


def forget_undefined(editor: Editor, slots: Iterable[Slot | None]) -> None:
    """Removes the declarations of those of `slots` that nothing gives a value any more."""
    for slot in slots:
        if slot is not None and slot.mentions and not slot.is_defined:
            editor.forget(slot)


def sweep(editor: Editor, slots: Iterable[Slot | None], spared: Container[Entry] = ()) -> int:
    """Removes the nodes and weights behind those of `slots` that nothing reads, and so on upstream.
    What can be fed stays. Returns how many nodes went."""
    pending, count = list(filter(None, slots)), 0
    while pending:
        slot = pending.pop()
        if entry := slot.producer:
            if entry in spared:
                continue
            if is_unused(slot) and all(map(is_unused, filter(None, reversed(entry.outputs)))):
                pending += entry.reads()
                remove_with_outputs(editor, entry)
                count += 1
        elif slot.weight and not can_be_fed(slot) and is_unused(slot):
            editor.discard(slot)
    return count
