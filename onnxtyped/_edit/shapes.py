"""Changes the shapes of a model's inputs."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import replace

from onnxtyped._edit.pins import ShapeChange, spread, trial_types
from onnxtyped._edit.retyping import follow
from onnxtyped._edit.targets import Name, editing, listed_as, main_scope
from onnxtyped._graph.core import Scope
from onnxtyped._graph.declarations import declared_type
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.weights import tensor_view
from onnxtyped._infer.engine import infer_model
from onnxtyped._infer.frames import Inference
from onnxtyped._infer.tracking import LASTING, tracker_of
from onnxtyped._support.text import listing, quote, shape_text, suggestion
from onnxtyped._types.size_math import free_names
from onnxtyped._types.size_text import parse, substitute, to_dim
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


def _checked(dim: Dim) -> Dim:
    if dim is None or (isinstance(dim, str) and dim):
        return dim
    try:
        size = -1 if isinstance(dim, (str, bool)) else operator.index(dim)
    except TypeError:
        size = -1
    if not 0 <= size < 1 << 63:
        raise EditError(f"{dim!r} is not a dimension; use a size, a name, or None for unknown")
    return size


def set_shape(model: Model, name: Name, shape: Sequence[Dim]) -> ShapeChange:
    """Sets the shape of the input `name`: sizes, names, and None for unknown.

    Declared dimensions downstream that no longer hold become unknown; `infer_shapes` fills them in
    again. The result's `pinned` has the nodes that stop the new size. Raises `EditError` if `name`
    is not a tensor input.
    """
    with editing(model) as editor:
        item = listed_as(model, main_scope(model), Role.INPUT, name)
        slot, declared = item.slot, declared_type(item.message)
        if isinstance(shape, str):
            raise EditError(f"a shape is a list of dimensions such as ['n', 3], not {quote(shape)}")
        if not isinstance(declared, (TensorType, SparseTensorType)):
            raise EditError(
                f"{quote(slot.name)} is {declared or 'untyped'}; "
                "only a tensor takes a list of dimensions"
            )
        new = tuple(_checked(dim) for dim in shape)
        if slot.weight:
            held = tensor_view(slot.weight).shape
            pairs = zip(new, held, strict=False)
            if len(new) != len(held) or any(isinstance(d, int) and d != n for d, n in pairs):
                raise EditError(
                    f"{quote(slot.name)} has an initializer of shape {shape_text(held)}, which "
                    "would not fit; use replace_weight with reshape=True"
                )
        tracker = tracker_of(model.proto)
        editor.set_type(slot, replace(declared, shape=new))
        change = follow(editor, model.proto, tracker)
        if not slot.uses:
            return ShapeChange()
        return spread(
            editor, model, tracker, change, slot, trial_types(model, slot.name, declared.shape)
        )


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


def _contradictions(inference: Inference) -> dict[tuple[int, str | None], str]:
    return {(id(f.node), f.stale): f.message for f in inference.findings if not f.conditional}


def _fix_outputs(editor: Editor, scope: Scope, before: Inference, after: Inference) -> None:
    """Exporters give an output's sizes names of their own, which may now be numbers."""
    for item in scope.lists["output"]:
        declared = declared_type(item.message)
        old, new = (run.fact(scope.body, item.slot.name).shape for run in (before, after))
        if isinstance(declared, TensorType) and declared.shape and old and new:
            shape = tuple(
                now if isinstance(now, int) and now != was else dim
                for dim, was, now in zip(declared.shape, old, new, strict=False)
            )
            if len(declared.shape) == len(old) == len(new) and shape != declared.shape:
                editor.declare(item, replace(declared, shape=shape))


def set_dim(model: Model, name: str, value: Dim) -> int:
    """Fixes the dimension called `name` to a size, renames it, or with None frees it, throughout.

    That includes expressions, such as `seq + past`, and the sizes of outputs that follow from it.
    Returns how many declared dimensions mentioned the name. Raises `EditError` if none did, or if
    the model contradicts the size.
    """
    with editing(model) as editor:
        substitution = _Substitution(name, _checked(value))
        changes, known = [], dict[ValueType, tuple[ValueType, int]]()
        for scope in main_scope(model).inwards():  # a function's names are its own
            for item in (
                m for field in ("input", "output", "value_info") for m in scope.lists[field]
            ):
                if (old := declared_type(item.message)) is not None:
                    if old not in known:
                        substitution.count = 0
                        known[old] = _with_dims(old, substitution), substitution.count
                    changes += [(item, *known[old])] * bool(known[old][1])
        if not changes:
            names = sorted(substitution.known)
            hint = f"; the names are {listing(map(quote, names))}" if names else "; use set_shape"
            raise EditError(f"no dimension is named {quote(name)}{suggestion(name, names) or hint}")
        is_size = isinstance(substitution.value, int)
        before = infer_model(model.proto, assume=LASTING) if is_size else None
        for item, new, _ in changes:
            editor.declare(item, new)
        if before is not None:
            after, excused = infer_model(model.proto, assume=LASTING), _contradictions(before)
            for key, message in _contradictions(after).items():
                if key not in excused:
                    raise EditError(
                        f"{quote(name)} cannot be {value}: {message}; "
                        "set_shape sets an input's size all the same, and lists what stops it"
                    )
            _fix_outputs(editor, main_scope(model), before, after)
        return sum(count for _, _, count in changes)
