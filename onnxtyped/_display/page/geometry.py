"""Where the boxes and the arrows of a screen go.

Graphviz is told only sizes. So no text from a model reaches it, the result does not depend on this
machine's fonts, and screens that look alike are laid out once.
"""

import json
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from onnxtyped._display.graphviz import render
from onnxtyped._support.layout import display_width

Extent: TypeAlias = tuple[int, int]
"""A width and a height, in pixels."""


class Sketch(NamedTuple):
    boxes: tuple[Extent, ...]
    arrows: tuple[tuple[int, int, Extent], ...]
    """The boxes at its ends, and the room for its label."""


def box_extent(title: str, lines: Sequence[str]) -> Extent:
    """For the fonts and spacings in page.css and page.js. Like widths share a layout."""
    width = max([display_width(title) * 7.9, *(display_width(line) * 6.4 for line in lines)])
    return max(int(width + 28 + 15) // 16 * 16, 80), 30 + 14 * len(lines) + 2 * bool(lines)


def label_extent(lines: Sequence[str]) -> Extent:
    return int(max(map(display_width, lines), default=0) * 6.1) + 10, 12 * len(lines)


def _source(sketch: Sketch) -> str:
    lines = [
        "digraph {",
        "graph [ranksep=0.42, nodesep=0.3, nslimit=4, nslimit1=4];",
        'node [shape=box, fixedsize=true, label=""];',
        "edge [arrowsize=0.6];",
    ]
    lines += [
        f"{n} [width={w / 72:f}, height={h / 72:f}];" for n, (w, h) in enumerate(sketch.boxes)
    ]
    for number, (source, target, (width, height)) in enumerate(sketch.arrows):
        room = f'fixedsize="true" width="{width}" height="{height}" border="0"'
        label = f", label=<<table {room}><tr><td></td></tr></table>>" * bool(height)
        weight = 6 if target == source + 1 else 1  # what runs in turn stands in a line
        lines.append(f"{source} -> {target} [id={number}, weight={weight}{label}];")
    return "\n".join([*lines, "}"])


def lay_out(sketch: Sketch) -> dict[str, object]:
    """The `size` of the whole, the `boxes` as corner and size, and the `arrows` as the points of
    a curve, the tip and the middle of the label."""
    graph = json.loads(render(_source(sketch), "json0"))
    width, height = (round(float(number)) for number in graph["bb"].split(",")[2:])

    def point(text: str) -> list[int]:
        x, y = text.split(",")[-2:]
        return [round(float(x)), height - round(float(y))]

    middles = {int(box["name"]): point(box["pos"]) for box in graph.get("objects", ())}
    boxes = [
        [middles[n][0] - w // 2, middles[n][1] - h // 2, w, h]
        for n, (w, h) in enumerate(sketch.boxes)
    ]
    arrows = []
    for edge in sorted(graph.get("edges", ()), key=lambda edge: int(edge["id"])):
        tip, *curve = map(point, edge["pos"].split())
        arrows.append([curve, tip, point(edge["lp"]) if "lp" in edge else None])
    return {"size": [width, height], "boxes": boxes, "arrows": arrows}
