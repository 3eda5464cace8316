"""Adds and replaces weights."""

from __future__ import annotations

from typing import TYPE_CHECKING

from onnxtyped._edit.common import (
    Changes,
    Scope,
    check_new_name,
    editing,
    forget,
    names_below,
    own_scope,
    visible_names,
)
from onnxtyped._edit.shapes import ShapeChange, declare, spread
from onnxtyped._files.side_files import without_data
from onnxtyped._graph.weights import Weight, tensor_view, weights_of
from onnxtyped._support.text import quote, shape_text, suggestion
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._types.elements import TYPED_FIELDS
from onnxtyped._types.value_types import TensorType, write_type
from onnxtyped._types.versions import FIRST_IR_VERSIONS
from onnxtyped._views.model import Model
from onnxtyped._wire.structure import overwrite
from onnxtyped.errors import EditError, OnnxError
from onnxtyped.proto import (
    AttributeProto,
    AttributeType,
    GraphProto,
    NodeProto,
    SparseTensorProto,
    TensorProto,
    ValueInfoProto,
)

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


def _tensor(name: str, array: Tensor | ArrayLike, *, raw: bool = True) -> Tensor:
    try:
        return Tensor.from_numpy(
            array.numpy() if isinstance(array, Tensor) else array, name, raw=raw
        )
    except OnnxError as error:
        raise EditError(str(error)) from None


def add_weight(
    model: Model, name: str, array: Tensor | ArrayLike, *, graph: Scope | None = None
) -> None:
    """Adds an initializer to the main graph, or `graph`. Raises `EditError` for a taken name."""
    with editing(model) as changes:
        scope = own_scope(model, graph)
        body = scope.proto
        check_new_name(name)
        if name in visible_names(scope) | names_below(model, scope):
            raise EditError(
                f"the name {quote(name)} is taken; to change a weight, use replace_weight"
            )
        is_old = 0 < model.ir_version < 4
        if not isinstance(body, GraphProto) or (is_old and body is not model.proto.graph):
            raise EditError(f"{quote(scope.name)} can have no initializers; add a Constant node")
        tensor = _tensor(name, array)
        if 0 < model.ir_version < (needed := FIRST_IR_VERSIONS.get(tensor.dtype, 0)):
            raise EditError(f"{tensor.dtype} needs IR version {needed}; raise ir_version first")
        forget(changes, body, {name})
        changes.set(body, "initializer", [*body.initializer, tensor.proto])
        if is_old:  # then every initializer had to be an input too
            declared = write_type(TensorType(tensor.dtype, tensor.shape))
            changes.set(body, "input", [*body.input, ValueInfoProto(name=name, type=declared)])


def _refill(target: TensorProto, source: TensorProto) -> None:
    """Gives `target` new elements, and keeps its name, notes and unknown fields."""
    overwrite(target, without_data(target))
    target.dims, target.data_type, target.segment = source.dims, source.data_type, None
    for name in ("raw_data", *TYPED_FIELDS):
        setattr(target, f"_{name}", getattr(source, f"_{name}"))


def _store(weight: Weight, held: TensorProto | SparseTensorProto, new: Tensor) -> None:
    holder = weight.holder()
    if isinstance(held, SparseTensorProto):
        sparse = SparseTensor.from_numpy(new.numpy())
        held.values = held.values or TensorProto()
        _refill(held.values, sparse.values.proto)
        held.indices, held.dims = sparse.proto.indices, sparse.proto.dims
    elif isinstance(holder, NodeProto) and not any(a.t is held for a in holder.attribute):
        holder.attribute = [AttributeProto(name="value", type=AttributeType.TENSOR, t=new.proto)]
    else:
        _refill(held, new.proto)


def _reshape(
    changes: Changes, model: Model, weight: Weight, old: tuple[int, ...], new: Tensor
) -> ShapeChange:
    graph, name = weight
    if graph is not model.proto.graph:
        raise EditError(f"{quote(name)} is in a nested graph, where its shape cannot be changed")
    for info in (*graph.input, *graph.output, *graph.value_info):
        if info.name == name:
            declare(changes, info, new.shape)
    return spread(changes, model, model.graph, name, old, new.shape)


def replace_weight(
    model: Model, name: str, array: Tensor | ArrayLike, *, reshape: bool = False
) -> ShapeChange:
    """Gives the weight `name`, a key of `Model.weights` or a sparse weight, new values.

    The element type must stay the same, and so must the shape unless `reshape` is set; then the
    result is as for `set_shape`. An external weight becomes inline. Raises `EditError`.
    """
    weight = weights_of(model.proto).every.get(name)
    if not (weight and weight.tensor()):
        weight = weights_of(model.proto, fresh=True).every.get(name)
    held = weight.tensor() if weight else None
    if weight is None or held is None:
        raise EditError(f"there is no weight named {quote(name)}{suggestion(name, model.weights)}")
    old = tensor_view(held)
    new = _tensor(weight.name, array, raw=not isinstance(old, Tensor) or old.storage != "typed")
    if new.dtype != old.dtype:
        raise EditError(
            f"{quote(name)} is {old.dtype}, but the array is {new.dtype}; convert it with astype"
        )
    result = ShapeChange()
    if new.shape != old.shape:
        if not reshape:
            raise EditError(
                f"{quote(name)} has the shape {shape_text(old.shape)}, but the array has "
                f"{shape_text(new.shape)}; pass reshape=True if you mean to change it"
            )
        with editing(model) as changes:
            result = _reshape(changes, model, weight, old.shape, new)
    _store(weight, held, new)
    return result
