"""Checks the nodes that an edit has just put into a model, and nothing else."""

from collections.abc import Iterable, Iterator

from onnxtyped._check.graphs import Scope as Names
from onnxtyped._check.graphs import check_body
from onnxtyped._check.nodes import check_node
from onnxtyped._check.report import Report
from onnxtyped._graph import names
from onnxtyped._graph.core import Entry, Scope
from onnxtyped._operators.make_node import port_problems
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.domains import function_key, opsets_in_force, read_opsets, standard_domain
from onnxtyped._views.node import Node
from onnxtyped.proto import FunctionProto, ModelProto


def _report(model: ModelProto, scope: Scope) -> Report:
    report = Report(model.ir_version or 0, opsets_in_force(model))
    report.functions = frozenset(
        function_key(f.domain, f.name, f.overload) for f in model.functions
    )
    if isinstance(root := scope.tree.root.body, FunctionProto):
        report.opsets = read_opsets(root.opset_import)
        defaults = (attribute.name or "" for attribute in root.attribute_proto)
        report.parameters = frozenset((*root.attribute, *defaults))
    return report


def _with_nested(entry: Entry) -> Iterator[Entry]:
    yield entry
    yield from (e for child in entry.children for scope in child.inwards() for e in scope.nodes)


def first_error(model: ModelProto, entries: Iterable[Entry]) -> str | None:
    """What `check` would call an error in these nodes of one graph, apart from their types."""
    report = None
    for entry in entries:
        report = report or _report(model, entry.scope)
        node, subject = entry.message, Node(entry.message)._subject()
        check_node(report, subject, node, lambda name: None)
        for label, graph in names.subgraphs(node):
            mentioned = {*names.captured(graph)}.union(*map(names.defined, names.bodies(graph)))
            ready = {name for name in mentioned - {*node.output} if entry.scope.find(name)}
            check_body(report, f"{subject}, {label}", graph, Names(ready=ready))
        for each in _with_nested(entry) if report.parameters is not None else ():
            domain, op_type = standard_domain(each.message.domain), each.message.op_type or ""
            own, outer = report.opsets.get(domain), opsets_in_force(model).get(domain)
            if outer and signature_of(domain, op_type, own) != signature_of(domain, op_type, outer):
                report.error(
                    subject,
                    f"{op_type} differs between the function's opset {own} and the model's {outer}",
                )
    errors = (p for p in (report.problems if report else ()) if p.severity == "error")
    return next((f"{problem.where}: {problem.message}" for problem in errors), None)


def arity_error(model: ModelProto, entry: Entry) -> str | None:
    domain = standard_domain(entry.message.domain)
    opset = _report(model, entry.scope).opsets.get(domain)
    signature = signature_of(domain, entry.message.op_type or "", opset)
    return next(port_problems(entry.message, signature), None) if signature else None
