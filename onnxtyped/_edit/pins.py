"""Finds the nodes that stop a new size."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from onnxtyped._edit.retyping import Before, facts_before, faults_in, mend, reached
from onnxtyped._edit.targets import node_view
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.scopes import scope_of
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._semantics.inference.frames import Frame, Inference
from onnxtyped._semantics.inference.tracking import LASTING, Change, Tracker
from onnxtyped._support.text import shape_text
from onnxtyped._types.size_math import equal
from onnxtyped._types.size_text import evaluate, parse
from onnxtyped._types.sizes import Size
from onnxtyped._types.value_types import Dim, SparseTensorType, TensorType, ValueType
from onnxtyped._views.model import Model
from onnxtyped._views.node import Node
from onnxtyped.proto import NodeProto


@dataclass(frozen=True)
class Pin:
    """A node that cannot run at the new size, usually since a constant holds the old one."""

    node: Node
    """The node."""
    reason: str
    """What it holds, or what does not fit."""

    def __str__(self) -> str:
        return f"{self.node._subject()}: {self.reason}"


@dataclass(frozen=True)
class ShapeChange:
    """What a change of shape did to the rest of the model."""

    dropped: tuple[str, ...] = ()
    """The values whose declared dimensions became stale and are now unknown."""
    pinned: tuple[Pin, ...] = ()
    """The nodes that stop the new size. The model does not run at it until they are changed."""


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
    model: Model, name: str, old: Sequence[Dim] | None
) -> Iterator[dict[str, ValueType]]:
    """The inputs' types with numbers in the place of the axes of `name` that have been freed.

    A node is pinned if it takes none of them. They are multiples and halves of the old sizes, so a
    node that only wants a size to be even, or below some limit, is not.
    """
    types = {
        v.name: t for v in model.inputs if isinstance(t := v.type, (TensorType, SparseTensorType))
    }
    new = types[name].shape or () if name in types else ()
    former = old if old is not None and len(old) == len(new) else (None,) * len(new)
    free = [
        axis
        for axis, dim in enumerate(new)
        if not isinstance(dim, int) and (dim is None or dim != former[axis])
    ]
    for trial, factor in enumerate((2, 3, 8) if free else ()):
        shape, by_name = list(new), dict[str, int]()
        for count, axis in enumerate(free):
            was, dim = former[axis], new[axis]
            if not isinstance(was, int) or was < 1:
                size = (3, 96, 256)[trial] + 32 * count * bool(trial) + count * (not trial)
            else:
                size = (
                    was // 2 if trial == 2 and was > 2 and was % 2 == 0 else was * (factor + count)
                )
            shape[axis] = (
                by_name.setdefault(dim, size) if isinstance(dim, str) and dim != "?" else size
            )
        tried: dict[str, ValueType] = {
            key: replace(
                t, shape=t.shape and tuple(evaluate(parse(d), by_name) or d for d in t.shape)
            )
            for key, t in types.items()
        }
        yield tried | {name: replace(types[name], shape=tuple(shape))}


def _reason(entry: Entry, run: Inference, message: str) -> str:
    node = entry.message
    target = run.fact(entry.scope.body, node.input[-1]).constant if node.input[1:] else None
    if node.op_type == "Reshape" and target:
        return f"its target shape is the constant {shape_text(map(int, target))}"
    return message.removeprefix(f"{node.op_type}: ")


def spread(
    editor: Editor,
    model: Model,
    tracker: Tracker,
    change: Change,
    source: Slot,
    trials: Iterator[Mapping[str, ValueType]] | None = None,
) -> ShapeChange:
    """Drops what a change of `source` has made stale, and finds the pins."""
    before = facts_before(tracker, change)
    infer = partial(
        infer_model,
        model.proto,
        declared=False,
        assume=LASTING,
        recover=partial(_as_if_lifted, before),
    )
    runs = [infer()]
    faults, stopping = faults_in(runs[0]), None
    for types in trials or ():
        run = infer(inputs=types)
        found = faults_in(run)
        stopping = {e: cause for e, cause in (stopping or found).items() if e in found}
        if not stopping:
            break
        runs[1:] = runs[1:] or [run]
    runs[1:] = runs[1:] if stopping else []
    slots, entries = reached(model.proto, [source], before, runs)
    pins = [
        Pin(node_view(model, entry), _reason(entry, runs[0], cause))
        for entry, cause in ((stopping or {}) | faults).items()
        if entry in entries
    ]
    dropped = mend(editor, [slot for slot in slots if slot is not source], before, runs, fill=False)
    tracker.forget()
    return ShapeChange(dropped, tuple(pins))
