"""Adds, replaces and removes weights."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from onnxtyped._edit.influence import heeding
from onnxtyped._edit.retyping import follow
from onnxtyped._edit.shape_change import ShapeChange
from onnxtyped._edit.targets import (
    AnyGraph,
    Name,
    check_new_name,
    editing,
    main_scope,
    own_slot,
    scope_for,
    value_view,
)
from onnxtyped._edit.wiring import refuse_if_needed
from onnxtyped._graph.constants import can_be_fed, constant_node, held_by
from onnxtyped._graph.core import Scope, Slot
from onnxtyped._graph.dead import remove_with_outputs
from onnxtyped._graph.declarations import declared_type
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.weights import add_initializer, find_weight, takes_initializers, tensor_view
from onnxtyped._semantics.inference.literals import follows
from onnxtyped._semantics.inference.tracking import tracker_of
from onnxtyped._support.text import quote, shape_text, suggestion
from onnxtyped._tensors.conversion import from_python
from onnxtyped._tensors.layout import is_on_disk
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._types.elements import INTEGER_TYPES, TYPED_FIELDS
from onnxtyped._types.value_types import Dim, SparseTensorType, TensorType
from onnxtyped._types.versions import FIRST_IR_VERSIONS, data_types_in
from onnxtyped._views.model import Model
from onnxtyped._views.value import Value
from onnxtyped._wire.message import Message
from onnxtyped.errors import EditError, OnnxError
from onnxtyped.proto import (
    DataType,
    SparseTensorProto,
    TensorProto,
)

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from onnxtyped._tensors.scratch import Scratch

_SCRATCHES: WeakKeyDictionary[Model, Scratch] = WeakKeyDictionary()
"""A file for each new weight would use up the process's descriptors."""
_CONTENT = (
    "dims",
    "data_type",
    "segment",
    "raw_data",
    *TYPED_FIELDS,
    "external_data",
    "data_location",
)


def new_tensor(
    name: str, array: Tensor | ArrayLike, *, raw: bool = True, like: TensorType | None = None
) -> Tensor:
    """Python numbers take the element type of `like`."""
    try:
        if like is not None and not isinstance(array, Tensor) and not hasattr(array, "dtype"):
            typed = from_python(array, like)
            array = typed if isinstance(typed, Tensor) else array
        values = array.numpy() if isinstance(array, Tensor) else array
        return Tensor.from_numpy(values, name, raw=raw)
    except OnnxError as error:
        raise EditError(str(error)) from None


def _successor(
    model: Model, name: str, old: Tensor | SparseTensor, given: Tensor | ArrayLike
) -> Tensor:
    """A tensor of the new values, which go to disk if the old ones are there."""
    if not (isinstance(old, Tensor) and is_on_disk(old.proto)):
        is_raw = not isinstance(old, Tensor) or old.storage != "typed"
        return new_tensor(name, given, raw=is_raw, like=TensorType(old.dtype, None))
    import numpy as np

    from onnxtyped._tensors.scratch import Scratch

    scratch = _SCRATCHES.setdefault(model, Scratch())
    try:
        if type(given) in (np.ndarray, np.memmap):
            return Tensor(scratch.tensor(np.asarray(given), name, [old.proto]))
        if not isinstance(given, Tensor) or given.dtype != old.dtype:
            given = new_tensor(name, given, like=TensorType(old.dtype, None))
        if DataType.STRING in (given.dtype, old.dtype):
            return new_tensor(name, given)
        return Tensor(scratch.filled(given._slices(), given.dtype, given.shape, [old.proto]))
    except OnnxError as error:
        raise EditError(str(error)) from None


def check_ir_version(model: Model, message: Message | None) -> None:
    for dtype in data_types_in(message):
        if 0 < model.ir_version < (needed := FIRST_IR_VERSIONS.get(dtype, 0)):
            raise EditError(f"{dtype} needs IR version {needed}; raise ir_version first")


def _remedy(scope: Scope, name: str) -> str:
    """What to do instead of adding a weight under a taken name."""
    slot = scope.find(name) or scope.below(name)[0]
    if held_by(slot) and slot.scope.tree.root.model():
        by_value = "" if slot.scope.parent is None else " with its key in Model.weights"
        return f"to change a weight, use replace_weight{by_value}"
    if slot.is_input and slot.scope.model():
        return "to give an input a fixed value, use freeze_input"
    return "choose another"


def add_weight(
    model: Model, name: str, array: Tensor | ArrayLike, *, graph: AnyGraph | None = None
) -> Value:
    """Adds an initializer to the main graph, or to `graph`, and returns it. Raises `EditError` for
    a taken name."""
    with editing(model) as editor:
        scope = scope_for(model, graph)
        check_new_name(name)
        if scope.is_taken(name):
            raise EditError(f"the name {quote(name)} is taken; {_remedy(scope, name)}")
        if not takes_initializers(scope):
            raise EditError(
                f"{quote(scope.body.name)} can have no initializers; add a Constant node"
            )
        tensor = new_tensor(name, array)
        check_ir_version(model, tensor.proto)
        if any(name in around.slots for around in scope.outwards()):  # a leftover declaration
            editor.forget(scope.resolve(name), scope)
        return value_view(model, add_initializer(editor, scope, tensor.proto))


def _weight(model: Model, name: Name) -> tuple[Slot, TensorProto | SparseTensorProto]:
    main = main_scope(model)
    slot = own_slot(model, name) if isinstance(name, Value) else find_weight(main, name)
    held = held_by(slot) if slot else None
    if slot is None or held is None:
        key = name.name if isinstance(name, Value) else name
        hint = "; it is an input, so use freeze_input" if key in model.inputs else ""
        raise EditError(
            f"there is no weight named {quote(key)}{hint or suggestion(key, model.weights)}"
        )
    return slot, held


def remove_weight(model: Model, name: Name) -> None:
    """Removes the weight `name`, a key of `Model.weights` or a sparse weight, and its entry among
    the model's inputs if it has one. Raises `EditError` if it is still used."""
    with editing(model) as editor:
        slot, _ = _weight(model, name)
        refuse_if_needed(slot)
        if slot.is_input and slot.scope.parent:
            raise EditError(
                f"{quote(slot.name)} is an input of a nested graph, which goes by position"
            )
        if slot.producer:
            remove_with_outputs(editor, slot.producer)
        else:
            editor.discard(slot)


def _refill(editor: Editor, target: TensorProto, source: TensorProto) -> None:
    """Gives `target` new elements, and keeps its name, notes and unknown fields."""
    for name in _CONTENT:
        slot = source._spec.by_name[name].slot
        if (value := getattr(source, slot)) is not getattr(target, slot):
            editor.set(target, name, value)


def store(editor: Editor, slot: Slot, held: TensorProto | SparseTensorProto, new: Tensor) -> None:
    if isinstance(held, SparseTensorProto):
        sparse = SparseTensor.from_numpy(new.numpy())
        if held.values:
            _refill(editor, held.values, sparse.values.proto)
        for field in ("indices", "dims") if held.values else ("values", "indices", "dims"):
            editor.set(held, field, getattr(sparse.proto, field))
    elif slot.producer and not any(a.t is held for a in slot.producer.message.attribute):
        editor.update(slot.producer, attribute=constant_node(slot.name, new.proto).attribute)
    else:
        _refill(editor, held, new.proto)


def replace_weight(
    model: Model, name: Name, array: Tensor | ArrayLike, *, reshape: bool = False
) -> ShapeChange:
    """Gives the weight `name`, a key of `Model.weights` or a sparse weight, new values.

    The element type must stay the same, and so must the shape unless `reshape` is set. Where that,
    or the values of a Reshape's target or the like, change shapes further on, they are followed as
    by `set_shape`. Python numbers take the weight's type. An external weight becomes inline. Where
    the old values are on disk, the new ones wait in a temporary file. Raises `EditError`, or
    `PinnedError` if a node could no longer run.
    """
    from onnxtyped._edit.pins import FinalCheck, spread

    with editing(model) as editor:
        slot, held = _weight(model, name)
        old, label = tensor_view(held), name if isinstance(name, str) else slot.name
        dtype, old_shape = old.dtype, old.shape
        new = _successor(model, slot.name, old, array)
        if new.dtype != dtype:
            raise EditError(
                f"{quote(label)} is {dtype}, but the array is {new.dtype}; convert it with astype"
            )
        if (shape := new.shape) != old_shape and not reshape:
            raise EditError(
                f"{quote(label)} has the shape {shape_text(old_shape)}, but the array has "
                f"{shape_text(shape)}; pass reshape=True if you mean to change it"
            )
        if not slot.scope.tree.root.model():
            tracker_of(model.proto)  # which tells `heeding` what the function is called with
        doubted = heeding(model.proto, [slot])
        # Inference follows the elements of small tensors, and may know them in part.
        is_flat = len(slot.scope.tree.scopes) == 1 and not model.proto.functions
        is_followed = follows(dtype, new.size) and (dtype in INTEGER_TYPES or not is_flat)
        if shape == old_shape and not (doubted or is_followed):
            store(editor, slot, held, new)
            return ShapeChange()
        tracker = tracker_of(model.proto)
        for mention in slot.declarations() if shape != old_shape else ():
            declared = declared_type(mention.message)
            if isinstance(declared, (TensorType, SparseTensorType)):
                dims: Sequence[Dim] = shape
                if can_be_fed(slot) and declared.shape and len(declared.shape) == len(shape):
                    pairs = zip(declared.shape, shape, strict=True)  # what was free stays so
                    dims = [size if isinstance(dim, int) else dim for dim, size in pairs]
                editor.declare(mention, replace(declared, shape=tuple(dims)))
        store(editor, slot, held, new)
        change = follow(editor, model.proto, tracker, doubted)
        if can_be_fed(slot) and slot.scope.model():
            FinalCheck.due(editor, model, tracker, change)
        if not change.reaches_far and tracker.faulty.isdisjoint(change.sources):
            return ShapeChange()
        return spread(editor, model, tracker, change)
