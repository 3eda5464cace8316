"""Checks the nodes that an edit has just put into a model, and nothing else."""

from collections.abc import Iterable

from onnxtyped._graph.core import Entry
from onnxtyped._operators.make_node import port_problems
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.domains import opsets_in_force, read_opsets, standard_domain
from onnxtyped._support.text import printable
from onnxtyped._views.node import Node
from onnxtyped.proto import FunctionProto, ModelProto


def first_error(model: ModelProto, entries: Iterable[Entry]) -> str | None:
    """What `check` would call an error in these nodes of one graph, apart from their types."""
    # Imported here, so that a user's type checker does not read them along with the edits.
    from onnxtyped._check.flaws import Context, Lookups, invalid
    from onnxtyped._check.functions import inside
    from onnxtyped._check.graphs import check_scope
    from onnxtyped._check.imports import opset_clash
    from onnxtyped._check.nodes import node_flaws
    from onnxtyped._check.report import Collector

    entries = list(entries)
    report, outer = Collector(), opsets_in_force(model)
    context = Context(report, Lookups(model), model.ir_version or 0, outer)
    if entries and isinstance(root := entries[0].scope.tree.root.body, FunctionProto):
        context = inside(context, root)
    for entry in entries:
        flaws = node_flaws(context, entry)
        if not (flaws or entry.children or context.parameters is not None):
            continue
        subject = Node(entry.message)._subject()
        context.note(subject, flaws)
        for label, child in entry.graphs():
            check_scope(context, f"{subject}, {printable(label)}", child)
        for each in entry.with_nested() if context.parameters is not None else ():
            if cause := opset_clash(each.message, context.opsets, outer):
                context.note(subject, [invalid(cause)])
    errors = (problem for problem in report.problems() if problem.severity == "error")
    return next((f"{problem.where}: {problem.message}" for problem in errors), None)


def arity_error(model: ModelProto, entry: Entry) -> str | None:
    """What is wrong with the number of the node's inputs and outputs, if anything is."""
    node, root = entry.message, entry.scope.tree.root.body
    opsets = (
        read_opsets(root.opset_import)
        if isinstance(root, FunctionProto)
        else opsets_in_force(model)
    )
    domain = standard_domain(node.domain)
    signature = signature_of(domain, node.op_type or "", opsets.get(domain))
    return next(port_problems(node, signature), None) if signature else None
