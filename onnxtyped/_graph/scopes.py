"""The way into the core: the scope of a graph or a function, with every hand edit taken in."""

import operator
import threading
import weakref
from collections.abc import Callable
from contextlib import suppress
from typing import Any, SupportsIndex

from onnxtyped._graph import filing
from onnxtyped._graph.chain import Chain
from onnxtyped._graph.core import Entry, Mention, Scope, Tree
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.names import Body, input_names, weight_names
from onnxtyped._support.collector import paused_collector
from onnxtyped._support.depth import TOO_DEEP
from onnxtyped._wire.watch import watch, watch_all
from onnxtyped.errors import LimitError
from onnxtyped.proto import FunctionProto, ModelProto, NodeProto

_LOCK = threading.RLock()
"""Reading a model from several threads is allowed, and the first read files it."""


def _locked(work: Callable[..., object], *arguments: object) -> None:
    try:
        with _LOCK:
            work(*arguments)
    except RecursionError:
        raise LimitError(TOO_DEEP) from None
    except BaseException:
        with suppress(RuntimeError):  # an exception from a tracer can skip the end of a `with`
            _LOCK.release()
        raise


def unfiled_scope(body: Body, model: ModelProto | None = None) -> Scope:
    """Enough to bind names to slots. Pass `model` with its main graph."""
    if body._index is None:
        _locked(filing.bare_scope, body)
    scope: Scope = body._index
    if model is not None and scope.model() is not model and model.graph is body:
        scope.touch("")
        watch(model, scope, scope.tree.loans)
        scope.model = weakref.ref(model)
    return scope


def scope_of(body: Body, model: ModelProto | None = None) -> Scope:
    """The scope of `body`, up to date. Pass `model` with its main graph, so that training counts.

    A nested graph knows what is around it once the scope of its main graph or function was taken.
    """
    scope: Scope | None = body._index
    if scope is not None and scope.tree.is_current and (model is None or scope.model() is model):
        return scope
    return update(unfiled_scope(body, model))


def root_scopes(model: ModelProto) -> list[Scope]:
    """The scopes of the main graph and of each function, with every hand edit taken in. It is the
    same list for as long as they are the same, and those that have not changed cost no time."""
    if model.graph is None:
        return [update(unfiled_scope(function), thorough=True) for function in model._functions]
    main = unfiled_scope(model.graph, model)
    tree = update(main, thorough=True).tree
    for each in list(tree.unsettled) if tree.unsettled else ():
        if each.main is tree:
            update(each.root, thorough=True)
        if each.main is not tree or (each.is_current and not each.loans.all):
            tree.unsettled.pop(each, None)
    if tree.has_new_roots or tree.roots[0] is not main:
        functions = [unfiled_scope(function) for function in model._functions]
        _locked(_gather, model, [main, *functions])
        return root_scopes(model)
    return tree.roots


def _gather(model: ModelProto, roots: list[Scope]) -> None:
    main = roots[0].tree
    for root in main.roots:
        if root.tree.main is main:
            root.tree.main = root.tree
    watch(model, roots[0], main.loans)
    for root in roots[1:]:
        tree, function = root.tree, root.body
        tree.main.has_new_roots = True  # if it is in another model too, that has to take it back
        tree.main = main
        main.unsettled[tree] = None
        watch(function, root, tree.loans)
        for imported in function._opset_import if isinstance(function, FunctionProto) else ():
            watch(imported, root, tree.loans)
    main.roots, main.has_new_roots = roots, False


def defined_in(body: Body) -> set[str]:
    """The names that `body` itself gives a value. They hide equal names outside."""
    written = {name for node in body._node for name in node._output if name}
    return written.union(input_names(body), weight_names(body))


def all_scopes(model: ModelProto) -> list[Scope]:
    return [scope for root in root_scopes(model) for scope in root.inwards()]


def update(scope: Scope, *, thorough: bool = False) -> Scope:
    """Takes in hand edits. Unless `thorough`, lent lists get a glance, and in an edit not that."""
    tree = scope.tree
    if tree.is_current and not (thorough and tree.loans.all):
        return scope
    if thorough or tree.touched or tree.is_stale or tree.is_filing or not tree.main.edit.is_at_work:
        _locked(_settle, tree, thorough)
    return scope if scope.tree is tree else update(scope, thorough=thorough)


def _settle(tree: Tree, thorough: bool) -> None:
    loans = tree.loans
    tree.unsettle()
    tree.is_stale |= tree.is_filing
    tree.is_filing = True
    if loans.compare() if thorough else not tree.main.edit.is_at_work and loans.glance():
        tree.announce(None)
    if tree.touched and not tree.is_stale:
        _refile(tree)
    if tree.is_stale:
        _rebuild(tree)
    tree.is_filing = False
    tree.is_current = not (loans.lists or tree.touched or tree.is_stale)


def _refile(tree: Tree) -> None:
    touched, tree.touched, entries = tree.touched, {}, []
    for each in touched:
        if isinstance(each, Mention):
            if each.chain is not None:
                declared = getattr(each.message, "_type", None)
                if declared is None or not getattr(declared, "_is_shared", False):
                    watch_all(each.message, each, tree.loans)
                tree.announce(each.slot)
        # A node inside a touched one is filed again with that.
        elif each.is_placed and not any(s.owner in touched for s in each.scope.outwards()):
            entries.append(each)
    tree.revision += bool(entries)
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
    if root.is_alive:
        filing.file_scope(root)
        if (model := root.model()) is not None and model.graph is root.body:
            filing.file_training(root, model)
    _find_reuses(tree)
    tree.is_stale = False
    tree.filed_at = tree.revision = tree.revision + 1
    tree.announce(None)


def _find_reuses(tree: Tree) -> None:
    scopes = tree.root.inwards()[1:] if tree.nested else []
    outputs = (slot for scope in scopes for entry in scope.nodes for slot in entry.outputs)
    tree.reusing = [slot for slot in outputs if slot and slot.outer_namesake()]


def straighten(root: Scope) -> Scope:
    """Puts values and their uses in the order of the messages. What a pass over them writes then
    does not depend on what was edited, undone or looked up before."""
    is_edited = root.tree.revision != root.tree.filed_at
    for scope in root.inwards():
        slots = scope.listed(Role.INPUT)
        for field in ("initializer", "sparse_initializer"):
            slots += [mention.slot for mention in scope.lists.get(field, ())]
        slots += [slot for entry in scope.nodes for slot in entry.outputs if slot]
        scope.slots = {slot.name: slot for slot in slots} | scope.slots
        for slot in slots if is_edited else ():
            if len(slot.uses) > 1:
                slot.uses = dict.fromkeys(sorted(slot.uses, key=lambda u: (u[0].position(), u[1])))
    if is_edited:
        _find_reuses(root.tree)
    return root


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
