"""Replaces every match of a pattern."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from onnxtyped._edit.extending import free_output
from onnxtyped._edit.placing import Placing
from onnxtyped._edit.retyping import accept
from onnxtyped._edit.targets import editing, subject
from onnxtyped._expr.literals import lacks_constant
from onnxtyped._expr.steps import Constant, Loaded, Term
from onnxtyped._graph import dead
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.mentions import Role
from onnxtyped._rewrite.matching import Match, Matcher
from onnxtyped._rewrite.pattern import as_results
from onnxtyped._rewrite.search import Search
from onnxtyped._semantics.inference.facts import Fact, contradiction
from onnxtyped._support.text import counted, quote
from onnxtyped._types.size_math import equal, free_names, is_resolved
from onnxtyped._views.model import Model
from onnxtyped.errors import EditError, OperatorError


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


def _reconnect(editor: Editor, vacant: Slot, source: Slot) -> bool:
    """Has all that read `vacant` read `source`, unless that takes an Identity between them."""
    roles = {mention.role for mention in vacant.mentions}
    is_hidden = any(entry.scope.find(source.name) is not source for entry, _ in vacant.uses)
    if is_hidden or roles & {Role.BOUND, Role.DIFFERENTIATED, Role.PARAMETER}:
        return False
    if Role.OUTPUT not in roles:
        editor.replace_uses(vacant, source)
        editor.forget(vacant)
        return True
    is_pinned = source.is_output or source.mentioned(Role.BOUND)
    if source.producer is None or source.scope is not vacant.scope or is_pinned:
        return False
    editor.take_over(source, vacant)
    return True


class _Rewriter:
    def __init__(self, editor: Editor, search: Search, replacement: Callable[..., object]) -> None:
        self._editor, self._search = editor, search
        self._replacement = search.pattern.caller(replacement)
        self._placings = {root: Placing(editor, search.model, root) for root in search.roots}
        self.may_affect_readers = False
        """Whether some replacement is not proven to have all that was known of the old value."""

    def try_at(self, matcher: Matcher, entry: Entry) -> bool:
        for match, arguments in self._search.accepted(matcher, entry):
            try:
                returned = self._replacement(arguments)
            except OperatorError as error:
                if lacks_constant(error):
                    continue
                raise
            if returned is not None:
                self._replace(match, self._pair(match, returned))
                return True
        return False

    def _pair(self, match: Match, returned: object) -> dict[Slot, Term]:
        """Each matched output that the model has, with what replaces it."""
        matched, results = self._search.pattern.results, as_results(returned, "a replacement")
        if len(results) != len(matched):
            raise EditError(
                f"the pattern returns {counted(len(matched), 'value')}, "
                f"but the replacement {len(results)}"
            )
        fact, pairs = self._search.fact, {}
        operands = [fact(slot) for slot in match.bound.values() if isinstance(slot, Slot)]
        for old, new in zip(matched, results, strict=True):
            entry = match.ends[old.step]
            if slot := next(iter(entry.outputs[old.index :]), None):
                was = fact(slot)
                pairs[slot] = new
                if was == new.fact and was.shape is not None:
                    continue
                self.may_affect_readers = True
                if contradiction(was, new.fact) or _is_other_shape(was, new.fact, operands):
                    raise EditError(
                        f"at the {subject(entry)}: {quote(slot.name)} is {was}, but its "
                        f"replacement is {new.fact}; leave such matches out with where="
                    )
        return pairs

    def _replace(self, match: Match, pairs: dict[Slot, Term]) -> None:
        ends = sorted(match.ends.values(), key=lambda entry: entry.label)
        editor, scope = self._editor, ends[0].scope
        read = [slot for end in ends for slot in end.reads()]
        name, previous = ends[0].message.name or "", ends[0].previous
        if len(pairs) > 1:
            pairs = {slot: pairs[slot] for slot in pairs if not dead.is_unused(slot)} or pairs
        for entry in ends:
            self._search.open.discard(entry)
            others = [slot for slot in entry.outputs if slot and slot not in pairs]
            if all(map(dead.is_unused, others)):
                editor.remove(entry)
                for slot in others:
                    editor.forget(slot)
            else:
                for slot in [slot for slot in pairs if slot.producer is entry]:
                    free_output(editor, entry, slot)
        placing = self._placings[scope.tree.root]
        # Exporters put the module's path before the last slash of a name.
        placing.move_to(scope, name[: name.rfind("/") + 1])
        for slot, term in list(pairs.items()):
            is_there = isinstance(term.step, (Constant, Loaded))
            if is_there and _reconnect(editor, slot, scope.resolve(placing.name(term))):
                del pairs[slot]
        if pairs:
            placing.place(list(pairs.values()), [slot.name for slot in pairs], previous)
        for made, fact in placing.facts():
            if (slot := scope.resolve(made)) not in pairs:
                self._search.new_facts[slot] = fact
        dead.sweep(editor, read)
        if len(ends) > 1:  # what a later end read may stand after the new nodes
            editor.sort(scope)


def replace_matches(
    model: Model,
    pattern: Callable[..., object],
    replacement: Callable[..., object],
    where: Callable[..., object] | None,
    any_attributes: bool,
) -> int:
    count = 0
    with editing(model) as editor:
        search = Search(model, pattern, where, any_attributes)
        rewriter = _Rewriter(editor, search, replacement)
        for root in search.roots:
            matcher = search.matcher(root)
            for entry in search.candidates(root):
                try:
                    count += entry.is_placed and rewriter.try_at(matcher, entry)
                except OperatorError as error:
                    raise EditError(f"at the {subject(entry)}: {error}") from error
        if rewriter.may_affect_readers:
            accept(editor, model.proto, search.tracker)
    return count
