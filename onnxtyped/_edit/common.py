"""What the edits share: finding their target, undoing, and tidying up after a removal."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from onnxtyped._graph import names
from onnxtyped._graph.order import node_dependencies, topological
from onnxtyped._support.collector import paused_collector
from onnxtyped._support.text import listing, quote, suggestion
from onnxtyped._views.graph import Function, Graph
from onnxtyped._views.model import Model
from onnxtyped.errors import EditError
from onnxtyped.proto import GraphProto, ModelProto

Scope = Graph | Function


class Changes:
    """Assignments that can be taken back. Lists are replaced, never changed in place."""

    def __init__(self) -> None:
        self._undo: list[tuple[object, str, object]] = []

    def set(self, message: object, field: str, value: object) -> None:
        self._undo.append((message, field, getattr(message, field)))
        setattr(message, field, value)

    def revert(self) -> None:
        for message, field, value in reversed(self._undo):
            setattr(message, field, value)


@contextmanager
def editing(model: Model) -> Iterator[Changes]:
    """Takes the changes back if the block raises. Hand edits before it are seen."""
    changes = Changes()
    model.refresh()
    try:
        with paused_collector():
            yield changes
    except BaseException:
        changes.revert()
        raise
    finally:
        model.refresh()


def scopes(root: Scope) -> Iterator[Scope]:
    """`root` and every graph in it, as views."""
    yield root
    for node in root.proto.node:
        for _, graph in names.subgraphs(node) if node.attribute else ():
            yield from scopes(root._child(graph))


def own_scope(model: Model, graph: Scope | None) -> Scope:
    """`graph` as a view that knows its surroundings in `model`. By default, the main graph."""
    if graph is None:
        return model.graph
    for root in model._scopes():
        for scope in scopes(root):
            if scope.proto is graph.proto:
                return scope
    raise EditError(f"the graph {quote(graph.name)} is not part of this model")


def visible_names(scope: Scope) -> set[str]:
    return set().union(*(names.defined(each.proto) for each in scope._chain()))


def names_below(model: Model, scope: Scope) -> set[str]:
    """The names defined in `scope` and in the graphs that can see it."""
    roots = [scope.proto]
    if scope.proto is model.proto.graph:
        roots += [graph.proto for graph in model.training_graphs]
    return set().union(*(names.defined(body) for root in roots for body in names.bodies(root)))


def unknown_value(name: str, known: set[str]) -> EditError:
    return EditError(f"there is no value named {quote(name)}{suggestion(name, sorted(known))}")


def check_new_name(name: object) -> None:
    if not isinstance(name, str) or not name:
        raise EditError(f"a value's name must be a non-empty string, not {name!r}")


def training_reads(model: ModelProto) -> set[str]:
    """The names of the main graph that training reads or updates."""
    found: set[str] = set()
    for stage in model.training_info:
        for graph in filter(None, (stage.initialization, stage.algorithm)):
            found.update(names.captured(graph))
        for binding in (*stage.initialization_binding, *stage.update_binding):
            found.update((binding.key or "", binding.value or ""))
    return found


def sort_body(changes: Changes, body: names.Body) -> None:
    order, cycles = topological(node_dependencies(body.node))
    if cycles:
        members = listing(quote(names.node_label(body.node[i], i)) for i in cycles[0])
        raise EditError(f"these nodes would form a cycle: {members}")
    if order != sorted(order):
        changes.set(body, "node", [body.node[position] for position in order])


def forget(changes: Changes, body: names.Body, gone: set[str]) -> None:
    """Drops the declared types and the annotations of values that no longer exist."""

    def keep(message: object, field: str, kept: list[Any]) -> None:
        if len(kept) != len(getattr(message, field)):
            changes.set(message, field, kept)

    keep(body, "value_info", [info for info in body.value_info if info.name not in gone])
    if isinstance(body, GraphProto):
        notes = body.quantization_annotation
        keep(
            body,
            "quantization_annotation",
            [
                note
                for note in notes
                if note.tensor_name not in gone
                and not any(entry.value in gone for entry in note.quant_parameter_tensor_names)
            ],
        )


def annotation_reads(graph: GraphProto, live: set[str]) -> set[str]:
    """The quantization parameters of the `live` values."""
    notes = (note for note in graph.quantization_annotation if note.tensor_name in live)
    return {entry.value or "" for note in notes for entry in note.quant_parameter_tensor_names}
