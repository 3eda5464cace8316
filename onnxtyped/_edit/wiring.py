"""Changes which values nodes read."""

import operator
from functools import lru_cache

from onnxtyped._edit.retyping import accept
from onnxtyped._edit.targets import (
    AnyGraph,
    AnyNode,
    Name,
    editing,
    entry_for,
    scope_for,
    slot_for,
    subject,
    value_view,
)
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.declarations import declared_type
from onnxtyped._graph.editor import Editor
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.order import split_uses
from onnxtyped._semantics.inference.facts import contradiction
from onnxtyped._semantics.inference.tracking import tracker_of
from onnxtyped._semantics.op import Op
from onnxtyped._support.text import quote
from onnxtyped._types.elements import INTEGER_TYPES
from onnxtyped._types.size_text import parse
from onnxtyped._types.value_types import TensorType
from onnxtyped._views.model import Model
from onnxtyped.errors import EditError
from onnxtyped.proto import NodeProto

_MOST_OMITTED = 64
"""More optional inputs in a row than any operator has."""


def refuse_if_needed(slot: Slot) -> None:
    """Raises `EditError` if a value that is about to go is still used."""
    if not slot.is_needed:
        return
    name = quote(slot.name)
    for entry, _ in slot.uses:
        is_reachable = entry.scope is slot.scope or entry.scope.holder_in(slot.scope)
        remedy = "redirect it" if is_reachable else "give that another input with set_input"
        raise EditError(f"{name} is still read by the {subject(entry)}; {remedy} first")
    if slot.is_output:
        is_main = slot.scope.model() is not None
        remedy = "take it out with remove_output first" if is_main else "use replace_node"
        raise EditError(f"{name} is an output of its graph; {remedy}")
    raise EditError(f"{name} is named by a Gradient node or a training binding")


def _rewire(editor: Editor, entry: Entry, position: int, new: Slot) -> None:
    if entry.scope is not new.scope and entry.scope.find(new.name) is not new:
        raise EditError(
            f"{subject(entry)} cannot see {quote(new.name)}: its graph has its own; rename one"
        )
    editor.set_input(entry, position, new)


@lru_cache(1 << 8)
def _keeps_type(op_type: str | None, has_one_input: bool) -> bool:
    op = Op.of(NodeProto(op_type=op_type), {})
    keeps_shape = op.has_trait("normalisation", "random") or (
        has_one_input and op.has_trait("elementwise", "lone_input_passes")
    )
    ports = op.signature.inputs[:1], op.signature.outputs[:1]
    return keeps_shape and [port.type for port in ports[0]] == [port.type for port in ports[1]]


def passes_type_on(entry: Entry) -> bool:
    """Whether it is plain, without inference, that bypassing the node changes no type."""
    node = entry.message
    if not node.domain and _keeps_type(node.op_type, len(entry.inputs) == 1):
        return True
    source, result = (
        [declared_type(m.message) for m in slots[0].declarations()] if slots and slots[0] else []
        for slots in (entry.inputs, entry.outputs)
    )
    declared = next(iter(result), None)
    if not isinstance(declared, TensorType) or declared.shape is None or source[:1] != [declared]:
        return False
    sizes = list(map(parse, declared.shape))
    is_data = len(sizes) > 1 and declared.dtype not in INTEGER_TYPES  # and so decides no shape
    return is_data and None not in sizes


def bypass(editor: Editor, entry: Entry) -> None:
    """Removes a node, and has the readers of its first output read its first input."""
    source, result = next(iter(entry.inputs), None), next(iter(entry.outputs), None)
    if source is None or not entry.outputs:
        raise EditError(f"{subject(entry)} has no input to reconnect")
    editor.remove(entry)
    if result is None or result is source:
        return
    for reader, position in list(result.uses):
        _rewire(editor, reader, position, source)
    if result.is_output:  # an output keeps its name, so the node before takes that name over
        is_pinned = source.is_output or source.mentioned(Role.BOUND)
        if source.producer is None or source.scope is not entry.scope or is_pinned:
            raise EditError(
                f"the output {quote(result.name)} would have no node of its own to write it"
            )
        editor.take_over(source, result)


def redirect(model: Model, old: Name, new: Name, *, graph: AnyGraph | None = None) -> int:
    """Makes the nodes that read `old` read `new`, and returns how many there were.

    The nodes that compute `new` go on reading `old`, so you can insert a step after a value. A
    graph's outputs are not redirected. Raises `EditError` for an unknown name, if the two declare
    different element types, or if what follows cannot take the new type or shape.
    """
    with editing(model) as editor:
        scope = scope_for(model, graph, old, new)
        source, target = slot_for(model, scope, old), slot_for(model, scope, new)
        tracker = tracker_of(model.proto)
        a, b = tracker.fact(source), tracker.fact(target)
        mismatch = f"{quote(source.name)} is {a}, but {quote(target.name)} is {b}; insert a Cast"
        is_other_type = contradiction(a, b) == "type"
        if is_other_type and all(value_view(model, slot).declared for slot in (source, target)):
            raise EditError(mismatch)
        editor.sort(scope)
        uses = [] if source is target else split_uses(source, [target], scope)[1]
        # What training reads is no part of the graph.
        moved = [(e, i) for e, i in uses if e.scope is scope or e.scope.holder_in(scope)]
        for entry, position in moved:
            _rewire(editor, entry, position, target)
        try:
            accept(editor, model.proto, tracker, uses=moved)
        except EditError as error:
            if is_other_type:
                raise EditError(mismatch) from error
            raise
        return len({entry for entry, _ in moved})


def set_input(model: Model, node: AnyNode, position: int, value: Name | None) -> None:
    """Makes `node` read `value` at `position`, which may be an optional input that it lacks so far.

    None omits the input. Raises `EditError` for an unknown name, a position that the operator does
    not have, a cycle, or a type or shape that does not fit.
    """
    from onnxtyped._check.added import arity_error

    with editing(model) as editor:
        entry = entry_for(model, node)
        slot = None if value is None or value == "" else slot_for(model, entry.scope, value)
        count, tracker = len(entry.inputs), tracker_of(model.proto)
        position = operator.index(position)
        if not -count <= position <= count + _MOST_OMITTED:
            raise EditError(f"{subject(entry)} has no input {position}; it has {count}")
        if position >= count:
            editor.update(entry, input=[*entry.message.input, *[""] * (position + 1 - count)])
        use = entry, position if position >= 0 else count + position
        is_same = entry.inputs[use[1]] is slot
        editor.set_input(*use, slot)
        if (slot is None or position >= count) and (problem := arity_error(model.proto, entry)):
            raise EditError(f"{subject(entry)}: {problem}")
        accept(editor, model.proto, tracker, uses=[] if is_same else [use])
