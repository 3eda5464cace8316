"""Changes declared shapes."""

import operator
from collections import ChainMap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from onnxtyped._edit.inference import inferred_types
from onnxtyped._edit.staleness import Pin, Staleness
from onnxtyped._edit.targets import AnyGraph as Scope
from onnxtyped._edit.targets import editing
from onnxtyped._graph import names
from onnxtyped._graph.editor import Editor as Changes
from onnxtyped._support.text import listing, quote, shape_text, suggestion
from onnxtyped._types.value_types import Dim, SparseTensorType, TensorType, write_shape
from onnxtyped._views.model import Model
from onnxtyped._wire.structure import walk
from onnxtyped.errors import EditError
from onnxtyped.proto import GraphProto, ValueInfoProto
from onnxtyped.proto import TensorShapeProtoDimension as Dimension
from onnxtyped.proto import TypeProtoSparseTensor as SparseType
from onnxtyped.proto import TypeProtoTensor as DenseType


@dataclass(frozen=True)
class ShapeChange:
    """What a change of shape did to the rest of the model."""

    dropped: tuple[str, ...] = ()
    """The values whose declared dimensions became stale and are now unknown."""
    pinned: tuple[Pin, ...] = ()
    """The nodes that still hold the old size. `onnx.checker` does not notice them."""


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


def _tensor_types(info: ValueInfoProto) -> Iterator[DenseType | SparseType]:
    parts = walk(info.type) if info.type else ()
    return (part for part in parts if isinstance(part, (DenseType, SparseType)))


def _dimensions(model: Model) -> Iterator[Dimension]:
    """Every declared dimension. A function's dimension names are its own, so it is left out."""
    for root in (model.graph, *model.training_graphs):
        for body in names.bodies(root.proto):
            assert isinstance(body, GraphProto)
            for info in (*body.input, *body.output, *body.value_info):
                for declared in _tensor_types(info):
                    yield from declared.shape.dim if declared.shape else ()


def _assign(changes: Changes, dimension: Dimension, value: Dim) -> bool:
    new = (None, value) if isinstance(value, str) else (value, None)
    if new == (dimension.dim_value, dimension.dim_param):
        return False
    changes.set(dimension, "dim_value", new[0])
    changes.set(dimension, "dim_param", new[1])
    return True


def declare(changes: Changes, info: ValueInfoProto, shape: Sequence[Dim]) -> None:
    """Sets a tensor's declared shape. Denotations stay if the rank does."""
    for declared in _tensor_types(info):
        if declared.shape and len(declared.shape.dim) == len(shape):
            for dimension, value in zip(declared.shape.dim, shape, strict=True):
                _assign(changes, dimension, value)
        else:
            changes.set(declared, "shape", write_shape(tuple(shape)))


def _recover_ranks(changes: Changes, model: Model, old_ranks: dict[str, int]) -> None:
    """A model's outputs must declare a rank: the inferred one, or failing that, the old one."""
    inferred = inferred_types(model, old_ranks)
    for info in model.graph.proto.output:
        if info.name in old_ranks:
            found = inferred.get(info.name)
            shape = found.shape if isinstance(found, TensorType) else None
            declare(changes, info, [None] * (old_ranks[info.name] if shape is None else len(shape)))


def spread(
    changes: Changes,
    model: Model,
    scope: Scope,
    name: str,
    old: Sequence[Dim] | None,
    new: Sequence[Dim],
) -> ShapeChange:
    """Drops what a change of `name` from the shape `old` to `new` makes stale."""
    same_rank = old is None or len(old) == len(new)
    pairs = enumerate(zip(old or (), new, strict=False))
    moved = {axis: was for axis, (was, now) in pairs if was != now}
    sizes = {axis: was for axis, was in moved.items() if isinstance(was, int) and was >= 0}
    symbols = {was: new[axis] for axis, was in moved.items() if isinstance(was, str)}
    staleness = Staleness(set(sizes.values()))
    if not moved and same_rank:
        return ShapeChange()
    is_first_axis = same_rank and set(sizes) == {0}
    staleness.follow(scope, ChainMap({name: len(new) if is_first_axis else None}))
    dropped: dict[str, None] = {}
    old_ranks: dict[str, int] = {}
    outputs = set(map(id, model.graph.proto.output))
    shared = {d for v in model.inputs if isinstance(t := v.type, TensorType) for d in t.shape or ()}
    for home, info, only_first in staleness.infos:
        if info.name == name and home.proto is scope.proto:
            continue
        for declared in _tensor_types(info):
            dimensions = declared.shape.dim if declared.shape else []
            if not same_rank and declared.shape:
                old_ranks |= {info.name or "": len(dimensions)} if id(info) in outputs else {}
                changes.set(declared, "shape", None)
                dropped[info.name or ""] = None
            for axis, dimension in enumerate(dimensions if same_rank else ()):
                if (symbol := dimension.dim_param) in symbols:
                    _assign(changes, dimension, None if symbol in shared else symbols[symbol])
                elif sizes and (axis == 0 or not only_first) and _assign(changes, dimension, None):
                    dropped[info.name or ""] = None
    if old_ranks:
        _recover_ranks(changes, model, old_ranks)
    return ShapeChange(tuple(dropped), tuple(staleness.pins) if sizes or not same_rank else ())


def set_shape(model: Model, name: str, shape: Sequence[Dim]) -> ShapeChange:
    """Sets the shape of the input `name`: sizes, names, and None for unknown.

    Declared dimensions downstream that may now be wrong become unknown; `infer_shapes` fills them
    in again. Look at the result's `pinned` for nodes that still hold the old size. Raises
    `EditError` if `name` is not a tensor input.
    """
    with editing(model) as changes:
        graph = model.graph
        if name not in graph.inputs:
            known = model.inputs.keys()
            hint = suggestion(name, known) or f"; its inputs are {listing(map(quote, known))}"
            raise EditError(f"the model has no input named {quote(name)}{hint}")
        declared = graph.inputs[name].type
        if not isinstance(declared, (TensorType, SparseTensorType)) or isinstance(shape, str):
            raise EditError(
                f"{quote(name)} is {declared or 'untyped'}; "
                "only a tensor takes a list of dimensions"
            )
        new = [_checked(dim) for dim in shape]
        if default := graph.initializers.get(name):
            pairs = zip(new, default.shape, strict=False)
            if len(new) != len(default.shape) or any(
                isinstance(d, int) and d != n for d, n in pairs
            ):
                raise EditError(
                    f"{quote(name)} has an initializer of shape {shape_text(default.shape)}, which "
                    "would not fit; use replace_weight"
                )
        for info in (*graph.proto.input, *graph.proto.output, *graph.proto.value_info):
            if info.name == name:
                declare(changes, info, new)
        return spread(changes, model, graph, name, declared.shape, new)


def set_dim(model: Model, name: str, value: Dim) -> int:
    """Fixes the dimension called `name` to a size, renames it, or with None frees it, throughout.

    Returns how many declared dimensions had that name. Raises `EditError` if none did.
    """
    with editing(model) as changes:
        new, every = _checked(value), list(_dimensions(model))
        named = [dimension for dimension in every if dimension.dim_param == name]
        if not named:
            known = sorted({d.dim_param for d in every if d.dim_param})
            hint = f"; the names are {listing(map(quote, known))}" if known else "; use set_shape"
            raise EditError(f"no dimension is named {quote(name)}{suggestion(name, known) or hint}")
        for dimension in named:
            _assign(changes, dimension, new)
        return len(named)
