"""Adds, replaces, removes and sorts nodes."""

from collections.abc import Iterable, Mapping

from onnxtyped._edit.influence import heeding
from onnxtyped._edit.retyping import conclude, follow
from onnxtyped._edit.targets import (
    AnyGraph,
    AnyNode,
    editing,
    entry_for,
    every_root,
    node_view,
    scope_for,
)
from onnxtyped._edit.wiring import bypass, passes_type_on, refuse_if_needed
from onnxtyped._graph.core import Entry
from onnxtyped._graph.editor import Editor
from onnxtyped._operators.operator import Operator
from onnxtyped._semantics.inference.tracking import tracker_of
from onnxtyped._support.collector import paused_collector
from onnxtyped._views.model import Model
from onnxtyped._views.node import Node
from onnxtyped.proto import NodeProto


def add_nodes(
    model: Model,
    nodes: Iterable[NodeProto | AnyNode] | NodeProto | AnyNode,
    *,
    graph: AnyGraph | None = None,
    opsets: Mapping[str, int] | None = None,
) -> tuple[Node, ...]:
    """Adds copies of `nodes` to the main graph, or to `graph`, in order, and returns them.

    `opsets` imports further domains for them. A node's name gets a number if it is taken. Raises
    `EditError` if an output's name is taken, an input does not exist, or a node does not fit its
    inputs' types or the model's opset.
    """
    from onnxtyped._edit.insertion import accept_new, copies, import_opsets, insert_checked

    given = [nodes] if isinstance(nodes, (NodeProto, Node, Operator)) else list(nodes)
    with editing(model) as editor, paused_collector():
        new = copies(given)
        scope, tracker = scope_for(model, graph), tracker_of(model.proto)
        import_opsets(editor, model.proto, scope, opsets or {})
        entries = insert_checked(editor, model.proto, scope, new, scope.nodes.last)
        accept_new(editor, model.proto, tracker, entries)
        view = model.graph._at(scope)
        return tuple([Node(entry.message, view) for entry in entries])


def _let_go(editor: Editor, removed: Iterable[Entry]) -> None:
    for entry in removed:
        for slot in entry.outputs:
            if slot is not None and slot.merged_into is None and not slot.is_defined:
                refuse_if_needed(slot)
                editor.forget(slot)


def replace_node(
    model: Model,
    node: AnyNode,
    *replacements: NodeProto | AnyNode,
    opsets: Mapping[str, int] | None = None,
) -> tuple[Node, ...]:
    """Puts copies of `replacements` in the place of `node`, in whichever graph, and returns them.

    They must write each of its outputs that is still used, with the same type and shape. Raises
    `EditError` otherwise, and as `add_nodes` does.
    """
    from onnxtyped._edit.insertion import accept_new, copies, import_opsets, insert_checked

    new = copies(replacements)
    with editing(model) as editor:
        old = entry_for(model, node)
        scope, previous, tracker = old.scope, old.previous, tracker_of(model.proto)
        import_opsets(editor, model.proto, scope, opsets or {})
        editor.remove(old)
        entries = insert_checked(editor, model.proto, scope, new, previous, old.message.output)
        _let_go(editor, [old])
        accept_new(editor, model.proto, tracker, entries)
    return tuple(node_view(model, entry) for entry in entries)


def remove_nodes(
    model: Model, nodes: Iterable[AnyNode] | AnyNode, *, reconnect: bool = False
) -> None:
    """Removes `nodes`. Raises `EditError` if one of their outputs is still used.

    With `reconnect`, whatever read a node's first output reads its first input instead, as suits
    an Identity or a Dropout. That is refused if a reader cannot take the input's type or shape.
    """
    chosen = [nodes] if isinstance(nodes, (Node, Operator)) else list(nodes)
    with editing(model) as editor, paused_collector():
        entries = list(dict.fromkeys([entry_for(model, node) for node in chosen]))
        if len(entries) > 1:  # inner graphs first, while the nodes around them are still there
            entries.sort(key=lambda entry: (-entry.scope.depth, entry.label))
        changing = [e for e in entries if reconnect and e.message.op_type != "Identity"]
        doubted = heeding(model.proto, [slot for entry in changing for slot in entry.outputs[:1]])
        may_retype = doubted or not all(map(passes_type_on, changing))
        tracker = tracker_of(model.proto) if may_retype else None
        for entry in entries:
            if reconnect:
                bypass(editor, entry)
            else:
                editor.remove(entry)
        _let_go(editor, entries)
        if tracker is not None:
            conclude(editor, model.proto, tracker, follow(editor, model.proto, tracker, doubted))


def sort(model: Model) -> None:
    """Puts every graph and function in topological order. Raises `EditError` for a cycle."""
    with editing(model) as editor, paused_collector():
        for root in every_root(model):
            for scope in root.inwards():
                editor.sort(scope)
