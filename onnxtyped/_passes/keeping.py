"""Reads the `keep=` of a pass."""

from collections.abc import Iterable

from onnxtyped._edit.targets import AnyNode, Name, entry_for, every_root, own_slot
from onnxtyped._graph.core import Entry
from onnxtyped._graph.functions import callable_functions, key_of
from onnxtyped._graph.scopes import scope_of
from onnxtyped._support.text import quote, suggestion
from onnxtyped._views.model import Model
from onnxtyped._views.value import Value
from onnxtyped.errors import EditError


def kept_nodes(model: Model, keep: Iterable[Name | AnyNode]) -> set[object]:
    """Their entries, and those of all in their graphs and in the functions that they call."""
    entries = _entries_for(model, keep)
    functions, found = callable_functions(model.proto), set[object]()
    while entries:
        if (entry := entries.pop()) not in found:
            found.add(entry)
            called = functions.get(key_of(entry.message))
            for scope in (*entry.children, *([scope_of(called)] if called else [])):
                entries += scope.nodes
    return found


def _entries_for(model: Model, keep: Iterable[Name | AnyNode]) -> list[Entry]:
    """A name stands for every node that has it, or else for every node with such an output."""
    scopes = (scope for root in every_root(model) for scope in root.inwards())
    by_name: dict[str, list[Entry]] = {}
    by_output: dict[str, list[Entry]] = {}
    for entry in (entry for scope in scopes for entry in scope.nodes):
        if entry.message.name:
            by_name.setdefault(entry.message.name, []).append(entry)
        for slot in filter(None, entry.outputs):
            by_output.setdefault(slot.name, []).append(entry)
    known, entries = by_output | by_name, []
    for each in [keep] if isinstance(keep, (str, Value)) else keep:
        if isinstance(each, Value):
            if (producer := own_slot(model, each).producer) is None:
                raise EditError(f"no node computes {quote(each.name)}; keep those that read it")
            entries.append(producer)
            continue
        if isinstance(each, str) and each not in known:
            hint = suggestion(each, [*by_name, *by_output])
            raise EditError(f"no node has the name or the output {quote(each)}{hint}")
        entries += known[each] if isinstance(each, str) else [entry_for(model, each)]
    return entries
