"""Cuts a part out of a model."""

from collections.abc import Iterable, Mapping, Sequence

from onnxtyped._edit.ends import by_name, declarations
from onnxtyped._edit.prune import parameters_of, prune_functions
from onnxtyped._edit.shapes import set_shape
from onnxtyped._edit.targets import Name, NameT, editing, main_scope, several, slot_for
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.order import ancestors
from onnxtyped._semantics.inference.tracking import tracker_of
from onnxtyped._support.collector import paused_collector
from onnxtyped._support.text import listing, quote
from onnxtyped._types.value_types import TensorType, ValueType
from onnxtyped._views.model import Model
from onnxtyped._wire.structure import deep_copy, shallow_copy
from onnxtyped.errors import EditError
from onnxtyped.proto import ValueInfoProto


def _cut_points(model: Model, scope: Scope, given: Name | Iterable[Name]) -> list[Slot]:
    return list(dict.fromkeys(slot_for(model, scope, name) for name in several(given)))


def _copy_part(
    model: Model,
    scope: Scope,
    kept: set[Entry],
    live: set[Slot],
    inputs: dict[Slot, ValueInfoProto],
    outputs: dict[Slot, ValueInfoProto],
) -> Model:
    """A copy of `model` with the nodes `kept`, the values `live`, and this signature."""
    graph = shallow_copy(model.graph.proto)
    weights = {s for s in (*live, *parameters_of(scope, live)) if s.weight and s not in inputs}
    inner = live - inputs.keys() - outputs.keys()
    present = {*inputs, *weights, *(slot for entry in kept for slot in entry.outputs)}
    graph.node = [entry.message for entry in scope.nodes if entry in kept]
    for field, wanted in (
        ("initializer", weights),
        ("sparse_initializer", weights),
        ("input", weights),
        ("value_info", inner),
    ):
        setattr(graph, field, [item.message for item in scope.lists[field] if item.slot in wanted])
    graph.input = [*inputs.values(), *graph.input]
    graph.output = list(outputs.values())
    graph.quantization_annotation = [
        note.message
        for note in scope.lists["quantization_annotation"]
        if all(each.slot in present or not each.slot.is_defined for each in (note, *note.parts))
    ]
    proto = shallow_copy(model.proto)
    proto.graph, proto.training_info = graph, []
    return Model(deep_copy(proto))


def _make_valid(part: Model, cut: Iterable[str]) -> None:
    """Nothing else may write a value that has become an input."""
    with editing(part) as editor:
        scope = main_scope(part)
        for name in cut:
            if entry := scope.resolve(name).producer:  # it is kept for another of its outputs
                unused = scope.tree.fresh_name(f"{name}_unused")
                editor.update(
                    entry, output=[unused if n == name else n for n in entry.message.output]
                )
            for inner in scope.below(name):
                if inner.producer:
                    editor.rename({inner: scope.tree.fresh_name(name)})
        editor.sort(scope)
        prune_functions(editor, part.proto)


def _resize(part: Model, types: Mapping[str, tuple[TensorType, TensorType]]) -> None:
    """What the model declares after a cut point holds for the shape that it had there."""
    with editing(part) as editor:
        for name, (natural, _) in types.items():
            editor.set_type(main_scope(part).resolve(name), natural)
        for name, (_, wanted) in types.items():
            set_shape(part, name, [None if dim == -1 else dim for dim in wanted.shape or ()])


def extract(
    model: Model,
    inputs: Sequence[Name] | None = None,
    outputs: Sequence[Name] | None = None,
    *,
    types: Mapping[NameT, ValueType] | None = None,
) -> Model:
    """A new model that computes `outputs` from `inputs`, with only what it needs.

    By default they are the model's own outputs, and those of its inputs that are needed. A cut
    point's type comes from `types`, or else from the model and from inference. Training
    information is left out. Raises `EditError`.
    """
    scope = main_scope(model)
    starts = _cut_points(model, scope, () if inputs is None else inputs)
    ends = _cut_points(model, scope, model.outputs.keys() if outputs is None else outputs)
    if not ends:
        raise EditError("name at least one output")
    with paused_collector():
        cut = set(starts)
        kept, live = ancestors(ends, scope, cut)
        free = [s for s in scope.listed(Role.INPUT) if s in live and s not in cut and not s.weight]
        if free and inputs is not None:
            names = listing(quote(slot.name) for slot in free)
            raise EditError(f"the outputs also depend on {names}; add that to inputs")
        starts += free
        infos = declarations(model, starts, ends, types or {})
        part = _copy_part(
            model, scope, kept, live, {s: infos[s] for s in starts}, {s: infos[s] for s in ends}
        )
    is_written = any(slot.producer in kept or scope.below(slot.name) for slot in starts)
    if is_written or scope.early or model.proto.functions:
        _make_valid(part, (slot.name for slot in starts))
    given, resized = by_name(types or {}), {}
    for slot in (slot for slot in starts if slot.name in given):
        natural = tracker_of(model.proto).fact(slot).to_type()
        wanted = given[slot.name]
        if not (isinstance(natural, TensorType) and isinstance(wanted, TensorType)):
            continue
        if natural != wanted and None not in (natural.shape, wanted.shape):
            resized[slot.name] = natural, wanted
    _resize(part, resized)
    return part
