"""Renames values."""

from collections.abc import Mapping

from onnxtyped._edit.targets import (
    AnyGraph,
    NameT,
    check_new_name,
    editing,
    own_slot,
    scope_for,
)
from onnxtyped._graph.core import Scope, Slot
from onnxtyped._graph.hints import missing_value
from onnxtyped._support.collector import paused_collector
from onnxtyped._support.text import quote
from onnxtyped._views.model import Model
from onnxtyped._views.value import Value
from onnxtyped.errors import EditError

_CAPTURED = "a node would then read a different value by that name"


def _meant_by(name: str, scope: Scope) -> list[Slot]:
    if (own := scope.slots.get(name)) and own.is_defined:
        return [own]
    below = scope.below(name)
    homes = {slot.scope for slot in below}
    outermost = [s for s in below if not homes.intersection(list(s.scope.outwards())[1:])]
    if not outermost:
        raise EditError(f"there is {missing_value(name, scope, scope.inwards())}")
    return outermost


def _nesting_fault(outer: Slot, inner: Slot) -> str | None:
    """Why a value may not have the name of one in a graph around it."""
    places = [*(entry.scope for entry, _ in outer.uses), *(m.scope for m in outer.mentions)]
    if any(place.is_within(inner.scope) for place in places):
        return _CAPTURED
    may_hide = inner.is_input and inner.scope.owner is not None
    if may_hide or outer.name == inner.name:
        return None
    return "that name is used in a nested or enclosing graph"


def _fault(slot: Slot, name: str, renamed: Mapping[Slot, str], rivals: list[Slot]) -> str | None:
    """`rivals` are the values that are renamed to `name`."""
    scope = slot.scope
    if len(rivals) == 1 and not scope.tree.knows(name):
        return None
    around = [other for each in scope.outwards() if (other := each.slots.get(name))]
    staying = [other for other in (*around, *scope.below(name)) if other not in renamed]
    for other in (*staying, *rivals):
        if other is slot:
            continue
        if not other.is_defined:  # a broken graph reads it all the same
            readers = [entry.scope for entry, _ in other.uses] + [other.scope] * other.is_output
            fault = _CAPTURED if any(reader.is_within(scope) for reader in readers) else None
        elif other.scope is scope:
            fault = "another value has that name"
        elif scope.is_within(other.scope):
            fault = _nesting_fault(other, slot)
        else:
            fault = _nesting_fault(slot, other) if other.scope.is_within(scope) else None
        if fault:
            return fault
    return None


def rename(model: Model, mapping: Mapping[NameT, str], *, graph: AnyGraph | None = None) -> None:
    """Renames values, all at once, so that two names can be swapped.

    A name means the main graph's value, or that of `graph`; a nested graph's own value of the same
    name is left alone. A name that only nested graphs define is renamed in each of them. Raises
    `EditError` for an unknown name or a collision.
    """
    pairs = list(mapping.items())
    with editing(model) as editor, paused_collector():
        scope = scope_for(model, graph)
        renamed: dict[Slot, str] = {}
        for old, new in pairs:
            slots = [own_slot(model, old)] if isinstance(old, Value) else _meant_by(str(old), scope)
            check_new_name(new)
            for slot in slots:
                if slot.name != new:
                    renamed[slot] = new
        by_name: dict[str, list[Slot]] = {}
        for slot, new in renamed.items():
            by_name.setdefault(new, []).append(slot)
        for slot, new in renamed.items():
            if fault := _fault(slot, new, renamed, by_name[new]):
                raise EditError(
                    f"cannot rename {quote(slot.name)} to {quote(new)}: {fault}; "
                    "choose another name"
                )
        editor.rename(renamed)
