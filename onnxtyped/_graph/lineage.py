"""The nodes before and after a value, through nested graphs. A function's call is one node."""

from onnxtyped._graph import order
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.mentions import Role


def upstream(start: Slot) -> set[Entry]:
    """A body's input comes from its node's inputs, and from the iteration before."""
    found, seen, pending = set[Entry](), set[Slot](), [start]
    while pending:
        if (slot := pending.pop()) in seen:
            continue
        scope = slot.scope
        entries, reached = order.ancestors([slot], scope, seen)
        found |= entries
        bodies = [child for entry in entries for child in entry.children]
        if scope.owner and any(each.is_input and each.scope is scope for each in reached - seen):
            pending += filter(None, scope.owner.inputs)
            bodies.append(scope)
        pending += [each for body in bodies for each in body.listed(Role.OUTPUT)]
        pending += [each for each in reached if each.scope is not scope]
        seen.update(each for each in reached if each.scope is scope)
    return found


def downstream(start: Slot) -> set[Entry]:
    """A body's output goes to its node's outputs, and to the next iteration."""
    found, seen, pending = set[Entry](), set[Slot](), [start]
    while pending:
        if (slot := pending.pop()) in seen:
            continue
        seen.add(slot)
        readers = [entry for entry, _ in slot.uses]
        ended = [m.scope for m in slot.mentions if m.role is Role.OUTPUT and m.scope.owner]
        for body in (*ended, *(child for entry in readers for child in entry.children)):
            pending += body.listed(Role.INPUT)
        for entry in (*readers, *slot.dependents(), *(body.owner for body in ended)):
            if entry is not None and entry not in found:
                found.add(entry)
                pending += filter(None, entry.outputs)
    return found
