"""Looks for a pattern in a model."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator

from onnxtyped._edit.placing import refusing
from onnxtyped._edit.targets import every_root, node_view, value_view
from onnxtyped._expr.leaves import loaded
from onnxtyped._expr.literals import lacks_constant
from onnxtyped._expr.var import wrap
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.order import ancestors, in_order
from onnxtyped._rewrite.matching import BoundAttribute, Match, Matcher, Mismatch
from onnxtyped._rewrite.pattern import NODES, Pattern
from onnxtyped._rewrite.sight import Sight
from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._semantics.inference.tracking import tracker_of
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._views.model import Model
from onnxtyped.errors import OperatorError
from onnxtyped.proto import TensorProto


def _is_circular(match: Match) -> bool:
    """Whether a replacement that reads every parameter would need one of its own results."""
    if len(match.ends) == 1:
        return False
    first = min(match.ends.values(), key=lambda entry: entry.label)
    read = [slot for slot in match.bound.values() if isinstance(slot, Slot)]
    behind, _ = ancestors(read, first.scope, since=-math.inf if first.scope.early else first.label)
    return not behind.isdisjoint(match.ends.values())


class Search:
    """The matches of a pattern that meet a condition."""

    def __init__(
        self,
        model: Model,
        pattern: Callable[..., object],
        where: Callable[..., object] | None,
        any_attributes: bool,
    ) -> None:
        with refusing("in the pattern, "):
            self.model, self.pattern = model, Pattern(pattern, any_attributes)
        self._where = where and self.pattern.caller(where)
        self.roots = every_root(model)
        self.tracker = tracker_of(model.proto)
        self.new_facts: dict[Slot, Fact] = {}
        self.open: set[Entry] = set()
        """The nodes that were there at the start, and that no match has ended at yet."""

    def fact(self, slot: Slot | None) -> Fact:
        return (slot and self.new_facts.get(slot)) or self.tracker.fact(slot)

    def candidates(self, root: Scope) -> list[Entry]:
        """The nodes at which a match could end, each after those that it reads."""
        scopes, found = [root], []
        for scope in scopes:
            entries, _ = in_order(scope)
            scopes += [child for entry in entries for child in entry.children]
            found += [entry for entry in entries if self.pattern.ends[0].node.may_be(entry)]
            self.open.update(entries)
        return found

    def matcher(
        self, root: Scope, on_miss: Callable[[Match, Mismatch], None] | None = None
    ) -> Matcher:
        return Matcher(self.pattern, Sight(root.opsets(self.model.proto), self.fact), on_miss)

    def accepted(self, matcher: Matcher, entry: Entry) -> Iterator[tuple[Match, dict[str, object]]]:
        """The matches that end at `entry` and meet the condition, with their arguments."""
        for match in matcher.matches(entry):
            if not self.open.issuperset(match.ends.values()):
                continue
            if _is_circular(match):
                if matcher.on_miss:
                    cause = "one of the pattern's parameters is computed from one of its results"
                    matcher.on_miss(match, Mismatch(entry, cause, 3))
                continue
            arguments = self._arguments(match)
            cause = "`where` is false for it"
            try:
                is_accepted = self._where is None or bool(self._where(arguments))
            except OperatorError as error:
                if not lacks_constant(error):
                    raise
                is_accepted, cause = False, f"in `where`, {error}"
            if is_accepted:
                yield match, arguments
            elif matcher.on_miss:
                matcher.on_miss(match, Mismatch(entry, cause, 3))

    def _arguments(self, match: Match) -> dict[str, object]:
        arguments: dict[str, object] = {}
        if self.pattern.wants_nodes:
            arguments[NODES] = tuple(node_view(self.model, entry) for entry in match.entries())
        for name, parameter in self.pattern.parameters.items():
            found = match.bound[parameter]
            if isinstance(found, BoundAttribute):
                is_tensor = isinstance(found.value, TensorProto)
                arguments[name] = Tensor(found.value) if is_tensor else found.value
            elif isinstance(found, Slot):
                value = value_view(self.model, found)
                arguments[name] = wrap(loaded(value, self.fact(found)))
            else:
                arguments[name] = wrap(found)
        return arguments
