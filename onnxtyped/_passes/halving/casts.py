"""Takes out the Casts of floats that the conversion has left with nothing to do."""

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
    tidied: list[Entry] = []
    lossless: dict[Slot, Slot] = {}
    for cast in casts:
        source, result = (*cast.inputs, None)[0], (*cast.outputs, None)[0]
        if source is None or result is None:
            continue
        if (earlier := lossless.get(source)) and cast.scope.find(earlier.name) is earlier:
            editor.set_input(cast, 0, source := earlier)
        before, after = dtype_of(source), dtype_of(result)
        if after not in _WIDTHS:
            continue
        tidied.append(cast)
        if before in _WIDTHS and _WIDTHS[before] <= _WIDTHS[after]:
            lossless[result] = source
        for reader, position in list(result.uses) if before == after else ():
            if reader.scope.find(source.name) is source:
                editor.set_input(reader, position, source)
    for cast in reversed(tidied):
        if not any(slot.is_needed for slot in cast.outputs if slot):
            remove_with_outputs(editor, cast)
