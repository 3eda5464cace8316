"""Changes the shapes of a model's inputs."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import chain
from typing import overload

from onnxtyped._edit.retyping import faults_in, follow
from onnxtyped._edit.shape_change import ShapeChange
from onnxtyped._edit.targets import Name, NameT, editing, listed_as, main_scope
from onnxtyped._graph.core import Mention, Scope, Slot
from onnxtyped._graph.declarations import declared_type
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.weights import tensor_view
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._semantics.inference.frames import Inference
from onnxtyped._semantics.inference.knowledge import USUAL
from onnxtyped._semantics.inference.tracking import tracker_of
from onnxtyped._support.collector import paused_collector
from onnxtyped._support.text import listing, quote, shape_text, suggestion
from onnxtyped._types.size_math import free_names
from onnxtyped._types.size_text import as_size, parse, substitute, to_dim
from onnxtyped._types.value_types import (
    Dim,
    MapType,
    OptionalType,
    SequenceType,
    SparseTensorType,
    TensorType,
    ValueType,
)
from onnxtyped._views.model import Model
from onnxtyped.errors import EditError

__all__ = ["ShapeChange", "set_dim", "set_shape"]  # stored pickles name `ShapeChange` here

_REMEDY = "in an edit.transaction, set_shape lists the nodes that you must change"


def _checked(dim: Dim) -> Dim:
    if dim is None or (isinstance(dim, str) and dim):
        return dim
    if isinstance(dim, str) or (size := as_size(dim)) is None:
        raise EditError(f"{dim!r} is not a dimension; use a size, a name, or None for unknown")
    return size


def _require_room(slot: Slot, shape: Sequence[Dim]) -> None:
    """An input's default has to fit its declaration."""
    if (weight := slot.weight) is None:
        return
    held = tensor_view(weight).shape
    pairs = zip(shape, held, strict=False)
    if len(shape) != len(held) or any(isinstance(d, int) and d != n for d, n in pairs):
        raise EditError(
            f"{quote(slot.name)} has an initializer of shape {shape_text(held)}, which "
            "would not fit; use replace_weight with reshape=True"
        )


@overload
def set_shape(model: Model, name: Name, shape: Sequence[Dim]) -> ShapeChange: ...
@overload
def set_shape(model: Model, name: Mapping[NameT, Sequence[Dim]]) -> ShapeChange: ...
def set_shape(
    model: Model, name: Name | Mapping[NameT, Sequence[Dim]], shape: Sequence[Dim] | None = None
) -> ShapeChange:
    """Sets the shape of the input `name`: sizes, names, and None for unknown. A mapping from names
    to shapes sets several, which are judged together.

    The declarations downstream follow. The result's `pinned` has the nodes that hold a freed axis
    to its old size. Raises `PinnedError` if a node could no longer run, which quotes the condition
    of the `contract` that is broken, and `EditError` if `name` is not a tensor input.
    """
    from onnxtyped._edit.pins import spread, trial_types

    shapes: Iterable[tuple[Name, Sequence[Dim]]]
    if isinstance(name, Mapping) and shape is None:
        shapes = name.items()
    elif not isinstance(name, Mapping) and shape is not None:
        shapes = [(name, shape)]
    else:
        raise TypeError("set_shape takes a name and a shape, or one mapping from names to shapes")
    with editing(model) as editor:
        types, former = dict[Slot, ValueType](), dict[Slot, tuple[Dim, ...] | None]()
        main = main_scope(model)
        for each, dims in shapes:
            item = listed_as(model, main, Role.INPUT, each)
            slot, declared = item.slot, declared_type(item.message)
            if slot in types:
                raise EditError(f"the input {quote(slot.name)} is given twice")
            if isinstance(dims, str):
                raise EditError(
                    f"a shape is a list of dimensions such as ['n', 3], not {quote(dims)}"
                )
            if not isinstance(declared, (TensorType, SparseTensorType)):
                raise EditError(
                    f"{quote(slot.name)} is {declared or 'untyped'}; "
                    "only a tensor takes a list of dimensions"
                )
            new = tuple(map(_checked, dims))
            _require_room(slot, new)
            types[slot], former[slot] = replace(declared, shape=new), declared.shape
        tracker = tracker_of(model.proto)
        for slot, wanted in types.items():
            editor.set_type(slot, wanted)
        change = follow(editor, model.proto, tracker)
        change.sources.extend(types)
        if not any(slot.uses for slot in types):
            return ShapeChange()
        trials = trial_types(model, {slot.name: old for slot, old in former.items()})
        return spread(editor, model, tracker, change, trials, former)


def _with_dims(declared: ValueType, change: Callable[[Dim], Dim]) -> ValueType:
    if isinstance(declared, (TensorType, SparseTensorType)):
        return replace(declared, shape=declared.shape and tuple(map(change, declared.shape)))
    if isinstance(declared, (SequenceType, OptionalType)) and declared.elem_type:
        return replace(declared, elem_type=_with_dims(declared.elem_type, change))
    if isinstance(declared, MapType) and declared.value_type:
        return replace(declared, value_type=_with_dims(declared.value_type, change))
    return declared


class _Substitution:
    """Puts `value` for `name` in each dimension that it is called with."""

    def __init__(self, name: str, value: Dim) -> None:
        self.name, self.value = name, value
        self.count = 0
        self.known: set[str] = set()

    def in_type(self, declared: ValueType) -> tuple[ValueType, int]:
        """The new type, and how many of its dimensions mentioned the name."""
        self.count = 0
        return _with_dims(declared, self), self.count

    def __call__(self, dim: Dim) -> Dim:
        if not isinstance(dim, str):
            return dim
        size = parse(dim)
        names = {dim, *(free_names(size) if size is not None else ())}
        self.known |= names
        if self.name not in names:
            return dim
        self.count += 1
        if dim == self.name or size is None or self.value is None:
            return self.value
        value = parse(self.value)
        try:
            new = None if value is None else substitute(size, {self.name: value})
        except ZeroDivisionError:
            new = -1
        if isinstance(new, int) and not 0 <= new < 1 << 63:
            raise EditError(
                f"the dimension {quote(dim)} is no size when {self.name} is {self.value}"
            )
        return to_dim(new)


def _contradictions(inference: Inference) -> dict[object, str]:
    stale = (f for f in inference.findings if f.stale is not None and not f.conditional)
    return dict(
        [*faults_in(inference).items(), *(((id(f.node), f.stale), f.message) for f in stale)]
    )


def _refuse_size(name: str, value: Dim, after: Inference, before: Callable[[], Inference]) -> None:
    found = _contradictions(after)
    excused = _contradictions(before()) if found else {}
    for message in (message for key, message in found.items() if key not in excused):
        raise EditError(f"{quote(name)} cannot be {value}: {message}; {_REMEDY}")


def _refuse_unmet(model: Model, name: str, value: Dim, former: Mapping[Mention, ValueType]) -> None:
    from onnxtyped._edit.pins import unmet_condition

    olds = ((item.slot, former.get(item)) for item in main_scope(model).lists["input"])
    shapes = {slot: old.shape for slot, old in olds if isinstance(old, TensorType)}
    if unmet := unmet_condition(model, shapes):
        raise EditError(f"{quote(name)} cannot be {value}: {unmet}; {_REMEDY}")


def _fix_outputs(
    editor: Editor, scope: Scope, after: Inference, before: Callable[[], Inference]
) -> None:
    """Exporters give an output's sizes names of their own, which may now be numbers."""
    for item in scope.lists["output"]:
        declared, new = declared_type(item.message), after.fact(scope.body, item.slot.name).shape
        if not (isinstance(declared, TensorType) and declared.shape and new):
            continue
        pairs = zip(declared.shape, new, strict=False)
        if not any(isinstance(now, int) and now != dim for dim, now in pairs):
            continue
        old = before().fact(scope.body, item.slot.name).shape or ()
        if len(declared.shape) == len(old) == len(new):
            shape = tuple(
                now if isinstance(now, int) and now != was else dim
                for dim, was, now in zip(declared.shape, old, new, strict=True)
            )
            if shape != declared.shape:
                editor.declare(item, replace(declared, shape=shape))


def _inferred_with(
    editor: Editor,
    model: Model,
    types: Mapping[Mention, ValueType],
    inputs: Mapping[str, ValueType | Fact],
) -> Inference:
    """What would be inferred if these were declared."""
    editor.begin()
    try:
        for item, declared in types.items():
            editor.declare(item, declared)
        return infer_model(model.proto, inputs=inputs, assume=USUAL, lasting=True)
    finally:
        editor.roll_back()


def set_dim(model: Model, name: str, value: Dim) -> int:
    """Fixes the dimension called `name` to a size, renames it, or with None frees it, throughout.

    That includes expressions, such as `seq + past`, and the sizes of outputs that follow from it.
    Returns how many declared dimensions mentioned the name. Raises `EditError` if none did, or if
    the size breaks the model's `contract` or contradicts a declaration.
    """
    from onnxtyped._contract.analysis import glance
    from onnxtyped._edit.pins import defaults_of

    with editing(model) as editor, paused_collector():
        substitution = _Substitution(name, _checked(value))
        change = cache(substitution.in_type)
        former: dict[Mention, ValueType] = {}
        news: dict[Mention, ValueType] = {}
        total = 0
        for scope in main_scope(model).inwards():  # a function's names are its own
            for item in chain(*(scope.lists[field] for field in ("input", "output", "value_info"))):
                if (old := declared_type(item.message)) is not None:
                    new, count = change(old)
                    if count:
                        former[item], news[item], total = old, new, total + count
        if not former:
            names = sorted(substitution.known)
            hint = f"; the names are {listing(map(quote, names))}" if names else "; use set_shape"
            raise EditError(f"no dimension is named {quote(name)}{suggestion(name, names) or hint}")
        for item, new in news.items():
            if isinstance(new, TensorType) and new.shape and isinstance(substitution.value, int):
                _require_room(item.slot, new.shape)
            editor.declare(item, new)
        if isinstance(substitution.value, int):
            defaults = defaults_of(model)
            for inputs in (defaults, {}) if defaults else (defaults,):
                after = infer_model(
                    model.proto, inputs=inputs, assume=USUAL, lasting=True, demands=True
                )
                if after.findings or glance(after).clashes:
                    _refuse_unmet(model, name, value, former)
                before = cache(partial(_inferred_with, editor, model, former, inputs))
                _refuse_size(name, value, after, before)
            _fix_outputs(editor, main_scope(model), after, before)
        return total
