"""What to tell someone who has named a value that is not there."""

from collections.abc import Iterable

from onnxtyped._graph.core import Scope
from onnxtyped._support.text import listing, quote, suggestion


def missing_value(name: str, scope: Scope, among: Iterable[Scope]) -> str:
    """Viewers show the names of nodes, so those are often taken for values'."""
    text = f"no value named {quote(name)}"
    if (entry := scope.node_named(name)) and any(entry.outputs):
        written = listing(quote(slot.name) for slot in entry.outputs if slot)
        return f"{text}; that is a node, which writes {written}"
    return text + suggestion(name, sorted({slot.name for each in among for slot in each.defined()}))
