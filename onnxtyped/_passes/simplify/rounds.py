"""Repeats the steps until none changes anything."""

import itertools
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress

from onnxtyped._edit.prune import prune_functions
from onnxtyped._edit.targets import editing, every_root
from onnxtyped._graph.constants import is_constant
from onnxtyped._graph.core import Entry
from onnxtyped._graph.editor import Editor
from onnxtyped._operators.choosing import kept_nodes
from onnxtyped._operators.operator import NodeChoice
from onnxtyped._passes.kinds import ChangeKind
from onnxtyped._passes.report import Report, count_nodes, make_report
from onnxtyped._passes.simplify import chains, fusions, no_ops, operands, reshapes  # noqa: F401
from onnxtyped._passes.simplify.duplicates import Merger, impure_functions
from onnxtyped._passes.simplify.folding import Folder
from onnxtyped._passes.simplify.hazards import doomed_nodes, freeze, own_hazards
from onnxtyped._passes.simplify.learning import learn_shapes, mend_declarations
from onnxtyped._passes.simplify.rules import apply_rules
from onnxtyped._passes.simplify.sizes import SizeReuser, settle_known_values
from onnxtyped._passes.simplify.steps import SimplifyStep
from onnxtyped._passes.simplify.workspace import Ledger, Workspace
from onnxtyped._semantics.inference.frames import Inference
from onnxtyped._support.collector import paused_collector
from onnxtyped._support.progress import Progress
from onnxtyped._views.model import Model, require_model
from onnxtyped._wire.structure import shallow_copy
from onnxtyped.errors import EditError


class _Exposed(EditError):
    """A hazard showed only once the nodes that hid it were gone."""


def run(
    model: Model,
    progress: Progress | None,
    steps: Callable[["Rounds"], None],
    keep: NodeChoice,
    skipped: set[SimplifyStep],
) -> Report:
    """Begins anew, with more left alone, if a hazard comes to light too late."""
    require_model(model)
    hazards: dict[int, bool] = {}
    with editing(model) as editor:
        before = count_nodes(model.proto)
        kept = {id(entry.message) for entry in kept_nodes(model, keep)}
        while True:
            with suppress(_Exposed), editor:
                rounds = Rounds(model, editor, progress, hazards, kept, skipped)
                steps(rounds)
                return make_report(rounds.tally.changes, before, model.proto)


class Rounds:
    """One pass over a model, within a transaction of `editor`."""

    @paused_collector()
    def __init__(
        self,
        model: Model,
        editor: Editor,
        progress: Progress | None,
        hazards: dict[int, bool],
        kept: set[int],
        skipped: set[SimplifyStep],
    ) -> None:
        self.model, self.editor, self.tally = model.proto, editor, Ledger(model.proto)
        self.progress = progress or (lambda stage: None)
        self.works = [Workspace(root, editor, self.tally) for root in every_root(model)]
        self._hazards = hazards
        """Those that earlier attempts found too late."""
        self._skipped = skipped
        if kept:
            self._keep(kept)

    def _keep(self, ids: set[int]) -> None:
        """The nodes around a kept one stay too, and the calls of its function."""
        callers = defaultdict[int, list[Entry]](list)
        pending = []
        for work in self.works:
            for entry in work.entries():
                callers[id(work.called(entry.message))].append(entry)
                pending += [entry] * (id(entry.message) in ids)
        kept = set[Entry]()
        while pending:
            if (entry := pending.pop()) not in kept:
                kept.add(entry)
                scope = entry.scope
                pending += [scope.owner] if scope.owner else callers.pop(id(scope.body), [])
        for work in self.works:
            work.kept = kept

    def fold(self) -> None:
        folders = list(map(Folder, self.works))
        freeze(self.works, self._hazards)
        for number in self._numbers():
            self.progress(f"round {number}: folding constants")
            self.tally.budget.recount()
            for folder in folders:
                folder.sweep(takes_branches=False)
        if self.tally.changes.total():
            with paused_collector():
                self._finish(learn_shapes(self.model, self.works), {})
                for work in self.works:
                    mend_declarations(work)

    def simplify(self) -> None:
        impure = impure_functions(self.tally.functions)
        steps = {work: (Folder(work), Merger(work, impure)) for work in self.works}
        first = None
        for number in self._numbers():
            self.progress(f"round {number}: inferring shapes")
            with paused_collector():
                if "unused" not in self._skipped:
                    self._remove_unused()
                inference = learn_shapes(self.model, self.works)
                found = self._find_hazards(inference, is_final=False)
                first = found if first is None else first
                freeze(self.works, self._hazards | found)
            self.progress(f"round {number}: simplifying")
            for work in self.works:
                self._sweep(work, *steps[work])
        if found or inference.findings:
            self._finish(inference, first or {})

    def _numbers(self) -> Iterator[int]:
        """Counts rounds, up to the first in which nothing changes."""
        for number in itertools.count(1):
            earlier = self.tally.changes.total()
            yield number
            if self.tally.changes.total() == earlier:
                return

    def _find_hazards(self, inference: Inference, *, is_final: bool) -> dict[int, bool]:
        found = [(node, False) for node in doomed_nodes(inference, is_final=is_final)]
        found += [each for work in self.works for each in own_hazards(work)]
        originals = ((self.tally.original(node), spreads) for node, spreads in found)
        return {id(node): spreads for node, spreads in originals if node}

    def _finish(self, inference: Inference, heeded: dict[int, bool]) -> None:
        found = self._find_hazards(inference, is_final=True)
        if found.keys() - heeded.keys() - self._hazards.keys():
            self._hazards |= found
            raise _Exposed

    def _remove_unused(self) -> None:
        for work in self.works:
            _remove_dead_code(work)
        prune_functions(self.editor, self.model)
        called = set(map(id, self.model.functions))
        kept = [work for work in self.works if not work.is_function or id(work.root.body) in called]
        self.tally.changes[ChangeKind.UNUSED_FUNCTIONS_REMOVED] += len(self.works) - len(kept)
        self.works = kept

    @paused_collector()
    def _sweep(self, work: Workspace, folder: Folder, merger: Merger) -> None:
        mend_declarations(work)
        skipped = self._skipped
        if skipped.isdisjoint(("fold", "shapes")):
            settle_known_values(work)
        if not work.is_function:
            work.budget.recount()
        takes_branches = work.holds_integers and "branches" not in skipped
        folder.sweep(folds="fold" not in skipped, takes_branches=takes_branches)
        if work.holds_integers:
            apply_rules(work, skipped)
            if "shapes" not in skipped:
                SizeReuser(work).sweep(work.root)
        if "duplicates" not in skipped:
            merger.sweep()
        if "initializers" not in skipped:
            _move_constants(work)


def _remove_dead_code(work: Workspace) -> None:
    """Inputs stay, and so do the weights that may be fed."""
    slots = [slot for scope in work.scopes() for slot in scope.slots.values()]
    work.count(
        ChangeKind.UNUSED_NODES_REMOVED, work.release(s for s in slots if s.producer and not s.uses)
    )
    work.count(
        ChangeKind.UNUSED_WEIGHTS_REMOVED, work.discard_weights(s for s in slots if not s.uses)
    )


def _move_constants(work: Workspace) -> None:
    for entry in work.entries():
        slot = entry.outputs[0] if is_constant(entry.message) and entry.outputs else None
        if slot and work.takes_initializer(slot) and (tensor := work.stored(slot)):
            work.editor.remove(entry)
            work.hold(slot, shallow_copy(tensor))
            work.count(ChangeKind.CONSTANTS_MADE_INITIALIZERS)
