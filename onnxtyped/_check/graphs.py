"""Checks a graph or a function's body: what it lists, its nodes, and the graphs in them."""

from collections.abc import Iterator

from onnxtyped._check import wiring
from onnxtyped._check.data import sparse_flaws, tensor_flaws
from onnxtyped._check.declarations import signature_flaws, type_flaws
from onnxtyped._check.flaws import Context, Flaw, doubtful, invalid, unrunnable
from onnxtyped._check.nodes import node_flaws
from onnxtyped._check.report import node_place
from onnxtyped._graph import names
from onnxtyped._graph.constants import lists_weights
from onnxtyped._graph.core import Entry, Mention, Scope
from onnxtyped._graph.declarations import declared_type
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.scopes import unfiled_scope, update
from onnxtyped._support.text import printable, quote
from onnxtyped._types.elements import as_data_type
from onnxtyped._types.value_types import SparseTensorType, TensorType, ValueType
from onnxtyped._wire.survey import peeker
from onnxtyped.proto import (
    FunctionProto,
    GraphProto,
    ModelProto,
    SparseTensorProto,
    TensorProto,
    ValueInfoProto,
)

_type_message = peeker(ValueInfoProto, "type")


def _is_repeat(context: Context, mention: Mention) -> bool:
    """Whether its graph has listed the name in that role before."""
    slot = mention.slot
    return len(slot.mentions) > 1 and not context.report.is_new(mention.role, mention.scope, slot)


def _port_flaws(context: Context, mention: Mention) -> Iterator[Flaw]:
    name = mention.slot.name
    if not name:
        yield invalid(f"the {mention.field} has no name")
    yield from type_flaws(context, declared_type(mention.message))
    if name and mention.scope.parent is None:
        yield from signature_flaws(name, _type_message(mention.message))


def _in_algorithm(context: Context, mention: Mention) -> bool:
    """Training's algorithm continues the main graph, so the two share one set of names."""
    return context.annex is not None and context.annex.continues and not mention.scope.owner


def _input_flaws(context: Context, mention: Mention) -> Iterator[Flaw]:
    yield from _port_flaws(context, mention)
    name = mention.slot.name
    clashes = _in_algorithm(context, mention) and wiring.is_taken_around(
        context, mention.scope, name
    )
    if name and (_is_repeat(context, mention) or clashes):
        yield invalid(f"the input {quote(name)} is defined twice")


def _output_flaws(context: Context, mention: Mention) -> Iterator[Flaw]:
    yield from _port_flaws(context, mention)
    slot, scope = mention.slot, mention.scope
    if not slot.name:
        return
    is_visible = wiring.is_readable(context, slot)
    if is_visible and (slot.scope is scope or _in_algorithm(context, mention)):
        return
    if is_visible:
        remedy = "; pass it through an Identity node"
    elif context.report.is_new("undefined", slot):
        remedy = wiring.near_name(context, scope, slot.name)
    else:
        return
    yield invalid(f"the output {quote(slot.name)} is not defined in this graph{remedy}")


def stored_type(tensor: TensorProto | SparseTensorProto) -> TensorType:
    values = tensor if isinstance(tensor, TensorProto) else tensor.values
    return TensorType(as_data_type(values.data_type if values else None), tuple(tensor.dims))


def is_default_for(stored: TensorType, declared: ValueType | None) -> bool:
    """Whether a tensor of that type can stand for a value that is declared so."""
    if not isinstance(declared, (TensorType, SparseTensorType)):
        return declared is None
    sizes, dims = stored.shape or (), declared.shape
    if declared.dtype not in (0, stored.dtype) or (dims is not None and len(dims) != len(sizes)):
        return False
    pairs = zip(dims or (), sizes, strict=False)
    return all(dim == size for dim, size in pairs if isinstance(dim, int) and dim >= 0)


def _default_flaws(context: Context, weight: Mention, port: Mention) -> Iterator[Flaw]:
    """For an initializer that is also an input."""
    name, stored = quote(weight.slot.name), stored_type(weight.message)
    declared = declared_type(port.message)
    if weight.scope.owner is not None:
        if not lists_weights(context.lookups.model):
            yield doubtful(
                f"{name} is both an input and an initializer of a nested graph; keep one"
            )
    elif not is_default_for(stored, declared):
        yield unrunnable(
            f"the input {name} is declared as {declared}, but its initializer is {stored}"
        )
        context.report.broken.add(id(port.message))


def _weight_flaws(context: Context, mention: Mention) -> Iterator[Flaw]:
    slot, tensor = mention.slot, mention.message
    is_dense = isinstance(tensor, TensorProto)
    found = tensor_flaws(context, tensor) if is_dense else sparse_flaws(context, tensor)
    port = slot.mentioned(Role.INPUT)
    outer = _in_algorithm(context, mention) and mention.scope.tree.root.find(slot.name)
    if not slot.name:
        yield invalid("the initializer has no name")
    elif _is_repeat(context, mention) or (outer and (outer.producer or outer.weight)):
        yield invalid(f"the initializer {quote(slot.name)} is defined twice; remove or rename one")
    elif port and not found:
        yield from _default_flaws(context, mention, port)
    elif not port and is_dense and lists_weights(context.lookups.model):
        yield invalid(
            f"the initializer {quote(slot.name)} is not a graph input, which IR version "
            f"{context.ir_version} requires; set ir_version to 4",
            "initializers",
        )._replace(misleads=False)
    yield from found


def _info_flaws(context: Context, mention: Mention) -> Iterator[Flaw]:
    slot, declared = mention.slot, declared_type(mention.message)
    yield from type_flaws(context, declared)
    if not slot.name:
        yield doubtful("the declaration has no name; remove it")
    elif not wiring.is_readable(context, slot):
        # A graph may declare what it no longer has, and optimisers leave such entries.
        if isinstance(mention.scope.body, FunctionProto) and not (slot.uses or slot.is_output):
            message = f"{quote(slot.name)} is declared, but not defined; remove the declaration"
            yield doubtful(message, ("declared", mention.scope))
    elif _is_repeat(context, mention):
        yield doubtful(
            f"{quote(slot.name)} is declared twice; remove one", ("twice", mention.scope)
        )


def _annotation_flaws(context: Context, mention: Mention) -> Iterator[Flaw]:
    for slot in (each.slot for each in (mention, *mention.parts)):
        if not wiring.is_readable(context, slot):
            yield doubtful(f"the annotation names {quote(slot.name)}, which is not defined")


_LIST_RULES = {
    "input": _input_flaws,
    "output": _output_flaws,
    "initializer": _weight_flaws,
    "sparse_initializer": _weight_flaws,
    "value_info": _info_flaws,
    "quantization_annotation": _annotation_flaws,
}


def entry_flaws(context: Context, entry: Entry) -> list[Flaw]:
    """All that is wrong with a node, apart from its order, its types and its graphs."""
    return wiring.name_flaws(context, entry) + node_flaws(context, entry)


def _check_nodes(context: Context, where: str, scope: Scope) -> None:
    misplaced = dict(wiring.order_flaws(context, scope))
    for position, entry in enumerate(scope.nodes):
        flaws = entry_flaws(context, entry)
        if misplaced and entry in misplaced:
            flaws.insert(0, misplaced[entry])
        if flaws:
            context.note(node_place(where, position, entry.message), flaws, entry.message)
        for label, child in entry.graphs() if entry.children else ():
            check_scope(context, f"{where}.node[{position}].{printable(label)}", child)


def _check_lists(context: Context, where: str, scope: Scope, *fields: str) -> None:
    for field in fields:
        for position, mention in enumerate(scope.lists.get(field, ())):
            if flaws := list(_LIST_RULES[field](context, mention)):
                context.note(f"{where}.{field}[{position}]", flaws, mention.message)


def current_scope(body: names.Body, model: ModelProto) -> Scope:
    """With every hand edit taken in, those made through a list that the user kept included."""
    return update(unfiled_scope(body, model), thorough=True)


def check_scope(context: Context, where: str, scope: Scope) -> None:
    context.report.places[id(scope.body)] = where
    if isinstance(scope.body, GraphProto) and not scope.body.name:
        context.note(where, [invalid("the graph has no name; set graph.proto.name")])
    _check_lists(context, where, scope, "input", "initializer", "sparse_initializer")
    _check_nodes(context, where, scope)
    _check_lists(context, where, scope, "output", "value_info", "quantization_annotation")
