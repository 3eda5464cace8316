"""The graph core: for each name its definition and its uses, and for each node its place.

Messages stay the only stored state. This is an index over them, which `filing` builds and keeps
current, and `editor` changes together with them. Slots, entries and scopes outlive a rebuild,
so views and journals may hold them.
"""

from __future__ import annotations

import weakref
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias, TypeVar

from onnxtyped._graph.chain import Chain, Link
from onnxtyped._graph.journal import Block
from onnxtyped._graph.mentions import Place, Role
from onnxtyped._graph.names import Body, free_name, subgraphs
from onnxtyped._schema.domains import opsets_in_force, read_opsets
from onnxtyped._wire.watch import Loans
from onnxtyped.proto import (
    FunctionProto,
    ModelProto,
    NodeProto,
    SparseTensorProto,
    TensorProto,
    ValueInfoProto,
)

_T = TypeVar("_T")

Listener: TypeAlias = Callable[["Entry | Slot | None"], None]
"""Hears of a node that came, went or changed, and of a value whose weight, declaration or readers
did. None means that anything may have. It must not edit."""

_NO_EDIT = Block([], True)
_DECLARING = Role.INPUT, Role.OUTPUT, Role.INFO
DEFINING = Role.INPUT, Role.WEIGHT
CAPTURING = Role.OUTPUT, Role.DIFFERENTIATED
"""The mentions by which a node, or a graph in one, reads a value."""
_NEEDING = *CAPTURING, Role.BOUND
_INPUT, _OUTPUT, _WEIGHT = Role.INPUT, Role.OUTPUT, Role.WEIGHT  # an enum's members are slow to get
_NAMING_FIELDS = frozenset({"", "name", "tensor_name", "values", "quant_parameter_tensor_names"})
_HEADING_FIELDS = frozenset(
    {"functions", "name", "domain", "overload", "attribute", "opset_import", "version"}
)
"""What a model and its functions say of which function is which, and of their opsets."""


class Slot:
    """A value. It is the same object under any name."""

    __slots__ = ("mentions", "merged_into", "name", "producer", "rivals", "scope", "spent", "uses")

    def __init__(self, name: str, scope: Scope) -> None:
        self.name = name
        self.scope = scope
        """Where it is defined. A name that nothing defines belongs to the outermost scope."""
        self.producer: Entry | None = None
        self.rivals: tuple[Entry, ...] = ()
        """The earlier producers, in a broken graph that has several."""
        self.uses: dict[tuple[Entry, int], None] = {}
        """Each node that has it as an input, nested ones included, with the position."""
        self.mentions: tuple[Mention, ...] = ()
        self.merged_into: Slot | None = None
        self.spent: Block | None = None
        """The last edit that removed it or asked for it. That edit will not give its name anew."""

    def mentioned(self, role: Role) -> Mention | None:
        found = None
        for mention in self.mentions:
            if mention.role is role:
                found = mention
        return found

    @property
    def weight(self) -> TensorProto | SparseTensorProto | None:
        """The initializer."""
        mention = self.mentioned(_WEIGHT) if self.mentions else None
        return mention.message if mention else None

    @property
    def is_input(self) -> bool:
        return bool(self.mentions) and self.mentioned(_INPUT) is not None

    @property
    def is_output(self) -> bool:
        return bool(self.mentions) and self.mentioned(_OUTPUT) is not None

    @property
    def is_inner_result(self) -> bool:
        """Whether it is an output of a branch, a body or a function."""
        return bool([m for m in self.mentions if m.role is _OUTPUT and not m.scope.model()])

    @property
    def is_defined(self) -> bool:
        return self.producer is not None or (bool(self.mentions) and self._has_role(DEFINING))

    @property
    def is_needed(self) -> bool:
        """Whether a node, a graph's output or training reads it."""
        return bool(self.uses) or self._has_role(_NEEDING)

    def _has_role(self, roles: tuple[Role, ...]) -> bool:
        for mention in self.mentions:  # noqa: SIM110  # `any` takes three times as long
            if mention.role in roles:
                return True
        return False

    def outer_namesake(self) -> Entry | None:
        """For a node's output in a nested graph, the outer node that writes the same name."""
        around = self.scope.parent
        outer = around.find(self.name) if around and self.producer else None
        return outer.producer if outer else None

    def declarations(self) -> list[Mention]:
        """The mentions that may hold a type. An input's comes first, then an output's."""
        found = [m for m in reversed(self.mentions) if type(m.message) is ValueInfoProto]
        if len(found) > 1:
            found.sort(key=lambda m: (m.scope is not self.scope, _DECLARING.index(m.role)))
        return found

    def readers(self) -> list[Entry]:
        """The nodes that have it as an input, each once, in the order of a walk."""
        found = [entry for entry, _ in self.uses]
        return sorted(set(found), key=Entry.position) if len(found) > 1 else found

    def dependents(self) -> Iterator[Entry]:
        """The nodes of its own scope that need it, some more than once."""
        for entry, _ in self.uses:
            if holder := entry if entry.scope is self.scope else entry.scope.holder_in(self.scope):
                yield holder
        for mention in self.mentions:
            if mention.role in CAPTURING:
                here = mention.scope is self.scope
                if holder := mention.entry if here else mention.scope.holder_in(self.scope):
                    yield holder

    def __repr__(self) -> str:
        return f"Slot({self.name!r})"


class Entry(Link):
    """A node in its scope. It is the watcher of the node and of all its parts."""

    __slots__ = ("captures", "children", "inputs", "mentions", "name", "outputs", "scope")

    message: NodeProto

    def __init__(self, node: NodeProto, scope: Scope) -> None:
        self.message = node
        self.scope = scope
        self.chain = self.previous = self.next = None
        self.name: str | None = None
        self.inputs: list[Slot | None] = []
        self.outputs: list[Slot | None] = []
        self.mentions: tuple[Mention, ...] = ()
        self.children: tuple[Scope, ...] = ()
        self.captures: dict[Slot, int] | None = None
        """What its graphs, or Gradient's attributes, read from around it, and how often."""

    @property
    def is_placed(self) -> bool:
        """False once the node, or a node around it, has been removed."""
        return self.chain is not None

    def reads(self) -> list[Slot]:
        """The inputs, and what its graphs take from around it."""
        return [*filter(None, self.inputs), *(self.captures or ())]

    def graphs(self) -> list[tuple[str, Scope]]:
        """Its nested graphs, each with a label such as `body` or `cases[1]`."""
        if not self.children:
            return []
        labels = [label for label, _ in subgraphs(self.message)]
        return list(zip(labels, self.children, strict=True))

    def with_nested(self) -> list[Entry]:
        """This node, and every node in its graphs."""
        if not self.children:
            return [self]
        scopes = (scope for child in self.children for scope in child.inwards())
        return [self, *(entry for scope in scopes for entry in scope.nodes)]

    def position(self) -> tuple[int, ...]:
        """Sorts like a walk."""
        scope = self.scope
        path: tuple[int, ...] = (self.label,)
        while (owner := scope.owner) is not None:
            path, scope = (owner.label, owner.children.index(scope), *path), owner.scope
        return (0, *path) if scope.parent is None else (1, scope.parent.annexes.index(scope), *path)

    def touch(self, field: str) -> None:
        if self.chain is None:
            return
        tree = self.scope.tree
        if field == "label":  # the node's name, which changes no edge and no type
            self.count_name(-1)
            self.count_name(1)
            tree.revision += 1
        elif field:
            tree.note(self, self.scope is not tree.main.root)
        else:
            self.scope.touch("")

    def count_name(self, change: int) -> None:
        """Files the name that the node has now, or takes out the one that was filed."""
        if change > 0:
            name = self.message._name  # if it is of the wrong type, `check` will say so
            self.name = name if isinstance(name, str) else None
        if self.name:
            counts = self.scope.node_names
            counts[self.name] = counts.get(self.name, 0) + change

    def __repr__(self) -> str:
        return f"Entry({self.message!r})"


class Mention(Link):
    """A name that is not a node's input or output. If it is the subject of `message` in one of a
    graph's lists, it is that message's link and watcher."""

    __slots__ = ("_place", "entry", "field", "parts", "role", "scope", "slot")

    def __init__(
        self,
        role: Role,
        scope: Scope,
        slot: Slot,
        place: Place | None,
        field: str = "",
        message: Any = None,
    ) -> None:
        """`place` is None for the `name` of its message."""
        self.role = role
        self.scope = scope
        self.slot = slot
        self._place = place
        self.message = message
        self.chain = self.previous = self.next = None
        self.field = field
        """The list that it is in."""
        self.entry: Entry | None = None
        """The node that it is part of."""
        self.parts: tuple[Mention, ...] = ()
        """The other mentions in its message."""

    @property
    def place(self) -> Place:
        return self._place or Place(self.message, "name")

    def write(self, name: str) -> None:
        """Without telling a watcher."""
        if self._place is None:
            self.message._name = name
        else:
            self._place.write(name)

    def touch(self, field: str) -> None:
        if self.chain is None:
            return
        if field in _NAMING_FIELDS or self.role is Role.ANNOTATED:
            self.scope.touch("")
        else:
            tree = self.scope.tree
            tree.note(self, self.slot.producer is not None or self.scope is not tree.main.root)


def is_listed(info: ValueInfoProto) -> bool:
    """False once the message has been taken out of its graph."""
    return info._watcher is None or info._watcher.is_listening


class Scope:
    """A graph or a function. It is kept on its message, and is the watcher of that."""

    def __init__(self, body: Body) -> None:
        self.model: Callable[[], ModelProto | None] = type(None)
        """For a main graph, a weak reference to the model."""
        self.tree = Tree(self)
        self.is_filed = False
        self.parent: Scope | None = None
        self.owner: Entry | None = None
        """The node whose attribute it is."""
        self.annexes: list[Scope] = []
        """The graphs that see this scope and have no node: training's, and default attributes."""
        self.slots: dict[str, Slot] = {}
        self.nodes: Chain[Entry] = Chain()
        self.lists: dict[str, Chain[Mention]] = {}
        self.loose: list[Mention] = []
        """The mentions that are in no list and no node."""
        self.node_names: dict[str, int] = {}
        self._by_name: dict[str | None, Entry] = {}
        """The nodes as they were named when one was last not found here."""
        self.early: dict[Entry, None] = {}
        """The nodes that may stand before something that they read."""
        self.unwritten: set[str] = set()
        """The lists that the body lacks at present, since an edit has changed their chain."""
        self._remembered: dict[str, tuple[int, Any]] = {}
        # The core is full of cycles. Undoing them frees a model's weights as soon as it goes.
        self._body = weakref.ref(body, self._release)

    def remember(self, key: str, compute: Callable[[Scope], _T]) -> _T:
        """What `compute` gives, computed once for each state of the nodes and names."""
        known = self._remembered.get(key)
        if known is None or known[0] != self.tree.revision:
            known = self._remembered[key] = self.tree.revision, compute(self)
        result: _T = known[1]
        return result

    @property
    def is_alive(self) -> bool:
        return self._body() is not None

    @property
    def is_listening(self) -> bool:
        return self.is_alive

    @property
    def body(self) -> Body:
        body = self._body()
        assert body is not None
        return body

    def opsets(self, model: ModelProto) -> dict[str, int]:
        """The model's imports, and over them those of the function that this is in."""
        root = self.tree.root.body
        own = read_opsets(root.opset_import) if isinstance(root, FunctionProto) else {}
        return opsets_in_force(model) | own

    def resolve(self, name: str) -> Slot:
        """What `name` means here. The innermost scope that defines it wins."""
        scope = self
        while scope.parent is not None:
            slot = scope.slots.get(name)
            if slot is not None and (slot.producer or slot.uses or slot.mentions):
                return slot
            scope = scope.parent
        slot = scope.slots.get(name)
        if slot is None or not (slot.producer or slot.mentions):
            slot = slot or scope.slots.setdefault(name, Slot(name, scope))
            slot.spent = scope.tree.main.edit
        return slot

    def find(self, name: str) -> Slot | None:
        """The value that `name` means here, if something defines it."""
        scope: Scope | None = self
        while scope is not None:
            slot = scope.slots.get(name)
            if slot is not None and (slot.producer or slot.is_defined):
                return slot
            scope = scope.parent
        return None

    def node_named(self, name: str) -> Entry | None:
        if not self.node_names.get(name):
            return None
        entry = self._by_name.get(name)
        if entry is None or not entry.is_placed or entry.name != name:
            self._by_name = {entry.name: entry for entry in self.nodes}
        return self._by_name[name]

    def take_back(self, slot: Slot) -> None:
        self.slots[slot.name] = slot

    def fresh_node_name(self, stem: str) -> str:
        """Like `Tree.fresh_name`. onnxruntime refuses a graph in which two nodes have one name."""
        return self.tree.fresh_name(stem, self.node_names)

    def defined(self) -> list[Slot]:
        """The values that this scope itself defines."""
        return [s for s in self.slots.values() if s.producer or (s.mentions and s.is_defined)]

    def listed(self, role: Role) -> list[Slot]:
        """The inputs or the outputs, in order."""
        chain = self.lists.get(role.name.lower(), self.loose)
        return [mention.slot for mention in chain if mention.role is role]

    def outwards(self) -> Iterator[Scope]:
        """This scope, then each one around it."""
        scope: Scope | None = self
        while scope is not None:
            yield scope
            scope = scope.parent

    @property
    def depth(self) -> int:
        return len(list(self.outwards())) - 1

    def inwards(self) -> list[Scope]:
        """This scope and all in it, each before those that it holds."""
        found = [self]
        for scope in found:
            if len(self.tree.scopes) > 1:
                found += [child for entry in scope.nodes for child in entry.children]
                found += scope.annexes
        return found

    def is_within(self, outer: Scope) -> bool:
        scope: Scope | None = self
        while scope is not None and scope is not outer:
            scope = scope.parent
        return scope is not None

    def holder_in(self, outer: Scope) -> Entry | None:
        """The node of `outer` in which this scope lies."""
        return next((scope.owner for scope in self.outwards() if scope.parent is outer), None)

    def below(self, name: str) -> list[Slot]:
        """The values of that name in the graphs nested in this scope."""
        if name not in self.tree.nested:
            return []
        holders = self.tree.nested[name]
        if self.parent is not None and self.nodes.length < len(holders):  # many graphs alike
            scopes = self.inwards()[1:]
        else:
            scopes = [s for s in holders if s is not self and s.is_within(self)]
        return [slot for s in scopes if (slot := s.slots.get(name)) and slot.is_defined]

    def is_taken(self, name: str) -> bool:
        """Whether a new value here would hide one of that name, or clash with a nested one. Only
        a body's inputs may hide an outer value: onnxruntime is unreliable with anything else."""
        below = self.below(name)
        return self.find(name) is not None or not all(s.is_input and s.scope.owner for s in below)

    def write_out(self, field: str) -> list[Any]:
        self.unwritten.discard(field)
        return [link.message for link in (self.nodes if field == "node" else self.lists[field])]

    def touch(self, field: str) -> None:
        tree = self.tree
        if field in _HEADING_FIELDS or (not field and self is tree.main.root):
            tree.main.has_new_roots = True
        if field not in _HEADING_FIELDS:
            tree.unsettle()
            tree.is_stale = True

    def clear(self) -> None:
        """Forgets what was filed, and keeps the slots."""
        body = self._body()
        if body is not None:
            for name in body._spec.watched_lists:
                getattr(body, name)  # which writes it out
        self.is_filed, self.unwritten, self._remembered = False, set(), {}
        for slot in self.slots.values():
            slot.producer, slot.rivals, slot.mentions = None, (), ()
            slot.uses.clear()
        self.nodes.clear()
        self._by_name.clear()
        for chain in self.lists.values():
            chain.clear()
        self.annexes, self.loose, self.node_names, self.early = [], [], {}, {}

    def _release(self, _: object) -> None:
        for entry in self.nodes:
            link: Link = entry
            link.message, entry.mentions = None, ()
        for chain in self.lists.values():
            for mention in chain:
                mention.message = mention._place = None
        if self.parent is None:
            self.tree.loans = Loans()
        self.clear()
        self.touch("")


class Tree:
    """A main graph or a function, with every graph in it."""

    def __init__(self, root: Scope) -> None:
        self.root = root
        self.scopes: dict[Scope, None] = {root: None}
        self.nested: dict[str, dict[Scope, None]] = {}
        """By name, the inner scopes that define it or once did."""
        self.reusing: list[Slot] = []
        """The inner values that had an outer node's output's name when all was last filed."""
        self.is_current = False
        self.is_stale = True
        """Whether everything must be filed again, and not only what is in `touched`."""
        self.is_filing = False
        """It stays true if an interrupt cuts that short."""
        self.touched: dict[Entry | Mention, None] = {}
        self.loans = Loans()
        self.listeners: list[Listener] = []
        self.revision = 0
        """Grows whenever a node or a name changes."""
        self.filed_at = 0
        """The revision at which all was last filed."""
        self._counts: tuple[Block | None, dict[str, int]] = None, {}
        self.main = self
        """The tree of the model's main graph. What follows is kept only there."""
        self.edit = _NO_EDIT
        """The outermost edit that is under way, or the last."""
        self.roots: list[Scope] = []
        """The main graph and the functions. A new list whenever they, or their headings, change."""
        self.has_new_roots = True
        self.unsettled: dict[Tree, None] = {}
        """The trees that may not be current, or have something lent."""

    def unsettle(self) -> None:
        self.main.unsettled[self] = None
        self.is_current = False

    def note(self, changed: Entry | Mention, is_hard_to_follow: bool) -> None:
        """An edit answers for what it changes. A hand edit does not."""
        self.unsettle()
        self.touched[changed] = None
        if is_hard_to_follow and not self.main.edit.is_at_work:
            self.announce(None)

    def announce(self, subject: Entry | Slot | None) -> None:
        for listener in self.listeners:
            listener(subject)

    def knows(self, name: str) -> bool:
        """Whether something in the tree mentions the name, or did during this edit."""
        if name in self.root.slots and self._holds(self.root, name):
            return True
        if name in self.nested:
            for scope in self.nested[name]:
                if self._holds(scope, name):
                    return True
        return False

    def _holds(self, scope: Scope, name: str) -> bool:
        slot = scope.slots.get(name)
        return slot is not None and bool(
            slot.producer or slot.uses or slot.mentions or slot.spent is self.main.edit
        )

    def fresh_name(self, stem: str, avoided: dict[str, int] | None = None) -> str:
        """A name that the tree does not know. It depends on the messages and on this edit alone,
        and not on what was done, undone or looked up before."""
        edit, slots = self.main.edit, self.root.slots
        if self._counts[0] is not edit:
            self._counts = edit, {}
        name = free_name(
            stem, lambda n: self.knows(n) or (avoided and avoided.get(n)), self._counts[1]
        )
        if name in slots:  # a view of the value that had it must not come to show another
            if edit.is_at_work:
                edit.steps.append((self.root.take_back, (slots[name],)))
            del slots[name]
        self.root.resolve(name)
        return name
