"""Checks the names that nodes read and write: each defined once, and before it is read."""

from collections.abc import Iterator

from onnxtyped._check.flaws import Context, Flaw, Gravity, doubtful, invalid
from onnxtyped._graph import names
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.order import ancestors, in_order
from onnxtyped._support.text import counted, listing, quote


def _is_given(slot: Slot) -> bool:
    return slot.is_input or slot.weight is not None


def _first_writer(slot: Slot) -> Entry | None:
    return slot.rivals[0] if slot.rivals else slot.producer


def is_ready(name: str, entry: Entry) -> bool:
    """Whether a value of that name exists by the time that the node runs."""
    slot = entry.scope.find(name)
    if slot is None or _is_given(slot):
        return slot is not None
    writer = _first_writer(slot)
    holder = entry if entry.scope is slot.scope else entry.scope.holder_in(slot.scope)
    return writer is not None and holder is not None and writer.label < holder.label


def is_taken_around(context: Context, scope: Scope, name: str) -> bool:
    """Whether a value of that name exists already when `scope` is entered."""
    annex, outer = context.annex, scope.parent and scope.parent.find(name)
    if annex and not (outer and outer.scope.is_within(annex.scope)):
        return annex.is_taken(name)
    return scope.owner is not None and is_ready(name, scope.owner)


def _races(entry: Entry, name: str) -> bool:
    """Whether a later node of an outer graph writes the name too, and need not wait for this one.
    onnxruntime orders the nodes anew, and then refuses the model if that node comes first."""
    outer = entry.scope.parent.find(name) if entry.scope.parent else None
    holder = outer and entry.scope.holder_in(outer.scope)
    if not (outer and outer.producer and holder):
        return False
    return holder not in ancestors([outer], outer.scope, since=holder.label)[0]


def is_readable(context: Context, slot: Slot) -> bool:
    annex = context.annex
    if annex and not slot.scope.is_within(annex.scope):
        return annex.may_read(slot.name)
    return slot.is_defined


def near_name(context: Context, scope: Scope, name: str) -> str:
    visible = (slot.name for each in scope.outwards() for slot in each.defined())
    return context.report.hint(name, (other for other in visible if other != name))


def _undefined(context: Context, entry: Entry, slot: Slot) -> Flaw:
    readers = len({reader for reader, _ in slot.uses})
    others = f", and {counted(readers, 'node')} read it" if readers > 1 else ""
    hint = near_name(context, entry.scope, slot.name)
    message = f"the input {quote(slot.name)} is not defined{others}{hint}"
    return Flaw(Gravity.INVALID, message, misleads=False)


def name_flaws(context: Context, entry: Entry) -> list[Flaw]:
    """The node's undefined inputs, and its outputs that are defined already."""
    flaws, scope = [], entry.scope
    for slot in entry.inputs:
        if slot is None or (slot.producer is not None and context.annex is None):
            continue
        if not is_readable(context, slot) and context.report.is_new("undefined", slot):
            flaws.append(_undefined(context, entry, slot))
    for slot in entry.outputs:
        if slot is None or not (slot.rivals or slot.mentions or scope.parent):
            continue
        is_second = bool(slot.rivals) and not context.report.is_new("written", slot)
        if slot.rivals:
            context.report.broken.add(id(entry.message))
        if is_second or _is_given(slot) or is_taken_around(context, scope, slot.name):
            message = f"{quote(slot.name)} is defined twice; give this output another name"
            flaws.append(invalid(message))
        elif _races(entry, slot.name):
            message = f"a later node of an outer graph writes {quote(slot.name)} too"
            flaws.append(doubtful(f"{message}, which onnxruntime may refuse; rename one"))
    for mention in entry.mentions:
        if mention.role is Role.DIFFERENTIATED and not is_readable(context, mention.slot):
            flaws.append(
                doubtful(f"an attribute names {quote(mention.slot.name)}, which is not defined")
            )
    is_shared = entry.name and scope.node_names[entry.name] > 1
    if is_shared and not context.report.is_new("named", scope, entry.name):
        message = f"an earlier node is named {quote(entry.name)} too, which onnxruntime refuses"
        flaws.append(doubtful(f"{message}; rename one", ("named", scope)))
    return flaws


def _late_read(context: Context, entry: Entry) -> Slot | None:
    """A value that the node reads before it is written. One that is defined twice does not count,
    since that is the cause."""
    named = {mention.slot for mention in entry.mentions} - set(entry.inputs)
    for slot in entry.reads():
        writer = _first_writer(slot) if slot.scope is entry.scope and slot not in named else None
        is_late = writer is not None and writer.label >= entry.label
        if is_late and not (_is_given(slot) or is_taken_around(context, entry.scope, slot.name)):
            return slot
    return None


def order_flaws(context: Context, scope: Scope) -> Iterator[tuple[Entry, Flaw]]:
    """One flaw for each cycle, or else one for all the nodes that stand too early."""
    late = {entry: slot for entry in scope.early if (slot := _late_read(context, entry))}
    if not late:
        return
    positions = {entry: position for position, entry in enumerate(scope.nodes)}
    cycles = [cycle for cycle in in_order(scope)[1] if not late.keys().isdisjoint(cycle)]
    for cycle in cycles:
        members = listing(quote(names.node_label(e.message, positions[e])) for e in cycle)
        yield cycle[0], invalid(f"these nodes form a cycle: {members}")
    if not cycles:
        first = min(late, key=positions.__getitem__)
        message = (
            f"the input {quote(late[first].name)} is produced by a later node, so the nodes are "
            "not in topological order; sort them with edit.sort"
        )
        yield first, Flaw(Gravity.INVALID, message, misleads=False)
