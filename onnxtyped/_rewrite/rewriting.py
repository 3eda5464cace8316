"""Replaces every match of a pattern, or says why there is none."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from onnxtyped._edit.retyping import accept
from onnxtyped._edit.targets import editing, every_root, node_view, subject, value_view
from onnxtyped._edit.wiring import bypass
from onnxtyped._expr.literals import NotConstant
from onnxtyped._expr.loaded import loaded
from onnxtyped._expr.steps import Apply, Term
from onnxtyped._expr.var import AnyVar, wrap
from onnxtyped._graph import dead
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.order import in_order
from onnxtyped._infer.facts import Fact, contradiction
from onnxtyped._infer.tracking import tracker_of
from onnxtyped._rewrite.extending import free_output
from onnxtyped._rewrite.matching import Match, Matcher, Mismatch, Setting, may_match
from onnxtyped._rewrite.pattern import NODES, Pattern, as_results
from onnxtyped._rewrite.placing import Placing, refusing
from onnxtyped._support.text import counted, quote
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._types.size_math import equal, free_names, is_resolved
from onnxtyped._views.model import Model
from onnxtyped._views.node import Node
from onnxtyped.errors import EditError, OperatorError
from onnxtyped.proto import TensorProto

Results = AnyVar | Sequence[AnyVar]


class _Search:
    """What rewriting and explaining share."""

    def __init__(
        self, model: Model, pattern: Callable[..., Results], where: Callable[..., object] | None
    ) -> None:
        with refusing("in the pattern, "):
            self.model, self.pattern = model, Pattern(pattern)
        self._where = where and self.pattern.caller(where)
        self.roots = every_root(model)
        self.tracker = tracker_of(model.proto)
        self.new_facts: dict[Slot, Fact] = {}

    def fact(self, slot: Slot | None) -> Fact:
        return (slot and self.new_facts.get(slot)) or self.tracker.fact(slot)

    def candidates(self, root: Scope) -> list[Entry]:
        """The nodes at which a match could end, each after those that it reads."""
        scopes, found = [root], []
        for scope in scopes:
            entries, _ = in_order(scope)
            scopes += [child for entry in entries for child in entry.children]
            found += [entry for entry in entries if may_match(self.pattern.root, entry)]
        return found

    def accepted(
        self, entry: Entry, on_miss: Callable[[Match, Mismatch], None] | None = None
    ) -> Iterator[tuple[Match, dict[str, object]]]:
        """The matches that end at `entry` and meet the condition, with their arguments."""
        opsets = entry.scope.opsets(self.model.proto)
        for match in Matcher(self.pattern, self.model, opsets, self.fact, on_miss).matches(entry):
            arguments = self._arguments(match)
            cause = "`where` is false for it"
            try:
                is_accepted = self._where is None or bool(self._where(arguments))
            except NotConstant as error:
                is_accepted, cause = False, f"in `where`, {error}"
            if is_accepted:
                yield match, arguments
            elif on_miss:
                on_miss(match, Mismatch(entry, cause.__str__, 3))

    def _arguments(self, match: Match) -> dict[str, object]:
        entries = sorted({entry for _, entry in match.nodes}, key=lambda entry: entry.label)
        arguments: dict[str, object] = {NODES: tuple(node_view(self.model, e) for e in entries)}
        for name, parameter in self.pattern.parameters.items():
            found = match.bound[parameter]
            if isinstance(found, Setting):
                is_tensor = isinstance(found.value, TensorProto)
                arguments[name] = Tensor(found.value) if is_tensor else found.value
            elif isinstance(found, Slot):
                value = value_view(self.model, found)
                arguments[name] = wrap(loaded(self.model, value, self.fact(found)))
            else:
                arguments[name] = wrap(found)
        return arguments


def _is_other_shape(old: Fact, new: Fact, operands: Sequence[Fact]) -> bool:
    """Whether a size is told in the operands' names in two ways, as `batch` against 1 is. Other
    names come from the file's declarations, and prove nothing."""
    sizes = (size for fact in operands for size in fact.shape or () if size is not None)
    names = {name for size in sizes for name in free_names(size)}
    return any(
        all(s is not None and is_resolved(s) and names.issuperset(free_names(s)) for s in pair)
        and not equal(*pair)
        for pair in zip(old.shape or (), new.shape or (), strict=False)
    )


class _Rewriter:
    def __init__(self, editor: Editor, search: _Search, replacement: Callable[..., object]) -> None:
        self._editor, self._search = editor, search
        self._replacement = search.pattern.caller(replacement)
        self._constants: dict[Scope, dict[object, str]] = {}

    def try_at(self, entry: Entry) -> bool:
        for match, arguments in self._search.accepted(entry):
            with suppress(NotConstant):
                returned = self._replacement(arguments)
                if returned is not None:
                    self._replace(entry, match, self._pair(entry, match, returned))
                    return True
        return False

    def _pair(self, entry: Entry, match: Match, returned: object) -> dict[Slot, Term]:
        """Each matched output that the node has, with what replaces it."""
        matched, results = self._search.pattern.results, as_results(returned, "a replacement")
        if len(results) != len(matched):
            raise EditError(
                f"the pattern returns {counted(len(matched), 'value')}, "
                f"but the replacement {len(results)}"
            )
        fact, pairs = self._search.fact, {}
        operands = [fact(slot) for slot in match.bound.values() if isinstance(slot, Slot)]
        for old, new in zip(matched, results, strict=True):
            if slot := next(iter(entry.outputs[old.index :]), None):
                was = fact(slot)
                if contradiction(was, new.fact) or _is_other_shape(was, new.fact, operands):
                    raise EditError(
                        f"at the {subject(entry)}: {quote(slot.name)} is {was}, but its "
                        f"replacement is {new.fact}; leave such matches out with where="
                    )
                pairs[slot] = new
        return pairs

    def _replace(self, entry: Entry, match: Match, pairs: dict[Slot, Term]) -> None:
        editor, model, scope = self._editor, self._search.model, entry.scope
        read = [slot for _, matched in match.nodes for slot in matched.reads()]
        name, previous = entry.message.name or "", entry.previous
        if all(dead.is_unused(slot) for slot in entry.outputs if slot and slot not in pairs):
            editor.remove(entry)
            for slot in entry.outputs:
                if slot and slot not in pairs:
                    editor.forget(slot)
        else:
            for slot in pairs:
                free_output(editor, entry, slot)
        constants = self._constants.setdefault(scope.tree.root, {})
        # Exporters put the module's path before the last slash of a name.
        prefix = name[: name.rfind("/") + 1]
        placing = Placing(editor, model, scope, prefix=prefix, constants=constants)
        entries = placing.place(list(pairs.values()), [slot.name for slot in pairs], previous)
        for made, fact in placing.facts():
            if (slot := scope.find(made)) and slot not in pairs:
                self._search.new_facts[slot] = fact
        for slot, term in pairs.items():
            is_copy = slot.producer in entries and not isinstance(term.step, Apply)
            if is_copy and slot.producer and slot.producer.message.op_type == "Identity":
                with suppress(EditError), editor:  # before a graph's output it may have to stay
                    bypass(editor, slot.producer)
                    if slot.merged_into is None:
                        editor.forget(slot)
        dead.sweep(editor, read)
        if 0 < model.ir_version < 4:  # where a weight is an input in form only
            for slot in read:
                if slot.weight and slot.scope.parent is None and dead.is_unused(slot):
                    editor.discard(slot)


def rewrite(
    model: Model,
    pattern: Callable[..., Results],
    replacement: Callable[..., Results | None],
    *,
    where: Callable[..., object] | None = None,
) -> int:
    """The number of matches of `pattern` that it replaced, in every graph and function.

    Both are functions of the same `Var` parameters. `pattern` is called once, and `where` and
    `replacement` for each match, with the matched values, whose `type` and `constant()` they read.
    A parameter that stands for an attribute gets its value, and one named `nodes` the matched
    nodes. A match is passed over if `where` is false or `replacement` returns None. No match ends
    at a node that this call made, so it always ends. If there are none, ask `nearest_miss`.

    Raises `EditError`, and changes nothing, if a replacement has another type or shape than what it
    replaces, or would mean something else in the model's opset.
    """
    count = 0
    with editing(model) as editor:
        search = _Search(model, pattern, where)
        rewriter = _Rewriter(editor, search, replacement)
        for entry in [entry for root in search.roots for entry in search.candidates(root)]:
            try:
                count += entry.is_placed and rewriter.try_at(entry)
            except OperatorError as error:
                raise EditError(f"at the {subject(entry)}: {error}") from error
        if count:
            accept(editor, model.proto, search.tracker)
    return count


@dataclass(frozen=True)
class Miss:
    """How near a pattern came to matching. Print it."""

    end: Node | None
    """The node that was tried as the pattern's last. None if the model has no such operator."""
    node: Node | None
    """The node at which the match failed."""
    reason: str
    """How that node differs from the pattern."""
    matched: int
    """How many of the pattern's operators had been found."""
    total: int
    """How many operators the pattern has."""

    def __str__(self) -> str:
        if self.end is None or self.node is None:
            return self.reason
        return (
            f"{self.matched} of {counted(self.total, 'operator')} found, ending at the "
            f"{self.end._subject()}; at the {self.node._subject()}: {self.reason}"
        )


def nearest_miss(
    model: Model, pattern: Callable[..., Results], *, where: Callable[..., object] | None = None
) -> Miss | None:
    """Where `pattern` came nearest to matching, and why it failed. None if it matches somewhere.

    It changes nothing. Raises `EditError` for a function that is no pattern.
    """
    search = _Search(model, pattern, where)
    total, op_type = search.pattern.size, search.pattern.root.node.op_type
    best, nearest = (-1, 0, 0), Miss(None, None, f"the model has no {op_type} node", 0, total)

    def note(match: Match, mismatch: Mismatch) -> None:
        nonlocal best, nearest
        found = len({step for step, _ in match.nodes})
        if (score := (found, match.progress, mismatch.closeness)) > best:
            ends = (node_view(model, each) for each in (entry, mismatch.entry))
            best, nearest = score, Miss(next(ends), next(ends), mismatch.describe(), found, total)

    for root in search.roots:
        for entry in search.candidates(root):
            if any(search.accepted(entry, note)):
                return None
    return nearest
