"""Removes what no output depends on."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from onnxtyped._edit.targets import editing, main_scope
from onnxtyped._graph.constants import can_be_fed
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.dead import remove_with_outputs
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.functions import called_by, functions_of
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.order import ancestors
from onnxtyped._graph.scopes import all_scopes, root_scopes
from onnxtyped._support.collector import paused_collector
from onnxtyped._views.model import Model
from onnxtyped.proto import ModelProto


@dataclass(frozen=True)
class Pruned:
    """How much `prune` removed."""

    nodes: int = 0
    weights: int = 0
    """Initializers, sparse ones included."""
    inputs: int = 0
    functions: int = 0

    def __bool__(self) -> bool:
        """Whether it removed any of these."""
        return bool(self.nodes or self.weights or self.inputs or self.functions)


def parameters_of(scope: Scope, live: set[Slot]) -> list[Slot]:
    """The quantization parameters of the `live` values."""
    notes = scope.lists.get("quantization_annotation", ())
    return [part.slot for note in notes if note.slot in live for part in note.parts]


def _roots(scope: Scope) -> Iterator[Slot]:
    """What is needed whatever the nodes read."""
    yield from scope.listed(Role.OUTPUT)
    yield from (mention.slot for mention in scope.loose if mention.role is Role.BOUND)
    for inner in (each for annex in scope.annexes for each in annex.inwards()):
        yield from inner.listed(Role.OUTPUT)
        yield from (slot for entry in inner.nodes for slot in entry.reads())


def _prune_scope(editor: Editor, scope: Scope, inputs: bool) -> None:
    for entry in list(scope.nodes):  # first, so that what only dead inner nodes read is dead too
        for child in entry.children:
            _prune_scope(editor, child, inputs)
    effects: set[Entry] = {entry for entry in scope.nodes if not any(entry.outputs)}
    wanted = [*_roots(scope), *(slot for entry in effects for slot in entry.reads())]
    kept, live = ancestors(wanted, scope)
    if parameters := parameters_of(scope, live):
        kept, live = ancestors([*wanted, *parameters], scope)
    for entry in [entry for entry in scope.nodes if entry not in kept and entry not in effects]:
        remove_with_outputs(editor, entry)
    for slot in [slot for slot in scope.slots.values() if slot not in live and slot.weight]:
        if not can_be_fed(slot) or (inputs and scope.parent is None):
            editor.discard(slot)
    for info in list(scope.lists["value_info"]):
        if info.slot not in live and not (info.slot.scope is scope and info.slot.is_defined):
            editor.drop(info)


def prune_functions(editor: Editor, model: ModelProto) -> None:
    by_key = functions_of(model)
    used = called_by(by_key, model.graph) if model.graph and by_key else {}
    if len(used) < len(by_key):
        editor.set(model, "functions", [f for key, f in by_key.items() if key in used])


def _census(model: Model) -> Counter[str]:
    inputs = main_scope(model).listed(Role.INPUT)
    counts = Counter(inputs=sum(map(can_be_fed, inputs)), functions=len(model.proto.functions))
    for scope in all_scopes(model.proto):
        counts["nodes"] += scope.nodes.length
        counts["weights"] += sum(c.length for f, c in scope.lists.items() if "initializer" in f)
    return counts


def prune(model: Model, *, inputs: bool = False) -> Pruned:
    """Removes the nodes, weights, declared types and functions that no output depends on.

    What training uses stays. So do unused inputs and their defaults, since callers may feed them,
    unless `inputs` is set.
    """
    with editing(model) as editor, paused_collector():
        before, roots = _census(model), root_scopes(model.proto)
        for root in roots:
            _prune_scope(editor, root, inputs)
        for slot in roots[0].listed(Role.INPUT) if inputs else ():
            if not (slot.is_needed or slot.weight):
                editor.discard(slot)
        prune_functions(editor, model.proto)
        return Pruned(**(before - _census(model)))
