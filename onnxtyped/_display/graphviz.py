"""Calls the Graphviz that comes with the `view` extra."""

from typing import Literal

from onnxtyped._support.extras import require


def require_graphviz() -> None:
    require("pygraphviz", "view", "laying out a graph")


def render(source: str, form: Literal["svg", "png", "json0"]) -> bytes:
    require_graphviz()
    import pygraphviz

    with pygraphviz.AGraph(string=source) as graph:
        return bytes(graph.draw(format=form, prog="dot"))
