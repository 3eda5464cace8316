"""A model's graph as Graphviz DOT or as Mermaid.

Shapes are on the edges, inferred unless `infer` is False. Weights and constants are folded into
the nodes that read them, and nested graphs are clusters. `around` names a node or a value, and
keeps what lies within `radius` edges of it.
"""

from onnxtyped._display.dot import dot
from onnxtyped._display.mermaid import mermaid

__all__ = ["dot", "mermaid"]
