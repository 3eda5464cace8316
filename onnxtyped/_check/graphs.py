"""Checks the names in a graph or a function: each defined once, and before it is read."""

from dataclasses import dataclass, field

from onnxtyped._check.data import check_data_types, check_signature_type, check_sparse, check_tensor
from onnxtyped._check.nodes import check_node
from onnxtyped._check.report import Report
from onnxtyped._graph import names
from onnxtyped._graph.constants import held_tensors
from onnxtyped._graph.order import node_dependencies, topological
from onnxtyped._support.text import listing, printable, quote, shorten, suggestion
from onnxtyped._types.elements import as_data_type
from onnxtyped._types.value_types import TensorType, ValueType, read_type
from onnxtyped.proto import GraphProto, NodeProto, SparseTensorProto, TensorProto

_MOST_HINTS = 20  # finding a near name is slow, and a broken graph can lack thousands


@dataclass
class Scope:
    parent: "Scope | None" = None
    ready: set[str] = field(default_factory=set)
    """The names defined so far."""
    later: set[str] = field(default_factory=set)
    """The names that any node here defines."""
    looped: set[str] = field(default_factory=set)
    types: dict[str, ValueType | None] = field(default_factory=dict)

    def chain(self) -> list["Scope"]:
        return [self, *self.parent.chain()] if self.parent else [self]

    def knows(self, name: str) -> bool:
        return name in self.ready or (self.parent is not None and self.parent.knows(name))

    def type_of(self, name: str) -> ValueType | None:
        if name in self.types or name in self.ready or name in self.later or self.parent is None:
            return self.types.get(name)
        return self.parent.type_of(name)


def _place(where: str, position: int, node: NodeProto) -> str:
    name = f" {quote(node.name)}" if node.name else ""
    return f"{where}.node[{position}] ({printable(shorten(node.op_type or '', 60))}{name})"


def _check_declarations(report: Report, where: str, graph: GraphProto, scope: Scope) -> None:
    if not graph.name:
        report.error(where, "the graph has no name; set graph.proto.name")
    for label, infos in (("input", graph.input), ("output", graph.output)):
        for position, info in enumerate(infos):
            place = f"{where}.{label}[{position}]"
            if not info.name:
                report.error(place, f"the {label} has no name")
            check_data_types(report, place, info.type)
            if scope.parent is None:
                check_signature_type(report, place, info)
    seen: set[str] = set()
    places = [f"{where}.initializer[{i}]" for i in range(len(graph.initializer))]
    places += [f"{where}.sparse_initializer[{i}]" for i in range(len(graph.sparse_initializer))]
    weights: list[TensorProto | SparseTensorProto] = [*graph.initializer, *graph.sparse_initializer]
    for place, name, weight in zip(places, names.weight_names(graph), weights, strict=True):
        if not name:
            report.error(place, "the initializer has no name")
        elif name in seen:
            report.error(
                place, f"the initializer {quote(name)} is defined twice; remove or rename one"
            )
        seen.add(name)
        if not isinstance(weight, TensorProto):
            check_sparse(report, place, weight)
            continue
        check_tensor(report, place, weight)
        if 0 < report.ir_version <= 3 and name not in scope.ready:
            report.error(
                place,
                f"the initializer {quote(name)} is not a graph input, which IR version "
                f"{report.ir_version} requires; set ir_version to 4",
            )
    scope.ready |= seen


def _check_cycles(report: Report, where: str, body: names.Body, scope: Scope) -> None:
    for cycle in topological(node_dependencies(body.node))[1]:
        nodes = [body.node[position] for position in cycle]
        outputs = {name for node in nodes for name in node.output if not scope.knows(name)}
        if outputs:  # otherwise a name is defined twice, and that is the cause
            scope.looped |= outputs
            members = listing(quote(names.node_label(body.node[p], p)) for p in cycle)
            report.error(_place(where, cycle[0], nodes[0]), f"these nodes form a cycle: {members}")


def _check_read(report: Report, place: str, name: str, scope: Scope) -> None:
    chain = scope.chain()
    if any(name in each.looped for each in chain):
        return
    if any(name in each.later for each in chain):
        report.error(
            place,
            f"the input {quote(name)} is produced by a later node, so the nodes are not in "
            "topological order; sort them with edit.sort",
        )
        return
    known = [n for each in chain for n in each.ready] if len(report.problems) < _MOST_HINTS else []
    report.error(place, f"the input {quote(name)} is not defined{suggestion(name, sorted(known))}")


def check_body(report: Report, where: str, body: names.Body, parent: Scope | None) -> Scope:
    scope = Scope(parent, later={name for node in body.node for name in node.output})
    for position, name in enumerate(names.input_names(body)):
        if name in scope.ready:
            report.error(f"{where}.input[{position}]", f"the input {quote(name)} is defined twice")
        scope.ready.add(name)
    infos = list(body.value_info)
    for position, info in enumerate(infos):
        check_data_types(report, f"{where}.value_info[{position}]", info._type)
    if isinstance(body, GraphProto):
        _check_declarations(report, where, body, scope)
        infos += body.output + body.input
    scope.types = {info.name or "": read_type(info._type) for info in infos}
    for name, held in held_tensors(body).items():
        if isinstance(held, TensorProto):
            scope.types[name] = TensorType(as_data_type(held.data_type))
    _check_cycles(report, where, body, scope)
    for position, node in enumerate(body.node):
        place = _place(where, position, node)
        for name in dict.fromkeys(node.input):
            if name and not scope.knows(name):
                _check_read(report, place, name, scope)
        check_node(report, place, node, scope.type_of)
        for label, graph in names.subgraphs(node):
            check_body(report, f"{where}.node[{position}].{printable(label)}", graph, scope)
        for name in filter(None, node.output):
            if scope.knows(name):
                report.error(
                    place, f"{quote(name)} is defined twice; give this output another name"
                )
            scope.ready.add(name)
    for position, name in enumerate(names.output_names(body)):
        if name and name not in scope.ready:
            remedy = "; pass it through an Identity node" if scope.knows(name) else ""
            if not remedy and len(report.problems) < _MOST_HINTS:
                remedy = suggestion(name, sorted(scope.ready))
            complain = report.error if isinstance(body, GraphProto) else report.warning
            complain(
                f"{where}.output[{position}]",
                f"the output {quote(name)} is not defined in this graph{remedy}",
            )
    return scope
