"""Finds the nodes that were made for an opset in which they mean something else."""

from collections.abc import Iterable, Iterator
from functools import partial

from onnxtyped._graph.core import Entry, Scope
from onnxtyped._schema.domains import standard_domain
from onnxtyped._schema.meaning import misfit
from onnxtyped._semantics.inference.tracking import Tracker, tracker_of
from onnxtyped._types.value_types import ValueType
from onnxtyped._views.node import Node
from onnxtyped.proto import ModelProto


def misfits(
    model: ModelProto, entries: Iterable[Entry], tracker: Tracker | None = None
) -> Iterator[str]:
    """A message for each such node among `entries` and in their graphs. Types are inferred only
    where a shape can show that the difference does not matter."""

    def type_of(scope: Scope, name: str) -> ValueType | None:
        return (tracker or tracker_of(model)).fact(scope.find(name)).to_type()

    opsets: dict[Scope, dict[str, int]] = {}
    for entry in (each for outer in entries for each in outer.with_nested()):
        node, scope = entry.message, entry.scope
        if scope not in opsets:
            opsets[scope] = scope.opsets(model)
        opset = opsets[scope].get(standard_domain(node.domain))
        if opset is not None and (cause := misfit(node, opset, partial(type_of, scope))):
            yield f"{Node(node)._subject()}: {cause}"
