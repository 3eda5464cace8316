"""Takes out the Casts that have nothing to do: those of floats, and any that is one of a pair."""

from collections.abc import Callable, Iterable

from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.dead import remove_with_outputs
from onnxtyped._graph.editor import Editor
from onnxtyped._semantics.ranges.interval import FORMATS
from onnxtyped.proto import DataType


def _holds(wide: DataType | None, narrow: DataType | None) -> bool:
    """Whether both are floats, and one has every number of the other."""
    if wide not in FORMATS or narrow not in FORMATS:
        return False
    return all(a >= b for a, b in zip(FORMATS[wide], FORMATS[narrow], strict=True))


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
        if is_idle or _holds(after, before):
            lossless[result] = source
        if first:
            spare.add(first)
        if after in FORMATS or (first and is_idle):
            spare.add(cast)
            for reader, position in list(result.uses) if is_idle else ():
                _redirect(editor, reader, position, source)
        # One that has to stay, as for an output, does the work of the Cast before it.
        feeder = made.get(source) if is_idle and after in FORMATS else None
        if feeder and feeder.inputs[0]:
            _redirect(editor, cast, 0, feeder.inputs[0])
    for cast in reversed(made.values()):
        if cast in spare and not any(slot.is_needed for slot in cast.outputs if slot):
            remove_with_outputs(editor, cast)
    for result, cast in made.items():  # an output keeps its name, so the node before takes it over
        source = cast.inputs[0] if cast.is_placed and result.is_output else None
        is_idle = source is not None and dtype_of(source) == dtype_of(result) in FORMATS
        if (
            source
            and is_idle
            and source.producer
            and source.scope is cast.scope
            and not source.is_output
        ):
            editor.remove(cast)
            editor.take_over(source, result)


def _redirect(editor: Editor, reader: Entry, position: int, source: Slot) -> bool:
    """Has `reader` read `source`, unless a value of the same name hides it."""
    if is_visible := reader.scope.find(source.name) is source:
        editor.set_input(reader, position, source)
    return is_visible
