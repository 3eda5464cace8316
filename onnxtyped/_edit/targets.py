"""Finds what an edit's arguments stand for in the core, and opens its transaction."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from typing import TypeAlias, TypeVar

from onnxtyped._graph.core import Entry, Mention, Scope, Slot
from onnxtyped._graph.editor import Editor, editor_of
from onnxtyped._graph.hints import missing_value
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.scopes import root_scopes, straighten, unfiled_scope, update
from onnxtyped._operators.operator import Operator
from onnxtyped._support.text import listing, quote, suggestion
from onnxtyped._views.graph import Function, Graph
from onnxtyped._views.model import Model, require_model
from onnxtyped._views.node import Node
from onnxtyped._views.value import Value
from onnxtyped.errors import EditError

AnyGraph: TypeAlias = Graph | Function
"""A graph, or the body of a function."""
AnyNode: TypeAlias = Node | Operator
"""A node, or an operator view of one."""
Name: TypeAlias = str | Value
"""A value, or its name."""
NameT = TypeVar("NameT", bound=Name)
"""For a mapping's keys, where `dict[str, ...]` would not fit `Mapping[Name, ...]`."""


def editing(model: Model) -> Editor:
    """`with editing(model) as editor:` is one edit."""
    require_model(model)
    return editor_of(model.proto)


class _Exit:
    """A `with` statement takes `__exit__` from the object, and an `ExitStack` from its class."""

    def __get__(self, owner: "_Transaction | None", _: type) -> Callable[..., None]:
        return owner.editor.exit_of(owner.block) if owner else self._leave

    def _leave(self, owner: "_Transaction", *exception: object) -> None:
        owner.editor.leave(owner.block, *exception)


class _Transaction:
    def __init__(self, editor: Editor) -> None:
        self.editor, self.block = editor, editor.block(is_edit=False)

    def __enter__(self) -> None:
        self.editor.begin(self.block)

    __exit__ = _Exit()


def transaction(model: Model) -> AbstractContextManager[None]:
    """A `with` block in which an exception undoes every edit. Blocks nest.

    It covers the functions of `edit` and `passes`, and what is assigned through a view: attributes,
    names and metadata. It does not cover hand edits to `.proto`.
    """
    return _Transaction(editing(model))


def main_scope(model: Model) -> Scope:
    require_model(model)
    return update(unfiled_scope(model.proto.graph or model.graph.proto, model.proto), thorough=True)


def every_root(model: Model) -> list[Scope]:
    """The main graph, then the functions, for a pass over all of them."""
    main_scope(model)
    return list(map(straighten, root_scopes(model.proto)))


def every_scope(model: Model) -> list[Scope]:
    """Those, each followed by the graphs in it."""
    return [scope for root in every_root(model) for scope in root.inwards()]


def _scope_in(model: Model, graph: AnyGraph) -> Scope | None:
    if graph.proto is model.proto.graph:
        return main_scope(model)
    main = main_scope(model).tree
    root_scopes(model.proto)
    scope = graph._core()
    return scope if scope.tree.main is main else None


def scope_for(model: Model, graph: AnyGraph | None, *hints: object) -> Scope:
    """The scope of `graph`. By default it is the innermost of the `Value`s among `hints`, or else
    the main graph."""
    if graph is None:
        homes = [own_slot(model, hint).scope for hint in hints if isinstance(hint, Value)]
        return max(homes, key=lambda s: s.depth) if homes else main_scope(model)
    scope = _scope_in(model, graph)
    if scope is None:
        raise EditError(f"the graph {quote(graph.name)} is not part of this model")
    return scope


def entry_for(model: Model, node: AnyNode) -> Entry:
    node = node.node if isinstance(node, Operator) else node
    if not isinstance(node, Node):
        raise TypeError(f"expected a Node or an operator view, found {type(node).__name__}")
    scope = _scope_in(model, node.graph)
    entry = scope.nodes.find(node.proto) if scope else None
    if entry is None:
        raise EditError(f"{node._subject()} is not in the model")
    return entry


def own_slot(model: Model, value: Value) -> Slot:
    if _scope_in(model, value._scope) is None:
        raise EditError(f"the value {quote(value.name)} is not of this model; pass its name")
    slot = value._slot()
    if not slot.is_defined:
        raise EditError(f"the value {quote(value.name)} is no longer in the model")
    return slot


def unknown_value(name: str, scope: Scope) -> EditError:
    if scope.below(name):
        return EditError(f"{quote(name)} is inside a nested graph, and cannot be seen from here")
    return EditError(f"there is {missing_value(name, scope, scope.outwards())}")


def slot_for(model: Model, scope: Scope, name: Name) -> Slot:
    """The value that `name` stands for, which must be visible in `scope`."""
    if isinstance(name, Value):
        slot = own_slot(model, name)
        if scope.find(slot.name) is not slot:
            cause = "is hidden by another" if scope.is_within(slot.scope) else "is in another graph"
            if slot.scope.is_within(scope):
                cause = "is inside a nested graph"
            is_in_function = slot.scope.tree.root.model() is None and scope.model() is not None
            remedy = "; passes.inline_functions brings it into the main graph" * is_in_function
            raise EditError(f"{quote(slot.name)} {cause}, and cannot be seen from here{remedy}")
        return slot
    if not isinstance(name, str):
        raise TypeError(f"expected a name or a Value, found {type(name).__name__}")
    found = scope.find(name)
    if found is None:
        raise unknown_value(name, scope)
    return found


def listed_as(model: Model, scope: Scope, role: Role, name: Name) -> Mention:
    """The entry for `name` among the model's inputs or outputs."""
    slot = scope.resolve(name) if isinstance(name, str) else slot_for(model, scope, name)
    for mention in slot.mentions:
        if mention.role is role and mention.scope is scope:
            return mention
    side = role.name.lower()
    known = (model.inputs if role is Role.INPUT else model.outputs).keys()
    hint = suggestion(slot.name, known) or f"; its {side}s are {listing(map(quote, known))}"
    raise EditError(f"the model has no {side} named {quote(slot.name)}{hint}")


def several(names: Name | Iterable[Name]) -> list[Name]:
    """A lone name is not a list of letters."""
    return [names] if isinstance(names, (str, Value)) else list(names)


def check_new_name(name: object) -> None:
    if not isinstance(name, str) or not name:
        raise EditError(f"a value's name must be a non-empty string, not {name!r}")


def value_view(model: Model, slot: Slot) -> Value:
    return Value(slot.name, model.graph._at(slot.scope))


def node_view(model: Model, entry: Entry) -> Node:
    return Node(entry.message, model.graph._at(entry.scope))


def subject(entry: Entry) -> str:
    """How an error about a node begins."""
    return Node(entry.message)._subject()
