"""Repeats the steps until none changes anything."""

import itertools
from collections.abc import Iterator

from onnxtyped._edit.prune import prune_functions
from onnxtyped._edit.targets import every_root
from onnxtyped._graph.editor import Editor
from onnxtyped._passes.report import Progress
from onnxtyped._passes.simplify.budget import Budget
from onnxtyped._passes.simplify.dead_code import move_constants, remove_dead_code
from onnxtyped._passes.simplify.duplicates import Merger
from onnxtyped._passes.simplify.folding import Folder
from onnxtyped._passes.simplify.identities import apply_identities
from onnxtyped._passes.simplify.known_values import settle_known_values
from onnxtyped._passes.simplify.learning import drop_false_declarations, learn_shapes
from onnxtyped._passes.simplify.rules import apply_rules
from onnxtyped._passes.simplify.sizes import SizeReuser
from onnxtyped._passes.simplify.workspace import Tally, Workspace
from onnxtyped._support.collector import paused_collector
from onnxtyped._views.model import Model


class Rounds:
    """One pass over a model, within a transaction of `editor`."""

    @paused_collector()
    def __init__(self, model: Model, editor: Editor, progress: Progress | None) -> None:
        self.model, self.editor = model, editor
        self.progress = progress or (lambda stage: None)
        tally = Tally(Budget(model.proto))
        self.changes = tally.changes
        self.works = [Workspace(model.proto, root, editor, tally) for root in every_root(model)]
        self._folders = {work: Folder(work) for work in self.works}
        self._mergers = {work: Merger(work) for work in self.works}

    def fold(self) -> None:
        for number in self._numbers():
            self.progress(f"round {number}: folding constants")
            for folder in self._folders.values():
                folder.sweep()

    def simplify(self) -> None:
        for number in self._numbers():
            self.progress(f"round {number}: inferring shapes")
            with paused_collector():
                self._remove_unused()
                learn_shapes(self.model.proto, self.works)
            self.progress(f"round {number}: simplifying")
            for work in self.works:
                self._sweep(work)
            self.changes["pairs of nodes reduced"] += apply_identities(self.model, self.works)

    def _numbers(self) -> Iterator[int]:
        """Counts rounds, up to the first in which nothing changes."""
        for number in itertools.count(1):
            earlier = self.changes.total()
            yield number
            if self.changes.total() == earlier:
                return

    def _remove_unused(self) -> None:
        for work in self.works:
            remove_dead_code(work)
        prune_functions(self.editor, self.model.proto)
        called = set(map(id, self.model.proto.functions))
        kept = [work for work in self.works if not work.is_function or id(work.root.body) in called]
        self.changes["unused functions removed"] += len(self.works) - len(kept)
        self.works = kept

    @paused_collector()
    def _sweep(self, work: Workspace) -> None:
        drop_false_declarations(work)
        settle_known_values(work)
        self._folders[work].sweep()
        if work.holds_integers:
            apply_rules(work)
            SizeReuser(work).sweep(work.root)
        self._mergers[work].sweep()
        move_constants(work)
