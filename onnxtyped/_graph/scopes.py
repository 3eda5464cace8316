"""The way into the core: the scope of a graph or a function, with every hand edit taken in."""

import operator
import threading
import weakref
from sys import getrefcount
from typing import Any, SupportsIndex

from onnxtyped._graph import filing
from onnxtyped._graph.chain import Chain
from onnxtyped._graph.core import Entry, Lent, Scope, Tree
from onnxtyped._graph.names import Body
from onnxtyped._support.collector import paused_collector
from onnxtyped._wire.watch import UNSHARED
from onnxtyped.proto import ModelProto, NodeProto

_LOCK = threading.RLock()
"""Reading a model from several threads is allowed, and the first read files it."""


def unfiled_scope(body: Body, model: ModelProto | None = None) -> Scope:
    """Enough to bind names to slots. Pass `model` with its main graph."""
    if body._index is None:
        with _LOCK:
            filing.bare_scope(body)
    scope: Scope = body._index
    if model is not None and model._watcher is not scope and model.graph is body:
        with _LOCK:
            scope.model, model._watcher = weakref.ref(model), scope
            scope.touch("")
    return scope


def scope_of(body: Body, model: ModelProto | None = None) -> Scope:
    """The scope of `body`, up to date. Pass `model` with its main graph, so that training counts.

    A nested graph knows what is around it once the scope of its main graph or function was taken.
    """
    scope: Scope | None = body._index
    if scope is not None and scope.tree.is_current and (model is None or model._watcher is scope):
        return scope
    return update(unfiled_scope(body, model))


def root_scopes(model: ModelProto) -> list[Scope]:
    """The scopes of the main graph and of each function."""
    return [scope_of(body, model) for body in (model.graph, *model.functions) if body]


def defined_in(body: Body) -> set[str]:
    """The names that `body` itself gives a value. They hide equal names outside."""
    return {slot.name for slot in scope_of(body).defined()}


def all_scopes(model: ModelProto) -> list[Scope]:
    return [scope for root in root_scopes(model) for scope in root.inwards()]


def update(scope: Scope, *, thorough: bool = False) -> Scope:
    """Takes in hand edits. Unless `thorough`, of the lent lists only a graph's lengths count."""
    tree = scope.tree
    if tree.is_current and not (thorough and tree.lent_by_nodes):
        return scope
    with _LOCK:
        _compare_lent(tree.lent_by_graphs, thorough)
        if thorough:
            _compare_lent(tree.lent_by_nodes, thorough)
        if tree.touched and not tree.is_stale:
            _refile(tree)
        if tree.is_stale:
            _rebuild(tree)
        tree.is_current = not (tree.lent_by_graphs or tree.touched or tree.is_stale)
    return scope if scope.tree is tree else update(scope, thorough=thorough)


def _compare_lent(lent: Lent, thorough: bool) -> None:
    for watcher, records in list(lent.items()):
        for message, slot, held in records:
            items = getattr(message, slot)
            if len(items) != len(held) or (thorough and not all(map(operator.is_, items, held))):
                watcher.touch(slot[1:])
            del items
        if thorough:
            records[:] = [r for r in records if getrefcount(getattr(r[0], r[1])) > UNSHARED]
            if not records:
                del lent[watcher]


def _refile(tree: Tree) -> None:
    # A node inside a touched one is filed again with that.
    entries = [
        entry
        for entry in tree.touched
        if entry.is_placed and not any(s.owner in tree.touched for s in entry.scope.outwards())
    ]
    tree.touched.clear()
    tree.revision += 1
    former = [slot for entry in entries for slot in (*entry.reads(), *entry.outputs) if slot]
    for entry in entries:
        filing.unfile_node(entry)
    filing.file_outputs(entries)
    filing.file_inputs(entries)
    for slot in former:
        if slot.scope.parent is not None and not slot.is_defined and (slot.uses or slot.mentions):
            tree.is_stale = True  # the name may now mean an outer value
        tree.announce(slot)
    for entry in entries:
        tree.announce(entry)


@paused_collector()
def _rebuild(tree: Tree) -> None:
    root = tree.root
    for scope in list(tree.scopes):
        if scope is not root and scope.tree is tree:
            filing.detach(scope)
    root.clear()
    tree.scopes, tree.nested, tree.touched = {}, {}, {}
    tree.lent_by_graphs, tree.lent_by_nodes = {}, {}
    if root.is_alive:
        filing.file_scope(root)
        if (model := root.model()) is not None and model.graph is root.body:
            filing.file_training(root, model)
    inner = [scope.slots[name] for name, scopes in tree.nested.items() for scope in scopes]
    tree.reusing = [slot for slot in inner if slot.outer_namesake()]
    tree.is_stale = False
    tree.revision += 1
    tree.announce(None)


def _unwritten_nodes(body: Body) -> Chain[Entry] | None:
    is_unwritten = body._index is not None and "node" in body._index.unwritten
    return update(body._index).nodes if is_unwritten else None


def node_count(body: Body) -> int:
    """`len(body.node)`, without writing the list out after each edit."""
    chain = _unwritten_nodes(body)
    return len(body._node) if chain is None else chain.length


def node_at(body: Body, place: SupportsIndex) -> NodeProto:
    """`body.node[place]`, likewise if it is near an end."""
    chain, index = _unwritten_nodes(body), operator.index(place)
    if chain is None or abs(index) >= min(chain.length, 64):
        return body._node[index]
    entry: Any = chain.first if index >= 0 else chain.last
    for _ in range(index if index >= 0 else -index - 1):
        entry = entry.next if index >= 0 else entry.previous
    node: NodeProto = entry.message
    return node


def refresh(model: ModelProto) -> None:
    """Has everything filed again when it is next needed."""
    for body in (model.graph, *model.functions):
        if body is not None and body._index is not None:
            body._index.touch("")
