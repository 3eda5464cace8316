"""After an edit: refuses what cannot run, and mends the declarations that it has made false."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from onnxtyped._edit.targets import subject
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.declarations import declared_type
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.scopes import all_scopes, scope_of
from onnxtyped._schema.domains import function_key
from onnxtyped._semantics.inference.engine import functions_of, infer_model
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact, contradiction
from onnxtyped._semantics.inference.frames import Inference
from onnxtyped._semantics.inference.tracking import LASTING, Change, Tracker, entry_of
from onnxtyped._support.text import quote
from onnxtyped._types.size_math import is_resolved
from onnxtyped._types.size_text import parse, to_dim
from onnxtyped._types.value_types import (
    Dim,
    OptionalType,
    SequenceType,
    SparseTensorType,
    TensorType,
    ValueType,
)
from onnxtyped.errors import EditError
from onnxtyped.proto import ModelProto

Before = Callable[[Slot], Fact]


def facts_before(tracker: Tracker, change: Change) -> Before:
    return lambda slot: change.before.get(slot) or tracker.fact(slot)


def _is_unchanged(old: Fact, new: Fact) -> bool:
    is_known = new.shape is not None and all(map(is_resolved, new.shape))
    has_same_elements = (old.values, old.fill) == (new.values, new.fill)
    return is_known and has_same_elements and old.to_type() == new.to_type()


def reached(
    model: ModelProto, sources: Sequence[Entry | Slot], before: Before, runs: Sequence[Inference]
) -> tuple[dict[Slot, None], set[Entry]]:
    """The values whose type may have changed, and the nodes that read or write them."""
    functions = functions_of(model)
    callee: dict[Entry, Scope] = {}
    callers: dict[Scope, list[Entry]] = {}
    for entry in (e for scope in all_scopes(model) for e in scope.nodes) if functions else ():
        node = entry.message
        if function := functions.get(function_key(node.domain, node.op_type, node.overload)):
            callee[entry] = scope_of(function)
            callers.setdefault(callee[entry], []).append(entry)
    slots: dict[Slot, None] = {}
    entries: set[Entry] = set()
    pending = list(reversed(sources))
    while pending:
        item = pending.pop()
        if isinstance(item, Slot):
            facts = (run.fact(item.scope.body, item.name) for run in runs)
            if item in slots or all(_is_unchanged(before(item), fact) for fact in facts):
                continue
            slots[item] = None
            pending += [entry for entry, _ in item.uses]
            for scope in (m.scope for m in item.mentions if m.role is Role.OUTPUT):
                pending += [scope.owner] if scope.owner else callers.get(scope, [])
        elif item not in entries and item.is_placed:
            entries.add(item)
            pending += filter(None, item.outputs)
            pending += [slot for child in item.children for slot in child.listed(Role.INPUT)]
            if function_scope := callee.get(item):  # its attributes may decide any shape in there
                pending += [s for scope in function_scope.inwards() for s in scope.defined()]
    return slots, entries


def _dimension(old: Dim, found: Sequence[Dim], fill: bool) -> Dim:
    """`found` has what inference says, then what it says with numbers tried for the new names."""
    new = found[0]
    if isinstance(new, int) and any(other != new for other in found):
        return None
    if old is None or old == new or (new is not None and to_dim(parse(old)) == new):
        return old
    return new if fill or isinstance(old, str) else None


def _mended(
    declared: ValueType, facts: Sequence[Fact], *, fill: bool, keep_rank: bool
) -> ValueType | None:
    """`declared`, without what `facts` do not bear out."""
    fact = facts[0]
    if contradiction(Fact.of_type(declared), fact) == "type":
        return fact.to_type()
    if isinstance(declared, (SequenceType, OptionalType)) and declared.elem_type:
        items = [each.item or UNKNOWN for each in facts]
        return replace(
            declared, elem_type=_mended(declared.elem_type, items, fill=fill, keep_rank=keep_rank)
        )
    if not isinstance(declared, (TensorType, SparseTensorType)) or declared.shape is None:
        return declared
    if fact.shape is None:
        return replace(declared, shape=(None,) * len(declared.shape) if keep_rank else None)
    if len(fact.shape) != len(declared.shape):
        return replace(declared, shape=tuple(to_dim(s) if fill else None for s in fact.shape))
    shapes = [
        each.shape if each.rank == fact.rank and each.shape else (None,) * len(fact.shape)
        for each in facts
    ]
    columns = zip(declared.shape, *shapes, strict=True)
    return replace(
        declared,
        shape=tuple(_dimension(old, list(map(to_dim, sizes)), fill) for old, *sizes in columns),
    )


def _known(declared: ValueType | None) -> int:
    if isinstance(declared, (SequenceType, OptionalType)):
        return _known(declared.elem_type)
    return sum(dim is not None for dim in getattr(declared, "shape", None) or ())


def mend(
    editor: Editor,
    slots: Sequence[Slot],
    before: Before,
    runs: Sequence[Inference],
    *,
    fill: bool,
    changes_rank: bool = False,
    may_retype: bool = False,
) -> tuple[str, ...]:
    """Mends the declarations of `slots`, and returns the names of those that now say less.

    With `fill`, a size that has changed is declared anew; without, it becomes unknown. Raises
    `EditError` if an output of the model would get another element type, unless `may_retype`.
    """
    facts = {slot: [run.fact(slot.scope.body, slot.name) for run in runs] for slot in slots}
    # After an unknown operator, the old rank is all that there is to go by.
    same_ranks = not changes_rank and all(
        f[0].rank in (None, before(slot).rank) for slot, f in facts.items()
    )
    dropped: dict[str, None] = {}
    for slot in slots:
        for mention in slot.declarations():
            declared, is_main = declared_type(mention.message), mention.scope.model() is not None
            if declared is None or (is_main and mention.role is Role.INPUT):
                continue
            is_result = is_main and mention.role is Role.OUTPUT  # which has to declare a rank
            is_retyped = contradiction(Fact.of_type(declared), facts[slot][0]) == "type"
            if is_result and is_retyped and not may_retype:
                raise EditError(
                    f"the output {quote(slot.name)} is {declared}, but would be {facts[slot][0]}; "
                    "insert a Cast, or take it out with remove_output and expose it anew"
                )
            new = _mended(declared, facts[slot], fill=fill, keep_rank=same_ranks or is_result)
            if new is not None and new != declared:
                editor.declare(mention, new)
                if _known(new) < _known(declared):
                    dropped[slot.name] = None
    return tuple(dropped)


def faults_in(inference: Inference) -> dict[Entry, str]:
    found = ((entry_of(finding), finding.message) for finding in reversed(inference.findings))
    return dict(reversed([(entry, message) for entry, message in found if entry]))


def describe(entry: Entry, fault: str) -> str:
    return f"{subject(entry)}: {fault.removeprefix(f'{entry.message.op_type}: ')}"


def refuse(faults: dict[Entry, str]) -> None:
    for entry, fault in faults.items():
        raise EditError(describe(entry, fault))


def follow(editor: Editor, model: ModelProto, tracker: Tracker) -> Change:
    editor.sort_rewired()
    return tracker.follow(model)


def accept(
    editor: Editor, model: ModelProto, tracker: Tracker, change: Change | None = None
) -> None:
    """Ends an edit. `tracker` was up to date when it began. Raises `EditError`."""
    change = change or follow(editor, model, tracker)
    refuse(change.faults)
    if change.reaches_far:
        mend_beyond(editor, model, tracker, change, refusing=True)


def mend_beyond(
    editor: Editor, model: ModelProto, tracker: Tracker, change: Change, *, refusing: bool
) -> None:
    """Follows a change that reaches far by inferring the whole model without its declarations."""
    before = facts_before(tracker, change)
    runs = [infer_model(model, declared=False, assume=LASTING)]
    slots, entries = reached(model, change.sources, before, runs)
    faults = faults_in(runs[0]) if refusing else {}
    refuse({e: cause for e, cause in faults.items() if e not in tracker.faulty and e in entries})
    mend(
        editor,
        list(slots),
        before,
        runs,
        fill=True,
        changes_rank=change.changes_rank,
        may_retype=not refusing,
    )
