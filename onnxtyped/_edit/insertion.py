"""Puts new nodes into a graph, and refuses those that do not fit there."""

from collections.abc import Iterable, Mapping

from onnxtyped._check.added import first_error
from onnxtyped._edit.influence import heeding
from onnxtyped._edit.retyping import conclude, follow
from onnxtyped._edit.targets import AnyNode, subject, unknown_value
from onnxtyped._graph import names
from onnxtyped._graph.core import Entry, Scope, Tree
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.functions import called_by, functions_of, key_of
from onnxtyped._graph.provenance import drop_alias, made_for, settle_in
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.domains import opsets_in_force, read_opsets, standard_domain
from onnxtyped._semantics.inference.misfits import misfits
from onnxtyped._semantics.inference.tracking import Tracker
from onnxtyped._support.text import quote
from onnxtyped._views.node import Node
from onnxtyped._wire.codec import to_chunks
from onnxtyped._wire.structure import deep_copy
from onnxtyped.errors import EditError, EncodeError
from onnxtyped.proto import (
    FunctionProto,
    GraphProto,
    ModelProto,
    NodeProto,
    OperatorSetIdProto,
)


def copies(nodes: Iterable[NodeProto | AnyNode]) -> list[NodeProto]:
    """Messages of their own. The copy of a view remembers the opset that it was read in."""
    views = [node.node if isinstance(node, Operator) else node for node in nodes]
    messages = [view.proto if isinstance(view, Node) else view for view in views]
    try:
        to_chunks(GraphProto(node=messages))
    except EncodeError as error:
        raise EditError(f"a new node is not valid: {error}") from None
    found = [deep_copy(message) for message in messages]
    for view, copy in zip(views, found, strict=True):
        if isinstance(view, Node):
            made_for(copy, view.graph._opset)
    for copy in found:
        drop_alias(copy)
    return found


def import_opsets(
    editor: Editor, model: ModelProto, scope: Scope, opsets: Mapping[str, int]
) -> None:
    """Adds the missing imports to the model, or to the function around `scope`."""
    root = scope.tree.root.body
    holder = root if isinstance(root, FunctionProto) else model
    for given, version in opsets.items():
        domain = standard_domain(given)
        known = opsets_in_force(model) if holder is model else read_opsets(holder.opset_import)
        if domain not in known:
            entry = OperatorSetIdProto(domain=domain, version=version)
            editor.set(holder, "opset_import", [*holder.opset_import, entry])
        elif known[domain] != version:
            raise EditError(f"the model already imports opset {known[domain]} of {quote(domain)}")


def _check_names(scope: Scope, nodes: list[NodeProto], freed: Iterable[str]) -> None:
    free, taken = set(freed), set()
    for node in nodes:
        for name in filter(None, node.output):
            if name in taken or (name not in free and scope.is_taken(name)):
                raise EditError(
                    f"{Node(node)._subject()}: the name {quote(name)} is taken; choose another"
                )
            taken.add(name)


def _name_apart(tree: Tree, nodes: list[NodeProto], present: Mapping[str, int]) -> None:
    """onnxruntime refuses a graph in which two nodes have one name."""
    given: set[str] = set()
    for node in nodes:
        stem = node.name
        while node.name and (node.name in given or present.get(node.name)):
            node.name = tree.fresh_name(stem or "")
        given.add(node.name or "")


def _refuse_recursion(model: ModelProto, function: FunctionProto, entry: Entry) -> None:
    if key_of(function) in called_by(functions_of(model), GraphProto(node=[entry.message])):
        raise EditError(f"{subject(entry)}: the function {quote(function.name)} would call itself")


def insert_checked(
    editor: Editor,
    model: ModelProto,
    scope: Scope,
    nodes: list[NodeProto],
    after: Entry | None,
    freed: Iterable[str] = (),
) -> list[Entry]:
    """Takes `nodes` over. `freed` has the names of a node that they replace."""
    _check_names(scope, nodes, freed)
    _name_apart(scope.tree, nodes, scope.node_names)
    for node in nodes:
        for _, graph in names.subgraphs(node):
            for body in names.bodies(graph):
                _name_apart(scope.tree, body.node, {})
    entries = editor.insert(scope, nodes, after)
    for entry in entries:
        for slot in entry.reads():
            if not slot.is_defined:
                raise EditError(f"{subject(entry)}: {unknown_value(slot.name, scope)}")
        if isinstance(root := scope.tree.root.body, FunctionProto):
            _refuse_recursion(model, root, entry)
        for child in entry.children:
            for inner in child.inwards():
                editor.sort(inner)
    if problem := first_error(model, entries):
        raise EditError(problem)
    return entries


def accept_new(editor: Editor, model: ModelProto, tracker: Tracker, entries: list[Entry]) -> None:
    """Like `retyping.accept`, and refuses a node that means something else in this opset."""
    editor.sort_rewired()
    written = [slot for entry in entries for slot in entry.outputs]
    change = follow(editor, model, tracker, heeding(model, written))
    for cause in misfits(model, entries, tracker):
        raise EditError(cause)
    for entry in entries:
        settle_in(entry.message)
    conclude(editor, model, tracker, change)
