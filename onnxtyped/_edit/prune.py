"""Removes what no output depends on."""

from dataclasses import dataclass

from onnxtyped._edit.common import Changes, annotation_reads, editing, forget, training_reads
from onnxtyped._graph import names
from onnxtyped._graph.order import ancestors, calls
from onnxtyped._schema.domains import function_key
from onnxtyped._views.model import Model
from onnxtyped.proto import GraphProto


@dataclass(frozen=True)
class Pruned:
    """How much `prune` removed."""

    nodes: int = 0
    weights: int = 0
    """Initializers, sparse ones included."""
    inputs: int = 0
    functions: int = 0


def _prune_body(changes: Changes, body: names.Body, also: set[str], *, is_main: bool) -> None:
    for node in body.node:  # first, so that what only dead inner nodes read is dead too
        for _, graph in names.subgraphs(node):
            _prune_body(changes, graph, set(), is_main=False)
    before = names.defined(body)
    effects = {i for i, node in enumerate(body.node) if not any(node.output)}
    wanted = [
        *names.output_names(body),
        *also,
        *(n for i in effects for n in names.reads(body.node[i])),
    ]
    kept, live = ancestors(body.node, wanted, set())
    if isinstance(body, GraphProto) and (parameters := annotation_reads(body, live)):
        kept, live = ancestors(body.node, [*wanted, *parameters], set())
    kept |= effects
    if len(kept) < len(body.node):
        changes.set(body, "node", [node for i, node in enumerate(body.node) if i in kept])
    if isinstance(body, GraphProto):
        if not is_main:  # a nested graph's inputs go by position
            live.update(names.input_names(body))
        unused = set(names.weight_names(body)) - live
        if unused:
            changes.set(
                body, "initializer", [t for t in body.initializer if (t.name or "") in live]
            )
            sparse = [t for t in body.sparse_initializer if names.sparse_name(t) in live]
            changes.set(body, "sparse_initializer", sparse)
            changes.set(body, "input", [info for info in body.input if info.name not in unused])
    after = names.defined(body)
    leftovers = {info.name or "" for info in body.value_info} - after - live
    forget(changes, body, (before - after) | leftovers)


def prune_functions(changes: Changes, model: Model) -> None:
    by_key = {function_key(f.domain, f.name, f.overload): f for f in model.proto.functions}
    pending = [key for graph in (model.graph, *model.training_graphs) for key in calls(graph.proto)]
    used = set()
    while pending:
        key = pending.pop()
        if key in by_key and key not in used:
            used.add(key)
            pending += calls(by_key[key])
            for default in by_key[key].attribute_proto:
                pending += [k for g in filter(None, (default.g, *default.graphs)) for k in calls(g)]
    if len(used) < len(by_key):
        changes.set(model.proto, "functions", [f for key, f in by_key.items() if key in used])


def _census(model: Model) -> tuple[int, int, int, int]:
    every = [body for scope in model._scopes() for body in names.bodies(scope.proto)]
    weights = sum(len(names.weight_names(body)) for body in every)
    return sum(len(body.node) for body in every), weights, len(model.inputs), len(model.functions)


def prune(model: Model, *, inputs: bool = False) -> Pruned:
    """Removes the nodes, weights, declared types and functions that no output depends on.

    What training uses stays. So do unused inputs, since callers feed them, unless `inputs` is set.
    """
    with editing(model) as changes:
        before, graph = _census(model), model.graph.proto
        needed = training_reads(model.proto)
        for function in model.proto.functions:
            _prune_body(changes, function, set(), is_main=False)
        _prune_body(changes, graph, needed, is_main=True)
        if inputs:
            needed.update(names.output_names(graph), *map(names.reads, graph.node))
            needed.update(names.weight_names(graph))
            unused = set(names.input_names(graph)) - needed
            changes.set(graph, "input", [info for info in graph.input if info.name in needed])
            forget(changes, graph, unused)
        prune_functions(changes, model)
        return Pruned(*(was - now for was, now in zip(before, _census(model), strict=True)))
