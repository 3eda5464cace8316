"""A model's graph as Graphviz DOT or as Mermaid.

Shapes are on the edges, weights are folded into the nodes that read them, and nested graphs are
clusters. `around` names a node or a value, and keeps what lies within `radius` edges of it.
"""

import re
from collections.abc import Iterator

from onnxtyped._display.diagram import Cluster, Diagram
from onnxtyped._views.model import Model

__all__ = ["dot", "mermaid"]

_FILLS = {"node": "#e8f0fe", "port": "#f1f3f4", "focus": "#fde293"}


def _diagram(model: Model, around: str | None, radius: int) -> Diagram:
    diagram = Diagram(model)
    if around is not None:
        diagram.narrow(around, radius)
    return diagram


def _dot_text(*lines: str) -> str:
    escaped = (x.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") for x in lines)
    return '"' + "\\n".join(escaped) + '"'


def _dot_cluster(cluster: Cluster, indent: str) -> Iterator[str]:
    for box in cluster.boxes:
        style = ', style="filled,rounded"' * (box.kind == "port")
        fill = f'fillcolor="{_FILLS[box.kind]}"'
        yield f"{indent}{box.id} [label={_dot_text(*box.lines)}, {fill}{style}];"
    for nested in cluster.clusters:
        yield f"{indent}subgraph {nested.id} {{"
        yield f'{indent}  label={_dot_text(nested.title)}; color="#9aa0a6"; labeljust=l;'
        yield from _dot_cluster(nested, indent + "  ")
        yield f"{indent}}}"


def dot(model: Model, *, around: str | None = None, radius: int = 2) -> str:
    """The graph in Graphviz's language. Raises `OnnxError` if nothing is named `around`."""
    diagram = _diagram(model, around, radius)
    lines = [
        "digraph model {",
        "  graph [fontname=Helvetica, fontsize=10, ranksep=0.3];",
        '  node [fontname=Helvetica, fontsize=10, shape=box, style=filled, color="#5f6368"];',
        '  edge [fontname=Helvetica, fontsize=9, color="#5f6368"];',
        *_dot_cluster(diagram.root, "  "),
    ]
    for edge in diagram.edges:
        options = f" [label={_dot_text(' ' + edge.label)}]" if edge.label else ""
        lines.append(f"  {edge.source} -> {edge.target}{' [style=dashed]' * edge.dashed}{options};")
    return "\n".join([*lines, "}\n"])


def _mermaid_text(*lines: str) -> str:
    """All punctuation that Mermaid, Markdown or HTML could read becomes a character code."""
    # Formulas ($$x$$) and icons (fa:fa-x) are found after the codes are resolved, so an invisible
    # word joiner breaks those up.
    lines = tuple(re.sub(r"\$|:(?=fa-)|\\(?=n)", "\\g<0>\u2060", line) for line in lines)
    unsafe = r"[^\w ,./?\[\]]|(?<![^\W_])_|_(?![^\W_])|(?<=^\d)\."
    escaped = (re.sub(unsafe, lambda found: f"#{ord(found[0])};", line) for line in lines)
    return '"' + ("<br>".join(escaped) or " ") + '"'


def _mermaid_cluster(cluster: Cluster, indent: str) -> Iterator[str]:
    for box in cluster.boxes:
        opening, closing = "()" if box.kind == "port" else "[]"
        yield f"{indent}{box.id}{opening}{_mermaid_text(*box.lines)}{closing}:::{box.kind}Box"
    for nested in cluster.clusters:
        yield f"{indent}subgraph {nested.id}[{_mermaid_text(nested.title)}]"
        yield from _mermaid_cluster(nested, indent + "  ")
        yield f"{indent}end"


def mermaid(model: Model, *, around: str | None = None, radius: int = 2) -> str:
    """The graph as a Mermaid flowchart. By default Mermaid renders at most 500 edges."""
    diagram = _diagram(model, around, radius)
    lines = ["flowchart TD", *_mermaid_cluster(diagram.root, "  ")]
    for edge in diagram.edges:
        label = f"|{_mermaid_text(edge.label)}|" if edge.label else ""
        lines.append(f"  {edge.source} {'-.->' if edge.dashed else '-->'}{label} {edge.target}")
    lines += [
        f"  classDef {kind}Box fill:{fill},stroke:#5f6368,color:#000"
        for kind, fill in _FILLS.items()
    ]
    return "\n".join(lines) + "\n"
