"""A diff in terms of the two graphs, so that one can be drawn over the other."""

from onnxtyped._diff.findings import Findings
from onnxtyped._diff.models import compare_models
from onnxtyped._diff.result import Change, Kind
from onnxtyped._graph.constants import held_by
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.scopes import all_scopes
from onnxtyped._views.model import Model


class Overlay:
    """What changed from `old` to `new`. The new model's nodes and values stand for both, and the
    old one's only for what was removed."""

    def __init__(self, old: Model, new: Model) -> None:
        self.old = old.copy()  # or `new` would be copied, if the two share a message
        findings = Findings(0.0, 0.0, ignore_renames=False)
        compare_models(findings, self.old, new)
        self.scopes: dict[Scope, Scope] = {}
        """From new to old."""
        self.nodes: dict[Entry, Entry] = {}
        """From old to new, like `values`."""
        self.values: dict[Slot, Slot] = {}
        for pairing in findings.pairings:
            self.scopes |= {after: before for before, after in pairing.scopes.items()}
            self.nodes |= pairing.nodes
            self.values |= pairing.values
        self.changes: list[tuple[Change, Entry | Slot | None]] = [
            (change, subject and self._newest(subject))
            for change, subject in zip(findings.changes(), findings.subjects, strict=True)
        ]
        self.kinds: dict[Entry | Slot, Kind] = {}
        """Of each node and value that differs in more than a name."""
        for change, subject in self.changes:
            if subject and change.kind != "renamed":
                self.kinds.setdefault(subject, change.kind)
        self._mark_nodes(new)

    def _newest(self, subject: Entry | Slot) -> Entry | Slot:
        if isinstance(subject, Entry):
            return self.nodes.get(subject, subject)
        return self.values.get(subject, subject)

    def _mark_nodes(self, new: Model) -> None:
        """A diff does not list what is in a graph that came or went, nor who reads a weight."""
        kept = set(self.nodes.values())
        for scope in all_scopes(self.old.proto):
            self.kinds |= {entry: "removed" for entry in scope.nodes if entry not in self.nodes}
        for entry in (entry for scope in all_scopes(new.proto) for entry in scope.nodes):
            if entry not in kept:
                self.kinds[entry] = "added"
        for change, subject in self.changes:
            if change.section == "weights" and change.kind == "changed" and subject:
                for slot in subject.outputs if isinstance(subject, Entry) else [subject]:
                    for reader, _ in slot.uses if slot and held_by(slot) else ():
                        self.kinds.setdefault(reader, "changed")
