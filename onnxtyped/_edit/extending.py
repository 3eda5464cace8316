"""Puts an expression into a model, as an output or in the place of a value."""

from __future__ import annotations

from collections.abc import Collection
from typing import cast

from onnxtyped._edit.retyping import accept
from onnxtyped._edit.signature import add_input, expose, reorder_inputs
from onnxtyped._edit.targets import (
    Name,
    check_new_name,
    editing,
    main_scope,
    scope_for,
    slot_for,
    value_view,
)
from onnxtyped._expr.assembly import require_declarable
from onnxtyped._expr.steps import (
    Apply,
    Constant,
    Input,
    Loaded,
    Step,
    Term,
    every_step,
    steps_behind,
)
from onnxtyped._expr.var import AnyVar, require_var
from onnxtyped._expr.written import ledger_of
from onnxtyped._graph import dead
from onnxtyped._graph.constants import can_be_fed
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.order import split_uses
from onnxtyped._graph.scopes import all_scopes
from onnxtyped._semantics.inference.facts import Fact, contradiction
from onnxtyped._semantics.inference.tracking import FactChanges, Tracker, tracker_of
from onnxtyped._support.text import quote
from onnxtyped._types.size_math import free_names
from onnxtyped._types.value_types import Dim
from onnxtyped._views.model import Model
from onnxtyped._views.value import Value
from onnxtyped.errors import EditError


def add_output(model: Model, name: str, var: AnyVar | Value) -> Value:
    """Adds the nodes that compute `var` to the model, and an output `name`, which it returns.

    An `expr.input` in it becomes a new input, unless the model has one of that name. Raises
    `EditError` if the name is taken, or a node cannot be converted to the model's opset.
    """
    from onnxtyped._edit.placing import Placing, refusing

    check_new_name(name)
    if isinstance(given := cast("object", var), str):
        raise EditError(
            f"the output must be a Var, not a name; use edit.expose(model, {quote(given)}), or "
            f"pass expr.value(model, {quote(given)}) to give it another name"
        )
    with editing(model) as editor, refusing():
        term = require_var(var, "the output")
        scope, tracker = main_scope(model), tracker_of(model.proto)
        if isinstance(term.step, Loaded) and term.step.value._slot() is scope.find(name):
            return expose(model, name)[0]
        if scope.is_taken(name):
            raise EditError(f"the name {quote(name)} is taken; choose another, or use substitute")
        _require_current(term, tracker)
        editor.forget(scope.resolve(name))
        Placing(editor, model, scope).place([term], [name], scope.nodes.last)
        accept(editor, model.proto, tracker)
        # The model may have changed since the expression was inferred.
        fact = tracker_of(model.proto).fact(scope.find(name))
        if term.is_declared or fact.shape is None:
            require_declarable(name, term)
            return expose(model, name, types={name: term.type} if term.type else None)[0]
        return expose(model, name)[0]


def _steps(term: Term) -> list[Step]:
    return every_step(steps_behind([term])[0])


def _require_current(term: Term, tracker: Tracker) -> None:
    """A body declares the types that it was traced with, so the model must still have those."""
    steps = _steps(term)
    if not any(isinstance(step, Apply) and step.bodies for step in steps):
        return
    for read in (read for step in steps for read in step.reads() if not read.is_declared):
        if isinstance(read.step, Loaded):
            now = tracker.fact(read.step.value._slot()).to_type()
            if now not in (None, read.type):
                raise EditError(
                    f"{quote(read.step.value.name)} was {read.type} when the expression was made, "
                    f"and is {now} now; take it again with expr.value"
                )


def free_output(editor: Editor, entry: Entry, slot: Slot) -> Slot:
    """Has a node write to a new value, so that another node can write `slot`."""
    fresh = slot.scope.tree.fresh_name(slot.name)
    editor.update(entry, output=[fresh if n == slot.name else n for n in entry.message.output])
    return slot.scope.resolve(fresh)


def _move_uses(editor: Editor, new: Slot, uses: list[tuple[Entry, int]]) -> None:
    for entry, position in uses:
        editor.set_input(entry, position, new)


class _Freeing:
    """Made before `new` takes the place of `old`, while the model's facts are the old ones."""

    def __init__(self, model: Model, old: Fact, new: Fact) -> None:
        self._model, self._old = model, old
        sizes = zip(old.shape or (), new.shape or (), strict=False)
        freed = [(a, b) for a, b in sizes if isinstance(a, int) and not isinstance(b, int)]
        self._former: dict[Dim, int | None] = {
            name: was if str(now) == name else None
            for was, now in freed
            if now is not None
            for name in free_names(now)
        }
        """The names in the freed sizes, each with the number that it replaces if it does so."""
        tracker = tracker_of(model.proto)
        scopes = all_scopes(model.proto) if freed else ()
        self._before = {slot: tracker.fact(slot) for scope in scopes for slot in scope.defined()}

    def judge(self, editor: Editor, new: Slot, inputs: Collection[str]) -> None:
        """Tries other sizes for the inputs that have one of the names, and for the nameless axes
        of `inputs`. A node that takes none must have changed by the end of the transaction."""
        from onnxtyped._edit.pins import FinalCheck, spread, trial_types

        if not (self._before and new.uses):
            return
        model, change = (
            self._model,
            FactChanges(before=self._before | {new: self._old}, sources=[new]),
        )
        for value in model.inputs:
            shape = value.shape or ()
            if self._former.keys() & shape or (value.name in inputs and None in shape):
                former = [self._former.get(dim, dim) for dim in shape]
                trials = trial_types(model, {value.name: former})
                if pinned := spread(editor, model, tracker_of(model.proto), change, trials).pinned:
                    verdict = FinalCheck.due(editor, model, tracker_of(model.proto), change)
                    verdict.freed.append((value._slot(), former, [p.node.proto for p in pinned]))


def substitute(model: Model, old: Name | AnyVar, var: AnyVar | Value) -> Value:
    """The value that takes the place of `old`, computed by `var`. What is left unused goes.

    `var` may itself be computed from `old`. A node's output keeps its name, so it stays an output
    of the model if it was one. An input that nothing reads any longer gives its place to the
    `expr.input`s of `var`, and an `expr.input` of its own name turns any value into an input.
    Raises `EditError` if `var` has another type, rank or fixed size, and as `add_output` does.
    Raises `PinnedError` if `var` frees a size that was fixed, and nodes hold it to the old one.
    """
    from onnxtyped._edit.placing import Placing, refusing

    if isinstance(old, AnyVar):
        if not isinstance(old._term.step, Loaded):
            raise EditError(f"{old!r} is not a value of the model; pass a name, or an expr.value")
        old = old._term.step.value
    with editing(model) as editor, refusing():
        term = require_var(var, "the substitute")
        scope = scope_for(model, None, old)
        slot, tracker = slot_for(model, scope, old), tracker_of(model.proto)
        subject = quote(slot.name)
        if contradiction(fact := tracker.fact(slot), term.fact):
            raise EditError(f"{subject} is {fact}, but its substitute is {term.fact}")
        _require_current(term, tracker)
        editor.sort(scope)
        steps = _steps(term)
        read = [step.value._slot() for step in steps if isinstance(step, Loaded)]
        ledger = ledger_of(model.proto)  # what is written of `var` goes on reading the old value
        entries = (each.entry() for step in steps for each in ledger.get(step, {}).values())
        read += [output for entry in entries if entry for output in entry.outputs if output]
        before, after = split_uses(slot, read, scope)
        freeing = _Freeing(model, fact, term.fact)
        if slot.producer:
            former = free_output(editor, slot.producer, slot)
            _move_uses(editor, former, before)
            if isinstance(term.step, Input) and term.step.name == slot.name and scope.model():
                add_input(model, slot.name, term.step.type)
            elif isinstance(term.step, Constant):
                Placing(editor, model, scope).define(slot, term.step.tensor, former.producer)
            else:
                placing = Placing(editor, model, scope, {slot: former})
                placing.place([term], [slot.name], former.producer)
            dead.sweep(editor, [former])
            new = slot
        else:
            new = _replace_source(editor, model, slot, fact, term, after)
        accept(editor, model.proto, tracker, [new])
        freeing.judge(editor, new, {s.name for s in steps if isinstance(s, Input)})
        return value_view(model, new)


def _replace_source(
    editor: Editor, model: Model, slot: Slot, fact: Fact, term: Term, uses: list[tuple[Entry, int]]
) -> Slot:
    """For an input or a weight, which no node can be made to write."""
    from onnxtyped._edit.placing import Placing

    scope, name = slot.scope, slot.name
    if slot.is_output:
        raise EditError(f"{quote(name)} is an output that no node writes; use add_output")
    is_main_input = can_be_fed(slot) and scope.model() is not None
    order = model.graph.inputs.keys() if is_main_input else ()
    namesakes = [step for step in _steps(term) if isinstance(step, Input) and step.name == name]
    gives_way = any(not is_main_input or step.type != fact.to_type() for step in namesakes)
    if gives_way:
        editor.rename({slot: scope.tree.fresh_name(name)})
        scope.resolve(name)  # so that it is not handed out as a fresh one
    placing = Placing(editor, model, scope)
    is_leaf = isinstance(term.step, (Constant, Input, Loaded))
    leaf = scope.resolve(placing.name(term, name)) if is_leaf else None
    if leaf and all(entry.scope.find(leaf.name) is leaf for entry, _ in uses):
        new = leaf
    else:
        new = scope.resolve(scope.tree.fresh_name(name))
        placing.place([term], [new.name], None)
    _move_uses(editor, new, uses)
    if new is slot:
        return slot
    if is_main_input and dead.is_unused(slot):
        editor.discard(slot)
        earlier = order[: order.index(name)]
        added = [key for key in model.graph.inputs.keys() if key == name or key not in order]  # noqa: SIM118
        reorder_inputs(model, [*earlier, *added])
    elif gives_way and not dead.is_unused(slot):
        raise EditError(f"{quote(name)} is still read; give the new input another name")
    dead.sweep(editor, [slot])
    return new
