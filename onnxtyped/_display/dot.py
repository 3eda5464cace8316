"""Writes a diagram in Graphviz's language."""

from collections.abc import Iterable, Iterator

from onnxtyped._display.diagram import FILLS, Cluster, Edge, diagram_of
from onnxtyped._support.collector import paused_collector
from onnxtyped._support.depth import bounded_depth
from onnxtyped._views.model import Model


def _text(*lines: str) -> str:
    """A diagram's lines hold no line break of their own."""
    escaped = "\n".join(lines).replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
    return '"' + escaped.replace("\n", "\\n") + '"'


def _cluster(cluster: Cluster, indent: str) -> Iterator[str]:
    for box in cluster.boxes:
        style = ', style="filled,rounded"' * (box.kind == "port")
        fill = f'fillcolor="{FILLS[box.kind]}"'
        yield f"{indent}{box.id} [label={_text(*box.lines)}, {fill}{style}];"
    for nested in cluster.clusters:
        yield f"{indent}subgraph {nested.id} {{"
        yield f'{indent}  label={_text(nested.title)}; color="#9aa0a6"; labeljust=l;'
        yield from _cluster(nested, indent + "  ")
        yield f"{indent}}}"


@paused_collector()
@bounded_depth()
def dot(model: Model, *, around: str | None = None, radius: int = 2, infer: bool = True) -> str:
    """The graph in Graphviz's language. Raises `OnnxError` if nothing is named `around`."""
    diagram = diagram_of(model, around, radius, infer)
    return dot_text(diagram.root, diagram.edges)


def dot_text(root: Cluster, edges: Iterable[Edge]) -> str:
    lines = [
        "digraph model {",
        "  graph [fontname=Helvetica, fontsize=10, ranksep=0.3];",
        '  node [fontname=Helvetica, fontsize=10, shape=box, style=filled, color="#5f6368"];',
        '  edge [fontname=Helvetica, fontsize=9, color="#5f6368"];',
        *_cluster(root, "  "),
    ]
    for edge in edges:
        options = f" [label={_text(' ' + edge.label)}]" if edge.label else ""
        lines.append(f"  {edge.source} -> {edge.target}{' [style=dashed]' * edge.dashed}{options};")
    return "\n".join([*lines, "}\n"])
