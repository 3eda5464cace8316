"""A graph as boxes, clusters and edges, before it is written in any drawing language."""

from collections import ChainMap
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from onnxtyped._graph import names
from onnxtyped._graph.constants import held_tensors
from onnxtyped._graph.weights import tensor_view
from onnxtyped._operators.catalog import standard_operator
from onnxtyped._schema.domains import standard_domain
from onnxtyped._schema.signature import in_force
from onnxtyped._support.text import printable, quote, shape_text, shorten, suggestion
from onnxtyped._types.value_types import TensorType, ValueType
from onnxtyped._views.graph import Function, Graph
from onnxtyped._views.model import Model
from onnxtyped._views.node import Node
from onnxtyped.errors import OnnxError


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


class _Source(NamedTuple):
    """Where a name comes from: a box, or a weight to fold into its readers."""

    box: str = ""
    weight: str = ""


def _line(text: str) -> str:
    return printable(shorten(text, 48))


def _edge_label(declared: ValueType | None) -> str:
    if isinstance(declared, TensorType):
        return "" if declared.shape is None else _line(shape_text(declared.shape))
    return _line(str(declared or ""))


def _input_role(node: Node, position: int) -> str:
    view = standard_operator(standard_domain(node.domain), node.op_type)
    signature = in_force(view._signatures, node.opset) if view else None
    ports = signature.inputs[position:] if signature else ()
    return ports[0].name if ports and ports[0].option != "variadic" else node.input_names[position]


class Diagram:
    def __init__(self, model: Model) -> None:
        self.root = Cluster("root", "")
        self.edges: list[Edge] = []
        self._count = 0
        self._named: dict[str, set[str]] = {}
        self._add_graph(model.graph, self.root, ChainMap(), None)

    def _box(self, cluster: Cluster, kind: Literal["node", "port"], *lines: str) -> Box:
        self._count += 1
        cluster.boxes.append(Box(f"n{self._count}", kind, [_line(line) for line in lines if line]))
        return cluster.boxes[-1]

    def _add_graph(
        self,
        graph: Graph | Function,
        cluster: Cluster,
        outer: ChainMap[str, _Source],
        owner: str | None,
    ) -> None:
        sources = outer.new_child()
        held = held_tensors(graph.proto)
        for name, tensor in held.items():
            view = tensor_view(tensor)
            sources[name] = _Source(weight=f"{view.dtype}{shape_text(view.shape)}")
        for value in graph.inputs:
            if value.name not in held:
                box = self._box(cluster, "port", value.name, str(value.type or ""))
                sources[value.name] = _Source(box.id)
                self._named.setdefault(value.name, set()).add(box.id)
        drawn = [
            n
            for n in graph.nodes
            if not (n.op_type == "Constant" and set(n.output_names) & held.keys())
        ]
        boxes = [self._box(cluster, "node", node.op_type or "?", node.name) for node in drawn]
        for node, box in zip(drawn, boxes, strict=True):
            sources.update(dict.fromkeys(filter(None, node.output_names), _Source(box.id)))
            for name in filter(None, (node.name, *node.output_names)):
                self._named.setdefault(name, set()).add(box.id)
        for node, box in zip(drawn, boxes, strict=True):
            self._connect(node, box, cluster, sources)
        for value in graph.outputs:
            source = sources.get(value.name, _Source())
            box = self._box(cluster, "port", value.name, source.weight or str(value.type or ""))
            if source.box:
                self.edges.append(Edge(source.box, box.id))
            if owner:
                self.edges.append(Edge(box.id, owner, dashed=True))

    def _connect(
        self, node: Node, box: Box, cluster: Cluster, sources: ChainMap[str, _Source]
    ) -> None:
        for position, value in enumerate(node.inputs):
            source = sources.get(value.name, _Source()) if value else _Source()
            if source.weight and len(box.lines) < 12:
                box.lines.append(_line(f"{_input_role(node, position)}: {source.weight}"))
            elif value and source.box:
                self.edges.append(Edge(source.box, box.id, _edge_label(value.type)))
        for label, graph in names.subgraphs(node.proto):
            self._count += 1
            nested = Cluster(
                f"cluster{self._count}", _line(f"{node.name or node.op_type}: {label}")
            )
            cluster.clusters.append(nested)
            self._add_graph(node._enter(graph), nested, sources, box.id)

    def narrow(self, name: str, radius: int) -> None:
        """Keeps what lies within `radius` edges of the node or value `name`."""
        if name not in self._named:
            raise OnnxError(
                f"no node or computed value is named {quote(name)}{suggestion(name, self._named)}"
            )
        neighbours: dict[str, set[str]] = {}
        for edge in self.edges:
            neighbours.setdefault(edge.source, set()).add(edge.target)
            neighbours.setdefault(edge.target, set()).add(edge.source)
        kept, rim = set(self._named[name]), self._named[name]
        while radius > 0 and rim:
            rim = {other for box in rim for other in neighbours.get(box, ())} - kept
            kept |= rim
            radius -= 1
        self.root.keep(kept, self._named[name])
        self.edges = [edge for edge in self.edges if edge.source in kept and edge.target in kept]
