"""Files nodes and names in the core, and takes them out again. It changes no message."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from sys import getrecursionlimit, getrefcount
from typing import Any

from onnxtyped._graph import mentions
from onnxtyped._graph.chain import Chain
from onnxtyped._graph.core import CAPTURING, DEFINING, Entry, Mention, Scope, Slot, Tree
from onnxtyped._graph.mentions import LISTS, Place, Role
from onnxtyped._graph.names import Body, graphs_in
from onnxtyped._wire.message import Message
from onnxtyped._wire.structure import deep_copy
from onnxtyped._wire.watch import BUFFERS, UNSHARED, watch, watch_all
from onnxtyped.proto import (
    FunctionProto,
    GraphProto,
    ModelProto,
    NodeProto,
    TensorProto,
    ValueInfoProto,
)

_COMPOSITE = ("sparse_initializer", "quantization_annotation")
"""The lists whose messages have no `name` of their own."""


def bare_scope(body: Body) -> Scope:
    """The scope that is kept on `body`, filed or not."""
    if body._index is None:
        body._index = Scope(body)
    scope: Scope = body._index
    return scope


def _is_plain_tensor(t: Any) -> bool:
    """Whether nothing in it is lent, as the decoder mostly leaves it. That spares `watch_all`."""
    kind: object = type(t)
    return (
        kind is TensorProto
        and t._watcher is t._external_data is t._int32_data is None
        and t._double_data is t._uint64_data is t._string_data is None
        and (t._float_data is None or getrefcount(t._float_data) == UNSHARED)
        and (t._int64_data is None or getrefcount(t._int64_data) == UNSHARED)
        and type(t._raw_data) not in BUFFERS
        and getrefcount(t._dims) == UNSHARED
    )


def _watch_attribute(a: Any, entry: Entry) -> None:
    if (
        (a._watcher is None or a._watcher is entry)
        and a._tp is a._sparse_tensor is a._floats is a._strings is None
        and a._graphs is a._tensors is a._type_protos is a._sparse_tensors is None
        and (a._s is None or type(a._s) not in BUFFERS)
        and (a._ints is None or getrefcount(a._ints) == UNSHARED)
        and (a._t is None or _is_plain_tensor(a._t))
    ):
        a._watcher = entry
        if a._t is not None:
            a._t._watcher = entry
    else:
        watch_all(a, entry, entry.scope.tree.loans)


def _holder(message: Message) -> Scope | None:
    """The scope in which `message` is filed already."""
    link: Any = message._watcher
    return link.scope if isinstance(link, (Entry, Mention)) and link.chain is not None else None


def count_capture(slot: Slot, scope: Scope, change: int) -> None:
    """Counts a read from `scope` in each node between there and the value's own scope."""
    while scope is not slot.scope and scope.parent is not None:
        if scope.owner is not None:
            _count(scope.owner, slot, change)
        scope = scope.parent


def _count(entry: Entry, slot: Slot, change: int) -> None:
    captures = entry.captures = entry.captures or {}
    captures[slot] = captures.get(slot, 0) + change
    if not captures[slot]:
        del captures[slot]
    elif change > 0:
        note_order(entry, slot)


def note_order(entry: Entry, slot: Slot) -> None:
    producer = slot.producer
    if producer is not None and slot.scope is entry.scope and producer.label >= entry.label:
        entry.scope.early[entry] = None


def note_dependents(slot: Slot) -> None:
    for dependent in slot.dependents():
        note_order(dependent, slot)


def add_use(entry: Entry, position: int, slot: Slot) -> None:
    slot.uses[entry, position] = None
    if slot.scope is not entry.scope:
        count_capture(slot, entry.scope, 1)
    elif slot.producer is not None and slot.producer.label >= entry.label:
        entry.scope.early[entry] = None


def drop_use(entry: Entry, position: int, slot: Slot) -> None:
    del slot.uses[entry, position]
    if slot.scope is not entry.scope:
        count_capture(slot, entry.scope, -1)


def _count_mention(mention: Mention, change: int) -> None:
    count_capture(mention.slot, mention.scope, change)
    if mention.entry is not None:
        _count(mention.entry, mention.slot, change)


def bind(mention: Mention) -> Mention:
    mention.slot.mentions += (mention,)
    if mention.role in CAPTURING:
        _count_mention(mention, 1)
    return mention


def unbind(mention: Mention) -> None:
    slot = mention.slot
    slot.mentions = tuple([other for other in slot.mentions if other is not mention])
    if mention.role in CAPTURING:
        _count_mention(mention, -1)


def rebind(mention: Mention, slot: Slot) -> None:
    unbind(mention)
    mention.slot = slot
    bind(mention)


def _own_slot(scope: Scope, name: str) -> Slot:
    """The slot for a value that `scope` is about to define."""
    slot = scope.slots.get(name)
    if slot is None:
        slot = scope.slots[name] = Slot(name, scope)
    if scope.parent is not None:
        scope.tree.nested.setdefault(name, {})[scope] = None
        for around in scope.parent.outwards() if scope.is_filed else ():
            outer = around.slots.get(name)
            places = (
                [*(e.scope for e, _ in outer.uses), *(m.scope for m in outer.mentions)]
                if outer
                else []
            )
            if any(place.is_within(scope) for place in places):  # these now mean another value
                scope.touch("")
    return slot


def _mention(scope: Scope, role: Role, place: Place) -> Mention:
    name = place.read()
    slot = _own_slot(scope, name) if role in DEFINING else scope.resolve(name)
    return bind(Mention(role, scope, slot, place))


def file_items(scope: Scope, field: str, messages: Iterable[Any]) -> Iterator[Mention]:
    """Files messages of one of the `LISTS`. Put each in its chain before taking the next."""
    role, is_plain = LISTS[field], field not in _COMPOSITE
    is_capturing = role in CAPTURING
    slot_of = _own_slot if role in DEFINING else Scope.resolve
    known = scope.slots if scope.parent is None else {}  # a shortcut to what nodes write
    for message in messages:
        place = None if is_plain else mentions.subject_of(message)
        name = place.read() if place else message._name or ""
        if (slot := known.get(name)) is None or slot.producer is None:
            slot = slot_of(scope, name)
        mention = Mention(role, scope, slot, place, field, message)
        if is_capturing:
            bind(mention)
        else:
            slot.mentions += (mention,)
        if (
            message._watcher is None and getattr(message._type, "_is_shared", True)
            if type(message) is ValueInfoProto
            else _is_plain_tensor(message)
        ):
            message._watcher = mention
        else:
            if (holder := _holder(message)) and holder.tree is not scope.tree:
                holder.touch("")  # it is in another model too, which has to take it back
                message._watcher = None
            watch_all(message, mention, scope.tree.loans)
        if not is_plain and field == "quantization_annotation":
            parts = mentions.in_annotation(message)
            mention.parts = tuple(_mention(scope, *found) for found in parts)
        yield mention


def unfile_item(mention: Mention) -> None:
    mention.scope.lists[mention.field].remove(mention)
    for each in (mention, *mention.parts):
        unbind(each)


def new_entry(scope: Scope, node: NodeProto) -> Entry:
    """The node's entry, not yet placed: the one that it had in this scope, if any. Place it
    before asking for the next, since a list may hold one node twice."""
    former = node._watcher
    if former is not None:
        if holder := _holder(node):  # it is in another model too, which has to take it back
            holder.touch("")
        elif former.scope is scope:
            entry: Entry = former
            return entry
    return Entry(node, scope)


def file_outputs(entries: Iterable[Entry]) -> None:
    for entry in entries:
        node, scope = entry.message, entry.scope
        if node._watcher is None and (
            getrefcount(node._input)
            == getrefcount(node._output)
            == UNSHARED
            == getrefcount(node._attribute)
            and node._device_configurations is None
        ):
            node._watcher = entry  # the common case, in which there is no list to look after
        else:
            node._watcher = None
            watch(node, entry, scope.tree.loans)
        entry.count_name(1)
        entry.outputs = []
        for name in node._output:
            slot = _own_slot(scope, name) if name else None
            entry.outputs.append(slot)
            if slot is not None:
                if slot.producer is not None:
                    slot.rivals += (slot.producer,)
                slot.producer = entry
                if slot.uses or slot.mentions:
                    note_dependents(slot)


def file_inputs(entries: Iterable[Entry]) -> None:
    for entry in entries:
        node, scope = entry.message, entry.scope
        inputs: list[Slot | None] = []
        entry.inputs = inputs
        entry.mentions, entry.children, entry.captures = (), (), None
        for name in node._input:
            slot = scope.slots.get(name) if name else None
            if slot is not None and (slot.producer or slot.mentions):  # a value of this graph
                slot.uses[entry, len(inputs)] = None
                if slot.producer and slot.producer.label >= entry.label:
                    scope.early[entry] = None
            elif name:
                add_use(entry, len(inputs), slot := scope.resolve(name))
            inputs.append(slot)
        has_graphs = False
        for attribute in node._attribute:
            _watch_attribute(attribute, entry)
            has_graphs = has_graphs or attribute._g is not None or bool(attribute._graphs)
        if has_graphs:
            _file_children(entry)
        if node._device_configurations or node._domain:
            for configuration in node._device_configurations or ():
                watch_all(configuration, entry, scope.tree.loans)
            for role, place in mentions.in_node(node):
                mention = Mention(role, scope, scope.resolve(place.read()), place)
                mention.entry = entry
                entry.mentions += (bind(mention),)


def _file_children(entry: Entry) -> None:
    node, tree = entry.message, entry.scope.tree
    for position, attribute in enumerate(node._attribute):
        graphs = graphs_in(attribute)
        is_shared = any(bare_scope(graph) in tree.scopes for graph in graphs)
        if is_shared or len(set(map(id, graphs))) < len(graphs):
            attribute = deep_copy(attribute)  # an edit in one place must not reach the other
            watch_all(attribute, entry, tree.loans)
            node._attribute = [
                *node._attribute[:position],
                attribute,
                *node._attribute[position + 1 :],
            ]
        for graph in graphs_in(attribute):
            entry.children += (_file_nested(graph, entry.scope, entry),)


def unfile_node(entry: Entry) -> None:
    """Leaves the entry in its chain, and with its last inputs and outputs for listeners to read."""
    scope = entry.scope
    for child in entry.children:
        _unfile_nested(child)
    for mention in entry.mentions:
        unbind(mention)
    for position, slot in enumerate(entry.inputs):
        if slot is not None:
            drop_use(entry, position, slot)
    for slot in entry.outputs:
        if slot is not None and slot.rivals:
            others = [
                rival for rival in (*slot.rivals, slot.producer) if rival and rival is not entry
            ]
            slot.producer, slot.rivals = (others.pop() if others else None), tuple(others)
        elif slot is not None:
            slot.producer = None
    entry.count_name(-1)
    scope.early.pop(entry, None)


def _unfile_nested(scope: Scope) -> None:
    for entry in scope.nodes:
        unfile_node(entry)
    for chain in scope.lists.values():
        for item in chain:
            for mention in (item, *item.parts):
                unbind(mention)
    detach(scope)


def detach(scope: Scope) -> None:
    """Makes `scope` the root of a tree of its own, with nothing filed."""
    scope.clear()
    former, scope.parent, scope.owner = scope.tree, None, None
    scope.tree = Tree(scope)
    former.scopes.pop(scope, None)


def uproot(graph: GraphProto) -> Scope:
    """The graph's scope, taken out of whatever tree it was in."""
    scope = bare_scope(graph)
    former = scope.tree
    former.root.touch("")
    for each in list(former.scopes) if former.root is scope else [scope]:
        detach(each)
    return scope


def _file_nested(graph: GraphProto, parent: Scope, owner: Entry | None) -> Scope:
    if parent.depth > getrecursionlimit() // 4:  # compiled code has no limit, and would crash
        raise RecursionError
    scope = uproot(graph)
    scope.tree, scope.parent, scope.owner = parent.tree, parent, owner
    if owner is None:
        parent.annexes.append(scope)
    file_scope(scope)
    return scope


def _own(scope: Scope, field: str) -> Sequence[Any]:
    """A list of the body, with copies of any messages that another graph of the tree has too."""
    body = scope.body
    items: Sequence[Any] = getattr(body, f"_{field}")
    if scope.parent is None:
        return items
    shared = {id(m) for m in items if (holder := _holder(m)) and holder.tree is scope.tree}
    if shared:
        items = [deep_copy(item) if id(item) in shared else item for item in items]
        setattr(body, f"_{field}", items)
    return items


def _file_list(scope: Scope, field: str) -> None:
    chain = scope.lists[field] = Chain()
    chain.extend(file_items(scope, field, _own(scope, field)))


def file_scope(scope: Scope) -> None:
    """Files an empty scope: first what it defines, since that decides what each name means."""
    body = scope.body
    scope.tree.scopes[scope] = None
    watch(body, scope, scope.tree.loans)
    if isinstance(body, FunctionProto):
        scope.loose = [_mention(scope, *found) for found in mentions.in_signature(body)]
    defining = [field for field, role in LISTS.items() if role in DEFINING]
    for field in defining if isinstance(body, GraphProto) else ():
        _file_list(scope, field)
    # Compiled, a generator expression would be run to its end first.
    scope.nodes.extend(map(partial(new_entry, scope), _own(scope, "node")))
    entries = list(scope.nodes)
    file_outputs(entries)
    for field in LISTS if isinstance(body, GraphProto) else ["value_info"]:
        if field not in defining:
            _file_list(scope, field)
    file_inputs(entries)
    for default in body.attribute_proto if isinstance(body, FunctionProto) else ():
        watch_all(default, scope, scope.tree.loans)
        for graph in graphs_in(default):
            _file_nested(graph, scope, None)
    scope.is_filed = True


def file_training(main: Scope, model: ModelProto) -> None:
    watch(model, main, main.tree.loans)
    for stage in model._training_info:
        watch_all(stage, main, main.tree.loans)
        start, step = (
            _file_nested(graph, main, None) if graph else main
            for graph in (stage.initialization, stage.algorithm)
        )
        for is_initial, place in mentions.in_training(stage):
            main.loose.append(_mention(start if is_initial else step, Role.BOUND, place))
