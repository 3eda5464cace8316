"""Gives each open axis of the inputs the name that conditions call it by."""

import keyword
from collections.abc import Mapping
from typing import NamedTuple

from onnxtyped._graph import names
from onnxtyped._graph.constants import lists_weights
from onnxtyped._graph.declarations import declared_type
from onnxtyped._types.size_text import UNKNOWN_NAMES, axis_name, parse_expression
from onnxtyped._types.value_types import Dim, TensorType, ValueType
from onnxtyped.proto import GraphProto, ModelProto


def is_fixed(dim: Dim) -> bool:
    """Some exporters write 0 or -1 for a size that they do not know."""
    return isinstance(dim, int) and dim > 0


class Dimensions(NamedTuple):
    declared: dict[str, ValueType | None]
    """Each input that can be fed."""
    defaulted: set[str]
    types: dict[str, TensorType]
    """Those that are tensors of a known rank, with a number or a name for each axis."""
    axes: dict[str, list[tuple[str, int]]]
    """For each name, the inputs and axes that have it."""


def _is_plain(name: str) -> bool:
    if name.isidentifier():
        return not keyword.iskeyword(name)
    return parse_expression(name) is None


def dimensions_of(model: ModelProto, shapes: Mapping[str, tuple[Dim, ...]] = {}) -> Dimensions:
    """`shapes` replace the declared ones.

    No runtime holds an axis to an expression such as `past + 1`, so that is named like an axis that
    has no name: `x_dim0`. So are the axes of an input with a default, which need not fit the names.
    """
    graph = model.graph or GraphProto()
    stored = set(names.weight_names(graph))
    declared = {info.name or "": declared_type(info) for info in graph.input}
    if lists_weights(model):
        declared = {name: each for name, each in declared.items() if name not in stored}
    tensors = {
        name: (each.dtype, shape)
        for name, each in declared.items()
        if isinstance(each, TensorType) and (shape := shapes.get(name, each.shape)) is not None
    }
    taken = {dim for _, shape in tensors.values() for dim in shape} | declared.keys()
    found = Dimensions(declared, stored & declared.keys(), {}, {})
    called: dict[Dim, str] = {}
    for name, (dtype, shape) in tensors.items():
        dims = list(shape)
        for axis, dim in enumerate(shape):
            if is_fixed(dim) or (name in shapes and dim == 0):
                continue
            is_shared = isinstance(dim, str) and dim not in UNKNOWN_NAMES and name not in stored
            if is_shared and dim in called:
                own = called[dim]
            elif is_shared and _is_plain(str(dim)):
                own = str(dim)
            else:
                own = axis_name(name, axis)
                while own in taken:
                    own += "_"
                taken.add(own)
            if is_shared:
                called[dim] = own
            dims[axis] = own
            found.axes.setdefault(own, []).append((name, axis))
        found.types[name] = TensorType(dtype, tuple(dims))
    return found
