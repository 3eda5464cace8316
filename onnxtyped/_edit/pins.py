"""Edits of sizes: the nodes that stop a new one, and the refusal when the last transaction ends."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from onnxtyped._check.added import first_error
from onnxtyped._contract.analysis import glance
from onnxtyped._contract.resizing import broken_by_sizes
from onnxtyped._edit.retyping import Before, facts_before, faults_in, mend, reached
from onnxtyped._edit.shape_change import Pin, PinnedError, ShapeChange
from onnxtyped._edit.targets import main_scope, node_view, subject, unknown_value
from onnxtyped._graph.constants import can_be_fed
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.declarations import declared_type
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.scopes import all_scopes, scope_of
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact
from onnxtyped._semantics.inference.frames import Frame, Inference
from onnxtyped._semantics.inference.knowledge import USUAL
from onnxtyped._semantics.inference.literals import fact_of_tensor
from onnxtyped._semantics.inference.refining import refine_declared
from onnxtyped._semantics.inference.tracking import FactChanges, Tracker, tracker_of
from onnxtyped._support.text import counted, printable, shape_text
from onnxtyped._types.size_math import equal
from onnxtyped._types.size_text import UNKNOWN_NAMES, evaluate, parse
from onnxtyped._types.sizes import Size
from onnxtyped._types.value_types import Dim, SparseTensorType, TensorType, ValueType
from onnxtyped._views.model import Model
from onnxtyped._views.node import Node
from onnxtyped.proto import ModelProto, NodeProto

Resized: TypeAlias = Mapping[Slot, tuple[Dim, ...] | None]
"""The inputs that got another shape, each with the one that it had."""


def _resized(
    shape: Sequence[Size | None], axis: int, rank: int, was: Size, now: Size
) -> list[Size | None] | None:
    """`shape` after `axis` of an input of that rank went from `was` to `now`, if that is clear."""
    alike = [place for place, size in enumerate(shape) if equal(size, was)]
    places = [p for p in (axis + len(shape) - rank, axis) if p in alike] or alike * (
        len(alike) == 1
    )
    if places:
        return [*shape[: places[0]], now, *shape[places[0] + 1 :]]
    first = shape[0] if shape and axis == 0 else None  # a batch that is merged with other axes
    if isinstance(first, int) and isinstance(was, int) and was and first % was == 0:
        return [first // was * now, *shape[1:]]
    return None


def _as_if_lifted(before: Before, frame: Frame, node: NodeProto, facts: list[Fact]) -> list[Fact]:
    """What a pinned node would give if it let the new size through. That shows the pins behind."""
    scope = scope_of(frame.body)
    moves: dict[tuple[Size, Size], tuple[int, int]] = {}
    for name in filter(None, node.input):
        old, new = before(scope.resolve(name)).shape or (), frame.fact(name).shape or ()
        for axis, (was, now) in enumerate(
            zip(old, new, strict=True) if len(old) == len(new) else ()
        ):
            if was is not None and now is not None and not equal(was, now):
                moves.setdefault((was, now), (axis, len(old)))
    lifted = []
    for name, fact in zip(node.output, facts, strict=True):
        shape: Sequence[Size | None] | None = before(scope.resolve(name)).shape if moves else None
        for (was, now), (axis, rank) in moves.items():
            shape = shape and _resized(shape, axis, rank, was, now)
        lifted.append(fact._replace(shape=tuple(shape)) if shape else fact)
    return lifted


def trial_types(
    model: Model, former: Mapping[str, Sequence[Dim] | None]
) -> Iterator[dict[str, ValueType]]:
    """The inputs' types with numbers in the place of the axes that were freed since `former`.

    A node is pinned if it takes none of them. They are multiples and halves of the old sizes, so a
    node that only wants a size to be even, or below some limit, is not.
    """
    types = {
        v.name: t for v in model.inputs if isinstance(t := v.type, (TensorType, SparseTensorType))
    }
    free = []
    for name in filter(types.__contains__, former):
        new, old = types[name].shape or (), former[name]
        old = old if old is not None and len(old) == len(new) else (None,) * len(new)
        axes = [a for a, d in enumerate(new) if not isinstance(d, int) and (not d or d != old[a])]
        free += [(name, count, axis, old[axis], new[axis]) for count, axis in enumerate(axes)]
    for trial, factor in enumerate((2, 3, 8) if free else ()):
        sizes, by_name = dict[tuple[str, int], int](), dict[str, int]()
        for name, count, axis, was, dim in free:
            if not isinstance(was, int) or was < 1:
                size = (3, 96, 256)[trial] + 32 * count * bool(trial) + count * (not trial)
            else:
                size = (
                    was // 2 if trial == 2 and was > 2 and was % 2 == 0 else was * (factor + count)
                )
            is_shared = isinstance(dim, str) and dim not in UNKNOWN_NAMES
            sizes[name, axis] = by_name.setdefault(str(dim), size) if is_shared else size
        tried: dict[str, ValueType] = {}
        for name, each in types.items():
            dims = enumerate(each.shape or ())
            shape = (sizes.get((name, a)) or evaluate(parse(d), by_name) or d for a, d in dims)
            tried[name] = replace(each, shape=each.shape and tuple(shape))
        yield tried


def _pins(model: Model, run: Inference, faults: Mapping[Entry, str]) -> tuple[Pin, ...]:
    pins = []
    for entry, cause in faults.items():
        node = entry.message
        target = run.fact(entry.scope.body, node.input[-1]).constant if node.input[1:] else None
        if node.op_type == "Reshape" and target:
            cause = f"its target shape is the constant {shape_text(map(int, target))}"
        pins.append(Pin(node_view(model, entry), cause.removeprefix(f"{node.op_type}: ")))
    return tuple(pins)


def unmet_condition(model: Model, former: Resized) -> Pin | None:
    """A node whose demand the inputs' new sizes break."""
    shapes = {slot.name: shape for slot, shape in former.items()}
    if not former or (rule := broken_by_sizes(model.proto, shapes)) is None:
        return None
    body, position = rule.place
    node = Node(body.node[position], model.graph._at(scope_of(body)))
    return Pin(node, f"the model needs {printable(rule.text)}")


def flaw_of(model: ModelProto, entry: Entry) -> str | None:
    """What is wrong with a node, apart from its types."""
    for slot in (slot for slot in entry.captures or () if not slot.is_defined):
        return str(unknown_value(slot.name, entry.scope))
    problem = first_error(model, [entry])
    return problem and problem.removeprefix(subject(entry)).lstrip(":, ")


def defaults_of(model: Model) -> dict[str, ValueType | Fact]:
    """The inputs that need not be fed. A model has to run with what they hold."""
    inputs = main_scope(model).listed(Role.INPUT)
    return {s.name: fact_of_tensor(s.weight) for s in inputs if s.weight and can_be_fed(s)}


def _still_pinned(model: Model, name: str, old: Sequence[Dim] | None) -> dict[Entry, str]:
    """The nodes that hold the input's freed axes to their old sizes, as the model is now."""
    infer = partial(infer_model, model.proto, declared=False, assume=USUAL, lasting=True)
    return _stopping(infer, defaults_of(model), trial_types(model, {name: old}))[0]


def _stopping(
    infer: Callable[..., Inference],
    defaults: Mapping[str, ValueType | Fact],
    trials: Iterable[Mapping[str, ValueType]],
) -> tuple[dict[Entry, str], list[Inference]]:
    """The nodes that take none of the trials, and if there are any, the first trial's inference."""
    stopping, first = dict[Entry, str](), list[Inference]()
    for types in trials:
        found = faults_in(run := infer(inputs={**defaults, **types}))
        stopping = {e: cause for e, cause in (stopping or found).items() if e in found}
        if not stopping:
            return {}, []
        first = first or [run]
    return stopping, first


class FinalCheck:
    """The last step of a transaction in which nodes may have stopped running. A kernel and its
    pads, or the weights of two layers, can only be changed one after the other."""

    def __init__(self, editor: Editor, model: Model, tracker: Tracker, change: FactChanges) -> None:
        self._editor, self._model = editor, model
        self.excused = tracker.faulty - change.faults.keys()
        before = facts_before(tracker, change)
        self._before = {s: before(s) for scope in all_scopes(model.proto) for s in scope.defined()}
        self.blanked: dict[Slot, None] = {}
        """The values whose sizes could not be known meanwhile."""
        self.flawed: dict[Entry, None] = {}
        self.resized: Resized = {}
        self.freed: list[tuple[Slot, Sequence[Dim], list[NodeProto]]] = []
        """Inputs that must take more than their former sizes, with the nodes that held them."""

    @staticmethod
    def due(editor: Editor, model: Model, tracker: Tracker, change: FactChanges) -> "FinalCheck":
        if not isinstance(verdict := editor.last_step, FinalCheck):
            verdict = editor.last_step = FinalCheck(editor, model, tracker, change)
        return verdict

    def _was(self, slot: Slot) -> Fact:
        return self._before.get(slot, UNKNOWN)

    def __call__(self) -> None:
        proto = self._model.proto
        fed = defaults_of(self._model)
        lifted = partial(_as_if_lifted, self._was)
        run = infer_model(proto, inputs=fed, assume=USUAL, lasting=True, recover=lifted)
        faults = {e: cause for e, cause in faults_in(run).items() if e not in self.excused}
        flaws = ((entry, flaw_of(proto, entry)) for entry in self.flawed if entry.is_placed)
        faults |= {entry: flaw for entry, flaw in flaws if flaw}
        for slot, former, nodes in self.freed:
            held = _still_pinned(self._model, slot.name, former).items()
            faults |= {e: cause for e, cause in held if any(e.message is n for n in nodes)}
        pins = _pins(self._model, run, faults)
        unmet = unmet_condition(self._model, self.resized)
        if pins := pins or tuple(filter(None, [unmet])):
            more = f" (and {counted(len(pins) - 1, 'more node')})" * (len(pins) > 1)
            more += f"; {unmet.reason}" if unmet and unmet not in pins else ""
            error = PinnedError(
                f"{pins[0]}{more}; if further changes mend that, make all in one edit.transaction"
            )
            error.pinned = pins
            raise error
        for item in main_scope(self._model).lists["output"] if fed else ():  # which needs a rank
            old, rank = declared_type(item.message), run.fact(item.scope.body, item.slot.name).rank
            if isinstance(old, TensorType) and old.shape and rank not in (None, len(old.shape)):
                self._editor.declare(item, replace(old, shape=(None,) * (rank or 0)))
        tracker = tracker_of(proto) if self.blanked else None
        for mention in (each for slot in self.blanked for each in slot.declarations()):
            if tracker and (old := declared_type(mention.message)):
                new = refine_declared(old, tracker.fact(mention.slot))
                self._editor.declare(mention, new or old)


def spread(
    editor: Editor,
    model: Model,
    tracker: Tracker,
    change: FactChanges,
    trials: Iterable[Mapping[str, ValueType]] = (),
    resized: Resized | None = None,
) -> ShapeChange:
    """Mends the declarations after a change of sizes, and finds the pins."""
    before = facts_before(tracker, change)
    infer = partial(
        infer_model,
        model.proto,
        declared=False,
        assume=USUAL,
        lasting=True,
        recover=partial(_as_if_lifted, before),
    )
    runs, defaults = [infer(demands=bool(resized))], defaults_of(model)
    usual = infer(inputs=defaults) if defaults else runs[0]
    every = faults_in(usual)
    stopping, runs[1:] = _stopping(infer, defaults, trials)
    facts, entries = reached(model.proto, change.sources, before, runs)
    faults = {entry: cause for entry, cause in every.items() if entry in entries}
    is_suspect = resized and not faults and glance(runs[0]).clashes
    unmet = unmet_condition(model, resized) if resized and is_suspect else None
    if unmet or change.faults or faults.keys() - tracker.faulty:
        is_first = editor.last_step is None
        verdict = FinalCheck.due(editor, model, tracker, change)
        verdict.excused |= every.keys() - entries if is_first else set()
    if resized and isinstance(editor.last_step, FinalCheck):
        editor.last_step.resized = {**resized, **editor.last_step.resized}
    # Behind a node that cannot run, sizes are guesses.
    dropped = mend(
        editor, facts, before, fill=not faults, changes_rank=change.changes_rank, may_retype=True
    )
    if faults and isinstance(editor.last_step, FinalCheck):
        editor.last_step.blanked.update(dict.fromkeys(facts))
    tracker.forget()
    held = {entry: cause for entry, cause in stopping.items() if entry in entries}
    return ShapeChange(dropped, (*_pins(model, usual, held | faults), *filter(None, [unmet])))
