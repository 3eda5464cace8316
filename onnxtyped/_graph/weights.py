"""Finds and adds a model's weights: initializers and Constant nodes, nested graphs included."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from onnxtyped._graph import names
from onnxtyped._graph.constants import can_be_fed, held_by, lists_weights
from onnxtyped._graph.core import Scope, Slot
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.scopes import scope_of
from onnxtyped._support.text import quote, shape_text
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._types.elements import as_data_type
from onnxtyped._types.value_types import TensorType, write_type
from onnxtyped.errors import EditError
from onnxtyped.proto import GraphProto, ModelProto, SparseTensorProto, TensorProto, ValueInfoProto


def dims_of(held: TensorProto | SparseTensorProto) -> Sequence[int]:
    """For reading. Unlike `dims`, it does not have to make a watched list."""
    return held._dims if isinstance(held, TensorProto) else held.dims


def type_text(held: TensorProto | SparseTensorProto) -> str:
    """Such as `FLOAT[3, 4]`."""
    values = held if isinstance(held, TensorProto) else held.values
    return _type_text(values._data_type if values else None, *dims_of(held))


@lru_cache(1 << 8)
def _type_text(number: int | None, *dims: int) -> str:
    return f"{as_data_type(number)}{shape_text(dims)}"


def _scan(scope: Scope, prefix: str) -> Iterator[tuple[str, Slot]]:
    """Each weight with its key. A graph's own come before nested ones."""
    own = [
        item.slot for field in ("initializer", "sparse_initializer") for item in scope.lists[field]
    ]
    constants = (e for e in scope.nodes if e.message._op_type == "Constant" and e.outputs)
    for slot in dict.fromkeys([*own, *(entry.outputs[0] for entry in constants)]):
        if slot and held_by(slot):
            yield prefix + slot.name, slot
    for position, entry in enumerate(scope.nodes if len(scope.tree.scopes) > 1 else ()):
        for label, child in entry.graphs():
            yield from _scan(child, f"{prefix}{names.node_label(entry.message, position)}/{label}/")


def _every(main: Scope) -> dict[str, Slot]:
    every: dict[str, Slot] = {}
    repeats: dict[str, int] = {}
    for stem, slot in _scan(main, ""):
        key = stem
        while key in every:  # node names need not be unique
            repeats[stem] = repeats.get(stem, 1) + 1
            key = f"{stem}#{repeats[stem]}"
        every[key] = slot
    return every


def weight_slots(main: Scope) -> dict[str, Slot]:
    return main.remember("weights", _every)


def dense_keys(main: Scope) -> list[str]:
    every = weight_slots(main).items()
    return main.remember(
        "dense", lambda _: [key for key, slot in every if isinstance(held_by(slot), TensorProto)]
    )


def listed_names(scope: Scope, field: str) -> Collection[str]:
    return scope.remember(field, lambda _: dict.fromkeys(m.slot.name for m in scope.lists[field]))


def find_weight(main: Scope, key: str) -> Slot | None:
    """The value behind a key of `Model.weights`, or behind a sparse weight's."""
    slot = main.slots.get(key)
    if slot is not None and held_by(slot):
        return slot
    may_be_nested = len(main.tree.scopes) > 1 and isinstance(key, str) and "/" in key
    return weight_slots(main).get(key) if may_be_nested else None


def tensor_view(held: TensorProto | SparseTensorProto) -> Tensor | SparseTensor:
    return Tensor(held) if isinstance(held, TensorProto) else SparseTensor(held)


def all_weights(model: ModelProto) -> dict[str, Tensor | SparseTensor]:
    """`Model.weights`, and the sparse ones."""
    every = weight_slots(scope_of(model.graph, model)) if model.graph else {}
    return {key: tensor_view(held) for key, slot in every.items() if (held := held_by(slot))}


def takes_initializers(scope: Scope) -> bool:
    """A function has none. Nor has a nested graph before IR 4, as its inputs go by position."""
    is_barred = scope.parent is not None and lists_weights(scope.tree.root.model())
    return isinstance(scope.body, GraphProto) and not is_barred


def _list_as_input(editor: Editor, scope: Scope, tensor: TensorProto) -> None:
    declared = write_type(TensorType(as_data_type(tensor.data_type), tuple(tensor.dims)))
    editor.add(scope, "input", ValueInfoProto(name=tensor.name, type=declared))


def add_initializer(editor: Editor, scope: Scope, tensor: TensorProto) -> Slot:
    """Defines the tensor's name as a constant, in a scope that `takes_initializers`."""
    slot = editor.add(scope, "initializer", tensor).slot
    if lists_weights(scope.model()) and not slot.is_input:
        _list_as_input(editor, scope, tensor)
    return slot


def _passes_every_input(scope: Scope) -> bool:
    """Whether the node around a graph gives it a value for each input, weights included."""
    owner = scope.owner
    if owner is None or owner.message.op_type == "If":
        return False
    has_lengths = owner.message.op_type == "Scan" and not (owner.inputs and owner.inputs[0])
    return len(owner.inputs) - has_lengths == scope.lists["input"].length


def set_ir_version(editor: Editor, model: ModelProto, version: int) -> None:
    """Changes the IR version, and not what can be fed. Raises `EditError` if a version before 4
    cannot express the model's weights."""
    was_old, is_old = lists_weights(model), 0 < version < 4
    scopes = scope_of(model.graph, model).inwards() if model.graph and was_old != is_old else []
    for scope in scopes:
        if was_old:
            field = "initializer" if _passes_every_input(scope) else "input"
            for item in [m for m in scope.lists[field] if m.slot.weight and m.slot.is_input]:
                editor.drop(item)
            continue
        for item in [*scope.lists["sparse_initializer"], *scope.lists["initializer"]]:
            if scope.parent or item.field != "initializer" or can_be_fed(item.slot):
                raise EditError(
                    f"{quote(item.slot.name)} needs IR version 4: before it, an initializer is "
                    "dense, is in the main graph, and cannot be fed"
                )
            _list_as_input(editor, scope, item.message)
    if version != model.ir_version:
        editor.set(model, "ir_version", version)


def raise_ir_version(editor: Editor, model: ModelProto, version: int) -> None:
    """`set_ir_version`, unless the model's is as high already."""
    if version > (model.ir_version or 0):
        set_ir_version(editor, model, version)
