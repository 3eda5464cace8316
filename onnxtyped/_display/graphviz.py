"""Calls the Graphviz that comes with the `view` extra."""

from typing import Literal

from onnxtyped._support.extras import require

_MOST_SPARE_EDGES = 80
"""Beyond one for each box. Routing more around the boxes and each other can take minutes."""


def require_graphviz() -> None:
    require("pygraphviz", "view", "laying out a graph")


def render(source: str, form: Literal["svg", "png", "json0"]) -> bytes:
    require_graphviz()
    import pygraphviz

    with pygraphviz.AGraph(string=source) as graph:
        if graph.number_of_edges() > graph.number_of_nodes() + _MOST_SPARE_EDGES:
            graph.graph_attr.update(splines="line", mclimit=0.05, nslimit=1, nslimit1=1)
            for edge in graph.edges_iter():
                edge.attr["label"] = ""
        return bytes(graph.draw(format=form, prog="dot"))
