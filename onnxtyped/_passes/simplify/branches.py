"""Replaces an If whose condition is known by its branch, and drops the results that none reads."""

from onnxtyped._graph.core import Entry, Scope
from onnxtyped._graph.functions import every_node
from onnxtyped._graph.mentions import Role
from onnxtyped._passes.simplify.reader import GraphOp
from onnxtyped._passes.simplify.rules import RESULTS, rule
from onnxtyped._passes.simplify.workspace import Workspace
from onnxtyped._schema.new_node import new_node
from onnxtyped._semantics.control import branch_for
from onnxtyped._wire.structure import deep_copy
from onnxtyped.proto import GraphProto

_MOST_NAMESAKES = 16
"""A name that more graphs have is changed without looking at them, which would be quadratic."""


def take_branch(work: Workspace, op: GraphOp) -> list[Entry] | None:
    """The nodes that take the place of the If, if its condition is known."""
    condition = work.small(op.data)
    if condition is None or condition.size != 1:
        return None
    graph: GraphProto = op[branch_for(condition.item())]
    branch = next(child for child in op.entry.children if child.body is graph)
    is_plain = not (graph.input or graph.sparse_initializer or graph.quantization_annotation)
    if not is_plain or len(branch.listed(Role.OUTPUT)) != len(op.entry.outputs):
        return None
    outputs = [slot for slot in op.entry.outputs if slot and slot.is_output]
    if not all(work.accepts("Identity", slot) for slot in outputs):
        return None
    _make_names_unique(work, op, branch)
    copy, tally = deep_copy(graph), work.tally
    for new, old in zip(every_node(copy), every_node(graph), strict=True):
        tally.originals[id(new)] = new, tally.original(old)
    return _splice(work, op, copy)


@rule(RESULTS, "If")
def drop_results(work: Workspace, op: GraphOp) -> bool:
    outputs, branches = op.entry.outputs, op.entry.children
    unread = [at for at, slot in enumerate(outputs) if slot is None or not slot.is_needed]
    if not 0 < len(unread) < len(outputs):
        return False
    if any(branch.lists["output"].length != len(outputs) for branch in branches):
        return False
    gone = [outputs[at] for at in unread]
    for branch in branches:
        listed = list(branch.lists["output"])
        for at in unread:
            work.editor.drop(listed[at])
        work.release(listed[at].slot for at in unread)
    work.update(op, output=[slot.name for slot in outputs if slot and slot.is_needed])
    for slot in filter(None, gone):
        work.editor.forget(slot)
    return True


def _make_names_unique(work: Workspace, op: GraphOp, branch: Scope) -> None:
    """The branch's values are about to be seen by all that the If's graph holds."""
    scope = op.entry.scope

    def clashes(name: str) -> bool:
        if len(scope.tree.nested.get(name, ())) > _MOST_NAMESAKES:
            return True
        elsewhere = (slot.scope.holder_in(scope) is not op.entry for slot in scope.below(name))
        is_declared = name in scope.slots and bool(scope.slots[name].mentions)
        return is_declared or scope.find(name) is not None or any(elsewhere)

    taken = [slot for slot in branch.defined() if clashes(slot.name)]
    work.editor.rename({slot: scope.tree.fresh_name(slot.name) for slot in taken})


def _splice(work: Workspace, op: GraphOp, graph: GraphProto) -> list[Entry]:
    entry, scope = op.entry, op.entry.scope
    after, reads, nodes = entry.previous, entry.reads(), list(graph.node)
    for result, output in zip(graph.output, entry.outputs, strict=True):
        if output is not None:
            nodes.append(new_node("Identity", [result.name or ""], [output.name]))
            work.tally.originals[id(nodes[-1])] = nodes[-1], None
    work.editor.remove(entry)
    for tensor in graph.initializer:
        work.hold(work.claim(scope, tensor.name or ""), tensor)
    added: list[Entry] = []
    for node in nodes:
        if scope.node_names.get(node.name or ""):  # onnxruntime refuses two nodes of one name
            node.name = scope.fresh_node_name(node.name or "")
        added += work.editor.insert(scope, [node], added[-1] if added else after)
    for info in graph.value_info:
        slot = scope.slots.get(info.name or "")
        if slot and slot.is_defined and not slot.declarations():
            work.editor.add(scope, "value_info", info)
    for last in added[len(graph.node) :]:
        if last.is_placed and (identity := work.operation(last)):
            work.bypass(identity, identity.data)
    work.release(reads)
    return added
