"""Changes a model's inputs and outputs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from onnxtyped._edit.ends import declarations
from onnxtyped._edit.retyping import accept
from onnxtyped._edit.targets import (
    Name,
    NameT,
    check_new_name,
    editing,
    listed_as,
    main_scope,
    several,
    slot_for,
    value_view,
)
from onnxtyped._edit.weights import check_ir_version, new_tensor
from onnxtyped._edit.wiring import refuse_if_needed
from onnxtyped._graph.constants import lists_weights
from onnxtyped._graph.declarations import declared_type
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.weights import add_initializer, set_ir_version
from onnxtyped._semantics.inference.tracking import tracker_of
from onnxtyped._support.collector import paused_collector
from onnxtyped._support.text import quote
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._types.size_text import UNKNOWN_NAMES
from onnxtyped._types.value_types import SparseTensorType, TensorType, ValueType, write_type
from onnxtyped._views.model import Model
from onnxtyped._views.value import Value
from onnxtyped._wire.codec import to_chunks
from onnxtyped.errors import EditError, EncodeError
from onnxtyped.proto import ValueInfoProto

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


def add_input(model: Model, name: str, type: ValueType) -> Value:
    """Adds an input after the others, and returns it. Raises `EditError` for a taken name, or for
    a tensor type without a rank."""
    check_new_name(name)
    if not isinstance(type, ValueType):
        raise TypeError(f"expected a type such as TensorType(dtype, shape), found {type!r}")
    if isinstance(type, (TensorType, SparseTensorType)) and (not type.dtype or type.shape is None):
        raise EditError(f"{quote(name)} needs an element type and a rank; its sizes may be None")
    info = ValueInfoProto(name=name, type=write_type(type))
    try:
        to_chunks(info)
    except EncodeError as error:
        raise EditError(f"the type of {quote(name)} is not valid: {error}") from None
    with editing(model) as editor:
        scope = main_scope(model)
        if scope.is_taken(name):
            raise EditError(f"the name {quote(name)} is taken; choose another")
        check_ir_version(model, info.type)
        editor.forget(scope.resolve(name))
        return value_view(model, editor.add(scope, "input", info).slot)


def remove_input(model: Model, name: Name) -> None:
    """Removes an input, with its initializer if it has one. Raises `EditError` if it is read."""
    with editing(model) as editor:
        slot = listed_as(model, main_scope(model), Role.INPUT, name).slot
        refuse_if_needed(slot)
        editor.discard(slot)


def freeze_input(model: Model, name: Name, array: Tensor | ArrayLike) -> Value:
    """Turns an input into a weight that holds `array`, and returns it.

    Python numbers take the input's element type. An IR version of 3 becomes 4. Raises `EditError`
    if the array does not fit the input's type or shape, or a node that reads it.
    """
    with editing(model) as editor:
        scope = main_scope(model)
        item = listed_as(model, scope, Role.INPUT, name)
        slot, declared = item.slot, declared_type(item.message)
        if not isinstance(declared, TensorType | None):
            raise EditError(f"{quote(slot.name)} is {declared}; only a tensor can be a weight")
        tensor = new_tensor(slot.name, array, like=declared)
        found = TensorType(tensor.dtype, tensor.shape)
        if declared and not _fits(found, declared):
            raise EditError(f"{quote(slot.name)} is {declared}, but the array is {found}")
        if model.ir_version == 3:
            set_ir_version(editor, model.proto, 4)
        tracker = tracker_of(model.proto)
        for mention in slot.mentions:
            if mention.role in (Role.INPUT, Role.WEIGHT):
                editor.drop(mention)
        add_initializer(editor, scope, tensor.proto)
        accept(editor, model.proto, tracker, [slot])
        return value_view(model, slot)


def _fits(found: TensorType, declared: TensorType) -> bool:
    if declared.shape is None or found.shape is None:
        return found.dtype == declared.dtype
    pairs = list(zip(declared.shape, found.shape, strict=False))
    named = {dim: size for dim, size in pairs if isinstance(dim, str) and dim not in UNKNOWN_NAMES}
    return (
        found.dtype == declared.dtype
        and len(found.shape) == len(declared.shape)
        and all(dim == size for dim, size in pairs if isinstance(dim, int) and dim >= 0)
        and all(named[dim] == size for dim, size in pairs if dim in named)
    )


def freeze_initializers(model: Model) -> tuple[Value, ...]:
    """Takes every initializer out of the inputs, and returns those that were there.

    Callers can then no longer override them, so they count as constants. An IR version of 3
    becomes 4. Raises `EditError` for an older one.
    """
    with editing(model) as editor, paused_collector():
        items = [item for item in main_scope(model).lists["input"] if item.slot.weight]
        if items and lists_weights(model.proto):
            if model.ir_version < 3:  # which has no imports
                raise EditError(
                    f"in IR version {model.ir_version} every initializer must be an input"
                )
            set_ir_version(editor, model.proto, 4)
        for item in items:
            if item.chain is not None:
                editor.drop(item)
        return tuple(value_view(model, item.slot) for item in items)


def expose(
    model: Model, *values: Name, types: Mapping[NameT, ValueType] | None = None
) -> tuple[Value, ...]:
    """Adds values of the main graph to the model's outputs, and returns them.

    A type comes from `types`, or else from the model and from inference. Raises `EditError` if
    there is none, if `types` is wrong, or if a name is unknown.
    """
    with editing(model) as editor:
        scope = main_scope(model)
        slots = list(dict.fromkeys(slot_for(model, scope, value) for value in values))
        present = {s for s in slots for m in s.mentions if m.field == "output" and m.scope is scope}
        wanted = [slot for slot in slots if slot not in present]
        for slot, info in declarations(model, (), wanted, types or {}).items():
            for mention in slot.mentions:
                if mention.role is Role.INFO and mention.scope is scope:
                    editor.drop(mention)
            editor.add(scope, "output", info)
        return tuple(value_view(model, slot) for slot in slots)


def remove_output(model: Model, name: Name) -> None:
    """Takes a value out of the model's outputs. `prune` then removes what only it needed.

    Raises `EditError` if it is no output. Runtimes refuse a model that is left with none.
    """
    with editing(model) as editor:
        scope = main_scope(model)
        slot = listed_as(model, scope, Role.OUTPUT, name).slot
        items = [m for m in slot.mentions if m.role is Role.OUTPUT and m.scope is scope]
        for item in items:
            editor.drop(item)
        if slot.producer and not slot.mentioned(Role.INFO) and declared_type(items[0].message):
            editor.add(scope, "value_info", items[0].message)


def _reorder(model: Model, role: Role, order: Name | Iterable[Name]) -> None:
    with editing(model) as editor, paused_collector():
        scope, field = main_scope(model), role.name.lower()
        first = [listed_as(model, scope, role, name) for name in several(order)]
        chosen = set(first)
        if len(chosen) < len(first):
            twice = next(item for item in first if first.count(item) > 1)
            raise EditError(f"the {field} {quote(twice.slot.name)} is named twice")
        for item in [*first, *(item for item in scope.lists[field] if item not in chosen)]:
            editor.drop(item)
            editor.add(scope, field, item.message)


def reorder_inputs(model: Model, order: Iterable[Name]) -> None:
    """Puts these inputs first, in this order. Raises `EditError` for one unknown or repeated."""
    _reorder(model, Role.INPUT, order)


def reorder_outputs(model: Model, order: Iterable[Name]) -> None:
    """Puts these outputs first, in this order. Raises `EditError` for one unknown or repeated."""
    _reorder(model, Role.OUTPUT, order)
