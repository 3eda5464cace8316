"""Cuts a part out of a model."""

from collections.abc import Mapping, Sequence

from onnxtyped._edit.common import (
    Changes,
    annotation_reads,
    editing,
    forget,
    names_below,
    sort_body,
    unknown_value,
)
from onnxtyped._edit.inference import declarations
from onnxtyped._edit.prune import prune_functions
from onnxtyped._graph import names
from onnxtyped._graph.order import ancestors
from onnxtyped._support.text import listing, quote
from onnxtyped._types.value_types import ValueType
from onnxtyped._views.model import Model
from onnxtyped._wire.structure import deep_copy, shallow_copy
from onnxtyped.errors import EditError
from onnxtyped.proto import ValueInfoProto


def _cut_points(model: Model, given: Sequence[str] | None, default: Sequence[str]) -> list[str]:
    chosen = list(default if given is None else [given] if isinstance(given, str) else given)
    known = names.defined(model.graph.proto)
    for name in chosen:
        if name not in known:
            if name in names_below(model, model.graph):
                raise EditError(f"{quote(name)} is inside a nested graph; cut in the main graph")
            raise unknown_value(name, known)
    return list(dict.fromkeys(chosen))


def _part(
    model: Model,
    kept: set[int],
    live: set[str],
    inputs: list[ValueInfoProto],
    outputs: list[ValueInfoProto],
) -> Model:
    """A copy of `model` with the nodes at `kept`, the values `live`, and this signature."""
    source = model.graph.proto
    cut = {info.name or "" for info in inputs}
    declared = cut | {info.name for info in outputs}
    graph = shallow_copy(source)
    weights = (live | annotation_reads(source, live)) & set(names.weight_names(source)) - cut
    graph.node = [node for position, node in enumerate(source.node) if position in kept]
    graph.initializer = [tensor for tensor in source.initializer if tensor.name in weights]
    graph.sparse_initializer = [
        t for t in source.sparse_initializer if names.sparse_name(t) in weights
    ]
    graph.input = [
        *inputs,
        *(i for i in source.input if i.name in weights),
    ]
    graph.output = outputs
    graph.value_info = [i for i in source.value_info if i.name in live and i.name not in declared]
    proto = shallow_copy(model.proto)
    proto.graph, proto.training_info = graph, []

    part, changes = Model(deep_copy(proto)), Changes()
    graph, taken = part.graph.proto, names_below(model, model.graph)
    # A node that is kept for another of its outputs may also write a cut point.
    for node in graph.node:
        for position, name in enumerate(node.output):
            while name in cut and node.output[position] in taken:
                node.output[position] += "_unused"
            taken.add(node.output[position])
    forget(changes, graph, names.defined(source) - names.defined(graph))
    sort_body(changes, graph)
    prune_functions(changes, part)
    return part


def extract(
    model: Model,
    inputs: Sequence[str] | None = None,
    outputs: Sequence[str] | None = None,
    *,
    types: Mapping[str, ValueType] | None = None,
) -> Model:
    """A new model that computes `outputs` from `inputs`, with only what it needs.

    By default they are the model's own outputs, and those of its inputs that are needed. A cut
    point's type comes from `types`, from the model, or from shape inference if the `onnx` extra is
    installed. Training information is left out. Raises `EditError`.
    """
    with editing(model):  # it changes nothing, but must see hand edits
        starts = _cut_points(model, inputs, ())
        ends = _cut_points(model, outputs, model.outputs.keys())
        if not ends:
            raise EditError("name at least one output")
        cut = set(starts)
        kept, live = ancestors(model.graph.proto.node, ends, cut)
        free = [v.name for v in model.inputs if v.name in live and v.name not in cut]
        if free and inputs is not None:
            raise EditError(
                f"the outputs also depend on {listing(map(quote, free))}; add that to inputs"
            )
        starts += free
        infos = declarations(model, [*starts, *ends], types or {})
        return _part(model, kept, live, [infos[n] for n in starts], [infos[n] for n in ends])
