"""Takes out the Casts that have nothing to do: those of floats, and any that is one of a pair."""

from collections.abc import Callable, Iterable

from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.dead import remove_with_outputs
from onnxtyped._graph.editor import Editor
from onnxtyped.proto import DataType

_WIDTHS: dict[DataType | None, int] = {DataType.FLOAT16: 2, DataType.FLOAT: 4, DataType.DOUBLE: 8}


def tidy_casts(
    editor: Editor, casts: Iterable[Entry], dtype_of: Callable[[Slot], DataType | None]
) -> None:
    """Each of `casts` must come after those that it reads."""
    made: dict[Slot, Entry] = {}
    spare: set[Entry] = set()
    lossless: dict[Slot, Slot] = {}
    for cast in casts:
        source, result = (*cast.inputs, None)[0], (*cast.outputs, None)[0]
        if source is None or result is None:
            continue
        made[result], first = cast, made.get(source)
        if (earlier := lossless.get(source)) and _redirect(editor, cast, 0, earlier):
            source = earlier
        before, after = dtype_of(source), dtype_of(result)
        is_idle = bool(after) and before == after
        if is_idle or (before in _WIDTHS and _WIDTHS[before] <= _WIDTHS.get(after, 0)):
            lossless[result] = source
        if first:
            spare.add(first)
        if after in _WIDTHS or (first and is_idle):
            spare.add(cast)
            for reader, position in list(result.uses) if is_idle else ():
                _redirect(editor, reader, position, source)
        # One that has to stay, as for an output, does the work of the Cast before it.
        feeder = made.get(source) if is_idle and after in _WIDTHS else None
        if feeder and feeder.inputs[0]:
            _redirect(editor, cast, 0, feeder.inputs[0])
    for cast in reversed(made.values()):
        if cast in spare and not any(slot.is_needed for slot in cast.outputs if slot):
            remove_with_outputs(editor, cast)


def _redirect(editor: Editor, reader: Entry, position: int, source: Slot) -> bool:
    """Has `reader` read `source`, unless a value of the same name hides it."""
    if is_visible := reader.scope.find(source.name) is source:
        editor.set_input(reader, position, source)
    return is_visible
