"""Adds, replaces, removes, rewires and sorts nodes."""

from collections.abc import Iterable, Mapping

from onnxtyped._check.graphs import Scope as CheckScope
from onnxtyped._check.graphs import check_body
from onnxtyped._check.nodes import check_node
from onnxtyped._check.report import Report
from onnxtyped._edit.common import (
    Changes,
    Scope,
    editing,
    forget,
    names_below,
    own_scope,
    scopes,
    sort_body,
    training_reads,
    unknown_value,
    visible_names,
)
from onnxtyped._edit.inference import declarations
from onnxtyped._edit.rename import rename_in
from onnxtyped._graph import names
from onnxtyped._graph.order import ancestors
from onnxtyped._schema.domains import function_key, opsets_in_force, standard_domain
from onnxtyped._support.text import quote
from onnxtyped._types.value_types import TensorType, ValueType
from onnxtyped._views.graph import Function
from onnxtyped._views.model import Model
from onnxtyped._views.node import Node
from onnxtyped._wire.codec import to_chunks
from onnxtyped._wire.structure import deep_copy
from onnxtyped.errors import EditError, EncodeError
from onnxtyped.proto import GraphProto, NodeProto, OperatorSetIdProto


def _sort_outwards(changes: Changes, scope: Scope) -> None:
    for each in scope._chain():
        sort_body(changes, each.proto)


def _import(changes: Changes, model: Model, scope: Scope, opsets: Mapping[str, int]) -> Report:
    """Adds the missing imports, and returns an empty report for checking nodes in `scope`."""
    *_, outermost = scope._chain()
    holder = outermost.proto if isinstance(outermost, Function) else model.proto
    report = Report(model.ir_version, opsets_in_force(model.proto))
    report.functions = frozenset(
        function_key(f.domain, f.name, f.overload) for f in model.proto.functions
    )
    if isinstance(outermost, Function):
        report.opsets = dict(outermost.opsets)
        defaults = (attribute.name or "" for attribute in outermost.proto.attribute_proto)
        report.parameters = frozenset((*outermost.proto.attribute, *defaults))
    for given, version in opsets.items():
        domain = standard_domain(given)
        if domain not in report.opsets:
            entry = OperatorSetIdProto(domain=domain, version=version)
            changes.set(holder, "opset_import", [*holder.opset_import, entry])
        if report.opsets.setdefault(domain, version) != version:
            raise EditError(
                f"the model already imports opset {report.opsets[domain]} of {quote(domain)}"
            )
    return report


def _insert(
    changes: Changes,
    model: Model,
    scope: Scope,
    place: int,
    new: list[NodeProto],
    opsets: Mapping[str, int],
) -> None:
    report = _import(changes, model, scope, opsets)
    body, visible = scope.proto, visible_names(scope)
    taken = visible | names_below(model, scope)
    try:
        to_chunks(GraphProto(node=new))
    except EncodeError as error:
        raise EditError(f"a new node is not valid: {error}") from None
    nodes = [deep_copy(node) for node in new]
    for node in nodes:
        for name in filter(None, node.output):
            if name in taken:
                raise EditError(f"{Node(node)._subject()}: the name {quote(name)} is taken")
            taken.add(name)
            visible.add(name)
    for node in nodes:
        subject = Node(node)._subject()
        for name in names.reads(node):
            if name not in visible:
                raise EditError(f"{subject}: {unknown_value(name, visible)}")
        check_node(report, subject, node, lambda name: None)
        for label, graph in names.subgraphs(node):
            check_body(
                report, f"{subject}, {label}", graph, CheckScope(ready=visible - {*node.output})
            )
    for problem in report.problems:
        if problem.severity == "error":
            raise EditError(f"{problem.where}: {problem.message}")
    changes.set(body, "node", [*body.node[:place], *nodes, *body.node[place:]])
    _sort_outwards(changes, scope)


def add_nodes(
    model: Model,
    nodes: Iterable[NodeProto],
    *,
    graph: Scope | None = None,
    opsets: Mapping[str, int] | None = None,
) -> None:
    """Adds copies of `nodes` to the main graph, or to `graph`, in topological order.

    `opsets` imports further domains for them. Raises `EditError` if an output's name is taken, an
    input does not exist, or a node does not fit its operator in the model's opset.
    """
    with editing(model) as changes:
        scope = own_scope(model, graph)
        _insert(changes, model, scope, len(scope.proto.node), list(nodes), opsets or {})


def _position(scope: Scope, node: Node) -> int:
    for position, candidate in enumerate(scope.proto.node):
        if candidate is node.proto:
            return position
    raise EditError(f"{node._subject()} is not in the model")


def _settle_removal(changes: Changes, model: Model, scope: Scope, removed: set[str]) -> None:
    """Refuses if something still needs a value that is gone."""
    body = scope.proto
    gone = removed - names.defined(body) - {""}
    for node in body.node:
        for name in gone.intersection(names.reads(node)):
            raise EditError(
                f"{quote(name)} is still read by the {Node(node)._subject()}; redirect it first"
            )
    needed = {
        *names.output_names(body),
        *(training_reads(model.proto) if body is model.proto.graph else ()),
    }
    for name in gone & needed:
        raise EditError(f"{quote(name)} is an output of its graph, or training needs it")
    forget(changes, body, gone)


def replace_node(
    model: Model, node: Node, *replacements: NodeProto, opsets: Mapping[str, int] | None = None
) -> None:
    """Puts copies of `replacements` in the place of `node`, in whichever graph it is.

    They must write each of its outputs that is still used, with the same type and shape. Raises
    `EditError` otherwise, and as `add_nodes` does.
    """
    with editing(model) as changes:
        scope = own_scope(model, node.graph)
        place, body = _position(scope, node), scope.proto
        changes.set(body, "node", body.node[:place] + body.node[place + 1 :])
        _insert(changes, model, scope, place, list(replacements), opsets or {})
        _settle_removal(changes, model, scope, set(node.proto.output))


def _rewire(
    changes: Changes, nodes: Iterable[NodeProto], mapping: Mapping[str, str], hidden: frozenset[str]
) -> int:
    """Makes `nodes`, and those nested in them, read the mapped names. Returns how many changed."""
    count = 0
    for node in nodes:
        inputs = [name if name in hidden else mapping.get(name, name) for name in node.input]
        if inputs != node.input:
            moves = {old: new for old, new in zip(node.input, inputs, strict=True) if old != new}
            for name in hidden.intersection(moves.values()):
                raise EditError(
                    f"{Node(node)._subject()} cannot see {quote(name)}: its graph has its own"
                )
            changes.set(node, "input", inputs)
            for configuration in node._device_configurations or ():
                for spec in configuration.sharding_spec:
                    changes.set(
                        spec, "tensor_name", moves.get(spec.tensor_name or "", spec.tensor_name)
                    )
            count += 1
        for _, graph in names.subgraphs(node):
            count += _rewire(changes, graph.node, mapping, hidden | names.defined(graph))
    return count


def _bypass(changes: Changes, model: Model, scope: Scope, removed: list[NodeProto]) -> None:
    body, mapping = scope.proto, dict[str, str]()
    for node in removed:
        if not (node.input and node.input[0] and node.output):
            raise EditError(f"{Node(node)._subject()} has no input to reconnect")
        mapping[node.output[0]] = mapping.get(node.input[0], node.input[0])
    _rewire(changes, body.node, mapping, frozenset())
    if body is model.proto.graph:
        for graph in model.training_graphs:
            _rewire(changes, graph.proto.node, mapping, frozenset(names.defined(graph.proto)))
    # An output keeps its name, so the node before it takes that name over.
    outputs, renames = set(names.output_names(body)), dict[str, str]()
    produced = {name for node in body.node for name in node.output}
    for name in sorted(outputs & mapping.keys()):
        source = mapping[name]
        if source not in produced or source in outputs or source in renames:
            raise EditError(f"the output {quote(name)} would have no node of its own to write it")
        renames[source] = name
    if renames:
        declared = body.output
        changes.set(body, "output", [])  # they dangle for the moment, which a rename refuses
        rename_in(changes, model, scope, renames)
        changes.set(body, "output", declared)


def remove_nodes(model: Model, nodes: Iterable[Node], *, reconnect: bool = False) -> None:
    """Removes `nodes`. Raises `EditError` if one of their outputs is still used.

    With `reconnect`, whatever read a node's first output reads its first input instead, as suits
    an Identity or a Dropout.
    """
    by_graph: dict[Scope, dict[int, Node]] = {}
    for node in nodes:
        by_graph.setdefault(node.graph, {})[id(node.proto)] = node
    with editing(model) as changes:
        own = {scope: scope for root in model._scopes() for scope in scopes(root)}
        # Inner graphs first, since their nodes may be the last readers of outer values.
        for graph in sorted(by_graph, key=lambda graph: -len(list(graph._chain()))):
            scope, chosen = own.get(graph), by_graph[graph]
            present = set(map(id, graph.proto.node)) if scope else set()
            for key in chosen.keys() - present:
                raise EditError(f"{chosen[key]._subject()} is not in the model")
            assert scope is not None
            body = scope.proto
            removed = [node for node in body.node if id(node) in chosen]
            changes.set(body, "node", [node for node in body.node if id(node) not in chosen])
            if reconnect:
                _bypass(changes, model, scope, removed)
            _settle_removal(
                changes, model, scope, {name for node in removed for name in node.output}
            )


def redirect(model: Model, old: str, new: str, *, graph: Scope | None = None) -> int:
    """Makes the nodes that read `old` read `new`, and returns how many there were.

    The nodes that compute `new` go on reading `old`, so you can insert a step after a value. A
    graph's outputs are not redirected. Raises `EditError` for an unknown name, or if the two
    declare different element types.
    """
    with editing(model) as changes:
        scope = own_scope(model, graph)
        visible = visible_names(scope)
        for name in (old, new):
            if name not in visible:
                raise unknown_value(name, visible)
        a, b = scope._value(old).type, scope._value(new).type
        is_other_dtype = (
            isinstance(a, TensorType) and isinstance(b, TensorType) and a.dtype != b.dtype
        )
        if a and b and (type(a) is not type(b) or is_other_dtype):
            raise EditError(f"{quote(old)} is {a}, but {quote(new)} is {b}")
        upstream = ancestors(scope.proto.node, [new], set())[0]
        others = [node for i, node in enumerate(scope.proto.node) if i not in upstream]
        count = _rewire(changes, others, {old: new}, frozenset())
        _sort_outwards(changes, scope)
        return count


def expose(model: Model, *values: str, types: Mapping[str, ValueType] | None = None) -> None:
    """Adds values of the main graph to the model's outputs.

    A type comes from `types`, from the model, or from shape inference if the `onnx` extra is
    installed. Raises `EditError` if there is none, or if a name is unknown.
    """
    with editing(model) as changes:
        graph = model.graph.proto
        known, present = names.defined(graph), set(names.output_names(graph))
        for name in values:
            if name not in known:
                raise unknown_value(name, known)
        wanted = [name for name in dict.fromkeys(values) if name not in present]
        infos = declarations(model, wanted, types or {})
        changes.set(graph, "output", [*graph.output, *infos.values()])
        changes.set(graph, "value_info", [i for i in graph.value_info if i.name not in infos])


def sort(model: Model) -> None:
    """Puts every graph and function in topological order. Raises `EditError` for a cycle."""
    with editing(model) as changes:
        for scope in model._scopes():
            for body in list(names.bodies(scope.proto)):
                sort_body(changes, body)
