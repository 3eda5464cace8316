"""Finds the nodes that stop a size which a substitution has freed."""

from collections.abc import Collection

from onnxtyped._edit.pins import Pin, spread, trial_types
from onnxtyped._graph.core import Slot
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.scopes import all_scopes
from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._semantics.inference.tracking import Change, tracker_of
from onnxtyped._types.size_math import free_names
from onnxtyped._types.value_types import Dim
from onnxtyped._views.model import Model


class Freeing:
    """Made before `new` takes the place of `old`, while the model's facts are the old ones."""

    def __init__(self, model: Model, old: Fact, new: Fact) -> None:
        self._model, self._old = model, old
        sizes = zip(old.shape or (), new.shape or (), strict=False)
        freed = [(a, b) for a, b in sizes if isinstance(a, int) and not isinstance(b, int)]
        self._former: dict[Dim, int | None] = {
            name: was if str(now) == name else None
            for was, now in freed
            if now is not None
            for name in free_names(now)
        }
        """The names in the freed sizes, each with the number that it replaces if it does so."""
        tracker = tracker_of(model.proto)
        scopes = all_scopes(model.proto) if freed else ()
        self._before = {slot: tracker.fact(slot) for scope in scopes for slot in scope.defined()}

    def pins(self, editor: Editor, new: Slot, inputs: Collection[str]) -> list[Pin]:
        """Tries other sizes for the inputs that have one of the names, and for the nameless axes
        of `inputs`. Like `set_shape`, it drops the declared sizes that a pin alone upholds."""
        if not (self._before and new.uses):
            return []
        model, change = self._model, Change(before=self._before | {new: self._old}, sources=[new])
        found: dict[str, Pin] = {}
        for value in model.inputs:
            shape = value.shape or ()
            if self._former.keys() & shape or (value.name in inputs and None in shape):
                former = [self._former.get(dim, dim) for dim in shape]
                trials = trial_types(model, value.name, former)
                pinned = spread(editor, model, tracker_of(model.proto), change, trials).pinned
                found |= {str(pin): pin for pin in pinned}
        return list(found.values())
