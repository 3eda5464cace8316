"""Writes a diagram as a Mermaid flowchart."""

import re
from collections.abc import Iterator

from onnxtyped._display.diagram import FILLS, Cluster, diagram_of
from onnxtyped._support.depth import bounded_depth
from onnxtyped._views.model import Model


def _text(*lines: str) -> str:
    """All punctuation that Mermaid, Markdown or HTML could read becomes a character code."""
    # Formulas ($$x$$) and icons (fa:fa-x) are found after the codes are resolved, so an invisible
    # word joiner breaks those up.
    lines = tuple(re.sub(r"\$|:(?=fa-)|\\(?=n)", "\\g<0>\u2060", line) for line in lines)
    unsafe = r"[^\w ,./?\[\]]|(?<![^\W_])_|_(?![^\W_])|(?<=^\d)\."
    escaped = (re.sub(unsafe, lambda found: f"#{ord(found[0])};", line) for line in lines)
    return '"' + ("<br>".join(escaped) or " ") + '"'


def _cluster(cluster: Cluster, indent: str) -> Iterator[str]:
    for box in cluster.boxes:
        opening, closing = "()" if box.kind == "port" else "[]"
        yield f"{indent}{box.id}{opening}{_text(*box.lines)}{closing}:::{box.kind}Box"
    for nested in cluster.clusters:
        yield f"{indent}subgraph {nested.id}[{_text(nested.title)}]"
        yield from _cluster(nested, indent + "  ")
        yield f"{indent}end"


@bounded_depth()
def mermaid(model: Model, *, around: str | None = None, radius: int = 2, infer: bool = True) -> str:
    """The graph as a Mermaid flowchart. By default Mermaid renders at most 500 edges."""
    diagram = diagram_of(model, around, radius, infer)
    lines = ["flowchart TD", *_cluster(diagram.root, "  ")]
    for edge in diagram.edges:
        label = f"|{_text(edge.label)}|" if edge.label else ""
        lines.append(f"  {edge.source} {'-.->' if edge.dashed else '-->'}{label} {edge.target}")
    lines += [
        f"  classDef {kind}Box fill:{fill},stroke:#5f6368,color:#000"
        for kind, fill in FILLS.items()
    ]
    return "\n".join(lines) + "\n"
