"""Hashes of nodes and values in which no name plays a part. They only guide matching: what
is paired is then compared in full."""

from collections.abc import Hashable
from typing import NamedTuple

from onnxtyped._diff.tensors import fingerprint, held_in
from onnxtyped._graph.constants import constant_of
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.functions import key_of
from onnxtyped._graph.mentions import is_gradient
from onnxtyped._graph.order import in_order
from onnxtyped._graph.outlines import outline
from onnxtyped._graph.weights import type_text
from onnxtyped._schema.attributes import VALUE_FIELDS, attribute_kind, attribute_value
from onnxtyped.proto import AttributeProto, NodeProto


class Hashes(NamedTuple):
    """Of one node. Each says more than the one before."""

    operator: Hashable
    settings: int
    """With its attributes."""
    locale: int
    """With the settings of the nodes that it reads, and the shapes of the weights."""
    lineage: int
    """With all that it is computed from, and the content of the weights."""
    content: int | None
    """Its settings with the content of the weights that it reads itself, if there are any."""


def is_source(slot: Slot) -> bool:
    return slot.producer is None and slot.is_defined


def _setting(attribute: AttributeProto) -> str:
    field = VALUE_FIELDS.get(attribute_kind(attribute))
    if field and field.kind == "message":
        value = [fingerprint(tensor) for tensor in held_in(attribute)]
    else:
        value = attribute_value(attribute)
    return repr((attribute.name, attribute.ref_attr_name or "", value))  # -1 and -2 hash alike


class Survey:
    """The hashes of every node in a main graph or a function, nested ones included."""

    def __init__(self, root: Scope) -> None:
        self.nodes: dict[Entry, Hashes] = {}
        self.order: dict[Scope, list[Entry]] = {}
        self.sources: dict[Scope, list[Slot]] = {}
        """The inputs and the initializers."""
        self.contents: dict[Slot, int] = {}
        """Of each initializer, and each output of a Constant."""
        self.kinds: dict[Slot | None, int] = {}
        """A weight's type and shape, or the settings of the node that makes the value."""
        self._lineages: dict[Slot | None, int] = {}
        self._settings: dict[Hashable, tuple[Hashable, int]] = {}
        """By outline: the operator, and the hash of that with the attributes."""
        for scope in root.inwards():
            self.sources[scope] = [s for s in scope.slots.values() if is_source(s)]
            for slot in self.sources[scope]:
                if weight := slot.weight:
                    self.contents[slot] = self._lineages[slot] = fingerprint(weight)
                    self.kinds[slot] = hash(type_text(weight))
            self.order[scope] = in_order(scope)[0]
            for entry in self.order[scope]:
                self._add(entry)

    def _settings_of(self, node: NodeProto) -> tuple[Hashable, int]:
        key = outline(node)[-1]
        if key is None or key not in self._settings:
            attributes = () if is_gradient(node) else node._attribute  # those are names
            operator = key_of(node)
            self._settings[key] = operator, hash((operator, *sorted(map(_setting, attributes))))
        return self._settings[key]

    def _add(self, entry: Entry) -> None:
        node, inputs, lineage_of = entry.message, entry.inputs, self._lineages.get
        if (constant := constant_of(node)) and (output := entry.outputs[0]):
            operator: Hashable = key_of(node)
            settings = self.contents[output] = fingerprint(constant)
        else:
            operator, settings = self._settings_of(node)
        captured = sorted([lineage_of(s, 0) for s in entry.captures]) if entry.captures else ()
        weights = [self.contents[slot] for slot in inputs if slot in self.contents]
        lineage = hash((settings, *map(lineage_of, inputs), *captured))
        self.nodes[entry] = Hashes(
            operator,
            settings,
            hash((settings, *map(self.kinds.get, inputs))),
            lineage,
            hash((settings, *weights)) if weights else None,
        )
        for position, slot in enumerate(entry.outputs):
            if slot is not None:
                self.kinds[slot] = hash(type_text(constant)) if constant else settings
                self._lineages[slot] = hash((lineage, position))
