"""A graph as boxes, clusters and edges, before it is written in any drawing language."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Literal, NamedTuple

from onnxtyped._graph.constants import held_by
from onnxtyped._graph.core import Entry, Scope, Slot
from onnxtyped._graph.mentions import Role
from onnxtyped._graph.scopes import scope_of
from onnxtyped._graph.selecting import entries_called
from onnxtyped._graph.weights import find_weight, type_text
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.domains import opsets_in_force, standard_domain
from onnxtyped._support.text import printable, quote, shape_text, shorten, suggestion
from onnxtyped._types.value_types import TensorType, ValueType
from onnxtyped._views.model import Model, require_model
from onnxtyped.errors import OnnxError

FILLS = {"node": "#e8f0fe", "port": "#f1f3f4", "focus": "#fde293"}
_MOST_LINES = 12


class Box(NamedTuple):
    id: str
    kind: Literal["node", "port", "focus"]
    lines: list[str]


class Edge(NamedTuple):
    source: str
    target: str
    label: str = ""
    dashed: bool = False


@dataclass
class Cluster:
    id: str
    title: str
    boxes: list[Box] = field(default_factory=list)
    clusters: list["Cluster"] = field(default_factory=list)

    def keep(self, ids: set[str], focus: set[str]) -> bool:
        """Drops the other boxes, and says whether anything is left."""
        kept = (box for box in self.boxes if box.id in ids)
        self.boxes = [box._replace(kind="focus") if box.id in focus else box for box in kept]
        self.clusters = [cluster for cluster in self.clusters if cluster.keep(ids, focus)]
        return bool(self.boxes or self.clusters)


def one_line(text: str, width: int = 48) -> str:
    return text if len(text) <= width and text.isprintable() else printable(shorten(text, width))


def edge_label(found: ValueType | None, width: int = 48) -> str:
    if isinstance(found, TensorType):
        return "" if found.shape is None else one_line(shape_text(found.shape), width)
    return one_line(str(found or ""), width)


def input_role(
    opsets: Mapping[str, int], domain: str | None, op_type: str | None, position: int
) -> str | None:
    domain = standard_domain(domain)
    signature = signature_of(domain, op_type or "", opsets.get(domain))
    port = signature.input_at(position) if signature else None
    return port.name if port and port.option != "variadic" else None


def weight_text(slot: Slot) -> str:
    """A small constant's elements, a weight's type, or nothing for a computed value."""
    from onnxtyped._display.literals import literal

    held = held_by(slot)
    return "" if held is None else literal(slot) or type_text(held)


class Diagram:
    def __init__(self, model: Model, type_of: Callable[[Slot], ValueType | None]) -> None:
        self.root = Cluster("root", "")
        self.edges: list[Edge] = []
        self._type_of, self._edge_label = type_of, cache(edge_label)
        self._input_role = cache(partial(input_role, opsets_in_force(model.proto)))
        self._count = 0
        self._boxes: dict[Entry | Slot, Box] = {}
        """For each node and each input that is drawn."""
        self._main = scope_of(model.graph.proto, model.proto)
        self._add_graph(self._main, self.root)

    def _box(self, cluster: Cluster, kind: Literal["node", "port"], *lines: str | None) -> Box:
        self._count += 1
        cluster.boxes.append(
            Box(f"n{self._count}", kind, [one_line(line) for line in lines if line])
        )
        return cluster.boxes[-1]

    def _source(self, slot: Slot) -> Box | None:
        return self._boxes.get(slot.producer or slot)

    def _add_graph(self, scope: Scope, cluster: Cluster) -> None:
        for slot in scope.listed(Role.INPUT):
            if not held_by(slot):
                box = self._box(cluster, "port", slot.name, str(self._type_of(slot) or ""))
                self._boxes[slot] = box
        drawn = [e for e in scope.nodes if not any(map(held_by, filter(None, e.outputs)))]
        for entry in drawn:
            node = entry.message
            self._boxes[entry] = self._box(cluster, "node", node.op_type or "?", entry.name)
        for entry in drawn:
            self._connect(entry, cluster)
        for slot in scope.listed(Role.OUTPUT):
            described = weight_text(slot) or str(self._type_of(slot) or "")
            box = self._box(cluster, "port", slot.name, described)
            if source := self._source(slot):
                self.edges.append(Edge(source.id, box.id))
            if scope.owner:
                self.edges.append(Edge(box.id, self._boxes[scope.owner].id, dashed=True))

    def _connect(self, entry: Entry, cluster: Cluster) -> None:
        node, box = entry.message, self._boxes[entry]
        for position, slot in enumerate(entry.inputs):
            if slot is None:
                continue
            if source := self._source(slot):
                self.edges.append(Edge(source.id, box.id, self._edge_label(self._type_of(slot))))
            elif len(box.lines) < _MOST_LINES and (weight := weight_text(slot)):
                role = self._input_role(node.domain, node.op_type, position)
                box.lines.append(one_line(f"{role or shorten(slot.name, 24)}: {weight}"))
        for label, child in entry.graphs():
            self._count += 1
            title = one_line(f"{node.name or node.op_type}: {label}")
            cluster.clusters.append(nested := Cluster(f"cluster{self._count}", title))
            self._add_graph(child, nested)

    def narrow(self, name: str, radius: int) -> None:
        """Keeps what lies within `radius` edges of the node, value or module `name`."""
        named: dict[str, set[str]] = {}
        for drawn, box in self._boxes.items():
            outputs = drawn.message.output if isinstance(drawn, Entry) else ()
            for each in filter(None, (drawn.name, *outputs)):
                named.setdefault(each, set()).add(box.id)
        if name not in named:
            slot = find_weight(self._main, name)
            found = [entry for entry, _ in slot.uses] if slot else []
            found = found or entries_called(self._main, name, modules=True)
            if not (ids := {self._boxes[entry].id for entry in found if entry in self._boxes}):
                raise OnnxError(f"no node or value is named {quote(name)}{suggestion(name, named)}")
            named[name] = ids
        neighbours: dict[str, set[str]] = {}
        for edge in self.edges:
            neighbours.setdefault(edge.source, set()).add(edge.target)
            neighbours.setdefault(edge.target, set()).add(edge.source)
        kept, rim = set(named[name]), named[name]
        while radius > 0 and rim:
            rim = {other for near in rim for other in neighbours.get(near, ())} - kept
            kept |= rim
            radius -= 1
        self.root.keep(kept, named[name])
        self.edges = [edge for edge in self.edges if edge.source in kept and edge.target in kept]


def diagram_of(model: Model, around: str | None, radius: int, infer: bool) -> Diagram:
    from onnxtyped._display.shown_types import type_reader

    require_model(model)
    diagram = Diagram(model, type_reader(model, infer))
    if around is not None:
        diagram.narrow(around, radius)
    return diagram
