"""The steps that every edit is made of. Each changes the messages and the core together, takes
constant time, and can be undone. They check nothing, and take over the messages given to them.
"""

import weakref
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from sys import getrefcount
from typing import Any, Self

from onnxtyped._graph import filing, order
from onnxtyped._graph.chain import Chain, Link
from onnxtyped._graph.core import Entry, Mention, Scope, Slot
from onnxtyped._graph.declarations import retyped
from onnxtyped._graph.journal import Block, Journal
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.outlines import shared_type
from onnxtyped._graph.scopes import unfiled_scope, update
from onnxtyped._types.value_types import ValueType
from onnxtyped._wire.message import Message
from onnxtyped._wire.watch import UNSHARED
from onnxtyped.proto import ModelProto, NodeProto, TypeProto, ValueInfoProto

_DESCRIBING = (Role.INFO, Role.ANNOTATED)


def editor_of(model: ModelProto | None) -> "Editor":
    """The model's one editor. `with editor_of(model) as editor:` is a transaction."""
    if model is None:
        return Editor(type(None))
    if model._index is None:
        model._index = Editor(weakref.ref(model))
    editor: Editor = model._index
    return editor


def release(model: ModelProto) -> None:
    """Lets go of the facts and of what is filed. Views stay valid."""
    for tracker in filter(None, (editor_of(model).tracker, editor_of(model).onlooker)):
        tracker.release()
    for body in (model.graph, *model._functions):
        if body is not None and (root := body._index) is not None:
            root.touch("")
            for scope in root.tree.scopes:
                scope.clear()


def _message(link: Link | None) -> Any:
    return None if link is None else link.message


def _link(chain: Chain[Any], message: Message | None) -> Any:
    """Where to put something back. A hand edit may have removed what it followed."""
    return None if message is None else chain.find(message) or chain.last


def _stands(chain: Chain[Any], previous: Any, message: Message, following: Any) -> bool:
    """Whether `message` is still between the two, since an interrupt kept it from being removed."""
    before = _link(chain, previous)
    link = chain.first if before is None else before.next
    return link is not None and link.message is message and _message(link.next) is following


def _around(link: Link) -> tuple[Any, Any, Any]:
    previous, following = link.previous, link.next
    return previous and previous.message, link.message, following and following.message


def _spend(slots: Sequence[Slot | None]) -> None:
    for slot in slots:
        if slot is not None:
            slot.spent = slot.scope.tree.main.edit


def _changed(scope: Scope, field: str) -> None:
    """Has the body's list written out anew when it is next read."""
    scope.tree.revision += 1
    if field not in scope.unwritten:
        with suppress(AttributeError):  # an interrupt kept it from being written out
            delattr(scope.body, f"_{field}")
        scope.unwritten.add(field)


def _write_port(node: NodeProto, slot: str, position: int, name: str) -> None:
    if getrefcount(getattr(node, slot)) > UNSHARED or not isinstance(getattr(node, slot), list):
        setattr(node, slot, list(getattr(node, slot)))  # whoever holds the old list keeps it
    list.__setitem__(getattr(node, slot), position, name)


def write_name(slot: Slot, name: str) -> None:
    for entry, position in slot.uses:
        _write_port(entry.message, "_input", position, name)
    for entry in (*slot.rivals, slot.producer) if slot.producer else ():
        position = -1
        for _ in range(entry.outputs.count(slot)):
            position = entry.outputs.index(slot, position + 1)
            _write_port(entry.message, "_output", position, name)
    for mention in slot.mentions:
        mention.write(name)
    slot.name = name


class Editor(Journal):
    """As a context manager it is a transaction, which nests. Leaving one puts the graphs that got
    new edges in order, and raises `EditError` for a cycle. An exception undoes everything in it."""

    def __init__(self, model: Callable[[], ModelProto | None]) -> None:
        super().__init__()
        self._model = model
        self._next: Block | None = None
        self._renaming: Mapping[Slot, str] | None = None
        self._inferred_after = 0
        self._rewired: defaultdict[Scope, list[Entry]] = defaultdict(list)
        self._retyped: dict[int, tuple[TypeProto, ValueType, TypeProto]] = {}
        """By `id`, a shared type and what it last became, so that its owners go on sharing."""
        self.tracker: Any = None
        """Where inference keeps the facts that follow these edits."""
        self.onlooker: Any = None
        """Likewise for the types that views show."""
        self.last_step: Callable[[], None] | None = None
        """Is called as the outermost transaction is about to end well. It may edit, or raise."""

    def __enter__(self) -> Self:
        block, self._next = self._next, None
        self.begin(block)
        return self

    @property
    def __exit__(self) -> Callable[..., None]:
        """A `with` statement takes this first, so the block has its guard before it begins."""
        self._next = self.block(True)
        return self.exit_of(self._next)

    def _start_work(self, block: Block) -> None:
        model = self._model()
        if model is not None and model.graph is not None and not block.is_at_work:
            main = unfiled_scope(model.graph, model).tree
            if not main.edit.is_at_work:
                main.edit, block.is_at_work = block, True

    def _finish(self) -> None:
        self.sort_rewired()
        if self.last_step and len(self._blocks) == 1:
            self.last_step()
            self.sort_rewired()

    def _reset(self) -> None:
        self.last_step, self._inferred_after = None, 0
        self._rewired.clear()
        self._retyped.clear()
        self._steps.clear()

    def note_inference(self) -> None:
        """The tracker has just read the declarations, so it cannot follow an undo past here."""
        self._inferred_after = len(self._steps)

    def _take_back(self, start: int) -> None:
        if start < self._inferred_after:
            self.tracker.forget()
        super()._take_back(start)

    def _mend(self) -> None:
        """The messages can be trusted once a rename is finished, so all is filed from them."""
        if self._renaming is not None:
            self._rename(self._renaming)
        model = self._model()
        bodies = [] if model is None else [model.graph, *model._functions]
        scopes = [body._index for body in bodies if body is not None and body._index is not None]
        scopes += [each[0] for _, each in self._steps if each and isinstance(each[0], Scope)]
        for scope in scopes:
            scope.touch("")
        for scope in scopes if self._steps else ():
            update(scope)

    def insert(self, scope: Scope, nodes: Sequence[NodeProto], after: Entry | None) -> list[Entry]:
        """Puts `nodes` after `after`: first if that is None, last if it is `scope.nodes.last`."""
        self.on_undo(self._undo_insert, scope, list(nodes))
        _changed(scope, "node")
        entries = []
        for node in nodes:
            entry = filing.new_entry(scope, node)
            scope.nodes.insert(entry, after)
            entries.append(after := entry)
        filing.file_outputs(entries)
        filing.file_inputs(entries)
        self._rewired[scope] += entries
        update(scope)
        for entry in entries:
            scope.tree.announce(entry)
        return entries

    def _undo_insert(self, scope: Scope, nodes: Sequence[NodeProto]) -> None:
        for node in nodes:
            if entry := update(scope).nodes.find(node):
                self.remove(entry)

    def remove(self, entry: Entry) -> None:
        """Takes a node out. Its outputs keep their readers and declarations: see `forget`."""
        scope, reads = entry.scope, entry.reads() if entry.scope.tree.listeners else ()
        self.on_undo(self._undo_remove, scope, *_around(entry))
        _spend(entry.outputs)
        for child in entry.children:
            _spend([slot for inner in child.inwards() for slot in inner.defined()])
        _changed(scope, "node")
        filing.unfile_node(entry)
        scope.nodes.remove(entry)
        for subject in (entry, *reads) if scope.tree.listeners else ():
            scope.tree.announce(subject)

    def _undo_remove(self, scope: Scope, previous: Any, node: NodeProto, following: Any) -> None:
        if not _stands(update(scope).nodes, previous, node, following):
            self.insert(scope, [node], _link(scope.nodes, previous))

    def update(self, entry: Entry, **fields: object) -> None:
        """Assigns fields of a node, such as `op_type`, `attribute`, or a whole `input` list."""
        _spend(entry.outputs)
        for field, value in fields.items():
            self.set(entry.message, field, list(value) if isinstance(value, list) else value)
        self._rewired[update(entry.scope)].append(entry)

    def set_input(self, entry: Entry, position: int, new: Slot | None) -> None:
        """Rewires an input that the node has already. None omits it."""
        old, scope = entry.inputs[position], entry.scope
        self.on_undo(self._undo_set_input, scope, entry.message, position, old.name if old else "")
        _write_port(entry.message, "_input", position, new.name if new else "")
        entry.inputs[position] = new
        if old is not None:
            filing.drop_use(entry, position, old)
        if new is not None:
            filing.add_use(entry, position, new)
        if old is not None:
            scope.tree.announce(old)
        self._rewired[scope].append(entry)
        scope.tree.revision += 1
        scope.tree.announce(entry)
        for mention in entry.mentions if entry.mentions and old not in entry.inputs else ():
            if mention.role is Role.SHARDED and mention.slot is old and new:
                self.set(mention.place.holder, mention.place.field, new.name)
                update(scope)

    def _undo_set_input(self, scope: Scope, node: NodeProto, position: int, name: str) -> None:
        entry = update(scope).nodes.find(node)
        if entry is not None and position < len(entry.inputs):
            self.set_input(entry, position, scope.resolve(name) if name else None)

    def replace_uses(self, old: Slot, new: Slot) -> None:
        """Makes every node that reads `old` read `new`. A graph's outputs stay."""
        for entry, position in list(old.uses):
            self.set_input(entry, position, new)

    def add(self, scope: Scope, field: str, message: Message) -> Mention:
        """Appends to a graph's `input`, `output`, `initializer`, `value_info` or the like."""
        return self._add(scope, field, message, scope.lists[field].last)

    def _add(self, scope: Scope, field: str, message: Message, after: Mention | None) -> Mention:
        self.on_undo(self._undo_add, scope, field, message)
        _changed(scope, field)
        for filed in filing.file_items(scope, field, [message]):
            scope.lists[field].insert(filed, after)
        mention = update(scope).lists[field].find(message)
        assert mention is not None
        scope.tree.announce(mention.slot)
        return mention

    def _undo_add(self, scope: Scope, field: str, message: Message) -> None:
        if mention := update(scope).lists[field].find(message):
            self.drop(mention)

    def drop(self, mention: Mention) -> None:
        """Takes a message out of one of those lists."""
        scope, field = mention.scope, mention.field
        self.on_undo(self._undo_drop, scope, field, *_around(mention))
        mention.slot.spent = scope.tree.main.edit
        _changed(scope, field)
        filing.unfile_item(mention)
        scope.tree.announce(mention.slot)

    def _undo_drop(
        self, scope: Scope, field: str, previous: Any, message: Message, following: Any
    ) -> None:
        if not _stands(update(scope).lists[field], previous, message, following):
            self._add(scope, field, message, _link(scope.lists[field], previous))

    def forget(self, slot: Slot, within: Scope | None = None) -> None:
        """Drops the `value_info` and the annotations that mention a value, as when it is gone."""
        for mention in slot.mentions:
            item = mention
            if mention.role is Role.PARAMETER:
                notes = mention.scope.lists["quantization_annotation"]
                item = next((note for note in notes if mention in note.parts), mention)
            is_near = within is None or item.scope.is_within(within)
            if item.role in _DESCRIBING and item.chain is not None and is_near:
                self.drop(item)

    def discard(self, slot: Slot) -> None:
        """Removes a value's initializer, its entry among the inputs, and its declarations."""
        for mention in slot.mentions:
            if mention.role in (Role.INPUT, Role.WEIGHT) and mention.chain is not None:
                self.drop(mention)
        self.forget(slot)

    def set_type(self, slot: Slot, declared: ValueType | None) -> None:
        """Declares a value's type wherever one is declared, or else in `value_info`. None drops
        its `value_info`. This is the only way to change a type, since copies share the messages."""
        found = slot.declarations()
        for mention in found:
            if declared is not None:
                self.declare(mention, declared)
            elif mention.role is Role.INFO:
                self.drop(mention)
        if declared is not None and not found:
            info = ValueInfoProto(name=slot.name, type=shared_type(declared))
            self.add(slot.scope, "value_info", info)

    def declare(self, mention: Mention, declared: ValueType) -> None:
        """`set_type` for one of a value's declarations."""
        old = mention.message._type
        known = self._retyped.get(id(old))
        new = known[2] if known and known[1] == declared else retyped(mention.message, declared)
        if new is not None:
            new._is_shared = True  # so it need not be watched
            if old is not None and old._is_shared and self.is_open:
                self._retyped[id(old)] = old, declared, new
        self.set(mention.message, "type", new)

    def rename(self, new_names: Mapping[Slot, str]) -> None:
        """Renames values all at once. Nothing may define or read a new name, unless it is given up
        here. A leftover declaration under one goes, since it would give the value a wrong type."""
        for slot, name in new_names.items():
            for scope in slot.scope.outwards() if slot.scope.tree.knows(name) else ():
                if (other := scope.slots.get(name)) and not other.is_defined:
                    self.forget(other, slot.scope)
        holders = (slot.scope.slots.get(name) for slot, name in new_names.items())
        displaced = [slot for slot in holders if slot and slot not in new_names]
        self.on_undo(self._undo_rename, {slot: slot.name for slot in new_names}, displaced)
        self._rename(new_names)

    def _rename(self, new_names: Mapping[Slot, str]) -> None:
        """It can be repeated, and so be finished after an interrupt."""
        self._renaming = new_names
        for slot in new_names:
            if slot.scope.slots.get(slot.name) is slot:
                del slot.scope.slots[slot.name]
        for slot, name in new_names.items():
            scope = slot.scope
            write_name(slot, name)
            scope.slots[name] = slot
            scope.tree.revision += 1
            if scope.parent is not None:
                scope.tree.nested.setdefault(name, {})[scope] = None
        self._renaming = None

    def _undo_rename(self, old_names: Mapping[Slot, str], displaced: Sequence[Slot]) -> None:
        for slot in old_names:
            update(slot.scope)
        self._rename(old_names)
        for slot in displaced:
            slot.scope.slots[slot.name] = slot

    def take_over(self, slot: Slot, vacant: Slot) -> None:
        """Gives a node's output the name and the readers of `vacant`, an undefined value of the
        same scope. This is how a graph's output keeps its name when its producer is bypassed."""
        self.replace_uses(vacant, slot)
        for inner in slot.scope.below(vacant.name):
            if any(entry.scope.is_within(inner.scope) for entry, _ in slot.uses):
                self.rename({inner: slot.scope.tree.fresh_name(inner.name)})
        if slot.mentioned(Role.INFO):
            self.set_type(vacant, None)
        moved = vacant.mentions
        self.on_undo(self._undo_take_over, slot, slot.name, vacant, [m.place for m in moved])
        for mention in moved:
            filing.rebind(mention, slot)
        self._rename({slot: vacant.name})
        vacant.merged_into = slot
        if slot.producer is not None:
            self._unshadow(slot.producer)
        slot.scope.tree.announce(slot)

    def _undo_take_over(self, slot: Slot, name: str, vacant: Slot, places: Sequence[Any]) -> None:
        scope = update(slot.scope)
        self._rename({slot: name})
        scope.slots[vacant.name], vacant.merged_into = vacant, None
        moved = {(id(place.holder), *place[1:]) for place in places}
        for mention in slot.mentions:
            if (id(mention.place.holder), *mention.place[1:]) in moved:
                filing.rebind(mention, vacant)
                mention.write(vacant.name)
        scope.tree.announce(slot)

    def sort_rewired(self) -> None:
        """Sorts each graph that has got a new edge, and those around it."""
        for scope, entries in self._rewired.items():
            for each in update(scope).outwards():
                self.sort(each)
            for inner in order.endangered(scope, entries) if scope.tree.reusing else ():
                self.rename({inner: scope.tree.fresh_name(inner.name)})
        self._rewired.clear()

    def sort(self, scope: Scope) -> None:
        """Pulls forward the nodes that stand too late. Raises `EditError` for a cycle."""
        while scope.early:
            for reader in sorted(scope.early, key=lambda entry: entry.label):
                if reader not in scope.early:
                    continue
                for entry in order.late_ancestors(reader):
                    scope.early.pop(entry, None)  # all that it needs is moved before it
                    self._move(entry, reader.previous)
                    self._unshadow(entry)
                scope.early.pop(reader, None)

    def _move(self, entry: Entry, after: Entry | None) -> None:
        scope = entry.scope
        self.on_undo(self._undo_move, scope, entry.message, _message(entry.previous))
        _changed(scope, "node")
        scope.nodes.remove(entry)
        scope.nodes.insert(entry, after)

    def _undo_move(self, scope: Scope, node: NodeProto, previous: NodeProto | None) -> None:
        entry, after = update(scope).nodes.find(node), _link(scope.nodes, previous)
        if entry is None:  # an interrupt came between its old place and its new one
            self.insert(scope, [node], after)
        elif entry is not after:
            self._move(entry, after)
            for slot in filter(None, entry.outputs):
                filing.note_dependents(slot)

    def _unshadow(self, entry: Entry) -> None:
        """A nested graph may reuse the name of a later value, but not of an earlier one."""
        scope = entry.scope
        for slot in filter(None, entry.outputs) if scope.tree.nested else ():
            for inner in scope.below(slot.name):
                holder = inner.scope.holder_in(scope)
                if inner.producer and holder and holder.label > entry.label:
                    self.rename({inner: scope.tree.fresh_name(slot.name)})
