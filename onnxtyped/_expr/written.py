"""What each step became in a model, so that a later edit need not write it again."""

import weakref
from typing import NamedTuple, TypeAlias

from onnxtyped._expr.steps import Step
from onnxtyped._graph.core import Entry, Slot
from onnxtyped.proto import ModelProto, NodeProto, SparseTensorProto, TensorProto

Origin: TypeAlias = tuple[Step, int | str]
"""A step, and which of its nodes or constants."""


class Written(NamedTuple):
    """An edit may since have changed or removed it, so compare it before relying on it."""

    message: NodeProto | TensorProto | SparseTensorProto
    stand_ins: dict[Slot, Slot]
    """For values that the step reads and `substitute` has given a new meaning, the former ones."""

    def entry(self) -> Entry | None:
        """The node, if it is still in the model."""
        watcher = self.message._watcher
        return watcher if isinstance(watcher, Entry) and watcher.is_placed else None


Ledger: TypeAlias = "weakref.WeakKeyDictionary[Step, dict[int | str, Written]]"
_ledgers: dict[int, Ledger] = {}


def ledger_of(model: ModelProto) -> Ledger:
    """It lasts as long as the model, and each step's part as long as the step."""
    if id(model) not in _ledgers:
        _ledgers[id(model)] = weakref.WeakKeyDictionary()
        weakref.finalize(model, _ledgers.pop, id(model))
    return _ledgers[id(model)]
