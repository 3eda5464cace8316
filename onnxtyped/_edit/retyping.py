"""After an edit: refuses what cannot run, and mends the declarations that it has made false."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from onnxtyped._edit.influence import heeding
from onnxtyped._edit.targets import subject
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.declarations import declared_type
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.functions import functions_of, key_of
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.order import Use
from onnxtyped._graph.scopes import all_scopes, scope_of
from onnxtyped._schema.traits import has_trait
from onnxtyped._semantics.inference.engine import infer_model, infer_node
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact, contradiction
from onnxtyped._semantics.inference.findings import Finding, NodeFault
from onnxtyped._semantics.inference.frames import Inference
from onnxtyped._semantics.inference.knowledge import USUAL
from onnxtyped._semantics.inference.tracking import FactChanges, Tracker, entry_of, has_gaps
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


def facts_before(tracker: Tracker, change: FactChanges) -> Before:
    return lambda slot: change.before.get(slot) or tracker.fact(slot)


def _is_unchanged(old: Fact, new: Fact) -> bool:
    is_known = new.shape is not None and all(map(is_resolved, new.shape))
    has_same_elements = (old.values, old.fill) == (new.values, new.fill)
    return is_known and has_same_elements and old.to_type() == new.to_type()


def reached(
    model: ModelProto, sources: Sequence[Entry | Slot], before: Before, runs: Sequence[Inference]
) -> tuple[dict[Slot, list[Fact]], set[Entry]]:
    """The values whose type may have changed, with each run's fact, and the nodes at them."""
    functions = functions_of(model)
    callee: dict[Entry, Scope] = {}
    callers: dict[Scope, list[Entry]] = {}
    for entry in (e for scope in all_scopes(model) for e in scope.nodes) if functions else ():
        if function := functions.get(key_of(entry.message)):
            callee[entry] = scope_of(function)
            callers.setdefault(callee[entry], []).append(entry)
    slots: dict[Slot, list[Fact]] = {}
    entries: set[Entry] = set()
    pending = list(reversed(sources))
    while pending:
        item = pending.pop()
        if isinstance(item, Slot):
            facts = [run.fact(item.scope.body, item.name) for run in runs]
            if item in slots or all(_is_unchanged(before(item), fact) for fact in facts):
                continue
            slots[item] = facts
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


def _dimension(old: Dim, was: Dim, found: Sequence[Dim], fill: bool) -> Dim:
    """`was` is what inference said. `found` has what it says now, then what it says with numbers
    tried for the new names."""
    new = found[0]
    if isinstance(new, int) and any(other != new for other in found):
        return None
    if new is not None and (
        new in (old, to_dim(parse(old))) or (new == was and type(old) is not int)
    ):
        return old
    return new if fill else None


def _mended(
    declared: ValueType, before: Fact, facts: Sequence[Fact], *, fill: bool, keep_rank: bool
) -> ValueType | None:
    """`declared`, without what `facts` do not bear out, and with `fill` what they say instead."""
    fact = facts[0]
    if contradiction(Fact.of_type(declared), fact) == "type":
        return fact.to_type()
    if isinstance(declared, (SequenceType, OptionalType)) and declared.elem_type:
        old, *items = (each.item or UNKNOWN for each in (before, *facts))
        item = _mended(declared.elem_type, old, items, fill=fill, keep_rank=keep_rank)
        return replace(declared, elem_type=item)
    if not isinstance(declared, (TensorType, SparseTensorType)) or declared.shape is None:
        return declared
    unknown = (None,) * len(declared.shape if fact.shape is None else fact.shape)
    if fact.shape is None:
        return replace(declared, shape=unknown if keep_rank else None)
    former, *shapes = (
        tuple(map(to_dim, each.shape)) if each.rank == fact.rank and each.shape else unknown
        for each in (before, *facts)
    )
    if len(unknown) != len(declared.shape):
        return replace(declared, shape=shapes[0] if fill else unknown)
    columns = zip(declared.shape, former, *shapes, strict=True)
    return replace(
        declared, shape=tuple(_dimension(old, was, now, fill) for old, was, *now in columns)
    )


def _known(declared: ValueType | None) -> int:
    if isinstance(declared, (SequenceType, OptionalType)):
        return _known(declared.elem_type)
    return sum(dim is not None for dim in getattr(declared, "shape", None) or ())


def mend(
    editor: Editor,
    facts: Mapping[Slot, Sequence[Fact]],
    before: Before,
    *,
    fill: bool,
    changes_rank: bool = False,
    may_retype: bool = False,
) -> tuple[str, ...]:
    """Mends the declarations of these values, and returns the names of those that now say less.

    With `fill`, a size that has changed is declared anew; without, it becomes unknown. Raises
    `EditError` if an output of the model would get another element type, unless `may_retype`.
    """
    # After an unknown operator, the old rank is all that there is to go by.
    same_ranks = not changes_rank and all(
        f[0].rank in (None, before(slot).rank) for slot, f in facts.items()
    )
    dropped: dict[str, None] = {}
    for slot, found in facts.items():
        for mention in slot.declarations():
            declared, is_main = declared_type(mention.message), mention.scope.model() is not None
            if declared is None or (is_main and mention.role is Role.INPUT):
                continue
            is_result = is_main and mention.role is Role.OUTPUT  # which has to declare a rank
            is_retyped = contradiction(Fact.of_type(declared), found[0]) == "type"
            if is_result and is_retyped and not may_retype:
                raise EditError(
                    f"the output {quote(slot.name)} is {declared}, but would be {found[0]}; "
                    "insert a Cast, or take it out with remove_output and expose it anew"
                )
            new = _mended(
                declared, before(slot), found, fill=fill, keep_rank=same_ranks or is_result
            )
            if new is not None and new != declared:
                editor.declare(mention, new)
                if _known(new) < _known(declared):
                    dropped[slot.name] = None
    return tuple(dropped)


def _is_harmless(finding: Finding, entry: Entry, inference: Inference) -> bool:
    """Exporters choose a branch by a size, so the other one need not fit. Only some operators are
    checked before they run."""
    if finding.kind != "shape" or has_trait(entry.message, "shapes_checked_on_load"):
        return False
    return any({each.runs for each in inference.frames(step.body)} == {0} for step in finding.route)


def faults_in(inference: Inference) -> dict[Entry, str]:
    """The nodes that cannot run, each with the first cause."""
    faults: dict[Entry, str] = {}
    for finding in inference.findings:
        if (entry := entry_of(finding)) and not _is_harmless(finding, entry, inference):
            faults.setdefault(entry, finding.message)
    return faults


def refuse_faults(faults: Mapping[Entry, str], lead: str = "") -> None:
    """Raises `EditError` for the first."""
    for entry, fault in faults.items():
        cause = fault.removeprefix(f"{entry.message.op_type}: ")
        raise EditError(f"{subject(entry)}: {lead and f'{lead}: '}{cause}")


def _is_derived(model: ModelProto, tracker: Tracker, entry: Entry) -> bool:
    """Whether inference knows every size of the node's results, without their declarations."""
    scope = entry.scope
    try:
        facts = infer_node(
            entry.message, lambda n: tracker.fact(scope.find(n)), scope.opsets(model)
        )
    except NodeFault:
        return False
    return not any(map(has_gaps, facts))


def follow(
    editor: Editor, model: ModelProto, tracker: Tracker, doubted: Iterable[Entry] = ()
) -> FactChanges:
    """`doubted` are nodes whose shapes may have changed in a way that inference cannot see."""
    editor.sort_rewired()
    change = tracker.follow(model)
    for entry in doubted:
        if entry.is_placed and (change.reaches_far or not _is_derived(model, tracker, entry)):
            change.sources.append(entry)
            change.reaches_far = True
            tracker.forget()
    return change


def accept(
    editor: Editor,
    model: ModelProto,
    tracker: Tracker,
    slots: Iterable[Slot | None] = (),
    uses: Sequence[Use] = (),
) -> None:
    """Ends an edit, after which `slots` may hold other elements, and `uses` read other values.
    `tracker` was up to date when it began. Raises `EditError`."""
    editor.sort_rewired()
    doubted = heeding(model, slots, uses)
    # What holds for every call of a function may hide what has changed for each.
    doubted += [entry for entry, _ in uses if entry.scope.tree.root.model() is None]
    conclude(editor, model, tracker, follow(editor, model, tracker, doubted))


def conclude(editor: Editor, model: ModelProto, tracker: Tracker, change: FactChanges) -> None:
    """Follows a change that reaches far by inferring the whole model without its declarations."""
    refuse_faults(change.faults)
    if change.reaches_far:
        before = facts_before(tracker, change)
        runs = [infer_model(model, declared=False, assume=USUAL, lasting=True)]
        facts, entries = reached(model, change.sources, before, runs)
        faults = faults_in(runs[0]).items()
        refuse_faults({e: cause for e, cause in faults if e not in tracker.faulty and e in entries})
        mend(editor, facts, before, fill=True, changes_rank=change.changes_rank)
